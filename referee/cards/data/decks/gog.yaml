# The one source counts all 40 cards by mechanic, but lacks some titles. A stand-in title carries the count of
# its whole kind, so a known title of that kind has no count of its own.
- owner: gog
  evidence: one_source
  sources: [b049]
  cards:
  - {title: "Gambling? I'm in!", copies: 6, like: open_or_lead}
  - {title: "I raise!", copies: 2, like: raise_ante}
  - {title: "Winning Hand!", copies: 2, like: best_hand}
  - {title: "Gog not think so!", copies: 1, like: counter}
  - {title: "The Wench thinks you should stop playing with the drinks.", copies: 1, like: counter_drink_change}
  - {title: "Tip the Wench.", copies: 1, like: tip}
  - {title: "Oh, I guess the Wench thought that was her tip...", copies: 1, like: pot_to_inn}
  - {title: "Wench, bring some drinks for my friends!", copies: 2, like: order_more}
  - {title: "Gog think you cheating! Gog no like cheaters!", copies: 1, like: catch_cheat, evidence: partial, assumed: [that it Negates the cheat, that Gog must still be in the Round]}
  - {title: "Gog's card that has the Inn pay", copies: 2, like: inn_pays, evidence: partial, unknown: [its printed title]}
  - {title: "This game stupid!", like: fold, evidence: partial}
  - {title: "Gog's card that leaves a Round", copies: 2, like: fold, evidence: partial, unknown: [its printed title]}
  - {title: "Gog's card that leaves a Round or Ignores a Drink", copies: 1, like: fold_or_skip_drink, evidence: partial, unknown: [its printed title]}
  - {title: "Shut up!", copies: 1, type: sometimes, effects: [{do: ignore, stats: [fortitude, alcohol, gold]}]}
  - {title: "Stop poking Gog", copies: 2, type: sometimes, effects: [{do: ignore, vs: [action], stats: [fortitude], unsure: [vs]}], evidence: partial}
  - {title: "This taste yucky!", copies: 2, like: skip_drink}
  - {title: "Gog say you drink MORE!", copies: 2, like: extra_drink_in_phase, evidence: partial, assumed: [when it is played]}
  - {title: "Why you laugh at Gog?", like: hit, amounts: [2], evidence: partial}
  - {title: "Gog make funny? Why you not laugh?", like: hit, amounts: [2], evidence: partial, unknown: [whether its title is right]}
  - {title: "Gog's attack for 2", copies: 5, like: hit, amounts: [2], evidence: partial, unknown: [its printed title]}
  - {title: "Sorry, Gog not see you sitting there...", copies: 1, type: action, effects: [{do: fortitude, who: target, by: -3}, {do: pay, who: self, to: inn, amount: 1}]}
  - {title: "Dance with Gog!", copies: 1, like: hit, amounts: [4]}
  - {title: "Gog loves everyone!", copies: 1, like: hit_others, amounts: [1]}
  - {title: "That not hurt! This hurt!", copies: 1, like: hit_back, amounts: [2], evidence: partial, unknown: [whether its title is right]}
  - {title: "Gog's card that heals him", copies: 1, like: heal_self, amounts: [2], evidence: partial, unknown: [its printed title]}
  - {title: "Gog crush beer stein on head", copies: 1, like: collect, amounts: [1], evidence: partial, unknown: [whether its title is right]}
