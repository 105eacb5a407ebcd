"""The story of a game in numbers."""

from events.answers import Answer
from events.claims import Status
from referee.model.state import Out


class Exit(Answer, frozen=True, kw_only=True):
    how: Out
    turn: int
    text: str


class PlayerRecap(Answer, frozen=True, kw_only=True):
    """Each series has the value at the start, and then at the end of each of the recap's `turns`."""

    id: str
    name: str
    fortitude: tuple[int, ...]
    alcohol: tuple[int, ...]
    gold: tuple[int, ...]
    out: Exit | None


class Hits(Answer, frozen=True, kw_only=True):
    attacker: str
    victim: str
    times: int
    fortitude: int


class Pot(Answer, frozen=True, kw_only=True):
    gold: int
    turn: int
    winner: str | None
    """Who took it; null if the Inn did, or if it is still on the table."""


class Recap(Answer, frozen=True, kw_only=True):
    """The game up to entry `seq`. The rest is filled in once `status` is `done`."""

    seq: int
    status: Status
    error: str | None = None
    turns: tuple[int, ...] = ()
    players: tuple[PlayerRecap, ...] = ()
    hits: tuple[Hits, ...] = ()
    biggest_pot: Pot | None = None
    winners: tuple[str, ...] = ()
