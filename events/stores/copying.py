"""From one store to another, for a backup or a move."""

from typing import NamedTuple

from events.errors import Conflict, Unreadable
from events.stores.protocol import HOME_PARTY, PARTY_PREFIX, PartlyLost, Store, StoredGame


class _Dumped(NamedTuple):
    game: StoredGame | None
    damage: str = ""


def copy_games(source: Store, target: Store) -> list[str]:
    """Copy every game and party with its code, tokens, keys and disputes. Gives the games' ids.

    It is safe to run twice, and nothing is overwritten. Once the rest are copied, those that clash are named
    in a `Conflict`, and those that are damaged in that or in an `Unreadable`.
    """
    copied: list[str] = []
    clashing: list[str] = []
    damaged: list[str] = []
    for id in (*source.game_ids(), *source.party_ids()):
        game, damage = _dumped(source, id)
        if damage:
            damaged.append(f"{id} {damage}.")
        if game:
            (copied if _create(target, game) else clashing).append(id)
    rest = "Every other game was copied."
    if clashing:
        clash = f"{target.name} already holds a different copy, or the join code, of: {', '.join(clashing)}."
        raise Conflict("game_exists", " ".join((clash, *damaged, rest)))
    if damaged:
        raise SomeDamaged("damaged", "\n".join((f"{source.name} is damaged.", *damaged, rest)))
    return [id for id in copied if not id.startswith(PARTY_PREFIX)]


class SomeDamaged(Unreadable):
    """All that could be read has been copied."""


def _dumped(source: Store, id: str) -> _Dumped:
    try:
        found = _Dumped(source.dump(id))
    except PartlyLost as error:
        found = _Dumped(error.rest, f"was copied without its {' or its '.join(error.lost)}")
    except Unreadable:
        return _Dumped(None, "was not copied, since its log is damaged")
    # The last page of a long entry can be wiped unnoticed. No entry holds a NUL.
    if found.game and not (found.game.entries and all(b"\0" not in body for body in found.game.entries)):
        return _Dumped(None, "was not copied, since its log is damaged")
    return found


def _create(store: Store, game: StoredGame) -> bool:
    if game.id == HOME_PARTY and _is_unused(store, game):
        store.delete(game.id)
    return store.create(game) or _holds(store, game)


def _is_unused(store: Store, party: StoredGame) -> bool:
    """A server that was only tried out has made a home party of its own, with nothing in it."""
    return not store.read(party.id, 2, 2) and not _holds(store, party)


def _holds(store: Store, game: StoredGame) -> bool:
    seq = len(game.entries)
    return store.read(game.id, seq, seq) == game.entries[-1:]
