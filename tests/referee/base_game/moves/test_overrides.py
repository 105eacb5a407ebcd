"""The table has the last word: overruling, warnings, putting values right, and going home."""

import pytest

from tests.support.base_cards import (
    CONTEST,
    DEIRDRE_HEALS,
    FIONA_HITS_3,
    FIONA_IGNORES,
    FIONA_SPLITS,
    GAMBLE,
    GERKI_COLLECTS,
    GERKI_HITS_2,
    NEGATE,
    RAISE,
    TIP,
    WINNING_HAND,
    ZOT_FORCES_DRINK,
    ZOT_HITS_2,
    ZOT_HITS_ALL,
    card,
    drinking,
    each,
    fortitude,
    gambling,
    titles,
    turn_up,
)
from tests.support.game import Game

HOUSE = {"overrule": "house rule"}


def was_overruled(game):
    return any(event.type == "overruled" and "house rule" in event.text for event in game.events)


@pytest.mark.parametrize(
    ("player", "title", "target"),
    [("zot", ZOT_HITS_2, "gerki"), ("gerki", GERKI_HITS_2, "gerki"), ("gerki", ZOT_HITS_2, "zot")],
)
def test_an_overruled_play_goes_through_in_spite_of_timing_or_targets_or_ownership(player, title, target):
    game = Game(gerki={}, zot={})
    with game.refused():
        game.play(player, title, target)
    assert game.refusal.can_overrule
    game.play(player, title, target, **HOUSE)
    assert was_overruled(game)
    game.settle()
    assert (game[target].fortitude, game.view.turn.player, game.view.turn.phase) == (18, "gerki", "action")


def test_an_overruled_play_goes_through_in_spite_of_its_cost():
    game = Game(kaylin={"gold": 2}, zot={})
    game.play("kaylin", card("action", fortitude("others", -1), cost={"gold": 3}), **HOUSE)
    game.resolve()
    assert (game.kaylin.gold, game.zot.fortitude) == (0, 19)


