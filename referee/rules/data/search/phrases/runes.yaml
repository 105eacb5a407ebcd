RUNE-1:
- what kinds of rune exist
- rune colours
- size of the rune deck
- which colour is the fire shield ice or chaos rune
- red orange blue grey scroll
- what are runes
- setting up melvyn
- do runes have a separate discard pile
- where do spent runes go
- how many runes in the deck
RUNE-2:
- when do i reveal a rune
- how do i get more runes
- rune at the start of every turn
- is there a rune limit
- maximum runes face up
- how many runes can melvyn hold
- do runes carry over between turns
- can i save up runes
- how many runes per turn
- do unused runes expire
RUNE-3:
- ran out of runes
- no runes left to draw
- reshuffle the rune discard pile
- all 12 runes face up
- melvyn already has every rune
- nothing to reveal from the rune deck
RUNE-4:
- how do power ups work
- how to spend runes
- what do runes do
- any rune symbol
- four colour scroll icon
- wild rune
- pay only part of a power up cost
- do i need all the runes listed
- use a different colour of rune
- does the rune colour have to match
- how does melvyn work
- how do runes work
RUNE-5:
- use the same power up more than once
- repeat a power up by paying again
- several power ups on one card
- both abilities on a card
- same rune for different power ups
- how many times can i power up a card
- stack power ups
- pay for each power up separately
- spend extra runes for double the effect
RUNE-6:
- when do i decide to power up
- add runes after they respond
- power up later
- forgot to power up
- power up after seeing that they can't ignore it
- too late to spend a rune
- do i declare runes up front
- wait for a response and then pay runes
- is powering up optional
RUNE-7:
- runes returned when my card is negated
- powered up card was ignored
- lose the runes if it gets blocked
- keep my runes when the card is cancelled
- get spent runes back
- i don't think so on a powered up card
- are the runes gone
