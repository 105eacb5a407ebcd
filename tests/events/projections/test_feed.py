import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

from events import Games, open_store
from tests.support.game_in_store import GameInStore, as_move, gold

QUIET = 20


def seqs(stream, count):
    """A heartbeat here means that a nudge was lost."""
    return [entry.seq for entry in islice(stream, count)]


def test_a_stream_catches_up_and_then_follows(games):
    stored = GameInStore(games)
    stored.send(gold(1), gold(2))
    stored.undo()
    with closing(games.follow(stored.table, 1, QUIET)) as stream, ThreadPoolExecutor(1) as pool:
        assert [entry.undone for entry in islice(stream, 3)] == [False, True, False]
        heard = pool.submit(seqs, stream, 40)
        stored.send(*map(gold, range(1, 41)))
        assert heard.result() == list(range(5, 45))


def test_a_slow_listener_misses_nothing(games):
    stored = GameInStore(games)
    with closing(games.follow(stored.table, 0, QUIET)) as stream:
        next(stream)
        stored.send(*map(gold, range(1, 131)))
        assert seqs(stream, 130) == list(range(2, 132))


def test_a_quiet_stream_has_a_heartbeat(games):
    with closing(games.follow(GameInStore(games).table, 1, 0.01)) as stream:
        assert list(islice(stream, 2)) == [None, None]


def test_writes_and_revocations_by_another_process_are_noticed(games, store_place):
    stored = GameInStore(games)
    stream = games.follow(stored.join(), 0, QUIET)
    next(stream)
    with closing(open_store(**store_place)) as store:
        other = Games(store)
        for seq in (2, 3, 4):
            other.move(stored.table, as_move(gold(seq)))
            assert seqs(stream, 1) == [seq]
        other.revoke(stored.table)
        assert next(stream, "ended") == "ended"


def test_a_stream_ends_with_its_game_or_the_service(games):
    for end in (games.delete, lambda _: games.close()):
        stored = GameInStore(games)
        stream = games.follow(stored.table, 0, QUIET)
        next(stream)
        end(stored.id)
        assert next(stream, "ended") == "ended"


def test_a_stream_outlasts_a_restart_of_redis(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store, closing(Games(store)) as games:
        stored = GameInStore(games)
        with closing(games.follow(stored.table, 0, QUIET)) as stream:
            next(stream)
            own_redis.kill()
            own_redis.start()
            stored.elsewhere().move(stored.table, as_move(gold(3)))
            assert seqs(stream, 1) == [2]


def test_streams_and_jobs_work_under_gevent(store_place):
    ((kind, place),) = store_place.items()
    command = [sys.executable, "-m", "tests.events.projections.under_gevent", kind, str(place)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ran.returncode, ran.stderr) == (0, "")


IMPORTED_BEFORE_PATCHING = """
from events.projections.feed import Feed
from events.stores.sqlite import SqliteStore
from gevent import monkey, spawn

monkey.patch_all()
feed = Feed(SqliteStore(None))

def write():
    with feed.writing("game"):
        print("written")

spawn(write)
with feed.listening("game"):
    print("listening")
"""


def test_a_write_goes_on_while_the_first_listener_starts_the_watcher():
    """Locks that were imported before gevent patched them never yield, so a wait inside one is for good."""
    command = [sys.executable, "-c", IMPORTED_BEFORE_PATCHING]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert run.stdout.split() == ["written", "listening"]
