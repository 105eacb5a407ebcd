DEBUFF-1:
  title: Natyli's six tokens
  text: >-
    Natyli owns two Pain Curses, two Mind Hexes and two Power Jinxes. Once a token is on a player, she cannot
    take it back, move it or give it again until it returns by its own rule.
  standing: official
  sources: [natyli]
  cards: ["Pain Curse", "Mind Hex", "Power Jinx"]

DEBUFF-2:
  title: Pain Curse
  text: >-
    Right after a player with a Pain Curse loses Fortitude, they lose 1 more, and the token returns to Natyli.
  standing: official
  sources: [natyli]
  related: [DEBUFF-4, DEBUFF-11, VQ-15]
  cards: ["Pain Curse"]

DEBUFF-3:
  title: Mind Hex
  text: >-
    Right after a player with a Mind Hex gains Alcohol Content, they gain 1 more, and the token returns to
    Natyli.
  standing: official
  sources: [natyli]
  related: [DEBUFF-4, DEBUFF-11, DEBUFF-15]
  cards: ["Mind Hex"]

DEBUFF-4:
  title: The extra point comes from the token
  text: >-
    The extra point from a Pain Curse or Mind Hex comes from the token itself, and not from any player, Drink
    or Event.
  standing: official
  sources: [natyli]
  related: [HIT-4, DEBUFF-2, DEBUFF-3]
  cards: ["Pain Curse", "Mind Hex"]

DEBUFF-5:
  title: Power Jinx
  text: >-
    While you have a Power Jinx, every numeral on the Action Cards that you play in your Action Phase is 1
    lower, but never below 0.
  standing: official
  sources: [natyli]
  related: [DEBUFF-6, DEBUFF-7, VQ-12]
  cards: ["Power Jinx"]

DEBUFF-6:
  title: When a Power Jinx returns
  text: >-
    A Power Jinx returns to Natyli when your Action Phase ends, whether or not you played a card.
  standing: official
  sources: [natyli]
  related: [DEBUFF-5]
  cards: ["Power Jinx"]

DEBUFF-7:
  title: A Power Jinx lowers only digits
  text: >-
    A Power Jinx lowers only numbers printed as digits. Numbers that are spelled out, and words such as "half"
    or "another", stay as they are.
  standing: official
  sources: [natyli]
  related: [DEBUFF-5]
  cards: ["Power Jinx"]

DEBUFF-8:
  title: A Power Jinx on Serena
  text: >-
    A Power Jinx leaves Serena's Piety ranges alone, and lowers the other numerals on her cards.
  standing: official
  sources: [natyli]
  related: [PIETY-4, PIETY-5]
  cards: ["Power Jinx", "Blasphemer!"]

DEBUFF-9:
  title: A Power Jinx does not lower the ante
  text: >-
    A Power Jinx does nothing to "Gambling? I'm in!", even to older printings that show the ante as a digit.
  standing: official
  sources: [natyli]
  cards: ["Gambling? I'm in!", "Power Jinx"]

DEBUFF-10:
  title: Debuffs stack
  text: >-
    You can have several Debuff Tokens at once, alike or different, and every one of them applies.
  standing: official
  sources: [natyli]
  cards: ["Pain Curse", "Mind Hex", "Power Jinx"]

DEBUFF-11:
  title: A Debuff needs a real loss or gain
  text: >-
    A Pain Curse fires only if you really lose Fortitude, and a Mind Hex only if you really gain Alcohol
    Content. Otherwise, as when you Ignore the card or Drink, the token stays on you.
  standing: official
  sources: [natyli]
  related: [AFFECT-8, Q-23, DEBUFF-2, DEBUFF-3]
  cards: ["Pain Curse", "Mind Hex"]

DEBUFF-12:
  title: Natyli is immune to her tokens
  text: >-
    Natyli's own Debuff Tokens never affect her.
  standing: official
  sources: [natyli]
  cards: ["Pain Curse", "Mind Hex", "Power Jinx"]

DEBUFF-13:
  title: Tokens on a player who is out
  text: >-
    When a player loses the game, the Debuff Tokens on them return to Natyli.
  standing: official
  sources: [natyli]
  related: [LOSE-14]
  cards: ["Pain Curse", "Mind Hex", "Power Jinx"]

DEBUFF-14:
  title: When Natyli is out
  text: >-
    When Natyli loses the game, her tokens leave it too. First, though, every pending effect resolves, the
    tokens' included, and everyone has a chance to play cards.
  standing: official
  sources: [natyli]
  related: [LOSE-3, LOSE-14]
  cards: ["Pain Curse", "Mind Hex", "Power Jinx"]

DEBUFF-15:
  title: A Mind Hex does not count in a Drinking Contest
  text: >-
    A Mind Hex does not change the Drink itself, so its extra point does not count in a Drinking Contest.
  standing: official
  sources: [natyli]
  related: [DRINK-6, CONTEST-5, DEBUFF-3]
  cards: ["Mind Hex", "Drinking Contest!"]
