"""The Drinking Contest."""

import pytest

from tests.support.base_cards import (
    AMBROSIA,
    CONTEST,
    DEIRDRE_HEALS,
    DEIRDRE_PASSES_DRINK,
    EVE_WAIVES,
    FIONA_SPLITS,
    GERKI_INN_PAYS,
    GERKI_SKIPS_DRINK,
    GERKI_SPIKES,
    LIQUID_COURAGE,
    ON_THE_HOUSE,
    TIP,
    ZOT_FORCES_DRINK,
    ZOT_PASSES_DRINK,
    ZOT_SKIPS_DRINK,
    drinking,
    each,
    gambling,
    turn_up,
)
from tests.support.game import Game

NEARLY_OUT = {"fortitude": 10, "alcohol": 9}


def contest(entries, **players):
    """The first player has turned up a Drinking Contest, and everyone an entry, in turn order."""
    game = drinking(CONTEST, **players)
    turn_up(game, **dict(zip(each(game, "id"), entries, strict=True)))
    return game


@pytest.mark.rules("CONTEST-1", "CONTEST-6")
def test_everyone_drinks_together_and_the_highest_collects_from_the_rest():
    game = contest(["Wine", "Elven Wine", "Light Ale"], zot={}, gerki={}, fiona={})
    assert each(game, "alcohol") == [0, 0, 0]
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold"), each(game, "drink_me")) == (
        [2, 3, 1],
        [9, 12, 9],
        [0, 1, 1],
    )


@pytest.mark.rules("CONTEST-1")
def test_entries_begin_with_the_active_player_whoever_turned_up_the_contest():
    game = Game(zot={}, gerki={}, fiona={})
    game.play("zot", ZOT_FORCES_DRINK, "fiona")
    game.reveal("fiona", CONTEST)
    game.settle()
    assert game.waiting == ("reveal", "zot")


@pytest.mark.rules("CONTEST-1")
def test_nobody_responds_until_every_entry_is_up():
    game = drinking(CONTEST, "Wine", zot={}, gerki={})
    with game.refused("CONTEST-1"):
        game.play("zot", ZOT_SKIPS_DRINK)


@pytest.mark.rules("CONTEST-2", "CONTEST-4", "CONTEST-7", "CONTEST-8")
def test_only_the_tied_go_again_and_everyone_pays_once():
    game = drinking(CONTEST, "Wine with a Chaser", "Wine", fiona={}, zot={}, gerki={}, deirdre={})
    turn_up(game, zot="Dragon Breath Ale", gerki=ON_THE_HOUSE, deirdre="Elven Wine")
    game.play("zot", ZOT_SKIPS_DRINK)
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([4, 0, 0, 3], [10] * 4)
    with game.refused():
        game.reveal("gerki", "Wine")
    turn_up(game, fiona="Light Ale", zot="Wine")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([5, 2, 0, 3], [9, 13, 9, 9])


@pytest.mark.rules("CONTEST-2", "CONTEST-7")
def test_two_events_are_a_tie_at_nothing():
    game = contest([CONTEST, AMBROSIA], zot={}, gerki={})
    turn_up(game, zot="Water", gerki="Light Ale")
    game.settle()
    assert each(game, "gold") == [7, 9]


@pytest.mark.rules("CONTEST-3")
def test_a_spike_counts_towards_the_score():
    game = contest(["Elven Wine", "Wine"], zot={}, gerki={})
    game.play("gerki", GERKI_SPIKES, answering="gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([3, 4], [7, 9])


@pytest.mark.rules("CONTEST-3")
def test_a_negative_drink_scores_nothing_and_still_sobers():
    game = contest(["We're Cutting You Off!", "Water"], zot={"alcohol": 3}, gerki={})
    game.settle()
    assert (game.zot.alcohol, game.waiting) == (2, ("reveal", "zot"))


@pytest.mark.rules("CONTEST-3", "TRAIT-4")
def test_an_entry_scores_what_it_is_for_the_player_who_revealed_it():
    game = contest(["Wine", "Ogre Brew"], zot={}, gog={})
    game.settle()
    assert each(game, "gold") == [7, 9]


@pytest.mark.rules("CONTEST-4")
def test_a_passed_entry_still_scores_for_its_revealer():
    game = contest(["Elven Wine", "Wine"], zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 5], [9, 7])


