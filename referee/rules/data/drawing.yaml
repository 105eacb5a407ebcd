DRAW-1:
  title: There is no hand limit
  text: >-
    Seven is the number that you draw up to, not a limit. With 7 cards or more you may keep them all, and you
    draw nothing.
  standing: official
  sources: [base-game]
  related: [MAL-2, TURN-2]

DRAW-2:
  title: When your Character Deck runs out
  text: >-
    As soon as you draw your deck's last card, shuffle your discard pile into a new Character Deck.
  standing: official
  sources: [base-game]
  related: [DRAW-3]

DRAW-3:
  title: Reshuffling your deck is free
  text: >-
    Reshuffling your Character Deck costs nothing, and an unfinished draw carries on. Cards still resolving or
    lying in front of a player are left out. If deck and discard pile are both empty, the draw stops short.
  standing: inferred
  sources: [inference]
  related: [DRAW-2]

DRAW-4:
  title: Played cards are not replaced at once
  text: >-
    You do not replace a card that you played until your next Discard and Draw Phase, unless an effect has you
    draw.
  standing: second_hand
  sources: [fan-pages]

DRAW-5:
  title: Drawing and discarding at other times
  text: >-
    Cards and Drinks can make you draw or discard outside Discard and Draw, sometimes at random, and can take
    your hand above 7.
  standing: official
  sources: [melvyn-marah]

DRAW-6:
  title: Who chooses a forced discard
  text: >-
    You choose which cards to discard, unless the effect says otherwise. With too few, discard all that
    qualify. A discarded card does not count as played.
  standing: inferred
  sources: [recall]
