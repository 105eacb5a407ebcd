"""Corrections whose effects reach into later turns."""

import pytest

from events.exports.transcript import transcript
from tests.support.game_in_store import (
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    drink,
    order,
    play,
    position,
    quiet_turns,
    reveal,
)

FRAIL = {"fortitude": 5, "alcohol": 3}


@pytest.mark.parametrize("saved", ["deirdre", "halden"])
def test_a_block_that_keeps_a_player_in_keeps_the_rest_of_the_game(games, saved):
    stored = GameInStore(games, "fiona", saved, "zot", **{saved: FRAIL})
    later = quiet_turns(("fiona", "zot"), ("zot", "fiona"), ("fiona", "zot"), ("zot", "fiona"))
    stored.send({**HIT_DEIRDRE, "targets": [saved]}, SETTLE, *later, SETTLE)
    assert stored[saved].out == "passed_out"

    preview = stored.preview(3, {**PROTECT, "player": saved})
    assert preview.verdict.startswith(f"That would have been legal. {saved.title()} would be in the game")
    assert preview.verdict.endswith(f"The turns that {saved.title()} never took are skipped.")
    assert (preview.question, preview.fallen) == (None, ())
    stored.amend(3, {**PROTECT, "player": saved})
    assert [(one.alcohol, one.gold, one.out) for one in stored.view.players] == [
        (4, 10, None),
        (3, 10, None),
        (4, 10, None),
    ]
    assert stored.view.turn.player == "zot"
    assert games.import_game(games.export(stored.id)).state == stored.view


def test_a_player_who_left_earlier_takes_only_their_own_moves_with_them(games):
    stored = GameInStore(games)
    stored.send(
        *quiet_turns(("fiona", "zot"), ("deirdre", "fiona"), ("zot", "deirdre"), ("fiona", "deirdre")), SETTLE
    )
    preview = stored.preview(2, {"type": "leave", "player": "zot"})
    assert [fallen.seq for fallen in preview.fallen] == [2, 6, 7]
    assert "go to nobody" in preview.verdict
    assert [player.alcohol for player in preview.as_claimed.players] == [4, 2, 0]


def test_a_dropped_drink_is_asked_for_and_later_drinks_stay_in_their_turns(games):
    stored = GameInStore(games, "fiona", "zot")
    stored.send(*quiet_turns(("fiona", "zot"), ("zot", "fiona"), ("fiona", "zot")), SETTLE)
    asked = stored.preview(3, drop=True).question
    assert (asked.before, asked.waiting.player, asked.waiting.what) == (4, "fiona", "drink")
    stored.amend(3, drop=True, answers=[drink("Water")])
    assert (stored["fiona"].alcohol, stored["zot"].alcohol, stored.view.turn.number) == (2, 2, 3)


def test_responses_to_copies_of_a_wrong_drink_pass_to_copies_of_the_right_one(games):
    stored = GameInStore(games, phase="drink")
    spit = play("fiona", "This is just the thing to get the rust off my armor!")
    stored.send(drink("Round on the House!"), reveal("Wine"), spit, SETTLE)
    assert stored.preview(3, reveal("Dark Ale"), drop=True).fallen == ()
    stored.amend(3, reveal("Dark Ale"), drop=True)
    assert [player.alcohol for player in stored.view.players] == [0, 1, 1]


def test_a_response_put_in_too_late_is_told_where_it_fits(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, ORDER)
    assert stored.preview(4, PROTECT).verdict.endswith(
        "fitted just before the table said that nobody responds."
    )


def test_the_same_card_put_back_makes_no_difference(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE)
    assert stored.preview(2, HIT_DEIRDRE, drop=True).differences == ()


def test_the_log_marks_what_a_correction_played_again(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, ORDER)
    stored.amend(2, drop=True)
    assert [entry.corrected_by for entry in games.log(stored.id).entries] == [None, None, 4, None]
    assert "[before correction 4] Deirdre loses 2 Fortitude" in transcript(games.export(stored.id))


def wine_for_a_frail_deirdre(games, *turn_4):
    """Turn 2 is Deirdre's, and a Wizard's Brew there would have put her out. Turn 4 is Fiona's again."""
    stored = GameInStore(games, deirdre={"fortitude": 3}, fiona={"drink_me": 3}, zot={"drink_me": 3})
    stored.send(*quiet_turns(("fiona", "zot"), ("deirdre", "zot"), ("zot", "fiona")), *turn_4)
    return stored


