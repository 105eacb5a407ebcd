"""Fixtures for every suite. Each test process has a Redis of its own."""

from contextlib import closing

import pytest

from events import Games, open_store
from tests.support.live_server import LiveServer
from tests.support.services import RedisServer


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield server
    server.kill()


@pytest.fixture
def redis_url(redis_server):
    """An empty Redis."""
    with redis_server.client() as client:
        client.flushall()
    return redis_server.url


@pytest.fixture
def own_redis(tmp_path_factory):
    """A Redis for this test alone, to kill, restart or reconfigure."""
    server = RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield server
    server.kill()


@pytest.fixture(params=["sqlite", "redis"])
def store_place(request, tmp_path):
    """The arguments of `open_store` for an empty store of each kind."""
    if request.param == "redis":
        return {"redis_url": request.getfixturevalue("redis_url")}
    return {"data": tmp_path / "data"}


@pytest.fixture
def store(store_place):
    with closing(open_store(**store_place)) as opened:
        yield opened


@pytest.fixture
def games(store):
    with closing(Games(store)) as service:
        yield service


# One running server for each store, shared by the tests that only make games of their own.


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server"), "--heartbeat", "0.2") as server:
        yield server


@pytest.fixture(scope="session")
def redis_backed_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    redis = RedisServer(folder).start()
    try:
        with LiveServer(folder, "--heartbeat", "0.2", redis_url=redis.url) as server:
            yield server
    finally:
        redis.kill()


@pytest.fixture(params=["sqlite_server", "redis_backed_server"], ids=["sqlite", "redis"])
def server(request):
    running = request.getfixturevalue(request.param)
    printed = len(running.output)
    yield running
    assert "Traceback" not in running.output[printed:]


@pytest.fixture
def api(server):
    return server.client


@pytest.fixture
def game(api):
    """Gerki, Zot and Fiona, in Gerki's Action Phase."""
    return api.new_game()


@pytest.fixture
def own_server(store_place, tmp_path):
    """A server on each store, for this test alone."""
    flags = "--no-worker", "--heartbeat", "0.2"
    with LiveServer(tmp_path, *flags, redis_url=store_place.get("redis_url")) as running:
        yield running
