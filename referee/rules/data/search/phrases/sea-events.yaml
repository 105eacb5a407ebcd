SEA-1:
- set up sea events
- how many progress counters at the start
- what are sea events
SEA-2:
- when is a sea event revealed
- when to remove a progress counter
- how do sea events work
SEA-3:
- what is the encounter level
- how many counters after an event
SEA-4:
- is a sea event a drink event
SEA-5:
- ignore a sea event
- hit back at a sea event
SEA-6:
- how does leviathan work
- do actions played against leviathan hurt players
SEA-7:
- get rid of maledictions on leviathan
SEA-8:
- how much damage to beat leviathan
- what if we lose to leviathan
SEA-9:
- merchant ship payments
EXTRA-1:
- what are dungeon events
EXTRA-2:
- when do dungeon events trigger
EXTRA-3:
- combine drink decks from several boxes
- bigger drink deck
EXTRA-4:
- how does the bar deck work
VQ-12:
- power jinx against leviathan
VQ-13:
- sea event deck is empty
