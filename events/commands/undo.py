"""Undo and redo. Each is an entry that changes the game back, so nothing is erased."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

from msgspec.structs import replace

from events.commands.differences import leading_to
from events.entry import VERSION, Correction, Entry, Kind, Step, now
from events.errors import Conflict
from events.labels import sentence
from events.log.journal import Journal, Position
from events.log.timeline import Timeline, find_step, line_from
from events.results import Steps
from referee.model.events import Event, Outcome
from referee.model.evolve import advance
from referee.model.state import State
from referee.text import counted

MOVES_NAMED = 20


def steps_at(journal: Journal, position: Position) -> Steps:
    entry = position.entry
    return Steps(
        undo=_entry(journal, position, entry.tip).label_in_force if entry.tip > 1 else None,
        redo=_entry(journal, position, entry.redo).label if entry.redo else None,
    )


def _entry(journal: Journal, position: Position, seq: int) -> Entry:
    return position.entry if seq == position.seq else journal.entry(position.game, seq)


def undo_entry(journal: Journal, head: Position, to: int | None, by: str | None) -> Entry:
    tip = _entry(journal, head, head.entry.tip)
    if to is None and tip.kind == "undo":
        # That undo kept corrections, and this one goes on back along the same line.
        *earlier, _ = line_from(journal, head).steps
        if kept := next((step for step in reversed(earlier) if not step.filler), None):
            return undo_to_step(journal, head, kept.stamp, by)
        to = 1
    taken = _taken_back(journal, head, to)
    move = {"type": "undo"} if to is None else {"type": "undo", "to": to}
    label, told = _told([entry.label_in_force for entry in taken])
    base = taken[-1].base
    return _restoring(
        head, journal.at(head.game, base).state, "undo", move, by, label, told, base, head.seq + 1
    )


def undo_to_step(journal: Journal, head: Position, stamp: str, by: str | None) -> Entry:
    """Back to a move as it now stands, so whatever has been corrected up to there stays corrected."""
    kept, move = find_step(journal, head, stamp), {"type": "undo", "step": stamp}
    taken = list(takewhile(lambda entry: _reaches_past(entry, kept), journal.in_force(head)))
    corrections = {
        one.seq: one.correction for one in taken if one.correction and one.correction.place <= kept.place
    }
    place = min((correction.place for correction in corrections.values()), default=kept.place)
    line = line_from(journal, head, place)
    count = line.steps.index(kept) + 1
    labels = [step.label for step in reversed(line.steps[count:]) if not step.filler]
    if not labels:
        raise Conflict("nothing_to_undo", "There is no move to undo after that one.")
    *_, (_, _, state) = Timeline(line.start, line.steps[:count]).walk()
    entry = _restoring(head, state, "undo", move, by, *_told(labels), taken[-1].base, head.seq + 1)
    return (
        replace(entry, correction=_carried(corrections, place, line.steps[:count])) if corrections else entry
    )


def undo_to_place(journal: Journal, head: Position, to: int, by: str | None) -> Entry:
    """Back to entry `to` as it has been corrected since. Where no move follows it, those corrections go."""
    if any(entry.correction and entry.correction.place <= to for entry in _taken_back(journal, head, to)):
        steps = [step for step in line_from(journal, head).steps if not step.filler]
        if (kept := [step for step in steps if step.place <= to]) and kept != steps:
            return replace(undo_to_step(journal, head, kept[-1].stamp, by), move={"type": "undo", "to": to})
    return undo_entry(journal, head, to, by)


def earlier_states(journal: Journal, head: Position) -> Iterator[State]:
    """What `undo_to_place` would restore, for each earlier entry in force."""
    corrected = False
    for later, entry in pairwise(journal.in_force(head)):
        corrected = corrected or later.correction is not None
        if corrected:
            yield advance(head.state, undo_to_place(journal, head, entry.seq, None).outcome, entry.seq)
        else:
            yield replace(journal.at(head.game, entry.seq).state, cards=head.state.cards)


def _reaches_past(entry: Entry, step: Step) -> bool:
    if entry.correction and entry.correction.steps[-1:] == (step,):
        return False
    return entry.seq > step.place or (entry.seq == step.place and step.inserted)


def _carried(corrections: dict[int, Correction], place: int, steps: list[Step]) -> Correction:
    """What the corrections in these entries, newest first, did to the line as far as `steps` go."""
    left_out = {seq for one in corrections.values() for seq in one.left_out} - {step.seq for step in steps}
    keeps = {*corrections, *(seq for one in corrections.values() for seq in one.keeps)}
    return Correction(
        place=place,
        steps=tuple(steps),
        left_out=tuple(sorted(left_out)),
        fell={stamp: why for one in reversed(corrections.values()) for stamp, why in one.fell.items()},
        keeps=tuple(sorted(keeps - left_out)),
    )


def _told(labels: list[str]) -> tuple[str, list[Event]]:
    """A label and sentences for taking back these moves, newest first."""
    label = labels[0] if len(labels) == 1 else f"{len(labels)} moves, back to {labels[-1]}"
    texts = labels[:MOVES_NAMED]
    if rest := len(labels) - len(texts):
        texts.append(f"{counted(rest, 'earlier move')}, back to {labels[-1]}")
    return label, [Event(type="undone", text=sentence(f"Undone: {text}"), rules=()) for text in texts]


def redo_entry(journal: Journal, head: Position, by: str | None) -> Entry:
    if head.entry.redo is None:
        raise Conflict(
            "nothing_to_redo", "There is nothing to redo: only an undo can be, until a new move is made."
        )
    label = journal.entry(head.game, head.entry.redo).label
    before_undo = journal.at(head.game, head.entry.redo - 1)
    told = [Event(type="redone", text=sentence(f"Redone: {label}"), rules=())]
    base, redo = before_undo.entry.tip, before_undo.entry.redo
    return _restoring(head, before_undo.state, "redo", {"type": "redo"}, by, label, told, base, redo)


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
        raise Conflict("entry_undone", "That move has been undone, so it cannot be the last one to keep.")
    if not taken:
        raise Conflict("nothing_to_undo", "There is no move to undo after that one.")
    return taken


def _restoring(
    head: Position,
    restored: State,
    kind: Kind,
    move: dict[str, Any],
    by: str | None,
    label: str,
    told: list[Event],
    base: int,
    redo: int | None,
) -> Entry:
    """Described cards are no part of the changes, so what a `describe` taught stays."""
    events = (*told[:-1], *leading_to(restored, head.state, told[-1], "restored"))
    return Entry(
        version=VERSION,
        seq=head.seq + 1,
        kind=kind,
        at=now(),
        by=by,
        base=base,
        turn=restored.pending.turn.number,
        label=label,
        move=move,
        outcome=Outcome(events=events, pending=restored.pending),
        redo=redo,
    )
