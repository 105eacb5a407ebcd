# The revised Eve. Older printings differ in a defensive illusion, the Alcohol attack and the fire attack.
- owner: eve
  evidence: two_sources
  sources: [the-inn, b049]
  cards:
  - {title: "Gambling? I'm in!", copies: 6, like: open_or_lead}
  - {title: "I raise!", copies: 2, like: raise_ante}
  - {title: "Winning Hand!", copies: 2, like: best_hand}
  - {title: "I don't think so!", copies: 1, like: counter}
  - {title: "The Wench thinks you should stop playing with the drinks.", copies: 1, like: counter_drink_change}
  - {title: "Tip the Wench.", copies: 1, like: tip}
  - {title: "Oh, I guess the Wench thought that was her tip...", copies: 1, like: pot_to_inn}
  - {title: "Wench, bring some drinks for my friends!", copies: 2, like: order_more}
  - {title: "My word, what could that be?", copies: 1, like: cheat}
  - {title: "Oops, I dropped my cards...", copies: 1, like: cheat}
  - {title: "This time, let's use my cards.", copies: 1, like: cheat}
  - {title: "What's that up your sleeve?", copies: 1, like: cheat_eject}
  - {title: "Sleight of hand...", copies: 1, like: skim_pot}
  - {title: "Illusionary Coin", copies: 2, like: waive_payment}
  - {title: "I cloak myself in shadow.", copies: 1, like: fold_or_skip_drink}
  - {title: "Drink what? This is empty.", copies: 2, like: skip_drink}
  - {title: "Actually, that's Dragon Breath Ale.", copies: 1, like: swap_drink, amounts: [4]}
  - {title: "Ha! That's just an illusion. I'm actually over here!", copies: 1, type: sometimes, effects: [{do: ignore, stats: [fortitude, alcohol, gold]}]}
  - {title: "I attempt to disbelieve.", copies: 1, type: sometimes, effects: [{do: ignore, stats: [fortitude, alcohol, gold]}]}
  - {title: "I'm not Eve! She's over there!", copies: 1, like: redirect}
  - {title: "I've been working on a new spell. It's called Share Pain!", copies: 1, type: sometimes, effects: [{do: share_loss}], rules: [HIT-11]}
  - {title: "Look in to my eyes... you are getting... Drunker!", copies: 2, type: action, effects: [{do: alcohol, who: target, by: 2}]}
  - {title: "That's odd. Illusions aren't supposed to actually hurt.", copies: 2, like: hit, amounts: [1]}
  - {title: "Whoa! Careful! That's real fire!", copies: 2, like: hit, amounts: [3]}
  - {title: "It's the disappearing coin trick, not the reappearing coin trick.", copies: 1, like: take_gold, amounts: [1]}
  - {title: "Gold? What Gold?", copies: 1, like: take_gold, amounts: [1]}
  - {title: "Tip me, I'm the Wench.", copies: 1, like: collect, amounts: [1]}
