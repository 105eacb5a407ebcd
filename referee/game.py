"""The rules that a table plays by, and the few functions through which everything else uses them."""

from collections.abc import Iterable

from referee.base_game.drinks import contest, drink_deck, drink_responses, drink_reveal, drinking, mead
from referee.base_game.gambling import round_windows, rounds
from referee.base_game.moves import (
    changes,
    house_rules,
    overrides,
    play,
    reveal,
    seating,
    setup,
    turn_ending,
    turn_moves,
)
from referee.base_game.players import gold, hand, losing, values
from referee.base_game.stack import (
    choices,
    entered_outcomes,
    negate_ignore,
    payments,
    redirection,
    resolving,
    windows,
)
from referee.base_game.turn import silence
from referee.characters import chosen_debuffs, companions, guests, halden, marah, melvyn, natyli
from referee.decider import headlines, legal_moves, outlooks, rulings, state_checks, state_view
from referee.engine import vitals
from referee.engine.mechanic import join
from referee.engine.objections import Objection
from referee.model.events import Opening, Outcome
from referee.model.moves import Move, Setup
from referee.model.options import Option
from referee.model.outlook import Outlook
from referee.model.state import State
from referee.model.view import StateView
from referee.refusal import Refusal
from referee.variants import prizes, pub_crawl, sea_events, teams

_TURN = (silence, turn_moves, turn_ending, hand, vitals, gold, losing, choices, reveal, values)
_BY_HAND = (overrides, changes, house_rules, seating)
_STACK = (play, windows, resolving, negate_ignore, redirection, payments, entered_outcomes)
_GAMBLING_AND_DRINKS = (
    rounds,
    round_windows,
    drinking,
    drink_reveal,
    drink_responses,
    drink_deck,
    mead,
    contest,
)
_VARIANTS = (teams, prizes, pub_crawl, sea_events)
# Natyli comes before Marah: a Power Jinx weakens an Action Card, but not a Malediction added to it.
_CHARACTERS = (halden, melvyn, natyli, marah, chosen_debuffs, companions, guests)

RULES = join(
    *(part.MECHANIC for part in (*_TURN, *_BY_HAND, *_STACK, *_GAMBLING_AND_DRINKS, *_VARIANTS, *_CHARACTERS))
)


def start(given: Setup) -> Opening | Refusal:
    """Lay the table. Raises `Malformed` for a value or a description that cannot be read."""
    return setup.start(RULES, given)


def decide(state: State, move: Move, stamp: str | None = None) -> Outcome | Refusal:
    """Rule on a move. Raises `Malformed` for a value or a description that cannot be read.

    `stamp` is the stack id for whatever the move puts on the stack. By default it is made from the next
    `seq`, so no id is ever used twice; a replay passes the id that the move first had.
    """
    return rulings.decide(RULES, state, move, stamp)


def objection_to(state: State, move: Move) -> Objection | None:
    """Why a move is not legal just as things stand. `decide` would take silence for consent, and go on."""
    return rulings.objection_to(RULES, state, move)


def too_late(state: State, move: Move, refusal: Refusal, earlier: Iterable[State]) -> Refusal:
    """Say how far to undo, if the move would have fitted one of the `earlier` states, newest first."""
    return rulings.too_late(RULES, state, move, refusal, earlier)


def options(state: State, player: str | None = None) -> tuple[Option, ...]:
    """The legal moves of one player, or of all, and of the table."""
    return legal_moves.options(RULES, state, player)


def view(state: State) -> StateView:
    return state_view.view(RULES, state)


def outlook(state: State) -> Outlook:
    """The table as it will stand if nobody responds, in numbers and a few words, and the plays by effect."""
    return outlooks.outlook(RULES, state)


def headline(state: State, move: Move, outcome: Outcome) -> str:
    """What came of a move that was made in this state, in one short sentence."""
    return headlines.headline(state, move, outcome)


def faults(state: State) -> list[str]:
    """What makes a state from outside impossible to play on."""
    return state_checks.faults(RULES, state)
