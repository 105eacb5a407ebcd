"""Rules of the variants and guests that no test shows, and why."""

_UNKNOWN = "its rules or numbers are not known"
UNPLAYABLE = {
    "TEAM-1": "a list of formats",
    "TEAM-11": "what teammates say and show happens at the table",
    "DRAGON-1": _UNKNOWN,
    "DRAGON-2": _UNKNOWN,
    "VQ-2": _UNKNOWN,
    "EXTRA-1": _UNKNOWN,
    "EXTRA-2": _UNKNOWN,
    "EXTRA-3": "the referee only counts the Drink Deck",
    "EXTRA-4": "the referee only counts the Drink Deck",
    "OTTO-3": "the table operates Otto",
    "KEET-3": _UNKNOWN,
    "BOSS-4": _UNKNOWN,
    "SEA-8": _UNKNOWN,
    "KEET-1": "Artifacts are counted as Gold, not told apart",
    "VQ-21": "Artifacts are counted as Gold, not told apart",
    "BOMB-1": _UNKNOWN,
    "PETRIFY-1": "says which box Nerodia is from",
    "GUEST-2": _UNKNOWN,
    "GUEST-3": _UNKNOWN,
    "GUEST-4": "says who has no mechanic",
}
