"""How one number came to be what it is."""

from collections.abc import Iterator
from typing import Any

import msgspec

from events.entry import Step
from events.errors import NotFound
from events.labels import unquoted
from events.log.journal import Journal, Position
from events.log.timeline import Timeline, whole_past
from events.projections.causes import Causes
from events.projections.history import seated
from events.projections.turns import numbered_events
from events.results import NumberChange, NumberHistory
from referee.engine.counters import counter_name
from referee.model.events import Change, Event
from referee.model.state import Player, State
from referee.text import listed

_PLAYER_NUMBERS = (
    "fortitude",
    "alcohol",
    "gold",
    "hand",
    "maledictions",
    "drink_me",
    "max_fortitude",
    "hand_size",
    "actions",
)
_PLAYER_MAPPINGS = ("counters", "companions")
_TABLE_NUMBERS = ("pot", "drink_deck", "sea_counters")


def number_history(journal: Journal, head: Position, name: str | None, field: str) -> NumberHistory:
    holder = None if name is None else seated(head.state, name)
    player, counter = holder.id if holder else None, field.removeprefix("counters.")
    is_counter = counter not in ("", field)
    path = f"counters.{counter_name(counter, holder.counters)}" if holder and is_counter else field
    number = _Number(player, path)
    line, _, undone = whole_past(journal, head)
    moves = [(step, False) for step in line.steps] + [(entry.step, True) for entry in undone]
    moves.sort(key=lambda move: move[0].place)
    causes = Causes(line.steps)
    undone_causes = Causes(step for step, _ in moves) if undone else causes
    changes = [
        NumberChange(
            seq=step.seq,
            turn=turn,
            before=before,
            after=after,
            text=event.text,
            rules=event.rules,
            cause=unquoted((undone_causes if is_undone else causes).of(event, step)),
            source=event.source,
            undone=is_undone,
            corrected=step.inserted and not step.filler,
        )
        for step, is_undone in moves
        for turn, event in numbered_events(step)
        for before, after in filter(None, map(number.moved_by, event.changes))
    ]
    return NumberHistory(
        player=player,
        field=field,
        start=number.of(as_they_sat_down(line)[player] if player else line.start),
        now=number.of(holder or head.state),
        changes=tuple(changes),
    )


def as_they_sat_down(line: Timeline) -> dict[str, Player]:
    """Each player's first values: at the start of the line, or on coming late."""
    first = {player.id: player for player in line.start.players}
    for *_, change in changes_to(line, "players"):
        first = {player.id: player for player in msgspec.convert(change.after, list[Player])} | first
    return first


def changes_to(line: Timeline, field: str) -> Iterator[tuple[int, Step, Event, Change]]:
    """Each change to this field of anyone's, with the number of its turn."""
    for step in line.steps:
        for turn, event in numbered_events(step):
            yield from ((turn, step, event, change) for change in event.changes if change.field == field)


class _Number:
    """One tracked number, such as `gold`, or one item of a mapping, such as `counters.piety`."""

    def __init__(self, player: str | None, path: str) -> None:
        self.player = player
        self.field, _, self.key = path.partition(".")
        numbers, mappings = (_PLAYER_NUMBERS, _PLAYER_MAPPINGS) if player else (_TABLE_NUMBERS, ())
        if self.field not in (mappings if self.key else numbers):
            known = listed([*numbers, *(f"{mapping}.NAME" for mapping in mappings)], "or")
            raise NotFound(
                "unknown_field", f"{'A player' if player else 'The table'} has a history of {known}."
            )

    def of(self, holder: Player | State) -> int | None:
        return self._picked(getattr(holder, self.field))

    def moved_by(self, change: Change) -> tuple[int | None, int | None] | None:
        if (change.player, change.field) != (self.player, self.field) or change.key not in (None, self.key):
            return None
        before, after = change.before, change.after
        if change.key is None:
            before, after = self._picked(before), self._picked(after)
        return None if before == after else (before, after)

    def _picked(self, value: Any) -> int | None:
        number: int | None = value.get(self.key) if self.key else value
        return number
