"""The moves as played beside the moves as claimed, over one span: to the end of the corrected turn."""

import math
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec.structs import replace

from events.corrections.plan import Plan
from events.corrections.replay import Replay
from events.corrections.types import Comparison, ReplayedMove, Row, ToldMove
from events.entry import Step
from events.log.journal import Journal, Position
from events.log.timeline import FIRST_MOVE, Timeline, line_from
from events.projections.lines import lines_of
from events.results import MoveLine

_LOOK_BACK = 48


def side_by_side(
    journal: Journal, head: Position, plan: Plan, replay: Replay, comparison: Comparison
) -> Comparison:
    played, new = plan.played.steps, head.seq + 1
    inserted = [step for step in replay.steps if step.seq == new and step.place == plan.place]
    turn = next((step.turn for step in (*plan.dropped, *inserted, *played)), 0)
    end = next((step.place for step in played if step.turn > turn), math.inf)
    if not replay.refusal:
        before = _move_before(journal, head, plan.place)
        rows = tuple(_rows(*(_lines(plan, before, steps, end) for steps in (played, replay.steps))))
        first_to_differ = next((at for at, row in enumerate(rows) if row.differs), 0)
        comparison = replace(comparison, rows=rows[max(0, first_to_differ - 1) :])
    # The first of the later moves may hold what came of the last one in the span.
    end = max(end, played[0].place + 1) if played else end
    return replace(
        comparison, moves_played=_replayed(played, end), moves_claimed=_replayed(replay.steps, end)
    )


def _replayed(steps: list[Step], end: float) -> tuple[ReplayedMove, ...]:
    return tuple(
        ReplayedMove(seq=None if step.inserted else step.seq, label=step.label, events=step.outcome.events)
        for step in steps
        if step.place < end
    )


def _move_before(journal: Journal, head: Position, place: int) -> Step:
    steps = line_from(journal, head, max(FIRST_MOVE, place - _LOOK_BACK)).steps
    return (
        next((step for step in reversed(steps) if step.place < place), None)
        or journal.entry(head.game, 1).step
    )


def _lines(plan: Plan, before: Step, steps: list[Step], end: float) -> list[MoveLine]:
    """Led by the move before them if that still waits for responses, since what came of it may differ."""
    count = sum(step.place < end or (step.place == plan.place and not step.holds_its_place) for step in steps)
    start = plan.played.start
    beyond = steps[count].stamp if count < len(steps) else None
    lines = [one.line for one in lines_of(Timeline(start, steps[: count + 1]), before)]
    return [line for line in lines[not start.pending.frames :] if line.step != beyond]


def _rows(played: list[MoveLine], claimed: list[MoveLine]) -> Iterator[Row]:
    matcher = SequenceMatcher(None, [line.step for line in played], [line.step for line in claimed], False)
    for _, played_from, played_to, claimed_from, claimed_to in matcher.get_opcodes():
        for pair in zip_longest(played[played_from:played_to], claimed[claimed_from:claimed_to]):
            one, other = (ToldMove(text=line.text, results=line.results) if line else None for line in pair)
            yield Row(played=one, claimed=other, differs=one != other)
