# Drinks and Drink Events. A Drink's numbers are changes to its drinker, and one that is left out is unknown.
- type: drink
  evidence: two_sources
  sources: [card-scans, the-inn, tvolk]
  cards:
  - {title: "Light Ale", alcohol: 1, fortitude: 0, chaser: false}
  - {title: "Light Ale with a Chaser", alcohol: 1, fortitude: 0, chaser: true}
  - {title: "Dark Ale", alcohol: 1, fortitude: 0, chaser: false}
  - {title: "Dark Ale with a Chaser", alcohol: 1, fortitude: 0, chaser: true}
  - {title: "Wine", alcohol: 2, fortitude: 0, chaser: false, sources: [card-scans, the-inn, tvolk, rb-natyli]}
  - {title: "Wine with a Chaser", alcohol: 2, fortitude: 0, chaser: true}
  - {title: "Elven Wine", alcohol: 3, fortitude: 0, chaser: false, sources: [card-scans, the-inn, tvolk, rb-natyli]}
  - {title: "Elven Wine with a Chaser", alcohol: 3, fortitude: 0, chaser: true}
  - {title: "Dragon Breath Ale", alcohol: 4, fortitude: 0, chaser: false}
  - {title: "Dirty Dishwater", alcohol: 0, fortitude: -1, chaser: false}
  - {title: "Holy Water", alcohol: 0, fortitude: 2, chaser: false}
  - {title: "Water", alcohol: 0, fortitude: 0, chaser: false}
  - {title: "We're Cutting You Off!", alcohol: -1, fortitude: 0, chaser: false}
  - {title: "Wizard's Brew", alcohol: 2, fortitude: 2, chaser: false}
  - {title: "Orcish Rotgut", alcohol: 0, fortitude: -2, chaser: false, instead: {traits: [orc], alcohol: 2, fortitude: 0}, rules: [TRAIT-1]}
  - {title: "Troll Swill", alcohol: 1, fortitude: -1, chaser: false, instead: {traits: [troll], alcohol: 2, fortitude: 0}, rules: [TRAIT-2, TRAIT-3], sources: [card-scans, the-inn, tvolk, rb-natyli]}
  - {title: "Dwarven Firewater", alcohol: 4, fortitude: 0, chaser: false, note: No source mentions any effect but the Alcohol., evidence: rulebook, sources: [rb-natyli]}
  - {title: "Ogre Brew", alcohol: 2, fortitude: -1, chaser: false, instead: {traits: [ogre, half-ogre], alcohol: 3, fortitude: 0}, rules: [TRAIT-4], assumed: [its numbers], note: The one source could not check these numbers against a card., evidence: one_source, sources: [b049]}
  - {title: "Mead", alcohol: 3, fortitude: 0, chaser: false, splits: true, rules: [DRINK-23, DRINK-24], note: No source mentions an effect on Fortitude., evidence: one_source, sources: [b049, pages]}
- type: drink
  evidence: partial
  sources: [scans]
  cards:
  - {title: "Gnomish Inspirational Ale", effects: [{do: draw}], rules: [MENU-1], sources: [scans, rb-melvyn-marah]}
  - {title: "Gambler's Grog", unknown: [any special effect]}
  - {title: "Pixie Punch", unknown: [any special effect]}
  - {title: "Grog", unknown: [any special effect]}
  - {title: "Shot of Rum", unknown: [any special effect]}
  - {title: "Bottle of Rum", unknown: [any special effect]}
  - {title: "Pot of Tea", unknown: [any special effect]}
  - {title: "Rice Wine", unknown: [any special effect]}
  - {title: "Pixie Punch with a Chaser", chaser: true, unknown: [any special effect]}
  - {title: "Grog with a Chaser", chaser: true, unknown: [any special effect]}
  - {title: "Shot of Rum with a Chaser", chaser: true, unknown: [any special effect]}
- type: drink_event
  evidence: two_sources
  sources: [card-scans, the-inn]
  cards:
  - {title: "Drinking Contest!", effects: [{do: contest, amount: 1}], rules: [CONTEST-1, CONTEST-6]}
  - {title: "Round on the House!", effects: [{do: drink, who: all, source: deck, shared: true}], rules: [DRINK-27]}
- type: drink_event
  evidence: partial
  sources: [b049, scans]
  cards:
  - title: "Fine Ambrosia, Nectar of the Gods"
    effects: [{do: alcohol, who: self, by: 1}, {do: fortitude, who: self, by: 4}, {do: pay, who: self, to: inn, amount: 2}]
    rules: [MENU-5, Q-22]
    assumed: [that the Inn gets the Gold]
    unknown: [any condition]
  - title: "The Challenge!"
    effects: [{do: offer}, {do: drink, source: deck}, {do: drink, source: deck}, {do: collect_if_awake, amount: 1}]
    rules: [MENU-4, Q-21]
    assumed: [that success is staying awake, that declining is free]
  - {title: "Barroom Brawl!", sources: [scans]}
  - {title: "Monster Attack!", sources: [scans]}