STRONG = drink("Dragon Breath Ale", "deirdre")
TURNS_4_TO_7 = quiet_turns(("fiona", "deirdre"), ("zot", "fiona"), ("fiona", "zot"))
TURNS_4_TO_7[2:2] = [order("deirdre", "zot"), drink("Water", "deirdre")]


@pytest.mark.parametrize(
    "before_the_order",
    [[], [SETTLE], [{"type": "end_turn", "player": "zot"}], [play("fiona", HIT_DEIRDRE["card"], "zot")]],
    ids=["a Drink waits", "nothing waits", "the turn has begun", "an Action waits"],
)
def test_only_the_moves_of_a_player_who_is_put_out_fall_and_the_orders_for_them(games, before_the_order):
    stored = wine_for_a_frail_deirdre(games, *before_the_order, *TURNS_4_TO_7, SETTLE)
    preview = stored.preview(5, STRONG, drop=True)
    assert preview.question is None
    assert [fallen.label for fallen in preview.fallen] == [
        "Fiona's order for Deirdre",
        "Deirdre's order for Zot",
        "Deirdre's “Water”",
    ]
    assert {fallen.code for fallen in preview.fallen} == {"player_out"}
    stored.amend(5, STRONG, drop=True)
    assert (stored["fiona"].alcohol, stored["zot"].alcohol, stored["deirdre"].out) == (6, 4, "passed_out")
    assert not [event for line in stored.lines() for event in line.events if event.type == "overruled"]


def test_putting_that_correction_right_brings_back_what_fell(games):
    stored = wine_for_a_frail_deirdre(games, *TURNS_4_TO_7, SETTLE)
    played = stored.view
    stored.amend(5, STRONG, drop=True)
    assert stored.preview(5, STRONG, drop=True).fallen == ()
    stored.amend(5, STRONG, drop=True)
    assert position(stored.amend(5, drink("Wine", "deirdre"), drop=True).state) == position(played)
    assert [line.mark for line in stored.lines() if line.mark] == ["replaced"]


def test_a_card_that_took_control_of_a_round_falls_with_it_and_starts_none(games):
    stored = GameInStore(games, phase="drink")
    gambles = [play(player, "Gambling? I'm in!") for player in ("deirdre", "zot")]
    stored.send(drink("Water"), *gambles, {"type": "pass", "all": True}, *quiet_turns(("deirdre", "zot")))
    stored.send(play("zot", "Down Pooky!", "fiona"), SETTLE)
    preview = stored.preview(3, {"type": "leave", "player": "deirdre"})
    assert [fallen.seq for fallen in preview.fallen] == [3, 4, 5, 6, 7]
    assert (preview.question, preview.as_claimed.players[0].fortitude) == (None, 19)


def test_other_players_moves_in_a_lost_turn_do_not_spoil_their_own(games):
    stored = GameInStore(games, phase="drink")
    stored.send(
        drink("Water"), {"type": "end_turn", "player": "fiona"}, {"type": "draw", "player": "deirdre"}
    )
    stored.send(play("zot", "Tip the Wench.", "fiona"), play("deirdre", "Let's toast the Goddess!"))
    stored.send(*(reveal("Wine", player) for player in ("deirdre", "zot", "fiona")))
    stored.send(*quiet_turns(("deirdre", "zot")), {"type": "draw", "player": "zot", "discard": 1})
    preview = stored.preview(3, {"type": "leave", "player": "deirdre"})
    assert ([fallen.seq for fallen in preview.fallen], preview.question) == ([4, 6, 7, 8, 9, 10, 11], None)
    assert [(player.alcohol, player.gold) for player in preview.as_claimed.players[::2]] == [(0, 9), (0, 10)]


def test_a_card_for_the_drink_phase_of_a_lost_turn_falls_for_that_reason(games):
    stored = GameInStore(games, "fiona", "zot", "gog", "dimli", phase="drink")
    stored.send(drink("Water"), order("zot", "gog"), drink("Wine", "zot"), SETTLE)
    stored.send(play("dimli", "Drink up, friend!"))
    for seq in (2, 3):
        *_, fallen = stored.preview(seq, {"type": "leave", "player": "zot"}).fallen
        assert (fallen.seq, fallen.detail) == (
            6,
            "It was for a moment in the turn of a player who is now out.",
        )


