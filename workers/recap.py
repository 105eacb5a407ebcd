"""The story of a game in numbers."""

from collections import Counter
from collections.abc import Iterator

from events.corrections.types import Status
from events.entry import Step
from events.log.journal import Journal
from events.log.timeline import Timeline, line_from
from events.projections.history import turn_ends, turn_of_event
from events.results import ServiceResult
from referee.model.events import Change, Event
from referee.model.state import Out, State


class Exit(ServiceResult, frozen=True, kw_only=True):
    how: Out
    turn: int
    text: str


class PlayerRecap(ServiceResult, frozen=True, kw_only=True):
    """Each series has the value at the start, and then at the end of each of the recap's `turns`."""

    id: str
    name: str
    fortitude: tuple[int, ...]
    alcohol: tuple[int, ...]
    gold: tuple[int, ...]
    out: Exit | None


class Hits(ServiceResult, frozen=True, kw_only=True):
    attacker: str
    victim: str
    times: int
    fortitude: int


class Pot(ServiceResult, frozen=True, kw_only=True):
    gold: int
    turn: int
    winner: str | None
    """Who took it; null if the Inn did, or if it is still on the table."""


class Recap(ServiceResult, frozen=True, kw_only=True):
    """The game up to entry `seq`. The rest is filled in once `status` is `done`."""

    seq: int
    status: Status
    error: str | None = None
    turns: tuple[int, ...] = ()
    players: tuple[PlayerRecap, ...] = ()
    hits: tuple[Hits, ...] = ()
    biggest_pot: Pot | None = None
    winners: tuple[str, ...] = ()


def recap_of(journal: Journal, game: str, seq: int) -> Recap:
    """Only the moves that stand count: none that was undone, and corrections as they were played again."""
    head = journal.at(game, seq)
    line = line_from(journal, head)
    turns, states = [], [line.start]
    for before, step, after in line.walk():
        if end := turn_ends(before, step, after):
            turns.append(before.pending.turn.number)
            states.append(end)
    turns.append(head.state.pending.turn.number)
    states.append(head.state)
    exits = _exits(line)
    return Recap(
        seq=seq,
        status="done",
        turns=tuple(turns),
        players=tuple(_player(states, seat, exits) for seat in range(len(head.state.players))),
        hits=_hits(line),
        biggest_pot=_biggest_pot(line),
        winners=head.state.winners,
    )


def _player(states: list[State], seat: int, exits: dict[str, Exit]) -> PlayerRecap:
    series = [state.players[seat] for state in states]
    return PlayerRecap(
        id=series[0].id,
        name=series[0].name,
        fortitude=tuple(player.fortitude for player in series),
        alcohol=tuple(player.alcohol for player in series),
        gold=tuple(player.gold for player in series),
        out=exits.get(series[0].id),
    )


def _changes(line: Timeline, field: str) -> Iterator[tuple[Step, Event, Change]]:
    for step in line.steps:
        for event in step.outcome.events:
            yield from ((step, event, change) for change in event.changes if change.field == field)


def _exits(line: Timeline) -> dict[str, Exit]:
    exits = {
        player.id: Exit(
            how=player.out, turn=line.start.pending.turn.number, text=f"{player.name} was already out."
        )
        for player in line.start.players
        if player.out
    }
    for step, event, change in _changes(line, "out"):
        exits.pop(change.player or "", None)
        if change.player and change.after:
            exits[change.player] = Exit(how=change.after, turn=turn_of_event(event, step), text=event.text)
    return exits


def _hits(line: Timeline) -> tuple[Hits, ...]:
    """The hardest first."""
    times: Counter[tuple[str, str]] = Counter()
    lost: Counter[tuple[str, str]] = Counter()
    for _, event, change in _changes(line, "fortitude"):
        if event.source and change.player and event.source != change.player and change.after < change.before:
            times[event.source, change.player] += 1
            lost[event.source, change.player] += change.before - change.after
    return tuple(
        Hits(attacker=attacker, victim=victim, times=times[attacker, victim], fortitude=fortitude)
        for (attacker, victim), fortitude in lost.most_common()
    )


def _biggest_pot(line: Timeline) -> Pot | None:
    pots: list[Pot] = []
    for step, event, change in _changes(line, "pot"):
        if not pots or not change.before:
            pots.append(Pot(gold=change.before, turn=turn_of_event(event, step), winner=None))
        taker = event.player if event.type == "pot_taken" else pots[-1].winner
        pots[-1] = Pot(gold=max(pots[-1].gold, change.after), turn=pots[-1].turn, winner=taker)
    return max(pots, key=lambda pot: pot.gold, default=None)
