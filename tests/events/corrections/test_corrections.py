import pytest

from events import Conflict, LimitReached, Refused, limits
from referee import Malformed
from referee.cards.library import Library
from referee.cards.printed_order import with_amounts
from tests.support.game_in_store import (
    DUCK,
    HIT_BACK,
    HIT_DEIRDRE,
    HIT_HARDER,
    ORDER,
    PROTECT,
    RESOLVE,
    SETTLE,
    GameInStore,
    drink,
    gold,
    play,
    position,
    raises,
    reveal,
)

NEXT_TURN = play("deirdre", "My Goddess made me do it!", "zot")


def test_a_missed_response_is_put_in_turns_later(games):
    stored = GameInStore(games)
    played = stored.send(HIT_DEIRDRE, RESOLVE, HIT_BACK, ORDER, drink("Wine"), NEXT_TURN).state
    preview = stored.preview(3, PROTECT)
    assert preview.verdict == (
        "That would have been legal. Fiona's Fortitude would be 20, not 18. "
        "Deirdre's Fortitude would be 20, not 18. "
        "Deirdre's “My Goddess doesn't like that!” would not have happened."
    )
    assert [fallen.seq for fallen in preview.fallen] == [4] and preview.rules_changed == ()
    assert [move.seq for move in preview.moves_played] == [3, 4, 5, 6]
    assert [move.seq for move in preview.moves_claimed] == [None, 3, 5, 6]
    assert preview.as_played == played == stored.view

    amended = stored.amend(3, PROTECT)
    assert amended.seq == 8 and position(amended.state) == position(preview.as_claimed)
    assert amended.state.stack[0].id == "#7"
    assert [event.type for event in amended.events] == ["corrected", "fallen", "changed", "changed"]
    assert stored.undone == [4] and games.view(stored.id, 7) == played
    assert position(stored.undo().state) == position(played) and stored.undone == [8]


def test_resolve_resolves_what_it_first_did(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, RESOLVE)
    assert stored.amend(3, PROTECT).state.stack == () and stored["deirdre"].fortitude == 20


def test_it_still_does_when_it_is_played_a_third_time(games):
    stored = GameInStore(games)
    stored.send(gold(3), HIT_DEIRDRE, RESOLVE)
    stored.amend(4, play("zot", "Tip the Wench.", "fiona"))
    assert stored.preview(2, drop=True).rules_changed == ()
    assert stored.amend(5, drop=True).state.stack == () and stored["deirdre"].fortitude == 18


def test_a_response_is_not_turned_on_another_card(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, PROTECT, play("zot", "I don't think so!"), SETTLE)
    # Fiona's card lands on top of the one that Zot answered, and his would Negate hers in its place.
    preview = stored.preview(4, play("fiona", "I don't think so!"))
    assert [fallen.seq for fallen in preview.fallen] == [4]
    assert preview.as_claimed.players[1].fortitude == 18


def test_a_response_falls_with_the_card_that_it_answered(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, PROTECT, play("zot", "I don't think so!"), RESOLVE, RESOLVE)
    assert [fallen.seq for fallen in stored.preview(3, drop=True).fallen] == [4, 5]


def test_a_wrong_card_keeps_its_responses_and_can_be_put_right_twice(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, RESOLVE, HIT_BACK, SETTLE)
    stored.amend(2, HIT_HARDER, drop=True)
    assert (stored["deirdre"].fortitude, stored["fiona"].fortitude, stored.undone) == (17, 18, [2])
    stored.amend(2, play("fiona", "You wanna arm wrestle?", "deirdre"), drop=True)
    assert (stored["deirdre"].fortitude, stored["fiona"].fortitude) == (19, 18)


def test_a_correction_builds_on_an_earlier_one_and_can_drop_it(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, HIT_BACK, ORDER, drink("Wine"), SETTLE)
    stored.amend(3, PROTECT)
    stored.amend(6, drink("Light Ale"), drop=True)
    assert (stored["deirdre"].fortitude, stored["fiona"].alcohol, stored.undone) == (20, 1, [4, 6])
    stored.amend(8, drop=True)
    assert (stored["deirdre"].fortitude, stored["fiona"].fortitude, stored["fiona"].alcohol) == (18, 18, 1)
    assert stored.undone == [6, 8]


