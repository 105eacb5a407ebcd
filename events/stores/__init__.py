"""Where games are kept."""

from pathlib import Path

from events.stores.protocol import Store
from events.stores.redis_streams import RedisStore
from events.stores.sqlite import SqliteStore


def open_store(*, data: Path | None = None, redis_url: str | None = None) -> Store:
    """Redis if there is a URL, else SQLite in the folder `data`, which is made if need be.

    Raises `StoreError` with one clear line when it cannot be used.
    """
    if redis_url:
        return RedisStore.connect(redis_url)
    if data is None:
        raise ValueError("a store needs a data folder or a Redis URL")
    return SqliteStore(data)
