"""Where an open question's default decides a result, the ruling says so."""

import pytest

from tests.support.base_cards import (
    CONTEST,
    DEIRDRE_FOLDS,
    EVE_REDIRECTS,
    FIONA_FORCES_ANOTHER,
    GAMBLE,
    GERKI_HITS_2,
    LIQUID_COURAGE,
    ZOT_PASSES_DRINK,
    drinking,
    gambling,
    turn_up,
)
from tests.support.game import Game


@pytest.mark.rules("Q-7")
def test_the_table_is_told_why_a_sleeper_is_still_in_the_round():
    game = gambling(sera={}, zot={"fortitude": 5, "alcohol": 4})
    game.play("sera", "Sorry, I had to test my knockout darts!", "zot")
    game.settle()
    assert "Q-7" in game.cited


@pytest.mark.rules("Q-12")
def test_dodging_the_first_ante_is_shown_as_a_default():
    game = Game(gerki={}, deirdre={}, zot={})
    game.play("gerki", GAMBLE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.settle()
    assert "Q-12" in game.cited


@pytest.mark.rules("Q-16")
def test_the_score_of_liquid_courage_is_shown_as_a_default():
    game = drinking(CONTEST, fiona={}, zot={})
    turn_up(game, fiona="Elven Wine", zot="Wine")
    game.play("fiona", LIQUID_COURAGE)
    game.settle()
    assert "Q-16" in game.cited


@pytest.mark.rules("Q-19")
def test_an_extra_drink_that_goes_first_is_shown_as_a_default():
    game = drinking("Wine", zot={"drink_me": 2}, fiona={})
    game.play("fiona", FIONA_FORCES_ANOTHER)
    game.settle()
    assert "Q-19" in game.cited


@pytest.mark.rules("Q-20")
def test_the_split_of_a_passed_mead_is_shown_as_a_default():
    game = drinking("Mead", zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.choose("gerki", "split", "zot")
    assert "Q-20" in game.cited


@pytest.mark.rules("Q-23")
def test_a_redirectors_unspent_curse_is_shown_as_a_default():
    game = Game(gerki={}, eve={"debuffs": ["pain_curse"]}, natyli={})
    game.play("gerki", GERKI_HITS_2, "eve")
    game.play("eve", EVE_REDIRECTS, "natyli")
    game.settle()
    assert "Q-23" in game.cited
