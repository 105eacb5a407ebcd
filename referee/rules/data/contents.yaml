# Each topic's rules are in the file of its name.
topics: {}

# The names that a rule's `sources` may hold, and how each reads to a player. docs/sources.md has the addresses.
sources:
  halden: Halden's rulebook
  melvyn-marah: the Melvyn vs. Marah rulebook
  natyli: Natyli's rulebook
  base-game: the base game's rulebooks
  gambling-insert: the Gambling? I'm In! insert
  prize-variant: the official Prize Variant rules
  articles: the publisher's articles
  fan-notes: a fan's notes on the official rules
  fan-cards: fan copies of the cards
  fan-games: fan-made versions of the game
  fan-pages: reviews and other web pages
  inference: inference from other rules
  recall: unchecked recall of the game
  default: the referee's own default
