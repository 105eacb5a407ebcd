MENU-1:
- how much alcohol is wine
- how strong is elven wine
- dwarven firewater
- what does gnomish inspirational ale do
MENU-2:
- list of drinks
- how much alcohol in light ale or dark ale
- dragon breath ale
- what does holy water do
- what does water do
- dirty dishwater
- wizard's brew
- we're cutting you off
- strongest drink
- how many chasers or events in the drink deck
MENU-3:
- drinks in the second box
- mix in promo drinks
MENU-4:
- how does the challenge work
- accept the challenge
- reward for the challenge
MENU-5:
- what does fine ambrosia do
- nectar of the gods
TRAIT-1:
- what does orcish rotgut do
- orc drinks rotgut
- serena drinks rotgut
TRAIT-2:
- what does troll swill do
- gog drinks troll swill
TRAIT-3:
- troll swill for a troll
- does natyli or phrenk lose fortitude from swill
TRAIT-4:
- what does ogre brew do
- gog drinks ogre brew
- does a half ogre count
TRAIT-5:
- is natyli a troll
- which characters are trolls or orcs
- is serena an orc
- what race is gog or phrenk
TRAIT-6:
- is halden an orc or troll
- melvyn or marah drinks troll swill or rotgut
- what race is halden melvyn or marah
TRAIT-7:
- pass troll swill to a troll
- split rotgut with an orc
- troll swill with a chaser or spike
Q-21:
- decline the challenge
- where do the challenge drinks come from
Q-22:
- is ambrosia a drink or an event
- who gets the gold for ambrosia
VQ-24:
- troll swill or rotgut score in a drinking contest
