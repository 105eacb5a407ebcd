GAMBLE-1:
  title: The two uses of "Gambling? I'm in!"
  text: >-
    Played as your Action, "Gambling? I'm in!" starts a Round of Gambling. Played inside a Round, it takes
    control and adds no ante.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes, articles]
  related: [GAMBLE-3]
  cards: ["Gambling? I'm in!"]

GAMBLE-2:
  title: Other ways a Round starts
  text: >-
    Some cards can only start a Round of Gambling and cannot take control of one. Drinks and Events can start
    a Round too, and then no player caused the ante.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-9, NOTE-23, Q-10, NOTE-5]

GAMBLE-3:
  title: Everyone antes
  text: >-
    Every player antes when a Round of Gambling starts, including whoever started it.
  standing: official
  sources: [melvyn-marah]
  related: [GAMBLE-4, GAMBLE-1]

GAMBLE-4:
  title: The ante
  text: >-
    An ante is 1 Gold from your Stash to the pot. You cannot refuse without a card that lets you.
  standing: second_hand
  sources: [articles, fan-notes, fan-pages]
  related: [GAMBLE-16, GAMBLE-3]

GAMBLE-5:
  title: Answering the card that starts a Round
  text: >-
    The card that starts a Round of Gambling can be answered before any Gold moves. If it is Negated, there is
    no Round.
  standing: second_hand
  sources: [fan-notes]

GAMBLE-6:
  title: The starter is in control
  text: >-
    Whoever starts a Round of Gambling begins in control. The normal turn is on hold until the Round is over.
  standing: second_hand
  sources: [fan-notes, fan-cards]

GAMBLE-7:
  title: Taking turns in a Round
  text: >-
    Gambling goes round in turn order from the starter's left, skipping anyone who has left the Round. On your
    go, play one Gambling or Cheating Card, or pass.
  standing: second_hand
  sources: [fan-notes, articles]
  related: [GAMBLE-9, CARD-6]

GAMBLE-8:
  title: Taking control
  text: >-
    When your Gambling or Cheating Card resolves, you take control of the Round, and any other text on the
    card happens.
  standing: second_hand
  sources: [fan-pages, fan-notes]

GAMBLE-9:
  title: Passing is not leaving
  text: >-
    If you pass, you are still in the Round: you ante on raises, and may play when your go comes round again.
    Each change of control wipes the record of who has passed.
  standing: second_hand
  sources: [fan-notes]
  related: [GAMBLE-7]

GAMBLE-10:
  title: Raising
  text: >-
    "I raise!" takes control and has everyone still in the Round ante 1 more Gold, the raiser included.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes]
  related: [GAMBLE-24]
  cards: ["I raise!"]

GAMBLE-11:
  title: Beating "Winning Hand!"
  text: >-
    After "Winning Hand!" takes control, only a Cheating Card can take it away. No Gambling Card will do, not
    even a second "Winning Hand!". It does not end the Round.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes, articles]
  related: [GAMBLE-12]
  cards: ["Winning Hand!"]

GAMBLE-12:
  title: Beating a Cheating Card
  text: >-
    Any Gambling or Cheating Card can take control from a Cheating Card, even when the cheat beat a "Winning
    Hand!".
  standing: official
  sources: [sera-cards, fan-notes]
  related: [GAMBLE-11]
  cards:
  - Winning Hand!
  - I should warn you. I'm pretty good at this game.
  - I'm winning... Honestly!
  - Oops... I dropped my cards...
  - Five of a kind! Does this mean I win?
  - Pooky! Stop looking at everyone's cards!
  - Look over there! It's the Lich King!
  - This time, we'll use my dice.
  - My word, what could that be?
  - Oops, I dropped my cards...
  - This time, let's use my cards.
  - Look at these cards! This must be my lucky day!
  - Fortunately, I had this card up my sleeve! Ha ha, just kidding!
  - It seems that Lady Luck is smiling on me!

GAMBLE-13:
  title: Other cards during a Round
  text: >-
    You can still play Sometimes and Anytime Cards during a Round of Gambling.
  standing: official
  sources: [gambling-insert]

