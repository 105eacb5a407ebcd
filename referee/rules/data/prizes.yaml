PRIZE-1:
  title: Setting out Prizes
  text: >-
    The Prize Variant is optional. At setup, put any number of Prize Cards in the Inn, no two alike.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-2, PRIZE-3]

PRIZE-2:
  title: The starter picks a Prize
  text: >-
    Whoever starts a Round of Gambling must pick a Prize from the Inn and put it in the pot, before the antes.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-5, PRIZE-10, PRIZE-1]

PRIZE-3:
  title: Winning and using a Prize
  text: >-
    The Prize goes with the pot to the winner, who uses it when and how its text says.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-4, PRIZE-1]

PRIZE-4:
  title: Used Prizes go to the Bin
  text: >-
    A Prize that has been used goes to the Prize Bin, not back to the Inn.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-3]

PRIZE-5:
  title: When the Inn has no Prize
  text: >-
    If the Inn has no Prize as a Round starts, the whole Bin returns to the Inn and the starter then picks. If
    the Bin is empty too, that Round has no Prize.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-2]

PRIZE-6:
  title: The Inn gets the Prize with the pot
  text: >-
    When the pot goes to the Inn, the Prize goes back to the Inn as well.
  standing: official
  sources: [prize-variant]
  related: [GAMBLE-28]
  cards: ["Oh, I guess the Wench thought that was her tip..."]

PRIZE-7:
  title: Prizes are not Gold
  text: >-
    A card that pinches Gold from the pot never takes the Prize, even when it takes the last coin.
  standing: official
  sources: [prize-variant]
  related: [GAMBLE-32]
  cards: ["Grab a coin while no one's lookin'!", "Sleight of hand..."]

PRIZE-8:
  title: Stealing the pot steals the Prize
  text: >-
    A player who takes the pot without winning the Round takes the Prize too. Gerki, Torglesnarf and the Wench
    can do this.
  standing: official
  sources: [prize-variant]
  related: [GAMBLE-30]
  cards: ["Um... I know you think you won, but..."]

PRIZE-9:
  title: The Prize when the pot is halved
  text: >-
    When Captain Whitehawk claims half the pot, the Round's winner decides which of the two gets the Prize.
  standing: official
  sources: [prize-variant]

PRIZE-10:
  title: The Prize when an Event starts the Round
  text: >-
    When an Event starts a Round of Gambling, the active player picks the Prize.
  standing: official
  sources: [prize-variant]
  related: [PRIZE-2]

PRIZE-11:
  title: Melvyn's and Marah's Prizes
  text: >-
    "The Disjunctionator" and "Foyle's Codex of Cards" are Prizes. The Disjunctionator has you discard cards
    and draw 8. It cannot discard Maledictions, and they do not reduce the 8.
  standing: official
  sources: [melvyn-marah]
  related: [VQ-10, NOTE-4]
  cards: ["The Disjunctionator", "Foyle's Codex of Cards"]

PRIZE-12:
  title: Holding Prizes
  text: >-
    A Prize that you hold lies face up and is not part of your hand. You can hold several, but they do not
    keep you in the game at 0 Gold.
  standing: inferred
  sources: [inference]

VQ-8:
  title: A loser's Prizes, and a Negated start
  text: >-
    Where do a loser's Prizes go, and what if the card that starts a Round is Negated? Our default: a loser's
    Prizes go to the Bin. After a Negated start no Prize is picked, as no Round began.
  standing: default
  sources: [default]

VQ-9:
  title: Negating a Prize
  text: >-
    Can using a Prize be Negated? Our default: no, unless its text gives it a card type that can be.
  standing: default
  sources: [default]

VQ-10:
  title: Foyle's Codex of Cards
  text: >-
    What does "Foyle's Codex of Cards" do? We do not know. Our default: the table reads the card and enters
    the result.
  standing: default
  sources: [default]
  related: [PRIZE-11]
  cards: ["Foyle's Codex of Cards"]
