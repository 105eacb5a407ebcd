"""Looking back: the log, one turn, and one number."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

import referee
from events.concurrency import paced
from events.entry import Entry, Step
from events.errors import NotFound
from events.log.journal import Journal, Position
from events.log.timeline import line_from, standing
from events.results import LogEntry, NumberChange, NumberHistory, TurnReplay, TurnStep
from referee.model.events import Change, Event
from referee.model.evolve import evolve
from referee.model.pending import Pending
from referee.model.state import Player, State
from referee.text import listed

_PLAYER_NUMBERS = (
    "fortitude",
    "alcohol",
    "gold",
    "hand",
    "maledictions",
    "drink_me",
    "max_fortitude",
    "hand_size",
    "actions",
)
_PLAYER_MAPPINGS = ("counters", "companions")
_TABLE_NUMBERS = ("pot", "drink_deck", "sea_counters")


def log_entries(journal: Journal, head: Position, after: int, limit: int) -> tuple[LogEntry, ...]:
    if after >= head.seq:
        return ()
    # Every stream asks for the last entry alone, which nothing can have undone.
    stands = standing(journal, head, after) if after + 1 < head.seq else {head.seq: None}
    return tuple(
        LogEntry(
            seq=entry.seq,
            kind=entry.kind,
            turn=entry.turn,
            at=entry.at,
            by=entry.by,
            label=entry.label,
            move=entry.move,
            events=entry.outcome.events,
            warnings=entry.outcome.warnings,
            undone=entry.kind in ("move", "correction") and entry.seq not in stands,
            corrected_by=stands.get(entry.seq),
        )
        for entry in journal.entries(head.game, after + 1, min(head.seq, after + limit))
    )


def _undone_moves(journal: Journal, head: Position, stands: dict[int, int | None]) -> Iterator[Entry]:
    entries = journal.entries(head.game, 1, head.seq)
    return (entry for entry in entries if entry.kind == "move" and entry.seq not in stands)


def turn_replay(journal: Journal, head: Position, number: int) -> TurnReplay:
    line, stands = line_from(journal, head), standing(journal, head, 0)
    opening = journal.entry(head.game, 1).step
    first = last = line.start if line.start.pending.turn.number == number else None
    shown = [_turn_step(opening, opening.outcome.events, line.start)] if first else []
    for before, step, after in line.walk():
        was, now = before.pending.turn.number, after.pending.turn.number
        if number not in (was, now):
            continue
        events, end = step.outcome.events, after
        if was != now:
            cut, between = _change_of_turn(before, step, after)
            events, end = (events[:cut], between) if was == number else (events[cut:], after)
            first = first or between
        last = end
        if events:
            corrected_by = step.seq if step.inserted else stands.get(step.seq)
            shown.append(_turn_step(step, events, after, corrected_by=corrected_by))
    if first is None or last is None:
        raise NotFound("unknown_turn", f"This game has no turn {number}.")
    for entry in _undone_moves(journal, head, stands):
        if entry.turn == number:
            state = journal.at(head.game, entry.seq).state
            shown.append(_turn_step(entry.step, entry.outcome.events, state, undone=True))
    return TurnReplay(
        number=number,
        player=first.pending.turn.player,
        before=referee.view(first),
        steps=tuple(sorted(shown, key=lambda step: (step.place, not step.undone))),
        after=referee.view(last),
    )


def _change_of_turn(before: State, step: Step, after: State) -> tuple[int, State]:
    """Where in a move's events the next turn begins, and the game at that point."""
    events = step.outcome.events
    cut = next((n for n in reversed(range(len(events))) if events[n].type == "turn_started"), 0)
    if step.turn == before.pending.turn.number and not any(event.changes for event in events[cut:]):
        return cut, after
    for event in events[:cut]:
        before = evolve(before, event)
    turn = after.pending.turn
    fresh = replace(turn, phase="draw", goes=tuple(replace(go, drawn=False, drunk=False) for go in turn.goes))
    return cut, replace(before, pending=Pending(turn=fresh))


