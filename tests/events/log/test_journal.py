import msgspec
import pytest
from msgspec.structs import replace

from events import NotFound, Unreadable, entry
from events.log import snapshots
from tests.support.game_in_store import DUCK, HIT_DEIRDRE, SETTLE, GameInStore, gold, raises


def long_game(games, entries):
    stored = GameInStore(games)
    stored.send({"type": "describe", "card": DUCK})
    return stored, [stored.send(gold(1 + n % 50)).state for n in range(entries - 2)]


def count_entries_read(store, monkeypatch):
    counted, read = [], store.read

    def counting(*where):
        counted.extend(bodies := read(*where))
        return bodies

    monkeypatch.setattr(store, "read", counting)
    return counted


def test_every_state_is_the_same_from_cold(games):
    stored, states = long_game(games, 50)
    for state in states:
        assert stored.elsewhere().view(stored.id, state.seq) == state
    assert stored.elsewhere().state(stored.id) == stored.state
    for at in (0, -1, 51, 10**30):
        with raises(NotFound, "unknown_entry"):
            games.view(stored.id, at)


def test_no_move_undo_or_look_back_reads_the_whole_log(games, monkeypatch):
    stored, _ = long_game(games, 150)
    read = count_entries_read(games.store, monkeypatch)
    for act in (
        lambda: stored.send(gold(3)),
        stored.undo,
        stored.redo,
        lambda: stored.games.view(stored.id, 79),
    ):
        stored.games = stored.elsewhere()
        read.clear()
        act()
        assert 0 < len(read) <= 2 * snapshots.EVERY + 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda body: b"",
        lambda body: body[:-9],
        lambda body: body.replace(b'"fortitude":20', b'"fortitude":21'),
    ],
)
def test_a_damaged_snapshot_is_rebuilt(games, damage):
    stored, states = long_game(games, 40)
    good = {name: games.store.snapshot(stored.id, name) for name in ("16", "32")}
    games.store.put_snapshots(stored.id, {name: damage(body) for name, body in good.items()})
    assert stored.elsewhere().view(stored.id) == states[-1]
    assert {name: games.store.snapshot(stored.id, name) for name in good} == good


def test_damaged_cards_of_a_snapshot_are_rebuilt(games):
    stored, _ = long_game(games, 20)
    name = msgspec.json.decode(games.store.snapshot(stored.id, "16")[8:])[1]
    games.store.put_snapshots(stored.id, {name: b"[]"})
    assert [card.title for card in stored.elsewhere().state(stored.id).cards] == ["Duck!"]
    assert b"Duck!" in games.store.snapshot(stored.id, name)


def put_back(store, backup):
    store.delete(backup.id)
    store.create(backup)


def test_a_store_put_back_from_a_backup_outranks_the_cache(games):
    stored = GameInStore(games)
    backup = games.store.dump(stored.id)
    stored.send(gold(3))
    put_back(games.store, backup)
    cached, stored.games = games, stored.elsewhere()
    stored.send(HIT_DEIRDRE)
    stored.games = cached
    assert stored.send(SETTLE).seq == 3
    assert (stored["zot"].gold, stored["deirdre"].fortitude) == (10, 18)


def rewritten(games, edit):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE)
    dump = games.store.dump(stored.id)
    put_back(games.store, replace(dump, entries=[dump.entries[0], edit(dump.entries[1]), dump.entries[2]]))
    return stored


def test_a_newer_entry_is_refused_and_never_skipped(games):
    stored = rewritten(games, lambda body: body.replace(b'"version":2', b'"version":3'))
    with raises(Unreadable, "newer_format"):
        stored.elsewhere().view(stored.id)
    assert "newer release" in stored.elsewhere().summaries()[0].problem


def test_a_damaged_entry_is_reported(games):
    stored = rewritten(games, lambda body: body[:-20])
    with raises(Unreadable, "damaged"):
        stored.elsewhere().view(stored.id)


def test_an_older_entry_is_upgraded_on_read(games, monkeypatch):
    stored = rewritten(
        games, lambda body: body.replace(b'"version":2', b'"version":0').replace(b'"label"', b'"name"')
    )
    monkeypatch.setitem(entry.UPGRADES, 0, lambda old: {"label": old.pop("name"), **old})
    assert stored.elsewhere().view(stored.id) == stored.view
    assert stored.elsewhere().log(stored.id).entries[1].label == "Fiona's “Who says I'm not a lady?”"
