"""Who may do what: join codes, tokens and seats."""

from msgspec import Struct

from events.answers import Role


class Caller(Struct, frozen=True, kw_only=True):
    """The holder of a good token for `game`."""

    game: str
    role: Role
    player: str | None
    token_hash: str


class Terms(Struct, frozen=True, kw_only=True):
    """The conditions of one write."""

    key: str | None = None
    """A repeat with this key gets the first answer; another request with it is a `Conflict`."""
    if_seq: int | None = None
    """`Stale` unless the game's last entry is this one."""
