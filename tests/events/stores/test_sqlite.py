"""A SQLite file with more than one writer."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from events import open_store
from events.stores import sqlite
from events.stores.protocol import StoredGame
from events.stores.sqlite_connection import LOCK_SUFFIX

SHORT = StoredGame(id="short", code="SHORT", entries=[b"one"], tokens={})
LONG = StoredGame(id="long", code="LONG", entries=[b"x"] * 1234, tokens={"hash": b"grant"})


def test_nothing_is_written_until_the_last_commit_has_finished_its_checkpoint(tmp_path):
    with (
        closing(open_store(data=tmp_path)) as store,
        closing(sqlite3.connect(store.name + LOCK_SUFFIX)) as checkpointing,
        ThreadPoolExecutor(1) as pool,
    ):
        checkpointing.execute("BEGIN IMMEDIATE")
        writing = pool.submit(store.create, SHORT)
        time.sleep(0.1)
        assert store.game_ids() == []
        checkpointing.rollback()
        assert writing.result()


def test_a_long_game_lets_others_write_and_is_not_seen_until_it_is_whole(tmp_path, monkeypatch):
    with closing(open_store(data=tmp_path)) as store:
        seen = []

        def between_batches(_):
            store.create(SHORT)
            seen.append((store.game_ids(), store.game_with_code("LONG"), store.tokens("long")))

        monkeypatch.setattr(sqlite.time, "sleep", between_batches)
        assert store.create(LONG)
        assert seen == 2 * [(["short"], None, {})]
        assert store.dump("long") == LONG


def test_what_a_crash_left_of_one_is_cleared_away_later(tmp_path, monkeypatch):
    with closing(open_store(data=tmp_path)) as store, monkeypatch.context() as crashing:
        crashing.setattr(sqlite.time, "sleep", lambda _: 1 / 0)
        crashing.setattr(store, "delete", lambda _: None)
        with pytest.raises(ZeroDivisionError):
            store.create(LONG)
    with closing(open_store(data=tmp_path)) as store:
        assert store.last("long") and store.game_ids() == []
    monkeypatch.setattr(sqlite, "STAGING_SECONDS", -2)
    with closing(open_store(data=tmp_path)) as store:
        assert store.last("long") is None
