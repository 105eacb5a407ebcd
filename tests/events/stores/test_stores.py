import sqlite3
import time
from contextlib import closing
from threading import Event

import pytest

from events import Conflict, Games, StoreFull, StoreUnavailable, Unreadable, copy_games, open_store
from events.stores.protocol import Receipt, StoredGame
from events.stores.sqlite import FILE_NAME
from tests.support.game_in_store import HIT_DEIRDRE, SETTLE, GameInStore, gold, raises

GAME = StoredGame(id="g", code="CODE", entries=[b"one"], tokens={"hash": b"grant"})


def append(store, seq, previous, key, entry=b"[]"):
    receipt = Receipt("request", str(seq))
    return store.append("g", seq=seq, entry=entry, previous=previous, key=key, receipt=receipt, snapshots={})


def test_the_key_is_checked_before_the_seq(store):
    store.create(GAME)
    assert append(store, 2, b"one", "key") is True
    assert append(store, 2, b"one", "key") == Receipt("request", "2")
    assert append(store, 2, b"one", "other") is False
    assert store.receipt("g", "other") is None
    assert store.read("g", 1, 9) == [b"one", b"[]"]


def test_a_long_game_is_stored_whole(store):
    game = StoredGame(id="g", code="CODE", entries=[b"%d" % n for n in range(1234)], tokens={})
    assert store.create(game)
    assert store.dump("g") == game
    assert store.read("g", 500, 1001) == game.entries[499:1001]
    assert (store.lengths(["gone", "g"]), store.lengths([])) == ([0, 1234], [])


def test_a_long_game_whose_code_is_taken_leaves_nothing(store):
    store.create(GAME)
    assert not store.create(StoredGame(id="h", code="CODE", entries=[b"x"] * 1234, tokens={}))
    assert (store.game_ids(), store.last("h"), store.code("h")) == (["g"], None, None)


def test_an_id_or_a_code_is_taken_only_once(store):
    assert store.create(GAME)
    assert not store.create(StoredGame(id="g", code="OTHER", entries=[b"x"], tokens={}))
    assert not store.create(StoredGame(id="h", code="CODE", entries=[b"x"], tokens={}))
    assert store.create(StoredGame(id="h", code="OTHER", entries=[b"x"], tokens={}))
    assert not store.set_code("h", "CODE")
    assert store.dump("g") == GAME


def test_a_deleted_game_leaves_nothing_and_takes_no_writes(store):
    store.create(GAME)
    store.put_snapshots("g", {"16": b"x"})
    assert store.delete("g") and not store.delete("g")
    store.put_token("g", "late", b"x")
    store.put_snapshots("g", {"32": b"x"})
    store.put_receipt("g", "key", Receipt("a", "b"))
    assert append(store, 2, b"one", "key") is False
    assert not store.swap_record("g", "name", None, b"x")
    assert (store.game_ids(), store.tokens("g"), store.game_with_code("CODE")) == ([], {}, None)
    assert store.snapshot("g", "16") is store.snapshot("g", "32") is store.receipt("g", "key") is None


def test_a_record_is_swapped_only_from_what_it_is(store):
    store.create(GAME)
    assert store.swap_record("g", "name", None, b"first")
    assert not store.swap_record("g", "name", None, b"second")
    assert store.swap_record("g", "name", b"first", b"third")
    assert store.records("g") == {"name": b"third"}


def test_games_move_between_stores_with_codes_tokens_and_keys(games, tmp_path, own_redis):
    stored = GameInStore(games)
    seat = games.join(stored.created.code, "zot")
    first = stored.send(HIT_DEIRDRE, key="tap")
    other = {"data": tmp_path / "other"} if "Redis" in games.store.name else {"redis_url": own_redis.url}
    with closing(open_store(**other)) as target:
        assert copy_games(games.store, target) == copy_games(games.store, target) == [stored.id]
        stored.games = moved = Games(target)
        assert moved.authenticate(stored.id, seat.token).player == "zot"
        assert moved.join(stored.created.code).id == stored.id
        assert stored.send(HIT_DEIRDRE, key="tap") == first
        stored.send(SETTLE)
        assert copy_games(games.store, target) == [stored.id]
        games.undo(stored.table)
        with raises(Conflict, "game_exists"):
            copy_games(games.store, target)


def test_a_full_disk_is_a_clear_error_and_damages_nothing(tmp_path):
    with closing(open_store(data=tmp_path)) as store:
        stored = GameInStore(Games(store))
        (db,) = store._idle
        db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreFull, match="disk is full"):
            for amount in range(1, 100):
                last = stored.send(gold(amount))
        assert stored.view == stored.elsewhere().view(stored.id) == last.state
        db.execute("PRAGMA max_page_count = 100000")
        assert stored.send(gold(7)).seq == last.seq + 1
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_a_folder_or_file_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("This is a shopping list. " * 100)
    with pytest.raises(StoreUnavailable, match="Cannot keep games in"):
        open_store(data=tmp_path / FILE_NAME / "inside")
    with pytest.raises(Unreadable, match=FILE_NAME):
        open_store(data=tmp_path)


def test_a_newer_file_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    with raises(Unreadable, "newer_format"):
        open_store(data=tmp_path)


def test_redis_out_of_memory_is_a_clear_error_and_damages_nothing(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored = GameInStore(Games(store))
        store.client.config_set("maxmemory", 1)
        with pytest.raises(StoreFull):
            stored.send(HIT_DEIRDRE, key="tap")
        with pytest.raises(StoreFull):
            GameInStore(stored.games)
        store.client.config_set("maxmemory", 0)
        assert stored.send(HIT_DEIRDRE, key="tap").seq == 2


def test_service_resumes_when_redis_comes_back_with_nothing_lost(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored = GameInStore(Games(store))
        first = stored.send(HIT_DEIRDRE, key="tap")
        own_redis.kill()
        with pytest.raises(StoreUnavailable):
            stored.send(SETTLE)
        own_redis.start()
        assert stored.send(HIT_DEIRDRE, key="tap") == first
        assert stored.send(SETTLE).seq == 3


def test_a_redis_that_hangs_is_given_up_on(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored = GameInStore(Games(store))
        store.client.client_pause(2500)
        with pytest.raises(StoreUnavailable, match="Timeout"):
            stored.send(HIT_DEIRDRE, key="tap")
        time.sleep(0.5)
        assert stored.send(HIT_DEIRDRE, key="tap").seq == 2


def test_redis_settings_that_risk_data_are_named(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        assert store.risks() == []
        store.client.config_set("appendfsync", "everysec", "maxmemory-policy", "allkeys-lru")
        fsync, policy = store.risks()
        assert "appendfsync everysec" in fsync and "allkeys-lru" in policy
        store.client.config_set("appendonly", "no")
        assert "appendonly" in store.risks()[0]
        store.client.execute_command("ACL", "SETUSER", "default", "-config")
        assert "does not show its settings" in store.risks()[0]


def test_a_connection_in_use_when_the_store_closes_is_closed_afterwards(tmp_path):
    store = open_store(data=tmp_path)
    watching = store.watch(lambda: ["game"], Event())
    next(watching)
    store.close()
    assert (tmp_path / f"{FILE_NAME}-wal").exists()
    watching.close()
    assert not (tmp_path / f"{FILE_NAME}-wal").exists()


def test_a_value_that_expires_is_gone_afterwards(store):
    store.put_expiring("brief", b"1", 0.05)
    store.put_expiring("long", b"2", 0.05)
    store.put_expiring("long", b"3", 60)
    time.sleep(0.06)
    assert [store.expiring(name) for name in ("brief", "long", "never")] == [None, b"3", None]
