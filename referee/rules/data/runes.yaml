RUNE-1:
  title: The Rune Deck
  text: >-
    Melvyn has 12 Runes in four colours: Fire (red), Shield (orange), Ice (blue) and Chaos (dark grey). They
    have a discard pile of their own.
  standing: official
  sources: [melvyn-marah]
  related: [SETUP-9]

RUNE-2:
  title: Gaining Runes
  text: >-
    Melvyn turns up a Rune as his turn starts, and whenever a card says so. He may keep any number face up.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-3, TURN-4]

RUNE-3:
  title: When the Rune Deck runs out
  text: >-
    An empty Rune Deck is refilled by shuffling the discarded Runes. While all 12 are face up, Melvyn turns up
    none.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-2]

RUNE-4:
  title: Paying for a power-up
  text: >-
    To pay for a power-up, discard every Rune that it lists. The four-colour "any" symbol takes a Rune of any
    colour.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-5, RUNE-6, NOTE-2]

RUNE-5:
  title: Each power-up once
  text: >-
    You can buy each power-up on a card only once, and you pay for each on its own. You may buy as many
    different ones as the card has.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-4, NOTE-22, NOTE-23]

RUNE-6:
  title: Power up as you play
  text: >-
    You choose and pay for power-ups as you play the card, never after seeing the responses.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-7, RUNE-4, NOTE-24]

RUNE-7:
  title: Runes are not refunded
  text: >-
    Runes that you spent on a power-up stay spent, even if the card is Negated or Ignored.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-11, NOTE-6]
  card_note: true
