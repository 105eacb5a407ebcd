"""Totem Combos against runes, Maledictions, tokens and redirects."""

import pytest

from tests.support.ally_cards import (
    ALERTNESS,
    BULLS,
    CHARTS,
    COMMUNE,
    EXHILARATING,
    FUN_AND_GAMES,
    HAPPY_RUNES,
    HELMET,
    HIT_FOR_ONE,
    HIT_TWICE,
    HIT_TWICE_AND_A_DRINK,
    INCENDIARY,
    MISFORTUNE,
    RAGE,
    RAGING,
    SACRIFICE,
    TORMENT,
    VIOLENT,
    ZOT_HITS_BACK,
    alcohol,
    fortitude,
    paying,
    totem,
)
from tests.support.game import Game

JINXED = {"debuffs": ["power_jinx"]}
HEAVY = totem("Heavy Totem", "mind", "damage", fortitude("target", -3))

# Halden and Melvyn


@pytest.mark.rules("TOTEM-9", "TOTEM-10", "NOTE-8")
def test_the_shield_takes_1_off_a_whole_combo():
    game = Game(halden={"totems": HIT_TWICE}, melvyn={"in_play": [HAPPY_RUNES]})
    game.combo("halden", HIT_TWICE, "melvyn", "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (19, ())


@pytest.mark.rules("TOTEM-13", "NOTE-8")
def test_a_loss_that_the_combo_cancels_out_leaves_the_shield_up():
    row = ["Balm", *HIT_FOR_ONE]
    balm = totem("Balm", "health", "mind", fortitude("all", 1))
    game = Game(cards=[balm], halden={"totems": row}, melvyn={"fortitude": 15, "in_play": [HAPPY_RUNES]})
    game.combo("halden", row, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (15, (HAPPY_RUNES,))


@pytest.mark.rules("TOTEM-9", "RUNE-2")
def test_melvyn_ignores_a_combo_and_turns_up_a_rune():
    game = Game(halden={"totems": HIT_TWICE_AND_A_DRINK}, melvyn={})
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "melvyn", "melvyn", "melvyn")
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "fire")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.alcohol, game.melvyn.runes) == (20, 0, ("fire",))


@pytest.mark.rules("TOTEM-3", "RUNE-2", "TIMING-3")
def test_the_rune_of_an_answer_comes_up_before_the_totem_of_the_card():
    game = Game(halden={}, melvyn={})
    game.play("halden", COMMUNE, "melvyn")
    game.play("melvyn", CHARTS)
    with game.refused():
        game.reveal("halden", RAGING)
    game.reveal("melvyn", "fire")
    game.reveal("halden", RAGING)
    assert (game.melvyn.fortitude, game.melvyn.runes, game.halden.totems) == (20, ("fire",), (RAGING,))


@pytest.mark.rules("TOTEM-12", "NOTE-24")
def test_the_bulls_hit_back_at_a_combo():
    bulls = {"title": BULLS, "power_ups": [{"cost": ["any"]}]}
    game = Game(cards=[bulls], halden={"totems": HIT_FOR_ONE}, melvyn={"runes": ["ice"]})
    game.combo("halden", HIT_FOR_ONE, "melvyn")
    game.play("melvyn", BULLS, power_ups=paying("ice"))
    game.settle()
    assert (game.halden.fortitude, game.melvyn.fortitude) == (17, 19)


# Halden and Marah


@pytest.mark.rules("TOTEM-7", "MAL-4")
def test_an_action_malediction_uses_haldens_card_but_not_his_combo():
    game = Game(halden={"totems": HIT_FOR_ONE, "maledictions": 2}, marah={})
    game.play("halden", SACRIFICE, count=1)
    game.combo("halden", HIT_FOR_ONE, "marah")
    game.settle()
    assert (game.halden.fortitude, game.marah.fortitude, game.halden.maledictions) == (19, 19, 0)
    with game.refused("TURN-5"):
        game.play("halden", COMMUNE, "marah")


@pytest.mark.rules("TOTEM-1", "MAL-2")
def test_a_hand_full_of_maledictions_does_not_stop_a_combo():
    game = Game(halden={"totems": [VIOLENT, ALERTNESS], "maledictions": 7}, marah={})
    game.combo("halden", [VIOLENT, ALERTNESS])
    assert not game.warnings
    game.settle()
    assert (game.halden.hand, game.halden.maledictions) == (8, 7)


@pytest.mark.rules("TOTEM-9", "TOTEM-12", "NOTE-15", "REDIRECT-1")
def test_marah_sends_a_combo_on_with_maledictions_and_its_victim_hits_halden():
    game = Game(cards=[{"title": MISFORTUNE, "amount": 1}], halden={"totems": HIT_TWICE}, marah={}, zot={})
    game.combo("halden", HIT_TWICE, "marah", "marah")
    game.play("marah", MISFORTUNE, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.halden.fortitude, game.marah.fortitude) == (18, 20)
    assert (game.zot.fortitude, game.zot.maledictions) == (18, 1)


@pytest.mark.rules("NOTE-14", "TOTEM-9")
def test_torment_follows_a_loss_to_a_combo():
    torment = {"title": TORMENT, "type": "sometimes", "effects": [alcohol("self", 1)]}
    game = Game(cards=[torment], halden={"totems": HIT_FOR_ONE}, marah={}, zot={"maledictions": 1})
    game.combo("halden", HIT_FOR_ONE, "zot")
    game.play("zot", TORMENT)
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.maledictions) == (19, 1, 0)


