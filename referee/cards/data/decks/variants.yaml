- evidence: partial
  sources: [rb-melvyn-marah]
  cards:
  - {title: "The Disjunctionator", type: prize, effects: [{do: discard, who: self}, {do: draw, amount: 8}], rules: [NOTE-4, PRIZE-11], unknown: [when it is played]}
  - {title: "Foyle's Codex of Cards", type: prize, rules: [PRIZE-11, VQ-10]}
  - {title: "The Swozzled Sorcerer", type: tavern_event, effects: [{do: drink, who: all, source: deck, shared: true, chasers: false}], rules: [NOTE-19, CRAWL-4, CRAWL-5], assumed: [where the Drinks come from], unknown: [its other effects]}
  - {title: "Leviathan", type: sea_event, effects: [{do: fight}, {do: manual}], rules: [NOTE-10, SEA-6, SEA-7]}
