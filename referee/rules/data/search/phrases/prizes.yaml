PRIZE-1:
- what is the prize variant
- how many prizes do we use
- how do prizes work
- prize setup
PRIZE-2:
- who chooses the prize
- do i have to add a prize when i start gambling
- when does the prize go in the pot
PRIZE-3:
- how do i get a prize
- when can i use a prize
- who wins the prize
PRIZE-4:
- what happens to a prize after use
- reuse a prize
- what is the prize bin
- where does a used prize go
- does a prize go back to the inn once it is played
PRIZE-5:
- out of prizes
- all prizes are taken
- when does the bin come back
PRIZE-6:
- wench takes the pot what about the prize
PRIZE-7:
- take the prize instead of a coin from the pot
- does a prize count as gold
PRIZE-8:
- steal the prize with the pot
PRIZE-9:
- whitehawk takes half the pot who gets the prize
- split pot prize
PRIZE-10:
- who chooses the prize when an event starts gambling
PRIZE-11:
- which prizes come with melvyn and marah
PRIZE-12:
- does a prize count toward my hand
- hold more than one prize
- broke but holding a prize
VQ-8:
- prizes of an eliminated player
- prize when gambling is negated
VQ-9:
- can a prize be negated
- i don't think so on a prize
VQ-10:
- foyle's codex
