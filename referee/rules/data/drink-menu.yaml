MENU-1:
  title: Drinks that the rulebooks name
  text: >-
    Wine has 2 Alcohol Content, Elven Wine 3 and Dwarven Firewater 4. Troll Swill ordinarily gives 1 Alcohol
    Content and takes 1 Fortitude. Gnomish Inspirational Ale has its drinker draw cards.
  standing: official
  sources: [natyli, melvyn-marah]
  related: [MENU-2]
  cards: ["Wine", "Elven Wine", "Dwarven Firewater", "Troll Swill", "Gnomish Inspirational Ale"]

MENU-2:
  title: The first box's Drink Deck
  text: >-
    The first box has 30 Drink cards. By Alcohol Content: five Light Ales (1), four Dark Ales (1), four Wines
    (2), three Elven Wines (3) and three Dragon Breath Ales (4). Two of the Light Ales and one each of the
    Dark Ales, Wines and Elven Wines have a Chaser. There is one each of Water (nothing), Holy Water (gain 2
    Fortitude), Dirty Dishwater (lose 1 Fortitude), Wizard's Brew (gain 2 Alcohol Content and 2 Fortitude),
    We're Cutting You Off! (lose 1 Alcohol Content), Orcish Rotgut (lose 2 Fortitude) and Troll Swill (gain 1
    Alcohol Content, lose 1 Fortitude). The Events are two each of Drinking Contest! and Round on the House!
  standing: second_hand
  sources: [fan-cards, fan-games]
  related: [SETUP-7, MENU-1]
  cards:
  - Light Ale
  - Light Ale with a Chaser
  - Dark Ale
  - Dark Ale with a Chaser
  - Wine
  - Wine with a Chaser
  - Elven Wine
  - Elven Wine with a Chaser
  - Dragon Breath Ale
  - Water
  - Holy Water
  - Dirty Dishwater
  - Wizard's Brew
  - We're Cutting You Off!
  - Orcish Rotgut
  - Troll Swill

MENU-3:
  title: Other boxes' Drinks
  text: >-
    Other boxes have other mixes of Drinks. The second adds Dwarven Firewater, Mead, Ogre Brew, Fine Ambrosia
    and The Challenge! Tables also mix in promotional Drinks.
  standing: second_hand
  sources: [fan-notes, articles]

MENU-4:
  title: The Challenge!
  text: >-
    "The Challenge!" is a Drink Event that you may accept when you reveal it. You then take two Drinks, each
    with its Chasers, and if you succeed you collect 1 Gold from every other player.
  standing: second_hand
  sources: [fan-notes]
  related: [Q-21]
  cards: ["The Challenge!"]

MENU-5:
  title: Fine Ambrosia
  text: >-
    Fine Ambrosia gives 1 Alcohol Content and 4 Fortitude, and costs 2 Gold. Fan lists disagree on whether it
    is a Drink or an Event, but the printed deck lists group it with the Events.
  standing: second_hand
  sources: [fan-notes]
  related: [Q-22]
  cards: ["Fine Ambrosia, Nectar of the Gods"]

TRAIT-1:
  title: Orcish Rotgut
  text: >-
    Orcish Rotgut takes 2 Fortitude from most drinkers. An orc instead gains 2 Alcohol Content and loses no
    Fortitude.
  standing: second_hand
  sources: [fan-cards, fan-games]
  related: [TRAIT-5]
  cards: ["Orcish Rotgut"]

TRAIT-2:
  title: Troll Swill
  text: >-
    Troll Swill gives most drinkers 1 Alcohol Content and takes 1 Fortitude. Gog gets this ordinary effect.
  standing: official
  sources: [natyli]
  related: [TRAIT-3]
  cards: ["Troll Swill"]

TRAIT-3:
  title: A troll drinking Troll Swill
  text: >-
    A troll, such as Natyli or Phrenk, gains 2 Alcohol Content from Troll Swill and loses no Fortitude.
  standing: second_hand
  sources: [fan-cards, fan-games]
  related: [TRAIT-5, TRAIT-2]
  cards: ["Troll Swill"]

TRAIT-4:
  title: Ogre Brew
  text: >-
    Ogre Brew gives most drinkers 2 Alcohol Content and takes 1 Fortitude. An ogre or half-ogre, such as Gog,
    instead gains 3 Alcohol Content and loses no Fortitude. Our source could not confirm these numbers, so
    check your card.
  standing: second_hand
  sources: [fan-notes]
  related: [TRAIT-5]
  cards: ["Ogre Brew"]

TRAIT-5:
  title: Who is an orc, troll or ogre
  text: >-
    Natyli and Phrenk are trolls, and Gog is a half-ogre. Serena is an orc, according to one review.
  standing: second_hand
  sources: [fan-pages, fan-notes]
  related: [TRAIT-1, TRAIT-3, TRAIT-4]

TRAIT-6:
  title: Halden, Melvyn and Marah drink like anyone
  text: >-
    Melvyn is a minotaur and Marah is of elven descent, and nothing suggests that Halden is an orc, troll or
    ogre either. So those Drinks have their ordinary effect on all three.
  standing: second_hand
  sources: [articles, inference]

TRAIT-7:
  title: Whose trait counts
  text: >-
    What matters is whether the player who finally drinks is an orc, troll or ogre. That replaces only the
    numbers on that one card, and Chasers and changes are added on top. Work out each half or copy for its own
    drinker.
  standing: inferred
  sources: [inference]
  related: [VQ-24]
  cards: ["Orcish Rotgut", "Troll Swill", "Ogre Brew"]

Q-21:
  title: Succeeding at The Challenge!
  text: >-
    In "The Challenge!", where do the Drinks come from, and what counts as success? Our default: they come
    from the Drink Deck, skipping Events that come up first. You succeed if you are awake after both, rescues
    included. Declining is free.
  standing: default
  sources: [default]
  related: [MENU-4]
  cards: ["The Challenge!"]

Q-22:
  title: Who is paid for Fine Ambrosia
  text: >-
    Is Fine Ambrosia a Drink or an Event, and who is paid? Our default: the table may say. Otherwise it is an
    Event, and you pay the Inn.
  standing: default
  sources: [default]
  related: [MENU-5]
  cards: ["Fine Ambrosia, Nectar of the Gods"]

VQ-24:
  title: An orc's, troll's or ogre's Drink in a Contest
  text: >-
    What does a Drink that differs for orcs, trolls or ogres score in a Drinking Contest? Our default: its
    value for the player who revealed it.
  standing: default
  sources: [default]
  related: [CONTEST-3, TRAIT-7]
  cards: ["Orcish Rotgut", "Troll Swill", "Ogre Brew"]
