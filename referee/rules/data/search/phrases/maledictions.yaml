MAL-1:
- size of the malediction deck
- malediction deck is empty
- no maledictions left to draw
- reshuffle maledictions
- which discard pile do maledictions go to
- do played maledictions go in my own discard pile
- setting up marah
- how many maledictions exist
- what happens to a used malediction
MAL-2:
- do maledictions count against hand size
- draw up to 7 with maledictions in hand
- hand full of maledictions
- do i draw fewer cards when cursed
- what is a malediction
- what do maledictions do
- maledictions clog my hand
- how does marah work
- where do i keep maledictions
- how do maledictions work
- are maledictions part of my hand
MAL-3:
- can i discard a malediction
- discard maledictions during discard and draw
- forced to discard can i pick a malediction
- discard at random with maledictions in hand
- card makes me discard my whole hand including maledictions
- why can't i throw maledictions away
- discard a malediction at the beginning of the turn
- what can discard maledictions
- give a malediction to another player
MAL-4:
- how do i remove a malediction from my hand
- how to get rid of a malediction
- when can i play a malediction
- is an action malediction my action for the turn
- what card type is a malediction
- do i have to play maledictions
- how to cure a curse
- why would i play a malediction
- can maledictions be played like normal cards
MAL-5:
- can a malediction be negated
- can a malediction be ignored
- ignore the damage from a malediction that i played
- i don't think so on a sometimes malediction
- respond to someone's malediction
- play a malediction and then dodge its effect
- ignore the loss from malediction of sacrifice
MAL-6:
- marah is eliminated what happens to maledictions
- do maledictions go away when marah loses
- marah is out of the game
- discard maledictions after marah dies
- marah went broke and i still hold maledictions
- does killing marah lift the curses
- marah left
MAL-7:
- can marah draw a malediction
- is marah immune to maledictions
- give marah one of her own maledictions
- marah's card is redirected to marah
- do maledictions affect marah
- marah would have to draw a curse
MAL-8:
- can otto draw a malediction
- marah targets otto
- is otto immune to maledictions
MAL-9:
- can a gizmo draw a malediction
- can a minion get a malediction
- marah hits several gizmos or minions
- fool seeking missiles on gizmos
- does wrench draw one malediction for each gizmo
- does torglesnarf draw for his minions
- pass through maledictions
MAL-10:
- teammate helps wrench ignore marah's card
- teammate ignores for torglesnarf does he draw maledictions
- pass through maledictions in a team game
MAL-11:
- playing marah as the boss
- marah's boss cards in a normal game
- how many boss maledictions
- do i shuffle in marah's dragon cards
- boss battle setup for marah
