"""How a Round of Gambling ends, and who gets the pot."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_CATCHES_CHEAT,
    DEIRDRE_FOLDS,
    DIMLI_FOLDS,
    DIMLI_REMATCH,
    EJECT,
    GAMBLE,
    GERKI_CHEATS,
    GERKI_SKIMS,
    GERKI_STEALS_POT,
    NEGATE,
    POT_TO_INN,
    RAISE,
    WINNING_HAND,
    each,
    gambling,
)
from tests.support.game import Game


@pytest.mark.parametrize("title", [POT_TO_INN, GERKI_SKIMS, GERKI_CHEATS, RAISE])
@pytest.mark.rules("GAMBLE-26")
def test_after_the_last_pass_cards_for_during_a_round_are_too_late(title):
    game = gambling(zot={}, gerki={})
    game.passes("gerki")
    with game.refused("GAMBLE-26"):
        game.play("gerki", title)


@pytest.mark.rules("GAMBLE-27")
def test_catching_a_cheat_wins_the_round_on_the_spot():
    game = gambling(fiona={}, gerki={}, zot={}, deirdre={})
    game.play("gerki", EJECT, "deirdre")
    game.play("deirdre", DEIRDRE_CATCHES_CHEAT)
    game.settle()
    assert (each(game, "gold"), game.view.round) == ([9, 9, 9, 13], None)


@pytest.mark.rules("GAMBLE-27")
def test_only_a_cheating_card_can_be_caught():
    game = gambling(deirdre={}, gerki={})
    game.play("gerki", WINNING_HAND)
    with game.refused("GAMBLE-27"):
        game.play("deirdre", DEIRDRE_CATCHES_CHEAT)


@pytest.mark.rules("GAMBLE-27")
def test_a_player_who_has_left_cannot_catch_a_cheat():
    game = Game(fiona={}, gerki={}, deirdre={})
    game.play("fiona", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.play("gerki", GERKI_CHEATS)
    with game.refused("GAMBLE-27"):
        game.play("deirdre", DEIRDRE_CATCHES_CHEAT)


@pytest.mark.rules("GAMBLE-27", "NEGATE-3")
def test_a_cheat_stands_when_the_catch_is_negated():
    game = gambling(deirdre={}, gerki={})
    game.play("gerki", GERKI_CHEATS)
    game.play("deirdre", DEIRDRE_CATCHES_CHEAT)
    game.play("gerki", NEGATE)
    game.settle()
    assert (game.view.round.controller, game.waiting) == ("gerki", ("gamble", "deirdre"))


@pytest.mark.rules("GAMBLE-28")
def test_the_wench_takes_the_pot_even_at_the_word_of_a_player_who_has_left():
    game = Game(fiona={}, gerki={}, deirdre={})
    game.play("fiona", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.play("gerki", WINNING_HAND)
    game.settle()
    game.play("deirdre", POT_TO_INN)
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.view.round) == ([9, 9, 10], 0, None)


@pytest.mark.rules("GAMBLE-28")
def test_a_pot_that_the_wench_took_has_no_winner_to_steal_from():
    game = gambling(zot={}, gerki={})
    game.play("zot", POT_TO_INN)
    with game.refused("GAMBLE-30"):
        game.play("gerki", GERKI_STEALS_POT)


@pytest.mark.rules("GAMBLE-29")
def test_the_wench_cannot_answer_a_raise():
    game = gambling(zot={}, gerki={}, fiona={})
    game.play("gerki", RAISE)
    with game.refused("GAMBLE-29"):
        game.play("fiona", POT_TO_INN, answering=game.view.stack[0].id)


@pytest.mark.rules("GAMBLE-29")
def test_called_after_a_raise_the_wench_comes_once_the_antes_are_in():
    game = gambling(zot={}, gerki={}, fiona={})
    game.play("gerki", RAISE)
    game.play("fiona", POT_TO_INN)
    game.settle()
    assert (each(game, "gold"), game.view.round) == ([8, 8, 8], None)


@pytest.mark.rules("GAMBLE-29")
def test_the_wench_cannot_answer_a_card_that_would_end_the_round():
    game = gambling(deirdre={}, gerki={})
    game.play("gerki", GERKI_CHEATS)
    game.play("deirdre", DEIRDRE_CATCHES_CHEAT)
    with game.refused("GAMBLE-29"):
        game.play("gerki", POT_TO_INN)


@pytest.mark.rules("GAMBLE-29")
def test_the_wench_can_answer_a_card_that_forces_the_last_rival_out():
    game = gambling(deirdre={}, gerki={})
    game.play("gerki", EJECT, "deirdre")
    game.play("deirdre", POT_TO_INN)
    game.settle()
    assert (each(game, "gold"), game.view.round, game.view.stack) == ([7, 7], None, ())


@pytest.mark.rules("GAMBLE-30")
def test_the_pot_can_be_stolen_by_a_player_who_was_put_out_of_the_round():
    game = gambling(fiona={}, zot={}, gerki={})
    game.play("zot", EJECT, "gerki")
    game.passes("fiona")
    game.play("gerki", GERKI_STEALS_POT)
    game.settle()
    assert each(game, "gold") == [9, 9, 12]


@pytest.mark.rules("GAMBLE-30")
def test_a_pot_is_stolen_only_once_someone_else_has_won_it():
    game = gambling(gerki={}, zot={})
    with game.refused("GAMBLE-30"):
        game.play("gerki", GERKI_STEALS_POT)
    game.passes()
    with game.refused("GAMBLE-30"):
        game.play("gerki", GERKI_STEALS_POT)


@pytest.mark.rules("GAMBLE-27", "GAMBLE-30")
def test_a_caught_cheat_can_still_steal_the_pot():
    game = gambling(deirdre={}, gerki={})
    game.play("gerki", GERKI_CHEATS)
    game.play("deirdre", DEIRDRE_CATCHES_CHEAT)
    game.play("gerki", GERKI_STEALS_POT)
    game.settle()
    assert each(game, "gold") == [7, 9]


@pytest.mark.rules("GAMBLE-31")
def test_best_two_out_of_three_plays_on_with_one_more_ante():
    game = gambling(zot={}, fiona={}, dimli={}, gerki={})
    game.play("fiona", WINNING_HAND)
    game.passes()
    game.play("dimli", DIMLI_REMATCH)
    game.settle()
    assert (game.view.pot, game.view.round.controller, game.waiting) == (8, "dimli", ("gamble", "gerki"))
    game.play("gerki", GAMBLE)
    game.passes()
    game.settle()
    assert each(game, "gold") == [8, 8, 8, 16]


@pytest.mark.rules("GAMBLE-31")
def test_there_is_no_rematch_for_a_player_who_has_left():
    game = Game(zot={}, dimli={}, gerki={})
    game.play("zot", GAMBLE)
    game.play("dimli", DIMLI_FOLDS)
    game.passes()
    with game.refused("GAMBLE-31"):
        game.play("dimli", DIMLI_REMATCH)


@pytest.mark.rules("GAMBLE-31")
def test_there_is_no_rematch_once_the_pot_is_stolen():
    game = gambling(zot={}, dimli={}, gerki={})
    game.passes()
    game.play("gerki", GERKI_STEALS_POT)
    with game.refused("GAMBLE-31"):
        game.play("dimli", DIMLI_REMATCH)


@pytest.mark.rules("GAMBLE-32")
def test_skimming_the_pot_changes_nothing_else_and_works_after_leaving():
    game = gambling(fiona={}, zot={}, gerki={})
    game.play("zot", EJECT, "gerki")
    game.settle()
    game.play("gerki", GERKI_SKIMS)
    game.settle()
    assert (game.gerki.gold, game.view.pot, game.view.round.controller, game.waiting) == (
        10,
        2,
        "zot",
        ("gamble", "fiona"),
    )


@pytest.mark.rules("GAMBLE-32")
def test_a_skim_called_straight_after_the_start_finds_the_antes_in_the_pot():
    game = Game(fiona={}, zot={}, gerki={})
    game.play("fiona", GAMBLE)
    game.play("gerki", GERKI_SKIMS)
    game.settle()
    assert (game.gerki.gold, game.view.pot) == (10, 2)
