# The rulebook does not say which of these are Boss cards.
- owner: marah
  evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - title: "Any bribes? I accept bribes!"
    type: action
    effects:
    - {do: pay, who: others, to: self, amount: 1}
    - {do: discard_malediction, who: others, amount: 1, only_if: lost_gold}
    - {do: malediction, who: others, amount: 1, only_if: kept_gold, despite_ignore: true}
    rules: [NOTE-1, GOLD-4, IGNORE-8]
    evidence: rulebook
  - title: "Fool-seeking missiles!"
    type: action
    picks: {up_to: 2, unsure: true}
    effects: [{do: fortitude, who: target, by: -1}, {do: malediction, who: target, amount: 1}]
    assumed: [its type]
  - {title: "Curse you all!", effects: [{do: unknown}, {do: malediction, who: responders, amount: 1}], rules: [NOTE-3]}
  - title: "Misfortune favors the bold!"
    type: sometimes
    picks: {anyone: null}
    effects: [{do: redirect}, {do: malediction, who: target, despite_ignore: true}]
    rules: [NOTE-15]
    assumed: [its type, whom it may pick]
  - {title: "Oh, poor thing...", effects: [{do: look, who: target}, {do: unknown}], rules: [NOTE-16]}
  - title: "Open your purses and I'll lift your curses!"
    effects:
    - {do: offer, who: gamblers}
    - {do: pay, who: gamblers, to: pot}
    - {do: discard_malediction, who: gamblers, amount: 1, only_if: lost_gold}
    rules: [NOTE-17, GAMBLE-22]
    unknown: [its other effects]
  - title: "Two hands are better than one!"
    type: sometimes
    when: during_round
    effects: [{do: draw, amount: 4, only_if: gambler_holds_malediction}]
    rules: [NOTE-21]
    assumed: [its type, when it is played]
    unknown: [its other effects]
# Anyone may come to hold a Malediction, so they have no owner.
- malediction: true
  evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - {title: Malediction of Recklessness, type: sometimes, when: in_round, effects: [{do: ante, who: self, amount: 1}], rules: [NOTE-25, GAMBLE-15], evidence: rulebook}
  - {title: Malediction of Sacrifice, type: action, cost: {discard: maledictions}, effects: [{do: fortitude, who: self, by: -1, per_count: true}], rules: [NOTE-26], evidence: rulebook}
  - {title: Malediction of Absolution, type: action, cost: {discard: maledictions_and_more_cards}, effects: [{do: unknown}], rules: [NOTE-10, SEA-7]}
  - {title: Everlasting Malediction, when: never, effects: [], rules: [NOTE-7], evidence: rulebook}
  - {title: Malediction of Enfeeblement, when: attached, rules: [NOTE-11], unknown: [which cards it can be added to]}
  - {title: Malediction of Rage, when: attached, rules: [NOTE-12], unknown: [which cards it can be added to]}
  - {title: Malediction of Thirst, type: action, effects: [{do: drink, who: self}], rules: [NOTE-13], assumed: [its type, the number of Drinks], unknown: [its other effects]}
  - {title: Malediction of Torment, when: after_loss, rules: [NOTE-14, TIMING-9]}