def test_nothing_is_asked_on_behalf_of_a_move_that_falls_with_its_player(games):
    stored = GameInStore(games, "fiona", "zot", "melvyn", phase="drink")
    stored.send(drink("Water"), SETTLE, *quiet_turns(("zot", "fiona")), SETTLE, reveal("fire", "melvyn"))
    preview = stored.preview(4, {"type": "leave", "player": "zot"})
    assert (preview.question, [fallen.seq for fallen in preview.fallen]) == (None, [4, 5])
    assert preview.as_claimed.players[2].runes == stored.view.players[2].runes


def test_extra_orders_that_a_correction_brings_back_are_asked_for(games):
    stored = GameInStore(games, phase="order")
    more = play("fiona", "Wench, bring some drinks for my friends!")
    stored.send(more, play("zot", "I don't think so!"), ORDER, drink("Wine"), SETTLE)
    asked = stored.preview(3, drop=True).question
    assert (asked.before, asked.waiting.what) == (5, "order")
    preview = stored.preview(3, drop=True, answers=[ORDER, ORDER])
    assert (preview.fallen, preview.as_claimed.players[0].alcohol) == ((), 2)


def test_a_move_played_again_is_named_for_what_it_now_does(games):
    stored = GameInStore(games, phase="drink")
    stored.send(drink("Wine"), SETTLE)
    stored.amend(2, drink("Dark Ale"), drop=True)
    assert stored.lines()[-1].label == "no response to “Dark Ale”"


@pytest.mark.parametrize("seq", [2, 4])
def test_a_corrected_card_is_corrected_again_by_either_entry(games, seq):
    stored = GameInStore(games)
    stored.send(play("zot", "Tip the Wench.", "fiona"), SETTLE)
    stored.amend(2, play("zot", "Tip the Wench.", "deirdre"), drop=True)
    assert stored.lines()[1].note == "At first: Zot plays “Tip the Wench.” on Fiona."
    stored.amend(seq, play("deirdre", "Tip the Wench.", "zot"), drop=True)
    assert [player.gold for player in stored.view.players] == [10, 10, 9]
    assert [line.mark for line in stored.lines()] == [None, "replaced", None]


def test_what_the_replay_steps_over_leaves_no_odd_lines(games):
    stored = wine_for_a_frail_deirdre(games, SETTLE, *TURNS_4_TO_7[:4], SETTLE, SETTLE, *TURNS_4_TO_7[4:])
    stored.amend(5, STRONG, drop=True)
    assert [step.label for step in games.turn(stored.id, 4).steps if not step.undone][:2] == [
        "the start of Fiona's turn",
        "Fiona's “Wine”",
    ]
    assert [line.step for line in stored.lines() if line.move["type"] == "settle"] == ["#8", "#13"]
    for last in range(1, 9):
        shown = [line for line in stored.lines(last) if line.mark != "removed"]
        assert len(shown) == last and shown[0].place > 1


def test_a_card_for_the_drink_phase_outlasts_the_order_before_it(games):
    stored = GameInStore(games, "fiona", "zot", "gog", "dimli", phase="drink", zot={"drink_me": 2})
    stored.send(drink("Water"), order("zot", "gog"), play("dimli", "Drink up, friend!"), SETTLE)
    stored.send(reveal("Wine", "zot"), drink("Wine", "zot"), SETTLE)
    preview = stored.preview(2, {"type": "leave", "player": "gog"})
    assert (preview.question, [fallen.seq for fallen in preview.fallen]) == (None, [3])
    assert preview.as_claimed.players[1].alcohol == 4


def test_a_choice_that_falls_is_asked_for_again_before_a_lost_turn(games):
    stored = GameInStore(games, "fiona", "zot", "gog", phase="drink")
    split = {"type": "choose", "player": "fiona", "option": "split", "targets": ["zot"]}
    stored.send(drink("Mead"), split, SETTLE, {"type": "end_turn", "player": "fiona"})
    assert stored.preview(2, {"type": "leave", "player": "zot"}).question.waiting.what == "split"
