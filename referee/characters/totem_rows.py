"""Finding Halden's combos, longest first.

Eighteen totems can be lined up in billions of ways. But totems with the same type and the same need are
interchangeable as links, so the search runs over how many of each kind are left, not over the totems.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import get_args

from referee.cards.card import Card, TotemType
from referee.cards.gaps import missing_in

MOST_OFFERED = 40
_TYPES: tuple[TotemType, ...] = get_args(TotemType)
_CROSSINGS = tuple((one, other) for one in _TYPES for other in _TYPES if one != other)


def can_fire(card: Card) -> bool:
    return card.needs is not None and not missing_in(card.effects)


def rows(totems: Sequence[Card]) -> list[tuple[Card, ...]]:
    """The longest row that each totem can lead, then the shorter rows inside those."""
    longest = [_longest_from(totems, at) for at, card in enumerate(totems) if can_fire(card)]
    found = {tuple(card.id for card in row): row for row in longest if len(row) > 1}
    for row in _shorter(totems, longest):
        if len(found) >= MOST_OFFERED:
            break
        found.setdefault(tuple(card.id for card in row), row)
    return sorted(found.values(), key=len, reverse=True)


def _shorter(totems: Sequence[Card], longest: list[tuple[Card, ...]]) -> Iterator[tuple[Card, ...]]:
    """Every row, shortest first, for as long as the caller wants more."""
    layer: list[tuple[int, ...]] = [(at,) for at in range(len(totems))]
    for _ in range(max(map(len, longest), default=0) - 1):
        grown = []
        for row in layer:
            last = totems[row[-1]]
            for at, card in enumerate(totems) if can_fire(last) else ():
                if at not in row and card.totem == last.needs:
                    grown.append((*row, at))
                    yield tuple(totems[place] for place in grown[-1])
        layer = grown[:MOST_OFFERED]


def _longest_from(totems: Sequence[Card], first: int) -> tuple[Card, ...]:
    row, left = [totems[first]], [card for at, card in enumerate(totems) if at != first and card.totem]
    links = [card for card in left if can_fire(card)]
    crossings = tuple(sum((card.totem, card.needs) == kind for card in links) for kind in _CROSSINGS)
    loops = tuple(sum(card.totem == card.needs == kind for card in links) for kind in _TYPES)
    ends = frozenset(card.totem for card in left if not can_fire(card))
    assert row[0].needs is not None
    _, path = _best(row[0].needs, crossings, loops, ends)
    for at, kind in enumerate(path):
        row += _take(links, kind, kind, every=True)
        if at + 1 < len(path):
            row += _take(links, kind, path[at + 1], every=False)
    row += [card for card in left if not can_fire(card) and card.totem == path[-1]][:1]
    return tuple(row)


def _take(links: list[Card], kind: TotemType, needs: TotemType, every: bool) -> list[Card]:
    taken = [card for card in links if (card.totem, card.needs) == (kind, needs)][: None if every else 1]
    for card in taken:
        links.remove(card)
    return taken


@lru_cache(maxsize=1 << 14)
def _best(
    at: TotemType, crossings: tuple[int, ...], loops: tuple[int, ...], ends: frozenset[TotemType | None]
) -> tuple[int, tuple[TotemType, ...]]:
    """The most totems that can follow when type `at` is needed, and the types that they pass through."""
    here = _TYPES.index(at)
    gained, loops = loops[here], (*loops[:here], 0, *loops[here + 1 :])
    best: tuple[int, tuple[TotemType, ...]] = (int(at in ends), ())
    for kind, (start, end) in enumerate(_CROSSINGS):
        if start == at and crossings[kind]:
            fewer = (*crossings[:kind], crossings[kind] - 1, *crossings[kind + 1 :])
            length, path = _best(end, fewer, loops, ends)
            best = max(best, (length + 1, path))
    return gained + best[0], (at, *best[1])
