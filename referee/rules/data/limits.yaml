LIMIT-1:
  title: Fortitude and Alcohol Content run from 0 to 20
  text: >-
    Neither your Fortitude nor your Alcohol Content can go below 0 or above 20. A character can have a lower
    top Fortitude, as the Lich King does.
  standing: official
  sources: [dividers, fan-notes]
  related: [LICH-1, LIMIT-3, SETUP-3]

LIMIT-2:
  title: Limits on Gold
  text: >-
    Your Gold cannot go below 0, and there is no most that you can hold.
  standing: second_hand
  sources: [fan-notes]
  related: [LIMIT-4]

LIMIT-3:
  title: An effect stops at the limit
  text: >-
    An effect that would cross a limit goes as far as the limit, and the card's other effects still happen.
  standing: second_hand
  sources: [fan-notes]
  related: [LIMIT-1]

LIMIT-4:
  title: Owing more than you have
  text: >-
    If you owe more Gold than you hold, hand over what you have. Whoever you owe gets only that, and no debt
    remains.
  standing: inferred
  sources: [inference]
  related: [LIMIT-2]

LIMIT-5:
  title: Anything over a limit is lost
  text: >-
    Whatever goes past a limit is forgotten after each effect. Within one Drink or Totem Combo, add everything
    up first and apply the limit once.
  standing: inferred
  sources: [inference]

AFFECT-1:
  title: What "affects" means
  text: >-
    A card affects your Fortitude, Alcohol Content or Gold only if the card itself would change that number
    when it resolves. Later consequences do not count.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [IGNORE-3, AFFECT-5]

AFFECT-2:
  title: Gains count as affecting you
  text: >-
    A gain affects you just as a loss does, and a change still counts when a limit would swallow it. So you
    may Ignore a heal, even at 20 Fortitude.
  standing: second_hand
  sources: [fan-notes]
  related: [AFFECT-6]

AFFECT-3:
  title: Changing a Drink does not affect a player
  text: >-
    Altering a Drink, Negating a response and changing who wins a Round of Gambling affect nobody's Fortitude,
    Alcohol Content or Gold. To escape a spiked Drink, Negate the spike or Ignore the Drink.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [DRINK-13]

AFFECT-4:
  title: An Ignore card does not dodge an ante
  text: >-
    A card that calls for antes does not count as affecting your Gold, so an ordinary Ignore card cannot get
    you out of a Round of Gambling.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [GAMBLE-16]

AFFECT-5:
  title: Ordering or forcing a Drink does not affect a player
  text: >-
    A card that orders, passes, splits or forces a Drink does not affect your Fortitude or Alcohol Content.
    The Drink does that later.
  standing: inferred
  sources: [inference]
  related: [AFFECT-1]

AFFECT-6:
  title: A combo that nets to zero
  text: >-
    If the parts of a Totem Combo add up to no change in your Fortitude, Alcohol Content or Gold, the combo
    does not affect that number.
  standing: official
  sources: [halden]
  related: [TOTEM-13, AFFECT-2]

AFFECT-7:
  title: When a card affects another card
  text: >-
    One card affects another only by acting on it directly when it resolves.
  standing: second_hand
  sources: [articles]
  related: [NEGATE-5]

AFFECT-8:
  title: Only a real loss or gain sets things off
  text: >-
    A Pain Curse, a Mind Hex and Melvyn's shield need you really to lose Fortitude or gain Alcohol Content. A
    hit that you Ignore does not set them off.
  standing: official
  sources: [natyli, melvyn-marah]
  related: [DEBUFF-11, NOTE-8]
  cards: ["Pain Curse", "Mind Hex", "Happy little runes!"]
