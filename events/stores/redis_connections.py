"""Connecting to the Redis that a URL names."""

from typing import Any
from urllib.parse import urlsplit
from weakref import WeakSet

import redis
from redis.backoff import NoBackoff
from redis.connection import ConnectionInterface
from redis.retry import Retry

CONNECTIONS = 200
# The two waits add up to less than the two seconds within which a phone hears that Redis is down.
POOL_SECONDS = 0.5
SOCKET_SECONDS = 1.25


class Pool(redis.BlockingConnectionPool):
    def __init__(self, **options: Any) -> None:
        self._current: WeakSet[ConnectionInterface] = WeakSet()
        super().__init__(**options)  # type: ignore[no-untyped-call]

    def reconnect_on_next_use(self) -> None:
        """Closing them now would pull some from under other requests."""
        self._current.clear()

    def ensure_connection(self, connection: ConnectionInterface) -> None:
        """The stock pool also polls the socket before each command, which under gevent takes nearly as long
        as the command. A connection that has broken is mended by the one retry instead.
        """
        if connection not in self._current:
            connection.disconnect()  # type: ignore[no-untyped-call]
            self._current.add(connection)
        connection.connect()  # type: ignore[no-untyped-call]


def client_for(url: str) -> redis.Redis:
    """Raises `ValueError` or `TypeError` for a bad URL, now or on first use. Those may quote its password."""
    if _ends_inside_its_password(url):
        raise ValueError
    pool = Pool.from_url(
        url,
        max_connections=CONNECTIONS,
        timeout=POOL_SECONDS,
        socket_timeout=SOCKET_SECONDS,
        socket_connect_timeout=SOCKET_SECONDS,
        # One more try mends a connection that a restart broke. A timeout is not tried again.
        retry=Retry(NoBackoff(), 1, (redis.ConnectionError,)),
        protocol=2,
    )
    return redis.Redis(connection_pool=pool)


def _ends_inside_its_password(url: str) -> bool:
    """After a bare /, ? or #, the start of a password would be taken for the address, and be shown."""
    parts = urlsplit(url)
    path = parts.path if parts.scheme != "unix" or parts.netloc.rpartition("@")[2] else ""
    return "@" in path + parts.query.partition("=")[0] + parts.fragment
