BOSS-1:
  title: What a Boss Battle is
  text: >-
    In a Boss Battle one player, the Boss, faces all the others as a team. Only characters that come with Boss
    cards are built for the role.
  standing: second_hand
  sources: [fan-notes]
  related: [BOSS-7, BOSS-9]

BOSS-2:
  title: Boss cards
  text: >-
    Boss cards show a dragon in their corners, and are left out of ordinary games.
  standing: official
  sources: [base-game, melvyn-marah]
  related: [SETUP-10]

BOSS-3:
  title: Marah's Boss decks
  text: >-
    As the Boss, Marah adds 15 Boss cards to her Character Deck and 5 Boss Maledictions to the Malediction
    Deck, which takes it from 15 cards to 20.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-11]

BOSS-4:
  title: How many Boss cards a character has
  text: >-
    Fifteen Boss cards is usual: Torglesnarf, Nerodia and the Lich King are among those with that many. Baron
    von Vlazlo has 5.
  standing: second_hand
  sources: [fan-notes]

BOSS-5:
  title: A sample Boss card
  text: >-
    The rulebook's sample Boss card is an Action that nobody can Negate or Ignore. It costs every other player
    1 Fortitude and a Sometimes Card from their hand, unless they show that they hold none.
  standing: official
  sources: [base-game]
  related: [NEGATE-8]

BOSS-6:
  title: Setting up a Boss Battle
  text: >-
    A Boss Battle has a setup of its own, which we have not seen. Look it up in the sixth box's rulebook.
  standing: official
  sources: [base-game]
  related: [VQ-1]

BOSS-7:
  title: Turns in a Boss Battle
  text: >-
    The challengers follow the team rules, and turns alternate between the Boss and the team.
  standing: inferred
  sources: [recall]
  related: [TEAM-7, BOSS-1]

BOSS-8:
  title: The Boss's advantages
  text: >-
    The Boss gets advantages that grow with the number of challengers. We do not know what they are, or how
    large.
  standing: inferred
  sources: [recall]
  related: [VQ-1]

BOSS-9:
  title: Winning a Boss Battle
  text: >-
    The team wins when the Boss loses. The Boss wins when every challenger has lost.
  standing: inferred
  sources: [inference]
  related: [BOSS-1]

VQ-1:
  title: The Boss's starting values
  text: >-
    What are the Boss's Fortitude, Gold, hand size, Actions per turn and other advantages, and who goes first?
    Our default: the table enters them from its own rulebook. Until then they are a normal player's, which are
    not the official Boss values.
  standing: default
  sources: [default]
  related: [BOSS-6, BOSS-8]
