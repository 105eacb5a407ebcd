import pytest

from events import Conflict, Steps
from tests.support.ally_cards import RAGE, fortitude
from tests.support.game_in_store import (
    DUCK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    RESOLVE,
    SETTLE,
    GameInStore,
    as_move,
    drink,
    gold,
    play,
    position,
    quiet_turns,
    raises,
)

HIT = "Fiona's “Who says I'm not a lady?”"


def test_an_undo_says_what_it_took_back(games):
    stored = GameInStore(games)
    assert games.steps(stored.id) == Steps(undo=None, redo=None)
    waiting = stored.send(HIT_DEIRDRE)
    stored.send(ORDER)
    undone = stored.undo()
    assert [event.text for event in undone.events] == [
        "Undone: Fiona's order for Zot.",
        "Deirdre's Fortitude is now 20 (18 → 20).",
    ]
    assert undone.seq == 4 and position(undone.state) == position(waiting.state)
    assert (
        undone.steps == stored.elsewhere().steps(stored.id) == Steps(undo=HIT, redo="Fiona's order for Zot")
    )
    assert stored.undone == [3]


def test_redo_reverses_the_latest_undo_whole_until_a_new_move(games):
    stored = GameInStore(games)
    end = stored.send(HIT_DEIRDRE, PROTECT, SETTLE, ORDER)
    stored.undo()
    assert stored.undo(to=1).steps.redo == f"3 moves, back to {HIT}"
    assert stored.undone == [2, 3, 4, 5]
    stored.redo()
    assert stored.undone == [5]
    assert position(stored.redo().state) == position(end.state)
    with raises(Conflict, "nothing_to_redo"):
        stored.redo()
    stored.undo()
    stored.send(gold(3))
    with raises(Conflict, "nothing_to_redo"):
        stored.redo()


def test_what_cannot_be_undone(games):
    stored = GameInStore(games)
    with raises(Conflict, "nothing_to_undo"):
        stored.undo()
    stored.send(gold(1), gold(2))
    stored.undo()
    stored.send(gold(3))
    for to, code in (0, "unknown_entry"), (6, "unknown_entry"), (5, "nothing_to_undo"), (3, "entry_undone"):
        with raises(Conflict, code):
            stored.undo(to)
    assert stored.undo(to=4).state.players[2].gold == 1


def test_what_a_description_taught_stays(games):
    stored = GameInStore(games)
    stored.send({"type": "describe", "card": DUCK})
    stored.undo()
    assert [card.title for card in stored.elsewhere().state(stored.id).cards] == ["Duck!"]
    assert games.state(stored.id, at=1).cards == ()


def test_a_stack_id_is_never_used_twice(games):
    stored = GameInStore(games)
    first = stored.send(HIT_DEIRDRE).state.stack[0].id
    stored.undo()
    assert stored.send(HIT_DEIRDRE).state.stack[0].id != first


def test_the_end_of_the_game_can_be_undone(games):
    stored = GameInStore(games, "fiona", "deirdre", deirdre={"fortitude": 2})
    assert stored.send(HIT_DEIRDRE, SETTLE).state.winners == ("fiona",)
    undone = stored.undo()
    assert {"Deirdre is now in the game.", "The game is on again."} <= {event.text for event in undone.events}
    assert stored.send(PROTECT, SETTLE).state.winners == ()


def corrected_in_turn_1(games):
    """Deirdre's Ignore is put in by entry 7, once turn 2 (entries 5 and 6) is under way."""
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, ORDER, drink("Wine"), *quiet_turns(("deirdre", "zot")))
    stored.amend(3, PROTECT)
    return stored


@pytest.mark.parametrize("keep", ["#5", 5])
def test_going_back_to_a_move_keeps_the_corrections_before_it(games, keep):
    stored = corrected_in_turn_1(games)
    end = stored.view
    undone = games.undo_to_move(stored.table, keep)
    assert (undone.state.turn.phase, stored["deirdre"].fortitude, stored.undone) == ("order", 20, [6])
    assert [line.step for line in stored.lines()] == ["#1", "#2", "#7.1", "#3", "#4", "#5"]
    assert undone.steps == Steps(undo="Deirdre's order for Zot", redo="Deirdre's “Wine”")
    assert games.import_game(games.export(stored.id)).state == stored.elsewhere().view(stored.id)
    assert position(stored.redo().state) == position(end)


def test_undo_then_goes_on_back_along_the_corrected_line(games):
    stored = corrected_in_turn_1(games)
    games.undo_to_move(stored.table, "#5")
    for last in ("#4", "#3", "#7.1", "#2", "#1"):
        stored.undo()
        assert stored.lines()[-1].step == last and stored["deirdre"].fortitude == 20


def test_going_back_to_a_move_takes_the_corrections_after_it_too(games):
    stored = corrected_in_turn_1(games)
    assert len(games.undo_to_move(stored.table, "#7.1").state.stack) == 2
    assert position(games.undo_to_move(stored.table, "#2").state) == position(games.view(stored.id, 2))
    assert stored.undone == [3, 4, 5, 6, 7]
    for keep, code in ("#2", "nothing_to_undo"), ("#5", "entry_undone"), (99, "unknown_entry"):
        with raises(Conflict, code):
            games.undo_to_move(stored.table, keep)


def test_an_undo_by_entry_still_keeps_nothing_after_that_entry(games):
    stored = corrected_in_turn_1(games)
    assert position(stored.undo(5).state) == position(games.view(stored.id, 5))


@pytest.mark.parametrize(
    ("moves", "label"),
    [
        ([HIT_DEIRDRE, SETTLE], "no response to “Who says I'm not a lady?”"),
        ([HIT_DEIRDRE, PROTECT, SETTLE], "no response to “Who says I'm not a lady?”"),
        ([HIT_DEIRDRE, PROTECT, RESOLVE], "no response to “My Goddess protects me!”"),
        ([ORDER, drink("Wine"), SETTLE], "no response to “Wine”"),
        ([play("fiona", "Gambling? I'm in!"), RESOLVE, RESOLVE], "no response to the ante"),
        ([gold(7)], "Zot's Gold −3 (10 → 7)"),
        (
            [{"type": "adjust", "player": "zot", "set": {"alcohol": 2, "debuffs": ["mind_hex"]}}],
            "Zot's Alcohol Content +2 (0 → 2) and Debuffs, set by hand",
        ),
        ([HIT_DEIRDRE | {"attach": [RAGE]}], f"{HIT} with “{RAGE}”"),
    ],
)
def test_undo_names_the_card_or_the_number(games, moves, label):
    rage = {"title": RAGE, "effects": [fortitude("self", -1)]}
    seats = "fiona", "deirdre", "zot", "marah", "natyli"
    stored = GameInStore(games, *seats, cards=[rage], fiona={"maledictions": 1})
    assert stored.send(*moves).steps.undo == label


def test_a_late_response_is_told_an_undo_that_lets_it_in_with_corrections_kept(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE | {"targets": ["zot"]}, gold(3), SETTLE, ORDER)
    stored.amend(2, HIT_DEIRDRE, drop=True)
    games.undo_to_move(stored.table, games.validate(stored.id, as_move(PROTECT)).undo_to)
    stored.send(PROTECT, SETTLE)
    assert [player.fortitude for player in stored.view.players] == [20, 20, 20]
