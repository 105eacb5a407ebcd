CARD-1:
  title: The five card types
  text: >-
    A character's cards are Action, Sometimes, Anytime, Gambling or Cheating Cards.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [CARD-3, CARD-4, CARD-6]

CARD-2:
  title: Cards with two types
  text: >-
    One card can have two types, such as Action and Gambling.
  standing: official
  sources: [melvyn-marah]

CARD-3:
  title: Sometimes Cards
  text: >-
    You can play a Sometimes Card on anyone's turn, but only while its printed condition holds. Not all of
    them are responses: some name a phase or a situation instead.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [CARD-4, CARD-1]

CARD-4:
  title: Anytime Cards
  text: >-
    An Anytime Card has no condition. You can play it on anyone's turn, even to interrupt something that has
    not resolved yet.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [TURN-3, CARD-1, CARD-3]

CARD-5:
  title: No limit on Sometimes and Anytime Cards
  text: >-
    Sometimes and Anytime Cards do not use up your Action, and you may play as many as you like.
  standing: second_hand
  sources: [fan-notes]
  related: [TURN-5]

CARD-6:
  title: Gambling and Cheating Cards
  text: >-
    You play Gambling and Cheating Cards on your own go in a Round of Gambling.
  standing: second_hand
  sources: [fan-notes, articles]
  related: [GAMBLE-7, CARD-1]

CARD-7:
  title: Targets and extras are fixed at once
  text: >-
    You settle a card's targets and optional extras as you play it. You may not wait to see the responses and
    then change or add to it. A state that the card goes by, such as Serena's Piety, is read when the card
    resolves.
  standing: official
  sources: [dividers, halden, melvyn-marah]
  related: [TOTEM-8, RUNE-6, NOTE-11, NOTE-12]

CARD-8:
  title: '"Another player" and "a player"'
  text: >-
    "Another player" and "each other player" leave out whoever played the card. "A player" and "each player"
    include them.
  standing: second_hand
  sources: [fan-notes, fan-cards]

CARD-9:
  title: Cards that offer a choice
  text: >-
    A card whose choices are joined by "or" does just one of them each time it is played.
  standing: second_hand
  sources: [fan-notes, fan-cards]

CARD-10:
  title: Costs and payments
  text: >-
    Something is a cost only if the card calls it one, and you cannot play a card whose cost you cannot meet.
    A plain instruction to pay Gold is an effect: you pay when the card resolves, and not at all if it is
    Negated.
  standing: second_hand
  sources: [fan-notes]
  related: [CARD-12]

CARD-11:
  title: Spent Runes stay spent
  text: >-
    Runes that you spend to play a card are gone, even if the card is Negated or Ignored.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-7, CARD-12]

CARD-12:
  title: Costs are not refunded
  text: >-
    Any cost that you paid to play a card stays paid, even if the card is Negated or Ignored.
  standing: inferred
  sources: [inference]
  related: [CARD-10, CARD-11]

CARD-13:
  title: Some cards go in steps, some land at once
  text: >-
    A Totem Combo lands all at once. A card with two distinct steps, such as looking at a hand and then
    forcing a Drink, is done in the order written.
  standing: official
  sources: [halden, melvyn-marah]
  related: [TOTEM-10, NOTE-18, CARD-14]

CARD-14:
  title: Follow a card from top to bottom
  text: >-
    Carry out a card's text in order, applying each instruction to all its targets together. Nobody may
    respond between instructions, unless one of them reveals a Drink or plays a card.
  standing: inferred
  sources: [inference]
  related: [CARD-13]

CARD-15:
  title: Cards that stay in play
  text: >-
    Some cards stay in front of a player after they resolve, and are discarded later.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-8]

CARD-16:
  title: A card beats a general rule
  text: >-
    Where a card and a general rule disagree, follow the card.
  standing: inferred
  sources: [inference]
