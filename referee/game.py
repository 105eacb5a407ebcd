"""The rules that a table plays by, and the few functions through which everything else uses them."""

from collections.abc import Iterable

from referee.characters import companions, guests, halden, marah, melvyn, natyli
from referee.engine import (
    answers,
    by_hand,
    choices,
    contest,
    decider,
    drink_answers,
    drink_deck,
    drinks,
    flow,
    gambling,
    gambling_windows,
    gold,
    hand,
    losing,
    manual,
    mead,
    offering,
    payments,
    playing,
    redirection,
    resolving,
    reveals,
    setup,
    soundness,
    steps,
    turning_up,
    values,
    viewing,
    vitals,
    windows,
)
from referee.engine.forbidden import Forbidden
from referee.engine.mechanic import join
from referee.model.events import Opening, Outcome
from referee.model.moves import Move, Setup
from referee.model.options import Option
from referee.model.state import State
from referee.model.view import StateView
from referee.refusal import Refusal
from referee.variants import prizes, pub_crawl, sea_events, teams

_TURN = (flow, steps, hand, vitals, gold, losing, choices, reveals, values, by_hand)
_STACK = (playing, windows, resolving, answers, redirection, payments, manual)
_TAVERN = (gambling, gambling_windows, drinks, turning_up, drink_answers, drink_deck, mead, contest)
_VARIANTS = (teams, prizes, pub_crawl, sea_events)
# Natyli comes before Marah: a Power Jinx weakens an Action Card, but not a Malediction added to it.
_CHARACTERS = (halden, melvyn, natyli, marah, companions, guests)

RULES = join(*(part.MECHANIC for part in (*_TURN, *_STACK, *_TAVERN, *_VARIANTS, *_CHARACTERS)))


def start(given: Setup) -> Opening | Refusal:
    """Lay the table. Raises `Malformed` for a value or a description that cannot be read."""
    return setup.start(RULES, given)


def decide(state: State, move: Move, stamp: str | None = None) -> Outcome | Refusal:
    """Rule on a move. Raises `Malformed` for a value or a description that cannot be read.

    `stamp` is the stack id for whatever the move puts on the stack. By default it is made from the next
    `seq`, so no id is ever used twice; a replay passes the id that the move first had.
    """
    return decider.decide(RULES, state, move, stamp)


def objection_to(state: State, move: Move) -> Forbidden | None:
    """Why a move is not legal just as things stand. `decide` would take silence for consent, and go on."""
    return decider.objection_to(RULES, state, move)


def too_late(state: State, move: Move, refusal: Refusal, earlier: Iterable[State]) -> Refusal:
    """Say how far to undo, if the move would have fitted one of the `earlier` states, newest first."""
    return decider.too_late(RULES, state, move, refusal, earlier)


def options(state: State, player: str | None = None) -> tuple[Option, ...]:
    """The legal moves of one player, or of all, and of the table."""
    return offering.options(RULES, state, player)


def view(state: State) -> StateView:
    return viewing.view(RULES, state)


def faults(state: State) -> list[str]:
    """What makes a state from outside impossible to play on."""
    return soundness.faults(RULES, state)
