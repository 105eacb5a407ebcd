"""How two states of one game differ: as changes to store, and in words."""

from collections.abc import Iterator
from typing import Any

import msgspec

from events.labels import noun, sentence
from events.results import ServiceResult
from referee.model.event_types import EventType
from referee.model.events import Change, Event
from referee.model.state import Player, State
from referee.model.view import StateView
from referee.text import from_to, listed

PLAYER_FIELDS = tuple(field for field in Player.__struct_fields__ if field not in ("id", "character"))
TABLE_FIELDS = tuple(
    field for field in State.__struct_fields__ if field not in ("seq", "players", "pending", "cards")
)
"""With `PLAYER_FIELDS` and who the `players` are, all that an event may change."""

_ANNOUNCED = ("fortitude", "alcohol", "gold", "pot", "out", "over")
_OUT = {
    None: "in the game",
    "passed_out": "passed out",
    "broke": "thrown out, broke",
    "left": "gone from the table",
}


class Difference(ServiceResult, frozen=True, kw_only=True):
    player: str | None
    field: str
    as_played: Any
    as_claimed: Any
    text: str


def plain(value: Any) -> Any:
    """As it is once stored and read back."""
    return msgspec.json.decode(msgspec.json.encode(value))


def changes_between(before: State, after: State) -> Iterator[Change]:
    known = {(player.id, player.character): player for player in before.players}
    seated = tuple(known.get((player.id, player.character), player) for player in after.players)
    if seated != before.players:
        yield Change("players", plain(before.players), plain(seated))
    for old, new in zip(seated, after.players, strict=True):
        if old is not new:
            yield from _changes(old, new, PLAYER_FIELDS, old.id)
    yield from _changes(before, after, TABLE_FIELDS, None)


def _changes(old: object, new: object, fields: tuple[str, ...], player: str | None) -> Iterator[Change]:
    for field in fields:
        was, now = getattr(old, field), getattr(new, field)
        if was != now or (isinstance(was, dict) and list(was) != list(now)):
            yield Change(field, plain(was), plain(now), player)


def leading_to(after: State, before: State, headline: Event, kind: EventType) -> list[Event]:
    """Events that turn one state into the other: a sentence for each number that players watch."""
    names = {player.id: player.name for player in after.players}
    changes = list(changes_between(before, after))
    quiet = tuple(change for change in changes if change.field not in _ANNOUNCED)
    return [
        msgspec.structs.replace(headline, changes=quiet),
        *(
            Event(
                type=kind, text=_announced(change, names), rules=(), player=change.player, changes=(change,)
            )
            for change in changes
            if change.field in _ANNOUNCED
        ),
    ]


def _announced(change: Change, names: dict[str, str]) -> str:
    if change.field == "over":
        return "The game is over." if change.after else "The game is on again."
    if change.field == "out":
        return f"{names[change.player or '']} is now {_OUT[change.after]}."
    owner = f"{names[change.player]}'s" if change.player else "The"
    return f"{owner} {noun(change.field)} is now {change.after} {from_to(change.before, change.after)}."


def differences(played: StateView, claimed: StateView) -> tuple[Difference, ...]:
    """What players would see, their own numbers first."""
    names = {player.id: player.name for player in (*claimed.players, *played.players)}
    were, would_be = ({player.id: player for player in view.players} for view in (played, claimed))
    found = []
    if list(were) != list(would_be):
        found.append(_difference(Change("players", list(were), list(would_be)), names))
    for old in played.players:
        for change in _changes(old, would_be.get(old.id, old), old.__struct_fields__, old.id):
            found.append(_difference(change, names))
    fields = tuple(field for field in played.__struct_fields__ if field not in ("seq", "players"))
    changes = _changes(played, claimed, fields, None)
    found += [_difference(change, names) for change in changes if not _only_ids_differ(change)]
    return tuple(found)


def _only_ids_differ(change: Change) -> bool:
    if change.field != "stack":
        return False
    before, after = (
        [item | {"id": "", "answering": ""} for item in stack] for stack in (change.before, change.after)
    )
    return before == after


def _difference(change: Change, names: dict[str, str]) -> Difference:
    played, claimed = (_said(change.field, value, names) for value in (change.before, change.after))
    subject = (
        f"{names[change.player]}'s {noun(change.field)}" if change.player else f"the {noun(change.field)}"
    )
    text = {
        "out": f"{names.get(change.player or '')} would be {claimed}, not {played}",
        "over": "the game would be over" if change.after else "the game would not be over",
        "settings": "the house rules would be different",
        "round": "the Round of Gambling would stand differently",
        "drink_deck": f"the Drink Deck would hold {claimed} cards, not {played}",
        "waiting": f"the referee would say: {claimed}",
    }.get(change.field, f"{subject} would be {claimed}, not {played}")
    if played == claimed and change.field in ("stack", "turn"):
        text = f"{subject} would stand differently"
    return Difference(
        player=change.player,
        field=change.field,
        as_played=change.before,
        as_claimed=change.after,
        text=sentence(text),
    )


def _said(field: str, value: Any, names: dict[str, str]) -> str:
    if field == "out":
        return _OUT[value]
    if field == "turn":
        return f"{names[value['player']]}'s {value['phase']} phase of turn {value['number']}"
    if field == "waiting":
        return value["prompt"] if value else "The game is over."
    if field == "stack":
        return listed(f"“{item['title']}”" for item in value) if value else "empty"
    if field in ("winners", "players"):
        return listed(names[player] for player in value)
    if field == "debuffs":
        value = [debuff.title() for debuff in value]
    if isinstance(value, dict):
        value = [f"{key} {item}" for key, item in value.items()]
    if isinstance(value, list):
        return listed(item.replace("_", " ") for item in value) if value else "none"
    return "none" if value is None else str(value)
