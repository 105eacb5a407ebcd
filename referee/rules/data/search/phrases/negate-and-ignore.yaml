NEGATE-1:
- what does negate mean
- what happens to a negated card
- negate versus ignore
- does negating protect everyone
- how does cancelling work
NEGATE-2:
- do i get another action when mine is negated
- does a negated card count as played
- lose my action if it is cancelled
NEGATE-3:
- my ignore got negated do i take the damage
- what happens to the original card when the response is cancelled
- negate an ignore
NEGATE-4:
- what can i don't think so negate
- i don't think so on an action card
- i don't think so on an anytime
- i don't think so on a drink
- i don't think so against cheating or gambling cards
- what does i don't think so do
- does i don't think so cancel attacks
- can i don't think so stop a hit back or an ignore
NEGATE-5:
- what stops i don't think so
- negate a negate
- i don't think so against another i don't think so
- is gog not think so the same card
- can i don't think so be ignored or countered
- he countered my counter
- can i don't think so be negated
NEGATE-6:
- what does stop playing with the drinks do
- negate a spike
- stop someone ignoring passing or splitting a drink
- wench card against a drink change
NEGATE-7:
- stop playing with the drinks against a forced drink
- stop playing with the drinks on a drink event
- wench card against another wench card
- what can counter stop playing with the drinks
- stop playing with the drinks against bring some drinks
NEGATE-8:
- card says it can't be negated or ignored
- unblockable card
IGNORE-1:
- what does ignore mean
- does my ignore protect other players
- ignore a card that hits everyone
- ignore versus negate
- does an ignored card still happen
- how does blocking work
- i dodged an area attack does it still hit the rest
- does ignoring cancel the card for everybody
- are the other players still affected when one ignores
IGNORE-2:
- ignore only part of a card
- ignore the damage but keep the good effect
- does ignoring the damage also stop the gold or token
- does ignore block all the effects
- ignore the attack do i still get the debuff or malediction
IGNORE-3:
- fortitude ignore against a card that takes gold
- when can i play an ignore card
- ignore a card that doesn't affect me
- use a fortitude block against alcohol
- ignore a card for someone else
IGNORE-4:
- use an ignore action card on a drink
- ignore a drink's damage with a fortitude ignore
- which card types can i ignore
- drink ignore against an attack
IGNORE-5:
- ignore my own card
- block damage that i do to myself
IGNORE-6:
- ignore the payment on my own card
- avoid paying for a card i played
IGNORE-7:
- target ignored my card do i still pay the inn
- do i still get my part when they ignore it
IGNORE-8:
- card says even if they ignore it
- effects that get through an ignore
IGNORE-9:
- do i get the gold if they ignore my card
- does the inn pay for a player who ignored
Q-5:
- can an anytime card be ignored
- ignore card lists only action and sometimes
Q-24:
- totem icon on a negated card
- reveal a totem when halden's card is negated
