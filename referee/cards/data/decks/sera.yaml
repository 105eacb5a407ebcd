- owner: sera
  evidence: one_source
  sources: [scans]
  cards:
  - {title: "Gambling? I'm in!", copies: 6, like: open_or_lead}
  - {title: "I raise!", copies: 3, like: raise_ante}
  - {title: "Winning Hand!", copies: 2, like: best_hand}
  - {title: "I don't think so!", copies: 1, like: counter}
  - {title: "The Wench thinks you should stop playing with the drinks.", copies: 1, like: counter_drink_change}
  - {title: "Tip the Wench.", copies: 1, like: tip}
  - {title: "Wench, bring some drinks for my friends!", copies: 2, like: order_more}
  - {title: "I should warn you. I'm pretty good at this game.", copies: 1, type: cheating, effects: [{do: take_control}, {do: draw, amount: 2}]}
  - {title: "What's that up your sleeve?", copies: 1, like: cheat_eject}
  - {title: "Go away. I'm arranging my daggers.", copies: 1, like: fold}
  - {title: "Not now. I'm sharpening my blades.", copies: 2, like: fold_or_skip_drink}
  - {title: "I always bring a bit of extra coin.", copies: 1, like: inn_pays}
  - {title: "One too many and my feet won't be so fleet!", copies: 1, like: skip_drink}
  - {title: "I think these drinks might have been poisoned!", copies: 1, like: skip_drink, effects: [{do: ignore_drink}, {do: replace_pile}]}
  - {title: "Friendly distraction", copies: 1, like: spike, amounts: [2]}
  - {title: "Hide in shadows", copies: 1, type: sometimes, effects: [{do: ignore, vs: [action, sometimes], stats: [fortitude, alcohol]}]}
  - {title: "Swift counterattack", copies: 1, like: hit_back, amounts: [2]}
  - {title: "Cat-like reflexes", copies: 1, type: sometimes, effects: [{do: reduce, amount: 1, down_to: true}, {do: fortitude, who: attacker, by: -1}]}
  - {title: "A true rogue gets the job done undetected!", copies: 1, like: hit, amounts: [1], cannot_be: [negated, ignored, reduced]}
  - {title: "Does this taste like poison to you?", copies: 2, type: action, effects: [{do: fortitude, who: target, by: -1}, {do: alcohol, who: target, by: 1}]}
  - {title: "You can't block what you can't see!", copies: 3, type: action, effects: [{do: fortitude, who: target, by: -1}, {do: draw, amount: 1, spelled: true}, {do: extra_action}]}
  - {title: "Rogues don't always do it from behind!", copies: 1, like: hit, amounts: [2]}
  - {title: "Time for some combat training!", copies: 2, like: hit, amounts: [2]}
  - {title: "You get a knife, and you get a knife, and you get a knife...", copies: 1, like: hit, amounts: [1], picks: {up_to: 3}}
  - {title: "Sorry, I had to test my knockout darts!", copies: 1, type: anytime, effects: [{do: alcohol, who: target, by: 1}, {do: draw, amount: 1, spelled: true}]}
  - {title: "Impressively dangerous knife tricks", copies: 1, like: collect, amounts: [1]}
