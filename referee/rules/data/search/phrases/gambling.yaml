GAMBLE-1:
- how do i start gambling
- gambling i'm in during a round
- does gambling i'm in make everyone ante again
- does starting a round use my action
- how does gambling work
GAMBLE-2:
- can any card that starts a round take control
- drink or event starts gambling
GAMBLE-3:
- who antes
- does the starter ante too
- does everybody have to gamble
GAMBLE-4:
- how much is the ante
- refuse to gamble
- what is an ante
- can i bet more
- i don't want to gamble
GAMBLE-5:
- negate the start of a round
- respond before anteing
- gambling i'm in is negated
GAMBLE-6:
- who is in control at the start of a round
- who is winning when gambling begins
GAMBLE-7:
- who goes first in gambling
- what can i do on my gambling turn
- play two gambling cards at once
- gambling order
- i have no gambling cards
GAMBLE-8:
- how do i take control
- what does control mean
- how to get the lead in a round
GAMBLE-9:
- play again after passing in gambling
- is passing the same as folding
- do i still ante after i passed
- am i out of the round if i pass
- i passed and then someone raised can i play
- can i come back in after passing
GAMBLE-10:
- what does i raise do
- does the raiser ante too
- who pays on a raise
- how much is a raise
- who antes for a raise
GAMBLE-11:
- how to beat winning hand
- winning hand against winning hand
- raise after winning hand
- does winning hand end the round
- cheat against winning hand
GAMBLE-12:
- what beats a cheating card
- gambling card after a cheat
- cheat on top of a cheat
- winning hand was beaten by a cheat what now
- can i play i raise on a cheating card
- do i need a cheat to beat a cheat
- can a normal gambling card beat cheating
GAMBLE-13:
- sometimes or anytime cards while gambling
- heal during a round of gambling
GAMBLE-14:
- my cheating card was negated who has control
- raise gets cancelled
GAMBLE-15:
- does anteing give me control
GAMBLE-16:
- how do i leave a round of gambling
- when can i play a fold card
- get out of gambling
- drop out after a raise
- avoid the ante
- can i get out of the bet
- how do i fold
- can i chicken out of a round
GAMBLE-17:
- rejoin a round after leaving
- lose my ante when i fold
- play cards after leaving the round
- cheat after folding
- pay raises after leaving
- is my gold returned when i leave the round
- do i get my antes back if i leave
GAMBLE-18:
- kick someone out of the round
- forced out of gambling can i respond
- what's that up your sleeve
GAMBLE-19:
- everyone else left the round
- only one gambler remains
- all the others folded
GAMBLE-20:
- round that nobody can leave
- captain whitehawk's gambling card
GAMBLE-21:
- am i out if i ante myself broke
- run out of gold during gambling
- going all in on a bet
- broke in a round can i still win the pot
- bet my last gold
- the ante takes my last gold do i lose
- i hit zero gold while gambling
GAMBLE-22:
- can i ante with no gold
- reward for anteing when broke
GAMBLE-23:
- can't pay the raise
- side pots
- someone raises and i am broke
GAMBLE-24:
- play i raise with no gold
- raise when i am broke do the others ante
GAMBLE-25:
- who wins the pot
- how does a round of gambling end
- everyone passes
- how do i win at gambling
- when does gambling finish
- nobody beat my card do i take the pot
GAMBLE-26:
- play a card after everyone has passed
- too late to play the wench's tip after the last pass
GAMBLE-27:
- caught cheating
- anti cheat card
- catch a cheater after leaving the round
- negate a cheat and win the pot
GAMBLE-28:
- wench thought that was her tip
- pot goes to the inn
- wench's tip after leaving the round
- who wins when the wench takes the pot
GAMBLE-29:
- wench's tip in response to a raise
- when can't the wench take the pot
- her tip against an anti cheat
GAMBLE-30:
- steal the pot
- i know you think you won
- gerki takes the winnings after folding
GAMBLE-31:
- best two out of three
- restart the round after someone wins
- dimli's rematch
GAMBLE-32:
- take a coin out of the pot
- sleight of hand after leaving
- skim the pot
GAMBLE-33:
- what happens after gambling
- does my turn continue after the round
- do i still order and drink after gambling
GAMBLE-34:
- start a round during another round
- two rounds at once
Q-9:
- the leader folds
- who has control when the controller leaves
- everyone leaves the round who gets the pot
Q-10:
- who is in control when a drink or event starts gambling
Q-11:
- fold without a card
- quit the round whenever i want
- force myself out of the round
Q-12:
- avoided the first ante am i still in the round
Q-13:
- does a negated gambling card count as passing
