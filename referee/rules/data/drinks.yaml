DRINK-1:
  title: Drinks and Drink Events
  text: >-
    The Drink Deck holds Drinks and Drink Events, which are different types of card. A Drink changes its
    drinker's Alcohol Content and Fortitude, and may do more.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-25]

DRINK-2:
  title: The steps of drinking
  text: >-
    Reveal the card and all its Chasers, let everyone respond, apply the total, and put the cards on the Drink
    discard pile. You see a Drink before you decide whether to respond.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [TURN-8]

DRINK-3:
  title: Sobering up
  text: >-
    If you must drink and your Drink Me! Pile is empty, you sober up and lose 1 Alcohol Content instead. That
    also holds when a card makes you drink.
  standing: official
  sources: [base-game, melvyn-marah]
  related: [DRINK-4, NOTE-13, TURN-8]

DRINK-4:
  title: Sobering up is not a Drink
  text: >-
    Sobering up cannot be altered, passed, split or Ignored, since it is not a Drink.
  standing: inferred
  sources: [inference]
  related: [DRINK-3]

DRINK-5:
  title: Forced and extra Drinks
  text: >-
    A forced or extra Drink is a separate Drink, with its own Chasers and responses. It comes from where the
    card says, usually the drinker's own pile.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [Q-19]
  cards: ["Drink up, friend!", "Pooky thinks you look thirsty...", "Gog say you drink MORE!"]

DRINK-6:
  title: A Drink's strength and what you gain
  text: >-
    A Drink's own Alcohol Content and what its drinker ends up gaining are two different numbers. A Mind Hex
    raises only the second.
  standing: official
  sources: [natyli]
  related: [DEBUFF-15]
  cards: ["Mind Hex"]

DRINK-7:
  title: Drinks with a lasting effect
  text: >-
    A Drink with a lasting effect stays in front of its drinker, and out of any reshuffle, until its text says
    to discard it.
  standing: inferred
  sources: [recall]

DRINK-8:
  title: Chasers
  text: >-
    A Drink "with a Chaser" brings the next card from the same place, whether that is the player's pile or the
    Drink Deck. If that card has a Chaser too, keep going.
  standing: second_hand
  sources: [fan-notes, fan-games]
  related: [DRINK-9, DRINK-11, DRINK-12]

DRINK-9:
  title: A Drink and its Chasers are one Drink
  text: >-
    A Drink and all its Chasers count as one Drink. Add up their numbers. One Ignore, pass or split covers all
    of it.
  standing: second_hand
  sources: [fan-notes]
  related: [DRINK-8, DRINK-17]

DRINK-10:
  title: Reveal every Chaser before responding
  text: >-
    Nobody may respond to a Drink until all its Chasers have been turned up.
  standing: second_hand
  sources: [fan-notes]

DRINK-11:
  title: A Drink Event as a Chaser
  text: >-
    A Drink Event that turns up as a Chaser does nothing. Discard it, and turn up no more Chasers.
  standing: second_hand
  sources: [fan-notes, fan-games]
  related: [DRINK-8]

DRINK-12:
  title: No card left for a Chaser
  text: >-
    If your pile has no card for the Chaser, there is no Chaser, and you do not sober up. If the Chaser is due
    from an empty Drink Deck, refill the deck and go on.
  standing: second_hand
  sources: [fan-notes]
  related: [DRINK-29, DRINK-8]

DRINK-13:
  title: Spiking and watering down
  text: >-
    A card that adds to or takes from a Drink's Alcohol Content can be played on anyone's waiting Drink. The
    change belongs to the Drink and goes wherever it goes.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [AFFECT-3]
  cards:
  - Water into Wine
  - Wine into Water
  - Spike it with Firewater
  - A little somethin' extra
  - Friendly distraction

DRINK-14:
  title: Watering down stops at 0
  text: >-
    "Wine into Water" cannot take a Drink below 0 Alcohol Content, though a Drink can be printed with a
    negative number.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  cards: ["Wine into Water", "We're Cutting You Off!"]

