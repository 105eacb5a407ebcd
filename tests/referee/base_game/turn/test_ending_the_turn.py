"""An effect that ends the turn. The cards are stand-ins."""

import pytest

from tests.support.ally_cards import GAMBLING, I_DONT_THINK_SO, alcohol, anytime, draw
from tests.support.game import Game

END = {"do": "end_turn"}
TREE = anytime(END, title="Tree form", owner="erin")


@pytest.mark.rules("END-1")
def test_every_waiting_card_and_drink_is_discarded():
    game = Game(phase="drink", erin={}, gerki={}, fiona={})
    game.drink("erin", "Wine")
    game.play("gerki", "A little somethin' extra")
    game.play("fiona", "Tip the Wench.", "erin")
    game.play("erin", TREE)
    game.settle()
    assert (game.erin.alcohol, game.erin.gold, game.view.stack) == (0, 10, ())
    assert (game.view.turn.player, game.view.turn.number) == ("gerki", 2)


@pytest.mark.rules("END-2")
def test_the_order_and_the_drink_are_skipped():
    game = Game(erin={}, gerki={})
    game.play("erin", TREE)
    game.draw("gerki")
    assert (game.view.turn.player, game.erin.drink_me, game.gerki.drink_me) == ("gerki", 1, 1)


@pytest.mark.rules("END-3")
def test_a_running_round_has_no_winner_and_the_inn_takes_the_pot():
    game = Game(gerki={}, erin={}, zot={})
    game.play("gerki", GAMBLING)
    game.settle()
    game.play("erin", TREE)
    game.settle()
    assert (game.view.round, game.view.pot, game.state.inn, game.gerki.gold) == (None, 0, 3, 9)
    assert game.view.turn.player == "erin"


@pytest.mark.rules("END-3")
def test_a_round_that_is_already_won_still_pays_its_winner():
    game = Game(gerki={}, erin={}, zot={})
    game.play("gerki", GAMBLING)
    game.passes()
    game.play("erin", TREE)
    game.settle()
    assert (game.view.round, game.gerki.gold, game.view.turn.player) == (None, 12, "erin")


@pytest.mark.rules("END-4")
def test_the_turn_goes_on_if_the_card_is_negated():
    game = Game(erin={}, gerki={})
    game.play("erin", {**TREE, "type": "sometimes", "when": "any_time"})
    game.play("gerki", I_DONT_THINK_SO)
    game.settle()
    assert (game.view.turn.player, game.view.turn.phase) == ("erin", "action")


@pytest.mark.rules("END-1", "CARD-14")
def test_the_rest_of_the_card_happens_and_the_turn_ends_once():
    game = Game(erin={"alcohol": 3}, gerki={}, zot={})
    game.play("erin", anytime(END, alcohol("self", -1), END, draw(2)))
    game.settle()
    assert (game.erin.alcohol, game.erin.hand, game.view.turn.player) == (2, 8, "gerki")


@pytest.mark.rules("END-1", "LOSE-3")
def test_ending_the_turn_is_no_way_out_of_passing_out():
    game = Game(gerki={}, erin={"alcohol": 19}, halden={})
    game.play("gerki", "How did this get stuck in your back?", "erin")
    game.resolve()
    game.play("erin", TREE)
    game.settle()
    assert (game.erin.out, game.waiting) == ("passed_out", ("reveal", "halden"))


@pytest.mark.rules("END-2", "DEBUFF-6")
@pytest.mark.parametrize(("phase", "left"), [("action", ()), ("draw", ("power_jinx",))])
def test_a_power_jinx_returns_only_if_the_action_phase_had_begun(phase, left):
    game = Game(phase=phase, erin={"debuffs": ["power_jinx"]}, natyli={})
    if phase == "draw":
        game.draw("erin")
    game.play("erin", TREE)
    game.settle()
    assert game.erin.debuffs == left


@pytest.mark.rules("END-1")
def test_a_drinking_contest_stops_where_it_is():
    game = Game(phase="drink", erin={}, gerki={})
    game.drink("erin", "Drinking Contest!")
    game.reveal("erin", "Light Ale")
    game.reveal("gerki", "Wine")
    game.play("erin", TREE)
    game.settle()
    assert (game.gerki.alcohol, game.gerki.gold, game.waiting) == (0, 8, ("turn", "gerki"))
