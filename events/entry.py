"""The stored form of one entry of the log. docs/log-format.md describes it."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import msgspec

from events.errors import Unreadable
from referee.model.events import Outcome
from referee.model.evolve import advance
from referee.model.freeing import FreedInSlices
from referee.model.pending import Value
from referee.model.state import State

Kind = Literal["setup", "move", "undo", "redo", "correction"]
StepId = Annotated[str, msgspec.Meta(min_length=2, max_length=20)]
"""The stamp of a move in the line of play, such as `#7` or `#12.1`."""
VERSION = 2
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: dict}
"""For each older version, how to turn its JSON into that of the next. Version 2 only adds defaults."""


class Step(Value, FreedInSlices, frozen=True, kw_only=True):
    """One move in the line of play."""

    seq: int
    """The entry that made it: for an inserted move, its correction."""
    place: int
    """Where it stands in the line: its own `seq`, or the one that it was inserted before."""
    stamp: str
    """The stack id that the move gives to what it plays."""
    turn: int
    label: str
    move: dict[str, Any]
    outcome: Outcome
    inserted: bool = False
    stands_in: bool = False
    """Inserted in place of the move at `place`, so a later correction of that entry means this one."""
    filler: bool = False
    """Nobody asked for it: it steps over something that the table never played."""

    @property
    def holds_its_place(self) -> bool:
        """It is the move at `place`, and not one that was put in before that."""
        return self.stands_in or not self.inserted


class Correction(Value, frozen=True, kw_only=True):
    """The line of play from `place` on is now `steps`."""

    place: int
    steps: tuple[Step, ...]
    left_out: tuple[int, ...] = ()
    """The entries that were dropped, or no longer fit."""
    fell: dict[str, str] = msgspec.field(default_factory=dict)
    """Why each move that no longer fits does not, by its stamp."""
    keeps: tuple[int, ...] = ()
    """In an undo: the later corrections that still hold for the moves that it leaves."""


class Entry(Value, FreedInSlices, frozen=True, kw_only=True):
    """Every kind of entry holds its own changes, so the fold never looks back."""

    version: int
    seq: int
    kind: Kind
    at: str
    by: str | None
    base: int
    """The setup, move or correction that this builds on, or that an undo or redo restores."""
    turn: int
    label: str
    move: dict[str, Any]
    outcome: Outcome
    headline: str | None = None
    """What came of a move, in one short sentence. Format 1 stored none."""
    table: State | None = None
    """In the setup: the table as it was laid."""
    redo: int | None = None
    """The undo that a redo would reverse next."""
    correction: Correction | None = None
    """Also in an undo that goes back to a move as it was corrected since."""

    @property
    def tip(self) -> int:
        """The last setup, move or correction in force after this entry."""
        return self.base if self.kind in ("undo", "redo") and self.correction is None else self.seq

    @property
    def label_in_force(self) -> str:
        """A few words for what undoing this entry would take back."""
        return self.correction.steps[-1].label if self.kind == "undo" and self.correction else self.label

    @property
    def step(self) -> Step:
        """A move's entry as part of the line of play."""
        return Step(
            seq=self.seq,
            place=self.seq,
            stamp=f"#{self.seq}",
            turn=self.turn,
            label=self.label,
            move=self.move,
            outcome=self.outcome,
        )


_decode = msgspec.json.Decoder(Entry).decode
encode = msgspec.json.Encoder().encode


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def decode(body: bytes) -> Entry:
    """Raises `Unreadable`: an entry is never skipped."""
    try:
        entry = _decode(body)
        if entry.version == VERSION:
            return entry
    except (ValueError, RecursionError):
        pass
    try:
        return _decode(encode(_upgraded(msgspec.json.decode(body, type=dict[str, Any]))))
    except (ValueError, RecursionError) as error:
        raise Unreadable("damaged", f"An entry of the log cannot be read: {error}.") from error


def fold(state: State | None, entry: Entry) -> State:
    """The state after `entry`, given the one before it."""
    before = entry.table if state is None else state
    if before is None or entry.seq != (state.seq + 1 if state else 1):
        raise Unreadable("damaged", f"An entry is missing or out of order before entry {entry.seq}.")
    try:
        return advance(before, entry.outcome, entry.seq)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unreadable("damaged", f"Entry {entry.seq} does not fit the game: {error}.") from error


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    version = fields.get("version")
    if type(version) is not int:
        raise ValueError("it has no version")
    if version > VERSION:
        raise Unreadable(
            "newer_format",
            f"A newer release of the referee wrote this game (format {version}; this one reads up to "
            f"{VERSION}). Upgrade to open it.",
        )
    for older in range(version, VERSION):
        if older not in UPGRADES:
            raise ValueError(f"there has never been a version {older}")
        fields = {**UPGRADES[older](fields), "version": older + 1}
    return fields
