"""The fold. It holds no rule, so a rule or card corrected later cannot change a stored game."""

from typing import Any, TypeVar

import msgspec
from msgspec.structs import fields, replace

from referee.cards.card import Card
from referee.model.events import Change, Event, Opening, Outcome
from referee.model.state import Player, State

Holder = TypeVar("Holder", Player, State)
_TYPES = {holder: {field.name: field.type for field in fields(holder)} for holder in (Player, State)}


def evolve(state: State, event: Event) -> State:
    for change in event.changes:
        state = _changed(state, change) if change.player is None else _with_player_changed(state, change)
    if event.type == "card_described" and event.card is not None:
        state = with_card(state, event.card)
    return state


def advance(state: State, outcome: Outcome, seq: int | None = None) -> State:
    """The state after one whole move, as entry `seq` (the next one, unless given)."""
    for event in outcome.events:
        state = evolve(state, event)
    return replace(state, pending=outcome.pending, seq=state.seq + 1 if seq is None else seq)


def begin(opening: Opening) -> State:
    return advance(opening.table, opening.outcome, seq=1)


def with_card(state: State, card: Card) -> State:
    return replace(state, cards=(*(known for known in state.cards if known.id != card.id), card))


def _with_player_changed(state: State, change: Change) -> State:
    players = list(state.players)
    for seat, player in enumerate(players):
        if player.id == change.player:
            players[seat] = _changed(player, change)
            return replace(state, players=tuple(players))
    raise ValueError(f"an event changes {change.player!r}, who is not at the table")


def _changed(holder: Holder, change: Change) -> Holder:
    value: Any = change.after
    if change.key is not None:
        value = {**getattr(holder, change.field), change.key: value}
        if change.after is None:
            del value[change.key]
    elif isinstance(value, list | tuple) or change.field == "settings":
        value = msgspec.convert(value, _TYPES[type(holder)][change.field])
    return replace(holder, **{change.field: value})
