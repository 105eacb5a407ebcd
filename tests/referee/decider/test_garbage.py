"""A server cannot pause a garbage collection, so the rules leave it little to do."""

import gc
from itertools import islice

import msgspec
import pytest

import referee
from referee.model.moves import EndTurn, Setup
from tests.support.long_game import SETUP, endless_moves


@pytest.fixture
def no_collecting():
    gc.disable()
    yield
    gc.enable()


def test_moves_refusals_and_options_leave_no_cycles_and_nothing_for_the_collector_to_visit(no_collecting):
    moves = list(islice(endless_moves(1), 60))
    state = referee.begin(referee.start(msgspec.convert(SETUP, Setup)))
    gc.collect()
    for move in moves:
        referee.decide(state, EndTurn(player="zot"))
        outcome = referee.decide(state, move)
        state = referee.advance(state, outcome)
        kept = state, outcome, referee.view(state), *referee.options(state)
        assert not any(map(gc.is_tracked, kept))
    assert gc.collect() == 0