@pytest.mark.rules("CONTEST-4")
def test_an_extra_drink_adds_nothing_to_the_score():
    game = contest(["Wine", "Elven Wine"], zot={"drink_me": 2}, dimli={})
    game.play("dimli", "Drink up, friend!")
    game.reveal("zot", "Dragon Breath Ale")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([6, 3], [7, 9])


@pytest.mark.rules("CONTEST-4", "Q-15")
def test_a_split_freezes_the_score():
    game = contest(["Dragon Breath Ale", "Elven Wine", "Water"], fiona={}, zot={}, deirdre={})
    game.play("fiona", FIONA_SPLITS, "deirdre")
    game.play("deirdre", "Wine into Water", answering="fiona")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 3, 2], [12, 9, 9])


@pytest.mark.rules("Q-15")
def test_a_change_to_an_ignored_entry_still_counts():
    game = contest(["Wine", "Elven Wine"], gerki={}, zot={})
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.play("gerki", GERKI_SPIKES, answering="gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 3], [9, 7])


@pytest.mark.rules("Q-15")
def test_a_change_to_a_passed_entry_still_counts():
    game = contest(["Wine", "Elven Wine"], deirdre={}, zot={})
    entry = game.view.stack[0].id
    game.play("deirdre", DEIRDRE_PASSES_DRINK, "zot")
    game.play("deirdre", "Water into Wine", answering=entry)
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 7], [9, 7])


@pytest.mark.rules("Q-16")
def test_turning_alcohol_into_fortitude_leaves_the_score_alone():
    game = contest(["Elven Wine", "Wine"], fiona={"fortitude": 10}, zot={})
    game.play("fiona", LIQUID_COURAGE)
    game.settle()
    assert (game.fiona.fortitude, each(game, "gold")) == (13, [9, 7])


@pytest.mark.rules("CONTEST-5")
def test_a_mind_hex_does_not_score():
    game = contest(["Wine", "Elven Wine"], zot={"debuffs": ["mind_hex"]}, natyli={})
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([3, 3], [7, 9])


@pytest.mark.rules("CONTEST-6", "GOLD-2")
def test_the_inn_can_cover_what_a_loser_owes():
    game = contest(["Elven Wine", "Wine", "Wine"], zot={}, gerki={}, eve={})
    game.play("gerki", GERKI_INN_PAYS)
    game.play("eve", EVE_WAIVES)
    game.settle()
    assert each(game, "gold") == [11, 10, 10]


@pytest.mark.rules("CONTEST-9")
def test_the_one_tied_player_left_awake_wins_without_another_drink():
    game = contest(["Wine", "Wine", "Water"], zot={}, gerki={**NEARLY_OUT, "gold": 8}, fiona={})
    game.settle()
    assert (each(game, "gold"), game.gerki.out, game.waiting) == ([13, 0, 10], "passed_out", ("turn", "zot"))


@pytest.mark.rules("CONTEST-9")
def test_nobody_wins_when_every_tied_player_passes_out():
    game = contest(["Water", "Wine", "Wine", "Water"], zot={}, gerki=NEARLY_OUT, fiona=NEARLY_OUT, eve={})
    game.settle()
    assert each(game, "gold") == [14, 0, 0, 14]


@pytest.mark.rules("CONTEST-9", "CONTEST-10")
def test_a_tied_player_who_passes_out_sits_out_the_next_heat_and_pays_its_winner():
    game = contest(["Wine", "Wine", "Wine"], zot={}, gerki={**NEARLY_OUT, "gold": 8}, fiona={})
    turn_up(game, zot="Water", fiona="Wine")
    game.settle()
    assert (each(game, "gold"), game.gerki.out) == ([10, 0, 13], "passed_out")


