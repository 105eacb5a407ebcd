"""Runes, Maledictions and tokens against each other."""

import pytest

from tests.support.ally_cards import (
    BRIBES,
    BULLISH,
    BULLS,
    CHARTS,
    CURSE_YOU_ALL,
    FUN_AND_GAMES,
    GAMBLING,
    GERKI_HITS_FOR_2,
    HAPPY_RUNES,
    LOOSE_STITCH,
    MISFORTUNE,
    MISSILES,
    RECKLESSNESS,
    SACRIFICE,
    THIRST,
    TORMENT,
    ZOT_HITS_EVERYONE,
    ZOT_IGNORES,
    action,
    alcohol,
    fortitude,
    malediction,
    paying,
    reveal,
)
from tests.support.game import Game

JINXED = {"debuffs": ["power_jinx"]}
CURSED = {"debuffs": ["pain_curse"]}
SHIELDED = {"in_play": [HAPPY_RUNES]}

# Melvyn and Marah


@pytest.mark.rules("NOTE-8", "MAL-2")
def test_the_shield_stops_a_missiles_loss_but_not_its_malediction():
    game = Game(marah={}, melvyn=SHIELDED)
    game.play("marah", MISSILES, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.maledictions, game.melvyn.in_play) == (20, 1, ())


@pytest.mark.rules("NOTE-8", "NOTE-26", "MAL-5")
def test_the_shield_takes_1_off_a_sacrifice():
    game = Game(melvyn={"maledictions": 4, **SHIELDED}, marah={})
    game.play("melvyn", SACRIFICE, count=3)
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (18, ())


@pytest.mark.rules("NOTE-8", "NOTE-14")
def test_a_loss_that_the_shield_swallows_is_no_occasion_for_torment():
    torment = {"title": TORMENT, "type": "sometimes", "effects": [alcohol("self", 1)]}
    game = Game(cards=[torment], marah={}, melvyn=SHIELDED)
    game.play("marah", MISSILES, "melvyn")
    game.settle()
    with game.refused("NOTE-14"):
        game.play("melvyn", TORMENT)


@pytest.mark.rules("NOTE-3", "NOTE-8", "NOTE-24")
@pytest.mark.parametrize(("melvyn", "answer", "drawn"), [(SHIELDED, None, 0), ({}, BULLS, 1)])
def test_the_bulls_answer_the_curse_but_the_shield_does_not(melvyn, answer, drawn):
    game = Game(cards=[action(fortitude("others", -1), title=CURSE_YOU_ALL)], marah={}, melvyn=melvyn)
    game.play("marah", CURSE_YOU_ALL)
    if answer:
        game.play("melvyn", answer)
    game.settle()
    assert game.melvyn.maledictions == drawn


@pytest.mark.rules("NOTE-23", "NOTE-25")
def test_recklessness_adds_to_a_bullish_pot():
    game = Game(melvyn={"maledictions": 1}, marah={})
    game.play("melvyn", BULLISH)
    game.play("melvyn", RECKLESSNESS)
    game.settle()
    assert (game.view.pot, game.melvyn.gold) == (3, 6)


@pytest.mark.rules("NOTE-1", "IGNORE-8", "RUNE-2")
def test_the_charts_if_they_cover_gold_dodge_the_bribe_and_draw_a_malediction():
    charts = {"title": CHARTS, "owner": "melvyn", "like": ZOT_IGNORES, "effects": [reveal("rune")]}
    game = Game(cards=[charts], marah={}, melvyn={})
    game.play("marah", BRIBES)
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "ice")
    game.settle()
    assert (game.melvyn.gold, game.melvyn.maledictions, game.melvyn.runes) == (8, 1, ("ice",))


# Melvyn and Natyli


@pytest.mark.rules("DEBUFF-5", "DEBUFF-9", "NOTE-23")
def test_a_jinx_lowers_a_power_up_but_neither_its_cost_nor_the_ante():
    game = Game(melvyn={"alcohol": 5, "runes": ["shield", "ice"], **JINXED}, natyli={})
    with game.refused("RUNE-4"):
        game.play("melvyn", BULLISH, power_ups=paying("shield"))
    game.play("melvyn", BULLISH, power_ups=paying("shield", "ice"))
    game.settle()
    assert (game.melvyn.alcohol, game.view.pot) == (4, 2)


