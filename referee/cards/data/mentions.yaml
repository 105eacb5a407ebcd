# Words that questions about the game use anyway, so that they say nothing about which card is meant.
plain: >-
  a about actually after again against all allow alone already always am an and another any anyone are around as
  at away back bad be because been before best better both but by can cant come could did do does doesnt doing dont
  down each else even ever every everyone extra first for friend from game gave get getting give go going good got
  guess guy had happen has have he her here hey him his how i id if ill im in into is isnt it its ive just keep
  kind know last leave left let like little look looking made make many may me might more most much must my need
  never new next no nobody not nothing now of off oh ok on once one only or other our out over own people play
  played player playing please put really right said same say see she shes should so some someone sorry still stop
  such take than that thats the their them then there these they thing think this those thought three time to told
  too try trying turn two up us use very wait waiting want was way we well were what whats when where which while
  who why will with without wont work would yes you your youre yourself
  action alcohol ale ante anytime attack block cancel card chaser cheat cheater cheating coin combo contest control
  curse damage deck discard draw drink drinking drunk empty event fortitude gambling gold half hand heal healing hit
  hurt ignore inn lose lost malediction money negate order pass pay payment phase pile pot power raise round rune
  sometimes spell split table totem win winning won

# What players call a card, where that is shorter than any piece that would be telling by itself.
nicknames:
  "Gambling? I'm in!": [gambling i am in]
  "I don't think so!": [idts, dont think so, i do not think so]
  "The Wench thinks you should stop playing with the drinks.": [wench thinks, stop playing with the drinks]
  "Oh, I guess the Wench thought that was her tip...": [wench thought, her tip]
  "Wench, bring some drinks for my friends!": [bring some drinks]
  "What's that up your sleeve?": [up your sleeve]
  "Hide in shadows": [hide in the shadows]
  "Good thing I was wearing my great-grandfather's helmet!": [helmet]
  "Luckily for me, I was wearing my armor!": [wearing my armor, armor, armour]
  "Luckily for me I had this antidote brewed up!": [antidote]
  "How did this get stuck in your back?": [stuck in your back]
  "Not now, I'm meditating.": [meditating]
  "Um... I know you think you won, but...": [you think you won]
  "Spike it with Firewater": [spike it with]
  "The stars say, \"No!\"": [stars say]
  "I commune with spirits, I don't command them!": [commune]
  "Alertness Totem": [alertness]
  "Raging Totem": [raging]
  "Exhilarating Totem": [exhilarating]
  "Incendiary Totem": [incendiary]
  "Attentive Totem": [attentive]
  "Hearty Totem": [hearty]
  "Savage Totem": [savage]
  "I'm feeling bullish about this round!": [bullish]
  "You really want to run with the bulls?": [bulls]
  "Leave me alone. These charts are... weird": [leave me alone, these charts]
  "Calligraphic flourish": [calligraphic, flourish]
  "Don't interrupt my game of Widdlytinks!": [widdlytinks]
  "Don't. Touch. The Scrolls.": [touch the scrolls]
  "Some books are more fun than others!": [some books]
  "There must have been a chaos rune in there!": [chaos rune in there]
  "Let's play an old classic!": [old classic]
  "Any bribes? I accept bribes!": [bribes]
  "Fool-seeking missiles!": [missiles]
  "Misfortune favors the bold!": [misfortune]
  "Oh, poor thing...": [poor thing]
  "Open your purses and I'll lift your curses!": [purses]
  "Two hands are better than one!": [two hands are better]
  "Malediction of Recklessness": [recklessness]
  "Malediction of Sacrifice": [sacrifice]
  "Malediction of Absolution": [absolution]
  "Malediction of Enfeeblement": [enfeeblement]
  "Malediction of Torment": [torment]
  "Malediction of Rage": [rage malediction]
  "Malediction of Thirst": [thirst malediction]
  "Everlasting Malediction": [everlasting]
  "It's all fun and games until someone else gets hurt.": [fun and games]
  "I've been working on a new spell. It's called Share Pain!": [share pain, share pains]
  "Dwarven Firewater": [firewater]
  "Dragon Breath Ale": [dragon breath]
  "Dirty Dishwater": [dishwater]
  "Orcish Rotgut": [rotgut]
  "We're Cutting You Off!": [cutting you off]
  "Fine Ambrosia, Nectar of the Gods": [ambrosia]
  "The Disjunctionator": [disjunctionator]
  "Foyle's Codex of Cards": [codex]
  "The Swozzled Sorcerer": [swozzled]
