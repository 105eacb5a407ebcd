SETUP-1:
- how do you lose
- when is a player eliminated
- ways to get knocked out
- how do i die
- when am i out of the game
SETUP-2:
- how to win
- goal of the game
- when does the game end
- last one standing
- what is the point of the game
- how do i win the game
- who wins in the end
SETUP-3:
- how much fortitude do we start with
- starting alcohol
- where do the markers start
- what health do you begin at
SETUP-4:
- starting gold
- how many coins does each player get
- gold for a two player game
- gold with 7 or 8 players
- how much gold at setup for 3 4 5 or 6 players
- how much cash does everyone begin with
- five players how many gold
SETUP-5:
- what is platinum worth
- what is my stash
- can i hide my gold
- what is the inn
- is gold public
- big silver coin
SETUP-6:
- how many cards do we start with
- starting hand size
- can i use another character's cards
- is my hand secret
- how many cards to deal
- how do we set up the game
SETUP-7:
- how many cards in the drink deck
- do we share the drink deck
- where do used drinks go
SETUP-8:
- do we start with a drink
- how many drinks at setup
- deal a drink to everyone at the beginning
- what is the drink me pile
SETUP-9:
- shuffle the side deck into my deck
- do side deck cards go in my discard pile
- mix special decks
SETUP-10:
- cards with dragons in the corners
- remove boss cards
SETUP-11:
- who goes first
- how to choose the starting player
- first player
- who takes the first turn
- who starts
SETUP-12:
- how many players can play
- maximum or minimum players
- how many cards in a character deck
- can we play with two
- can i play solo
SETUP-13:
- inn ran out of gold
- no coins left in the bank
SETUP-14:
- look at my drink me pile
- look through a discard pile
- ask how many cards someone has
- rearrange my drinks
- see my face down drinks
- can i check what is in my drink pile
- may i count his cards
- are discards public
- can i look at my own drinks
Q-25:
- give gold to another player
- borrow or lend gold
- trade cards
- make a deal or pay for someone else
- swap cards with a friend
Q-26:
- a friend arrived late
- join a game in progress
- add a new player in the middle of the game
