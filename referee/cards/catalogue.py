"""The built-in cards. A file in `data/decks` is a list of groups, whose fields hold for all their `cards`."""

from functools import cache
from typing import Any

import msgspec

from referee.cards.card import Card
from referee.cards.identity import with_id
from referee.cards.printed_order import with_amounts
from referee.datafiles import read_data

# Where several cards count as one, the first in this order stands for them.
DECKS = (
    *("deirdre", "fiona", "gerki", "zot", "dimli", "eve", "fleck", "gog", "sera"),
    *("halden", "melvyn", "marah", "natyli", "guests", "drinks", "variants"),
)


@cache
def all_cards() -> tuple[Card, ...]:
    templates = read_data("cards/data/templates.yaml", dict[str, Any])
    cards = []
    for deck in DECKS:
        for group in read_data(f"cards/data/decks/{deck}.yaml", list[dict[str, Any]]):
            entries = group.pop("cards")
            cards += [_card(group | entry, templates) for entry in entries]
    return tuple(cards)


def card_by_id(id: str) -> Card | None:
    return _by_id().get(id)


@cache
def _by_id() -> dict[str, Card]:
    return {card.id: card for card in all_cards()}


def _card(entry: dict[str, Any], templates: dict[str, dict[str, Any]]) -> Card:
    template = templates[entry.pop("like")] if "like" in entry else {}
    amounts = entry.pop("amounts", ())
    return with_id(with_amounts(msgspec.convert({"id": "?"} | template | entry, Card), amounts))
