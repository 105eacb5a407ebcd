SETUP-1:
  title: The two ways to lose
  text: >-
    You are out of the game when you have no Gold, or when your Alcohol Content is as high as your Fortitude
    or higher.
  standing: official
  sources: [base-game]
  related: [LOSE-1, LOSE-2]

SETUP-2:
  title: Winning the game
  text: >-
    The last player left in the game wins.
  standing: second_hand
  sources: [fan-notes, fan-pages]
  related: [LOSE-11]

SETUP-3:
  title: Starting Fortitude and Alcohol Content
  text: >-
    Everyone begins with 20 Fortitude and 0 Alcohol Content.
  standing: official
  sources: [base-game]
  related: [LIMIT-1]

SETUP-4:
  title: Starting Gold
  text: >-
    Each player begins with 8 Gold in a two-player game, 10 with three to six players, and 12 with seven or
    more. An old printing gives 10 however many play.
  standing: official
  sources: [base-game]
  related: [Q-26]

SETUP-5:
  title: The Stash, the Inn and Platinum
  text: >-
    Your Gold is your Stash, and anyone may count it. Gold that nobody holds belongs to the Inn. A Platinum
    piece is worth 5 Gold.
  standing: official
  sources: [base-game]
  related: [SETUP-13]

SETUP-6:
  title: Your own deck and starting hand
  text: >-
    You play from your own shuffled Character Deck, keep your own discard pile, and begin with a secret hand
    of 7 cards.
  standing: official
  sources: [base-game]

SETUP-7:
  title: The Drink Deck
  text: >-
    The whole table shares one shuffled Drink Deck of 30 cards, which has a discard pile of its own.
  standing: official
  sources: [base-game]
  related: [MENU-2, EXTRA-3]

SETUP-8:
  title: Your starting Drink
  text: >-
    Everyone begins with one card from the Drink Deck, face down and unseen, as their Drink Me! Pile.
  standing: official
  sources: [base-game]

SETUP-9:
  title: Side decks stay apart
  text: >-
    A character's side deck never mixes with their Character Deck, and each has its own discard pile.
  standing: official
  sources: [base-game, melvyn-marah]
  related: [TOTEM-1, RUNE-1]

SETUP-10:
  title: No Boss cards in a normal game
  text: >-
    Boss cards, which have a dragon in their corners, are taken out of the decks for a normal game.
  standing: official
  sources: [base-game, melvyn-marah]
  related: [BOSS-2, MAL-11]

SETUP-11:
  title: Who goes first
  text: >-
    The table picks the first player in any way it likes.
  standing: official
  sources: [base-game]

SETUP-12:
  title: Number of players and deck size
  text: >-
    The game needs two players and takes as many as you have decks for. A usual Character Deck holds 40 cards.
  standing: second_hand
  sources: [fan-notes, fan-pages]

SETUP-13:
  title: The Inn never runs dry
  text: >-
    The Inn always has Gold to pay, even if the coins in the box run out.
  standing: inferred
  sources: [inference]
  related: [SETUP-5]

SETUP-14:
  title: What you may look at
  text: >-
    Hand sizes, pile sizes and discard piles are public. Nobody may look through or reorder a Drink Me! Pile,
    not even its owner, unless a card allows it.
  standing: inferred
  sources: [inference]

Q-25:
  title: Giving, lending and trading
  text: >-
    May players give or lend Gold, or trade cards? Our default: no, unless a card says so.
  standing: default
  sources: [default]
  related: [TEAM-11]

Q-26:
  title: A latecomer
  text: >-
    May somebody join a game that has begun? Our default: yes, if the table agrees. They start as in a new game of that
    many players, with Gold from the Inn, and take no part in a Round of Gambling or a Drinking Contest that is under
    way. In a Boss Battle they are a challenger.
  standing: default
  sources: [default]
  related: [SETUP-4]
