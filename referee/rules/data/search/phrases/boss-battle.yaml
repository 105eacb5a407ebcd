BOSS-1:
- how does boss battle work
- who can be the boss
- one against all
BOSS-2:
- how do i recognise boss cards
- dragon symbol on a card
BOSS-3:
- how many maledictions in a boss battle
BOSS-4:
- number of boss cards
BOSS-5:
- example of a boss card
- can boss cards be ignored
BOSS-6:
- how to set up a boss battle
BOSS-7:
- turn order in a boss battle
- when does the boss take a turn
BOSS-8:
- what bonus does the boss get
- does the boss scale with players
BOSS-9:
- how do we beat the boss
- how does the boss win
VQ-1:
- boss starting fortitude
- boss gold and hand size
- how many actions does the boss get
- does the boss go first
