NOTE-1:
- how does any bribes work
- ignore the bribe and still draw a malediction
- pay the bribe with the inn's gold
- do i discard a malediction for paying the bribe
- no gold to pay marah's bribe
- dodge the bribe
- illusionary coin against bribes
- what counts as losing gold for bribes
- pay marah to discard a curse
- i blocked marah's bribes card do i get cursed
- what if i can't pay the bribe
- does paying marah remove a malediction
- i used the inn's money for the bribe
NOTE-2:
- what does calligraphic flourish do
- how many runes is flourish worth
- flourish for two power ups
- negate calligraphic flourish
- i don't think so on flourish
- negate the card that flourish powered up
- card that counts as a rune
- can flourish be any colour of rune
- does flourish cover the entire power up
- can they counter my flourish
NOTE-3:
- what counts as a response to curse you all
- several sometimes cards against curse you all
- how many maledictions from curse you all
- ignore curse you all and draw a malediction
NOTE-4:
- discard maledictions with the disjunctionator
- how many cards does the disjunctionator draw
- disjunctionator with maledictions in hand
- what does the disjunctionator do
NOTE-5:
- widdlytinks power up
- widdlytinks when an event caused the ante
- nobody caused the ante for widdlytinks
NOTE-6:
- scrolls card powered up and negated
- does don't touch the scrolls return to my hand
- scrolls cancelled
NOTE-7:
- get rid of everlasting malediction
- can everlasting be played
- discard the everlasting curse
- malediction that can't be played
- what does everlasting malediction do
NOTE-8:
- what does happy little runes do
- how long does the shield stay in front of melvyn
- is the shield used up by an ignored attack
- how much damage does the shield stop
- when do i discard happy little runes
- how many players pay for happy little runes
- does the shield work on drink damage
- does happy little runes stay if i dodge
- when does melvyn's shield get used
- can i save the shield for a bigger hit
- what does the fire rune do on happy little runes
NOTE-9:
- let's play an old classic during a round
- old classic in a round already in progress
- what does old classic do
NOTE-10:
- maledictions against leviathan
- absolution against leviathan
- do i lose fortitude for a malediction played on leviathan
- what does malediction of absolution do
NOTE-11:
- when to play malediction of enfeeblement
- enfeeblement after they respond
- wait before attaching enfeeblement
NOTE-12:
- when to play malediction of rage
- rage once i see the response
- wait before attaching rage
NOTE-13:
- malediction of thirst on an empty drink me pile
- does thirst sober me up
- thirst with nothing to drink
NOTE-14:
- play torment immediately
- when can i play malediction of torment
- torment drawn from the card that hit me
NOTE-15:
- who draws maledictions from misfortune favors the bold
- ignore the damage redirected by misfortune
- marah redirects an attack to me and i block it
NOTE-16:
- who sees the hand for oh poor thing
- do i show my cards to the table or only to marah
- marah looks at my hand
NOTE-17:
- open your purses with no gold
- can't ante can i still discard a malediction
- lift your curses without paying
NOTE-18:
- who sees the hand for some books are more fun
- melvyn looks at my hand
- order of effects on some books
- does melvyn see the cards i draw from the drink
- books powered up
NOTE-19:
- how does the swozzled sorcerer event work
- ignore the tavern event
- chaser at the swozzled sorcerer
- all players ignore the swozzled event
NOTE-20:
- ignore there must have been a chaos rune
- do i get a rune if i ignore the chaos rune card
- leave me alone these charts on chaos rune
NOTE-21:
- how many cards for two hands are better than one
- two hands with several players holding maledictions
- 4 cards for each cursed player
NOTE-22:
- both power ups on sobering development
- who gets the drinks from sobering development
- split the drinks among players with sobering development
- melvyn gives away drink cards
NOTE-23:
- can bullish take control
- bullish power up cost
- what does feeling bullish do
NOTE-24:
- run with the bulls damage
- melvyn's hit back
- bulls powered up
- bulls 1 or 3
NOTE-25:
- what does malediction of recklessness do
- when can i play recklessness
- recklessness after leaving the round
- does recklessness take control
- malediction that makes me ante
NOTE-26:
- what does malediction of sacrifice do
- how many maledictions can sacrifice discard
- how much fortitude do i lose to sacrifice
- sacrifice with no other maledictions
- does sacrifice count itself
- lose fortitude to discard maledictions
