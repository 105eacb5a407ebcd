"""What the service answers about a party. None of this is stored."""

from events.results import ServiceResult
from referee.model.state import Out


class PartyKey(ServiceResult, frozen=True, kw_only=True):
    """The way into a party."""

    id: str
    name: str
    code: str
    token: str


class PartySeat(ServiceResult, frozen=True, kw_only=True):
    name: str
    character: str
    out: Out | None = None
    won: bool = False
    taken: bool = False
    """Somebody holds this seat, in a game that is not over."""


class PartyGame(ServiceResult, frozen=True, kw_only=True):
    id: str
    code: str
    number: int
    """Its place among the party's games, counted from 1."""
    created: str
    updated: str
    turn: int
    over: bool
    players: tuple[PartySeat, ...]
    rematch_of: str | None = None


class PartySummary(ServiceResult, frozen=True, kw_only=True):
    id: str
    name: str
    code: str
    seq: int
    """The last entry of its log."""
    cards: int
    games: int
    regulars: tuple[PartySeat, ...]
    """Each name that has played, the most frequent first, with the character that they last had."""


class Replaced(ServiceResult, frozen=True, kw_only=True):
    id: str
    title: str
    before: str
    """The party's card, in the referee's words."""
    after: str


class CardChanges(ServiceResult, frozen=True, kw_only=True):
    """What some cards would do, or have done, to the party's. Each card is given by its title."""

    added: tuple[str, ...]
    replaced: tuple[Replaced, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    seq: int | None = None
    """The entry that made the change, for undoing it. Null in a preview, and where nothing changed."""


class PartyChange(ServiceResult, frozen=True, kw_only=True):
    seq: int
    at: str
    kind: str
    """`name`, `cards`, `game` or `undo`."""
    label: str
    game: str | None
    """The game that was started, or that this came from."""
    undone: bool
    undoes: int | None = None
    """The change that an `undo` took back."""


class PartyStanding(ServiceResult, frozen=True, kw_only=True):
    """How one player, or one character, has fared in the games that are over."""

    id: str
    name: str
    games: int = 0
    wins: int = 0
    passed_out: int = 0
    broke: int = 0
    left: int = 0


class Standings(ServiceResult, frozen=True, kw_only=True):
    games: int
    """How many are over."""
    players: tuple[PartyStanding, ...]
    """The most wins first."""
    characters: tuple[PartyStanding, ...]
