DEBUFF-1:
- how many debuff tokens are there
- how many of each token
- take a debuff back
- move a token to another player
- reassign a pain curse mind hex or power jinx
- natyli ran out of tokens
- all the tokens are already given out
- no token left to give
- setting up natyli
- how does natyli work
- what are debuffs
- how do i get rid of a debuff token
- how do debuffs work
DEBUFF-2:
- how does a pain curse work
- what is a pain curse
- how much extra damage from a pain curse
- i have a pain curse and got hit
- does a drink's damage trigger a pain curse
- how long does a pain curse last
- get rid of a pain curse
- when does a pain curse return to natyli
- cursed and lost fortitude
DEBUFF-3:
- how does a mind hex work
- what does a mind hex do
- how much extra alcohol from a mind hex
- drinking with a mind hex
- when does a mind hex return to natyli
- get rid of a mind hex
- how long does a mind hex last
- does alcohol from a card trigger a mind hex
DEBUFF-4:
- where does the extra point come from
- does pain curse damage count as from natyli
- is the extra alcohol from the drink or from the mind hex
- can i ignore the extra damage of a pain curse
- redirect the extra point from a debuff
- hit back for the extra point
- ignore the extra alcohol from a mind hex
- does token damage come from a player
DEBUFF-5:
- how does a power jinx work
- what is a power jinx
- which cards does a power jinx affect
- power jinx on anytime or sometimes cards
- power jinx below zero
- jinxed attack does how much damage
- does a power jinx lower gold and healing too
- does the jinx reduce every number
- jinx on a 1 damage card
- power jinx on a hit back
- power jinx on a totem combo or power up
- does a jinx reduce the number of targets
DEBUFF-6:
- when does a power jinx go away
- didn't play an action does the jinx stay
- get rid of a power jinx
- wait out a jinx by playing nothing
- when do i give the jinx back to natyli
- does the jinx carry over to next turn
- power jinx at the end of the action phase
DEBUFF-7:
- what counts as a numerical value
- what is a numeral
- spelled out numbers under a power jinx
- jinx on the word two
- does a jinx affect words like half or another
- number written in letters
- digits versus words
DEBUFF-8:
- does a power jinx change piety ranges
- power jinx on serena's cards
- jinxed blasphemer
- does the jinx lower piety
DEBUFF-9:
- power jinx on gambling i'm in
- does a jinx reduce the ante
- old gambling card has a 1 printed on it
- start a round of gambling while jinxed
- does the jinx affect gambling
DEBUFF-10:
- do debuffs stack
- two mind hexes on the same player
- two pain curses at once
- double power jinx
- more than one token on a player
- a pain curse and a mind hex together
- do both tokens trigger on one hit
- how many debuffs can one player have
- different debuffs at the same time
DEBUFF-11:
- ignored the damage does the pain curse stay
- ignored the drink does the mind hex stay
- does a pain curse trigger if i lose no fortitude
- mind hex on a drink with 0 alcohol
- attack negated or reduced to zero with a pain curse
- is the token used up when nothing happens
- mind hex when sobering up
- do i keep the debuff after dodging
DEBUFF-12:
- can natyli get her own debuff
- is natyli immune to tokens
- put a pain curse on natyli
- natyli jinxes herself
- token bounced back onto natyli
- does a mind hex affect natyli
DEBUFF-13:
- debuffed player is eliminated
- does natyli get her tokens back from a player who passes out
- i died with a pain curse on me
- player goes broke holding a hex or jinx
- what happens to debuffs on someone who loses
DEBUFF-14:
- natyli is eliminated what happens to her tokens
- do debuffs go away when natyli dies
- natyli passed out and i have a mind hex
- natyli lost does the power jinx still apply
- pain curse fires as natyli is knocked out
- natyli and i go down at the same time
- natyli went broke are the curses removed
DEBUFF-15:
- mind hex in a drinking contest
- does the extra alcohol from a hex add to my contest score
- does a mind hex make the drink itself stronger
- hexed during a contest who wins
- do debuffs break a contest tie
