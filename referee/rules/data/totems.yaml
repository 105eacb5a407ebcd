TOTEM-1:
  title: The Totem Deck
  text: >-
    Halden's Totems have a deck and a discard pile of their own. His face-up Totems are public, and he may
    collect any number.
  standing: official
  sources: [halden]
  related: [SETUP-9]

TOTEM-2:
  title: A Totem every turn
  text: >-
    Halden turns up one Totem as his turn starts, ahead of Discard and Draw.
  standing: official
  sources: [halden]
  related: [TURN-4]

TOTEM-3:
  title: Cards that turn up a Totem
  text: >-
    A card that bears the Totem icon, or calls for a Totem, turns one up when it resolves, after its other
    effects.
  standing: official
  sources: [halden]
  related: [Q-24]
  cards: ["I commune with spirits, I don't command them!"]

TOTEM-4:
  title: Reading a Totem
  text: >-
    Every Totem is of one type, shown on its left: Damage, Health or Mind. Most also have an effect, and show
    on their right the type that must come next to fire it. The colour of the text box shows that type too:
    orange for Damage, green for Health and purple for Mind.
  standing: official
  sources: [dividers, halden]
  related: [TOTEM-5]

TOTEM-5:
  title: Building a Totem Combo
  text: >-
    A Totem Combo is a row of two or more face-up Totems, each of the type that the one before it asks for.
  standing: official
  sources: [halden]
  related: [TOTEM-6, TOTEM-11, TOTEM-4]

TOTEM-6:
  title: The last Totem never fires
  text: >-
    The effect of the last Totem in a combo never happens. The row does not wrap round to the first.
  standing: official
  sources: [halden]
  related: [TOTEM-5]

TOTEM-7:
  title: One Action Card and one combo
  text: >-
    In his Action Phase, Halden may play one Action Card and one Totem Combo, in either order. He may skip
    either or both.
  standing: official
  sources: [halden]
  related: [TURN-5]

TOTEM-8:
  title: Declaring a combo and its targets
  text: >-
    Halden fixes the whole row and its targets before anyone responds, and cannot add to it later. Each effect
    that picks a player picks on its own, so he may aim them at one player or at several.
  standing: official
  sources: [halden]
  related: [CARD-7]

TOTEM-9:
  title: A combo counts as one Action Card
  text: >-
    A Totem Combo is one Action Card of Halden's, with all its effects together. One Ignore spares a player
    from all of it, and one Negate cancels all of it.
  standing: official
  sources: [halden]
  related: [TOTEM-10, TOTEM-13]
  card_note: true

TOTEM-10:
  title: Resolving and discarding a combo
  text: >-
    All of a combo's effects land at the same moment. Its Totems then go to the Totem discard pile, as they
    also do when it is Negated.
  standing: official
  sources: [halden]
  related: [CARD-13, TOTEM-9]

TOTEM-11:
  title: Any Totems, in any order
  text: >-
    Halden may build a combo from any of his face-up Totems, whatever order they came up in. Those that he
    does not use stay for later.
  standing: official
  sources: [halden]
  related: [TOTEM-5]

TOTEM-12:
  title: Hitting back at a combo
  text: >-
    Anyone who loses Fortitude to a Totem Combo may hit Halden back.
  standing: official
  sources: [halden]
  related: [HIT-1, HIT-4]

TOTEM-13:
  title: Combo effects that cancel out
  text: >-
    If a combo's effects on your Fortitude, Alcohol Content or Gold add up to nothing, it does not affect that
    number. A card that needs that number to be affected cannot answer the combo.
  standing: official
  sources: [halden]
  related: [IGNORE-3, AFFECT-6, TOTEM-9]
  cards: ["Hearty Totem", "Savage Totem"]
