OTTO-1:
- who is otto
- dummy player for two players
OTTO-2:
- maledictions and otto
OTTO-3:
- how does otto work
- does otto have a hand
- otto's turn
PIETY-1:
- what is piety
- how does serena work
- what are the ranges on serena's cards
PIETY-2:
- starting piety
- how does piety go up or down
- arrows on serena's cards
- where piety starts and how low it goes
PIETY-3:
- does piety change before or after the card
- piety on a negated card
PIETY-4:
- jinx and piety ranges
PIETY-5:
- how much damage does blasphemer do
MARK-1:
- how many marks does remy have
- how does remy work
- how do you get marked
MARK-2:
- who is marked when the damage is redirected
- redirect remy's warning
MARK-3:
- what does being marked do
- get rid of a mark
- how long does a mark last
MARK-4:
- ignore remy's card am i still marked
KEET-1:
- does keet start with gold
- how does keet work
- how many artifacts
KEET-2:
- pay or ante with an artifact
- what is an artifact worth
- do artifacts count as gold
- can keet use artifacts as money
KEET-3:
- what do artifacts do
KEET-4:
- artifact for any bribes
KEET-5:
- is keet broke with only artifacts
- can i win artifacts from the pot
- do hidden artifacts have powers
LICH-1:
- can the lich king heal above 13
- lich king's fortitude limit
LICH-2:
- what does the lich king start at
LICH-3:
- how do fingers work
- detach a finger to ignore a drink
- how many fingers
- how does the lich king work
LICH-4:
- do fingers count as gold
- ring fingers
LICH-5:
- does it matter how many fingers are attached
LICH-6:
- finger for any bribes
BOMB-1:
- how many bombs does nitrel have
BOMB-2:
- bomb for any bribes
- explosive gold piece
- does a bomb count as losing gold
PETRIFY-1:
- who is nerodia
- nerodia as boss
PETRIFY-2:
- petrify a malediction
PETRIFY-3:
- how does petrify work
GUEST-1:
- how does wizgille work
- gear cards
- respond before the gear is revealed
GUEST-2:
- how many potions can phrenk keep
- how does phrenk work
GUEST-3:
- how does kaylin work
- wulfric's mood
GUEST-4:
- which characters have no side deck or special rules
VQ-14:
- attack otto
- does otto have gold or fortitude
- can otto lose
- starting gold with otto
VQ-19:
- maximum piety
- lowest piety
- piety above 8 or below 1
VQ-20:
- do marks stack
- more than one mark
- already marked
- can i be marked twice
- second mark on the same player
- remy marks the same player again
VQ-21:
- who chooses which artifact to pay
- artifact paid to the inn
VQ-22:
- negate a finger
- i don't think so on a finger
VQ-23:
- how do bombs work
- when does a bomb explode
- how does nitrel work
