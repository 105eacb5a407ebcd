import msgspec
import pytest
from msgspec.structs import replace

from events import NotFound, Unreadable, entry
from events.log import snapshots
from tests.events.tavern import DUCK, HIT_DEIRDRE, SETTLE, Tavern, gold, raises


def long_game(games, entries):
    tavern = Tavern(games)
    tavern.send({"type": "describe", "card": DUCK})
    return tavern, [tavern.send(gold(1 + n % 50)).state for n in range(entries - 2)]


def count_entries_read(store, monkeypatch):
    counted, read = [], store.read

    def counting(*where):
        counted.extend(bodies := read(*where))
        return bodies

    monkeypatch.setattr(store, "read", counting)
    return counted


def test_every_state_is_the_same_from_cold(games):
    tavern, states = long_game(games, 50)
    for state in states:
        assert tavern.elsewhere().view(tavern.id, state.seq) == state
    assert tavern.elsewhere().state(tavern.id) == tavern.state
    for at in (0, -1, 51, 10**30):
        with raises(NotFound, "unknown_entry"):
            games.view(tavern.id, at)


def test_no_move_undo_or_look_back_reads_the_whole_log(games, monkeypatch):
    tavern, _ = long_game(games, 150)
    read = count_entries_read(games.store, monkeypatch)
    for act in (
        lambda: tavern.send(gold(3)),
        tavern.undo,
        tavern.redo,
        lambda: tavern.games.view(tavern.id, 79),
    ):
        tavern.games = tavern.elsewhere()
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
    tavern, states = long_game(games, 40)
    good = {name: games.store.snapshot(tavern.id, name) for name in ("16", "32")}
    games.store.put_snapshots(tavern.id, {name: damage(body) for name, body in good.items()})
    assert tavern.elsewhere().view(tavern.id) == states[-1]
    assert {name: games.store.snapshot(tavern.id, name) for name in good} == good


def test_damaged_cards_of_a_snapshot_are_rebuilt(games):
    tavern, _ = long_game(games, 20)
    name = msgspec.json.decode(games.store.snapshot(tavern.id, "16")[8:])[1]
    games.store.put_snapshots(tavern.id, {name: b"[]"})
    assert [card.title for card in tavern.elsewhere().state(tavern.id).cards] == ["Duck!"]
    assert b"Duck!" in games.store.snapshot(tavern.id, name)


def put_back(store, backup):
    store.delete(backup.id)
    store.create(backup)


def test_a_store_put_back_from_a_backup_outranks_the_cache(games):
    tavern = Tavern(games)
    backup = games.store.dump(tavern.id)
    tavern.send(gold(3))
    put_back(games.store, backup)
    cached, tavern.games = games, tavern.elsewhere()
    tavern.send(HIT_DEIRDRE)
    tavern.games = cached
    assert tavern.send(SETTLE).seq == 3
    assert (tavern["zot"].gold, tavern["deirdre"].fortitude) == (10, 18)


def rewritten(games, edit):
    tavern = Tavern(games)
    tavern.send(HIT_DEIRDRE, SETTLE)
    stored = games.store.dump(tavern.id)
    put_back(
        games.store, replace(stored, entries=[stored.entries[0], edit(stored.entries[1]), stored.entries[2]])
    )
    return tavern


def test_a_newer_entry_is_refused_and_never_skipped(games):
    tavern = rewritten(games, lambda body: body.replace(b'"version":1', b'"version":2'))
    with raises(Unreadable, "newer_format"):
        tavern.elsewhere().view(tavern.id)
    assert "newer release" in tavern.elsewhere().summaries()[0].problem


def test_a_damaged_entry_is_reported(games):
    tavern = rewritten(games, lambda body: body[:-20])
    with raises(Unreadable, "damaged"):
        tavern.elsewhere().view(tavern.id)


def test_an_older_entry_is_upgraded_on_read(games, monkeypatch):
    tavern = rewritten(
        games, lambda body: body.replace(b'"version":1', b'"version":0').replace(b'"label"', b'"name"')
    )
    monkeypatch.setitem(entry.UPGRADES, 0, lambda old: {"label": old.pop("name"), **old})
    assert tavern.elsewhere().view(tavern.id) == tavern.view
    assert tavern.elsewhere().log(tavern.id).entries[1].label == "Fiona's “Who says I'm not a lady?”"
