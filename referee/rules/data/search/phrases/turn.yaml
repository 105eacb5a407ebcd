TURN-1:
- what are the phases
- what do i do on my turn
- turn sequence
- how does a turn work
- what comes after the action phase
- order a drink or drink first
- how do we play this game
- how to play
TURN-2:
- how many cards can i discard
- how many cards do i draw
- do i have to discard
- discard all my cards
- draw back up to 7
- discard first or draw first
- when do i draw cards
- can i throw away my entire hand
- can i keep all my cards
- how many cards do i refill to
TURN-3:
- play a card before drawing
- anytime card before i discard and draw
- use a card and then refill my hand
TURN-4:
- halden or melvyn at the start of the turn
- totem and rune before discarding
TURN-5:
- how many action cards per turn
- can i skip my action
- play two actions
- is the action optional
- action card on another player's turn
- when can i attack
- what is an action card
- can i attack twice in one turn
- can i do nothing on my action phase
TURN-6:
- how do i order a drink
- who can i give the drink to
- order a drink for myself
- look at the drink i order
- does the drink go on top or bottom of the pile
- can i see the drink before giving it to someone
- who do i buy a drink for
- can i put the drink on my own pile
TURN-7:
- do i pay gold to order a drink
- do i have to order a drink
- do i pay for ordering
- skip buying a drink
- refuse or block a drink being ordered for me
- is the drink free
TURN-8:
- a stack of drinks in front of me
- how many drinks do i drink each turn
- drink the whole pile or just the top
- which drink do i take
- do i have to drink on my turn
- what happens in the drink phase
- three drinks in my pile how many do i flip
- do i drink from the deck or my pile
TURN-9:
- who goes next
- clockwise or counterclockwise
- which direction does play go
TURN-10:
- i lose in the middle of my turn
- finish my turn after being eliminated
- skip a dead player's turn
TURN-11:
- play a sometimes card after ordering
- play a card after i drink before the turn ends
- when does a phase end
Q-1:
- attack someone during their discard and draw
- interrupt a player who is drawing
END-1:
- what happens when a card ends the turn
- do waiting cards still resolve if the turn ends early
- tree form ends my turn with a drink waiting
- kaylin or erin ends her turn in response
END-2:
- do i still drink if a card ends my turn
- skip the drink phase by ending the turn early
END-3:
- who gets the pot if a card ends the turn
- turn ends early in the middle of gambling
END-4:
- can i negate a card that ends the turn
- respond before the turn is ended early
