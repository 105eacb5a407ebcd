"""The four phases, and discarding and drawing."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    DEIRDRE_IGNORES,
    GERKI_HITS_2,
    NEGATE,
    ZOT_HITS_2,
    ZOT_HITS_BACK,
    ZOT_IGNORES_ANYTHING,
    ZOT_SKIPS_DRINK,
    card,
    drinking,
    each,
)
from tests.support.game import Game


@pytest.mark.rules("TURN-1", "TURN-9")
def test_a_turn_runs_through_four_phases_and_then_moves_one_seat_on():
    game = Game(phase="draw", gerki={}, zot={}, fiona={})
    game.draw("gerki", 2)
    game.play("gerki", GERKI_HITS_2, "zot")
    assert game.view.turn.phase == "action"
    game.order("gerki", "zot")
    assert game.view.turn.phase == "order"
    game.drink("gerki", "Wine")
    assert game.view.turn.phase == "drink"
    game.end_turn("gerki")
    assert (game.view.turn.number, game.view.turn.player, game.view.turn.phase) == (2, "zot", "draw")


@pytest.mark.rules("TURN-9")
def test_after_the_last_seat_the_turn_comes_back_to_the_first():
    game = Game(gerki={}, zot={})
    game.finish_turn()
    game.finish_turn()
    assert (game.view.turn.number, game.view.turn.player) == (3, "gerki")


@pytest.mark.rules("TURN-1")
def test_a_turn_never_goes_back_to_an_earlier_phase():
    game = Game(gerki={}, zot={})
    game.order("gerki", "zot")
    with game.refused("TURN-1"):
        game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("TURN-1"):
        game.draw("gerki", 1)


@pytest.mark.parametrize(
    ("held", "discarded", "after"), [(9, 1, 8), (9, 4, 7), (9, 0, 9), (3, 0, 7), (7, 7, 7)]
)
@pytest.mark.rules("TURN-2", "DRAW-1")
def test_seven_is_a_refill_target_and_not_a_cap(held, discarded, after):
    game = Game(phase="draw", zot={"hand": held}, gerki={})
    game.draw("zot", discarded)
    assert game.zot.hand == after


@pytest.mark.rules("TURN-2")
def test_only_the_active_player_discards_and_draws_and_only_once():
    game = Game(phase="draw", zot={}, gerki={})
    with game.refused():
        game.draw("gerki", 1)
    game.draw("zot", 1)
    with game.refused("TURN-2"):
        game.draw("zot", 1)


@pytest.mark.rules("TURN-3")
def test_the_active_players_hand_is_refilled_before_their_first_card_is_played():
    game = Game(phase="draw", deirdre={"hand": 2}, zot={})
    game.play("deirdre", DEIRDRE_HEALS)
    assert game.deirdre.hand == 6
    with game.refused():
        game.draw("deirdre", 1)


@pytest.mark.rules("Q-1")
def test_nobody_else_plays_until_the_refill_is_done():
    game = Game(phase="draw", zot={}, deirdre={"fortitude": 10})
    with game.refused("Q-1"):
        game.play("deirdre", DEIRDRE_HEALS)
    game.draw("zot")
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert game.deirdre.fortitude == 12


@pytest.mark.rules("Q-1")
def test_a_table_may_let_others_play_before_the_refill():
    game = Game(
        phase="draw", zot={"hand": 3}, deirdre={"fortitude": 10}, settings={"play_before_refill": True}
    )
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert (game.deirdre.fortitude, game.zot.hand) == (12, 3)
    game.draw("zot", 1)
    assert game.zot.hand == 7


@pytest.mark.parametrize(("ally", "turned_up"), [("halden", "Raging Totem"), ("melvyn", "ice")])
@pytest.mark.rules("TURN-4")
def test_a_totem_or_rune_is_turned_up_before_the_discard(ally, turned_up):
    game = Game(phase="draw", **{ally: {"hand": 5}, "zot": {}})
    assert game.waiting == ("reveal", ally)
    with game.refused():
        game.draw(ally, 1)
    game.reveal(ally, turned_up)
    game.draw(ally, 1)
    assert (game[ally].hand, game[ally].totems + game[ally].runes) == (7, (turned_up,))


@pytest.mark.rules("TURN-5")
def test_the_active_player_plays_one_action_card_and_nobody_else_plays_any():
    game = Game(gerki={}, zot={})
    with game.refused("TURN-5"):
        game.play("zot", ZOT_HITS_2, "gerki")
    game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("TURN-5"):
        game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("TURN-5"):
        game.play("zot", ZOT_HITS_2, "gerki")
    game.settle()
    assert each(game, "fortitude") == [20, 18]


@pytest.mark.rules("TURN-6")
def test_a_drink_is_ordered_once_and_for_someone_else():
    game = Game(phase="order", gerki={}, zot={}, fiona={})
    with game.refused("TURN-6"):
        game.order("gerki", "gerki")
    with game.refused():
        game.order("zot", "fiona")
    game.order("gerki", "fiona")
    with game.refused("TURN-6"):
        game.order("gerki", "zot")
    assert each(game, "drink_me") == [1, 1, 2]


@pytest.mark.rules("TURN-7")
def test_the_order_is_compulsory_and_free_and_cannot_be_answered():
    game = Game(phase="order", gerki={}, zot={})
    with game.refused("TURN-7"):
        game.drink("gerki", "Wine")
    with game.refused("TURN-7"):
        game.end_turn("gerki")
    game.order("gerki", "zot")
    with game.refused():
        game.play("zot", NEGATE)
    with game.refused():
        game.play("zot", ZOT_IGNORES_ANYTHING)
    with game.refused():
        game.play("zot", ZOT_SKIPS_DRINK)
    assert (game.gerki.gold, game.zot.drink_me) == (8, 2)


@pytest.mark.rules("TURN-8")
def test_one_card_is_drunk_however_tall_the_pile_is():
    game = Game(phase="drink", gerki={"drink_me": 4}, zot={})
    with game.refused("TURN-8"):
        game.end_turn("gerki")
    game.drink("gerki", "Wine")
    with game.refused("TURN-8"):
        game.drink("gerki", "Wine")
    game.settle()
    assert (game.gerki.alcohol, game.gerki.drink_me) == (2, 3)


@pytest.mark.rules("TURN-10")
def test_the_seat_of_a_player_who_has_lost_is_skipped():
    game = Game(gerki={}, zot={"out": "broke", "gold": 0}, fiona={})
    game.finish_turn()
    assert game.view.turn.player == "fiona"


@pytest.mark.rules("TURN-10")
def test_an_active_player_who_loses_drops_the_rest_of_their_turn():
    game = Game(gerki={"fortitude": 2}, zot={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.gerki.out, game.view.turn.player, game.view.turn.phase) == ("passed_out", "zot", "draw")
    assert (game.zot.drink_me, game.fiona.drink_me) == (1, 1)


@pytest.mark.rules("TURN-11")
def test_a_phase_goes_on_after_its_main_step():
    game = drinking("Wine", zot={"drink_me": 2}, dimli={})
    game.settle()
    assert (game.view.turn.player, game.view.turn.phase) == ("zot", "drink")
    game.play("dimli", "Drink up, friend!")
    game.reveal("zot", "Elven Wine")
    game.settle()
    assert game.zot.alcohol == 5


@pytest.mark.rules("TURN-11")
def test_a_card_for_a_phase_may_come_before_its_main_step():
    game = Game(phase="drink", zot={"drink_me": 2}, dimli={})
    game.play("dimli", "Drink up, friend!")
    game.reveal("zot", "Elven Wine")
    game.drink("zot", "Wine")
    game.settle()
    assert (game.zot.alcohol, game.zot.drink_me) == (5, 0)


@pytest.mark.rules("DRAW-2", "DRAW-3")
def test_an_empty_deck_is_reshuffled_for_free_and_the_draw_carries_on():
    game = Game(phase="draw", zot={}, gerki={})
    for _ in range(4):
        game.draw("zot", 7)
        game.finish_turn()
        game.finish_turn()
    assert game.state.players[0].decks["character"] == 5
    game.draw("zot", 7)
    assert "DRAW-2" in game.cited
    assert (game.zot.hand, game.zot.gold, game.state.players[0].decks["character"]) == (7, 8, 33)


@pytest.mark.rules("DRAW-3")
def test_a_draw_stops_short_when_deck_and_discards_are_both_empty():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", {"do": "draw", "amount": 60}))
    game.settle()
    assert game.kaylin.hand == 39


@pytest.mark.rules("DRAW-4")
def test_played_cards_are_not_replaced_until_their_owners_next_draw():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.play("deirdre", DEIRDRE_IGNORES)
    game.finish_turn()
    assert each(game, "hand") == [6, 6]
    game.draw("deirdre")
    assert each(game, "hand") == [6, 7]


@pytest.mark.rules("DRAW-5")
def test_a_card_can_lift_a_hand_above_seven():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", {"do": "draw", "amount": 3}))
    game.settle()
    assert game.kaylin.hand == 9


@pytest.mark.rules("DRAW-5", "DRAW-6")
def test_a_player_who_is_short_discards_what_they_have():
    game = Game(kaylin={}, zot={"hand": 1}, gerki={})
    game.play("kaylin", card("action", {"do": "discard", "who": "others", "amount": 2}))
    game.settle()
    assert each(game, "hand") == [6, 0, 5]
