"""One running server for each store, shared by the tests that only make games of their own."""

import pytest

from tests.api.live import LiveServer
from tests.services import RedisServer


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
