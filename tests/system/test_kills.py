"""Real processes get SIGKILL in the middle of play. Every acknowledged move is there once."""

import random
import subprocess
import time
from contextlib import ExitStack, contextmanager

from tests.support.live_server import REFEREE, Game, LiveServer, clean_environment
from tests.support.long_game import exported_game
from tests.support.services import wait_until
from tests.system.phones import Tapper, Watcher, check_each_tap_is_there_once

KILLS = 5


@contextmanager
def busy_tables(server):
    """Two games, each with two phones racing to write. Gives a function that waits for more play."""
    rng = random.Random(0)
    with ExitStack() as phones:
        tables = []
        for game in (server.client.new_game(), server.client.new_game()):
            tappers = [phones.enter_context(Tapper(game, name)) for name in ("Ana", "Ben")]
            tables.append((game, tappers, [phones.enter_context(Watcher(game))]))

        def play_on():
            for _, tappers, _ in tables:
                tappers[0].wait_for_more(5)
            time.sleep(rng.uniform(0, 0.02))

        yield play_on
        play_on()
        for table in tables:
            check_each_tap_is_there_once(*table)
    assert "Traceback" not in server.output


def test_the_server_is_killed_again_and_again(own_server):
    with busy_tables(own_server) as play_on:
        for _ in range(KILLS):
            play_on()
            own_server.kill()
            own_server.start()


def test_redis_is_killed_again_and_again(tmp_path, own_redis):
    with (
        LiveServer(tmp_path, "--no-worker", "--heartbeat", "0.2", redis_url=own_redis.url) as server,
        busy_tables(server) as play_on,
    ):
        for _ in range(KILLS):
            play_on()
            own_redis.kill()
            own_redis.start()


@contextmanager
def worker_on(redis_url):
    with subprocess.Popen([*REFEREE, "worker", "--redis", redis_url], env=clean_environment()) as worker:
        try:
            yield
        finally:
            worker.kill()


def test_workers_are_killed_in_the_middle_of_disputes(tmp_path, own_redis):
    with LiveServer(tmp_path, "--no-worker", redis_url=own_redis.url) as server:
        document = {"data": exported_game(300), "headers": {"Content-Type": "application/json"}}
        game = Game(server.url, server.client.call("POST", "/games/import", 201, **document).json())
        claim = {"seq": 2, "drop": True, "claim": "That never happened."}

        def having(status):
            return [each for each in game.get("/disputes").json()["disputes"] if each["status"] == status]

        opened = 0
        for _ in range(3):
            for _ in range(3):
                opened = opened + bool(game.post("/disputes", claim, 202))
            abandoned = having("running")
            with worker_on(own_redis.url):
                wait_until(
                    lambda old=abandoned: (
                        [each for each in having("running") if each not in old] or not having("queued")
                    ),
                    seconds=60,
                )
        with worker_on(own_redis.url):
            wait_until(lambda: time.sleep(0.2) or len(having("done")) == opened, seconds=90)
        reports = [(each["as_claimed"], each["fallen"]) for each in having("done")]
        assert reports == reports[:1] * opened
        assert game.state["seq"] == 300
