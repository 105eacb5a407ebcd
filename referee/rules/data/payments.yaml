GOLD-1:
  title: What counts as losing Gold
  text: >-
    For cards that react to losing Gold, paying, anteing and having Gold taken all count.
  standing: second_hand
  sources: [fan-cards]

GOLD-2:
  title: Paying with the Inn's Gold
  text: >-
    A card that pays from the Inn covers one whole payment, of any size. The other player or the pot gets the
    Gold, your Stash is untouched, and an ante counts as made. If you owed the Inn, nothing moves.
  standing: second_hand
  sources: [sera-cards, fan-notes, fan-cards]
  related: [Q-14, GAMBLE-24, TEAM-3, SEA-9, MINION-3]
  cards:
  - I always bring a bit of extra coin.
  - My Goddess provides!
  - A priestess can make money just about anywhere!
  - I like this town. They give me a discount on armor repair
  - Oh, that's what was rattling around in my armor!
  - Swipe the tip!
  - Transmute peanuts to gold
  - Dwarves always have money.
  - Lemme check the money belt...
  - Appreciative listeners! How nice!
  - I got this from playing in the Town Square.

GOLD-3:
  title: Illusionary Coin
  text: >-
    "Illusionary Coin" cancels one payment. The other player or the pot gets nothing, the rest of the card
    happens, and an ante still counts as made.
  standing: second_hand
  sources: [fan-notes, fan-cards]
  related: [GAMBLE-24]
  cards: ["Illusionary Coin"]

GOLD-4:
  title: Losing Gold to Marah's bribes
  text: >-
    For "Any bribes? I accept bribes!", you have lost Gold only if your Stash shrank. A payment that you
    dodged, or that the Inn covered, does not count.
  standing: official
  sources: [melvyn-marah]
  related: [NOTE-1]
  cards: ["Any bribes? I accept bribes!"]

Q-14:
  title: How much the Inn covers
  text: >-
    Does a card that pays from the Inn cover more than 1 Gold? Sera's printed card has no cap, but older
    printings may differ. Our default: it covers the whole payment.
  standing: default
  sources: [default]
  related: [GOLD-2]
