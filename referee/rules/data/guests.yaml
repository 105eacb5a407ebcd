OTTO-1:
  title: Otto
  text: >-
    Otto is an automated third player for two-player games, first published with Spyke and Flower. Later
    products add more Otto decks and a Boss Otto.
  standing: second_hand
  sources: [fan-notes]
  related: [OTTO-3, VQ-14]

OTTO-2:
  title: No Maledictions for Otto
  text: >-
    Maledictions never go to Otto: he does not draw them.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-8]

OTTO-3:
  title: How Otto plays
  text: >-
    Otto has no hand and makes no choices. Cards turned up from his own deck say what he does.
  standing: inferred
  sources: [recall]
  related: [OTTO-1]

PIETY-1:
  title: Serena's Piety
  text: >-
    Serena tracks her Piety on a chart. Her cards show Piety ranges, and her Piety as the card resolves picks
    the effect.
  standing: official
  sources: [base-game, natyli]
  related: [PIETY-2]

PIETY-2:
  title: Starting and moving Piety
  text: >-
    Serena starts at 8 Piety. Playing a card that bears an up or down arrow moves her Piety that way.
  standing: official
  sources: [dividers, fan-pages]
  related: [PIETY-3, VQ-19, PIETY-1]

PIETY-3:
  title: When Piety moves
  text: >-
    Each arrow moves Serena's Piety one step. The card's effect goes by her Piety before the move, and a
    Negated card does not move it.
  standing: inferred
  sources: [dividers, recall]
  related: [PIETY-2]

PIETY-4:
  title: Piety ranges under a Power Jinx
  text: >-
    A Power Jinx does not change the Piety ranges on Serena's Action Card, but lowers its other numerals.
  standing: official
  sources: [natyli]
  related: [DEBUFF-8]
  cards: ["Power Jinx"]

PIETY-5:
  title: Blasphemer!
  text: >-
    At 3 Piety, Serena's "Blasphemer!" takes 3 Fortitude, or 2 under one Power Jinx.
  standing: inferred
  sources: [inference]
  related: [DEBUFF-8]
  cards: ["Blasphemer!"]

MARK-1:
  title: Remy's marks
  text: >-
    Many of Remy's cards give another player a mark. He comes with 12 mark tokens.
  standing: second_hand
  sources: [fan-pages, fan-notes]
  related: [MARK-3, VQ-20]

MARK-2:
  title: A mark is not redirected
  text: >-
    Remy's "Take this as a warning! Next time it'll be the brig" takes 2 Fortitude and marks its target. If
    the loss is redirected, the mark stays with the first target.
  standing: official
  sources: [natyli]
  related: [REDIRECT-2, HIT-7]
  cards: ["Take this as a warning! Next time it'll be the brig"]

MARK-3:
  title: What a mark does
  text: >-
    A mark does nothing by itself, but other cards of Remy's are stronger against marked players. It stays
    until a card removes it.
  standing: inferred
  sources: [recall]
  related: [MARK-1]

MARK-4:
  title: Ignoring a mark
  text: >-
    If you Ignore the card that would mark you, you are not marked.
  standing: inferred
  sources: [inference]
  related: [IGNORE-2]

KEET-1:
  title: Keet starts with Artifacts
  text: >-
    Keet starts with no coins. In their place he is dealt random cards, unrevealed, from his Artifact Deck of
    18.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [KEET-5]

KEET-2:
  title: An Artifact is 1 Gold
  text: >-
    For every card effect, one of Keet's Artifacts counts as 1 Gold.
  standing: second_hand
  sources: [articles]
  related: [VQ-21]

KEET-3:
  title: Artifacts have powers
  text: >-
    Keet's Artifacts also have powers. Some help whoever holds them, and some do harm.
  standing: second_hand
  sources: [articles]

KEET-4:
  title: Paying Marah's bribe with an Artifact
  text: >-
    Paying with one of Keet's Artifacts counts as losing Gold for "Any bribes? I accept bribes!".
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-1]
  cards: ["Any bribes? I accept bribes!"]

KEET-5:
  title: Artifacts move like coins
  text: >-
    Keet gets one Artifact for each Gold that he would start with. Artifacts move between Stashes and pots
    like coins, keep a player from being broke, and have no power until revealed.
  standing: inferred
  sources: [inference]
  related: [KEET-1]

LICH-1:
  title: The Lich King's top Fortitude
  text: >-
    The Lich King's Fortitude cannot go above 13.
  standing: second_hand
  sources: [articles]
  related: [LICH-2, LIMIT-1]

LICH-2:
  title: The Lich King's starting Fortitude
  text: >-
    The Lich King starts with 13 Fortitude.
  standing: inferred
  sources: [inference]
  related: [LICH-1]

LICH-3:
  title: The Lich King's fingers
  text: >-
    The Lich King has 5 fingers. Detaching one is an attempt to Ignore something that affects his Fortitude or
    Alcohol Content, whether an attack or a Drink.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [LICH-4, VQ-22]