def test_it_asks_for_a_chaser_that_nobody_reported(games):
    stored = GameInStore(games, fiona={"drink_me": 2})
    stored.send(ORDER, drink("Wine"), SETTLE, NEXT_TURN)
    chased = drink("Wine with a Chaser")
    preview = stored.preview(3, chased, drop=True)
    assert (preview.question.before, preview.question.waiting.what, preview.fallen) == (4, "chaser", ())
    with raises(Refused, "answer_needed"):
        stored.amend(3, chased, drop=True)
    in_insert = stored.preview(3, chased, reveal("Light Ale"), drop=True)
    amended = stored.amend(3, chased, drop=True, answers=[reveal("Light Ale")])
    assert position(amended.state) == position(in_insert.as_claimed)
    assert (stored["fiona"].alcohol, amended.state.turn.player) == (3, "deirdre")


def test_a_chaser_that_is_no_longer_due_falls(games):
    stored = GameInStore(games, fiona={"drink_me": 2})
    stored.send(ORDER, drink("Wine with a Chaser"), reveal("Light Ale"), NEXT_TURN)
    preview = stored.preview(3, drink("Wine"), drop=True)
    assert [fallen.seq for fallen in preview.fallen] == [4] and preview.as_claimed.players[0].alcohol == 2


def test_it_asks_how_an_inserted_round_of_gambling_went(games):
    stored = GameInStore(games)
    stored.send(ORDER)
    gamble = play("fiona", "Gambling? I'm in!")
    assert stored.preview(2, gamble).question.waiting.for_ == "gamble"
    stored.amend(2, gamble, answers=[{"type": "pass", "all": True}])
    assert stored["fiona"].gold == 12


def test_an_illegal_insert_changes_nothing(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE)
    preview = stored.preview(2, PROTECT)
    assert preview.legal is False and preview.verdict.startswith("That would not have been legal.")
    with raises(Refused, preview.refusal.code):
        stored.amend(2, PROTECT)
    with pytest.raises(Malformed) as caught:
        stored.amend(2, {"type": "describe", "card": {"title": "X", "type": "nonsense"}})
    assert caught.value.field.startswith("insert[0].card") and stored.view.seq == 3


def test_entries_that_cannot_be_corrected(games, monkeypatch):
    stored = GameInStore(games)
    stored.send(gold(1), gold(2), gold(3))
    stored.undo()
    for seq, code in (1, "cannot_amend_setup"), (4, "cannot_drop"), (5, "cannot_drop"), (6, "unknown_entry"):
        with raises(Conflict, code):
            stored.amend(seq, drop=True)
    assert stored.preview(6, gold(9)).as_claimed.players[2].gold == 9
    monkeypatch.setattr(limits, "REPLAYED", 1)
    with raises(LimitReached, "too_far_back"):
        stored.preview(2, drop=True)


def test_each_move_meets_the_cards_that_it_first_met(games):
    def bonk(by):
        effects = [{"do": "fortitude", "who": "target", "by": by}]
        return {
            "type": "describe",
            "card": {"title": "Bonk", "owner": "fiona", "type": "action", "effects": effects},
        }

    stored = GameInStore(games)
    stored.send(gold(5), bonk(-1))
    stored.undo()
    stored.send(play("fiona", "Bonk", "zot"), SETTLE, bonk(-4))
    preview = stored.preview(2, drop=True)
    assert (preview.fallen, preview.rules_changed, preview.as_claimed.players[2].fortitude) == ((), (), 19)
    stored.amend(5, play("fiona", "Bonk", "zot"), {"type": "describe", "card": DUCK}, drop=True)
    assert stored["zot"].fortitude == 16
    stored.undo()
    assert {card.title for card in stored.state.cards} == {"Bonk", "Duck!"}


def test_a_changed_catalogue_leaves_a_stored_game_unchanged(games, monkeypatch):
    stored = GameInStore(games)
    played = stored.send(gold(5), HIT_DEIRDRE, SETTLE).state
    exported = games.export(stored.id)
    find = Library.find

    def find_corrected(*arguments):
        card = find(*arguments)
        return with_amounts(card, [5]) if card.title == HIT_DEIRDRE["card"] else card

    monkeypatch.setattr(Library, "find", find_corrected)
    assert GameInStore(games).send(HIT_DEIRDRE, SETTLE).state.players[1].fortitude == 15
    stored.games = stored.elsewhere()
    assert stored.view == played == games.import_game(exported).state
    stored.undo()
    assert position(stored.redo().state) == position(played)

    preview = stored.preview(2, drop=True)
    assert [each.text for each in preview.differences] == ["Zot's Gold would be 10, not 5."]
    assert [each.text for each in preview.rules_changed] == ["Deirdre's Fortitude would be 15, not 18."]
    assert "rules_changed" in [event.type for event in stored.amend(2, drop=True).events]
