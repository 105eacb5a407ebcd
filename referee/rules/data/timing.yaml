TIMING-1:
  title: Everything waits for responses
  text: >-
    No card or Drink takes effect the moment it is played or revealed. First everyone may respond with
    Sometimes and Anytime Cards.
  standing: second_hand
  sources: [fan-notes]
  related: [TIMING-5]

TIMING-2:
  title: Who responds first
  text: >-
    Whoever played the card or revealed the Drink has the first chance to respond, and then it goes round in
    turn order. It does not start with the target or the active player. Older printings used a different
    order.
  standing: second_hand
  sources: [fan-notes, fan-pages]
  related: [Q-2, TIMING-12, TIMING-10]

TIMING-3:
  title: The newest card resolves first
  text: >-
    A response waits too, and can be responded to in its turn. Of all the cards waiting, the newest resolves
    first.
  standing: second_hand
  sources: [articles, fan-notes]

TIMING-4:
  title: Another chance after each response
  text: >-
    Once a response is finished, everyone may respond again to the card or Drink beneath it, starting with its
    player. That includes those who declined before.
  standing: second_hand
  sources: [articles, fan-notes, fan-pages]

TIMING-5:
  title: When a card resolves
  text: >-
    A card or Drink resolves once every player in the game, one after another, has declined to respond.
  standing: second_hand
  sources: [fan-notes]
  related: [TIMING-1]

TIMING-6:
  title: Responding more than once
  text: >-
    You may answer the same card or Drink several times, for instance with a second Ignore after your first
    was Negated.
  standing: second_hand
  sources: [fan-notes]
  related: [NEGATE-3]

TIMING-7:
  title: You can answer only the newest card
  text: >-
    A card that Negates, Ignores or alters something must aim at the newest card or Drink still waiting. Once
    that has resolved, it is too late.
  standing: inferred
  sources: [inference]

TIMING-8:
  title: Cards for just after something
  text: >-
    A card worded for just after something happened, such as a hit-back, is played once the cause has
    resolved.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [HIT-1, TIMING-10]

TIMING-9:
  title: Playing a card that you just drew
  text: >-
    A card that you draw as part of a hit can be played straight away, in answer to that same hit.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-14]
  cards: ["Malediction of Torment"]

TIMING-10:
  title: What follows a resolved card
  text: >-
    After something resolves, automatic effects such as Debuffs come first. Next come cards for just after it,
    such as hit-backs, in the usual order. Then play returns to anything still waiting.
  standing: inferred
  sources: [inference]
  related: [TIMING-2, TIMING-8]

TIMING-11:
  title: When several players drink at once
  text: >-
    When one effect has several players drink, all their Drinks and Chasers are turned up first. Then come all
    the responses, and then everyone drinks at the same moment.
  standing: second_hand
  sources: [fan-notes]
  related: [DRINK-28]

TIMING-12:
  title: When the active player responds first
  text: >-
    The active player has the first chance to respond when nobody owns what is waiting, or when several Drinks
    wait together. The same order settles who goes first when two players want to act and nothing is waiting.
  standing: inferred
  sources: [inference]
  related: [TIMING-2]

TIMING-13:
  title: Other moments to respond
  text: >-
    You can also respond when an ante falls due, when you are about to lose Gold, when the Drink Deck fee is
    owed, when a Round has just been won and when a player is about to lose.
  standing: second_hand
  sources: [fan-notes, fan-cards]

Q-2:
  title: Asking everyone for a response
  text: >-
    Must the table ask every player about every card? Our default: no. Take responses as they are called, and
    use the response order only when two compete.
  standing: default
  sources: [default]
  related: [TIMING-2]
