DRAW-1:
- maximum hand size
- more than 7 cards in hand
- hand limit
- too many cards
- discard down to seven
- holding 8 or 10 cards
- i have 9 cards must i discard
- is seven the most cards i can hold
- can i keep extra cards
DRAW-2:
- no cards left in my deck
- when do i reshuffle my discards
- character deck is empty
- out of cards to draw
DRAW-3:
- penalty for reshuffling my deck
- do i pay to shuffle my own deck
- deck runs out in the middle of drawing
- deck and discard pile both empty
DRAW-4:
- draw a replacement after playing a card
- refill my hand on someone else's turn
- when do i get new cards
- my hand is empty
DRAW-5:
- card makes me draw past 7
- draw outside my turn
- drink makes me draw or discard
DRAW-6:
- who picks the cards i discard
- not enough cards to discard
- does discarding count as playing