def turn_ends(before: State, step: Step, after: State) -> State | None:
    """The game at the end of a turn, if this move ends one."""
    if before.pending.turn.number == after.pending.turn.number:
        return None
    return _change_of_turn(before, step, after)[1]


def _turn_step(
    step: Step,
    events: tuple[Event, ...],
    state: State,
    *,
    undone: bool = False,
    corrected_by: int | None = None,
) -> TurnStep:
    return TurnStep(
        seq=step.seq,
        place=step.place,
        label=step.label,
        move=step.move,
        events=events,
        undone=undone,
        corrected_by=corrected_by,
        state=referee.view(state),
    )


def seated(state: State, name: str) -> Player:
    player = referee.find_player(state, name)
    if player is None:
        names = listed(other.name for other in state.players)
        raise NotFound("unknown_player", f"Nobody of that name is at this table, only {names}.")
    return player


def number_history(journal: Journal, head: Position, name: str | None, field: str) -> NumberHistory:
    player = None if name is None else seated(head.state, name).id
    number = _Number(player, field)
    line = line_from(journal, head)
    undone = [entry.step for entry in _undone_moves(journal, head, standing(journal, head, 0))]
    steps = [(step, False) for step in line.steps] + [(step, True) for step in undone]
    titles = {
        step.stamp: event.card.title
        for step, _ in steps
        for event in step.outcome.events[::-1]
        if event.card and event.id == step.stamp
    }
    changes = []
    for step, is_undone in paced(sorted(steps, key=lambda pair: pair[0].place)):
        for event in step.outcome.events:
            for before, after in filter(None, map(number.moved_by, event.changes)):
                changes.append(
                    NumberChange(
                        seq=step.seq,
                        turn=turn_of_event(event, step),
                        before=before,
                        after=after,
                        text=event.text,
                        rules=event.rules,
                        cause=titles.get(event.id or "") or _cause_within(step, event),
                        source=event.source,
                        undone=is_undone,
                    )
                )
    return NumberHistory(
        player=player,
        field=field,
        start=number.of(line.start),
        now=number.of(head.state),
        changes=tuple(changes),
    )


def _cause_within(step: Step, event: Event) -> str:
    """An event that names no card follows from the last silence before it, or else from the move."""
    cause = step.label
    for earlier in step.outcome.events:
        if earlier is event:
            break
        if earlier.type in ("silence", "no_response"):
            cause = earlier.text
        elif earlier.type in ("turn_started", "phase_started"):
            cause = step.label
    return cause


def turn_of_event(event: Event, step: Step) -> int:
    events = step.outcome.events
    at = next(n for n, other in enumerate(events) if other is event)
    return step.outcome.pending.turn.number - sum(later.type == "turn_started" for later in events[at + 1 :])


class _Number:
    """One tracked number, such as `gold`, or one item of a mapping, such as `counters.piety`."""

    def __init__(self, player: str | None, path: str) -> None:
        self.player = player
        self.field, _, self.key = path.partition(".")
        numbers, mappings = (_PLAYER_NUMBERS, _PLAYER_MAPPINGS) if player else (_TABLE_NUMBERS, ())
        if self.field not in (mappings if self.key else numbers):
            known = listed([*numbers, *(f"{mapping}.NAME" for mapping in mappings)], "or")
            raise NotFound(
                "unknown_field", f"{'A player' if player else 'The table'} has a history of {known}."
            )

    def of(self, state: State) -> int | None:
        holder = next((player for player in state.players if player.id == self.player), state)
        return self._picked(getattr(holder, self.field))

    def moved_by(self, change: Change) -> tuple[int | None, int | None] | None:
        if (change.player, change.field) != (self.player, self.field) or change.key not in (None, self.key):
            return None
        before, after = change.before, change.after
        if change.key is None:
            before, after = self._picked(before), self._picked(after)
        return None if before == after else (before, after)

    def _picked(self, value: Any) -> int | None:
        number: int | None = value.get(self.key) if self.key else value
        return number
