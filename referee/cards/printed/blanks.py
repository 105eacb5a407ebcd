"""A description in which a number may still be blank. A gain or loss then keeps `loss` beside its `by`."""

from collections.abc import Iterator
from copy import deepcopy

import msgspec

from referee import limits
from referee.cards.card import Card
from referee.cards.printed.clauses import Fields
from referee.cards.summary import summary

_BLANK = limits.AMOUNT
"""No real card has this number, so it can be put into words and taken out again."""


def parts_of(card: Fields) -> Iterator[tuple[str, Fields]]:
    yield "", card
    for name in ("modes", "power_ups"):
        for at, part in enumerate(card.get(name, ())):
            yield f"{name}[{at}].", part


def summary_with_blanks(card: Fields) -> str:
    """The referee's words for the card, with a blank for each number that is still to be asked for."""
    shown = deepcopy(card)
    blanks = [effect for effect in effects_in(shown) if _fill_blank(effect)]
    words = summary(as_card(shown)).removeprefix("A card of unknown type. ")
    return words.replace(str(_BLANK), "__") if blanks else words


def effects_in(card: Fields) -> list[Fields]:
    return [effect for _, part in parts_of(card) for effect in part.get("effects", ())]


def as_card(description: Fields) -> Card:
    return msgspec.convert({"id": "?", "title": "?"} | description, Card)


def _fill_blank(effect: Fields) -> bool:
    loss = effect.pop("loss", False)
    blanks = [name for name in ("by", "amount") if effect.get(name, 0) is None]
    effect.update(dict.fromkeys(blanks, -_BLANK if loss else _BLANK))
    return bool(blanks)