@pytest.mark.rules("DEBUFF-5", "NOTE-8")
def test_jinxed_happy_little_runes_picks_one_player_who_pays_nothing():
    game = Game(melvyn=JINXED, natyli={}, zot={})
    with game.refused("DEBUFF-5"):
        game.play("melvyn", HAPPY_RUNES, "natyli", "zot")
    game.play("melvyn", HAPPY_RUNES, "zot")
    game.settle()
    assert (game.melvyn.gold, game.zot.gold) == (10, 10)


@pytest.mark.rules("DEBUFF-5", "DEBUFF-10", "NOTE-8")
def test_twice_jinxed_happy_little_runes_picks_nobody():
    game = Game(melvyn={"debuffs": ["power_jinx", "power_jinx"]}, natyli={}, zot={})
    with game.refused("DEBUFF-5"):
        game.play("melvyn", HAPPY_RUNES, "zot")
    game.play("melvyn", HAPPY_RUNES)
    game.settle()
    assert game.melvyn.gold == 10


@pytest.mark.rules("DEBUFF-5", "NOTE-8")
def test_a_shield_raised_under_a_jinx_takes_nothing_off():
    game = Game(melvyn={"runes": ["fire"], **JINXED}, natyli={})
    game.play("melvyn", HAPPY_RUNES, "natyli", power_ups=paying("fire"))
    game.finish_turn()
    assert game.melvyn.in_play == (HAPPY_RUNES,)
    game.play("natyli", LOOSE_STITCH, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (19, ())


@pytest.mark.rules("NOTE-8", "DEBUFF-11")
def test_a_loss_that_the_shield_swallows_leaves_the_curse():
    game = Game(natyli={}, melvyn=CURSED | SHIELDED)
    game.play("natyli", LOOSE_STITCH, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (20, ())
    assert game.melvyn.debuffs == ("pain_curse", "power_jinx")


@pytest.mark.rules("NOTE-8", "DEBUFF-2")
def test_a_loss_that_gets_past_the_shield_sets_off_the_curse():
    game = Game(gerki={}, melvyn=CURSED | SHIELDED, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play, game.melvyn.debuffs) == (18, (), ())


@pytest.mark.rules("NOTE-8", "REDIRECT-1", "Q-23")
def test_the_shield_softens_a_loss_redirected_to_melvyn():
    game = Game(gerki={}, natyli={}, melvyn=SHIELDED)
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    game.play("natyli", FUN_AND_GAMES, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (19, ())


@pytest.mark.rules("IGNORE-2", "RUNE-2")
def test_the_charts_ignore_the_loose_stitch_and_its_jinx():
    game = Game(natyli={}, melvyn={})
    game.play("natyli", LOOSE_STITCH, "melvyn")
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "ice")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.debuffs) == (20, ())


@pytest.mark.rules("NOTE-24", "DEBUFF-5", "REDIRECT-4")
def test_the_bulls_are_not_jinxed_and_can_be_redirected():
    bulls = {"title": BULLS, "power_ups": [{"cost": ["any"]}]}
    game = Game(cards=[bulls], natyli={}, melvyn={"runes": ["ice"]}, zot={})
    game.play("natyli", LOOSE_STITCH, "melvyn")
    game.play("melvyn", BULLS, power_ups=paying("ice"))
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert (game.natyli.fortitude, game.zot.fortitude) == (20, 17)


# Marah and Natyli


@pytest.mark.rules("DEBUFF-5", "NOTE-26", "MAL-5")
def test_a_jinxed_sacrifice_costs_no_fortitude():
    game = Game(zot={"maledictions": 4, **JINXED}, marah={}, natyli={})
    game.play("zot", SACRIFICE, count=3)
    game.settle()
    assert (game.zot.fortitude, game.zot.maledictions) == (20, 0)


@pytest.mark.rules("DEBUFF-5", "NOTE-25")
def test_recklessness_is_not_jinxed():
    game = Game(zot={"maledictions": 1, **JINXED}, marah={}, natyli={})
    game.play("zot", GAMBLING)
    game.play("zot", RECKLESSNESS)
    game.settle()
    assert game.view.pot == 4


@pytest.mark.rules("DEBUFF-5", "NOTE-1")
def test_jinxed_bribes_move_no_gold_and_no_maledictions():
    game = Game(marah=JINXED, natyli={"maledictions": 1}, zot={})
    game.play("marah", BRIBES)
    game.settle()
    assert [(seat.gold, seat.maledictions) for seat in game.view.players] == [(10, 0), (10, 1), (10, 0)]


@pytest.mark.rules("DEBUFF-5")
def test_a_jinx_lowers_how_many_maledictions_are_drawn():
    game = Game(marah=JINXED, natyli={})
    game.play("marah", action(malediction("target", 2)), "natyli")
    game.settle()
    assert game.natyli.maledictions == 1


@pytest.mark.rules("DEBUFF-2", "NOTE-26")
@pytest.mark.parametrize(("count", "left", "debuffs"), [(2, 17, ()), (0, 20, ("pain_curse",))])
def test_a_sacrifice_sets_off_a_pain_curse_once_if_it_costs_anything(count, left, debuffs):
    game = Game(zot={"maledictions": 3, **CURSED}, marah={}, natyli={})
    game.play("zot", SACRIFICE, count=count)
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (left, debuffs)


@pytest.mark.rules("REDIRECT-2", "MAL-7")
def test_natyli_redirects_a_missile_and_still_draws_its_malediction():
    game = Game(marah={}, natyli={}, zot={})
    game.play("marah", MISSILES, "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert [(seat.fortitude, seat.maledictions) for seat in game.view.players] == [(20, 0), (20, 1), (19, 0)]


@pytest.mark.rules("REDIRECT-4", "MAL-5", "NOTE-26")
def test_natyli_redirects_her_own_sacrifice():
    game = Game(natyli={"maledictions": 3}, marah={}, zot={})
    game.play("natyli", SACRIFICE, count=2)
    game.play("natyli", FUN_AND_GAMES, "marah")
    game.settle()
    assert (game.natyli.fortitude, game.marah.fortitude) == (20, 18)


@pytest.mark.rules("REDIRECT-3", "NOTE-15")
def test_natyli_keeps_misfortunes_maledictions_when_she_sends_the_loss_on():
    game = Game(cards=[{"title": MISFORTUNE, "amount": 1}], gerki={}, marah={}, natyli={}, zot={})
    game.play("gerki", GERKI_HITS_FOR_2, "marah")
    game.play("marah", MISFORTUNE, "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert (game.natyli.fortitude, game.natyli.maledictions) == (20, 1)
    assert (game.zot.fortitude, game.zot.maledictions) == (18, 0)


@pytest.mark.rules("NOTE-3", "REDIRECT-4")
def test_a_redirect_is_an_answer_to_the_curse():
    game = Game(cards=[action(fortitude("others", -1), title=CURSE_YOU_ALL)], marah={}, natyli={}, zot={})
    game.play("marah", CURSE_YOU_ALL)
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert (game.natyli.maledictions, game.zot.maledictions, game.zot.fortitude) == (1, 0, 18)


@pytest.mark.rules("NOTE-13", "DEBUFF-3")
def test_thirst_sets_off_a_mind_hex():
    thirst = {"title": THIRST, "type": "anytime"}
    game = Game(cards=[thirst], zot={"maledictions": 1, "debuffs": ["mind_hex"]}, marah={}, natyli={})
    game.play("zot", THIRST)
    game.reveal("zot", "Wine")
    game.settle()
    assert game.zot.alcohol == 3


@pytest.mark.rules("MAL-6", "DEBUFF-14", "LOSE-14")
def test_when_both_are_out_the_maledictions_stay_and_the_tokens_go():
    tipsy = {"fortitude": 5, "alcohol": 4}
    game = Game(zot={"maledictions": 2, "debuffs": ["mind_hex"]}, marah=tipsy, natyli=tipsy, gog={})
    game.play("zot", ZOT_HITS_EVERYONE)
    game.settle()
    assert (game.zot.maledictions, game.zot.debuffs) == (2, ())
