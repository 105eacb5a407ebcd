"""Counting the copies of a card."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from referee.text import name_key
from workers.photos.reports import SeenCard

_LETTERS_PER_SLIP = 12
_SIMILAR_TEXT, _SAME_TEXT = 75, 90
_READ_DIFFERENTLY = "Another card with this title was read differently."


def with_copies_counted(cards: Iterable[SeenCard]) -> list[SeenCard]:
    """The best reading of each card stands for its copies. Cards with no title are never taken for copies."""
    counted: list[SeenCard] = []
    for card in cards:
        at = next((at for at, other in enumerate(counted) if _are_copies(card, other)), None)
        if at is None:
            counted.append(card)
        else:
            best = min(
                counted[at], card, key=lambda each: (len(each.unread) + len(each.missing), len(each.doubts))
            )
            counted[at] = replace(best, copies=counted[at].copies + card.copies)
    return [_doubted(card, counted) for card in counted]


def _doubted(card: SeenCard, cards: list[SeenCard]) -> SeenCard:
    rivals = any(
        other is not card
        and _share_a_title(card, other)
        and fuzz.ratio(card.text, other.text) >= _SIMILAR_TEXT
        for other in cards
    )
    if rivals and _READ_DIFFERENTLY not in card.doubts:
        return replace(card, doubts=(*card.doubts, _READ_DIFFERENTLY))
    return card


def _share_a_title(one: SeenCard, other: SeenCard) -> bool:
    if not one.title or not other.title or (one.known and other.known and one.known.id != other.known.id):
        return False
    ours, theirs = name_key(one.title), name_key(other.title)
    return Levenshtein.distance(ours, theirs) <= max(1, len(ours) // _LETTERS_PER_SLIP)


def _are_copies(one: SeenCard, other: SeenCard) -> bool:
    if not _share_a_title(one, other) or one.needs_hint != other.needs_hint:
        return False
    if not any((one.unread, one.missing, other.unread, other.missing)):
        return one.description | {"title": ""} == other.description | {"title": ""}
    ours, theirs = (Counter(re.findall(r"\d+", card.text)) for card in (one, other))
    return fuzz.ratio(one.text, other.text) >= _SAME_TEXT and (ours <= theirs or theirs <= ours)
