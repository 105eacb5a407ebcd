"""Packs: a list of described cards in a file, to keep and to share."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from referee import limits
from referee.cards.card import Card
from referee.cards.descriptions.checks import mistakes_in
from referee.cards.descriptions.describe import describe
from referee.cards.descriptions.packfile import read_documents
from referee.cards.descriptions.validation import Fields, keyword, read_description, shown
from referee.cards.library import Library, NoSuchCard
from referee.refusal import Malformed

MISTAKES = 500


class Mistake(Struct, frozen=True, kw_only=True):
    number: int
    """The card's place in the pack, counted from 1."""
    title: str | None
    field: str
    detail: str

    def __str__(self) -> str:
        card = f"card {self.number}" + (f' ("{self.title}")' if self.title else "")
        return f"{card}, {self.field}: {self.detail}" if self.field else f"{card}: {self.detail}"


def read_pack(data: bytes | str, warnings: list[str] | None = None) -> list[Fields]:
    """The descriptions in a spreadsheet, YAML or JSON. Raises `Malformed` when the file is no pack at all.

    They come back in the vocabulary's own spelling, or as written if one of them cannot be read. What may
    not have been read as it was meant is added to `warnings`.
    """
    read = read_documents(data, [] if warnings is None else warnings)
    documents = [document for document in read if document is not None]
    if not documents:
        raise Malformed("", "the pack is empty: it should be a list of cards")
    cards = [card for document in documents for card in _cards_in(document)]
    if len(cards) > limits.DESCRIBED_CARDS:
        raise Malformed("", f"a pack holds {limits.DESCRIBED_CARDS} cards at most, not {len(cards)}")
    for number, card in enumerate(cards, 1):
        if not isinstance(card, dict):
            raise Malformed(f"card {number}", f"a card is a set of fields such as title, not {shown(card)}")
    return _tidied(cards)


def load_pack(descriptions: Sequence[Fields]) -> tuple[tuple[Card, ...], list[Mistake]]:
    """The cards that could be read, and every mistake in the others. A card may be `like` an earlier one."""
    library = Library()
    numbers: dict[str, int] = {}
    mistakes: list[Mistake] = []
    for number, raw in enumerate(descriptions, 1):
        if len(mistakes) >= MISTAKES:
            detail = "was not checked, nor any after it: put the mistakes above right first"
            mistakes.append(Mistake(number=number, title=None, field="", detail=detail))
            break
        card, faults = _described(raw, library)
        if card and card.id in numbers:
            faults = [Malformed("title", f"card {numbers[card.id]} is this card already")]
        elif card:
            numbers[card.id] = number
            library = library.with_card(card)
        title = read_description(raw)[0].get("title") if faults else None
        mistakes += [Mistake(number=number, title=title, field=f.field, detail=f.detail) for f in faults]
    return library.described, mistakes


def _cards_in(document: Any) -> list[Any]:
    if isinstance(document, list):
        return [card for card in document if card is not None]
    if not isinstance(document, dict):
        sheet = "A spreadsheet needs a header row such as title, type, text"
        raise Malformed("", f"a pack is a list of cards, not {shown(document)}. {sheet}")
    lists, owners = _values(document, "cards"), _values(document, "owner")
    if not lists and _values(document, "title"):
        return [document]
    if len(lists) > 1 or len(owners) > 1:
        raise Malformed("cards" if len(lists) > 1 else "owner", "is given twice")
    if not lists or not isinstance(lists[0], list | None):
        raise Malformed("cards", "a pack is a list of cards, or has that list under cards")
    return [_owned(card, owners) for card in lists[0] or () if card is not None]


def _values(mapping: Fields, name: str) -> list[Any]:
    return [value for key, value in mapping.items() if keyword(key) == name]


def _owned(card: Any, owners: list[Any]) -> Any:
    if owners and isinstance(card, dict) and not _values(card, "owner"):
        return {"owner": owners[0]} | card
    return card


def _tidied(cards: list[Fields]) -> list[Fields]:
    tidy = []
    for card in cards:
        given, mistakes = read_description(card)
        if mistakes:
            return cards
        tidy.append(given)
    return tidy


def _described(raw: Fields, library: Library) -> tuple[Card | None, list[Malformed]]:
    try:
        return describe(raw, library), []
    except NoSuchCard as unknown:
        return None, [Malformed("like", str(unknown))]
    except Malformed as first:
        given, faults = read_description(raw)
        faults += mistakes_in(given)
        return None, (faults + _bad_like(given, library)) if faults else [first]


def _bad_like(given: Fields, library: Library) -> list[Malformed]:
    try:
        if given.get("like"):
            library.find(given["like"], given.get("owner"))
    except NoSuchCard as unknown:
        return [Malformed("like", str(unknown))]
    return []
