from events import Conflict, Steps
from tests.events.tavern import DUCK, HIT_DEIRDRE, ORDER, PROTECT, SETTLE, Tavern, gold, position, raises

HIT = "Fiona's “Who says I'm not a lady?”"


def test_an_undo_says_what_it_took_back(games):
    tavern = Tavern(games)
    assert games.steps(tavern.id) == Steps(undo=None, redo=None)
    waiting = tavern.send(HIT_DEIRDRE)
    tavern.send(ORDER)
    undone = tavern.undo()
    assert [event.text for event in undone.events] == [
        "Undone: Fiona's order for Zot.",
        "Deirdre's Fortitude is now 20 (18 → 20).",
    ]
    assert undone.seq == 4 and position(undone.state) == position(waiting.state)
    assert (
        undone.steps == tavern.elsewhere().steps(tavern.id) == Steps(undo=HIT, redo="Fiona's order for Zot")
    )
    assert tavern.undone == [3]


def test_redo_reverses_the_latest_undo_whole_until_a_new_move(games):
    tavern = Tavern(games)
    end = tavern.send(HIT_DEIRDRE, PROTECT, SETTLE, ORDER)
    tavern.undo()
    assert tavern.undo(to=1).steps.redo == f"3 moves, back to {HIT}"
    assert tavern.undone == [2, 3, 4, 5]
    tavern.redo()
    assert tavern.undone == [5]
    assert position(tavern.redo().state) == position(end.state)
    with raises(Conflict, "nothing_to_redo"):
        tavern.redo()
    tavern.undo()
    tavern.send(gold(3))
    with raises(Conflict, "nothing_to_redo"):
        tavern.redo()


def test_what_cannot_be_undone(games):
    tavern = Tavern(games)
    with raises(Conflict, "nothing_to_undo"):
        tavern.undo()
    tavern.send(gold(1), gold(2))
    tavern.undo()
    tavern.send(gold(3))
    for to, code in (0, "unknown_entry"), (6, "unknown_entry"), (5, "nothing_to_undo"), (3, "entry_undone"):
        with raises(Conflict, code):
            tavern.undo(to)
    assert tavern.undo(to=4).state.players[2].gold == 1


def test_what_a_description_taught_stays(games):
    tavern = Tavern(games)
    tavern.send({"type": "describe", "card": DUCK})
    tavern.undo()
    assert [card.title for card in tavern.elsewhere().state(tavern.id).cards] == ["Duck!"]
    assert games.state(tavern.id, at=1).cards == ()


def test_a_stack_id_is_never_used_twice(games):
    tavern = Tavern(games)
    first = tavern.send(HIT_DEIRDRE).state.stack[0].id
    tavern.undo()
    assert tavern.send(HIT_DEIRDRE).state.stack[0].id != first


def test_the_end_of_the_game_can_be_undone(games):
    tavern = Tavern(games, "fiona", "deirdre", deirdre={"fortitude": 2})
    assert tavern.send(HIT_DEIRDRE, SETTLE).state.winners == ("fiona",)
    undone = tavern.undo()
    assert {"Deirdre is now in the game.", "The game is on again."} <= {event.text for event in undone.events}
    assert tavern.send(PROTECT, SETTLE).state.winners == ()
