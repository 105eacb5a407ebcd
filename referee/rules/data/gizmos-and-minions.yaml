GIZMO-1:
  title: Wrench's Gizmos
  text: >-
    Gizmos are Action Cards of Wrench's that stay in play over several turns. Each has its own Fortitude, and
    he can have many at once.
  standing: second_hand
  sources: [articles]

GIZMO-2:
  title: Active and passive Gizmos
  text: >-
    Active Gizmos do something as Wrench's Action Phase ends. Passive ones mostly shield him from losing
    Fortitude or gaining Alcohol Content.
  standing: official
  sources: [dividers, articles]

GIZMO-3:
  title: Gizmos run down
  text: >-
    Every Gizmo's Fortitude drops one step in each of Wrench's Action Phases.
  standing: official
  sources: [dividers, articles]
  related: [GIZMO-6]

GIZMO-4:
  title: Attacking a Gizmo
  text: >-
    Wherever someone other than Wrench picks a player to lose Fortitude to a card, or to take a redirected
    loss, they may pick a Gizmo instead.
  standing: official
  sources: [dividers, articles]
  related: [GIZMO-5, GIZMO-7]

GIZMO-5:
  title: Collateral Damage
  text: >-
    A Gizmo that is smashed deals Wrench Collateral Damage, which he cannot avoid.
  standing: official
  sources: [dividers, articles]
  related: [VQ-15, GIZMO-4]

GIZMO-6:
  title: A Gizmo at 0 Fortitude
  text: >-
    A Gizmo at 0 Fortitude is discarded. One that simply ran down causes no Collateral Damage.
  standing: official
  sources: [dividers]
  related: [GIZMO-3]

GIZMO-7:
  title: Hitting several Gizmos
  text: >-
    A card with several targets can pick several Gizmos, and each loses Fortitude separately.
  standing: official
  sources: [melvyn-marah]
  related: [GIZMO-4]
  cards: ["Fool-seeking missiles!"]

GIZMO-8:
  title: Wrench draws his Gizmos' Maledictions
  text: >-
    Wrench draws the Maledictions meant for his Gizmos, but only once for each effect, however often it
    reaches him.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-9]
  cards: ["Fool-seeking missiles!"]

MINION-1:
  title: Torglesnarf draws his Minions' Maledictions
  text: >-
    Torglesnarf draws the Maledictions meant for his Minions, but only once for each effect, however often it
    reaches him.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-9]

MINION-2:
  title: Torglesnarf's Minions
  text: >-
    Minions are cards of Torglesnarf's that stay in play, have their own Fortitude, and can be attacked in
    place of a player.
  standing: inferred
  sources: [inference]

MINION-3:
  title: Minions' wages
  text: >-
    Minions cost wages, and Torglesnarf comes with extra Gold tokens. A card that pays from the Inn takes only
    1 Gold off the wages, instead of covering them all.
  standing: second_hand
  sources: [fan-notes]
  related: [GOLD-2, VQ-18]

VQ-15:
  title: The size of Collateral Damage
  text: >-
    Collateral Damage is 1 Fortitude, and Wrench cannot avoid it. He takes it only when a card's Fortitude
    loss breaks a Gizmo. As with any real loss, a Pain Curse adds to it.
  standing: official
  sources: [dividers]
  related: [DEBUFF-2, GIZMO-5]
  cards: ["Pain Curse"]

VQ-16:
  title: Cards that hit everyone, and Gizmos or Minions
  text: >-
    A Gizmo has to be picked, so an effect that picks nobody, such as one on each other player, misses Gizmos.
    We have not seen the rule for Minions, so the table says whether such an effect hits them.
  standing: inferred
  sources: [inference]

VQ-17:
  title: Tokens and Ignores for Gizmos and Minions
  text: >-
    Can Gizmos and Minions hold Debuffs, marks, Alcohol Content or Gold, and can their owner Ignore for them?
    Our default: they hold none, and such effects are dropped. An owner who Ignores a card shields them from
    it too.
  standing: default
  sources: [default]

VQ-18:
  title: The size of Minions' wages
  text: >-
    How much are Minions' wages, when are they due, and what Gold does Torglesnarf start with? Our default:
    the table enters these from its own rulebook.
  standing: default
  sources: [default]
  related: [MINION-3]
