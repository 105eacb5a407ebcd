"""Find cards from what a player types: a title with slips, a piece of one, or its words in any order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from referee import limits
from referee.cards.card import Card
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.cards.roster import find_character
from referee.text import name_key, words

__all__ = ["cards_named_in", "search_cards"]

_QUERY_WORDS = 24
_GOOD_ENOUGH = 0.6


def search_cards(query: str, library: Library, character: str | None = None, limit: int = 20) -> list[Card]:
    """Best match first, and one row for cards that count as one. A blank query lists them all.

    With a `character`, only the cards that come with that character are searched.
    """
    cards = library.all() if character is None else _cards_of(character, library)
    query = query[: 2 * limits.TITLE]
    if not query.strip():
        return _one_of_each(cards, limit)
    key, typed = name_key(query), words(query).split()[:_QUERY_WORDS]
    by_title = {title: _score(key, typed, title) for title in {card.title for card in cards}}
    scored = [(max(by_title[card.title], _score_by_owner(query, typed, card)), card) for card in cards]
    scored.sort(key=lambda pair: -pair[0])
    return _one_of_each((card for score, card in scored if score >= _GOOD_ENOUGH), limit)


def _cards_of(character: str, library: Library) -> Sequence[Card]:
    known = find_character(character)
    if known is None:
        return ()
    side_deck = library.maledictions() if known.id == "marah" else ()
    own = (card for card in library.all() if card.owner == known.id)
    return (*library.offered_to(known.id), *own, *side_deck)


def _one_of_each(cards: Iterable[Card], limit: int) -> list[Card]:
    rows: dict[tuple[str, Card], Card] = {}
    for card in cards:
        if len(rows) >= limit:
            break
        rows.setdefault((name_key(card.title), workings(card)), card)
    return list(rows.values())


@lru_cache(maxsize=4096)
def _words(title: str) -> tuple[str, ...]:
    return tuple(words(title).split())


def _score(key: str, typed: Sequence[str], title: str) -> float:
    """3 for the title itself, and from `_GOOD_ENOUGH` up for anything worth showing."""
    title_key, title_words = name_key(title), _words(title)
    if key == title_key:
        return 3
    likeness = fuzz.ratio(key, title_key) / 100
    found = _share_found(typed, title_words)
    if len(key) >= 5 and key in title_key:
        found = max(found, 0.9)
    if likeness >= 0.8:
        found = max(found, likeness)
    if found < _GOOD_ENOUGH:
        return 0
    return found + 0.3 * likeness + 0.1 * title_key.startswith(key)


def _score_by_owner(query: str, typed: Sequence[str], card: Card) -> float:
    """A card's id finds it. "zot" lists Zot's cards, and "dimli drink up" picks his of two."""
    if query == card.id:
        return 4
    rest = [word for word in typed if card.owner not in (word, word.removesuffix("s"))]
    if len(rest) == len(typed):
        return 0
    return min(_score("".join(rest), rest, card.title), 2) if rest else _GOOD_ENOUGH


def _share_found(typed: Sequence[str], title: Sequence[str]) -> float:
    """How much of what was typed is in the title, by letters, so that small words matter little."""
    if not typed or not title:
        return 0
    found = sum(len(word) * max(_word_likeness(word, other) for other in title) for word in typed)
    return found / sum(map(len, typed))


def _word_likeness(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if word.startswith(typed):
        return 0.9
    slips = (len(typed) + 1) // 4
    if slips and OSA.distance(typed, word, score_cutoff=slips) <= min(slips, 2):
        return 0.8 if len(typed) > 3 or len(word) > 3 else 0
    return 0.7 if len(typed) > 4 and OSA.distance(typed, word[: len(typed)], score_cutoff=1) <= 1 else 0
