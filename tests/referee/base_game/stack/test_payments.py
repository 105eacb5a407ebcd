"""Payments that the Inn covers, and payments that are never made."""

import pytest

from tests.support.base_cards import (
    BRIBES,
    DEIRDRE_INN_PAYS,
    EVE_WAIVES,
    FLECK_TAKES_2,
    GAMBLE,
    GERKI_COLLECTS,
    GERKI_INN_PAYS,
    GERKI_TAKES_1,
    NEGATE,
    RAISE,
    TIP,
    each,
)
from tests.support.game import Game


@pytest.mark.rules("GOLD-1", "GOLD-2")
def test_the_inn_covers_a_theft_and_the_thief_still_gets_the_gold():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_TAKES_1, "deirdre")
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert each(game, "gold") == [9, 8]


@pytest.mark.rules("GOLD-1", "GOLD-2")
def test_the_inn_covers_an_ante_and_the_player_is_still_in_the_round():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GAMBLE)
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.waiting) == ([7, 8], 2, ("gamble", "deirdre"))


@pytest.mark.rules("GOLD-2")
def test_nothing_moves_when_the_inn_covers_a_payment_to_itself():
    game = Game(gerki={}, deirdre={})
    before = game.state.inn
    game.play("gerki", TIP, "deirdre")
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert (each(game, "gold"), game.state.inn) == ([8, 8], before)


@pytest.mark.parametrize(("settings", "gold"), [({}, [10, 8]), ({"inn_pays_whole": False}, [10, 7])])
@pytest.mark.rules("GOLD-2", "Q-14")
def test_the_inn_covers_a_whole_payment_unless_the_table_caps_it_at_one(settings, gold):
    game = Game(fleck={}, deirdre={}, settings=settings)
    game.play("fleck", FLECK_TAKES_2, "deirdre")
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert each(game, "gold") == gold


@pytest.mark.rules("GOLD-2")
def test_the_inn_covers_more_than_the_player_holds():
    game = Game(fleck={}, deirdre={"gold": 1})
    game.play("fleck", FLECK_TAKES_2, "deirdre")
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert each(game, "gold") == [10, 1]


@pytest.mark.rules("GOLD-2")
def test_the_inn_covers_one_ante_and_not_the_next():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GAMBLE)
    game.play("gerki", GERKI_INN_PAYS)
    game.play("deirdre", RAISE)
    game.settle()
    assert (each(game, "gold"), game.view.pot) == ([7, 6], 4)


@pytest.mark.rules("GOLD-2")
def test_only_a_player_who_is_about_to_lose_gold_can_have_the_inn_pay():
    game = Game(gerki={}, deirdre={}, zot={})
    game.play("gerki", TIP, "zot")
    with game.refused("GOLD-2"):
        game.play("deirdre", DEIRDRE_INN_PAYS)


@pytest.mark.rules("GOLD-2", "NEGATE-3")
def test_a_player_pays_after_all_when_their_card_is_negated():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_COLLECTS)
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.play("gerki", NEGATE)
    game.settle()
    assert each(game, "gold") == [9, 7]


@pytest.mark.rules("GOLD-3")
def test_an_illusionary_coin_pays_nothing_and_the_rest_of_the_card_happens():
    game = Game(deirdre={}, eve={"fortitude": 10})
    game.play("deirdre", "Prayer of Healing", "eve")
    game.play("eve", EVE_WAIVES)
    game.settle()
    assert (each(game, "gold"), game.eve.fortitude) == ([8, 8], 12)


@pytest.mark.rules("GOLD-3")
def test_an_illusionary_ante_adds_nothing_to_the_pot_and_still_counts():
    game = Game(gerki={}, eve={})
    game.play("gerki", GAMBLE)
    game.play("eve", EVE_WAIVES)
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.waiting) == ([7, 8], 1, ("gamble", "eve"))


@pytest.mark.rules("GOLD-4")
def test_only_a_shrinking_stash_counts_as_a_bribe():
    cursed = {"maledictions": 1}
    game = Game(marah={}, deirdre=cursed, eve=cursed, zot=cursed)
    game.play("marah", BRIBES)
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.play("eve", EVE_WAIVES)
    game.settle()
    assert (each(game, "gold"), each(game, "maledictions")) == ([12, 10, 10, 9], [0, 2, 2, 0])
