MAL-1:
  title: The Malediction Deck
  text: >-
    There are 15 Maledictions. Played and discarded ones go to a pile of their own, which is shuffled to
    refill the deck when that runs out.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-11]

MAL-2:
  title: Maledictions take up room in your hand
  text: >-
    Maledictions sit in your hand and count towards its size, so you draw fewer cards while you hold them.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-3, DRAW-1]

MAL-3:
  title: You cannot just discard a Malediction
  text: >-
    Only an effect that names Maledictions can discard them: not Discard and Draw, not a forced discard and
    not Petrify. A random discard picks among your other cards.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-4, TURN-2, MAL-2, NOTE-4, NOTE-7, PETRIFY-2]

MAL-4:
  title: Playing a Malediction
  text: >-
    The usual way to be rid of a Malediction is to play it. It has an ordinary card type, and you play it like
    any card of that type.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-5, NOTE-7, MAL-3, NOTE-25]

MAL-5:
  title: Answering a Malediction
  text: >-
    A Malediction can be Ignored, Negated or changed like any card of its type, even by the player who played
    it.
  standing: official
  sources: [melvyn-marah]
  related: [IGNORE-5, MAL-4, NOTE-26]

MAL-6:
  title: Maledictions outlast Marah
  text: >-
    Maledictions stay in players' hands when Marah is out of the game.
  standing: official
  sources: [melvyn-marah]
  related: [LOSE-14]

MAL-7:
  title: Marah never draws a Malediction
  text: >-
    Marah never draws a Malediction, whatever a card says.
  standing: official
  sources: [melvyn-marah]

MAL-8:
  title: Otto never draws a Malediction
  text: >-
    Otto never draws a Malediction, whatever a card says.
  standing: official
  sources: [melvyn-marah]
  related: [OTTO-2]

MAL-9:
  title: Maledictions for Gizmos and Minions
  text: >-
    A Malediction that a Gizmo or Minion would draw goes to Wrench or Torglesnarf instead. He draws only once
    for each effect, however many were hit.
  standing: official
  sources: [melvyn-marah]
  related: [GIZMO-8, MINION-1, MAL-10]
  cards: ["Fool-seeking missiles!"]

MAL-10:
  title: A teammate can stop Maledictions passing through
  text: >-
    In a team game, when a teammate helps Wrench or Torglesnarf Ignore an effect, no Malediction passes
    through to him from his Gizmos or Minions.
  standing: official
  sources: [melvyn-marah]
  related: [TEAM-13, MAL-9]

MAL-11:
  title: Marah as the Boss
  text: >-
    As the Boss, Marah adds 15 Boss cards to her deck and 5 Boss Maledictions to the Malediction Deck. These
    cards are not allowed in other games.
  standing: official
  sources: [melvyn-marah]
  related: [BOSS-3, SETUP-10, MAL-1]
