"""A Power Jinx lowers the numerals on its bearer's Action Cards."""

import pytest

from tests.support.ally_cards import (
    DIMLI_HITS_BACK,
    GAMBLING,
    HELMET,
    ZOT_HITS_BACK,
    ZOT_HITS_FOR_1,
    ZOT_HITS_FOR_2,
    action,
    anytime,
    debuff,
    fortitude,
    pay,
)
from tests.support.game import Game

JINXED = {"debuffs": ["power_jinx"]}
TWICE_JINXED = {"debuffs": ["power_jinx", "power_jinx"]}
GREEN = "You're looking a little green. Drink this"
KNIVES = "You get a knife, and you get a knife, and you get a knife..."


@pytest.mark.rules("DEBUFF-5", "DEBUFF-6")
def test_wizgille_loses_2_alcohol_and_pays_1_gold_instead_of_3_and_2():
    game = Game(phrenk=JINXED, wizgille={"alcohol": 6}, natyli={})
    game.play("phrenk", GREEN, "wizgille")
    game.settle()
    assert (game.wizgille.alcohol, game.wizgille.gold, game.phrenk.debuffs) == (4, 9, ("power_jinx",))
    game.order("phrenk", "natyli")
    assert game.phrenk.debuffs == ()


@pytest.mark.rules("DEBUFF-5", "DEBUFF-10")
def test_two_jinxes_take_off_2_and_return_together():
    game = Game(phrenk=TWICE_JINXED, wizgille={"alcohol": 6}, natyli={})
    game.play("phrenk", GREEN, "wizgille")
    game.order("phrenk", "natyli")
    assert (game.wizgille.alcohol, game.wizgille.gold, game.phrenk.debuffs) == (5, 10, ())


@pytest.mark.rules("DEBUFF-5")
def test_a_numeral_stops_at_0():
    game = Game(zot=TWICE_JINXED, natyli={"fortitude": 15})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.settle()
    assert game.natyli.fortitude == 15


@pytest.mark.rules("DEBUFF-5", "IGNORE-3", "DEBUFF-11")
def test_a_hit_jinxed_to_0_affects_nothing():
    game = Game(zot=JINXED, dimli={"debuffs": ["pain_curse"]}, natyli={})
    game.play("zot", ZOT_HITS_FOR_1, "dimli")
    with game.refused("IGNORE-3", "DEBUFF-5"):
        game.play("dimli", HELMET)
    assert game.refusal.detail.startswith("Under a Power Jinx, “Down Pooky!” does not affect Dimli's")
    game.settle()
    with game.refused("HIT-2"):
        game.play("dimli", DIMLI_HITS_BACK)
    assert (game.dimli.fortitude, game.dimli.debuffs) == (20, ("pain_curse",))


