"""Whether a state that came from outside, such as an imported game, can be played on."""

from collections.abc import Iterator, Sequence

import msgspec

from referee import limits
from referee.base_game.turn import silence
from referee.decider.state_view import view
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection
from referee.engine.table import Table, side
from referee.engine.vitals import top_of
from referee.model.pending import (
    INN,
    POT,
    AnyFrame,
    Choice,
    Contest,
    Drinks,
    LastChance,
    Payments,
    Pending,
    Played,
    Reveal,
    Round,
)
from referee.model.state import State


def faults(rules: Mechanic, state: State) -> list[str]:
    try:
        state = msgspec.json.decode(msgspec.json.encode(state), type=State)
    except (msgspec.ValidationError, TypeError) as error:
        return [f"a value is of the wrong kind: {error}"]
    just_laid = state.seq == 0
    return list(_faults(rules, state)) or ([] if just_laid else list(_cannot_be_shown(rules, state)))


def _faults(rules: Mechanic, state: State) -> Iterator[str]:
    ids = [player.id for player in state.players]
    if (
        not 2 <= len(ids) <= limits.PLAYERS
        or len(set(ids)) < len(ids)
        or any("#" in one or not one for one in ids)
    ):
        yield f"a game seats 2 to {limits.PLAYERS} players, each with an id of their own"
    for player in state.players:
        if any(getattr(player, stat) > top_of(player, stat) for stat in ("fortitude", "alcohol")):
            yield f"{player.id} is beyond the top of the track"
        if player.maledictions > player.hand or "character" not in player.decks:
            yield f"{player.id}'s hand and deck do not add up"
    if not state.over and len({side(player) for player in state.players if player.out is None}) < 2:
        yield "the game goes on with nobody to play against"
    if len(state.pending.frames) > 2 * limits.FRAMES or len(state.cards) > limits.DESCRIBED_CARDS:
        yield "too many things are waiting, or too many cards are described"
    for stranger in sorted({name for name in _everyone_named(state) if name is not None} - set(ids)):
        yield f"“{stranger}” is named, but is not at the table"
    if any(len(set(names)) < len(names) for names in _sets_in(state.pending)):
        yield "a player or a stack id is listed twice"
    for frame in state.pending.frames:
        if not _is_whole(rules, frame):
            yield f"something that is waiting makes no sense ({type(frame).__name__})"


def _sets_in(pending: Pending) -> Iterator[Sequence[str]]:
    yield [go.player for go in pending.turn.goes]
    yield [drink.id for frame in pending.frames if isinstance(frame, Drinks) for drink in frame.drinks]
    for frame in pending.frames:
        yield from (
            getattr(frame, name, ()) for name in ("shared_by", "to_reveal", "gamblers", "leaders", "players")
        )


def _everyone_named(state: State) -> Iterator[str | None]:
    pending = state.pending
    yield from (*state.winners, pending.turn.player, *(go.player for go in pending.turn.goes))
    yield from (name for hit in pending.hits for name in (hit.victim, hit.attacker))
    for frame in pending.frames:
        yield from _named_in(frame)


def _named_in(frame: AnyFrame) -> tuple[str | None, ...]:
    match frame:
        case Played():
            payees = (bound.payee for bound in frame.effects if bound.payee not in (INN, POT))
            return (
                frame.player,
                *frame.ignored_by,
                *frame.responders,
                *(b.player for b in frame.effects),
                *payees,
                *(name for bound in frame.effects for name in (*bound.holders, *bound.bearers)),
                *(aim.player for aim in frame.picked or ()),
                frame.attacker,
                frame.drinker,
            )
        case Drinks():
            drinkers = (name for drink in frame.drinks for name in (drink.drinker, drink.revealer))
            return *frame.to_reveal, *frame.shared_by, *drinkers
        case Payments():
            return (
                frame.caller,
                None if frame.payee in (INN, POT) else frame.payee,
                *(d.player for d in frame.dues),
            )
        case Round():
            return *frame.gamblers, frame.controller, frame.last, frame.winner, frame.taker
        case Contest():
            return frame.leaders
        case LastChance():
            return frame.players
    return (frame.player,)


def _is_whole(rules: Mechanic, frame: AnyFrame) -> bool:
    match frame:
        case Played():
            kinds = {(bound.step, type(bound.effect)) for bound in frame.effects}
            return len(kinds) == len(dict(kinds)) and all(kind in rules.effects for _, kind in kinds)
        case Drinks():
            return all(drink.cards for drink in frame.drinks) and (bool(frame.drinks) or not frame.chaser_due)
        case Payments():
            return all(0 <= due.amount <= limits.AMOUNT for due in frame.dues)
        case Contest():
            return 0 <= frame.stake <= limits.AMOUNT
        case Reveal():
            return frame.what in rules.reveals
        case Choice():
            return frame.kind in rules.choices and 0 <= frame.amount <= limits.AMOUNT
    return True


def _cannot_be_shown(rules: Mechanic, state: State) -> Iterator[str]:
    """A stored state is always at rest: something in it waits for the table, or the game is over."""
    table = Table(state, rules)
    try:
        silence.run_on(table)
    except Objection as objection:
        yield objection.refusal.detail
        return
    at_rest = len(table.frames) == len(state.pending.frames) and (state.over or state.pending.turn.goes)
    try:
        view(rules, state)
    except (AssertionError, LookupError):
        at_rest = False
    if not at_rest:
        yield "it stops in the middle of a step"
