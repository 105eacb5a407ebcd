CARD-1:
- what kinds of cards are there
- list of card types
CARD-2:
- card is both action and gambling
- dual type card
CARD-3:
- when can i play a sometimes card
- what is a sometimes card
- sometimes card on my own turn or out of turn
- difference between sometimes and anytime
CARD-4:
- when to play tip the wench
- when can i play an anytime card
- what is an anytime card
- anytime card out of turn
- heal in response to an attack
- interrupt with an anytime
CARD-5:
- does a sometimes card use my action
- several anytime cards in one turn
- limit on sometimes cards
- does an anytime count as my action
CARD-6:
- when can i play a cheating card
- gambling card outside a round
- what is a cheating card
CARD-7:
- change my target after they respond
- pick a new target when they ignore it
- when do i choose the target
- take back a card or change my mind
CARD-8:
- tip the wench on myself
- can i target myself
- does another player mean me too
- each player versus each other player
- pick a player can i pick myself
- attack myself
- does each player include the one who played it
- does everyone include me
- can i play it on myself
- does a player include me
- can i hit myself
CARD-9:
- card has two options do i get both
- choose one mode
- use both halves of a card
CARD-10:
- play a card that i can't afford
- do i still pay if my card is negated
- is paying a cost or an effect
- when do i pay for a card
CARD-11:
- are spent runes lost when negated
CARD-12:
- get my cost back when negated
- refund for a cancelled card
CARD-13:
- do a card's effects happen in order or all at once
CARD-14:
- respond halfway through a card
- which part of a card happens first
- order of the text on a card
CARD-15:
- card stays in front of me
- when to discard a card that remains in play
CARD-16:
- card contradicts the rules
- does the card text override the rulebook
- golden rule
- which wins the card or the rule
