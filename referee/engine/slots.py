"""The pieces that options are made of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec import json

from referee.cards.card import Card
from referee.engine.table import Table
from referee.model.moves import Move
from referee.model.options import Kind, Option, Pick, Slot

# Every card offers the same players, which at the largest table would come to a million picks.
_pick = lru_cache(maxsize=1024)(Pick)


def as_json(move: Move) -> dict[str, Any]:
    plain: dict[str, Any] = json.decode(json.encode(move))
    return plain


def option(label: str, kind: Kind, move: Move, *slots: Slot, **more: Any) -> Option:
    return Option(label=label, kind=kind, move=as_json(move), slots=slots, **more)


def number_slot(field: str, prompt: str, most: int, least: int = 0) -> Slot:
    return Slot(field=field, prompt=prompt, choices=tuple(Pick(n, str(n)) for n in range(least, most + 1)))


def player_slot(table: Table, field: str, prompt: str, players: Iterable[str], **more: Any) -> Slot:
    choices = tuple(_pick(one, table.name(one) if table.is_in(one) else one) for one in players)
    return Slot(field=field, prompt=prompt, choices=choices, many=field == "targets", **more)


def card_slot(prompt: str, cards: Iterable[Card], least: int = 1) -> Slot:
    return Slot(
        field="card", prompt=prompt, choices=tuple(Pick(card.id, card.title) for card in cards), least=least
    )
