from events import NotFound, transcript
from tests.support.game_in_store import (
    HIT_BACK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    drink,
    gold,
    play,
    raises,
)


def two_turns(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, HIT_BACK)
    stored.undo()
    stored.send(ORDER, drink("Wine"), play("deirdre", "Mass Heal!"), SETTLE)
    return stored


def test_the_log_comes_in_pages(games):
    stored = two_turns(games)
    page = games.log(stored.id, after=2, limit=2)
    assert [(e.seq, e.move["type"], e.undone) for e in page.entries] == [
        (3, "play", True),
        (4, "undo", False),
    ]
    assert page.seq == 8 and games.log(stored.id, after=8).entries == ()
    assert [entry.turn for entry in games.log(stored.id).entries] == [1, 1, 1, 1, 1, 1, 2, 2]


def test_a_move_that_spans_two_turns_is_shared_between_them(games):
    stored = two_turns(games)
    first, second = games.turn(stored.id, 1), games.turn(stored.id, 2)
    assert [(step.seq, step.undone) for step in first.steps] == [(n, n == 3) for n in (1, 2, 3, 5, 6, 7)]
    assert first.steps[-1].events[0].assumed and second.steps[0].events[0].type == "turn_started"
    assert (first.before, first.after, second.after) == (games.view(stored.id, 1), second.before, stored.view)
    assert (first.after.players[0].alcohol, first.after.players[1].fortitude, second.player) == (
        2,
        18,
        "deirdre",
    )
    with raises(NotFound, "unknown_turn"):
        games.turn(stored.id, 3)


def test_a_turn_shows_its_corrections(games):
    stored = two_turns(games)
    stored.amend(5, PROTECT)
    steps = games.turn(stored.id, 1).steps
    assert [(step.seq, step.place, step.corrected_by) for step in steps[3:5]] == [(9, 5, 9), (5, 5, 9)]
    assert steps[4].state.players[1].fortitude == 20


def test_the_history_of_one_number(games):
    stored = two_turns(games)
    history = games.history(stored.id, "Deirdre", "fortitude")
    assert (history.start, history.now) == (20, 19)
    assert [(c.seq, c.turn, c.after, c.cause, c.undone) for c in history.changes] == [
        (3, 1, 18, "Who says I'm not a lady?", True),
        (5, 1, 18, "Who says I'm not a lady?", False),
        (8, 2, 19, "Mass Heal!", False),
    ]
    (wine,) = games.history(stored.id, "fiona", "alcohol").changes
    assert (wine.seq, wine.turn, wine.cause) == (7, 1, "Wine")


def test_a_counter_and_the_pot_have_histories(games):
    stored = GameInStore(games)
    stored.send({"type": "adjust", "player": "zot", "set": {"counters": {"piety": 2}}}, gold(4))
    stored.send(play("fiona", "Gambling? I'm in!"), SETTLE)
    assert [(c.before, c.after) for c in games.history(stored.id, "zot", "counters.piety").changes] == [
        (None, 2)
    ]
    assert [change.after for change in games.history(stored.id, None, "pot").changes] == [1, 2, 3]
    for player, field in ("zot", "name"), ("zot", "gold.x"), ("zot", "counters"), (None, "gold"):
        with raises(NotFound, "unknown_field"):
            games.history(stored.id, player, field)


def test_an_exported_game_prints_with_no_server(games):
    stored = two_turns(games)
    stored.send({**gold(3), "reason": "\x1b[2Jsurprise\nline"})
    whole, second = transcript(games.export(stored.id)), transcript(games.export(stored.id), 2)
    assert "[undone] Deirdre plays “My Goddess doesn't like that!”" in whole and "[assumed] Nobody" in whole
    assert "Deirdre loses 2 Fortitude (20 → 18).  (" in whole and "loses 2" not in second
    assert second.startswith("Before turn 2:") and "surprise" in second and "\x1b" not in whole
