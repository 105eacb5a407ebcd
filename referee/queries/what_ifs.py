"""Moves tried out on a position. Nothing is kept."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.game import decide, too_late
from referee.model.events import Outcome
from referee.model.evolve import advance
from referee.model.moves import Move
from referee.model.state import State
from referee.refusal import Malformed, Refusal

WHAT_IF_MOVES = 200


class Tried(NamedTuple):
    ruling: Outcome | Refusal
    state: State
    """After the move. A refusal leaves it as it was."""


def what_if(state: State, moves: Sequence[Move]) -> Iterator[Tried]:
    """Rule on each move in turn, as at a table: a refused one changes nothing, and the rest go on."""
    if len(moves) > WHAT_IF_MOVES:
        raise Malformed("moves", f"May hold at most {WHAT_IF_MOVES}.")
    earlier: list[State] = []
    for at, move in enumerate(moves):
        try:
            ruling = decide(state, move)
        except Malformed as error:
            raise error.within(f"moves[{at}]") from None
        if isinstance(ruling, Refusal):
            ruling = too_late(state, move, ruling, reversed(earlier))
        else:
            earlier.append(state)
            state = advance(state, ruling)
        yield Tried(ruling, state)
