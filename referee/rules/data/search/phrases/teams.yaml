TEAM-1:
- what team variants are there
- can we play in teams
- leaders and lackeys
- how do team games work
TEAM-2:
- ignore a card for my teammate
- can my partner protect me
TEAM-3:
- pay for my teammate
- shared defense with gold
TEAM-4:
- how do i defend a teammate
- are we both protected when i ignore for a teammate
TEAM-5:
- target my teammate
- split a drink with a teammate
- attack my own team
- is a teammate another player
TEAM-6:
- does a team share phases
TEAM-7:
- how do turns work in teams
- do teammates go at the same time
- does each teammate get an action
TEAM-8:
- do teammates share a drink pile
TEAM-9:
- does my teammate drink too when i am forced to
TEAM-10:
- how does a team win
- my teammate is out
- do teams share gold or fortitude
TEAM-11:
- talk to my teammate
- look at my teammate's hand
- give gold or cards to a teammate
TEAM-12:
- does each other player hit my teammate
- order a drink for a teammate
TEAM-13:
- teammate shields wrench from maledictions
DRAGON-1:
- what is two headed dragon
DRAGON-2:
- how does two headed dragon work
- shared fortitude in two headed dragon
VQ-2:
- starting fortitude and gold in two headed dragon
- is a two headed dragon hit twice
VQ-3:
- hit back or redirect for a teammate
- what can i play for my partner
VQ-4:
- play a malediction for my teammate
VQ-5:
- gambling in a team game
- drinking contest with teams
VQ-6:
- who gets the gold when a teammate passes out
VQ-7:
- put a debuff or malediction on a teammate
- totem on a teammate
VQ-25:
- can natyli redirect damage to her teammate
- redirect a hit in a team game two against one
