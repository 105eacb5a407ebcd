TOTEM-1:
- how many totems can be face up
- totem limit
- are totems public or hidden from other players
- do totems go in my hand
- do totems count toward hand size
- do totems get shuffled into the character deck
- separate totem discard pile
- setting up halden
- totem deck runs out
- do totems expire or stay between turns
TOTEM-2:
- when does halden reveal a totem
- how does halden get totems
- totem at the start of the turn
- reveal the totem before or after discarding
- how many totems do i get each turn
- does halden get a free totem on his first turn
- when to draw a totem
TOTEM-3:
- what does the totem icon in the bottom right mean
- card has a totem symbol on it
- reveal the totem before or after the card's damage
- when does the extra totem from a card come
- do i get the totem if the target ignores my card
- card says reveal a totem
- use a totem that my action card just revealed
TOTEM-4:
- what types of totem are there
- damage health mind totems
- left icon and right icon on a totem
- how to read a totem card
- what activates a totem's effect
- totem with no effect
- what is a totem
- how do i know which totem comes next
TOTEM-5:
- what is a totem combo
- how do combos work
- how to link totems together
- minimum number of totems for a combo
- is a single totem enough
- use a totem alone
- is this combo legal if the types don't match
- how long can a combo be
- how does halden work
- how do i use totems
- how do totems work
TOTEM-6:
- does the final totem's effect happen
- last totem in the chain
- totem at the end of the row
- can a combo wrap around in a circle
- does the rightmost totem trigger
- does every totem in a combo fire
- last totem links to the first one
- last card of the combo
TOTEM-7:
- action card plus a combo
- does a combo use up my action
- how many combos per turn
- a second combo
- combo before or after the action
- when can i play a combo
- in which phase are totems played
- is a combo optional
- do i have to combo
- combo instead of an action
- totems as a response on another player's turn
- can halden play both
TOTEM-8:
- split a combo between several targets
- do all totem effects have to target the same player
- pick the same player twice in a combo
- when do i choose combo targets
- add more totems after seeing responses
- extend the combo later
- declare the whole combo up front
- change my combo after someone ignores it
- each totem a different target
TOTEM-9:
- can a combo be ignored
- can a combo be negated
- does one ignore stop the whole combo or only one totem
- respond to a totem combo
- what type of card is a combo
- does a combo count as an action card
- negate only part of a combo
- defend against halden's totems
- i don't think so against a combo
- does a power jinx weaken a combo
- ignore a combo's damage and alcohol both
TOTEM-10:
- are totems discarded after a combo
- do totems come back when the combo is negated
- lose my totems if it is cancelled
- are combo effects simultaneous
- in what order do the effects of a combo resolve
- reuse totems next turn
- what happens to spent totems
- totems lost when the combo is ignored
TOTEM-11:
- rearrange my totems
- does the order totems were revealed matter
- use only some of my totems
- save totems for a later turn
- do unused totems stay
- do i need to use every totem
- leftover totems
- chain in any order
TOTEM-12:
- hit back after a totem combo
- retaliate against halden for totem damage
- does totem damage count as coming from halden
- hit back card on totems
TOTEM-13:
- combo gives and takes the same fortitude
- totem effects net to zero
- plus 1 and minus 1 in a combo
- totems cancel out
- does a combo that evens out affect my fortitude
- ignore a combo with no net change
- helmet against hearty totem and savage totem
- poof against a combo
- gain and lose health from one combo
- does a pain curse fire when the combo cancels out