DRINK-15:
  title: Swapping a Drink's effects
  text: >-
    A card that swaps a Drink's effects for new ones replaces what is printed on the Drink and all its
    Chasers. Changes made by other cards, before or after, still apply.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  cards: ["Actually, that's Dragon Breath Ale."]

DRINK-16:
  title: Turning a Drink into Fortitude
  text: >-
    A card that turns a Drink's Alcohol Content into Fortitude gives you that much Fortitude and no Alcohol
    Content. The Drink's other effects remain.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [Q-16]
  cards: ["Nothing like a little belt of liquid courage!", "Uuurp! That hit the spot!"]

DRINK-17:
  title: Ignoring a Drink
  text: >-
    You can Ignore only a Drink that you are about to drink yourself, and you then get none of its effects.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-9, Q-18]
  cards:
  - One too many and my feet won't be so fleet!
  - I think these drinks might have been poisoned!
  - This is just the thing to get the blood off my sword!
  - This is just the thing to get the rust off my armor!
  - Dump it on the floor
  - Luckily for me I had this antidote brewed up!
  - Bad Pooky! Don't drink that!
  - I don't want this watered-down stuff!
  - My mother gave me stronger stuff when I was a baby!
  - Drink what? This is empty.
  - You know, I should take better care of my dainty figure!
  - I may be a fop, but I can hold my liquor!
  - This taste yucky!
  - Not now. I'm sharpening my blades.
  - Not now! These men are interested in my religion.
  - Not now, I'm meditating.
  - Oh, Barmaid! I think Pooky had an accident!
  - Can't you see I'm talking to this pretty, bearded lass here?
  - I cloak myself in shadow.
  - Leave me be! I'm trying to read lore here!

DRINK-18:
  title: Passing a Drink
  text: >-
    Passing hands the whole waiting Drink to another player, who becomes its drinker and may respond, for
    instance by Ignoring it. A pass is neither a Negate nor an Ignore.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-22]
  cards:
  - You look like you need this more than I do!
  - Teleport beverage!
  - You have this. I'm waiting for the good stuff!

DRINK-19:
  title: Splitting a Drink
  text: >-
    Splitting shares a waiting Drink with one other player. Total each kind of number, with Chasers and
    earlier changes, then halve it and round up. You both get that much.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-20, DRINK-21, DRINK-23]
  cards:
  - Come, my friend, sit and drink with me!
  - Now this stuff is actually good! Try some!
  - I do so hate to drink alone...

DRINK-20:
  title: The halves are separate Drinks
  text: >-
    Once a Drink is split, its halves are two separate Drinks. A later card touches only the half that it is
    aimed at.
  standing: second_hand
  sources: [fan-notes]
  related: [DRINK-19]

DRINK-21:
  title: Splitting losses and other effects
  text: >-
    A split rounds up the size of a change, so half of a 1 Fortitude loss is still a 1 Fortitude loss. Effects
    with no number apply to both halves.
  standing: inferred
  sources: [inference]
  related: [DRINK-19]

DRINK-22:
  title: Passing or splitting again
  text: >-
    A passed Drink, or half of a split one, can be passed or split again, even back to its first drinker.
  standing: inferred
  sources: [inference]
  related: [DRINK-18]

DRINK-23:
  title: Mead
  text: >-
    Mead has 3 Alcohol Content and a split built in. Players respond first, then the drinker may split it with
    another player, and then each half can be responded to. Plain Mead gives 2 each when split.
  standing: second_hand
  sources: [fan-notes, fan-pages]
  related: [DRINK-19, DRINK-24]
  cards: ["Mead"]

DRINK-24:
  title: When Mead cannot be split
  text: >-
    You cannot split Mead when it is a Chaser or comes from a Drink Event. No other card can split Mead.
  standing: second_hand
  sources: [fan-notes]
  related: [Q-20, DRINK-23]
  cards: ["Mead"]

DRINK-25:
  title: Revealing a Drink Event
  text: >-
    If the card that you must drink is a Drink Event, carry it out as written in place of a Drink.
  standing: second_hand
  sources: [fan-notes]
  related: [DRINK-1]

