HIT-1:
- what is a hit back
- how much damage does a hit back do
- how does hitting back work
- someone hit me can i hit back
HIT-2:
- hit back for damage from a drink or event
- hit back when i took no damage
- hit back after ignoring the attack
- hit back on my own card
- ignore and hit back both
- troll swill hurt me can i hit back
- i blocked it all can i still strike back
- hit back at whoever ordered the drink
- a drink hurt me, is there a hit back
HIT-3:
- hit back after reducing damage
- partly blocked and hit back
HIT-4:
- hit back at a pain curse
- who do i hit back for token damage
HIT-5:
- ignore a hit back
- negate a hit back
- hit back against a hit back
- redirect a hit back
- i don't think so on a hit back
HIT-6:
- final victim of a redirect hits back
HIT-7:
- does the mark or token move with the damage
HIT-8:
- order of several redirects
HIT-9:
- redirect damage back to the attacker
- what does stop hitting yourself do
- redirect with two players
- eve's redirect
HIT-10:
- ignore redirected damage
- defend against damage redirected to me
- redirect it again
HIT-11:
- how does share pain work
- eve splits damage with the attacker
- ignore half of share pain
- share pain with odd damage
REDIRECT-1:
- who is the source of redirected damage
- hit back after a redirect
- hit back the attacker or the one who redirected
- does redirected damage count as from natyli
- who gets the blame for a redirected attack
- how does redirecting work
- natyli sent the attack to me can i hit her back
- who counts as the attacker after a redirect
- who takes the hit back when damage was deflected
- original source of the damage
REDIRECT-2:
- does a redirect move the other effects too
- redirect a card that also gives a token
- does the debuff follow the redirected damage
- who keeps the power jinx after a redirect
- does the malediction or alcohol get redirected
- redirect the whole card or only the damage
- loose stitch redirected
- i redirected the damage do i still get the jinx
- do side effects get redirected
- does the rest of the card go with the damage
- attack also steals gold and is redirected
REDIRECT-3:
- multiple redirects on one attack
- redirect a redirect
- which redirect applies first
- can damage bounce forever
- stop hitting yourself and then fun and games
- damage redirected twice
- we both played a redirect who takes the damage
- two players redirect one attack
- chain of redirects
- bryn reflects it and then natyli redirects it
REDIRECT-4:
- what does it's all fun and games do
- fun and games in a two player game
- who can natyli redirect damage to
- redirect with nobody else to send it to
- redirect damage from a drink
- redirect one on one
- can natyli redirect to whoever attacked her
- can natyli bounce it at the person who hit her
- only two of us left can i still play fun and games
- does fun and games work on drinks
- who can i choose with fun and games
- fun and games with only 2 players
Q-3:
- hit back after my block was cancelled
- ignore negated can i still hit back
Q-4:
- hit back after happy little runes reduced the damage
- can melvyn hit back after using his shield
Q-23:
- does my pain curse trigger if i redirect the damage
- whose pain curse applies after a redirect
- shield used up by a redirect
