import json
import re
from pathlib import Path

import pytest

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
    reveal,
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


def test_a_turns_last_step_is_its_own(games):
    stored = two_turns(games)
    last, next_first = games.turn(stored.id, 1).steps[-1], games.turn(stored.id, 2).steps[0]
    assert (last.label, last.move) == ("the end of Fiona's turn", {"type": "end_turn", "player": "fiona"})
    assert (last.state.turn.number, last.state.stack, last.state.players[0].alcohol) == (1, (), 2)
    assert next_first.label == "Deirdre's “Mass Heal!”"


def test_a_turn_that_a_catch_up_begins_and_drops_can_be_read(games):
    stored = GameInStore(games, "zot", "gog", "fiona")
    gog_is_out = {"players": {"gog": {"out": "passed_out"}}, "turn": {"player": "gog", "phase": "action"}}
    stored.send({"type": "sync", **gog_is_out})
    assert games.turn(stored.id, 1).player == "zot"
    assert games.turn(stored.id, stored.view.turn.number).player == "fiona"


def test_a_turn_that_was_stored_as_nobodys_can_be_read(games):
    """Format 1 has games that end in a turn with no player."""
    document = (Path(__file__).parent / "nobodys-turn.json").read_bytes()
    game = games.import_game(document).id
    assert [games.turn(game, number).player for number in (1, 2)] == ["zot", "gog"]
    assert "Turn 2" in transcript(document, 2)


def without_causes(games, stored):
    """The same game as format 1 stored it."""
    document = json.loads(games.export(stored.id))
    for entry in document["entries"]:
        entry["version"] = 1
        for event in entry["outcome"]["events"]:
            event.pop("cause", None)
    return games.import_game(json.dumps(document).encode()).id


CONTEST = [drink("Drinking Contest!"), reveal("Wine"), reveal("Water", "deirdre"), reveal("Water", "natyli")]


@pytest.mark.parametrize(
    ("moves", "player", "field", "causes"),
    [
        ([HIT_DEIRDRE], "deirdre", "fortitude", ["not a lady", "Pain Curse"]),
        (
            [drink("Wine with a Chaser"), reveal("Dark Ale")],
            "fiona",
            "alcohol",
            ["Wine.*Dark Ale", "Mind Hex"],
        ),
        ([drink("Round on the House!"), reveal("Wine")], "deirdre", "alcohol", ["Wine"]),
        (CONTEST, "deirdre", "gold", ["Drinking Contest"]),
        ([play("fiona", "Gambling? I'm in!")], "deirdre", "gold", ["Gambling|ante"]),
        ([{"type": "reshuffle"}], "deirdre", "gold", ["Drink Deck"]),
    ],
)
def test_a_number_gives_the_true_cause_whether_or_not_it_was_stored(games, moves, player, field, causes):
    fiona, deirdre = {"debuffs": ["mind_hex"], "drink_me": 2}, {"debuffs": ["pain_curse"]}
    phase = "drink" if moves[0]["type"] == "drink" else "action"
    stored = GameInStore(games, "fiona", "deirdre", "natyli", phase=phase, fiona=fiona, deirdre=deirdre)
    stored.send(*moves, SETTLE)
    for game in (stored.id, without_causes(games, stored)):
        given = [change.cause for change in games.history(game, player, field).changes]
        assert len(given) == len(causes) and all(map(re.search, causes, given)), given
