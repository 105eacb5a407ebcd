"""Where games are kept."""

from pathlib import Path

from events.errors import Conflict
from events.stores.protocol import Store, StoredGame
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


def copy_games(source: Store, target: Store) -> list[str]:
    """Copy every game with its code, tokens, keys and disputes, and give the ids. Safe to run twice.

    Nothing is overwritten: games that clash are named in a `Conflict`, once the rest are copied.
    """
    copied: list[str] = []
    clashing: list[str] = []
    for game in filter(None, map(source.dump, source.game_ids())):
        (copied if target.create(game) or _holds(target, game) else clashing).append(game.id)
    if clashing:
        raise Conflict(
            "game_exists",
            f"{target.name} already holds a different copy, or the join code, of: {', '.join(clashing)}. "
            "Every other game was copied.",
        )
    return copied


def _holds(store: Store, game: StoredGame) -> bool:
    seq = len(game.entries)
    return store.read(game.id, seq, seq) == game.entries[-1:]