def test_an_overruled_negate_stops_an_action():
    game = Game(gerki={}, zot={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("zot", NEGATE, **HOUSE)
    game.settle()
    assert game.zot.fortitude == 20


def test_an_overruled_ignore_works_on_a_card_that_it_does_not_name():
    game = Game(gerki={}, fiona={})
    game.play("gerki", GERKI_COLLECTS)
    game.play("fiona", FIONA_IGNORES, **HOUSE)
    game.settle()
    assert each(game, "gold") == [8, 8]


def test_an_overruled_hit_back_follows_a_loss_that_was_reduced():
    game = Game(fiona={}, sera={})
    game.play("fiona", FIONA_HITS_3, "sera")
    game.play("sera", "Cat-like reflexes")
    game.settle()
    game.play("sera", "Swift counterattack", **HOUSE)
    game.settle()
    assert game.fiona.fortitude == 17


def test_an_overruled_card_splits_a_mead():
    game = drinking("Mead", fiona={}, zot={})
    game.play("fiona", FIONA_SPLITS, "zot", **HOUSE)
    game.settle()
    assert each(game, "alcohol") == [2, 2]


def test_an_overruled_gambling_card_beats_a_winning_hand_out_of_turn():
    game = gambling(gerki={}, zot={}, fiona={})
    game.play("zot", WINNING_HAND)
    game.settle()
    game.play("gerki", RAISE, **HOUSE)
    game.settle()
    assert (game.view.round.controller, game.view.pot) == ("gerki", 6)


def test_an_overruled_draw_happens_where_the_game_stands():
    game = Game(gerki={}, zot={"hand": 2})
    game.draw("zot", 1, **HOUSE)
    assert was_overruled(game)
    assert (game.zot.hand, game.view.turn.player, game.view.turn.phase) == (7, "gerki", "action")


def test_an_overruled_order_may_be_for_yourself_or_one_too_many():
    game = Game(phase="order", gerki={}, zot={})
    game.order("gerki", "gerki", **HOUSE)
    game.order("gerki", "zot", **HOUSE)
    assert (was_overruled(game), each(game, "drink_me")) == (True, [2, 2])


def test_an_overruled_drink_needs_no_order_first():
    game = Game(phase="order", gerki={}, zot={})
    game.drink("gerki", "Wine", **HOUSE)
    assert was_overruled(game)
    game.end_turn("gerki")
    assert (game.gerki.alcohol, game.view.turn.player) == (2, "zot")


def test_an_overruled_drink_may_be_out_of_turn():
    game = Game(gerki={}, zot={})
    game.drink("zot", "Wine", **HOUSE)
    game.settle()
    assert (game.zot.alcohol, game.view.turn.player, game.view.turn.phase) == (2, "gerki", "action")


def test_an_overruled_end_of_turn_skips_the_order_and_the_drink():
    game = Game(gerki={}, zot={})
    game.end_turn("gerki", **HOUSE)
    assert (was_overruled(game), game.view.turn.player, each(game, "drink_me")) == (True, "zot", [1, 1])


def test_an_overruled_pass_may_be_out_of_turn():
    game = gambling(gerki={}, zot={}, fiona={})
    game.move("pass", player="fiona", **HOUSE)
    assert was_overruled(game)
    game.passes("zot")
    assert game.view.round.winner == "gerki"


def test_an_overruled_reveal_adds_a_chaser_to_a_drink_that_has_none():
    game = drinking("Wine", gerki={"drink_me": 2}, zot={})
    game.reveal("gerki", "Light Ale", **HOUSE)
    game.settle()
    assert game.gerki.alcohol == 3


def test_an_overruled_choice_splits_a_mead_with_its_own_drinker():
    game = drinking("Mead", gerki={}, zot={})
    with game.refused():
        game.choose("gerki", "split", "gerki")
    game.choose("gerki", "split", "gerki", **HOUSE)
    game.settle()
    assert game.gerki.alcohol == 4


def test_an_overruled_combo_may_be_a_second_one():
    row = ["Alertness Totem", "Raging Totem"]
    game = Game(phase="order", halden={"totems": row}, zot={})
    game.combo("halden", row, "zot", **HOUSE)
    game.settle()
    assert game.zot.fortitude == 19


def test_a_move_with_no_meaning_cannot_be_overruled():
    game = Game(gerki={}, zot={})
    with game.refused():
        game.play("zot", NEGATE, **HOUSE)
    assert not game.refusal.can_overrule
    with game.refused():
        game.play("gerki", GERKI_HITS_2, "nobody", **HOUSE)
    with game.refused():
        game.move("pass", player="zot", **HOUSE)


def test_a_third_copy_of_a_card_that_has_two_is_only_a_warning():
    game = Game(deirdre={"fortitude": 10}, zot={})
    for suspected in (False, False, True):
        game.play("deirdre", DEIRDRE_HEALS)
        assert ("extra_copy" in game.warned) == suspected
    game.settle()
    assert game.deirdre.fortitude == 16


def test_a_card_from_an_empty_hand_is_only_a_warning():
    game = Game(zot={"hand": 0}, gerki={})
    game.play("zot", ZOT_HITS_2, "gerki")
    assert ("hand_empty" in game.warned, game.zot.hand) == (True, 0)


def test_a_drink_from_an_empty_pile_is_only_a_warning():
    game = drinking("Wine", zot={"drink_me": 0}, gerki={})
    assert "pile_empty" in game.warned
    game.settle()
    assert (game.zot.alcohol, game.zot.drink_me) == (2, 0)


def test_a_chaser_from_a_pile_that_by_the_count_is_empty_is_only_a_warning():
    game = drinking("Wine with a Chaser", "Light Ale", zot={"drink_me": 1}, gerki={})
    assert "pile_empty" in game.warned
    game.settle()
    assert game.zot.alcohol == 3


def test_a_forced_drink_from_a_pile_that_by_the_count_is_empty_is_only_a_warning():
    game = Game(zot={}, gerki={"drink_me": 0, "alcohol": 5})
    game.play("zot", ZOT_FORCES_DRINK, "gerki")
    game.reveal("gerki", "Wine")
    assert "pile_empty" in game.warned
    game.settle()
    assert game.gerki.alcohol == 7


def test_an_unknown_trait_counts_as_none_with_a_warning_when_a_drink_cares():
    game = drinking("Troll Swill", torglesnarf={}, zot={})
    warned = game.warned
    game.settle()
    assert "unknown_trait" in warned | game.warned
    assert (game.torglesnarf.alcohol, game.torglesnarf.fortitude) == (1, 19)


def test_adjust_puts_values_right_and_leaves_what_is_waiting_alone():
    game = Game(gerki={}, zot={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.move("adjust", player="zot", set={"fortitude": 12, "gold": 5}, reason="miscounted")
    assert "miscounted" in game.events[0].text
    assert (game.zot.fortitude, game.zot.gold, titles(game)) == (12, 5, [GERKI_HITS_2])
    game.settle()
    assert game.zot.fortitude == 10


@pytest.mark.rules("LOSE-2")
def test_a_player_adjusted_to_no_gold_has_a_last_chance_and_then_loses():
    game = Game(gerki={}, zot={}, fiona={})
    game.adjust("zot", gold=0)
    assert game.zot.out is None
    game.settle()
    assert game.zot.out == "broke"


def test_adjust_brings_a_loser_back_even_after_the_game_has_ended():
    game = Game(gerki={}, zot={"gold": 1})
    game.play("gerki", TIP, "zot")
    game.settle()
    game.adjust("zot", gold=3, out=None)
    assert (game.view.winners, game.waiting) == ((), ("turn", "gerki"))


@pytest.mark.rules("LIMIT-1")
def test_adjust_keeps_to_the_limits():
    game = Game(gerki={}, zot={})
    with game.refused("LIMIT-1"):
        game.adjust("zot", fortitude=21)


def test_sync_drops_what_is_pending_and_sets_the_position():
    game = gambling(gerki={}, zot={}, fiona={})
    game.play("zot", RAISE)
    game.move(
        "sync", players=[{"id": "zot", "gold": 14, "alcohol": 3}], turn={"player": "fiona", "phase": "order"}
    )
    assert "synced" in [event.type for event in game.events]
    assert (game.view.stack, game.view.round, game.view.pot, game.zot.gold, game.zot.alcohol) == (
        (),
        None,
        0,
        14,
        3,
    )
    game.order("fiona", "zot")
    game.drink("fiona", "Wine")
    game.end_turn("fiona")
    assert game.view.turn.player == "gerki"


def test_sync_with_a_pot_takes_up_a_round():
    game = Game(gerki={}, zot={})
    game.move("sync", players={"gerki": {"gold": 6}, "zot": {"gold": 6}}, pot=4)
    game.passes()
    game.settle()
    assert each(game, "gold") == [10, 6]


def test_a_target_who_goes_home_takes_no_hit_and_the_card_still_reaches_the_rest():
    game = Game(zot={}, gerki={}, fiona={})
    game.play("zot", ZOT_HITS_ALL)
    game.move("leave", player="gerki")
    game.settle()
    assert (game.gerki.out, each(game, "fortitude"), game.zot.gold) == ("left", [20, 20, 19], 10)


@pytest.mark.rules("TURN-10")
def test_the_turn_moves_on_when_the_active_player_goes_home_with_a_drink_waiting():
    game = drinking("Wine with a Chaser", zot={"drink_me": 2}, gerki={}, fiona={})
    game.move("leave", player="zot")
    game.settle()
    assert (game.view.stack, game.waiting) == ((), ("turn", "gerki"))


def test_a_round_goes_on_without_a_player_who_goes_home_on_their_gambling_turn():
    game = gambling(gerki={}, zot={}, fiona={})
    game.move("leave", player="zot")
    game.passes("fiona")
    game.settle()
    assert (game.gerki.gold, game.fiona.gold) == (12, 9)


@pytest.mark.rules("Q-9")
def test_a_round_outlives_a_starter_who_goes_home():
    game = gambling(gerki={}, zot={}, fiona={})
    game.move("leave", player="gerki")
    game.play("zot", GAMBLE)
    game.passes()
    game.settle()
    assert (game.zot.gold, game.view.turn.player, game.view.turn.phase) == (12, "zot", "draw")


def test_a_contest_goes_on_without_a_player_who_goes_home_before_their_entry():
    game = drinking(CONTEST, "Wine", zot={}, gerki={}, fiona={})
    game.move("leave", player="gerki")
    game.reveal("fiona", "Elven Wine")
    game.settle()
    assert (game.zot.gold, game.fiona.gold) == (9, 11)


def test_a_contest_is_not_won_by_a_player_who_went_home():
    game = drinking(CONTEST, zot={}, gerki={}, fiona={})
    turn_up(game, zot="Wine", gerki="Dragon Breath Ale", fiona="Water")
    game.move("leave", player="gerki")
    game.settle()
    assert (game.zot.gold, game.fiona.gold) == (11, 9)


@pytest.mark.rules("SETUP-2")
def test_the_last_player_at_the_table_wins():
    game = gambling(gerki={}, zot={})
    game.move("leave", player="zot")
    game.settle()
    assert (game.view.winners, game.waiting) == (("gerki",), None)


def test_the_table_may_stop_at_any_point_and_name_its_winners():
    game = gambling(gerki={}, zot={}, fiona={})
    game.play("zot", RAISE)
    game.move("end_game", winners=["fiona"])
    assert (game.view.winners, game.waiting, game.view.stack) == (("fiona",), None, ())
    with game.refused():
        game.passes("fiona")


@pytest.mark.rules("TRAIT-5", "TRAIT-6")
@pytest.mark.parametrize(("character", "traits"), [("serena", ("orc",)), ("melvyn", ()), ("marah", ())])
def test_a_known_trait_is_not_asked_about(character, traits):
    game = drinking("Orcish Rotgut", **{character: {}}, zot={})
    assert (game[character].traits, game.warned) == (traits, set())
