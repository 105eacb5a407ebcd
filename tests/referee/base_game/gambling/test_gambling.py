"""A Round of Gambling: starting it and taking turns."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_FOLDS,
    DEIRDRE_HEALS,
    GAMBLE,
    GERKI_CHEATS,
    GERKI_HITS_2,
    RAISE,
    TIP,
    WINNING_HAND,
    ZOT_HITS_2,
    card,
    drinking,
    each,
    gambling,
)
from tests.support.game import Game


@pytest.mark.rules("GAMBLE-1", "GAMBLE-3", "GAMBLE-4", "GAMBLE-6")
def test_starting_a_round_has_everyone_ante_and_puts_the_starter_in_control():
    game = gambling(deirdre={}, fiona={}, gerki={})
    assert (each(game, "gold"), game.view.pot, game.view.round.controller) == ([9, 9, 9], 3, "deirdre")


@pytest.mark.rules("GAMBLE-1")
def test_starting_a_round_is_the_turns_action():
    game = gambling(gerki={}, zot={})
    game.passes()
    with game.refused("TURN-5"):
        game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("TURN-5"):
        game.play("gerki", GAMBLE)


@pytest.mark.rules("GAMBLE-1")
def test_only_the_active_player_starts_a_round():
    game = Game(gerki={}, zot={})
    with game.refused("TURN-5"):
        game.play("zot", GAMBLE)


@pytest.mark.rules("GAMBLE-1", "GAMBLE-8")
def test_inside_a_round_the_same_card_takes_control_and_adds_no_ante():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GAMBLE)
    game.play("zot", GAMBLE)
    game.play("fiona", GAMBLE)
    game.play("gerki", GAMBLE)
    game.settle()
    assert (game.view.pot, game.view.round.controller, game.waiting) == (3, "gerki", ("gamble", "zot"))


@pytest.mark.rules("GAMBLE-2", "GAMBLE-34")
def test_a_card_that_only_starts_a_round_cannot_be_played_in_one():
    game = gambling(zot={}, melvyn={})
    with game.refused():
        game.play("melvyn", "I'm feeling bullish about this round!")
    assert {"GAMBLE-2", "GAMBLE-34"} & set(game.refusal.rules)


@pytest.mark.rules("GAMBLE-34")
def test_rounds_do_not_nest():
    game = gambling(zot={}, kaylin={})
    with game.refused("GAMBLE-34"):
        game.play("kaylin", card("anytime", {"do": "start_round"}))


@pytest.mark.rules("GAMBLE-2", "Q-10")
def test_whoever_reveals_an_event_that_starts_a_round_is_in_control():
    game = drinking(card("drink_event", {"do": "start_round"}), zot={}, gerki={}, fiona={})
    game.settle()
    assert (game.view.pot, game.view.round.controller) == (3, "zot")
    game.passes()
    game.end_turn("zot")
    assert each(game, "gold") == [12, 9, 9]


@pytest.mark.rules("GAMBLE-2", "Q-10")
def test_a_drink_can_start_a_round():
    game = drinking(card("drink", {"do": "start_round"}, alcohol=1), zot={}, gerki={})
    game.settle()
    assert (game.zot.alcohol, game.view.pot, game.view.round.controller) == (1, 2, "zot")


@pytest.mark.rules("GAMBLE-4", "Q-11")
def test_passing_at_once_does_not_dodge_the_ante():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GAMBLE)
    game.passes("zot")
    assert (game.zot.gold, game.view.round.gamblers) == (9, ("gerki", "zot", "fiona"))


@pytest.mark.rules("GAMBLE-5")
def test_a_negated_starting_card_makes_no_round():
    game = Game(gerki={}, kaylin={})
    game.play("gerki", GAMBLE)
    game.play("kaylin", card("sometimes", {"do": "negate", "vs": ["action"]}))
    game.settle()
    assert (each(game, "gold"), game.view.round, game.waiting) == ([8, 8], None, ("turn", "gerki"))


@pytest.mark.rules("GAMBLE-6")
def test_the_turn_is_on_hold_during_a_round():
    game = gambling(gerki={}, zot={})
    with game.refused("GAMBLE-6"):
        game.order("gerki", "zot")
    with game.refused("GAMBLE-6"):
        game.end_turn("gerki")
    with game.refused():
        game.play("zot", ZOT_HITS_2, "gerki")


@pytest.mark.rules("GAMBLE-7", "CARD-6")
def test_gambling_turns_go_in_order_from_the_starters_left():
    game = gambling(gerki={}, zot={}, fiona={})
    with game.refused("GAMBLE-7"):
        game.play("fiona", RAISE)
    with game.refused("GAMBLE-7"):
        game.passes("fiona")
    with game.refused("GAMBLE-7"):
        game.play("gerki", GERKI_CHEATS)
    game.play("zot", GAMBLE)
    with game.refused("GAMBLE-7"):
        game.play("zot", RAISE)


@pytest.mark.rules("GAMBLE-7")
def test_nobody_passes_outside_a_round():
    game = Game(gerki={}, zot={})
    with game.refused("GAMBLE-7"):
        game.passes("gerki")
    with game.refused("GAMBLE-7"):
        game.passes()


@pytest.mark.rules("GAMBLE-8")
def test_a_cheating_cards_other_text_happens_too():
    game = gambling(zot={}, sera={})
    game.play("sera", "I should warn you. I'm pretty good at this game.")
    assert game.view.round.controller == "zot"
    game.settle()
    assert (game.view.round.controller, game.sera.hand) == ("sera", 8)


@pytest.mark.rules("GAMBLE-9", "GAMBLE-10")
def test_a_player_who_passed_antes_on_a_raise_and_goes_again():
    game = gambling(gerki={}, zot={}, fiona={})
    game.passes("zot")
    game.play("fiona", RAISE)
    game.passes("gerki")
    assert (each(game, "gold"), game.view.pot, game.waiting) == ([8, 8, 8], 6, ("gamble", "zot"))


@pytest.mark.parametrize("title", [GAMBLE, RAISE, WINNING_HAND])
@pytest.mark.rules("GAMBLE-11")
def test_no_gambling_card_beats_a_winning_hand(title):
    game = gambling(gerki={}, zot={}, fiona={})
    game.play("zot", WINNING_HAND)
    with game.refused("GAMBLE-11"):
        game.play("fiona", title)
    game.passes("fiona")
    with game.refused("GAMBLE-11"):
        game.play("gerki", title)


@pytest.mark.rules("GAMBLE-12")
def test_once_a_cheat_has_control_anything_can_beat_it():
    game = gambling(fiona={}, zot={}, gerki={})
    game.play("zot", WINNING_HAND)
    game.play("gerki", GERKI_CHEATS)
    game.play("fiona", GAMBLE)
    game.passes()
    game.settle()
    assert each(game, "gold") == [12, 9, 9]


@pytest.mark.rules("GAMBLE-13")
def test_anytime_cards_stay_playable_and_cost_no_gambling_turn():
    game = gambling(gerki={}, zot={}, deirdre={"fortitude": 10})
    game.play("deirdre", DEIRDRE_HEALS)
    game.play("zot", TIP, "gerki")
    game.settle()
    assert (game.deirdre.fortitude, game.gerki.gold, game.waiting) == (12, 8, ("gamble", "zot"))


@pytest.mark.rules("GAMBLE-14", "Q-13")
def test_a_negated_gambling_card_leaves_control_alone_and_counts_as_a_pass():
    game = gambling(kaylin={}, zot={}, fiona={})
    game.play("zot", RAISE)
    game.play("kaylin", card("sometimes", {"do": "negate", "vs": ["gambling"]}))
    game.settle()
    assert (game.view.pot, game.view.round.controller, game.waiting) == (3, "kaylin", ("gamble", "fiona"))
    game.passes("fiona")
    game.settle()
    assert each(game, "gold") == [12, 9, 9]


@pytest.mark.rules("GAMBLE-15")
def test_a_card_can_make_a_player_ante_without_giving_them_control():
    game = gambling(marah={}, zot={"maledictions": 1})
    game.play("zot", "Malediction of Recklessness")
    game.settle()
    assert (each(game, "gold"), game.view.pot, game.view.round.controller) == ([7, 6], 3, "marah")


@pytest.mark.rules("GAMBLE-7", "GAMBLE-9", "GAMBLE-10", "GAMBLE-16", "GAMBLE-25", "GAMBLE-33")
def test_a_full_round_ends_with_the_cheat_taking_the_pot():
    game = gambling(deirdre={}, fiona={}, gerki={})
    game.passes("fiona")
    game.play("gerki", RAISE)
    game.play("deirdre", DEIRDRE_FOLDS)
    game.play("fiona", WINNING_HAND)
    assert (each(game, "gold"), game.view.pot) == ([9, 8, 8], 5)
    game.play("gerki", GERKI_CHEATS)
    game.passes("fiona")
    game.order("deirdre", "gerki")
    assert (each(game, "gold"), game.view.pot, game.view.round) == ([9, 8, 13], 0, None)
