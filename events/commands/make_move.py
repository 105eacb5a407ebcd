"""Putting a move to the rules, where the game stands."""

from typing import Any

from msgspec.structs import asdict, replace

import referee
from events.commands.differences import plain
from events.commands.undo import earlier_states
from events.entry import VERSION, Entry, now
from events.errors import Refused
from events.labels import label_of
from events.log.journal import Journal, Position
from events.results import Ruling
from referee.model import moves
from referee.model.events import Outcome
from referee.model.moves import Setup
from referee.model.state import State
from referee.model.view import StateView
from referee.refusal import Malformed, Refusal

_MAY_BEGIN_A_TURN = (
    moves.Draw,
    moves.Play,
    moves.Combo,
    moves.Order,
    moves.Drink,
    moves.Reveal,
    moves.Sync,
    moves.HouseRules,
)


def as_sent(request: object) -> Any:
    """A request as plain JSON."""
    try:
        return plain(request)
    except UnicodeError as error:
        raise Malformed("", "it holds text that is not valid Unicode") from error


def turn_of(move: moves.Move, before: State, outcome: Outcome) -> int:
    """Where one move spans two turns, the one in which it was made."""
    return (outcome.pending if isinstance(move, _MAY_BEGIN_A_TURN) else before.pending).turn.number


def setup_entry(setup: moves.Setup) -> Entry:
    # The table holds the described cards already, and they may be a whole pack.
    sent = as_sent(replace(setup, cards=()))
    sent.pop("cards", None)
    opening = referee.start(setup)
    if isinstance(opening, Refusal):
        raise Refused(opening)
    return Entry(
        version=VERSION,
        seq=1,
        kind="setup",
        at=now(),
        by=None,
        base=0,
        turn=opening.outcome.pending.turn.number,
        label="the setup",
        move={"type": "setup", **sent},
        outcome=opening.outcome,
        table=opening.table,
    )


def move_entry(journal: Journal, head: Position, move: moves.Move, by: str | None) -> Entry:
    outcome = _decide(journal, head, move)
    if isinstance(outcome, Refusal):
        raise Refused(outcome)
    return Entry(
        version=VERSION,
        seq=head.seq + 1,
        kind="move",
        at=now(),
        by=by,
        base=head.entry.tip,
        turn=turn_of(move, head.state, outcome),
        label=label_of(head.state, move, outcome),
        headline=referee.headline(head.state, move, outcome),
        move=as_sent(move),
        outcome=outcome,
    )


def ruling(journal: Journal, head: Position, move: moves.Move) -> Ruling:
    as_sent(move)
    outcome = _decide(journal, head, move)
    after = head.view if isinstance(outcome, Refusal) else referee.view(referee.advance(head.state, outcome))
    return as_ruling(outcome, after)


def as_ruling(outcome: Outcome | Refusal, after: StateView) -> Ruling:
    if isinstance(outcome, Refusal):
        return Ruling(legal=False, events=(), warnings=(), state=after, **asdict(outcome))
    return Ruling(
        legal=True,
        code=None,
        detail="That is legal.",
        rules=tuple(dict.fromkeys(rule for event in outcome.events for rule in event.rules)),
        events=outcome.events,
        warnings=outcome.warnings,
        state=after,
    )


def _decide(journal: Journal, head: Position, move: moves.Move) -> Outcome | Refusal:
    outcome = referee.decide(head.state, move)
    if isinstance(outcome, Refusal):
        return referee.too_late(head.state, move, outcome, earlier_states(journal, head))
    return outcome


def rematch_setup(journal: Journal, head: Position) -> Setup:
    first = journal.entry(head.game, 1).table
    assert first is not None
    return referee.rematch(first, head.state)
