"""Undo and redo. Each is an entry that changes the game back, so nothing is erased."""

from typing import Any

from events.commands.differences import leading_to
from events.entry import VERSION, Entry, Kind, now
from events.errors import Conflict
from events.labels import sentence
from events.log.journal import Journal, Position
from events.results import Steps
from referee.model.events import Event, Outcome
from referee.text import counted

MOVES_NAMED = 20


def steps_at(journal: Journal, position: Position) -> Steps:
    entry = position.entry
    return Steps(
        undo=_entry(journal, position, entry.tip).label if entry.tip > 1 else None,
        redo=_entry(journal, position, entry.redo).label if entry.redo else None,
    )


def _entry(journal: Journal, position: Position, seq: int) -> Entry:
    return position.entry if seq == position.seq else journal.entry(position.game, seq)


def undo_entry(journal: Journal, head: Position, to: int | None, by: str | None) -> Entry:
    taken = _taken_back(journal, head, to)
    label = taken[0].label if len(taken) == 1 else f"{len(taken)} moves, back to {taken[-1].label}"
    told = [
        Event(type="undone", text=sentence(f"Undone: {entry.label}"), rules=())
        for entry in taken[:MOVES_NAMED]
    ]
    if rest := len(taken) - len(told):
        text = sentence(f"Undone: {counted(rest, 'earlier move')}, back to {taken[-1].label}")
        told.append(Event(type="undone", text=text, rules=()))
    move = {"type": "undo"} if to is None else {"type": "undo", "to": to}
    restored = journal.at(head.game, taken[-1].base)
    return _restoring(head, restored, "undo", move, by, label, told, redo=head.seq + 1)


def redo_entry(journal: Journal, head: Position, by: str | None) -> Entry:
    if head.entry.redo is None:
        raise Conflict(
            "nothing_to_redo", "There is nothing to redo: only an undo can be, until a new move is made."
        )
    label = journal.entry(head.game, head.entry.redo).label
    before_undo = journal.at(head.game, head.entry.redo - 1)
    told = [Event(type="redone", text=sentence(f"Redone: {label}"), rules=())]
    return _restoring(head, before_undo, "redo", {"type": "redo"}, by, label, told, before_undo.entry.redo)


def _taken_back(journal: Journal, head: Position, to: int | None) -> list[Entry]:
    """Newest first."""
    if to is None:
        if head.entry.tip == 1:
            raise Conflict("nothing_to_undo", "There is no move to undo.")
        return [journal.entry(head.game, head.entry.tip)]
    if not 1 <= to <= head.seq:
        raise Conflict("unknown_entry", f"There is no entry {to}: the log runs from 1 to {head.seq}.")
    keep = journal.entry(head.game, to).tip
    taken: list[Entry] = []
    for entry in journal.in_force(head):
        if entry.seq <= keep:
            break
        taken.append(entry)
    if entry.seq != keep:
        raise Conflict("entry_undone", f"Entry {to} has been undone, so it cannot be the last one to keep.")
    if not taken:
        raise Conflict("nothing_to_undo", f"There is no move to undo after entry {to}.")
    return taken


def _restoring(
    head: Position,
    restored: Position,
    kind: Kind,
    move: dict[str, Any],
    by: str | None,
    label: str,
    told: list[Event],
    redo: int | None,
) -> Entry:
    """Described cards are no part of the changes, so what a `describe` taught stays."""
    events = (*told[:-1], *leading_to(restored.state, head.state, told[-1], "restored"))
    return Entry(
        version=VERSION,
        seq=head.seq + 1,
        kind=kind,
        at=now(),
        by=by,
        base=restored.entry.tip,
        turn=restored.state.pending.turn.number,
        label=label,
        move=move,
        outcome=Outcome(events=events, pending=restored.state.pending),
        redo=redo,
    )
