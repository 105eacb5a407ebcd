"""The story of a game, in numbers and in a few sentences."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from events.corrections.types import Status
from events.labels import sentence
from events.log.journal import Journal
from events.log.timeline import Timeline, line_from
from events.projections.causes import Causes
from events.projections.numbers import as_they_sat_down, changes_to
from events.projections.turns import parts_of, turn_starts
from events.results import ServiceResult
from referee.model.state import Out, Player, State
from referee.text import counted, listed

_HOW: dict[Out, str] = {"passed_out": "passed out", "broke": "went broke", "left": "went home"}


class Exit(ServiceResult, frozen=True, kw_only=True):
    how: Out
    turn: int
    text: str


class PlayerRecap(ServiceResult, frozen=True, kw_only=True):
    """Each series has the value at the start, and then at the end of each of the recap's `turns`.

    Where the table only keeps score, the turn's number is repeated, with the values before each change.

    Until a latecomer sits down, theirs hold the values that they come with.
    """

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
    story: tuple[str, ...] = ()
    """The night in a few sentences."""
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
        for ended, begun in pairwise(parts_of(before, step)):
            turns.append(ended.turn)
            states.append(turn_starts(before, step, after, begun))
        if before.settings.keep_score and step.move["type"] == "change" and before is not line.start:
            turns.append(before.pending.turn.number)
            states.append(before)
    turns.append(head.state.pending.turn.number)
    states.append(head.state)
    exits, first = _exits(line), as_they_sat_down(line)
    recap = Recap(
        seq=seq,
        status="done",
        turns=tuple(turns),
        players=tuple(_player(states, first[player.id], exits) for player in head.state.players),
        hits=_hits(line),
        biggest_pot=_biggest_pot(line),
        winners=head.state.winners,
    )
    return replace(recap, story=tuple(_story(recap, line, head.state)))


def _player(states: list[State], first: Player, exits: dict[str, Exit]) -> PlayerRecap:
    series = [next((one for one in state.players if one.id == first.id), first) for state in states]
    return PlayerRecap(
        id=first.id,
        name=series[-1].name,
        fortitude=tuple(player.fortitude for player in series),
        alcohol=tuple(player.alcohol for player in series),
        gold=tuple(player.gold for player in series),
        out=exits.get(first.id),
    )


def _exits(line: Timeline) -> dict[str, Exit]:
    exits = {
        player.id: Exit(
            how=player.out, turn=line.start.pending.turn.number, text=f"{player.name} was already out."
        )
        for player in as_they_sat_down(line).values()
        if player.out
    }
    for turn, _, event, change in changes_to(line, "out"):
        exits.pop(change.player or "", None)
        if change.player and change.after:
            exits[change.player] = Exit(how=change.after, turn=turn, text=event.text)
    return exits


def _hits(line: Timeline) -> tuple[Hits, ...]:
    """The hardest first."""
    times: Counter[tuple[str, str]] = Counter()
    lost: Counter[tuple[str, str]] = Counter()
    for _, _, event, change in changes_to(line, "fortitude"):
        if event.source and change.player and event.source != change.player and change.after < change.before:
            times[event.source, change.player] += 1
            lost[event.source, change.player] += change.before - change.after
    return tuple(
        Hits(attacker=attacker, victim=victim, times=times[attacker, victim], fortitude=fortitude)
        for (attacker, victim), fortitude in lost.most_common()
    )


def _biggest_pot(line: Timeline) -> Pot | None:
    pots: list[Pot] = []
    for turn, _, event, change in changes_to(line, "pot"):
        if not pots or not change.before:
            pots.append(Pot(gold=change.before, turn=turn, winner=None))
        taker = event.player if event.type == "pot_taken" else pots[-1].winner
        pots[-1] = Pot(gold=max(pots[-1].gold, change.after), turn=pots[-1].turn, winner=taker)
    return max(pots, key=lambda pot: pot.gold, default=None)


def _story(recap: Recap, line: Timeline, end: State) -> Iterator[str]:
    names = {player.id: player.name for player in end.players}
    has_turns = len(set(recap.turns)) > 1 or not end.settings.keep_score

    def when(*turns: int) -> str:
        return f" in {'turns' if turns[1:] else 'turn'} {listed(map(str, turns))}" if has_turns else ""

    yield _outcome(end, names, when(end.pending.turn.number))
    yield from _worst_moments(line, names, when)
    if feud := next((hits for hits in recap.hits if hits.times > 1), None):
        attacker, victim = names[feud.attacker], names[feud.victim]
        yield f"{attacker} had it in for {victim}: {feud.times} hits, for {feud.fortitude} Fortitude."
    if (pot := recap.biggest_pot) and pot.winner:
        yield f"{names[pot.winner]} took the biggest pot, {pot.gold} Gold{',' * has_turns}{when(pot.turn)}."
    for turn, _, event, _ in changes_to(line, "players"):
        if event.player:
            yield f"{names[event.player]} sat down{when(turn) or ' late'}."
    exits = sorted(((one.out, one.name) for one in recap.players if one.out), key=lambda pair: pair[0].turn)
    for how, went in _HOW.items():
        if gone := [(name, out.turn) for out, name in exits if out.how == how]:
            who, turns = zip(*gone, strict=True)
            yield f"{listed(who)} {went}{when(*turns)}."


def _outcome(end: State, names: dict[str, str], when: str) -> str:
    turn, winners = end.pending.turn.number, [names[player] for player in end.winners]
    if winners:
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}{when and ','}{when}."
    if end.over:
        return f"The game ended{when}, with no winner."
    still_in = sum(player.out is None for player in end.players)
    now = f"It is turn {turn}" if when else "The game goes on"
    return f"{now}, with {counted(still_in, 'player')} still in."


def _worst_moments(line: Timeline, names: dict[str, str], when: Callable[[int], str]) -> Iterator[str]:
    """Of two that are alike, the first."""
    causes = Causes(line.steps)
    for field, sign, text, preposition in (
        ("fortitude", -1, "The hardest blow: {name} lost {amount} Fortitude{when}", "to"),
        ("alcohol", 1, "The stiffest drink: {name} took {amount} Alcohol{when}", "from"),
    ):
        moments = [
            (sign * (change.after - change.before), turn, step, event)
            for turn, step, event, change in changes_to(line, field)
            if event.type == field and event.player
        ]
        if moments and (worst := max(moments, key=lambda moment: moment[0]))[0] > 0:
            amount, turn, step, event = worst
            cause = causes.of(event, step)
            if event.source not in (None, event.player) and cause.startswith("“"):
                cause = f"{names[event.source or '']}'s {cause}"
            told = text.format(name=names[event.player or ""], amount=amount, when=when(turn))
            yield sentence(told if step.move["type"] == "change" else f"{told}, {preposition} {cause}")
