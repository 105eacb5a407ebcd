"""Two web processes on one store."""

from contextlib import ExitStack

import pytest

from tests.support.live_server import Game, LiveServer
from tests.system.phones import Tapper, Watcher, check_each_tap_is_there_once


@pytest.fixture
def urls(own_server, store_place, tmp_path):
    (tmp_path / "other").mkdir()
    flags = "--no-worker", "--heartbeat", "0.2", "--data", tmp_path / "data"
    with LiveServer(tmp_path / "other", *flags, redis_url=store_place.get("redis_url")) as other:
        yield own_server.url, other.url
        assert "Traceback" not in own_server.output + other.output


def test_racing_writers_make_one_order_and_every_stream_sees_each_entry_once(own_server, urls):
    game = own_server.client.new_game()
    with ExitStack() as phones:
        tappers = [phones.enter_context(Tapper(game, f"Phone {n}", url)) for n, url in enumerate(2 * urls)]
        watchers = [phones.enter_context(Watcher(game, url)) for url in 2 * urls]
        for tapper in tappers:
            tapper.wait_for_more(25)
        check_each_tap_is_there_once(game, tappers, watchers)

    zot = game.join("zot")
    elsewhere = Game(urls[1], {"id": zot.id, "token": zot.token})
    with elsewhere.stream() as stream:
        key = {"Idempotency-Key": "one tap"}
        assert zot.move("settle", headers=key) == elsewhere.move("settle", headers=key)
        assert stream.next_entry()["move"] == {"type": "settle"}
        game.post("/revoke", {"player": "zot"}, 200)
        elsewhere.move("settle", 401)
        elsewhere.move("settle", 401, headers=key)
        assert stream.next_entry() is None
