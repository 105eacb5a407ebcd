# Each topic's rules are in the file of its name.
topics:
  setup: Goal and setup
  turn: The turn
  drawing: Discarding and drawing
  cards: Card types and playing a card
  limits: Limits, and what "affects" means
  timing: Timing and responses
  negate-and-ignore: Negate and Ignore
  hitting-back: Hitting back and redirecting
  payments: Avoiding payments
  losing: Losing
  gambling: Gambling
  drinks: Drinks
  drinking-contest: The Drinking Contest
  drink-menu: The Drinks, and who they suit
  totems: "Halden: Totems"
  runes: "Melvyn: Runes"
  maledictions: "Marah: Maledictions"
  debuffs: "Natyli: Debuffs"
  card-notes: Notes on Melvyn's and Marah's cards
  teams: Team games
  boss-battle: Boss Battle
  prizes: The Prize Variant
  pub-crawl: Pub Crawl
  sea-events: Sea Events and other extra decks
  gizmos-and-minions: Gizmos and Minions
  guests: Other characters

# The names that a rule's `sources` may hold, and how each reads to a player. docs/sources.md has the addresses.
sources:
  halden: Halden's rulebook
  melvyn-marah: the Melvyn vs. Marah rulebook
  natyli: Natyli's rulebook
  base-game: the base game's rulebooks
  gambling-insert: the Gambling? I'm In! insert
  prize-variant: the official Prize Variant rules
  dividers: the official character dividers and mats
  sera-cards: Sera's printed cards
  articles: the publisher's articles
  fan-notes: a fan's notes on the official rules
  fan-cards: fan copies of the cards
  fan-games: fan-made versions of the game
  fan-pages: third-party web pages
  inference: inference from other rules
  recall: unchecked recall of the game
  default: the referee's own default
