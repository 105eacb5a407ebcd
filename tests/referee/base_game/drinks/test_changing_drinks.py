"""Altering, Ignoring, passing and splitting a Drink; Mead; and Drinks that care who drinks them."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_PASSES_DRINK,
    DEIRDRE_TOASTS,
    DIMLI_SPLITS,
    EVE_SWAPS_DRINK,
    FIONA_SKIPS_DRINK,
    FIONA_SPLITS,
    GERKI_SKIPS_DRINK,
    GERKI_SPIKES,
    LIQUID_COURAGE,
    ON_THE_HOUSE,
    STOP_PLAYING,
    ZOT_PASSES_DRINK,
    ZOT_SKIPS_DRINK,
    card,
    drinking,
    each,
    turn_up,
)
from tests.support.game import Game


@pytest.mark.rules("DRINK-13", "DRINK-18")
def test_a_spike_travels_with_the_drink():
    game = drinking("Wine", zot={}, gerki={})
    game.play("gerki", GERKI_SPIKES)
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.settle()
    assert each(game, "alcohol") == [0, 4]


@pytest.mark.rules("DRINK-13")
def test_a_spike_called_after_a_pass_follows_the_drink():
    game = drinking("Wine", zot={}, gerki={}, fiona={})
    game.play("zot", ZOT_PASSES_DRINK, "fiona")
    game.play("gerki", GERKI_SPIKES, answering="fiona")
    game.settle()
    assert each(game, "alcohol") == [0, 0, 4]


@pytest.mark.parametrize(
    ("title", "after"), [("Elven Wine", 6), ("Light Ale", 5), ("We're Cutting You Off!", 4)]
)
@pytest.mark.rules("DRINK-14")
def test_wine_into_water_stops_at_nothing_but_a_drink_may_be_printed_below_it(title, after):
    game = drinking(title, zot={"alcohol": 5}, deirdre={})
    game.play("deirdre", "Wine into Water")
    game.settle()
    assert game.zot.alcohol == after


@pytest.mark.rules("DRINK-13", "DRINK-14")
def test_a_drink_watered_to_nothing_and_then_spiked_is_the_spike():
    game = drinking("Light Ale", zot={}, deirdre={})
    game.play("deirdre", "Wine into Water")
    game.play("deirdre", "Water into Wine")
    game.settle()
    assert game.zot.alcohol == 2


@pytest.mark.parametrize(
    "plays",
    [
        [("gerki", GERKI_SPIKES), ("eve", EVE_SWAPS_DRINK)],
        [("eve", EVE_SWAPS_DRINK), ("gerki", GERKI_SPIKES)],
    ],
)
@pytest.mark.rules("DRINK-15")
def test_a_swap_replaces_the_whole_chain_and_keeps_other_cards_changes(plays):
    game = drinking("Wine with a Chaser", "Troll Swill", zot={"drink_me": 2}, gerki={}, eve={})
    for player, title in plays:
        game.play(player, title)
    game.settle()
    assert (game.zot.alcohol, game.zot.fortitude) == (6, 20)


@pytest.mark.rules("DRINK-15")
def test_eve_swaps_only_another_players_drink():
    game = drinking("Wine", eve={}, zot={})
    with game.refused("DRINK-15"):
        game.play("eve", EVE_SWAPS_DRINK)


@pytest.mark.rules("DRINK-16")
def test_liquid_courage_turns_alcohol_into_fortitude_and_leaves_the_rest():
    game = drinking("Wine with a Chaser", "Troll Swill", fiona={"fortitude": 10, "drink_me": 2}, gerki={})
    game.play("fiona", LIQUID_COURAGE)
    game.play("gerki", GERKI_SPIKES)
    game.settle()
    assert (game.fiona.fortitude, game.fiona.alcohol) == (14, 0)


@pytest.mark.rules("DRINK-17", "DRINK-18", "DRINK-19")
def test_only_its_drinker_may_ignore_or_pass_or_split_a_drink():
    game = drinking("Wine", gerki={}, zot={}, fiona={})
    with game.refused("DRINK-17"):
        game.play("zot", ZOT_SKIPS_DRINK)
    with game.refused("DRINK-18"):
        game.play("zot", ZOT_PASSES_DRINK, "fiona")
    with game.refused("DRINK-19"):
        game.play("fiona", FIONA_SPLITS, "zot")


@pytest.mark.rules("DRINK-18")
def test_whoever_is_passed_a_drink_may_ignore_it():
    game = drinking("Wine", zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.settle()
    assert each(game, "alcohol") == [0, 0]


@pytest.mark.rules("DRINK-18")
def test_a_drink_that_was_passed_is_no_longer_the_passers_to_ignore():
    game = drinking("Wine", zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    with game.refused("DRINK-17"):
        game.play("zot", ZOT_SKIPS_DRINK)


@pytest.mark.rules("DRINK-19", "DRINK-20", "DRINK-21")
def test_a_split_rounds_each_number_up_and_makes_two_drinks():
    game = drinking("Wine with a Chaser", "Troll Swill", fiona={"drink_me": 2}, gerki={}, deirdre={})
    game.play("gerki", GERKI_SPIKES)
    game.play("fiona", FIONA_SPLITS, "gerki")
    game.play("deirdre", "Water into Wine", answering="gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "fortitude")) == ([3, 5, 0], [19, 19, 20])


@pytest.mark.rules("DRINK-20")
def test_ignoring_one_half_leaves_the_other():
    game = drinking("Elven Wine", fiona={}, gerki={})
    game.play("fiona", FIONA_SPLITS, "gerki")
    game.play("fiona", FIONA_SKIPS_DRINK)
    game.settle()
    assert each(game, "alcohol") == [0, 2]


@pytest.mark.rules("DRINK-20")
def test_a_spike_must_say_which_half_it_is_for():
    game = drinking("Elven Wine", fiona={}, gerki={})
    game.play("fiona", FIONA_SPLITS, "gerki")
    with game.refused():
        game.play("gerki", GERKI_SPIKES)
    game.play("gerki", GERKI_SPIKES, "fiona")
    game.settle()
    assert each(game, "alcohol") == [4, 2]


@pytest.mark.rules("DRINK-21")
def test_half_of_a_sobering_drink_sobers_both():
    game = drinking("We're Cutting You Off!", fiona={"alcohol": 3}, gerki={"alcohol": 3})
    game.play("fiona", FIONA_SPLITS, "gerki")
    game.settle()
    assert each(game, "alcohol") == [2, 2]


@pytest.mark.rules("DRINK-21")
def test_an_effect_with_no_number_goes_to_both_halves_and_one_with_a_number_is_halved():
    game = drinking(
        card("drink", {"do": "stay"}, {"do": "draw", "amount": 3}, title="Slow Gin", alcohol=1),
        fiona={},
        gerki={},
    )
    game.play("fiona", FIONA_SPLITS, "gerki")
    game.settle()
    assert (each(game, "in_play"), each(game, "hand")) == ([("Slow Gin",)] * 2, [8, 9])


@pytest.mark.rules("DRINK-22")
def test_a_drink_can_be_passed_straight_back():
    game = drinking("Wine", zot={}, deirdre={})
    game.play("zot", ZOT_PASSES_DRINK, "deirdre")
    game.play("deirdre", DEIRDRE_PASSES_DRINK, "zot")
    game.settle()
    assert each(game, "alcohol") == [2, 0]


@pytest.mark.rules("DRINK-22")
def test_a_half_can_be_split_again_with_the_first_drinker():
    game = drinking("Elven Wine with a Chaser", "Wine", fiona={"drink_me": 2}, dimli={})
    game.play("fiona", FIONA_SPLITS, "dimli")
    game.play("dimli", DIMLI_SPLITS, "fiona")
    game.settle()
    assert each(game, "alcohol") == [5, 2]


@pytest.mark.rules("Q-18")
def test_an_ignored_drink_cannot_be_passed_or_split():
    game = drinking("Wine", dimli={}, zot={})
    game.play("dimli", "I don't want this watered-down stuff!")
    with game.refused("Q-18"):
        game.play("dimli", DIMLI_SPLITS, "zot")
    with game.refused("Q-18"):
        game.play("dimli", "You have this. I'm waiting for the good stuff!", "zot")


@pytest.mark.parametrize(
    ("spiked", "choice", "drunk"),
    [
        (False, ["keep"], [3, 0]),
        (False, ["split", "gerki"], [2, 2]),
        (True, ["keep"], [5, 0]),
        (True, ["split", "gerki"], [3, 3]),
    ],
)
@pytest.mark.rules("DRINK-23")
def test_mead_may_be_split_after_the_first_responses(spiked, choice, drunk):
    game = drinking("Mead", zot={}, gerki={})
    if spiked:
        game.play("gerki", GERKI_SPIKES)
    game.choose("zot", *choice)
    game.settle()
    assert each(game, "alcohol") == drunk


@pytest.mark.rules("DRINK-23")
def test_each_half_of_a_mead_can_be_answered():
    game = drinking("Mead", zot={}, gerki={})
    game.choose("zot", "split", "gerki")
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.play("gerki", GERKI_SPIKES, answering="zot")
    game.settle()
    assert each(game, "alcohol") == [4, 0]


@pytest.mark.rules("DRINK-23", "Q-18")
def test_an_ignored_mead_is_not_offered_for_splitting():
    game = drinking("Mead", zot={}, gerki={})
    game.play("zot", ZOT_SKIPS_DRINK)
    game.settle()
    assert (game.waiting, each(game, "alcohol")) == (("turn", "zot"), [0, 0])


@pytest.mark.parametrize(("first", "drunk"), [("Light Ale with a Chaser", [4, 0]), (ON_THE_HOUSE, [3, 3])])
@pytest.mark.rules("DRINK-24")
def test_mead_has_no_split_as_a_chaser_or_from_an_event(first, drunk):
    game = drinking(first, "Mead", fiona={"drink_me": 2}, gerki={})
    with game.refused("DRINK-24"):
        game.choose("fiona", "split", "gerki")
    game.settle()
    assert (game.waiting, each(game, "alcohol")) == (("turn", "fiona"), drunk)


@pytest.mark.rules("DRINK-24")
def test_no_card_splits_mead():
    game = drinking("Mead", fiona={}, gerki={})
    with game.refused("DRINK-24"):
        game.play("fiona", FIONA_SPLITS, "gerki")


@pytest.mark.rules("Q-20")
def test_whoever_is_passed_a_mead_may_split_it_and_the_wench_cannot_stop_them():
    game = drinking("Mead", zot={}, gerki={}, fiona={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.choose("gerki", "split", "fiona")
    with game.refused():
        game.play("fiona", STOP_PLAYING)
    game.settle()
    assert each(game, "alcohol") == [0, 2, 2]


@pytest.mark.rules("Q-20")
def test_mead_from_a_toast_may_be_split():
    game = Game(deirdre={}, zot={})
    game.play("deirdre", DEIRDRE_TOASTS)
    turn_up(game, deirdre="Wine", zot="Mead")
    game.choose("zot", "split", "deirdre")
    game.settle()
    assert each(game, "alcohol") == [4, 2]


@pytest.mark.parametrize(
    ("drinker", "title", "after"),
    [
        ("gog", "Orcish Rotgut", (0, 18)),
        ("gog", "Troll Swill", (1, 19)),
        ("phrenk", "Troll Swill", (2, 20)),
        ("gog", "Ogre Brew", (3, 20)),
        ("phrenk", "Ogre Brew", (2, 19)),
    ],
)
@pytest.mark.rules("TRAIT-1", "TRAIT-2", "TRAIT-3", "TRAIT-4")
def test_some_drinks_depend_on_what_the_drinker_is(drinker, title, after):
    game = drinking(title, **{drinker: {}, "zot": {}})
    game.settle()
    assert (game[drinker].alcohol, game[drinker].fortitude) == after


@pytest.mark.rules("TRAIT-7")
def test_each_half_is_worked_out_for_its_own_drinker():
    game = drinking("Wine with a Chaser", "Ogre Brew", fiona={"drink_me": 2}, gog={})
    game.play("fiona", FIONA_SPLITS, "gog")
    game.settle()
    assert (each(game, "alcohol"), each(game, "fortitude")) == ([2, 3], [19, 20])


@pytest.mark.rules("TRAIT-7")
def test_the_trait_that_counts_is_the_final_drinkers():
    game = drinking("Troll Swill", zot={}, gerki={"traits": ["troll"]})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "fortitude")) == ([0, 2], [20, 20])


@pytest.mark.rules("DRINK-15", "DRINK-20")
def test_a_swap_on_one_half_makes_it_a_whole_dragon_breath_ale():
    game = drinking("Wine", fiona={}, zot={}, eve={})
    game.play("fiona", FIONA_SPLITS, "zot")
    game.play("eve", EVE_SWAPS_DRINK, answering="zot")
    game.settle()
    assert each(game, "alcohol") == [1, 4, 0]


@pytest.mark.rules("DRINK-17", "DRINK-18")
def test_a_player_with_two_like_drinks_need_not_say_which_they_ignore():
    game = drinking(ON_THE_HOUSE, "Wine", zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.settle()
    assert each(game, "alcohol") == [0, 2]


@pytest.mark.rules("TRAIT-1")
def test_an_orc_gets_drunk_on_rotgut_and_is_not_hurt():
    game = drinking("Orcish Rotgut", serena={"traits": ["orc"]}, zot={})
    game.settle()
    assert (game.serena.alcohol, game.serena.fortitude, game.warnings) == (2, 20, ())
