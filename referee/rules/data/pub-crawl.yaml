CRAWL-1:
  title: Pub Crawl needs the eighth box
  text: >-
    The Pub Crawl variant comes from the eighth box and cannot be played without it. "The Swozzled Sorcerer"
    is one more tavern for it.
  standing: official
  sources: [melvyn-marah]
  related: [CRAWL-2]
  cards: ["The Swozzled Sorcerer"]

CRAWL-2:
  title: Taverns
  text: >-
    In a Pub Crawl, each tavern has its own Drinks and its own effect. A Chaser can move the party to a new
    tavern.
  standing: second_hand
  sources: [fan-notes]
  related: [CRAWL-3, CRAWL-1]

CRAWL-3:
  title: When the party crawls
  text: >-
    The party is in one tavern at a time, and that tavern's deck supplies the Drinks. It moves on when a
    revealed Drink calls for a Chaser, or when the tavern's deck is empty.
  standing: inferred
  sources: [inference]
  related: [VQ-11, CRAWL-2]

CRAWL-4:
  title: Ignoring the Swozzled Sorcerer's Event
  text: >-
    "The Swozzled Sorcerer" has a Tavern Event that reveals a Drink. Each player who Ignores the Event skips
    that Drink. If everyone does, the Event has no effect at all.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-19]
  cards: ["The Swozzled Sorcerer"]

CRAWL-5:
  title: No Chaser at the Swozzled Sorcerer's Event
  text: >-
    A Drink revealed by the Event of "The Swozzled Sorcerer" gets no Chaser and causes no crawl. The party
    does crawl if the tavern's deck has just been emptied.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-19]
  cards: ["The Swozzled Sorcerer"]

VQ-11:
  title: Choosing the next tavern
  text: >-
    In a Pub Crawl, how is the next tavern chosen, where does the Chaser come from, and is there a fee? Our
    default: the table announces each. The referee records the current tavern and charges nothing by itself.
  standing: default
  sources: [default]
  related: [CRAWL-3]
