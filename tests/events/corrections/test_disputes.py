"""What becomes of a dispute after it has been worked out."""

from contextlib import closing
from itertools import islice
from types import SimpleNamespace

import pytest

from events import Conflict, Games, open_store
from events.projections.streams import LookAgain
from tests.support.game_in_store import HIT_DEIRDRE, ORDER, PROTECT, GameInStore, claim, drink, gold, raises
from workers import Jobs, tasks


@pytest.fixture
def jobs(games):
    """Each job is done on the spot."""
    runner = SimpleNamespace(
        submit=lambda game, name: tasks.perform(games.store, game, name), holds=lambda game, name: False
    )
    return Jobs(games, runner)


@pytest.fixture
def stored(games):
    game = GameInStore(games)
    game.send(HIT_DEIRDRE, ORDER, drink("Wine"))
    return game


def standing(jobs, stored):
    return [(dispute.accepted, dispute.current) for dispute in jobs.disputes(stored.id)]


def test_an_accepted_dispute_that_is_undone_is_open_again(games, jobs, stored):
    dispute = jobs.open_dispute(stored.table, claim(3, PROTECT)).id
    games.accept(stored.table, dispute)
    assert standing(jobs, stored) == [(5, False)]
    stored.undo()
    assert standing(jobs, stored) == [(None, True)]
    assert games.accept(stored.table, dispute).state.players[1].fortitude == 20
    games.undo_to_move(stored.table, "#3")
    assert standing(jobs, stored) == [(7, False)]
    games.undo_to_move(stored.table, "#2")
    assert standing(jobs, stored) == [(None, False)]


def test_working_a_dispute_out_again_makes_no_second_copy(games, jobs, stored):
    dispute = jobs.open_dispute(stored.table, claim(2, PROTECT, step="#2", fit=True)).id
    stored.send(gold(3))
    with raises(Conflict, "game_moved_on"):
        games.accept(stored.table, dispute)
    for _ in range(2):
        games.rework(stored.table, dispute)
        jobs.dispute(stored.id, dispute)
    assert standing(jobs, stored) == [(None, True)]
    games.accept(stored.table, dispute)
    games.rework(stored.table, dispute)
    assert (standing(jobs, stored), stored["deirdre"].fortitude, stored["zot"].gold) == ([(6, False)], 20, 3)


def test_a_dispute_reaches_the_streams_of_another_process(store_place, jobs, stored):
    with closing(open_store(**store_place)) as store, closing(Games(store)) as other:
        news = other.follow_with_disputes(stored.table, 3, heartbeat=1)
        assert next(news).seq == 4
        while next(news) is not None:
            pass
        jobs.open_dispute(stored.table, claim(3, PROTECT))
        assert isinstance(next(filter(None, islice(news, 20))), LookAgain)


def test_the_same_claim_made_again_once_the_game_has_moved_on_is_the_same_dispute(games, jobs, stored):
    first = jobs.open_dispute(stored.table, claim(3, PROTECT)).id
    stored.send(gold(3))
    assert jobs.open_dispute(stored.table, claim(3, PROTECT)).id == first
    assert standing(jobs, stored) == [(None, True)]
    assert jobs.open_dispute(stored.table, claim(2, drop=True)).id != first
