"""What a correction plays again. It asks nothing of the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from events import limits
from events.commands.make_move import as_sent
from events.corrections.replay import Again, Inserted
from events.corrections.types import Amendment
from events.corrections.unplayed import as_first_made
from events.entry import Entry, Step
from events.errors import Conflict, LimitReached
from events.log.journal import Journal, Position
from events.log.timeline import FIRST_MOVE, Timeline, line_from, not_in_the_line
from referee.refusal import Malformed


class Plan(NamedTuple):
    place: int
    played: Timeline
    script: list[Again | Inserted]
    dropped: list[Step]


def plan(journal: Journal, head: Position, amendment: Amendment) -> Plan:
    """Raises for a correction that cannot be tried at all."""
    check(head, amendment)
    entry = journal.entry(head.game, amendment.seq) if amendment.drop and not amendment.step else None
    place = entry.correction.place if entry and entry.correction else amendment.seq
    played = _within_reach(line_from(journal, head, place))
    named = [step for step in played.steps if (step.stamp, step.place) == (amendment.step, place)]
    if amendment.step and not named:
        raise not_in_the_line()
    dropped = [step for step in played.steps if _made_by(step, entry)] if entry else named * amendment.drop
    restored = _left_out_by(journal, head, entry, played) if entry else []
    if entry and not dropped and not restored:
        raise Conflict("cannot_drop", "That is not a move that still stands, so it cannot be dropped.")
    if amendment.insert and any(step.stands_in for step in dropped):
        # A corrected move is corrected again, so the one that was first entered stays out.
        restored = [line for line in restored if not (line.step.place == place and line.step.holds_its_place)]
    kept = _kept(journal, head, played, dropped, restored)
    instead_of = [step for step in dropped if step.holds_its_place or named]
    inserted = [Inserted(move, f"insert[{n}]", place, instead_of) for n, move in enumerate(amendment.insert)]
    at = _lines_before(kept, played, place, named)
    return Plan(place, played, [*kept[:at], *inserted, *kept[at:]], dropped)


def _within_reach(played: Timeline) -> Timeline:
    if len(played.steps) > limits.REPLAYED:
        raise LimitReached(
            "too_far_back",
            f"A correction reaches back {limits.REPLAYED} moves at most. Adjust the numbers instead.",
        )
    return played


def _kept(
    journal: Journal, head: Position, played: Timeline, dropped: list[Step], restored: list[Again]
) -> list[Again]:
    """The moves to play again, in order."""
    kept = [Again(step, before) for before, step, _ in played.walk() if step not in dropped]
    if corrections := {step.seq for step in dropped if step.inserted}:
        # What followed from a correction must not outlast it.
        stamps = {line.step.stamp for line in restored}
        restored = restored + [
            line for line in _fallen(journal, head, played) if line.step.stamp not in stamps
        ]
        corrections |= {one.by.seq for one in played.removed if one.fell}
        kept = [line for line in kept if not (line.step.filler and line.step.seq in corrections)]
    return _with_restored(kept, restored) if restored else kept


def check(head: Position, amendment: Amendment) -> None:
    as_sent(amendment)
    for field in ("insert", "answers"):
        if len(getattr(amendment, field)) > limits.INSERTED:
            raise Malformed(field, f"at most {limits.INSERTED} moves")
    if amendment.fit and (amendment.drop or not amendment.insert):
        raise Malformed("fit", "needs a move in `insert`, and no `drop`")
    if amendment.seq < FIRST_MOVE:
        raise Conflict(
            "cannot_amend_setup", "Nothing comes before the setup. Adjust a number, or start a new game."
        )
    if amendment.seq > head.seq + (not amendment.drop):
        raise Conflict("unknown_entry", f"There is no entry {amendment.seq}: the log ends at {head.seq}.")


def _with_restored(kept: list[Again], restored: list[Again]) -> list[Again]:
    """What the replay had let through needs no help once the moves before it are back."""
    first = min(line.step.place for line in restored)
    kept = [
        line._replace(step=as_first_made(line.step)) if line.step.place > first else line for line in kept
    ]
    return sorted(kept + restored, key=lambda line: (line.step.place, line.step.holds_its_place))


def _lines_before(kept: list[Again], played: Timeline, place: int, named: list[Step]) -> int:
    """What earlier corrections put before this move stays before what is put there now."""
    if named:
        earlier = {step.stamp for step in played.steps[: played.steps.index(named[0])]}
        return sum(line.step.stamp in earlier for line in kept)
    return sum(line.step.place == place and not line.step.holds_its_place for line in kept)


def _made_by(step: Step, entry: Entry) -> bool:
    return step.seq == entry.seq or (step.stands_in and step.place == entry.seq)


def _left_out_by(journal: Journal, head: Position, entry: Entry, played: Timeline) -> list[Again]:
    """The moves that come back when a correction is itself dropped."""
    if entry.correction is None or all(other.seq != entry.seq for other in journal.in_force(head)):
        return []
    present = {step.stamp for step in (*entry.correction.steps, *played.steps)}
    earlier = _line_before(journal, head, entry, entry.correction.place)
    return [line for line in earlier if line.step.stamp not in present]


def _fallen(journal: Journal, head: Position, played: Timeline) -> list[Again]:
    """The moves that earlier corrections made fall. They may fit once more."""
    fallen = [one for one in played.removed if one.fell]
    return [
        line._replace(fell_before=True)
        for entry in {one.by.seq: one.by for one in fallen}.values()
        for line in _line_before(journal, head, entry, fallen[0].step.place)
        if any((one.step.stamp, one.by.seq) == (line.step.stamp, entry.seq) for one in fallen)
    ]


def _line_before(journal: Journal, head: Position, entry: Entry, place: int) -> Iterable[Again]:
    line = line_from(journal, journal.at(head.game, entry.base), place)
    return (Again(step, before) for before, step, _ in line.walk())
