# Single cards of characters whose decks are otherwise unknown.
- evidence: partial
  sources: [rb-natyli]
  cards:
  - {owner: kaylin, title: "Do not mess with me!", like: hit_others, amounts: [1], assumed: [its type]}
  - {owner: kaylin, title: "Poof!", type: sometimes, effects: [{do: ignore, vs: [action], stats: [fortitude, gold], unsure: [vs, stats]}], assumed: [its type], sources: [rb-halden, pages]}
  - {owner: phrenk, title: "You're looking a little green. Drink this", type: action, picks: {anyone: null}, effects: [{do: alcohol, who: target, by: -3}, {do: pay, who: target, to: self, amount: 2}], evidence: rulebook}
  - owner: serena
    title: "Blasphemer!"
    type: action
    picks: {anyone: null}
    effects:
    - {do: fortitude, who: target, by: -3, only_at: {counter: piety, least: 3, most: 3}}
    - {do: unknown, only_at: {counter: piety, least: 1, most: 2}}
    - {do: unknown, only_at: {counter: piety, least: 4, most: 8}}
    rules: [PIETY-5]
    unknown: [any change to Piety]
  - {owner: whitehawk, title: "I won't stand idly by while you insult the Drake!", like: hit, amounts: [3], picks: {anyone: null}, assumed: [its type], unknown: [any condition]}
  - {owner: bryn, title: "You wanna play, huh?", like: hit_back, amounts: [2], evidence: rulebook}
  - {owner: bryn, title: "Stop hitting yourself!", type: sometimes, effects: [{do: redirect, who: attacker}], rules: [HIT-9], assumed: [its type], unknown: [any condition]}
  - {owner: remy, title: "Take this as a warning! Next time it'll be the brig", type: action, picks: {anyone: null}, effects: [{do: fortitude, who: target, by: -2}, {do: counter, who: target, name: marks, by: 1}], rules: [MARK-2], assumed: [its type], unknown: [what it does to a marked player]}
  - {owner: nitrel, title: "Explosive gold piece", type: sometimes, effects: [{do: waive}], rules: [BOMB-2, NOTE-1], assumed: [its type, when it is played], unknown: [what the Bomb does], sources: [rb-melvyn-marah]}
- evidence: one_source
  sources: [scans]
  cards:
  - {owner: wizgille, title: "Yup! My new Gold Attractor makes dungeon delving easier!", type: action, effects: [{do: pay, who: others, to: self, amount: 1}, {do: manual}], rules: [GUEST-1], note: "The table enters what its Gear card adds."}
  - {owner: bastian, title: "Prayer of Purifying Fire", type: action, cost: {counter: prayer_tokens, amount: 4}, effects: [{do: fortitude, who: target, by: -3}, {do: extra_action}]}
  - owner: ozrik
    title: "Ice storm? I was just trying to cool off my drink!"
    like: hit_others
    amounts: [1]
    power_ups:
    - {cost: [card], effects: [{do: fortitude, who: others, by: -1}]}
    - {cost: [card, card], effects: [{do: fortitude, who: others, by: -1}]}
    - {cost: [card, card], effects: [{do: fortitude, who: others, by: -1}]}
    note: "Each power-up takes a W Element card from the hand, and the last two take any other Element too. Read from a partly covered picture."
- evidence: partial
  sources: [pages]
  cards:
  - {owner: wizgille, title: "Hey! Let's test out my new drink creation device!", rules: [GUEST-1]}
  - {owner: wizgille, title: "Too much steam!", type: gear, picks: {up_to: 2, unsure: true}, effects: [{do: fortitude, who: target, by: -1}], rules: [GUEST-1]}
  - {owner: erin, title: "Wildshape", copies: 1, note: "Erin changes to a form of her choice."}
  - {owner: zariah, title: "Scrappy! Those aren't for lions!", when: during_round}
  - {owner: zariah, title: "Nice hustle, Bandit!", type: action}
# Abilities are not printed cards, so these titles are our own.
- ability: true
  evidence: partial
  sources: [pages]
  owner: lich-king
  type: sometimes
  cost: {counter: fingers, amount: 1}
  modes:
  - {name: card, effects: [{do: ignore, stats: [fortitude, alcohol]}]}
  - {name: drink, effects: [{do: ignore_drink}]}
  cards:
  - {title: Detach a finger, family: bare_finger, rules: [LICH-3, VQ-22]}
  - {title: Detach a ringed finger, family: ringed_finger, rules: [LICH-4, LICH-3, VQ-22], note: "The ring joins his stash as 1 Gold."}
- ability: true
  evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - {owner: nerodia, title: Petrify, type: anytime, family: petrify, effects: [{do: manual}], rules: [PETRIFY-2, VQ-23], assumed: [its type]}
- ability: true
  evidence: partial
  sources: [b049]
  cards:
  - {owner: torglesnarf, title: Pay Minion wages, type: anytime, effects: [{do: pay, who: self, to: inn, amount: 1, per_count: true, one_by_one: true}], rules: [MINION-3, VQ-18], assumed: [when they are due, that the Inn is paid], note: "The table says how much, as the count."}
