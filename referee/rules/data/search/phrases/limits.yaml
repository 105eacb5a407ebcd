LIMIT-1:
- maximum fortitude
- go over 20 health
- negative alcohol
- alcohol under 0
- overheal
- maximum alcohol
- sober up at 0
- heal at full health
- can my fortitude be 21
- can i have less than no alcohol
LIMIT-2:
- maximum gold
- negative gold
- how much gold can i hold
LIMIT-3:
- healing 2 at 19 fortitude
- does the rest of the card happen at the cap
- still pay for a heal at full fortitude
LIMIT-4:
- not enough gold to pay
- can't afford the payment
- go into debt
- pay 2 gold with only 1 left
- does the inn cover what i can't pay
- he wants 2 gold and i have 1
- what if i am short on gold
LIMIT-5:
- does extra healing carry over
- bank the excess above 20
- apply the cap before or after adding up
AFFECT-1:
- what does affect mean
- does this card affect my fortitude
- indirect effects
- directly affects
AFFECT-2:
- does healing count as affecting fortitude
- ignore a card that heals me
- refuse healing at 20
- ignore a helpful card
AFFECT-3:
- does spiking a drink affect my alcohol content
- ignore a spike
- block a card that adds alcohol to my drink
- ignore someone stealing the pot
AFFECT-4:
- ignore an ante
- ignore gambling i'm in
- does gambling affect my gold
- ignore a raise with a gold ignore card
AFFECT-5:
- ignore a card that forces me to drink
- block someone passing me a drink with an ignore card
- does making me drink affect alcohol
AFFECT-6:
- combo with no net change
AFFECT-7:
- what does it mean to affect a card
- card indirectly affects another card
AFFECT-8:
- does an ignored hit trigger effects
