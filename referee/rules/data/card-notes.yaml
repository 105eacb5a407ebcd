NOTE-1:
  title: Any bribes? I accept bribes!
  text: >-
    Every other player pays Marah 1 Gold. If your Stash really shrinks, you discard a Malediction. Otherwise
    you draw one, even if you Ignored the card. The Inn's Gold and Nitrel's Bombs cost your Stash nothing, so
    they do not count. Keet's Artifacts and the Lich King's fingers do.
  standing: official
  sources: [melvyn-marah]
  related: [KEET-4, LICH-6, BOMB-2, IGNORE-8, GOLD-4]
  cards: ["Any bribes? I accept bribes!"]
  card_note: true

NOTE-2:
  title: Calligraphic flourish
  text: >-
    "Calligraphic flourish" stands in for exactly one Rune of one power-up. It cannot be Negated, but the card
    that it powers up can be answered as usual.
  standing: official
  sources: [melvyn-marah]
  related: [NEGATE-8, RUNE-4]
  cards: ["Calligraphic flourish"]
  card_note: true

NOTE-3:
  title: Curse you all!
  text: >-
    Every Sometimes Card played in answer to "Curse you all!" counts, whether it Ignores, reduces or hits
    back. Each player draws one Malediction at most, however many they play.
  standing: official
  sources: [melvyn-marah]
  cards: ["Curse you all!"]
  card_note: true

NOTE-4:
  title: The Disjunctionator
  text: >-
    "The Disjunctionator" is a Prize. It discards no Maledictions, and you draw 8 cards however many
    Maledictions you hold.
  standing: official
  sources: [melvyn-marah]
  related: [PRIZE-11, MAL-3]
  cards: ["The Disjunctionator"]
  card_note: true

NOTE-5:
  title: Don't interrupt my game of Widdlytinks!
  text: >-
    The power-up of "Don't interrupt my game of Widdlytinks!" does nothing when no player caused the ante, as
    when a Drink or Event started the Round.
  standing: official
  sources: [melvyn-marah]
  related: [GAMBLE-2]
  cards: ["Don't interrupt my game of Widdlytinks!"]
  card_note: true

NOTE-6:
  title: Don't. Touch. The Scrolls.
  text: >-
    A powered-up "Don't. Touch. The Scrolls." does not come back to your hand if it is Negated.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-7]
  cards: ["Don't. Touch. The Scrolls."]
  card_note: true

NOTE-7:
  title: Everlasting Malediction
  text: >-
    "Everlasting Malediction" can never be played. Only an effect that discards Maledictions by name gets rid
    of it.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-3, MAL-4]
  cards: ["Everlasting Malediction"]
  card_note: true

NOTE-8:
  title: Happy little runes!
  text: >-
    With "Happy little runes!", up to 2 other players each pay Melvyn 1 Gold. Powered up with a Fire Rune, it
    stays in front of him as a shield, and takes 1 off the next Fortitude loss that really happens. A loss
    that he Ignores leaves it in play.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-15, AFFECT-8, Q-4]
  cards: ["Happy little runes!"]
  card_note: true

NOTE-9:
  title: Let's play an old classic!
  text: >-
    "Let's play an old classic!" starts a Round of Gambling. It cannot take control of one that is already
    running.
  standing: official
  sources: [melvyn-marah]
  related: [GAMBLE-2]
  cards: ["Let's play an old classic!"]
  card_note: true

NOTE-10:
  title: Leviathan
  text: >-
    You may play "Malediction of Sacrifice" or "Malediction of Absolution" against the Sea Event "Leviathan".
    Absolution must discard fewer Maledictions than other cards. Everyone Ignores those Actions, so nobody
    loses Fortitude.
  standing: official
  sources: [melvyn-marah]
  related: [SEA-6, SEA-7]
  cards: ["Malediction of Sacrifice", "Malediction of Absolution", "Leviathan"]
  card_note: true

NOTE-11:
  title: Malediction of Enfeeblement
  text: >-
    You add "Malediction of Enfeeblement" to another card at the moment you play that card, never after
    waiting for a response.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-7]
  cards: ["Malediction of Enfeeblement"]
  card_note: true

NOTE-12:
  title: Malediction of Rage
  text: >-
    You add "Malediction of Rage" to another card at the moment you play that card, never after waiting for a
    response.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-7]
  cards: ["Malediction of Rage"]
  card_note: true