@pytest.mark.rules("Q-17")
def test_a_tied_player_has_a_last_chance_after_each_heat():
    game = contest(["Wine", "Wine"], zot={}, deirdre=NEARLY_OUT)
    game.resolve()
    game.play("deirdre", DEIRDRE_HEALS)
    turn_up(game, zot="Light Ale", deirdre="Water")
    game.settle()
    assert (each(game, "gold"), game.deirdre.out) == ([9, 7], None)


@pytest.mark.rules("CONTEST-10")
def test_a_winner_who_passes_out_collects_first():
    game = contest(["Water", "Wine", "Water"], zot={}, gerki=NEARLY_OUT, fiona={})
    game.settle()
    assert (each(game, "gold"), game.gerki.out) == ([12, 0, 12], "passed_out")


@pytest.mark.rules("CONTEST-10")
def test_a_loser_who_passes_out_pays_first():
    game = contest(["Elven Wine", "Wine", "Water"], zot={}, gerki={**NEARLY_OUT, "gold": 8}, fiona={})
    game.settle()
    assert each(game, "gold") == [13, 0, 10]


@pytest.mark.parametrize(
    ("entry", "gold", "out"), [("Elven Wine", [9, 2, 9], None), ("Water", [11, 0, 9], "broke")]
)
@pytest.mark.rules("CONTEST-11", "LOSE-12")
def test_a_player_with_no_gold_stays_until_the_contest_ends(entry, gold, out):
    game = contest(["Wine", "Wine", "Water"], zot={}, gerki={"gold": 1}, fiona={})
    game.play("zot", TIP, "gerki")
    turn_up(game, zot="Wine", gerki=entry)
    game.settle()
    assert (each(game, "gold"), game.gerki.out) == (gold, out)


@pytest.mark.rules("DRINK-17")
def test_answering_a_player_with_two_drinks_means_their_own():
    game = contest(["Wine", "Elven Wine"], zot={}, gerki={})
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.play("gerki", GERKI_SKIPS_DRINK, answering="gerki")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 2], [7, 9])


@pytest.mark.rules("Q-15")
def test_a_passed_entry_still_goes_by_its_revealers_name():
    game = contest(["Wine", "Elven Wine", "Water"], zot={}, gerki={}, fiona={})
    game.play("zot", ZOT_PASSES_DRINK, "fiona")
    game.play("gerki", GERKI_SPIKES, answering="zot")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold")) == ([0, 3, 4], [12, 9, 9])


@pytest.mark.rules("CONTEST-10", "LOSE-10")
def test_a_sleeping_winners_gold_saves_the_loser_who_paid_their_last_coin():
    game = contest(["Wine", "Water"], zot=NEARLY_OUT, gerki={"gold": 1})
    game.settle()
    assert (game.gerki.gold, game.view.winners) == (4, ("gerki",))


@pytest.mark.rules("CONTEST-11", "DRINK-29")
def test_the_drink_deck_can_run_out_in_the_middle_of_a_contest():
    game = drinking(CONTEST, "Elven Wine", zot={"gold": 1}, deirdre={}, fiona={})
    game.move("reshuffle")
    turn_up(game, deirdre="Wine", fiona="Wine")
    game.settle()
    assert (each(game, "gold"), game.zot.out) == ([2, 8, 8], None)


@pytest.mark.rules("GAMBLE-13", "CONTEST-6")
def test_a_contest_can_break_out_in_the_middle_of_a_round():
    game = gambling(gerki={}, zot={}, fiona={})
    game.play("zot", ZOT_FORCES_DRINK, "fiona")
    game.reveal("fiona", CONTEST)
    turn_up(game, gerki="Water", zot="Wine", fiona="Water")
    game.passes()
    game.settle()
    assert each(game, "gold") == [11, 11, 8]


@pytest.mark.rules("CONTEST-2", "DRINK-26")
def test_an_event_entry_cannot_be_spiked():
    game = contest(["Wine", ON_THE_HOUSE], zot={}, gerki={})
    with game.refused("DRINK-26"):
        game.play("gerki", GERKI_SPIKES, answering="gerki")
