"""Halden turns up totems."""

import pytest

from tests.support.ally_cards import (
    ALERTNESS,
    COMMUNE,
    DIMLI_HITS_BACK,
    HELMET,
    HIT_FOR_ONE,
    NEGATE_AN_ACTION,
    RAGING,
    VIOLENT,
    action,
    anytime,
    fortitude,
    reveal,
    totem,
)
from tests.support.game import Game


@pytest.mark.rules("TOTEM-2", "TURN-4")
def test_a_totem_comes_up_before_discard_and_draw():
    game = Game(phase="draw", halden={}, zot={})
    assert (*game.waiting, game.view.waiting.what) == ("reveal", "halden", "totem")
    with game.refused("TOTEM-2"):
        game.draw("halden")
    game.reveal("halden", RAGING)
    game.draw("halden", 2)
    assert (game.halden.totems, game.halden.hand) == ((RAGING,), 7)


@pytest.mark.rules("TOTEM-2")
def test_silence_never_skips_the_totem():
    game = Game(phase="drink", zot={}, halden={})
    game.drink("zot", "Water")
    with game.refused("TOTEM-2"):
        game.play("halden", COMMUNE, "zot")
    game.reveal("halden", RAGING)
    assert (game.view.turn.player, game.halden.totems) == ("halden", (RAGING,))


@pytest.mark.rules("TOTEM-1", "TOTEM-2")
def test_totems_pile_up_one_a_turn_and_only_on_his_own():
    game = Game(halden={"totems": [RAGING]}, zot={})
    for title in (ALERTNESS, VIOLENT):
        game.finish_turn()
        assert game.waiting == ("turn", "zot")
        game.finish_turn()
        game.reveal("halden", title)
    assert game.halden.totems == (RAGING, ALERTNESS, VIOLENT)


@pytest.mark.rules("TOTEM-2")
def test_no_totem_comes_up_unasked():
    game = Game(halden={}, zot={})
    with game.refused():
        game.reveal("halden", RAGING)


@pytest.mark.rules("TOTEM-1", "SETUP-9")
def test_only_a_totem_comes_off_the_totem_deck():
    game = Game(phase="draw", halden={}, zot={})
    for other in (COMMUNE, "Wine"):
        with game.refused():
            game.reveal("halden", other)


@pytest.mark.rules("TOTEM-1", "SETUP-9")
def test_a_totem_is_not_played_like_a_card_from_the_hand():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={})
    with game.refused():
        game.play("halden", ALERTNESS, "zot")


@pytest.mark.rules("TOTEM-1")
def test_with_all_18_totems_face_up_his_turn_starts_without_one():
    cards = [totem(f"Totem {number}", "mind") for number in range(18)]
    game = Game(phase="draw", cards=cards, halden={"totems": [card["title"] for card in cards]}, zot={})
    game.draw("halden")
    assert len(game.halden.totems) == 18


@pytest.mark.rules("TOTEM-3")
def test_gog_loses_1_fortitude_and_then_halden_turns_up_a_totem():
    game = Game(halden={}, gog={}, zot={})
    game.play("halden", COMMUNE, "gog")
    assert game.waiting[0] == "responses"
    game.settle()
    assert (game.gog.fortitude, game.waiting) == (19, ("reveal", "halden"))
    game.reveal("halden", ALERTNESS)
    assert game.halden.totems == (ALERTNESS,)


@pytest.mark.rules("TOTEM-3")
def test_the_totem_comes_last_wherever_a_description_lists_it():
    game = Game(halden={}, gog={})
    game.play("halden", action(reveal("totem"), fortitude("target", -2)), "gog")
    game.settle()
    assert (game.gog.fortitude, game.waiting) == (18, ("reveal", "halden"))


@pytest.mark.rules("TOTEM-3")
def test_a_card_can_call_for_two_totems_on_another_players_turn():
    game = Game(zot={}, halden={})
    game.play("halden", anytime(reveal("totem"), reveal("totem")))
    game.reveal("halden", RAGING)
    game.reveal("halden", VIOLENT)
    assert (game.halden.totems, game.view.turn.player) == ((RAGING, VIOLENT), "zot")


@pytest.mark.rules("TOTEM-3", "IGNORE-7")
def test_the_totem_still_comes_up_when_the_target_ignores_the_card():
    game = Game(halden={}, dimli={})
    game.play("halden", COMMUNE, "dimli")
    game.play("dimli", HELMET)
    game.reveal("halden", RAGING)
    assert (game.dimli.fortitude, game.halden.totems) == (20, (RAGING,))


@pytest.mark.rules("TOTEM-3", "NEGATE-1", "Q-24")
def test_a_negated_card_turns_up_no_totem():
    game = Game(halden={}, bryn={})
    game.play("halden", COMMUNE, "bryn")
    game.play("bryn", NEGATE_AN_ACTION)
    game.settle()
    assert (game.bryn.fortitude, game.waiting) == (20, ("turn", "halden"))


@pytest.mark.rules("TOTEM-3", "HIT-1")
def test_the_victim_can_still_hit_back_once_the_totem_is_up():
    game = Game(halden={}, dimli={})
    game.play("halden", COMMUNE, "dimli")
    game.reveal("halden", RAGING)
    game.play("dimli", DIMLI_HITS_BACK)
    game.settle()
    assert game.halden.fortitude == 18


@pytest.mark.rules("TOTEM-3", "TOTEM-7")
def test_a_totem_just_turned_up_can_join_this_turns_combo():
    game = Game(halden={"totems": [ALERTNESS]}, zot={})
    game.play("halden", COMMUNE, "zot")
    game.reveal("halden", RAGING)
    game.combo("halden", HIT_FOR_ONE, "zot")
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("TOTEM-3", "TOTEM-10")
def test_a_totem_can_turn_up_another_as_its_combo_resolves():
    calling = totem("Calling Totem", "health", "damage", reveal("totem"))
    game = Game(cards=[calling], halden={"totems": ["Calling Totem", RAGING]}, zot={})
    game.combo("halden", ["Calling Totem", RAGING])
    game.reveal("halden", VIOLENT)
    assert game.halden.totems == (VIOLENT,)


@pytest.mark.rules("TOTEM-3", "LOSE-3")
def test_a_knockout_with_a_totem_icon_ends_the_game_after_the_totem():
    game = Game(halden={}, zot={"fortitude": 6, "alcohol": 5})
    game.play("halden", COMMUNE, "zot")
    game.reveal("halden", RAGING)
    game.settle()
    assert game.view.winners == ("halden",)
