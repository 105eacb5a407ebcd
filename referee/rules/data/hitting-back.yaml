HIT-1:
  title: Hitting back
  text: >-
    The usual hit-back is a Sometimes Card that you play right after another player's card costs you
    Fortitude. That player loses 2 Fortitude, however hard they hit you.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes]
  related: [HIT-2, HIT-3, TIMING-8, TOTEM-12, NOTE-24]
  cards:
  - You really want to run with the bulls?
  - Swift counterattack
  - You wanna play, huh?
  - My Goddess doesn't like that!
  - Sorry about that, I just instinctively aim for the head...
  - No, Pooky! That's my friend!
  - Hey! You almost damaged the beard!
  - Allow me to introduce you to my biggest fan.

HIT-2:
  title: A hit-back needs a real hit from another player
  text: >-
    You can hit back only if you really lost Fortitude to another player. Drinks, Events and your own cards
    give no hit-back.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes]
  related: [HIT-1]

HIT-3:
  title: No hit-back after reducing the loss
  text: >-
    You cannot hit back if you reduced the loss, even in part. Older cards bar it if you played any card to
    reduce or Ignore the loss.
  standing: second_hand
  sources: [fan-cards]
  related: [Q-3, Q-4, HIT-1]

HIT-4:
  title: Hitting back at combos and Pain Curses
  text: >-
    You can hit back at a Totem Combo. The extra point from a Pain Curse comes from the token, so there is no
    player to hit back for it.
  standing: official
  sources: [halden, natyli]
  related: [TOTEM-12, DEBUFF-4]
  cards: ["Pain Curse"]

HIT-5:
  title: Answering a hit-back
  text: >-
    A hit-back is an ordinary Sometimes Card that affects Fortitude, so it can be Negated, Ignored, redirected
    or hit back in its turn.
  standing: inferred
  sources: [inference]

HIT-6:
  title: Hitting back after a redirect
  text: >-
    A redirected Fortitude loss keeps its first source. If the final victim hits back, they strike the
    attacker, not the player who redirected.
  standing: official
  sources: [natyli]
  related: [REDIRECT-1]

HIT-7:
  title: Marks and tokens are not redirected
  text: >-
    A redirect moves only the Fortitude loss. Marks, tokens and every other effect stay with the first target.
  standing: official
  sources: [natyli]
  related: [REDIRECT-2, MARK-2]

HIT-8:
  title: Several redirects on one hit
  text: >-
    When one hit is redirected several times, each redirect applies a single time, starting with the one
    played first.
  standing: official
  sources: [natyli]
  related: [REDIRECT-3]

HIT-9:
  title: Redirecting to the attacker
  text: >-
    Natyli's redirect cannot pick the attacker, and with just two players in the game it works as an Ignore
    instead. Other redirects, such as "Stop hitting yourself!", do send the loss back to the attacker.
  standing: official
  sources: [natyli]
  related: [REDIRECT-4]
  cards:
  - Stop hitting yourself!
  - It's all fun and games until someone else gets hurt.
  - I'm not Eve! She's over there!

HIT-10:
  title: The new victim may defend
  text: >-
    If a Fortitude loss is redirected to you, you may Ignore it or redirect it again.
  standing: official
  sources: [natyli, melvyn-marah]

HIT-11:
  title: Eve's Share Pain
  text: >-
    Eve's Share Pain divides a Fortitude loss between her and the attacker: half each, rounded up. She cannot
    then reduce or Ignore her half, but the attacker may Ignore theirs.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  cards: ["I've been working on a new spell. It's called Share Pain!"]

REDIRECT-1:
  title: Redirected damage keeps its source
  text: >-
    A redirected Fortitude loss still comes from the player who first caused it, so a hit-back strikes that
    player.
  standing: official
  sources: [natyli]
  related: [HIT-6]
  cards: ["It's all fun and games until someone else gets hurt."]
  card_note: true

REDIRECT-2:
  title: Only the Fortitude loss is redirected
  text: >-
    A redirect moves the Fortitude loss and nothing else. The card's other effects, such as a Power Jinx or a
    mark, stay with its first target.
  standing: official
  sources: [natyli]
  related: [HIT-7, MARK-2]
  cards: ["It's all fun and games until someone else gets hurt.", "Uh oh, your doll has a loose stitch!"]
  card_note: true

REDIRECT-3:
  title: Redirects apply in the order played
  text: >-
    When several redirects meet one hit, each applies once, in the order in which they were played.
  standing: official
  sources: [natyli]
  related: [HIT-8]
  cards: ["Stop hitting yourself!"]
  card_note: true

REDIRECT-4:
  title: Natyli's redirect
  text: >-
    "It's all fun and games until someone else gets hurt." answers a Fortitude loss from a player, and sends
    it to someone who is neither you nor the attacker. With only two players in the game, it instead Ignores
    one Action, Sometimes or Anytime Card affecting your Fortitude.
  standing: official
  sources: [natyli]
  related: [HIT-9, VQ-25]
  cards: ["It's all fun and games until someone else gets hurt."]
  card_note: true

Q-3:
  title: Hitting back after a Negated Ignore
  text: >-
    Can you hit back after your Ignore or reduction was Negated? Printings differ. Our default: yes, since you
    reduced nothing. A table may choose the stricter reading.
  standing: default
  sources: [default]
  related: [HIT-3]

Q-4:
  title: Hitting back after a shield
  text: >-
    Does an automatic shield, such as Melvyn's, count as reducing a loss, and so bar a hit-back? Our default:
    yes, if it is the victim's own shield and took off at least 1.
  standing: default
  sources: [default]
  related: [NOTE-8, HIT-3]
  cards: ["Happy little runes!"]

Q-23:
  title: Redirecting with a Pain Curse or shield
  text: >-
    Does redirecting a hit use up your own Pain Curse or shield? Our default: no. Only the final victim loses
    Fortitude, so only theirs apply.
  standing: default
  sources: [default]
  related: [DEBUFF-11]
  cards: ["Pain Curse"]
