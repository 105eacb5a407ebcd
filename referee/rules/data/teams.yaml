TEAM-1:
  title: The team formats
  text: >-
    The sixth box has general team rules and five formats: Two-Headed Dragon, Boss Battle, Two-Headed Boss
    Battle, Leaders and Lackeys, and Boss Versus Boss. We have seen only their headings, so use that rulebook
    for the details.
  standing: official
  sources: [base-game]

TEAM-2:
  title: A teammate can help you Ignore
  text: >-
    In a team game, a teammate can help you Ignore an effect.
  standing: official
  sources: [melvyn-marah]
  related: [TEAM-4, VQ-3]

TEAM-3:
  title: Covering a teammate's payment
  text: >-
    Shared Defense extends to Gold: a teammate's card that pays from the Inn can cover your payment, and
    whoever you owe still gets the Gold.
  standing: second_hand
  sources: [fan-notes]
  related: [GOLD-2]

TEAM-4:
  title: Defending a teammate
  text: >-
    To defend a teammate, play the card from your own hand and read its "you" as that teammate. Its conditions
    must hold for them, and only they are protected.
  standing: inferred
  sources: [recall]
  related: [VQ-3, TEAM-2]

TEAM-5:
  title: A teammate is not "another player"
  text: >-
    "Another player" cannot be your teammate. So you cannot pass a Drink to a teammate, or split one with
    them.
  standing: second_hand
  sources: [fan-notes]
  related: [TEAM-12, VQ-7, VQ-25]

TEAM-6:
  title: Phases belong to the team
  text: >-
    In a team game the phases belong to the whole team, so there is one Drink Phase for all its members.
  standing: second_hand
  sources: [fan-notes]
  related: [TEAM-7]

TEAM-7:
  title: A team's joint turn
  text: >-
    Teammates sit together and take one turn. All finish a phase before any starts the next, and each has
    their own draw, Action, order and Drink.
  standing: inferred
  sources: [recall]
  related: [TEAM-6, BOSS-7]

TEAM-8:
  title: Teammates keep their own Drinks
  text: >-
    In a team game, each player still has a Drink Me! Pile of their own.
  standing: second_hand
  sources: [fan-notes]

TEAM-9:
  title: An extra Drink does not spread to teammates
  text: >-
    An effect that makes one chosen player drink again in their team's Drink Phase does not make their
    teammates drink.
  standing: second_hand
  sources: [fan-notes]

TEAM-10:
  title: Winning as a team
  text: >-
    In the plain team game, your Fortitude, Alcohol Content, Gold and hand are your own. Players drop out one
    by one, and the last team with a member in the game wins.
  standing: inferred
  sources: [recall]

TEAM-11:
  title: Table talk between teammates
  text: >-
    Teammates may confer and show each other their hands, but cannot swap cards or Gold.
  standing: inferred
  sources: [recall]
  related: [Q-25]

TEAM-12:
  title: '"Each other player" means each opponent'
  text: >-
    In a team game, "each other player" means each opponent, and you order Drinks only for opponents. "Each
    player" still means everyone.
  standing: inferred
  sources: [inference]
  related: [TEAM-5]

TEAM-13:
  title: Shielding Wrench or Torglesnarf from Maledictions
  text: >-
    If a teammate helps Wrench or Torglesnarf Ignore an effect, he draws none of the Maledictions that would
    have reached him through his Gizmos or Minions.
  standing: official
  sources: [melvyn-marah]
  related: [MAL-10]

DRAGON-1:
  title: Two-Headed Dragon
  text: >-
    Two-Headed Dragon is a team format from the sixth box. We have not seen its rules.
  standing: second_hand
  sources: [fan-notes]
  related: [DRAGON-2]

DRAGON-2:
  title: A Two-Headed Dragon pair
  text: >-
    In Two-Headed Dragon, each team is a pair that shares its Fortitude, Alcohol Content and Stash, and loses
    as one. Each partner keeps their own deck and hand.
  standing: inferred
  sources: [recall]
  related: [VQ-2, DRAGON-1]

VQ-2:
  title: A Two-Headed Dragon's starting values
  text: >-
    What does a Two-Headed Dragon pair start with, and does an effect on all players hit it twice? Our
    default: the table enters the values, and the effect applies once for each partner.
  standing: default
  sources: [default]
  related: [DRAGON-2]

VQ-3:
  title: Which cards can defend a teammate
  text: >-
    Which cards can you play for a teammate? Our default: those that Ignore, reduce or cover a payment. Not
    hit-backs, redirects, passes or splits.
  standing: default
  sources: [default]
  related: [TEAM-2, TEAM-4]

VQ-4:
  title: Playing a Malediction for a teammate
  text: >-
    Can you get rid of a Malediction by playing it for a teammate? Our default: no.
  standing: default
  sources: [default]

VQ-5:
  title: Gambling and Contests in teams
  text: >-
    How do teams gamble, and how do they score a Drinking Contest? Our default: as individuals, by the usual
    rules.
  standing: default
  sources: [default]

VQ-6:
  title: Sharing Gold in a team game
  text: >-
    Who shares a passed-out player's Gold in a team game? Our default: all the remaining players, as in any
    game.
  standing: default
  sources: [default]
  related: [LOSE-6]

VQ-7:
  title: Aiming at a teammate
  text: >-
    Can Debuffs, Maledictions or Totem effects be aimed at a teammate? Our default: only if the text says "a
    player".
  standing: default
  sources: [default]
  related: [TEAM-5]

VQ-25:
  title: Redirecting a loss to a teammate
  text: >-
    Can a redirect, such as Natyli's, pick a teammate? Her card asks for a different player of her choice, and
    does not say "another player". Our default: yes, a teammate will do.
  standing: default
  sources: [default]
  related: [REDIRECT-4, TEAM-5]
  cards: ["It's all fun and games until someone else gets hurt."]
