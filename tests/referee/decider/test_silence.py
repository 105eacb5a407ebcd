"""Silence is consent: what the referee assumes so that a move can be made, and what it never assumes."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    DEIRDRE_HITS_BACK,
    DEIRDRE_IGNORES,
    FIONA_HEALS,
    FIONA_HITS_3,
    FIONA_HITS_BACK,
    GAMBLE,
    GERKI_COLLECTS,
    GERKI_HITS_2,
    GERKI_SKIPS_DRINK,
    GERKI_SPIKES,
    MORE_DRINKS,
    ON_THE_HOUSE,
    TIP,
    ZOT_HITS_2,
    ZOT_SKIPS_DRINK,
    card,
    drinking,
    each,
    fortitude,
    gambling,
    titles,
)
from tests.support.game import Game


@pytest.mark.rules("Q-2")
def test_a_quiet_turn_is_a_play_and_an_order_and_a_drink():
    game = Game(phase="draw", gerki={"hand": 4}, zot={"hand": 2}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.order("gerki", "fiona")
    game.drink("gerki", "Wine")
    game.play("zot", ZOT_HITS_2, "gerki")
    assert (game.gerki.alcohol, each(game, "fortitude"), each(game, "hand")) == (2, [20, 18, 20], [6, 6, 7])
    assert (game.view.turn.number, game.view.turn.player, game.view.turn.phase) == (2, "zot", "action")


@pytest.mark.rules("Q-2")
def test_what_the_referee_assumed_is_said_in_the_moves_events():
    game = Game(gerki={}, zot={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.order("gerki", "zot")
    assert [event.type for event in game.events if event.assumed][:1] == ["silence"]
    assert "Zot loses 2 Fortitude (20 → 18)." in [event.text for event in game.events]


def test_silence_goes_no_further_than_the_move_needs():
    game = drinking("Wine", zot={}, gerki={}, deirdre={})
    game.play("gerki", GERKI_SPIKES)
    game.play("zot", ZOT_SKIPS_DRINK)
    assert (titles(game), game.view.stack[0].alcohol, game.zot.alcohol) == (["Wine", ZOT_SKIPS_DRINK], 4, 0)


def test_silence_never_assumes_a_hidden_card():
    game = drinking("Wine with a Chaser", zot={"drink_me": 2}, gerki={})
    with game.refused():
        game.end_turn("zot")
    with game.refused():
        game.play("gerki", GERKI_HITS_2, "zot")


def test_silence_never_assumes_a_choice():
    game = drinking("Mead", zot={}, gerki={})
    with game.refused("DRINK-23"):
        game.end_turn("zot")


def test_silence_never_assumes_a_gambling_pass():
    game = gambling(zot={}, gerki={})
    with game.refused():
        game.order("zot", "gerki")
    game.settle()
    assert game.waiting == ("gamble", "gerki")


@pytest.mark.rules("TURN-7", "TURN-8")
def test_silence_never_assumes_an_order_or_the_drink():
    game = Game(zot={"drink_me": 0}, gerki={})
    with game.refused("TURN-7"):
        game.play("gerki", GERKI_HITS_2, "zot")
    game.order("zot", "gerki")
    with game.refused("TURN-8"):
        game.play("gerki", GERKI_HITS_2, "zot")


@pytest.mark.rules("Q-1")
def test_only_the_active_players_own_move_skips_their_discard_and_draw():
    game = Game(phase="draw", zot={"hand": 3}, gerki={})
    with game.refused("Q-1"):
        game.play("gerki", TIP, "zot")
    game.settle()
    assert (game.view.turn.phase, game.zot.hand) == ("draw", 3)
    game.order("zot", "gerki")
    assert game.zot.hand == 7


def test_silence_never_skips_a_players_whole_turn():
    game = drinking("Wine", zot={}, gerki={}, fiona={})
    with game.refused():
        game.play("fiona", FIONA_HITS_3, "zot")


def test_a_refusal_leaves_what_was_waiting_still_waiting():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    with game.refused("TURN-6"):
        game.order("gerki", "gerki")
    game.play("deirdre", DEIRDRE_IGNORES)
    game.settle()
    assert game.deirdre.fortitude == 20


def test_a_refusal_gives_the_first_fault_that_is_more_than_being_early():
    game = drinking("Wine", gerki={}, zot={})
    with game.refused("CARD-8"):
        game.play("zot", ZOT_HITS_2, "zot")


def test_resolve_takes_one_thing_off_the_stack_and_settle_takes_them_all():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("zot", TIP, "gerki")
    game.play("fiona", TIP, "gerki")
    game.resolve()
    assert titles(game) == [GERKI_HITS_2, TIP]
    game.settle()
    assert (titles(game), game.gerki.gold, game.zot.fortitude) == ([], 8, 18)


def test_with_nothing_waiting_settle_is_legal_and_resolve_is_not():
    game = Game(gerki={}, zot={})
    before = game.view
    game.settle()
    assert (game.view.players, game.view.turn, game.view.waiting) == (
        before.players,
        before.turn,
        before.waiting,
    )
    with game.refused():
        game.resolve()


@pytest.mark.rules("TIMING-8")
def test_a_hit_back_stays_playable_after_settle_until_the_turns_next_step():
    game = Game(gerki={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "fiona")
    game.settle()
    game.play("gerki", TIP, "fiona")
    game.settle()
    game.play("fiona", FIONA_HITS_BACK)
    game.order("gerki", "fiona")
    with game.refused(code="too_late"):
        game.play("fiona", FIONA_HITS_BACK)
    assert game.gerki.fortitude == 18


@pytest.mark.rules("LOSE-4")
def test_resolve_stops_at_a_last_chance_and_settle_goes_through_it():
    game = Game(gerki={}, deirdre={"fortitude": 2}, zot={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.resolve()
    assert (game.deirdre.out, game.waiting[0], game.view.stack) == (None, "responses", ())
    game.settle()
    assert game.deirdre.out == "passed_out"
    with game.refused(code="too_late"):
        game.play("deirdre", DEIRDRE_HEALS)


@pytest.mark.rules("TURN-11")
def test_neither_settle_nor_an_anytime_card_ends_a_turn():
    game = drinking("Wine", gerki={}, deirdre={})
    game.settle()
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert (game.view.turn.player, game.view.turn.phase) == ("gerki", "drink")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("draw", {"discard": 1}),
        ("order", {"target": "gerki"}),
        ("play", {"card": MORE_DRINKS}),
        ("play", {"card": GAMBLE}),
    ],
)
@pytest.mark.rules("TURN-9")
def test_any_move_of_the_next_players_turn_ends_this_one(kind, fields):
    game = drinking("Wine", gerki={}, zot={})
    game.move(kind, player="zot", **fields)
    assert (game.gerki.alcohol, game.view.turn.player) == (2, "zot")


def test_only_the_active_player_ends_the_turn():
    game = drinking("Wine", gerki={}, zot={}, fiona={})
    with game.refused():
        game.end_turn("fiona")
    with game.refused():
        game.end_turn("zot")


@pytest.mark.rules("TIMING-7")
def test_a_late_response_is_told_how_far_to_undo():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    window = game.view.seq
    game.order("gerki", "deirdre")
    game.drink("gerki", "Wine")
    with game.refused(code="too_late"):
        game.play("deirdre", DEIRDRE_IGNORES)
    assert game.refusal.undo_to == window


def test_a_response_that_never_had_a_window_is_not_called_late():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_COLLECTS)
    game.settle()
    with game.refused():
        game.play("deirdre", DEIRDRE_IGNORES)
    assert (game.refusal.code == "too_late", game.refusal.undo_to) == (False, None)


def test_answering_picks_among_drinks_by_stack_id_or_by_player():
    game = drinking(ON_THE_HOUSE, "Wine", zot={}, gerki={}, fiona={})
    ids = {item.player: item.id for item in game.view.stack}
    game.play("gerki", GERKI_SPIKES, answering=ids["fiona"])
    game.play("gerki", GERKI_SPIKES, answering="zot")
    with game.refused():
        game.play("gerki", GERKI_SPIKES, answering="#99")
    with game.refused("DRINK-17"):
        game.play("gerki", GERKI_SKIPS_DRINK, answering="zot")
    game.settle()
    assert each(game, "alcohol") == [4, 2, 4]


def test_a_stack_id_is_never_used_twice():
    game = Game(gerki={}, zot={})
    ids = []
    for _ in range(3):
        game.play("gerki", TIP, "zot")
        ids.append(game.view.stack[0].id)
        game.settle()
    assert len(set(ids)) == 3


def test_a_reveal_or_a_choice_needs_the_referee_to_be_waiting_for_one():
    game = Game(gerki={}, zot={})
    with game.refused():
        game.reveal("gerki", "Wine")
    with game.refused():
        game.choose("gerki", "split", "zot")


def test_a_chaser_is_reported_by_its_drinker():
    game = drinking("Wine with a Chaser", gerki={"drink_me": 2}, zot={})
    with game.refused("DRINK-8"):
        game.reveal("zot", "Wine")


@pytest.mark.rules("GAMBLE-25")
def test_pass_all_passes_for_everyone_still_to_go():
    game = gambling(gerki={}, zot={}, fiona={}, deirdre={})
    game.passes("zot")
    game.passes()
    assert [event.player for event in game.events if event.type == "passed"] == ["fiona", "deirdre"]
    assert game.view.round.winner == "gerki"


def test_count_is_the_number_on_an_any_number_card():
    game = Game(kaylin={}, zot={})
    volley = card("action", {**fortitude("others", -1), "per_count": True})
    with game.refused():
        game.play("kaylin", volley)
    game.play("kaylin", volley, count=3)
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("DRINK-10")
def test_a_card_that_only_has_to_wait_for_a_chaser_is_not_called_late():
    game = drinking("Wine with a Chaser", zot={"drink_me": 2}, fiona={})
    with game.refused("DRINK-10"):
        game.play("fiona", FIONA_HEALS)
    assert game.refusal.undo_to is None


@pytest.mark.rules("HIT-2")
def test_a_hit_back_after_an_ignore_is_not_called_late():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.play("deirdre", DEIRDRE_IGNORES)
    game.settle()
    with game.refused("HIT-2"):
        game.play("deirdre", DEIRDRE_HITS_BACK)
    assert game.refusal.undo_to is None
