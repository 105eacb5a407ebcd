import pytest

from tests.api.conftest import api, game, redis_backed_server, server, sqlite_server
from tests.api.live import LiveServer

__all__ = ["api", "game", "redis_backed_server", "server", "sqlite_server"]


@pytest.fixture
def own_server(store_place, tmp_path):
    """A server on each store, for this test alone."""
    flags = "--no-worker", "--heartbeat", "0.2"
    with LiveServer(tmp_path, *flags, redis_url=store_place.get("redis_url")) as running:
        yield running
