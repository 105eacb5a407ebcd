import json
from contextlib import closing

import pytest

from events import BadExport, Games, LimitReached, limits
from events.stores.sqlite import SqliteStore
from tests.events.exports.mutations import fuzz
from tests.support.game_in_store import (
    DUCK,
    HIT_BACK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    drink,
    gold,
    raises,
    reveal,
)


def played(games):
    """Entry 5 is an undo, 6 a redo and 7 a correction."""
    stored = GameInStore(games, cards=[DUCK], zot={"name": "Zoë <b>"})
    stored.send(HIT_DEIRDRE, SETTLE, HIT_BACK)
    stored.undo()
    stored.redo()
    stored.amend(3, PROTECT)
    stored.send(gold(3, "fiona"))
    return stored


@pytest.fixture
def reader():
    with closing(SqliteStore(None)) as store:
        yield Games(store)


def test_a_game_goes_from_one_store_to_another_and_plays_on(games, reader):
    stored = played(reader)
    exported = reader.export(stored.id)
    copy = games.import_game(exported)
    assert {copy.id, copy.code, copy.token}.isdisjoint({stored.id, stored.created.code, stored.created.token})
    assert copy.state == stored.view and games.export(copy.id) == exported
    assert games.undo(games.authenticate(copy.id, copy.token), to=4).state == stored.undo(to=4).state


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_an_editor_saves_it(reader, encoding):
    stored = played(reader)
    text = json.dumps(json.loads(reader.export(stored.id)), indent=2, sort_keys=True, ensure_ascii=False)
    assert reader.import_game(text.replace("\n", "\r\n").encode(encoding)).state == stored.view


def test_a_file_that_is_cut_off_or_no_game_is_refused(games, monkeypatch):
    stored = played(games)
    whole = games.export(stored.id)
    cut = [whole[:length] for length in range(0, len(whole) - 1, 997)]
    for document in (*cut, b"[]", b"{}", b"null", b"\xff\xfe\xfd", b"\x89PNG", b'{"a":' + b"[" * 100_000):
        with raises(BadExport, "bad_export"):
            games.import_game(document)
    monkeypatch.setattr(limits, "IMPORT_BYTES", len(whole) - 1)
    with raises(LimitReached, "too_large"):
        games.import_game(whole)
    assert games.store.game_ids() == [stored.id]


def nested(depth):
    return [nested(depth - 1)] if depth else []


GOLD = "entries.7.outcome.events.0.changes.0"
EDITS = [
    ("version", 3, "newer release"),
    ("entries.3.version", 3, "newer release"),
    ("version", "1", "`version`"),
    ("seq", 9, "says that it has 9 entries, and has 8"),
    ("entries", [], "has 0"),
    ("entries.2.seq", 4, "out of order"),
    ("entries.2.at", "teatime", "`at`"),
    ("entries.2.by", "gerki", "`by`"),
    ("entries.2.base", 3, "does not build on entry 2"),
    ("entries.2.move", {"type": "fly"}, "no move"),
    ("entries.2.outcome.events", [], "no event"),
    ("entries.0.table", None, "lays the table"),
    ("entries.0.table.players", [], "2 to 20 players"),
    ("entries.0.table.players.1.fortitude", 19, "`fortitude` of deirdre is 19"),
    ("entries.0.table.players.1.name", "Fiona", "two players have one name"),
    ("entries.0.table.players.2.name", "Z" * 999, "too long"),
    ("entries.0.move.x", nested(60), "nested too deeply"),
    ("entries.1.outcome.pending.turn.player", "gerki", "not at the table"),
    ("entries.4.base", 2, "does not lead back to entry 2"),
    ("entries.4.base", 5, "no move that stands"),
    ("entries.5.redo", 5, "reverses no undo"),
    ("entries.6.correction.steps", [], "do not lead to its result"),
    ("entries.6.correction.place", 1, "outside the log"),
    ("entries.6.correction.steps.0.stamp", "#2", "no stack id of its own"),
    (f"{GOLD}.after", "lots", "impossible value"),
    (f"{GOLD}.after", -1, "impossible value"),
    (f"{GOLD}.after", True, "impossible value"),
    (f"{GOLD}.key", "x", "has no keys"),
    (f"{GOLD}.field", "id", "cannot change `id`"),
    (f"{GOLD}.player", "gerki", "not at the table"),
]


@pytest.mark.parametrize(("path", "value", "cause"), EDITS, ids=[path for path, _, _ in EDITS])
def test_an_edit_into_nonsense_is_refused_with_its_cause(reader, path, value, cause):
    stored = played(reader)
    holder = game = json.loads(reader.export(stored.id))
    *way, last = (int(part) if part.isdigit() else part for part in path.split("."))
    for part in way:
        holder = holder[part]
    holder[last] = value
    with pytest.raises(BadExport, match=cause):
        reader.import_game(json.dumps(game).encode())
    assert reader.store.game_ids() == [stored.id]


@pytest.mark.parametrize("seed", range(3))
def test_a_mutated_file_is_refused_or_plays_on(seed):
    assert fuzz(seed) > 0


def test_two_drinks_with_one_stack_id_are_refused(reader):
    stored = GameInStore(reader)
    stored.send(ORDER, drink("Round on the House!"), SETTLE, reveal("Wine"))
    game = json.loads(reader.export(stored.id))
    drinks = game["entries"][-1]["outcome"]["pending"]["frames"][-1]["drinks"]
    drinks[1]["id"] = drinks[0]["id"]
    with raises(BadExport, "bad_export"):
        reader.import_game(json.dumps(game).encode())


def test_an_event_of_a_type_that_this_release_does_not_know_is_kept(reader):
    exported = reader.export(played(reader).id).replace(b'"type":"fortitude"', b'"type":"house_rule"')
    copy = reader.import_game(exported)
    assert "house_rule" in [event.type for entry in reader.log(copy.id).entries for event in entry.events]
