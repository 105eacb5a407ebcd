"""The line under a card's title, such as "Action - Gambling" or "Mind Totem"."""

from itertools import permutations
from typing import get_args

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee import limits
from referee.cards.card import CHARACTER_TYPES, TotemType
from referee.cards.effects import CardType
from referee.cards.printed.clauses import Fields
from referee.text import name_key, words

_LINES = {
    name_key(line + card): line
    for line in (
        *get_args(CardType),
        *(f"{totem} totem" for totem in get_args(TotemType)),
        *map(" ".join, permutations((*CHARACTER_TYPES, "malediction"), 2)),
        "malediction",
    )
    for card in ("", " card")
}


def type_fields(line: str) -> Fields:
    """A type as it is printed: "Action - Gambling", "Malediction - Sometimes" or "Mind Totem"."""
    parts = [part for part in words(line).split() if part != "card"]
    fields: Fields = {"malediction": True} if "malediction" in parts else {}
    parts = [part for part in parts if part != "malediction"]
    if len(parts) == 2 and set(parts) <= set(get_args(CardType)):
        parts.sort(key=lambda part: part != "action")
        fields["also"] = parts.pop()
    elif parts[1:] == ["totem"] and parts[0] in get_args(TotemType):
        fields["totem"] = parts.pop(0)
    return ({"type": " ".join(parts)} if parts else {}) | fields


def read_type(line: str) -> Fields | None:
    """As `type_fields`, forgiving a slip or two. `None` if it is no type line."""
    key = name_key(line[: limits.NAME + 1])
    slips = 0 if len(key) < 5 else 1 if len(key) < 9 else 2
    nearest = process.extractOne(key, list(_LINES), scorer=OSA.distance, score_cutoff=slips)
    if nearest is None:
        return None
    fields = type_fields(_LINES[nearest[0]])
    return fields | ({"type": fields["type"].replace(" ", "_")} if "type" in fields else {})
