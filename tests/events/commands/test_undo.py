from events import Conflict, Steps
from tests.support.game_in_store import (
    DUCK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    gold,
    position,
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