GAMBLE-14:
  title: A Negated gambling card
  text: >-
    When a Gambling or Cheating Card is Negated, control stays where it was and the next player has their go.
  standing: second_hand
  sources: [fan-notes]
  related: [Q-13]

GAMBLE-15:
  title: Anteing without taking control
  text: >-
    A card can make you ante without giving you control of the Round.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-25]
  cards: ["Malediction of Recklessness"]

GAMBLE-16:
  title: Leaving a Round
  text: >-
    You need a card to leave a Round of Gambling. The usual one is a Sometimes Card played when you owe an
    ante, whether the first or a raise: you skip that ante and are out of the Round.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes]
  related: [GAMBLE-17, Q-11, AFFECT-4, GAMBLE-4, Q-12]
  cards:
  - Go away. I'm arranging my daggers.
  - I'm saving this money for the poor.
  - Sorry, I have to pray now...
  - Go away! I'm arranging my weapons by size.
  - Go away! I'm polishing my arsenal.
  - Thanks... but I think I'll keep my Gold.
  - What? And part with my hard-earned money?
  - Oh, Hey! This looks like a serious game.
  - Not now. I'm sharpening my blades.
  - Not now! These men are interested in my religion.
  - Not now, I'm meditating.
  - Oh, Barmaid! I think Pooky had an accident!
  - Can't you see I'm talking to this pretty, bearded lass here?
  - I cloak myself in shadow.
  - Leave me be! I'm trying to read lore here!

GAMBLE-17:
  title: After you leave a Round
  text: >-
    Once you have left, what you anted stays in the pot, you owe no more antes, and you can play no Gambling
    or Cheating Card in that Round. You can still play Sometimes and Anytime Cards, unless the card says
    otherwise.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [GAMBLE-16]

GAMBLE-18:
  title: Forcing a player out of a Round
  text: >-
    Some Cheating Cards take control and also force a chosen player out of the Round. Everyone may respond
    first, the victim too, who is in the Round until the card resolves.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  cards: ["What's that up your sleeve?"]

GAMBLE-19:
  title: The last player in a Round wins it
  text: >-
    If only one player is left in a Round of Gambling, they win it, once responses to the last departure are
    done.
  standing: second_hand
  sources: [fan-notes]
  related: [Q-9]

GAMBLE-20:
  title: Rounds that nobody may leave
  text: >-
    A card can forbid leaving. One of Captain Whitehawk's starts a Round that nobody may quit by choice.
  standing: second_hand
  sources: [fan-pages]

GAMBLE-21:
  title: Anteing your last coin
  text: >-
    If you reach 0 Gold while gambling, you stay in the game and in the Round until it ends. Winning the pot
    saves you.
  standing: second_hand
  sources: [fan-notes]
  related: [GAMBLE-23, LOSE-12]

GAMBLE-22:
  title: No Gold, no ante
  text: >-
    With no Gold you cannot ante, so you get nothing that a card offers in exchange for an ante.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-17]
  cards: ["Open your purses and I'll lift your curses!"]

GAMBLE-23:
  title: A raise when you have no Gold
  text: >-
    If someone else raises when you have no Gold, you put in nothing, stay in the Round, and can still win the
    whole pot. There are no side pots.
  standing: inferred
  sources: [recall]
  related: [GAMBLE-21]

GAMBLE-24:
  title: Raising with no Gold
  text: >-
    If your card calls for an ante that you cannot make, nobody has to ante, but you still take control. An
    ante that the Inn covers, or that a card cancels, counts as made.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [GOLD-2, GOLD-3, GAMBLE-10]
  cards: ["I raise!"]

GAMBLE-25:
  title: Winning a Round
  text: >-
    The player in control wins the Round and takes the pot once all the others still in it have passed since
    control last changed.
  standing: second_hand
  sources: [fan-pages, fan-notes, articles]

