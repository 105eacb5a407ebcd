CONTEST-1:
- how does a drinking contest work
- where do contest drinks come from
- who reveals first in a contest
- do we really drink the contest drinks
- does everyone take part in the contest
CONTEST-2:
- flipped an event during a drinking contest
- redraw an event in a contest
- round on the house inside a contest
CONTEST-3:
- do chasers count in a drinking contest
- does spiking count for the contest
- how is a contest scored
- negative drink in a contest
CONTEST-4:
- ignore my drink in a contest
- pass my contest drink who scores it
- split a drink in a contest
- win the contest without drinking
CONTEST-5:
- does extra alcohol count in a contest
CONTEST-6:
- who wins a drinking contest
- how much gold for winning the contest
- who pays in a contest
- contest prize
- what does the winner of the contest receive
- what do i get for winning a drinking contest
CONTEST-7:
- drinking contest is tied
- same alcohol in a contest
- contest tiebreaker
- two have the highest drink
- we both flipped the same strength in the contest
- what if the contest is a draw
- two players have the same score in a contest
CONTEST-8:
- do scores add up in a contest tiebreak
- who pays after a tiebreak
CONTEST-9:
- tied in a contest and one passes out
- all tied players pass out
CONTEST-10:
- contest winner passes out
- pass out during a drinking contest
- does a knocked out player pay the contest winner
CONTEST-11:
- broke during a drinking contest
- can't pay the contest winner
Q-15:
- spike half of a split drink in a contest
Q-16:
- liquid courage in a drinking contest
Q-17:
- heal during a contest tiebreak
