"""How far the numbers go, and what it means for a card to affect one."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_PASSES_DRINK,
    FIONA_IGNORES,
    FLECK_TAKES_2,
    GAMBLE,
    GERKI_HITS_2,
    GERKI_SPIKES,
    GERKI_STEALS_POT,
    GERKI_TAKES_1,
    NEGATE,
    STOP_PLAYING,
    ZOT_FORCES_DRINK,
    ZOT_IGNORES_ANYTHING,
    alcohol,
    card,
    drinking,
    each,
    fortitude,
    gambling,
)
from tests.support.game import Game


@pytest.mark.rules("LIMIT-1")
def test_fortitude_and_alcohol_stay_between_zero_and_twenty():
    game = Game(kaylin={"fortitude": 19, "alcohol": 1}, zot={"fortitude": 3, "alcohol": 2}, gerki={})
    game.play(
        "kaylin",
        card(
            "action",
            fortitude("self", 5),
            alcohol("self", -5),
            fortitude("target", -9),
            alcohol("target", 30),
        ),
        "zot",
    )
    game.resolve()
    assert (game.kaylin.fortitude, game.kaylin.alcohol, game.zot.fortitude, game.zot.alcohol) == (
        20,
        0,
        0,
        20,
    )


@pytest.mark.rules("LIMIT-1")
def test_a_character_can_have_a_lower_top_fortitude():
    game = drinking("Holy Water", kaylin={"max_fortitude": 13, "fortitude": 12}, zot={})
    game.settle()
    assert game.kaylin.fortitude == 13


@pytest.mark.rules("LIMIT-2", "LIMIT-4")
def test_a_player_who_owes_more_than_they_hold_pays_what_they_have():
    game = Game(fleck={"gold": 99}, zot={"gold": 1}, gerki={})
    game.play("fleck", FLECK_TAKES_2, "zot")
    game.resolve()
    assert each(game, "gold") == [100, 0, 10]


@pytest.mark.rules("LIMIT-4")
def test_no_debt_is_left_over_from_a_short_payment():
    game = Game(fleck={}, gerki={"gold": 1}, zot={})
    game.play("fleck", FLECK_TAKES_2, "gerki")
    game.resolve()
    game.play("gerki", GERKI_TAKES_1, "zot")
    game.settle()
    assert (each(game, "gold"), game.gerki.out) == ([11, 1, 9], None)


@pytest.mark.rules("LIMIT-3")
def test_a_heal_at_full_fortitude_is_still_charged_for():
    game = Game(deirdre={}, fiona={})
    game.play("deirdre", "Prayer of Healing", "fiona")
    game.settle()
    assert (game.fiona.fortitude, each(game, "gold")) == (20, [9, 7])


@pytest.mark.rules("AFFECT-2", "IGNORE-2")
def test_a_heal_that_the_limit_would_swallow_can_be_ignored_to_keep_the_coin():
    game = Game(deirdre={}, fiona={})
    game.play("deirdre", "Prayer of Healing", "fiona")
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert each(game, "gold") == [8, 8]


@pytest.mark.rules("LIMIT-5")
def test_the_excess_is_forgotten_after_each_effect_of_a_card():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", fortitude("all", 3), fortitude("target", -2)), "zot")
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("LIMIT-5")
def test_one_drink_is_added_up_before_the_limit_applies():
    game = drinking(
        {"type": "drink", "alcohol": -2, "fortitude": 2, "chaser": True},
        "Troll Swill",
        zot={"drink_me": 2},
        gerki={},
    )
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol) == (20, 0)


@pytest.mark.rules("AFFECT-1")
def test_a_card_that_hits_someone_else_does_not_affect_you():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("AFFECT-1", "IGNORE-3"):
        game.play("fiona", FIONA_IGNORES)


@pytest.mark.rules("AFFECT-3")
def test_a_spike_affects_the_drink_and_not_the_drinker():
    game = drinking("Wine", zot={}, gerki={})
    game.play("gerki", GERKI_SPIKES)
    with game.refused("AFFECT-3"):
        game.play("zot", ZOT_IGNORES_ANYTHING)
    game.play("zot", NEGATE)
    game.settle()
    assert game.zot.alcohol == 2


@pytest.mark.rules("AFFECT-3")
def test_stealing_a_pot_does_not_affect_the_winners_gold():
    game = gambling(zot={}, gerki={})
    game.passes()
    game.play("gerki", GERKI_STEALS_POT)
    with game.refused("AFFECT-3"):
        game.play("zot", ZOT_IGNORES_ANYTHING)


@pytest.mark.rules("AFFECT-4")
def test_an_ignore_card_is_no_way_out_of_an_ante():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GAMBLE)
    with game.refused("AFFECT-4"):
        game.play("zot", ZOT_IGNORES_ANYTHING)
    game.resolve()
    with game.refused("AFFECT-4"):
        game.play("zot", ZOT_IGNORES_ANYTHING)


@pytest.mark.rules("AFFECT-5")
def test_forcing_a_drink_affects_no_attribute():
    game = Game(zot={}, eve={})
    game.play("zot", ZOT_FORCES_DRINK, "eve")
    with game.refused("AFFECT-5"):
        game.play("eve", "I attempt to disbelieve.")


@pytest.mark.rules("AFFECT-5")
def test_passing_a_drink_affects_no_attribute():
    game = drinking("Wine", deirdre={}, zot={})
    game.play("deirdre", DEIRDRE_PASSES_DRINK, "zot")
    with game.refused("AFFECT-5"):
        game.play("zot", ZOT_IGNORES_ANYTHING)


@pytest.mark.rules("AFFECT-6")
def test_a_combo_that_nets_to_nothing_does_not_affect_that_attribute():
    totem = {"owner": "halden", "type": "totem", "totem": "mind", "needs": "mind"}
    totems = [
        {"title": title, **totem, "effects": [fortitude("all", by)]}
        for title, by in (("Up", 1), ("Down", -1), ("Last", 1))
    ]
    game = Game(halden={"totems": ["Up", "Down", "Last"]}, fiona={}, cards=totems)
    game.combo("halden", ["Up", "Down", "Last"])
    with game.refused():
        game.play("fiona", FIONA_IGNORES)
    assert {"AFFECT-6", "TOTEM-13"} & set(game.refusal.rules)


@pytest.mark.rules("AFFECT-7", "NEGATE-6")
def test_negating_a_spike_does_not_itself_change_the_drink():
    game = drinking("Wine", zot={}, gerki={}, fiona={})
    game.play("gerki", GERKI_SPIKES)
    game.play("zot", card("sometimes", {"do": "negate", "vs": ["sometimes"]}))
    with game.refused("NEGATE-6"):
        game.play("fiona", STOP_PLAYING)


@pytest.mark.rules("AFFECT-8")
def test_an_ignored_hit_does_not_set_off_a_pain_curse():
    game = Game(gerki={}, fiona={"debuffs": ["pain_curse"]}, natyli={})
    game.play("gerki", GERKI_HITS_2, "fiona")
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert (game.fiona.fortitude, game.fiona.debuffs) == (20, ("pain_curse",))