@pytest.mark.rules("DEBUFF-5")
def test_a_jinx_lowers_what_its_bearer_pays_too():
    game = Game(gog=JINXED, natyli={})
    game.play("gog", "Sorry, Gog not see you sitting there...", "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.gog.gold) == (18, 8)


@pytest.mark.rules("DEBUFF-5")
def test_a_jinx_lowers_healing():
    game = Game(deirdre=JINXED, natyli={"fortitude": 10})
    game.play("deirdre", "Prayer of Healing", "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.natyli.gold) == (11, 8)


@pytest.mark.rules("DEBUFF-5")
def test_a_jinx_lowers_how_many_players_a_card_picks():
    game = Game(sera=JINXED, zot={}, gog={}, natyli={})
    with game.refused("DEBUFF-5"):
        game.play("sera", KNIVES, "zot", "gog", "natyli")
    game.play("sera", KNIVES, "zot", "gog")
    game.settle()
    assert game.zot.fortitude == 20


@pytest.mark.rules("DEBUFF-5", "DEBUFF-6")
def test_one_jinx_weakens_every_action_card_of_the_phase():
    game = Game(sera=JINXED, natyli={})
    game.play("sera", "You can't block what you can't see!", "natyli")
    game.play("sera", "Time for some combat training!", "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.sera.hand) == (19, 6)


@pytest.mark.rules("DEBUFF-5")
def test_anytime_and_sometimes_cards_are_not_jinxed():
    game = Game(fiona={"fortitude": 10, **JINXED}, zot={}, natyli={})
    game.play("fiona", "I'm a quick healer.")
    game.play("fiona", "Who says I'm not a lady?", "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.play("fiona", "Sorry about that, I just instinctively aim for the head...")
    game.settle()
    assert (game.fiona.fortitude, game.zot.fortitude) == (10, 17)


@pytest.mark.rules("DEBUFF-5", "DRINK-5")
def test_a_drink_forced_by_a_jinxed_card_is_as_strong_as_ever():
    game = Game(fiona=JINXED, natyli={})
    game.play("fiona", "Drink up, friend!", "natyli")
    game.reveal("natyli", "Wine")
    game.settle()
    assert game.natyli.alcohol == 2


@pytest.mark.rules("DEBUFF-6")
def test_a_jinx_returns_when_the_action_phase_ends_with_no_card_played():
    game = Game(zot=JINXED, gog=JINXED, natyli={})
    game.order("zot", "gog")
    assert (game.zot.debuffs, game.gog.debuffs) == ((), ("power_jinx",))


@pytest.mark.rules("DEBUFF-6", "DEBUFF-5")
def test_a_jinx_given_after_the_action_phase_waits_for_the_next():
    game = Game(phase="order", zot={}, natyli={})
    game.play("natyli", anytime(debuff("power_jinx")), "zot")
    game.finish_turn()
    game.finish_turn()
    game.play("zot", ZOT_HITS_FOR_2, "natyli")
    game.settle()
    assert game.natyli.fortitude == 19


@pytest.mark.rules("DEBUFF-7")
def test_a_number_spelled_out_is_left_alone():
    game = Game(bryn=JINXED, natyli={})
    game.play("bryn", action(fortitude("target", -2), pay("target", "self", 1, spelled=True)), "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.natyli.gold) == (19, 7)


@pytest.mark.rules("DEBUFF-7")
def test_another_player_is_no_numeral():
    game = Game(gog=TWICE_JINXED, natyli={}, zot={})
    game.play("gog", "Dance with Gog!", "zot")
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("DEBUFF-8", "PIETY-4")
def test_serenas_blasphemer_at_3_piety_costs_eve_2():
    game = Game(serena={"counters": {"piety": 3}, **JINXED}, eve={}, natyli={})
    game.play("serena", "Blasphemer!", "eve")
    game.order("serena", "eve")
    assert (game.eve.fortitude, game.serena.debuffs, game.serena.counters["piety"]) == (18, (), 3)


@pytest.mark.rules("DEBUFF-8")
def test_a_jinx_moves_neither_end_of_a_piety_range():
    smite = action(
        fortitude("target", -4, only_at={"counter": "piety", "least": 1, "most": 4}),
        fortitude("target", -2, only_at={"counter": "piety", "least": 5, "most": 8}),
    )
    game = Game(serena={"counters": {"piety": 4}, **JINXED}, natyli={})
    game.play("serena", smite, "natyli")
    game.settle()
    assert game.natyli.fortitude == 17


@pytest.mark.rules("DEBUFF-9", "DEBUFF-6")
def test_a_jinxed_gambler_still_has_everyone_ante_and_raise():
    game = Game(zot=TWICE_JINXED, eve={}, natyli={})
    game.play("zot", "Gambling, I'm in")
    game.settle()
    assert game.view.pot == 3
    game.play("eve", GAMBLING)
    game.passes("natyli")
    game.play("zot", "I raise!")
    game.settle()
    assert (game.view.pot, len(game.zot.debuffs)) == (6, 2)


@pytest.mark.rules("IGNORE-3")
def test_a_card_that_only_cites_the_jinx_is_not_jinxed():
    game = Game(zot={}, dimli={}, fiona={})
    card = action(fortitude("target", -2), title="Jinx!", rules=["DEBUFF-5"])
    game.play("zot", card, "fiona")
    with game.refused("IGNORE-3"):
        game.play("dimli", HELMET)
    assert game.refusal.detail.startswith("“Jinx!” does not affect Dimli's")


@pytest.mark.rules("DEBUFF-5", "IGNORE-3")
def test_the_jinx_is_not_blamed_where_the_card_picked_somebody_else():
    game = Game(zot=JINXED, dimli={}, natyli={})
    game.play("zot", ZOT_HITS_FOR_2, "natyli")
    with game.refused("IGNORE-3"):
        game.play("dimli", HELMET)
    assert "Jinx" not in game.refusal.detail


@pytest.mark.rules("DEBUFF-5", "IGNORE-3")
@pytest.mark.parametrize("effects", [(), (fortitude("target", 0),)], ids=["no effect", "a printed 0"])
def test_the_jinx_is_not_blamed_for_a_card_that_did_nothing_anyway(effects):
    game = Game(zot=JINXED, dimli={})
    game.play("zot", action(*effects, title="Nothing much"))
    with game.refused("IGNORE-3"):
        game.play("dimli", HELMET)
    assert "Jinx" not in game.refusal.detail


@pytest.mark.rules("DEBUFF-5", "IGNORE-3")
def test_a_card_whose_picks_are_jinxed_to_0_affects_nobody():
    game = Game(zot=TWICE_JINXED, dimli={}, natyli={})
    game.play("zot", action(fortitude("target", -3), title="Two at once", picks={"up_to": 2}))
    with game.refused("IGNORE-3", "DEBUFF-5"):
        game.play("dimli", HELMET)
