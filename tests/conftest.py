"""Fixtures for every suite. Each test process has a Redis of its own."""

from contextlib import closing

import pytest

from events import Games, open_store
from tests.services import RedisServer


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
