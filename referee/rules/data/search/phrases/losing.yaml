LOSE-1:
- my fortitude is down to 0
- when do i pass out
- alcohol equals fortitude
- markers meet or cross
- alcohol higher than health
- too drunk
- fortitude at 0
- same health and alcohol
- my alcohol caught up with my fortitude
- i am at 10 and 10 do i pass out
- does alcohol have to be more than fortitude or just equal
LOSE-2:
- out of gold
- no money left do i lose
- what happens when i go broke
- kicked out of the inn
- spent my last coin
- do i lose as soon as i have no gold
- can i keep playing with zero coins
LOSE-3:
- do i pass out immediately
- do pending effects finish before i lose
- can others save a player who is passing out
- play cards when i am about to pass out
LOSE-4:
- play cards before i pass out
- last chance to survive
- heal when about to die
- take gold to save myself from going broke
- one last card before being eliminated
- can i play a healing card after the drink knocks me out
- can i still respond when i hit zero gold
LOSE-5:
- hit back while passing out
- take the attacker down with me
- hit back on a killing blow
- target a player who is about to lose
LOSE-6:
- what happens to a passed out player's gold
- split the gold of someone who is knocked out
- loot a dead player
- how much does the inn take when someone passes out
- divide the gold rounding
- who inherits the gold when someone dies
- what do we do with the loser's coins
LOSE-7:
- two players pass out at the same time
- can several people be knocked out at once
LOSE-8:
- do players who pass out together get each other's gold
LOSE-9:
- two pass out do we pool their gold
LOSE-10:
- one passes out and another goes broke at once
- does the share of gold save me at 0
- broke or pass out checked first
LOSE-11:
- everyone loses at the same time
- can the game end in a tie
- we all passed out
- nobody left who wins
- both die together
- the last two of us go out together
- both remaining players pass out who wins
- is it a draw if everybody dies
LOSE-12:
- broke in the middle of gambling or a contest
- when is going broke checked
LOSE-13:
- can an eliminated player still play cards
- drink pile of a player who is out
- what happens to my hand when i lose
- does a dead player ante or respond
- target someone who is out
- can i come back after being eliminated
- what happens to the drinks in front of someone who passed out
LOSE-14:
- what stays in the game after a character is eliminated
LOSE-15:
- procedure for eliminating players
- order of checking who is out
Q-6:
- does a broke player get a share of the gold
Q-7:
- pass out in the middle of a round of gambling
- knocked out while gambling
