"""A counter has one name, however it is spelt: "Prayer Token" and "prayer-tokens" are `prayer_tokens`."""

from collections.abc import Iterable

from referee.model.state import Player
from referee.text import name_key, slug

_KNOWN = ("piety", "marks", "fingers", "rings", "prayer_tokens")


def _key(name: str) -> str:
    return name_key(name).removesuffix("s")


def counter_name(name: str, held: Iterable[str] = ()) -> str:
    """The spelling that a player already holds it under, or else the id that it is first given."""
    same = (known for known in (*held, *_KNOWN) if _key(known) == _key(name))
    return next(same, None) or (name if name == slug(name).replace("-", "_") else slug(name))


def count_of(player: Player, name: str) -> int:
    return player.counters.get(counter_name(name, player.counters), 0)