@pytest.mark.rules("NOTE-12", "TOTEM-9")
def test_an_add_on_malediction_joins_a_combo_as_it_would_an_action_card():
    rage = {"title": RAGE, "type": "sometimes", "effects": [fortitude("self", -1)]}
    game = Game(cards=[rage], halden={"totems": HIT_FOR_ONE, "maledictions": 1}, marah={})
    game.combo("halden", HIT_FOR_ONE, "marah")
    game.play("halden", RAGE)
    game.settle()
    assert (game.halden.fortitude, game.marah.fortitude, game.halden.maledictions) == (19, 19, 0)


# Halden and Natyli


@pytest.mark.rules("DEBUFF-5", "TOTEM-9", "TOTEM-10")
def test_a_jinx_lowers_each_numeral_of_a_combo():
    row = ["Heavy Totem", INCENDIARY, EXHILARATING, ALERTNESS]
    game = Game(cards=[HEAVY], halden={"totems": row, **JINXED}, natyli={})
    game.combo("halden", row, "natyli", "natyli", "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.natyli.alcohol, game.halden.totems) == (18, 0, ())


@pytest.mark.rules("DEBUFF-5", "DEBUFF-6", "TOTEM-7", "TOTEM-3")
def test_one_jinx_weakens_both_his_card_and_his_combo_but_not_the_totem_icon():
    game = Game(cards=[HEAVY], halden={"totems": ["Heavy Totem"], **JINXED}, natyli={})
    game.play("halden", COMMUNE, "natyli")
    game.reveal("halden", RAGING)
    game.combo("halden", ["Heavy Totem", RAGING], "natyli")
    game.order("halden", "natyli")
    assert (game.natyli.fortitude, game.halden.debuffs) == (18, ())


@pytest.mark.rules("DEBUFF-5", "DEBUFF-7", "TOTEM-13")
def test_a_jinx_comes_before_the_combo_is_added_up():
    row = ["Balm", "Heavy Totem", RAGING]
    balm = totem("Balm", "health", "mind", fortitude("all", 2, spelled=True))
    game = Game(cards=[HEAVY, balm], halden={"totems": row, **JINXED}, dimli={}, natyli={})
    game.combo("halden", row, "dimli")
    with game.refused("TOTEM-13"):
        game.play("dimli", HELMET)


@pytest.mark.rules("DEBUFF-2", "DEBUFF-3", "TOTEM-10")
def test_a_combo_sets_off_each_token_once():
    game = Game(
        halden={"totems": HIT_TWICE_AND_A_DRINK}, zot={"debuffs": ["pain_curse", "mind_hex"]}, natyli={}
    )
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "zot", "zot", "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.debuffs) == (17, 2, ())


@pytest.mark.rules("DEBUFF-11", "TOTEM-13")
def test_a_loss_that_the_combo_cancels_out_sets_off_no_curse():
    row = ["Balm", *HIT_FOR_ONE]
    balm = totem("Balm", "health", "mind", fortitude("all", 1))
    game = Game(cards=[balm], halden={"totems": row}, zot={"debuffs": ["pain_curse"]}, natyli={})
    game.combo("halden", row, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (20, ("pain_curse",))


@pytest.mark.rules("REDIRECT-1", "REDIRECT-2", "TOTEM-9", "TOTEM-12")
def test_natyli_redirects_all_of_a_combos_loss_and_keeps_its_alcohol():
    game = Game(halden={"totems": HIT_TWICE_AND_A_DRINK}, natyli={}, zot={})
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "natyli", "natyli", "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert [(seat.fortitude, seat.alcohol) for seat in game.view.players] == [(18, 0), (20, 1), (18, 0)]


@pytest.mark.rules("REDIRECT-4", "TOTEM-13")
def test_natyli_cannot_redirect_a_loss_that_the_combo_cancels_out():
    row = ["Balm", *HIT_FOR_ONE]
    balm = totem("Balm", "health", "mind", fortitude("all", 1))
    game = Game(cards=[balm], halden={"totems": row}, natyli={}, zot={})
    game.combo("halden", row, "natyli")
    with game.refused("TOTEM-13"):
        game.play("natyli", FUN_AND_GAMES, "zot")


@pytest.mark.rules("REDIRECT-2", "TOTEM-13", "TOTEM-10")
def test_natyli_redirects_only_what_she_would_really_lose_to_a_combo():
    row = ["Balm", "Heavy Totem", RAGING]
    balm = totem("Balm", "health", "mind", fortitude("target", 1))
    game = Game(cards=[HEAVY, balm], halden={"totems": row}, natyli={"fortitude": 15}, zot={})
    game.combo("halden", row, "natyli", "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert (game.natyli.fortitude, game.zot.fortitude) == (15, 18)


@pytest.mark.rules("REDIRECT-4", "TOTEM-9")
def test_with_two_players_natyli_ignores_the_whole_combo():
    game = Game(halden={"totems": HIT_TWICE_AND_A_DRINK}, natyli={})
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "natyli", "natyli", "natyli")
    game.play("natyli", FUN_AND_GAMES)
    game.settle()
    assert (game.natyli.fortitude, game.natyli.alcohol) == (20, 0)


@pytest.mark.rules("REDIRECT-1", "TOTEM-10", "TOTEM-13", "DEBUFF-11")
def test_a_redirected_loss_is_netted_with_the_rest_of_the_combo():
    row = ["Balm", *HIT_FOR_ONE]
    balm = totem("Balm", "health", "mind", fortitude("target", 1))
    game = Game(cards=[balm], halden={"totems": row}, natyli={}, zot={"debuffs": ["pain_curse"]})
    game.combo("halden", row, "zot", "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (20, ("pain_curse",))