NOTE-13:
  title: Malediction of Thirst
  text: >-
    Playing "Malediction of Thirst" with an empty Drink Me! Pile sobers you up.
  standing: official
  sources: [melvyn-marah]
  related: [DRINK-3]
  cards: ["Malediction of Thirst"]
  card_note: true

NOTE-14:
  title: Malediction of Torment
  text: >-
    When a card costs you Fortitude and has you draw "Malediction of Torment", you can play that Malediction
    at once.
  standing: official
  sources: [melvyn-marah]
  related: [TIMING-9]
  cards: ["Malediction of Torment"]
  card_note: true

NOTE-15:
  title: Misfortune favors the bold!
  text: >-
    The player to whom "Misfortune favors the bold!" sends an attack draws its Maledictions even after
    Ignoring the Fortitude loss.
  standing: official
  sources: [melvyn-marah]
  cards: ["Misfortune favors the bold!"]
  card_note: true

NOTE-16:
  title: Oh, poor thing...
  text: >-
    With "Oh, poor thing...", only Marah sees the player's hand.
  standing: official
  sources: [melvyn-marah]
  cards: ["Oh, poor thing..."]
  card_note: true

NOTE-17:
  title: Open your purses and I'll lift your curses!
  text: >-
    A player with no Gold cannot ante for "Open your purses and I'll lift your curses!", and so discards no
    Malediction.
  standing: official
  sources: [melvyn-marah]
  related: [GAMBLE-22]
  cards: ["Open your purses and I'll lift your curses!"]
  card_note: true

NOTE-18:
  title: Some books are more fun than others!
  text: >-
    With "Some books are more fun than others!", only Melvyn sees the player's hand. If he powers it up for
    both effects, he looks before they drink, so he does not see any cards that the Drink has them draw.
  standing: official
  sources: [melvyn-marah]
  related: [CARD-13]
  cards: ["Some books are more fun than others!"]
  card_note: true

NOTE-19:
  title: The Swozzled Sorcerer
  text: >-
    Players who Ignore the Tavern Event of "The Swozzled Sorcerer" do not drink, and if all of them do,
    nothing happens. No Chaser is turned up, and there is no crawl unless the tavern's deck is now empty.
  standing: official
  sources: [melvyn-marah]
  related: [CRAWL-4, CRAWL-5]
  cards: ["The Swozzled Sorcerer"]
  card_note: true

NOTE-20:
  title: There must have been a chaos rune in there!
  text: >-
    If Melvyn Ignores his own "There must have been a chaos rune in there!", that card turns up no Rune.
  standing: official
  sources: [melvyn-marah]
  related: [IGNORE-5]
  cards: ["There must have been a chaos rune in there!", "Leave me alone. These charts are... weird"]
  card_note: true

NOTE-21:
  title: Two hands are better than one!
  text: >-
    "Two hands are better than one!" draws 4 cards at most, however many players in the Round hold
    Maledictions.
  standing: official
  sources: [melvyn-marah]
  cards: ["Two hands are better than one!"]
  card_note: true

NOTE-22:
  title: Well, this is a sobering development...
  text: >-
    You may buy both power-ups of "Well, this is a sobering development...". The Drinks go on any other
    players' piles, divided as you like, and never on your own.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-5]
  cards: ["Well, this is a sobering development..."]
  card_note: true

NOTE-23:
  title: I'm feeling bullish about this round!
  text: >-
    "I'm feeling bullish about this round!" starts a Round of Gambling and cannot take control of one. Powered
    up with a Shield Rune and any other Rune, it also takes 2 off Melvyn's Alcohol Content.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-5, GAMBLE-2]
  cards: ["I'm feeling bullish about this round!"]
  card_note: true

NOTE-24:
  title: You really want to run with the bulls?
  text: >-
    "You really want to run with the bulls?" hits back for 1 Fortitude, or for 3 when powered up.
  standing: official
  sources: [melvyn-marah]
  related: [RUNE-6, HIT-1]
  cards: ["You really want to run with the bulls?"]
  card_note: true

NOTE-25:
  title: Malediction of Recklessness
  text: >-
    "Malediction of Recklessness" is a Sometimes Card for a Round of Gambling that you are still in. You ante
    1 Gold without taking control.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-4, GAMBLE-15]
  cards: ["Malediction of Recklessness"]
  card_note: true

NOTE-26:
  title: Malediction of Sacrifice
  text: >-
    "Malediction of Sacrifice" is an Action Card. As its cost, discard as many other Maledictions as you like.
    You then lose 1 Fortitude for each.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-5]
  cards: ["Malediction of Sacrifice"]
  card_note: true
