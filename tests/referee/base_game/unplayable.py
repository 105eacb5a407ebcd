"""The base game's rules that leave a referee nothing to show."""

UNPLAYABLE = {
    "SETUP-11": "the table picks its first player as it likes",
    "MENU-3": "the referee only counts the Drink Deck",
}
