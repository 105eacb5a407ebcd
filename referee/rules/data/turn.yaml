TURN-1:
  title: The four phases, from the start of a turn to its end
  text: >-
    Your turn has four phases, always in this order. It starts with Discard and Draw, goes on to Action and
    Order a Drink, and ends with Drink. Older books call the third one Buy Drinks.
  standing: official
  sources: [base-game]
  related: [TURN-2, TURN-5, TURN-6, TURN-8]

TURN-2:
  title: Discard and Draw
  text: >-
    Your turn opens with throwing away as many cards from your hand as you like, or none, and then drawing
    back up to 7.
  standing: official
  sources: [base-game]
  related: [DRAW-1, MAL-3, TURN-1]

TURN-3:
  title: No cards before you have drawn
  text: >-
    On your own turn you can use no card or effect until you have finished discarding and drawing.
  standing: official
  sources: [base-game]
  related: [Q-1, TURN-11, CARD-4]

TURN-4:
  title: Totems and Runes come first
  text: >-
    Halden turns up his Totem at the start of his turn, before he discards. Melvyn's Rune is also turned up at
    the start of his turn.
  standing: official
  sources: [halden, melvyn-marah]
  related: [TOTEM-2, RUNE-2]

TURN-5:
  title: The Action Phase
  text: >-
    You may play one Action Card in your Action Phase, or none. You announce it, everyone may respond, its
    text is carried out, and it goes to your discard pile.
  standing: official
  sources: [base-game]
  related: [CARD-5, TOTEM-7, TURN-1]

TURN-6:
  title: Ordering a Drink
  text: >-
    Take the top card of the Drink Deck and, without looking, put it face down on top of another player's
    Drink Me! Pile.
  standing: second_hand
  sources: [fan-games, fan-notes]
  related: [TURN-7, DRINK-32, TURN-1]

TURN-7:
  title: The order is compulsory and free
  text: >-
    You must order a Drink on your turn, and it costs nothing. The order itself cannot be Negated or Ignored.
  standing: inferred
  sources: [inference]
  related: [TURN-6]

TURN-8:
  title: The Drink Phase
  text: >-
    Turn up the top card of your own Drink Me! Pile and drink it. However tall the pile is, you drink only
    that card and its Chasers.
  standing: second_hand
  sources: [fan-notes, fan-pages]
  related: [DRINK-2, DRINK-3, TURN-1]

TURN-9:
  title: Play goes to the left
  text: >-
    After your Drink Phase, the player on your left takes their turn.
  standing: official
  sources: [base-game]

TURN-10:
  title: Players who are out are skipped
  text: >-
    The turn skips anyone who has lost. If you lose during your own turn, the rest of that turn is dropped.
  standing: second_hand
  sources: [fan-notes]

TURN-11:
  title: Cards before and after a phase's main step
  text: >-
    Sometimes and Anytime Cards that fit can be played both before and after the main step of a phase, once
    the active player has drawn. A phase does not end just because its main step is done.
  standing: second_hand
  sources: [fan-notes]
  related: [TURN-3]

Q-1:
  title: Playing while someone is still drawing
  text: >-
    May others play cards while the active player is still discarding and drawing? Our default: no. The first
    chance comes once that hand is refilled.
  standing: default
  sources: [default]
  related: [TURN-3]

END-1:
  title: An effect that ends the turn
  text: >-
    Once an effect has ended the turn, nobody plays anything more in that turn. Each card and Drink that was
    still waiting is discarded, and does nothing.
  standing: second_hand
  sources: [articles]
  related: [END-2, END-3, END-4]
  cards: ["I need some Private Pixie Time", "Uh oh! I'd better fix that right now"]

END-2:
  title: Ending the turn early skips its other phases
  text: >-
    When an effect ends the turn, the phases that were still to come are skipped, the Drink Phase among them.
  standing: second_hand
  sources: [articles]
  related: [END-1]

END-3:
  title: Ending the turn early, during a Round
  text: >-
    If an effect ends the turn while a Round of Gambling is running, nobody wins that Round, and the Inn takes
    the pot.
  standing: second_hand
  sources: [articles]
  related: [END-1]

END-4:
  title: A card that ends the turn can be answered
  text: >-
    A card that would end the turn waits for responses, as any other does. If it is Negated, the turn goes on.
  standing: second_hand
  sources: [articles]
  related: [END-1]
