"""The settings that spare a table from reporting orders and passes."""

import pytest

from tests.support.ally_cards import COMMUNE, GAMBLING, RAGING, ZOT_HITS_BACK, ZOT_IGNORES
from tests.support.game import Game
from tests.support.night import LIGHT


@pytest.mark.rules("TURN-6", "DRINK-3")
def test_with_piles_not_tracked_a_turn_is_just_its_drink():
    game = Game(settings=LIGHT, gerki={"drink_me": 0}, zot={"alcohol": 3})
    assert [one.label for one in game.options() if one.what == "drink"] == ["Turn up your Drink", "Sober up"]
    assert "order" not in {one.move["type"] for one in game.options()}
    game.drink("gerki", "Wine")
    assert [one.label for one in game.options("zot") if one.what] == ["Turn up your Drink", "Sober up"]
    game.drink("zot")
    assert (game.gerki.alcohol, game.zot.alcohol, game.warned) == (2, 2, set())


@pytest.mark.rules("DRINK-12")
def test_the_table_says_when_there_is_no_chaser_and_may_still_report_an_order():
    game = Game(settings=LIGHT | {"drink_deck_size": 3}, gerki={"hand": 0}, zot={})
    game.play("gerki", "Tip the Wench.", "zot")
    assert game.warned == set()
    game.order("gerki")
    assert game.warned == set()
    game.drink("gerki", "Wine with a Chaser")
    assert [one.label for one in game.options() if one.what == "chaser"] == [
        "Turn up the Chaser",
        "No Chaser",
    ]
    game.reveal("gerki")
    game.settle()
    assert game.gerki.alcohol == 2


@pytest.mark.rules("GAMBLE-7")
def test_a_card_passes_for_those_before_its_player_but_a_drink_ends_no_round():
    game = Game(settings=LIGHT, gerki={}, fiona={}, zot={}, gog={})
    game.play("gerki", GAMBLING)
    game.play("zot", "Winning Hand!")
    assert [(event.player, event.assumed) for event in game.events if event.type == "passed"] == [
        ("fiona", True)
    ]
    with game.refused("GAMBLE-6"):
        game.drink("gerki", "Wine")
    with game.refused("GAMBLE-7"):
        game.play("zot", "This time, we'll use my dice.")
    game.passes()
    game.drink("gerki", "Wine")
    assert game.zot.gold == 13


@pytest.mark.rules("TOTEM-3", "HIT-1")
def test_a_hit_back_need_not_wait_for_the_attackers_totem_but_other_cards_do():
    game = Game(halden={}, zot={}, gerki={})
    game.play("halden", COMMUNE, "zot")
    game.settle()
    for player, card in ("zot", ZOT_IGNORES), ("gerki", "Tip the Wench."):
        with game.refused():
            game.play(player, card, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.reveal("halden", RAGING)
    assert (game.halden.fortitude, game.halden.totems, game.view.stack) == (18, (RAGING,), ())