DRINK-26:
  title: Drink cards do not work on Drink Events
  text: >-
    Cards that work on Drinks do not work on Drink Events unless they say so. They do work on the Drinks that
    an Event causes.
  standing: second_hand
  sources: [fan-notes]
  related: [SEA-4]

DRINK-27:
  title: Round on the House!
  text: >-
    For "Round on the House!", turn up cards from the Drink Deck, throwing away Events, until a Drink appears,
    and add its Chasers. Every player gets a copy, you included. Nothing can alter it before it is copied, and
    afterwards each copy is a separate Drink.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [CONTEST-2]
  cards: ["Round on the House!"]

DRINK-28:
  title: Toasts
  text: >-
    For a toast card, every player reveals a Drink of their own from the Drink Deck, throwing away any Events
    that come up first.
  standing: second_hand
  sources: [fan-cards, fan-notes]
  related: [TIMING-11]
  cards: ["Let's toast the Goddess!", "A toast! To my friends!"]

DRINK-29:
  title: When the Drink Deck runs out
  text: >-
    Each time the Drink Deck runs out, every player pays the Inn 1 Gold and the discarded Drinks are shuffled
    into a new deck. Drink Me! Piles are left alone.
  standing: second_hand
  sources: [articles, fan-notes]
  related: [DRINK-30, DRINK-31, DRINK-12, EXTRA-4]

DRINK-30:
  title: The Drink Deck fee is a loss of Gold
  text: >-
    Cards can answer the fee for refilling the Drink Deck like any loss of Gold, and paying it can leave you
    broke.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [DRINK-29]
  cards: ["Wench, please allow me to pay for these drinks with a song!"]

DRINK-31:
  title: The moment the Drink Deck runs out
  text: >-
    The Drink Deck has run out as soon as its last card is taken. Cards still waiting to be drunk are not
    shuffled in.
  standing: inferred
  sources: [inference]
  related: [Q-8, DRINK-29]

DRINK-32:
  title: Ordering extra Drinks
  text: >-
    "Wench, bring some drinks for my friends!" is a Sometimes Card for your own Order a Drink Phase, before or
    after your normal order. You pay the Inn 1 Gold and order 2 more Drinks.
  standing: official
  sources: [sera-cards, fan-cards, fan-notes]
  related: [DRINK-33, TURN-6]
  cards: ["Wench, bring some drinks for my friends!"]

DRINK-33:
  title: Where extra Drinks go
  text: >-
    Extra Drinks that you order go face down on other players' piles, together or apart, and never on your
    own.
  standing: official
  sources: [sera-cards, fan-notes]
  related: [DRINK-32]
  cards: ["Wench, bring some drinks for my friends!"]

Q-8:
  title: When the Drink Deck fee is due
  text: >-
    Is the Drink Deck fee due when the last card is taken, or when the next is needed? Our default: when the
    last is taken. With no discards to shuffle, pay once, refill when there are some, and skip any reveal or
    order that has no card.
  standing: default
  sources: [default]
  related: [DRINK-31]

Q-18:
  title: Passing a Drink that you Ignored
  text: >-
    Can you still pass or split a Drink after Ignoring it? Our default: no.
  standing: default
  sources: [default]
  related: [DRINK-17]

Q-19:
  title: A forced Drink while another waits
  text: >-
    When a card forces an extra Drink while one is already waiting, which comes first? Our default: the extra
    one, as part of the newer card. Check for losers after both.
  standing: default
  sources: [default]
  related: [DRINK-5]

Q-20:
  title: Splitting Mead that was passed or toasted
  text: >-
    Can Mead be split when it was passed, or came from a toast card? Our default: yes, by whoever holds it
    when responses end. The split is not a card, so "The Wench thinks you should stop playing with the
    drinks." cannot stop it.
  standing: default
  sources: [default]
  related: [NEGATE-6, DRINK-24]
  cards: ["The Wench thinks you should stop playing with the drinks.", "Mead"]
