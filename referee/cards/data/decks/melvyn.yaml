- owner: melvyn
  evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - title: "I'm feeling bullish about this round!"
    type: action
    also: gambling
    effects: [{do: start_round}]
    power_ups: [{cost: [shield, any], effects: [{do: alcohol, who: self, by: -2}]}]
    rules: [NOTE-23]
    evidence: rulebook
  - title: "Happy little runes!"
    type: action
    picks: {up_to: 2}
    effects: [{do: pay, who: target, to: self, amount: 1}]
    power_ups: [{cost: [fire], effects: [{do: stay, amount: 1}]}]
    rules: [NOTE-8]
    evidence: rulebook
  - title: "You really want to run with the bulls?"
    like: hit_back
    amounts: [1]
    power_ups: [{instead: true, effects: [{do: fortitude, who: attacker, by: -3}]}]
    rules: [NOTE-24, HIT-1]
    note: "Its type and timing follow from its being a hit-back."
  - title: "Leave me alone. These charts are... weird"
    type: sometimes
    effects:
    - {do: ignore, vs: [action], stats: [fortitude], unsure: [vs, stats], shown_against: ["There must have been a chaos rune in there!"]}
    - {do: reveal, what: rune}
    assumed: [its type]
  - {title: "Calligraphic flourish", when: as_rune, cannot_be: [negated], rules: [NOTE-2], unknown: [its type, any limit on the rune's colour, any other use]}
  - {title: "Don't interrupt my game of Widdlytinks!", when: ante_due, power_ups: [{effects: [{do: unknown, only_if: player_called_ante}]}], rules: [NOTE-5]}
  - {title: "Don't. Touch. The Scrolls.", power_ups: [{effects: [{do: return_to_hand}]}], rules: [NOTE-6]}
  - title: "Some books are more fun than others!"
    effects: [{do: unknown}]
    power_ups: [{instead: true, effects: [{do: look, who: target}, {do: drink, who: target}]}]
    rules: [NOTE-18]
    assumed: [that the Drink comes from their own pile]
  - {title: "There must have been a chaos rune in there!", effects: [{do: unknown}, {do: reveal, what: rune}], rules: [NOTE-20]}
  - {title: "Well, this is a sobering development...", effects: [{do: give_drinks}], power_ups: [{}, {}], rules: [NOTE-22], assumed: [where the Drinks come from], unknown: [its other effects]}
# This one is Melvyn's or Marah's: the rulebook does not say whose.
- evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - {title: "Let's play an old classic!", type: action, effects: [{do: start_round}], rules: [NOTE-9], assumed: [its type], unknown: [its other effects], note: "It is Melvyn's or Marah's."}
