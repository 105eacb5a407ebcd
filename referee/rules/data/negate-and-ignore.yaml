NEGATE-1:
  title: What Negate does
  text: >-
    A Negated card is discarded and does nothing to anyone.
  standing: official
  sources: [halden]
  related: [IGNORE-1, Q-24]

NEGATE-2:
  title: A Negated Action is still used up
  text: >-
    A Negated card still counts as played, so a Negated Action Card uses up your Action for the turn.
  standing: inferred
  sources: [inference]

NEGATE-3:
  title: When a response is Negated
  text: >-
    If a response is Negated, the card or Drink beneath it carries on as if nobody had answered it.
  standing: second_hand
  sources: [fan-notes]
  related: [TIMING-6]

NEGATE-4:
  title: What "I don't think so!" stops
  text: >-
    "I don't think so!" Negates a Sometimes Card. It cannot touch Action, Anytime, Gambling or Cheating Cards,
    or Drinks.
  standing: official
  sources: [sera-cards, fan-cards]
  related: [NEGATE-5]
  cards: ["I don't think so!", "Gog not think so!"]

NEGATE-5:
  title: Answering "I don't think so!"
  text: >-
    Only another "I don't think so!" can affect it. Copies with another title, such as "Gog not think so!",
    count as the same card both ways.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [AFFECT-7, NEGATE-4]
  cards: ["I don't think so!", "Gog not think so!"]

NEGATE-6:
  title: What the Wench's Negate stops
  text: >-
    "The Wench thinks you should stop playing with the drinks." Negates a Sometimes Card that directly changes
    a Drink: one that Negates, Ignores, passes or splits it, or alters what it does.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes, articles]
  related: [NEGATE-7, Q-20]
  cards: ["The Wench thinks you should stop playing with the drinks."]

NEGATE-7:
  title: What the Wench's Negate cannot stop
  text: >-
    "The Wench thinks you should stop playing with the drinks." cannot stop a card that orders Drinks, hands
    out Special Reserve Drinks, forces someone to drink, changes a player's Alcohol Content directly or acts
    on a Drink Event. Nor can it stop another copy of itself: only "I don't think so!" can.
  standing: second_hand
  sources: [fan-notes, articles]
  related: [NEGATE-6]
  cards: ["The Wench thinks you should stop playing with the drinks.", "I don't think so!"]

NEGATE-8:
  title: Cards that cannot be Negated
  text: >-
    Some cards say that they cannot be Negated, or that they can be neither Negated nor Ignored.
  standing: official
  sources: [melvyn-marah, base-game]
  related: [NOTE-2, BOSS-5]
  cards: ["Calligraphic flourish", "A true rogue gets the job done undetected!"]

IGNORE-1:
  title: What Ignore does
  text: >-
    An Ignored card still resolves. It skips the player who Ignored it and reaches everyone else.
  standing: official
  sources: [halden]
  related: [IGNORE-2, NEGATE-1]

IGNORE-2:
  title: Ignoring is all or nothing
  text: >-
    When you Ignore a card, you escape everything that it would do to you, helpful effects included. That
    holds even if your Ignore card names only Fortitude.
  standing: official
  sources: [halden, melvyn-marah]
  related: [IGNORE-8, IGNORE-1, MARK-4]

IGNORE-3:
  title: An Ignore must match what is affected
  text: >-
    You can play an Ignore card only against a card that affects something it names: your Fortitude, your
    Alcohol Content or your Gold.
  standing: official
  sources: [halden]
  related: [IGNORE-4, AFFECT-1, TOTEM-13]

IGNORE-4:
  title: An Ignore must match the card's type
  text: >-
    An Ignore card works only against the card types that it names. Some name Action and Sometimes Cards, and
    others add Anytime Cards. One that Ignores character cards does not Ignore Drinks, nor the other way
    round, unless it says both.
  standing: second_hand
  sources: [fan-cards]
  related: [Q-5, IGNORE-3]
  cards:
  - Hide in shadows
  - Stop being silly!
  - My Goddess protects me!
  - Luckily for me, I was wearing my armor!
  - Hey! Where'd the little guy go?
  - Now you see me... Now you don't!
  - The stars say, "No!"
  - Good thing I was wearing my great-grandfather's helmet!
  - Ha! That's just an illusion. I'm actually over here!
  - I attempt to disbelieve.
  - Shut up!
  - Stop poking Gog

IGNORE-5:
  title: Ignoring your own card
  text: >-
    You may Ignore a card that you played yourself.
  standing: official
  sources: [melvyn-marah]
  related: [IGNORE-6, MAL-5, NOTE-20]

IGNORE-6:
  title: You cannot Ignore your own payment
  text: >-
    A card that Ignores effects on your Gold cannot get you out of a payment on a card that you played. You
    may still reduce that payment or have the Inn cover it.
  standing: second_hand
  sources: [fan-notes]
  related: [IGNORE-5]

IGNORE-7:
  title: An Ignored card still affects its own player
  text: >-
    If the target Ignores your card, what the card does to you still happens, such as paying the Inn.
  standing: second_hand
  sources: [fan-notes]

IGNORE-8:
  title: Cards that reach through an Ignore
  text: >-
    A card's text can apply even to a player who Ignores it, as "Any bribes? I accept bribes!" does.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-1, IGNORE-2]
  cards: ["Any bribes? I accept bribes!"]

IGNORE-9:
  title: An Ignored payment is not made up
  text: >-
    Gold that a player would have paid, had they not Ignored the card, is simply not paid. The Inn does not
    make it up.
  standing: inferred
  sources: [inference]

Q-5:
  title: Ignoring an Anytime Card
  text: >-
    Does a card that names only Action and Sometimes Cards also Ignore Anytime Cards? Our default: go by the
    types printed on the card in your hand.
  standing: default
  sources: [default]
  related: [IGNORE-4]

Q-24:
  title: Icons on a Negated card
  text: >-
    Does Negating a card also stop its icons, such as turning up a Totem? Our default: yes, since the card
    never resolves.
  standing: default
  sources: [default]
  related: [TOTEM-3, NEGATE-1]
