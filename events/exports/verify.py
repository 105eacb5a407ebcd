"""Checking that a stranger's entries make one whole game. No move is judged again."""

import re
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import fields, replace

import referee
from events import limits
from events.commands.differences import PLAYER_FIELDS, TABLE_FIELDS, plain
from events.entry import Correction, Entry, Step, encode
from events.errors import BadExport
from referee import limits as game_limits
from referee.model.events import Change, Outcome
from referee.model.evolve import evolve
from referee.model.moves import Move
from referee.model.state import Player, State
from referee.nesting import TooDeep, parse_within
from referee.text import slug

_TYPES = {holder: {field.name: field.type for field in fields(holder)} for holder in (Player, State)}
_MOVE_TYPES = {"setup": ("setup",), "undo": ("undo",), "redo": ("redo",), "correction": ("amend", "accept")}
_STAMP = re.compile(r"#([0-9]{1,9})(\.[0-9]{1,9})?")


def refuse(cause: str) -> BadExport:
    return BadExport("bad_export", f"This game cannot be opened: {cause.rstrip('.')}.")


def check_storable(what: str, document: bytes) -> None:
    if rb"\u0000" in document.replace(rb"\\", b""):
        raise refuse(f"{what} holds a NUL")
    try:
        parse_within(lambda: msgspec.json.decode(document), depth=limits.NESTING)
    except TooDeep:
        raise refuse(f"{what} is nested too deeply") from None


class _Fault(Exception):
    pass


class _Link(msgspec.Struct, frozen=True):
    """A line of play, from its last step back. Lines share what they have in common."""

    place: int
    state: State
    earlier: "_Link | None"


class _Seen(msgspec.Struct, frozen=True):
    tip: int
    base: int
    redo: int | None
    line: _Link


class Verifier:
    """Every state is checked, since an undo can bring back any of them."""

    def __init__(self) -> None:
        self._seen: dict[int, _Seen] = {}
        self._state: State | None = None
        self._ever_seated: set[str] = set()

    def admit(self, entry: Entry) -> State:
        """The state after the next entry. Raises `BadExport`."""
        seq = len(self._seen) + 1
        check_storable(f"entry {seq}", encode(entry))
        try:
            _check_shape(entry, seq)
            before = self._state or entry.table
            assert before is not None
            if seq == 1:
                _check_state(before)
            state = _folded(before, entry.outcome, seq)
            if entry.kind in ("setup", "move"):
                _check_nobody_goes(entry.outcome)
            # A latecomer's token outlasts an undo of their sitting down.
            self._ever_seated |= {player.id for player in state.players}
            _expect(entry.by is None or entry.by in self._ever_seated, "`by` is nobody at the table")
            self._seen[seq] = _Seen(entry.tip, entry.base, entry.redo, self._line_after(entry, state))
        except _Fault as fault:
            raise refuse(f"in entry {seq}, {fault}") from None
        self._state = state
        return state

    def _line_after(self, entry: Entry, state: State) -> _Link:
        if entry.kind == "setup":
            _expect(entry.base == 0 and entry.redo is None, "the setup builds on something")
            return _Link(1, state, None)
        last = self._seen[entry.seq - 1]
        if entry.kind in ("undo", "redo"):
            self._check_restoring(entry, last)
            line = self._seen[entry.base].line
            if entry.correction:
                _expect(entry.correction.steps, "the undo keeps no move")
                line = _corrected(line, entry.correction, entry.seq, state)
            _expect(
                _same_position(line.state, state),
                f"the {entry.kind} does not lead back to entry {entry.base}",
            )
            return line
        _expect(entry.base == last.tip and entry.redo is None, f"the move does not build on entry {last.tip}")
        if entry.correction is None:
            return _Link(entry.seq, state, last.line)
        line = _corrected(last.line, entry.correction, entry.seq, state)
        _expect(_same_position(line.state, state), "the correction's moves do not lead to its result")
        return line

    def _check_restoring(self, entry: Entry, last: _Seen) -> None:
        if entry.kind == "redo":
            _expect(last.redo is not None, "there is nothing to redo")
            before_undo = self._seen[(last.redo or 0) - 1]
            _expect(
                (entry.base, entry.redo) == (before_undo.tip, before_undo.redo), "the redo reverses no undo"
            )
            return
        kept = self._seen[last.tip].base
        while kept > max(entry.base, 0):
            kept = self._seen[kept].base
        _expect(
            0 < kept == entry.base and entry.redo == entry.seq, "the undo goes back to no move that stands"
        )


def _expect(condition: object, fault: str) -> None:
    if not condition:
        raise _Fault(fault)


