DRINK-1:
- what is in the drink deck
- is a drink event a drink
- difference between a drink and an event
DRINK-2:
- how does drinking work
- see the drink before i ignore it
- when do i respond to a drink
DRINK-3:
- drink me pile is empty
- nothing to drink
- how do i sober up
- forced to drink with an empty pile
- no drink in my drink phase
- how do i lower my alcohol
- nobody bought me a drink
- my turn to drink but i have none
- do i lose alcohol if there is no drink
- what is sobering up
DRINK-4:
- spike or ignore sobering up
- does sobering up count as a drink
DRINK-5:
- someone makes me drink
- where does a forced drink come from
- is an extra drink a separate drink
- does one ignore cover a second drink
DRINK-6:
- drink's alcohol versus the alcohol i gain
DRINK-7:
- drink that stays in front of me
- ongoing drink effect
DRINK-8:
- how do chasers work
- where does the chaser come from
- chaser has a chaser
- what does with a chaser mean
- chaser from my pile or the deck
DRINK-9:
- is a chaser a separate drink
- does one ignore cover the chaser
- ignore only the chaser
- pass or split a drink with its chaser
- add the chaser's alcohol
- if i dump the drink do i still take the chaser
- do i need two cards to dodge a drink and chaser
DRINK-10:
- respond before the chaser is revealed
- ignore the drink before flipping the chaser
DRINK-11:
- a drinking contest as the chaser
- event comes up as a chaser
- chaser is round on the house
- flipped a contest for the chaser
DRINK-12:
- no card for the chaser
- do i sober up if there is no chaser left
- last drink in my pile has a chaser
DRINK-13:
- spike someone's drink
- spike my own drink
- does the spike follow a passed drink
- add alcohol to a drink
- water down another player's drink
- can i make his drink stronger
- can two people spike one drink
DRINK-14:
- can a drink go below 0 alcohol
- wine into water on a light ale
- negative drink
DRINK-15:
- actually that's dragon breath ale
- replace a drink with a chaser or a spike
DRINK-16:
- convert alcohol to fortitude
- liquid courage
- heal from a drink instead
DRINK-17:
- can i ignore a drink
- ignore someone else's drink
- does ignoring a drink skip its damage too
- how to avoid drinking
DRINK-18:
- give my drink to another player
- ignore a drink that was passed to me
- is passing a drink ignoring it
- how does passing a drink work
DRINK-19:
- how to split a drink
- share a drink with an odd number
- half a drink rounding
- how much does each get from a split
- we split a 5 how much each
- do we round up when sharing a drink
DRINK-20:
- spike one half of a split drink
- ignore my half of a drink
DRINK-21:
- split a drink that does damage
- split a drink with a special effect
- half of 1 fortitude
DRINK-22:
- pass a drink that was passed to me
- split a drink twice
- return a drink to the sender
DRINK-23:
- what does mead do
- split mead
- how much alcohol in mead
- do i have to share mead
DRINK-24:
- mead as a chaser
- mead in a drinking contest or round on the house
- split card on mead
DRINK-25:
- what is a drink event
- i flipped an event in my drink phase
- do i drink again after an event
DRINK-26:
- ignore a drink event
- pass split or spike an event
- skip a drinking contest with an ignore drink card
- negate an event
- can i opt out of the drinking contest
- can i give away a drink event
DRINK-27:
- how does round on the house work
- spike round on the house for everyone
- round on the house reveals an event or chaser
- ignore my copy of round on the house
- who drinks on round on the house
DRINK-28:
- how does a toast work
- event during a toast
- does everyone get the same drink in a toast
DRINK-29:
- drink deck is empty
- ran out of drinks
- reshuffle the drink deck
- does everyone pay when the drinks run out
- bar tab
- refill fee
- no more cards in the drink deck
- what does it cost to refill the drinks
- is there something to pay when the drink deck runs out
DRINK-30:
- avoid paying for the drink reshuffle
- can the refill fee make me broke
DRINK-31:
- took the last card of the drink deck
- shuffle in drinks that are still waiting
DRINK-32:
- wench bring some drinks for my friends
- order more drinks
- how much do extra drinks cost
- when can i buy additional drinks
DRINK-33:
- give both extra drinks to the same player
- extra drinks for myself
- spread the extra drinks
Q-8:
- when exactly do we pay for the empty drink deck
- no drink discards to shuffle
Q-18:
- ignore a drink and then pass it
Q-19:
- which drink first when forced to take another
Q-20:
- split mead that was passed to me
- can the wench stop a mead split
