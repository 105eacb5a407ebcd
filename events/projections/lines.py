"""The line of play as people read it: each move with what came of it, and corrections in their places."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from events.entry import Step
from events.labels import sentence, unquoted
from events.log.journal import Journal, Position
from events.log.timeline import FIRST_MOVE, Removed, Timeline, line_from
from events.projections.sentences import lead_in, own_event, results_among
from events.projections.turns import own_part, parts_of
from events.results import LineOfPlay, MoveLine, PlayedTurn
from referee.model.events import Event
from referee.model.state import State
from referee.text import capitalized


class InTurn(NamedTuple):
    turn: int
    player: str
    line: MoveLine


def line_of_play(journal: Journal, head: Position, last: int) -> LineOfPlay:
    """Its `last` moves, or all if there are fewer."""
    setup, reach = journal.entry(head.game, 1).step, 2 * last
    while True:
        timeline = line_from(journal, head, max(FIRST_MOVE, head.seq - reach))
        lines = lines_of(timeline, setup)
        if (earlier := len(lines[1:]) > last) or head.seq - reach <= FIRST_MOVE:
            break
        reach *= 2
    lines = lines[-last:] if earlier else lines
    removed = [one for one in timeline.removed if one.step.place >= lines[0].line.place]
    turns = groupby(_with_removed(lines, removed), key=lambda one: (one.turn, one.player))
    return LineOfPlay(
        seq=head.seq,
        turns=tuple(
            PlayedTurn(number=number, player=player, lines=tuple(one.line for one in group))
            for (number, player), group in turns
        ),
        earlier=earlier,
    )


def lines_of(timeline: Timeline, first: Step) -> list[InTurn]:
    """A line for `first`, which led to the timeline's start, and then one for each of its moves."""
    turn = timeline.start.pending.turn
    lines = [InTurn(turn.number, turn.player, _line(first))]
    for before, step, _ in timeline.walk():
        if _settles_nothing(before, step):
            continue
        is_unseen = step.filler and step.move["type"] != "sync"
        if earlier := step.outcome.events[: None if is_unseen else lead_in(step)]:
            lines[-1] = lines[-1]._replace(line=_followed_by(lines[-1].line, earlier))
        if not is_unseen:
            part = own_part(parts_of(before, step), step)
            lines.append(InTurn(part.turn, part.player, _line(step)))
    return lines


def _settles_nothing(before: State, step: Step) -> bool:
    """As when a correction has taken out all that nobody responded to."""
    is_idle = step.outcome.pending == before.pending and not any(
        event.changes for event in step.outcome.events
    )
    return step.move["type"] == "settle" and is_idle


def _line(step: Step) -> MoveLine:
    own = None if step.filler or step.move.get("all") or step.move.get("cards") else own_event(step)
    itself = None if own is None else step.outcome.events[own]
    events = step.outcome.events[lead_in(step) :]
    line = MoveLine(
        step=step.stamp,
        place=step.place,
        label=step.label,
        move=step.move,
        text=itself.text if itself else sentence(step.label),
        results=results_among(event for event in events if event is not itself),
        events=events,
        warnings=step.outcome.warnings,
    )
    if step.move["type"] == "change":
        line = _told_by_results(line)
    if not step.inserted:
        return line
    return replace(line, mark="skipped" if step.filler else "replaced" if step.stands_in else "inserted")


def _told_by_results(line: MoveLine) -> MoveLine:
    """A change by hand has no card to be named after."""
    if len(line.results) == 1:
        return replace(line, text=line.results[0], results=())
    return replace(line, text=sentence(unquoted(line.label)))


def _followed_by(line: MoveLine, events: tuple[Event, ...]) -> MoveLine:
    return replace(line, results=line.results + results_among(events), events=line.events + events)


def _with_removed(lines: list[InTurn], removed: list[Removed]) -> Iterator[InTurn]:
    """A move that was taken out stays in sight where it stood, or is named by the one that replaced it."""
    # A tap of "nobody responds" is not worth a line once it has gone.
    waiting = deque(one for one in removed if one.step.move["type"] not in ("resolve", "settle"))
    previous = lines[0]
    for current in lines:
        line, movers_turn = current.line, False
        while waiting and _is_due(waiting[0].step, line):
            gone = waiting.popleft()
            if gone.step.place == line.place and gone.step.holds_its_place and not gone.fell:
                line = replace(line, note=line.note or f"At first: {_line(gone.step).text}")
                continue
            movers_turn = movers_turn or gone.step.move.get("player") == current.player
            yield (current if movers_turn else previous)._replace(line=_removed_line(gone))
        yield (previous := current._replace(line=line))
    yield from (previous._replace(line=_removed_line(gone)) for gone in waiting)


def _is_due(gone: Step, line: MoveLine) -> bool:
    if gone.place == line.place:
        return line.mark == "replaced" or not gone.holds_its_place
    return gone.place < line.place


def _removed_line(gone: Removed) -> MoveLine:
    step = gone.step
    return MoveLine(
        step=step.stamp,
        place=step.place,
        label=step.label,
        move=step.move,
        text=capitalized(step.label),
        mark="removed",
        note=gone.fell,
    )
