"""Leaving a Round of Gambling, and gambling with no Gold."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_FOLDS,
    DEIRDRE_HEALS,
    DEIRDRE_INN_PAYS,
    DIMLI_REMATCH,
    EJECT,
    EVE_WAIVES,
    FIONA_FOLDS,
    GAMBLE,
    NEGATE,
    POT_TO_INN,
    RAISE,
    WINNING_HAND,
    ZOT_HITS_2,
    card,
    each,
    gambling,
)
from tests.support.game import Game


@pytest.mark.rules("GAMBLE-16", "Q-12")
def test_a_player_who_dodges_the_first_ante_has_left_the_round():
    game = Game(gerki={}, deirdre={}, zot={})
    game.play("gerki", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.settle()
    assert (each(game, "gold"), game.view.round.gamblers, game.waiting) == (
        [9, 10, 9],
        ("gerki", "zot"),
        ("gamble", "zot"),
    )


@pytest.mark.rules("GAMBLE-16")
def test_a_card_that_leaves_needs_an_ante_to_be_owed():
    game = gambling(gerki={}, deirdre={}, zot={})
    with game.refused("GAMBLE-16"):
        game.play("deirdre", DEIRDRE_FOLDS)


@pytest.mark.rules("GAMBLE-16", "NEGATE-3")
def test_a_player_whose_way_out_is_negated_antes_after_all():
    game = Game(gerki={}, deirdre={}, fiona={})
    game.play("gerki", GAMBLE)
    game.play("fiona", FIONA_FOLDS)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.play("gerki", NEGATE)
    game.settle()
    assert (each(game, "gold"), game.view.round.gamblers) == ([9, 9, 10], ("gerki", "deirdre"))


@pytest.mark.rules("GAMBLE-17")
def test_whoever_has_left_forfeits_their_ante_and_owes_no_more_and_plays_only_side_cards():
    game = gambling(gerki={}, zot={}, deirdre={"fortitude": 10})
    game.play("zot", RAISE)
    game.play("deirdre", DEIRDRE_FOLDS)
    with game.refused("GAMBLE-17"):
        game.play("deirdre", WINNING_HAND)
    with game.refused("GAMBLE-17"):
        game.passes("deirdre")
    game.play("gerki", RAISE)
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.deirdre.fortitude) == ([7, 7, 9], 7, 12)


@pytest.mark.rules("GAMBLE-18")
def test_the_victim_of_a_cheat_is_in_the_round_until_it_resolves():
    game = gambling(fiona={}, gerki={}, zot={})
    game.play("gerki", EJECT, "zot")
    assert "zot" in game.view.round.gamblers
    game.resolve()
    assert (game.view.round.gamblers, game.view.round.controller, game.waiting) == (
        ("fiona", "gerki"),
        "gerki",
        ("gamble", "fiona"),
    )


@pytest.mark.rules("GAMBLE-18")
def test_only_a_player_in_the_round_can_be_forced_out():
    game = Game(fiona={}, gerki={}, deirdre={})
    game.play("fiona", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    with game.refused("GAMBLE-18"):
        game.play("gerki", EJECT, "deirdre")


@pytest.mark.rules("Q-11")
def test_a_cheat_cannot_force_themselves_out():
    game = gambling(fiona={}, gerki={}, zot={})
    with game.refused("Q-11"):
        game.play("gerki", EJECT, "gerki")


@pytest.mark.rules("GAMBLE-19")
def test_the_last_player_in_a_round_wins_it():
    game = gambling(fiona={}, gerki={}, deirdre={})
    game.play("gerki", RAISE)
    game.play("fiona", FIONA_FOLDS)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.settle()
    assert (each(game, "gold"), game.view.round) == ([9, 12, 9], None)


@pytest.mark.rules("GAMBLE-20")
def test_a_card_can_forbid_leaving():
    game = Game(whitehawk={}, deirdre={}, zot={})
    game.play("whitehawk", card("action", {"do": "start_round", "no_leaving": True}))
    with game.refused("GAMBLE-20"):
        game.play("deirdre", DEIRDRE_FOLDS)


@pytest.mark.rules("Q-9")
def test_when_the_controller_leaves_and_the_rest_pass_the_inn_takes_the_pot():
    game = Game(deirdre={}, zot={}, gerki={})
    game.play("deirdre", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.settle()
    assert game.view.round.controller is None
    game.passes("zot", "gerki")
    game.settle()
    assert (each(game, "gold"), game.view.round) == ([10, 9, 9], None)


@pytest.mark.rules("Q-9")
def test_the_last_player_in_a_round_cannot_leave_it():
    game = Game(deirdre={}, fiona={})
    game.play("deirdre", GAMBLE)
    game.play("fiona", FIONA_FOLDS)
    with game.refused("Q-9"):
        game.play("deirdre", DEIRDRE_FOLDS)


@pytest.mark.rules("GAMBLE-21", "GAMBLE-24", "LOSE-12")
def test_a_raiser_with_no_gold_takes_control_and_nobody_antes():
    game = gambling(gerki={}, zot={"gold": 1}, fiona={})
    game.play("zot", RAISE)
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.zot.out) == ([9, 0, 9], 3, None)
    game.passes()
    game.settle()
    assert (game.zot.gold, game.zot.out) == (3, None)


@pytest.mark.rules("GAMBLE-21", "GAMBLE-33", "LOSE-12")
def test_a_player_with_no_gold_is_thrown_out_when_the_round_ends():
    game = gambling(gerki={}, zot={"gold": 1}, fiona={})
    game.play("zot", RAISE)
    game.settle()
    game.play("fiona", POT_TO_INN)
    game.settle()
    assert game.zot.out == "broke"


@pytest.mark.rules("GAMBLE-22")
def test_a_player_with_no_gold_gains_nothing_that_is_offered_for_an_ante():
    game = gambling(marah={}, zot={"gold": 1, "maledictions": 1}, gerki={"maledictions": 1})
    game.describe(
        title="Open your purses and I'll lift your curses!", type="sometimes", when="in_round", amount=1
    )
    game.play("marah", "Open your purses and I'll lift your curses!")
    game.settle()
    while game.waiting[0] == "choice":
        game.choose(game.waiting[1], "accept")
        game.settle()
    assert (game.zot.maledictions, game.gerki.maledictions) == (1, 0)


@pytest.mark.rules("GAMBLE-23")
def test_a_player_with_no_gold_sits_out_a_raise_and_can_win_the_whole_pot():
    game = gambling(gerki={}, fiona={}, zot={"gold": 1})
    game.play("fiona", RAISE)
    game.play("zot", WINNING_HAND)
    game.passes()
    game.settle()
    assert each(game, "gold") == [8, 8, 5]


@pytest.mark.parametrize(
    ("raiser", "title", "pot"), [("deirdre", DEIRDRE_INN_PAYS, 6), ("eve", EVE_WAIVES, 5)]
)
@pytest.mark.rules("GAMBLE-24")
def test_a_raise_met_by_a_card_counts_as_made(raiser, title, pot):
    game = gambling(gerki={}, **{raiser: {"gold": 1}}, fiona={})
    game.play(raiser, RAISE)
    game.play(raiser, title)
    game.settle()
    assert (each(game, "gold"), game.view.pot) == ([8, 0, 8], pot)


@pytest.mark.rules("Q-7")
def test_a_player_who_passes_out_in_a_round_stays_until_it_is_settled():
    game = gambling(sera={}, zot={"fortitude": 5, "alcohol": 4}, fiona={})
    game.play("sera", "Sorry, I had to test my knockout darts!", "zot")
    game.settle()
    assert game.zot.out is None
    game.play("zot", WINNING_HAND)
    game.passes()
    game.settle()
    assert (game.zot.out, each(game, "gold")) == ("passed_out", [12, 0, 12])


@pytest.mark.rules("GAMBLE-33", "TURN-10")
def test_a_starter_who_loses_their_last_coin_loses_the_rest_of_the_turn():
    game = gambling(gerki={"gold": 1}, zot={}, fiona={})
    game.play("zot", WINNING_HAND)
    game.passes()
    game.play("zot", ZOT_HITS_2, "fiona")
    assert (game.gerki.out, game.zot.gold, game.view.turn.player) == ("broke", 12, "zot")


@pytest.mark.rules("GAMBLE-24")
def test_a_raiser_with_no_gold_cannot_charge_the_others_by_leaving():
    game = gambling(zot={}, deirdre={"gold": 1}, gerki={})
    game.play("deirdre", RAISE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.settle()
    assert (each(game, "gold"), game.view.pot) == ([9, 0, 9], 3)


@pytest.mark.rules("GAMBLE-16", "GAMBLE-31")
def test_the_winner_may_leave_rather_than_ante_for_a_rematch():
    game = gambling(deirdre={}, dimli={}, gerki={})
    game.passes()
    game.play("dimli", DIMLI_REMATCH)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.passes()
    game.settle()
    assert each(game, "gold") == [9, 13, 8]
