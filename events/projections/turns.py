"""One turn, step by step. A move may end one turn and begin the next, and is then shared between them."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from msgspec.structs import replace

import referee
from events.entry import Step
from events.errors import NotFound
from events.log.journal import Journal, Position
from events.log.timeline import Past, whole_past
from events.projections.sentences import own_event
from events.results import TurnReplay, TurnStep
from referee.model.events import Event
from referee.model.evolve import evolve
from referee.model.pending import Go, Pending, Turn
from referee.model.state import State


class TurnPart(NamedTuple):
    """The events of a move, from `start` up to `end`, that lie in one turn."""

    turn: int
    player: str
    start: int
    end: int


def parts_of(before: State, step: Step) -> list[TurnPart]:
    events, was, now = step.outcome.events, before.pending.turn, step.outcome.pending.turn
    starts = [at for at, event in enumerate(events) if event.type == "turn_started"]
    parts = [TurnPart(was.number, was.player, 0, len(events))]
    for later, start in zip(reversed(range(len(starts))), starts, strict=True):
        if (number := now.number - later) != parts[-1].turn:
            parts[-1] = parts[-1]._replace(end=start)
            parts.append(TurnPart(number, events[start].player or now.player, start, len(events)))
    return parts


def own_part(parts: list[TurnPart], step: Step) -> TurnPart:
    """The part in which the move itself was made."""
    own = own_event(step)
    if own is None:
        return next((part for part in parts if part.turn == step.turn), parts[0])
    return next(part for part in parts if own < part.end)


def numbered_events(step: Step) -> Iterator[tuple[int, Event]]:
    """Each event with the number of its turn."""
    events = step.outcome.events
    to_start = sum(event.type == "turn_started" for event in events)
    # Catching up may jump to any turn, so counting back does not find the one that it left.
    turn = max(1, step.outcome.pending.turn.number - to_start)
    for event in events:
        if event.type == "turn_started":
            to_start -= 1
            turn = step.outcome.pending.turn.number - to_start
        yield turn, event


def turn_starts(before: State, step: Step, after: State, part: TurnPart) -> State:
    """The game as a turn begins within a move."""
    events, now = step.outcome.events, after.pending.turn
    is_last = part.end == len(events)
    only_handed_over = not any(event.changes for event in events[part.start :])
    if is_last and only_handed_over and step.turn == before.pending.turn.number:
        return after
    goes = now.goes if is_last else (Go(player=part.player),)
    fresh = tuple(replace(go, drawn=False, drunk=False) for go in goes)
    turn = Turn(number=part.turn, player=part.player, phase="draw", goes=fresh)
    return _midway(before, events[: part.start], turn) or after


def _turn_ends(before: State, step: Step, part: TurnPart) -> State | None:
    """The game with a turn's last step taken, and nothing of the next turn begun."""
    was = before.pending.turn
    players = [go.player for go in was.goes] if part.turn == was.number else [part.player]
    done = tuple(Go(player=player, drawn=True, actions=0, orders=0, drunk=True) for player in players)
    turn = Turn(number=part.turn, player=part.player, phase="drink", goes=done)
    return _midway(before, step.outcome.events[: part.end], turn)


def _midway(before: State, events: tuple[Event, ...], turn: Turn) -> State | None:
    """None where no game could stand so: in the middle of a move, a turn may be nobody's."""
    state = replace(reduce(evolve, events, before), pending=Pending(turn=turn))
    is_played = turn.goes and any(player.out is None for player in state.players)
    return state if is_played else None


class _Share(NamedTuple):
    """What one move adds to a turn."""

    player: str
    before: State
    after: State
    step: TurnStep | None


def turn_replay(journal: Journal, head: Position, number: int) -> TurnReplay:
    past = whole_past(journal, head)
    shares = _shares(past, journal.entry(head.game, 1).step, number)
    if not (first := next(shares, None)):
        raise NotFound("unknown_turn", f"This game has no turn {number}.")
    shown = []
    for last in chain([first], shares):
        if last.step:
            shown.append(last.step)
    shown += [
        replace(_turn_step(entry.step, journal.at(head.game, entry.seq).state), undone=True)
        for entry in past.undone
        if entry.turn == number
    ]
    return TurnReplay(
        number=number,
        player=first.player,
        before=referee.view(first.before),
        steps=tuple(sorted(shown, key=lambda step: (step.place, not step.undone))),
        after=referee.view(last.after),
    )


def _shares(past: Past, setup: Step, number: int) -> Iterator[_Share]:
    start = past.line.start
    if start.pending.turn.number == number:
        yield _Share(start.pending.turn.player, start, start, _turn_step(setup, start))
    for before, step, after in past.line.walk():
        parts = parts_of(before, step)
        for part, following in zip_longest(parts, parts[1:]):
            if part.turn != number:
                continue
            last = turn_starts(before, step, after, following) if following else after
            shown = None
            if part.start < part.end or (part is own_part(parts, step) and not step.filler):
                state = (_turn_ends(before, step, part) or last) if following else after
                corrected_by = step.seq if step.inserted else past.stands.get(step.seq)
                shown = _turn_step(_share_of(step, parts, part, after), state, corrected_by)
            yield _Share(part.player, turn_starts(before, step, after, part), last, shown)


def _share_of(step: Step, parts: list[TurnPart], part: TurnPart, state: State) -> Step:
    """What one turn holds of a move. Before the turn in which it was made, that is the silence assumed."""
    step_part = replace(
        step, outcome=replace(step.outcome, events=step.outcome.events[part.start : part.end])
    )
    own = own_part(parts, step)
    if part is own:
        return step_part
    name = next(player.name for player in state.players if player.id == part.player)
    if parts.index(part) > parts.index(own):
        return replace(step_part, label=f"the start of {name}'s turn", inserted=False)
    ending: dict[str, Any] = {"type": "end_turn", "player": part.player}
    return replace(step_part, label=f"the end of {name}'s turn", move=ending, inserted=False)


def _turn_step(step: Step, state: State, corrected_by: int | None = None) -> TurnStep:
    return TurnStep(
        seq=step.seq,
        place=step.place,
        label=step.label,
        move=step.move,
        events=step.outcome.events,
        undone=False,
        corrected_by=corrected_by,
        state=referee.view(replace(state, seq=step.seq)),
        inserted=step.inserted and not step.filler,
    )