def _check_shape(entry: Entry, seq: int) -> None:
    _expect(entry.seq == seq, f"`seq` is {entry.seq}: an entry is missing or out of order")
    is_setup = entry.kind == "setup"
    _expect(
        is_setup == (seq == 1) == (entry.table is not None), "the first entry, and no other, lays the table"
    )
    corrects = entry.correction is not None
    _expect(
        entry.kind == "undo" or corrects == (entry.kind == "correction"), "`correction` does not fit `kind`"
    )
    _expect(len(entry.headline or "") <= game_limits.SENTENCE, "`headline` is too long")
    _expect(entry.outcome.events, "there is no event")
    if entry.kind == "move":
        _check_move(entry.move)
    else:
        _expect(entry.move.get("type") in _MOVE_TYPES[entry.kind], "`move` does not fit `kind`")
        taught = any(event.type == "card_described" for event in entry.outcome.events)
        _expect(not taught or entry.kind not in ("undo", "redo"), f"the {entry.kind} describes a card")
    _check_caption(entry)
    try:
        datetime.fromisoformat(entry.at)
    except ValueError:
        raise _Fault("`at` is not a time") from None


def _check_caption(made: Entry | Step) -> None:
    _expect(0 < len(made.label) <= game_limits.SENTENCE, "`label` is empty or too long")
    _expect(1 <= made.turn <= 1_000_000, "`turn` is out of range")


def _check_names(table: State) -> None:
    names = [player.name for player in table.players]
    _expect(all(0 < len(name) <= game_limits.NAME for name in names), "a name is empty or too long")
    _expect(len(set(map(slug, names))) == len(names), "two players have one name")


def _check_nobody_goes(outcome: Outcome) -> None:
    """Along one line of play, seats are only added."""
    for change in (change for event in outcome.events for change in event.changes):
        if change.field == "players":
            kept = [player for player in change.after if player in change.before]
            _expect(kept == change.before, "a move takes away a seat")


def _check_move(move: dict[str, Any]) -> None:
    try:
        msgspec.convert(move, Move)
    except msgspec.ValidationError as error:
        raise _Fault(f"`move` is no move: {error}") from None


def _corrected(line: _Link, correction: Correction, seq: int, result: State) -> _Link:
    _expect(1 < correction.place <= seq, "the correction starts outside the log")
    _expect(len(correction.steps) <= 2 * limits.REPLAYED + 2 * limits.INSERTED, "the correction is too long")
    _expect(all(1 < other < seq for other in correction.left_out), "the correction leaves out no entry")
    _expect(all(1 < other < seq for other in correction.keeps), "the undo keeps no entry")
    while line.earlier and line.place >= correction.place:
        line = line.earlier
    stamps: set[str] = set()
    for step in correction.steps:
        in_order = (
            max(line.place, correction.place) <= step.place <= seq and correction.place <= step.seq <= seq
        )
        _expect(
            in_order and (step.inserted or step.place == step.seq < seq), "a corrected move is out of order"
        )
        stamp = _STAMP.fullmatch(step.stamp)
        is_its_own = stamp and int(stamp[1]) == step.seq and bool(stamp[2]) == step.inserted
        _expect(is_its_own and step.stamp not in stamps, "a corrected move has no stack id of its own")
        stamps.add(step.stamp)
        _check_move(step.move)
        _check_caption(step)
        state = _folded(replace(line.state, cards=result.cards), step.outcome, step.seq)
        _check_nobody_goes(step.outcome)
        line = _Link(step.place, state, line)
    return line


def _same_position(one: State, other: State) -> bool:
    return replace(one, seq=other.seq, cards=other.cards) == other


def _folded(state: State, outcome: Outcome, seq: int) -> State:
    for event in outcome.events:
        for change in event.changes:
            _check_change(state if change.player is None else _seated(state, change.player), change)
            state = evolve(state, replace(event, changes=(change,), card=None))
        for player in (event.player, event.source):
            if player is not None:
                _seated(state, player)
        state = evolve(state, replace(event, changes=()))
    state = replace(state, pending=outcome.pending, seq=seq)
    _check_state(state)
    return state


def _seated(state: State, id: str) -> Player:
    for player in state.players:
        if player.id == id:
            return player
    raise _Fault("an event names somebody who is not at the table")


def _check_change(holder: Player | State, change: Change) -> None:
    field = change.field
    _expect(
        field in (PLAYER_FIELDS if change.player else ("players", *TABLE_FIELDS)),
        f"an event cannot change `{field[:40]}`",
    )
    what = f"`{field}` of {change.player or 'the table'}"
    before, after = plain(getattr(holder, field)), change.after
    if change.key is not None:
        _expect(isinstance(before, dict), f"{what} has no keys")
        before, after = before.get(change.key), {} if after is None else {change.key: after}
    _expect(before == change.before, f"{what} is {before}, but an event changes it from something else")
    try:
        msgspec.convert(after, _TYPES[type(holder)][field])
    except msgspec.ValidationError as error:
        raise _Fault(f"{what} gets an impossible value: {error}") from None


def _check_state(state: State) -> None:
    _expect(len(state.cards) <= game_limits.DESCRIBED_CARDS, "too many cards are described")
    if faults := referee.faults(state):
        raise _Fault(f"the game could not go on: {faults[0]}")
    _check_names(state)
