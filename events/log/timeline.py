"""The line of play: the moves that stand, once undos and corrections are taken into account."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from events.entry import Entry, Step
from events.errors import Conflict
from events.log.journal import Journal, Position
from referee.model.evolve import advance
from referee.model.state import State

FIRST_MOVE = 2


class Removed(NamedTuple):
    """A move that a correction took out of the line."""

    step: Step
    by: Entry

    @property
    def fell(self) -> str | None:
        """Why it no longer fitted, unless it was dropped."""
        return self.by.correction.fell.get(self.step.stamp) if self.by.correction else None


class Timeline(NamedTuple):
    start: State
    steps: list[Step]
    removed: Sequence[Removed] = ()

    def walk(self) -> Iterator[tuple[State, Step, State]]:
        """Each step, between the states before and after it."""
        before = self.start
        for step in self.steps:
            after = advance(before, step.outcome, step.seq)
            yield before, step, after
            before = after


class Past(NamedTuple):
    line: Timeline
    stands: dict[int, int | None]
    """As `standing` gives it."""
    undone: list[Entry]
    """The moves that no longer stand."""


def line_from(journal: Journal, head: Position, place: int = FIRST_MOVE) -> Timeline:
    """The steps from `place` on, and the state just before them."""
    return _line(journal, head.game, journal.in_force(head), place)


def whole_past(journal: Journal, head: Position) -> Past:
    """Reads each entry once."""
    entries = {entry.seq: entry for entry in journal.entries(head.game, 1, head.seq)}
    in_force = list(journal.in_force(head, entries))
    stands = _standing(in_force, 0)
    undone = [entry for entry in entries.values() if entry.kind == "move" and entry.seq not in stands]
    return Past(_line(journal, head.game, in_force, FIRST_MOVE), stands, undone)


def _line(journal: Journal, game: str, in_force: Iterable[Entry], place: int) -> Timeline:
    entries: list[Entry] = []
    reach = place
    for entry in in_force:
        if entry.seq < reach:
            break
        entries.append(entry)
        if entry.correction:
            reach = min(reach, entry.correction.place)
    start = journal.at(game, entry.seq).state
    steps, removed = _applied(reversed(entries))
    for step in steps:
        if step.place < place:
            start = advance(start, step.outcome, step.seq)
    gone = [one for one in removed if one.step.place >= place and not one.step.filler]
    gone.sort(key=lambda one: (one.step.place, one.step.holds_its_place, one.by.seq))
    return Timeline(start, [step for step in steps if step.place >= place], gone)


def _applied(entries: Iterable[Entry]) -> tuple[list[Step], list[Removed]]:
    """The steps that these entries, oldest first, leave in the line, and those that they take out."""
    steps: list[Step] = []
    removed: dict[str, Removed] = {}
    for entry in entries:
        if entry.correction is None:
            steps.append(entry.step)
            continue
        while steps and steps[-1].place >= entry.correction.place:
            step = steps.pop()
            removed[step.stamp] = Removed(step, entry)
        steps += entry.correction.steps
        for step in entry.correction.steps:
            removed.pop(step.stamp, None)
    return steps, list(removed.values())


def find_step(journal: Journal, head: Position, stamp: str) -> Step:
    """Raises `Conflict` unless the move with this stamp is in the line."""
    number = stamp.removeprefix("#").partition(".")[0]
    if number.isascii() and number.isdecimal() and FIRST_MOVE <= int(number) <= head.seq:
        entry = journal.entry(head.game, int(number))
        for step in line_from(journal, head, entry.correction.place if entry.correction else entry.seq).steps:
            if step.stamp == stamp:
                return step
    raise not_in_the_line()


def not_in_the_line() -> Conflict:
    return Conflict("entry_undone", "That move is not part of the game as it now stands.")


def standing(journal: Journal, head: Position, after: int) -> dict[int, int | None]:
    """The entries past `after` that still stand, each with the latest correction to play it again."""
    return _standing(journal.in_force(head), after)


def _standing(in_force: Iterable[Entry], after: int) -> dict[int, int | None]:
    stands: dict[int, int | None] = {}
    left_out: set[int] = set()
    for entry in in_force:
        if entry.seq <= after:
            break
        if entry.seq not in left_out:
            stands.setdefault(entry.seq, None)
        if entry.correction:
            for step in entry.correction.steps:
                if step.seq not in left_out:
                    stands.setdefault(step.seq, entry.seq)
            for kept in set(entry.correction.keeps) - left_out:
                stands.setdefault(kept, None)
            left_out.update(entry.correction.left_out)
        if entry.base <= after:
            break
    return stands
