TIMING-1:
- do cards take effect immediately
- can i respond to a card
- how do responses work
- when can i react
TIMING-2:
- response order
- who has priority
- does the target respond first
- can i respond to my own card
- two of us want to respond at once
- who has the first chance to answer a card
- who may respond first
TIMING-3:
- respond to a response
- which card resolves first
- how does the stack work
- last in first out
- what order do cards resolve in
- three cards were played on top of each other what happens first
TIMING-4:
- i declined to respond can i respond now
- second chance to respond
- ignore my drink after it gets spiked
- changed my mind about not responding
TIMING-5:
- when does a card resolve
- nobody responds
- how long do we wait for responses
TIMING-6:
- play a second ignore
- my ignore was negated can i try another
- two responses to the same card
- spike the same drink twice
- my ignore was negated, may i play a second one
TIMING-7:
- too late to respond
- negate a card that already resolved
- respond to an earlier card in the stack
- ignore after taking the damage
- spike a drink that was already drunk
TIMING-8:
- when do i play a hit back
- hit back before or after taking damage
- cards that say immediately after
TIMING-9:
- play a card i just drew in response to the same attack
TIMING-10:
- pain curse or hit back first
- do debuffs trigger before responses
- what happens after a card resolves
TIMING-11:
- everyone drinks at the same time
- who drinks first when we all drink
- reveal all drinks before responding
TIMING-12:
- who responds first when several drinks are revealed
- both play an anytime at the same time
- who responds first to an event
TIMING-13:
- respond to an ante
- what can be responded to besides cards
Q-2:
- do we have to ask everyone before resolving
- just shout out a response
