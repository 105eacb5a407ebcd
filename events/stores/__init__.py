"""Where games are kept."""

from pathlib import Path

from events.stores.protocol import Store


def open_store(*, data: Path | None = None, redis_url: str | None = None) -> Store:
    """Redis if there is a URL, else SQLite in the folder `data`, which is made if need be.

    Raises `StoreError` with one clear line when it cannot be used.
    """
    raise NotImplementedError


def copy_games(source: Store, target: Store) -> list[str]:
    """Copy every game with its code, tokens, keys and disputes, and give the ids. Safe to run twice."""
    raise NotImplementedError
