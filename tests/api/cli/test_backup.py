"""`referee games backup`, when the store is in trouble."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from api.cli import main
from events import Games, StoreUnavailable, open_store
from events.stores.sqlite import FILE_NAME, SqliteStore
from tests.support.command import referee
from tests.support.game_in_store import GameInStore, gold

PAGE = 4096


@pytest.fixture
def sound(tmp_path):
    """Three games, as they are in the folder `sound`."""
    with closing(open_store(data=tmp_path / "sound")) as store:
        for stored in [GameInStore(Games(store)) for _ in range(3)]:
            for amount in range(1, 20):
                stored.send(gold(amount))
        return {id: store.dump(id) for id in store.game_ids()}


def owners_of_pages(file):
    with closing(sqlite3.connect(file)) as db:
        return dict(db.execute("SELECT rootpage, name FROM sqlite_schema"))


def test_whichever_page_is_wiped_each_game_is_copied_whole_or_named(sound, tmp_path):
    file = tmp_path / "sound" / FILE_NAME
    whole, roots, lost_some = file.read_bytes(), owners_of_pages(file), 0
    for page in range(2, len(whole) // PAGE + 1):
        damaged, backup = tmp_path / f"damaged-{page}", tmp_path / f"backup-{page}"
        damaged.mkdir()
        (damaged / FILE_NAME).write_bytes(whole[: (page - 1) * PAGE] + bytes(PAGE) + whole[page * PAGE :])
        run = CliRunner().invoke(main, ["games", "backup", str(backup), "--data", str(damaged)])
        with closing(open_store(data=backup)) as store:
            copied = {id: store.dump(id) for id in store.game_ids()}
        named = {id for id in sound if id in run.output}
        assert named == {id for id in sound if copied.get(id) != sound[id]}, (page, run.output)
        assert run.exit_code == bool(named)
        assert all(game.entries == sound[id].entries for id, game in copied.items())
        # One page of entries holds the end of one game and the start of the next, at most.
        assert copied or roots.get(page) == "entries", run.output
        lost_some += len(copied) == 2
    assert lost_some


def test_a_backup_that_is_cut_short_leaves_no_folder(sound, tmp_path, monkeypatch):
    dump, last = SqliteStore.dump, max(sound)

    def failing(store, game):
        if game == last:
            raise StoreUnavailable("The disk failed.")
        return dump(store, game)

    monkeypatch.setattr(SqliteStore, "dump", failing)
    assert "disk failed" in referee("games", "backup", tmp_path / "b", "--data", tmp_path / "sound", status=1)
    shutil.rmtree(tmp_path / "sound")
    assert not list(tmp_path.iterdir())


def test_a_redis_that_is_out_of_memory_is_backed_up(own_redis, tmp_path):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored = GameInStore(Games(store))
        stored.send(gold(3), key="tap")
        kept = store.dump(stored.id)
        store.client.config_set("maxmemory", 1)
    assert "Copied 1 game" in referee("games", "backup", tmp_path / "friday", "--redis", own_redis.url)
    with closing(open_store(data=tmp_path / "friday")) as backup:
        assert backup.dump(stored.id) == kept