LICH-4:
  title: Ringed fingers are Gold
  text: >-
    Three of the Lich King's five fingers wear rings. A ringed finger that he detaches joins his Stash as 1
    Gold.
  standing: second_hand
  sources: [articles]
  related: [LICH-3]

LICH-5:
  title: Cards that count fingers
  text: >-
    Some of the Lich King's cards are better with more fingers attached, and others with more detached.
  standing: second_hand
  sources: [articles]

LICH-6:
  title: Paying Marah's bribe with a finger
  text: >-
    Paying with one of the Lich King's fingers counts as losing Gold for "Any bribes? I accept bribes!".
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-1]
  cards: ["Any bribes? I accept bribes!"]

BOMB-1:
  title: Nitrel's Bombs
  text: >-
    Nitrel has a side deck of 18 Bombs.
  standing: second_hand
  sources: [fan-notes]
  related: [VQ-23]

BOMB-2:
  title: Paying Marah's bribe with a Bomb
  text: >-
    Nitrel's "Explosive gold piece" puts a Bomb in place of a payment. That does not count as losing Gold for
    "Any bribes? I accept bribes!", so she draws a Malediction from it.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-1, VQ-23]
  cards: ["Explosive gold piece", "Any bribes? I accept bribes!"]

PETRIFY-1:
  title: Nerodia
  text: >-
    Nerodia is from the eighth box and can be played as a Boss.
  standing: second_hand
  sources: [fan-notes]
  related: [PETRIFY-3]

PETRIFY-2:
  title: Petrify cannot remove a Malediction
  text: >-
    Nerodia's Petrify ability cannot be used to get rid of a Malediction.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-3, VQ-23]

PETRIFY-3:
  title: What Petrify does
  text: >-
    Nerodia's Petrify takes cards out of a hand, by some means other than a normal discard. We do not know the
    details.
  standing: inferred
  sources: [inference]
  related: [VQ-23, PETRIFY-1]

GUEST-1:
  title: Wizgille's Gear
  text: >-
    When Wizgille plays a card with a gear icon, she adds a card from her Gear Deck. The two count as one
    play, and responses wait until both are showing.
  standing: second_hand
  sources: [fan-pages]

GUEST-2:
  title: Phrenk's Potions
  text: >-
    Phrenk keeps one Potion face up, which works like an extra card in his hand. Each turn he draws another
    and keeps one of the two.
  standing: second_hand
  sources: [fan-pages]

GUEST-3:
  title: Kaylin's Wulfric
  text: >-
    Kaylin has a face-up card from the Wulfric Deck: a mood that can change what happens to her or what she
    does.
  standing: second_hand
  sources: [fan-pages]

GUEST-4:
  title: Characters with no extras
  text: >-
    Deirdre, Fiona, Gerki, Zot, Dimli, Eve, Fleck, Gog, Bryn and Captain Whitehawk have no side deck or
    tokens.
  standing: second_hand
  sources: [fan-notes]

VQ-14:
  title: Otto's seat
  text: >-
    Does Otto have Fortitude, Alcohol Content or Gold, and can he win? Our default: he is a seat that the
    table operates. He can be targeted, draws no Maledictions, and neither wins nor loses. Start with the Gold
    of a two-player game.
  standing: default
  sources: [default]
  related: [OTTO-1]

VQ-19:
  title: The ends of the Piety chart
  text: >-
    Serena's Piety runs from 1 to 8, and starts at 8. An effect that would take it below 1 costs her 1 Gold or
    1 Fortitude, just once, however far it would fall.
  standing: official
  sources: [dividers]
  related: [PIETY-2]

VQ-20:
  title: One mark at most
  text: >-
    A player has one of Remy's marks at most, and Remy himself never has one.
  standing: official
  sources: [dividers]
  related: [MARK-1]

VQ-21:
  title: Which Artifact is paid
  text: >-
    Who picks which Artifact is paid, and what happens to one paid to the Inn? Our default: the payer picks,
    and an Artifact paid to the Inn leaves play.
  standing: default
  sources: [default]
  related: [KEET-2]

VQ-22:
  title: Negating a finger
  text: >-
    Can one of the Lich King's fingers be Negated, and does it then stay detached? Our default: treat it as a
    Sometimes Card. A Negated finger stays detached, and its ring still counts.
  standing: default
  sources: [default]
  related: [LICH-3]

VQ-23:
  title: How Bombs and Petrify work
  text: >-
    How are Nitrel's Bombs placed and set off, and what exactly does Nerodia's Petrify do? We do not know. Our
    default: the referee keeps a named counter for each player, and the table enters the effects. A Bomb still
    does not count as losing Gold to Marah's bribes, and Petrify never removes a Malediction.
  standing: default
  sources: [default]
  related: [BOMB-2, PETRIFY-2, BOMB-1, PETRIFY-3]
