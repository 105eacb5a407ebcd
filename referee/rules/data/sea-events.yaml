SEA-1:
  title: The Sea Event Deck
  text: >-
    The Sea Event Deck is an option from the fourth box. It starts shuffled and face down, with 2 Progress
    Counters on it.
  standing: second_hand
  sources: [articles, fan-pages]
  related: [SEA-2]

SEA-2:
  title: When a Sea Event happens
  text: >-
    One Progress Counter comes off the Sea Event Deck as each player's turn ends. Taking the last one reveals
    the top Event, which is then carried out.
  standing: second_hand
  sources: [articles, fan-pages]
  related: [SEA-3, SEA-1, EXTRA-2]

SEA-3:
  title: Counters after a Sea Event
  text: >-
    After a Sea Event, the deck gets as many Progress Counters as the Encounter Level printed on that Event.
  standing: second_hand
  sources: [articles]
  related: [SEA-2]

SEA-4:
  title: Sea Events are like Drink Events
  text: >-
    A Sea Event behaves much like a Drink Event.
  standing: second_hand
  sources: [articles]
  related: [SEA-5, DRINK-26]

SEA-5:
  title: Answering a Sea Event
  text: >-
    A Sea Event is neither a Drink nor a player's card. Only cards that mention Events can Ignore it, and it
    gives no hit-back.
  standing: inferred
  sources: [inference]
  related: [SEA-4]

SEA-6:
  title: Fighting Leviathan
  text: >-
    "Leviathan" is a Sea Event that lets players play Action Cards to fight it. Every player Ignores those
    cards, so nobody loses Fortitude to them.
  standing: official
  sources: [melvyn-marah]
  related: [SEA-8, NOTE-10]
  cards: ["Leviathan"]

SEA-7:
  title: Maledictions against Leviathan
  text: >-
    You may play Action Maledictions against "Leviathan", which makes it a painless way to shed them.
    "Malediction of Absolution" must still discard fewer Maledictions than other cards.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-10]
  cards: ["Leviathan", "Malediction of Absolution", "Malediction of Sacrifice"]

SEA-8:
  title: Beating Leviathan
  text: >-
    The Fortitude loss printed on the cards played is what counts against "Leviathan", and the party suffers
    if it falls short. We do not know how much is needed, or the penalty.
  standing: inferred
  sources: [recall]
  related: [VQ-12, SEA-6]
  cards: ["Leviathan"]

SEA-9:
  title: The Merchant Ship
  text: >-
    The Merchant Ship Event asks for four separate payments, so one card that pays from the Inn covers only 1
    Gold of it.
  standing: second_hand
  sources: [fan-notes]
  related: [GOLD-2]

EXTRA-1:
  title: Dungeon Events
  text: >-
    The sixth box has Dungeon Events, which strike all players at varying intervals.
  standing: second_hand
  sources: [fan-notes, fan-pages]
  related: [EXTRA-2]

EXTRA-2:
  title: When a Dungeon Event happens
  text: >-
    Dungeon Events count down with counters, just as Sea Events do.
  standing: inferred
  sources: [recall]
  related: [SEA-2, EXTRA-1]

EXTRA-3:
  title: Playing with more than 30 Drinks
  text: >-
    To play with more than 30 Drinks, use the Bar Deck Variant.
  standing: official
  sources: [base-game]
  related: [EXTRA-4, SETUP-7]

EXTRA-4:
  title: The Bar Deck Variant
  text: >-
    All your Drinks form one large Bar Deck, and 30 are dealt from it as the Drink Deck. When those run out,
    everyone pays the usual fee and a fresh 30 are dealt.
  standing: inferred
  sources: [recall]
  related: [DRINK-29, EXTRA-3]

VQ-12:
  title: Leviathan's numbers, and a Power Jinx
  text: >-
    What are the numbers on "Leviathan", and does a Power Jinx weaken a card played against it? Our default:
    the table enters the outcome. A Power Jinx does not apply, since it covers only its holder's Action Phase.
  standing: default
  sources: [default]
  related: [DEBUFF-5, SEA-8]
  cards: ["Leviathan", "Power Jinx"]

VQ-13:
  title: When the Sea Event Deck runs out
  text: >-
    What happens when the Sea Event Deck runs out, or the active player loses in mid-turn? Our default:
    reshuffle the deck for free. The counter still comes off for a turn cut short.
  standing: default
  sources: [default]
