"""A table that only keeps score, and changing the house rules in the middle of a game."""

import pytest

import referee
from tests.support.ally_cards import ALERTNESS, HEARTY, HIT_FOR_ONE, RAGING, SAVAGE, totem
from tests.support.game import Game

SCORE = {"keep_score": True}


def test_nothing_falls_due_and_nobody_takes_a_turn():
    game = Game(phase="draw", settings=SCORE, halden={}, zot={})
    assert (game.view.waiting.what, game.options(), referee.outlook(game.state).plays) == ("score", (), ())
    with game.refused(code="not_in_this_game"):
        game.play("zot", "Down Pooky!")


@pytest.mark.rules("LOSE-4", "LOSE-6")
def test_a_last_chance_still_waits_and_then_the_gold_is_shared():
    game = Game(settings=SCORE, zot={"alcohol": 19, "gold": 8}, melvyn={}, fiona={})
    game.move("change", player="zot", by={"alcohol": 1})
    assert referee.outlook(game.state).going_out == {"zot": "passed_out"}
    game.move("change", player="zot", by={"alcohol": -1})
    assert game.view.waiting.what == "score"
    game.move("change", player="zot", by={"fortitude": -1})
    game.settle()
    assert (game.zot.out, game.melvyn.gold, game.headline) == ("passed_out", 12, "Zot passes out")
    assert (game.waiting, game.view.turn.number, game.state.pending.frames) == (("turn", "melvyn"), 1, ())


@pytest.mark.rules("GAMBLE-21")
def test_nobody_is_broke_while_the_pot_holds_gold():
    game = Game(settings=SCORE, zot={"gold": 1}, gerki={}, fiona={})
    antes = [{"player": one, "by": {"gold": -1}} for one in ("zot", "gerki", "fiona")]
    game.move("change", changes=antes, pot=3)
    assert (game.headline, game.view.waiting.what) == ("Everyone antes 1", "score")
    game.move("change", player="gerki", by={"gold": 3}, pot=-3)
    assert (game.headline, game.view.waiting.what) == ("Gerki takes the pot of 3", "last_chance")


@pytest.mark.rules("TOTEM-5", "DEBUFF-2")
def test_a_combo_is_offered_at_any_time_and_resolves_at_once():
    game = Game(settings=SCORE, zot={"debuffs": ["pain_curse"]}, halden={})
    for fortitude in (18, 17):
        game.move("change", player="halden", gains={"totems": HIT_FOR_ONE})
        assert [(one.label, one.brief) for one in game.options()] == [(f"{ALERTNESS} → {RAGING}", "Hit 1")]
        game.combo("halden", HIT_FOR_ONE)
        assert (game.zot.fortitude, game.halden.totems, game.view.stack) == (fortitude, (), ())
    assert game.headline == "Zot loses 1 Fortitude"


def test_a_combo_still_asks_for_an_outcome_and_leaves_its_drinks_to_the_table():
    thirsty = totem("Thirsty Totem", "mind", "damage", {"do": "drink", "who": "target"})
    game = Game(
        settings=SCORE, cards=[thirsty], zot={}, halden={"totems": [HEARTY, SAVAGE, "Thirsty", RAGING]}
    )
    game.combo("halden", ["Thirsty", RAGING])
    assert (game.warned, game.view.waiting.what) == ({"table_supplies"}, "score")
    game.combo("halden", [HEARTY, SAVAGE])
    assert [one.what for one in game.options()] == ["outcome"]


@pytest.mark.rules("GAMBLE-6")
def test_switching_on_resolves_what_waits_and_switching_off_starts_the_given_turn():
    game = Game(zot={}, gerki={}, halden={})
    game.play("zot", "Gambling? I'm in!")
    game.move("house_rules", set=SCORE)
    assert (game.view.pot, game.view.round, game.headline) == (
        3,
        None,
        "From here the table only keeps score",
    )
    game.move("house_rules", set={"keep_score": False}, turn={"player": "halden"})
    assert (game.waiting, game.view.turn.number) == (("reveal", "halden"), 2)
    assert (game.view.pot, game.view.round.controller) == (3, "halden")


def test_a_rematch_has_the_house_rules_that_the_game_ended_with():
    game = Game(zot={}, gerki={})
    game.move("house_rules", set={"assume_passes": True, "drink_deck_size": 40})
    settings = referee.rematch(game.opening.table, game.state).settings
    assert (settings.assume_passes, settings.drink_deck_size, settings.track_drink_piles) == (True, 40, True)
