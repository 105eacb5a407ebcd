"""Laying the table, and what it takes to win."""

import msgspec
import pytest

from tests.support.base_cards import GERKI_HITS_2, TIP, ZOT_HITS_2, card, each, fortitude
from tests.support.game import Game

CHARACTERS = ["zot", "gerki", "fiona", "deirdre", "dimli", "eve", "fleck", "gog"]


@pytest.mark.rules("SETUP-3", "SETUP-6", "SETUP-8")
def test_everyone_begins_hale_and_sober_with_seven_cards_and_one_drink():
    game = Game(phase="draw", zot={}, gerki={}, fiona={})
    assert each(game, "fortitude") == [20, 20, 20]
    assert each(game, "alcohol") == [0, 0, 0]
    assert each(game, "hand") == [7, 7, 7]
    assert each(game, "drink_me") == [1, 1, 1]


@pytest.mark.parametrize(("seats", "gold"), [(2, 8), (3, 10), (6, 10), (7, 12), (8, 12)])
@pytest.mark.rules("SETUP-4")
def test_starting_gold_depends_on_the_number_of_players(seats, gold):
    game = Game(**{character: {} for character in CHARACTERS[:seats]})
    assert each(game, "gold") == [gold] * seats


@pytest.mark.rules("SETUP-1", "SETUP-2")
def test_the_last_player_with_gold_and_a_clear_head_wins():
    game = Game(gerki={}, zot={"gold": 1}, fiona={"fortitude": 2})
    game.play("gerki", TIP, "zot")
    game.settle()
    assert (game.zot.out, game.view.winners) == ("broke", ())
    game.play("gerki", GERKI_HITS_2, "fiona")
    game.settle()
    assert (game.fiona.out, game.view.winners, game.waiting) == ("passed_out", ("gerki",), None)
    with game.refused("SETUP-2"):
        game.order("gerki", "zot")


@pytest.mark.rules("SETUP-5")
def test_gold_paid_to_nobody_goes_to_the_inn():
    game = Game(gerki={}, zot={})
    before = game.state.inn
    game.play("gerki", TIP, "zot")
    game.settle()
    assert (each(game, "gold"), game.state.inn) == ([8, 7], before + 1)


@pytest.mark.rules("SETUP-6")
def test_a_player_cannot_play_a_card_from_another_characters_deck():
    game = Game(gerki={}, zot={})
    with game.refused("SETUP-6"):
        game.play("gerki", ZOT_HITS_2, "zot")


@pytest.mark.rules("SETUP-6")
def test_a_deck_known_only_in_part_may_hold_any_card_but_only_a_staple_goes_without_a_warning():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", TIP, "zot")
    assert not game.warnings
    game.play("kaylin", ZOT_HITS_2, "zot")
    assert game.warnings
    game.settle()
    assert (game.zot.fortitude, game.zot.gold) == (18, 7)


@pytest.mark.rules("SETUP-7", "SETUP-8")
def test_everyone_draws_on_one_drink_deck_of_thirty():
    game = Game(zot={}, gerki={}, fiona={})
    assert game.view.drink_deck == 27
    game.finish_turn()
    game.finish_turn()
    assert game.view.drink_deck == 25


@pytest.mark.rules("SETUP-7")
def test_a_table_may_say_that_its_drink_deck_has_another_size():
    game = Game(zot={}, gerki={}, settings={"drink_deck_size": 45})
    assert game.view.drink_deck == 43


@pytest.mark.rules("SETUP-9")
def test_a_side_decks_card_never_comes_from_the_hand_or_the_character_deck():
    game = Game(phase="draw", melvyn={}, zot={})
    deck = game.state.players[0].decks["character"]
    game.reveal("melvyn", "fire")
    assert (game.melvyn.runes, game.melvyn.hand) == (("fire",), 7)
    assert game.state.players[0].decks["character"] == deck


@pytest.mark.rules("SETUP-10")
def test_a_boss_card_cannot_be_played_in_a_normal_game():
    game = Game(marah={}, zot={})
    game.describe(title="Dragon's wrath", owner="marah", boss=True, **card("action", fortitude("others", -2)))
    with game.refused("SETUP-10"):
        game.play("marah", "Dragon's wrath")


@pytest.mark.rules("SETUP-12")
def test_a_character_deck_holds_forty_cards_of_which_seven_are_in_hand():
    game = Game(phase="draw", zot={}, gerki={})
    assert game.state.players[0].decks["character"] + game.zot.hand == 40


@pytest.mark.rules("SETUP-12")
def test_one_player_is_not_a_game():
    with pytest.raises(msgspec.ValidationError, match="players"):
        Game(zot={})


@pytest.mark.rules("SETUP-13")
def test_the_inn_pays_out_though_it_has_taken_nothing_in():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", {"do": "gain_gold", "amount": 99}))
    game.settle()
    assert game.kaylin.gold == 107


@pytest.mark.rules("SETUP-14")
def test_the_table_sees_how_many_cards_are_in_a_hand_or_pile_but_not_which():
    game = Game(phase="order", zot={"hand": 4}, gerki={})
    game.order("zot", "gerki")
    assert (game.zot.hand, game.gerki.drink_me) == (4, 2)
    assert all(event.card is None for event in game.events)
