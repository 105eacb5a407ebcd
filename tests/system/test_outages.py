"""The store stops answering, runs out of room, or is damaged. Players are told, and nothing is lost."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import redis

from events.stores.protocol import HOME_PARTY
from events.stores.sqlite import FILE_NAME
from tests.support.api_checks import problem
from tests.support.live_server import Game, LiveServer, referee_after, setup_of
from tests.support.services import wait_until
from tests.system.phones import Tapper, Watcher, check_each_tap_is_there_once, whole_log

SMALL_DISK = """
import resource, signal
most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, most))
signal.signal(signal.SIGUSR1, lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)))
"""


def seconds_until_all_are_refused(game):
    requests = [
        ("GET", "/health", None),
        ("POST", "/games", setup_of("gerki", "zot")),
        ("POST", "/join", {"code": game.code}),
        ("POST", f"/games/{game.id}/moves", {"type": "settle"}),
        *(("GET", f"/games/{game.id}{path}", None) for path in ("", "/log", "/stream", "/recap")),
    ]

    def refused(request):
        phone = Game(game.url, {"id": game.id, "token": game.token})
        phone.base = "/v1"
        answer = phone.call(*request[:2], json=request[2])
        problem(answer, 503, "store_unavailable")
        return answer.elapsed.total_seconds()

    with ThreadPoolExecutor(len(requests)) as phones:
        return max(phones.map(refused, requests))


@pytest.mark.parametrize("outage", ["killed", "frozen"])
def test_with_redis_away_a_503_comes_within_two_seconds_and_play_resumes(tmp_path, own_redis, outage):
    with LiveServer(tmp_path, "--no-worker", "--heartbeat", "0.2", redis_url=own_redis.url) as server:
        game = server.client.new_game()
        with Tapper(game, "Ana") as tapper, Watcher(game) as watcher:
            tapper.wait_for_more(3)
            own_redis.kill() if outage == "killed" else own_redis.process.send_signal(signal.SIGSTOP)
            # A busy machine may be late once or twice. A timeout that is too long is late every time.
            in_time = any(seconds_until_all_are_refused(game) < 2 for _ in range(4))
            own_redis.start() if outage == "killed" else own_redis.process.send_signal(signal.SIGCONT)
            assert in_time
            tapper.wait_for_more(3)
            check_each_tap_is_there_once(game, [tapper], [watcher])
        assert "Traceback" not in server.output


def gold(amount):
    return {"type": "adjust", "player": "zot", "set": {"gold": amount}}


def test_a_file_that_cannot_grow_is_a_clear_error_and_damages_nothing(tmp_path):
    with LiveServer(tmp_path, program=referee_after(SMALL_DISK)) as server:
        game = server.client.new_game()
        amount = next(amount for amount in range(11, 999) if not game.post("/moves", gold(amount)).ok)
        assert "disk" in problem(game.post("/moves", gold(amount)), 503)["detail"]
        problem(server.client.post("/games", setup_of("gerki", "zot")), 503)
        assert game.state["players"][1]["gold"] == amount - 1
        assert len(game.get("/export").json()["entries"]) == amount - 10

        server.process.send_signal(signal.SIGUSR1)
        wait_until(lambda: game.post("/moves", gold(amount)).ok)
        server.kill()
        server.start()
        assert [entry["move"] for entry in whole_log(game)[1:]] == list(map(gold, range(11, amount + 1)))
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert {id for (id,) in db.execute("SELECT id FROM games")} == {game.id, HOME_PARTY}


def test_damaged_snapshots_are_rebuilt_behind_a_restarted_server(own_server, store_place):
    game = own_server.client.new_game()
    states = [game.post("/moves", gold(amount), 201).json()["state"] for amount in range(1, 40)]
    own_server.kill()
    if "data" in store_place:
        with closing(sqlite3.connect(store_place["data"] / FILE_NAME)) as db, db:
            assert db.execute("UPDATE snapshots SET body = replace(body, '20', '19')").rowcount == 2
    else:
        with redis.Redis.from_url(store_place["redis_url"]) as client:
            key = f"rdi:game:{game.id}:snapshots"
            client.hset(key, mapping={name: body[:-9] for name, body in client.hgetall(key).items()})
    own_server.start()
    assert [game.get(f"?at={state['seq']}").json() for state in states[::-1]] == states[::-1]