GAMBLE-26:
  title: The last pass ends the Round
  text: >-
    A Round ends the moment its last player passes. After that it is too late for cards meant for use during a
    Round, and only cards that react to a win fit.
  standing: second_hand
  sources: [fan-notes]

GAMBLE-27:
  title: Catching a cheat
  text: >-
    A card that says you win the Round ends it as it resolves. The usual one is a Sometimes Card that Negates
    another player's Cheating Card and wins. You must still be in the Round to play it.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  cards:
  - They might not know you're cheating, but my Goddess does!
  - I do believe that you're cheating. At this point, you have two options...
  - Gog think you cheating! Gog no like cheaters!

GAMBLE-28:
  title: The Wench takes the pot
  text: >-
    "Oh, I guess the Wench thought that was her tip..." ends the Round with no winner and sends the pot to the
    Inn. You may play it even after leaving the Round.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [GAMBLE-29, PRIZE-6]
  cards: ["Oh, I guess the Wench thought that was her tip..."]

GAMBLE-29:
  title: When the Wench cannot take the pot
  text: >-
    "Oh, I guess the Wench thought that was her tip..." cannot answer a card that calls for antes, or one that
    would itself end the Round. It can answer a card that forces someone out, even with only two in the Round.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [GAMBLE-28]
  cards: ["Oh, I guess the Wench thought that was her tip..."]

GAMBLE-30:
  title: Stealing the pot from the winner
  text: >-
    Play "Um... I know you think you won, but..." when someone else wins a Round, and you take the pot in
    their place. It works even after you have left the Round.
  standing: second_hand
  sources: [fan-cards]
  related: [GAMBLE-31, PRIZE-8]
  cards: ["Um... I know you think you won, but..."]

GAMBLE-31:
  title: A rematch for the pot
  text: >-
    Play "Best two out of three?" when someone else wins a Round that you are still in. The pot stays, those
    still in ante 1 more, you have control, and play resumes on your left. You cannot play it once "Um... I
    know you think you won, but..." has been played.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [GAMBLE-30]
  cards: ["Best two out of three?", "Um... I know you think you won, but..."]

GAMBLE-32:
  title: Taking a coin from the pot
  text: >-
    A card that takes 1 Gold out of the pot changes nothing else about the Round, and works even after you
    have left it.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [PRIZE-7]
  cards: ["Grab a coin while no one's lookin'!", "Sleight of hand..."]

GAMBLE-33:
  title: After a Round
  text: >-
    When a Round of Gambling is over, check whether anyone has lost, and carry on with the interrupted turn.
    If the Round was that turn's Action, ordering a Drink comes next.
  standing: second_hand
  sources: [fan-pages, fan-notes]

GAMBLE-34:
  title: One Round at a time
  text: >-
    No new Round of Gambling can start while one is running.
  standing: inferred
  sources: [inference]

Q-9:
  title: When the player in control leaves
  text: >-
    What if the player in control leaves the Round, or everyone does? Our default: nobody has control until a
    card takes it, and if all who remain then pass, the pot goes to the Inn. The last player in a Round cannot
    leave it.
  standing: default
  sources: [default]
  related: [GAMBLE-19]

Q-10:
  title: Control when a Drink or Event starts a Round
  text: >-
    Who has control when a Drink or Event starts a Round of Gambling? Our default: follow its text, and
    otherwise the player who revealed it.
  standing: default
  sources: [default]
  related: [GAMBLE-2]

Q-11:
  title: Folding without a card
  text: >-
    A card that forces a player out of a Round must pick someone else, so you cannot use it on yourself.
    Leaving takes a card of its own.
  standing: official
  sources: [sera-cards]
  related: [GAMBLE-16]

Q-12:
  title: Dodging the first ante
  text: >-
    Does a player who dodges the first ante count as having left the Round? Our default: yes.
  standing: default
  sources: [default]
  related: [GAMBLE-16]

Q-13:
  title: A Negated gambling card is a pass
  text: >-
    Does a Negated Gambling or Cheating Card count as a pass? Our default: yes.
  standing: default
  sources: [default]
  related: [GAMBLE-14]
