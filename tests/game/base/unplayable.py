"""The base game's rules that leave a referee nothing to show."""

UNPLAYABLE = {
    "SETUP-11": "The table picks its first player in any way that it likes.",
    "MENU-3": "What a box's Drink Deck holds is hidden, and tables mix their decks.",
}
