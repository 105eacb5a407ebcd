"""Where games are kept."""

from pathlib import Path

from events.errors import Conflict
from events.stores.protocol import HOME_PARTY, PARTY_PREFIX, Store, StoredGame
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
    """Copy every game and party with its code, tokens, keys and disputes. Gives the games' ids.

    It is safe to run twice. Nothing is overwritten: those that clash are named in a `Conflict`, once the rest
    are copied.
    """
    copied: list[str] = []
    clashing: list[str] = []
    for game in filter(None, map(source.dump, (*source.game_ids(), *source.party_ids()))):
        if game.id == HOME_PARTY and _is_unused(target, game):
            target.delete(game.id)
        (copied if target.create(game) or _holds(target, game) else clashing).append(game.id)
    if clashing:
        raise Conflict(
            "game_exists",
            f"{target.name} already holds a different copy, or the join code, of: {', '.join(clashing)}. "
            "Every other game was copied.",
        )
    return [id for id in copied if not id.startswith(PARTY_PREFIX)]


def _is_unused(store: Store, party: StoredGame) -> bool:
    """A server that was only tried out has made a home party of its own, with nothing in it."""
    return not store.read(party.id, 2, 2) and not _holds(store, party)


def _holds(store: Store, game: StoredGame) -> bool:
    seq = len(game.entries)
    return store.read(game.id, seq, seq) == game.entries[-1:]
