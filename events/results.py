"""What the service answers. None of this is part of the log's format."""

from typing import Any, Literal

from msgspec import Struct

from events.entry import Kind
from referee.model.events import Doubt, Event
from referee.model.freeing import FreedInSlices
from referee.model.options import Option
from referee.model.view import StateView
from referee.refusal import StoredRefusalCode

Role = Literal["table", "seat", "watcher"]


class ServiceResult(Struct, FreedInSlices, frozen=True, kw_only=True, gc=False):
    pass


class Created(ServiceResult, frozen=True, kw_only=True):
    id: str
    code: str
    token: str
    """The table's token, which may act for every seat."""
    state: StateView


class Joined(ServiceResult, frozen=True, kw_only=True):
    id: str
    token: str
    role: Role
    player: str | None
    state: StateView


class Steps(ServiceResult, frozen=True, kw_only=True):
    """What the Undo and Redo buttons would do, in a few words; null where they would be refused."""

    undo: str | None
    redo: str | None


class Written(ServiceResult, frozen=True, kw_only=True):
    seq: int
    events: tuple[Event, ...]
    warnings: tuple[Doubt, ...]
    state: StateView
    steps: Steps


class Ruling(ServiceResult, frozen=True, kw_only=True):
    """What a move would get. When it is refused, `state` is the game as it stands."""

    legal: bool
    code: StoredRefusalCode | None
    detail: str
    rules: tuple[str, ...]
    events: tuple[Event, ...]
    warnings: tuple[Doubt, ...]
    state: StateView
    instead: str | None = None
    suggestions: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    card: dict[str, Any] | None = None
    undo_to: int | None = None
    can_overrule: bool = False


class LogEntry(ServiceResult, frozen=True, kw_only=True):
    seq: int
    kind: Kind
    turn: int
    at: str
    by: str | None
    """The seat that sent it; null for the table's token."""
    label: str
    headline: str = ""
    """What happened, in one short sentence."""
    move: dict[str, Any]
    """As sent. Besides the moves, its `type` may be `setup`, `undo`, `redo`, `amend` or `accept`."""
    events: tuple[Event, ...]
    warnings: tuple[Doubt, ...]
    undone: bool
    """Taken back by an undo, or dropped by a correction."""
    corrected_by: int | None = None
    """The latest correction to play it again. Its `events` are still those that it first had."""


class Log(ServiceResult, frozen=True, kw_only=True):
    entries: tuple[LogEntry, ...]
    seq: int
    """The game's last entry, which may lie beyond this page."""


class TurnStep(ServiceResult, frozen=True, kw_only=True):
    seq: int
    """The entry that made the move: for an inserted move, its correction."""
    place: int
    """Its own `seq`, or the one that it was inserted before or in place of."""
    label: str
    move: dict[str, Any]
    events: tuple[Event, ...]
    """Only those of this turn, where one move ended a turn and began the next."""
    undone: bool
    corrected_by: int | None
    """The correction that inserted this move or played it again."""
    state: StateView
    """After the move, or where it ran on into the next turn, at the end of this one."""
    inserted: bool = False
    """A correction put it in."""


class TurnReplay(ServiceResult, frozen=True, kw_only=True):
    number: int
    player: str
    before: StateView
    steps: tuple[TurnStep, ...]
    after: StateView


class MoveLine(ServiceResult, frozen=True, kw_only=True):
    """One move of the line of play, with all that came of it before the next was made."""

    step: str
    """Its id, which an amendment or an undo takes."""
    place: int
    """The `seq` that an amendment gives along with `step`."""
    label: str
    move: dict[str, Any]
    text: str
    """The move as a sentence."""
    results: tuple[str, ...] = ()
    """The sentences among `events` that players look for."""
    events: tuple[Event, ...] = ()
    warnings: tuple[Doubt, ...] = ()
    mark: Literal["inserted", "replaced", "removed", "skipped"] | None = None
    """What a correction did here. A `removed` line is no part of the game, and has no events."""
    note: str | None = None
    """What a `replaced` move was at first, or why a `removed` one no longer fits."""


class PlayedTurn(ServiceResult, frozen=True, kw_only=True):
    number: int
    player: str
    lines: tuple[MoveLine, ...]


class LineOfPlay(ServiceResult, frozen=True, kw_only=True):
    """The game as it now stands: nothing that was undone, and each correction in its place."""

    seq: int
    turns: tuple[PlayedTurn, ...]
    earlier: bool
    """There are moves before these."""


class Moment(ServiceResult, frozen=True, kw_only=True):
    """A point in the line of play, and what could have been done there."""

    state: StateView
    options: tuple[Option, ...]


class NumberChange(ServiceResult, frozen=True, kw_only=True):
    seq: int
    turn: int
    before: int | None
    after: int | None
    text: str
    rules: tuple[str, ...]
    cause: str
    """The card, Drink or Debuff that did it, or else the move."""
    source: str | None
    undone: bool
    corrected: bool = False
    """It comes of a move that a correction put in."""


class NumberHistory(ServiceResult, frozen=True, kw_only=True):
    player: str | None
    field: str
    start: int | None
    now: int | None
    changes: tuple[NumberChange, ...]


class GameSummary(ServiceResult, frozen=True, kw_only=True):
    id: str
    code: str
    created: str
    updated: str
    seq: int
    turn: int
    players: tuple[str, ...]
    over: bool
    problem: str | None = None
    """Why the game cannot be read, if it cannot."""
