"""The line of play: the moves that stand, once undos and corrections are taken into account."""

from collections.abc import Iterator
from typing import NamedTuple

from events.concurrency import paced
from events.entry import Entry, Step
from events.log.journal import Journal, Position
from referee.model.evolve import advance
from referee.model.state import State

FIRST_MOVE = 2


class Timeline(NamedTuple):
    start: State
    steps: list[Step]

    def walk(self) -> Iterator[tuple[State, Step, State]]:
        """Each step, between the states before and after it."""
        before = self.start
        for step in paced(self.steps):
            after = advance(before, step.outcome, step.seq)
            yield before, step, after
            before = after


def line_from(journal: Journal, head: Position, place: int = FIRST_MOVE) -> Timeline:
    """The steps from `place` on, and the state just before them."""
    entries: list[Entry] = []
    reach = place
    for entry in journal.in_force(head):
        if entry.seq < reach:
            break
        entries.append(entry)
        if entry.correction:
            reach = min(reach, entry.correction.place)
    start = journal.at(head.game, entry.seq).state

    steps: list[Step] = []
    for entry in paced(reversed(entries)):
        if entry.correction is None:
            steps.append(entry.step)
            continue
        while steps and steps[-1].place >= entry.correction.place:
            steps.pop()
        steps += entry.correction.steps
    for step in steps:
        if step.place < place:
            start = advance(start, step.outcome, step.seq)
    return Timeline(start, [step for step in steps if step.place >= place])


def standing(journal: Journal, head: Position, after: int) -> dict[int, int | None]:
    """The entries past `after` that still stand, each with the latest correction to play it again."""
    stands: dict[int, int | None] = {}
    left_out: set[int] = set()
    for entry in journal.in_force(head):
        if entry.seq <= after:
            break
        if entry.seq not in left_out:
            stands.setdefault(entry.seq, None)
        if entry.correction:
            for step in entry.correction.steps:
                if step.seq not in left_out:
                    stands.setdefault(step.seq, entry.seq)
            left_out.update(entry.correction.left_out)
        if entry.base <= after:
            break
    return stands
