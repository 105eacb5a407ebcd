"""The one service that loads, decides and appends."""

from collections.abc import Generator

from events import limits
from events.access import Caller, Terms
from events.answers import (
    Created,
    GameSummary,
    Joined,
    Log,
    LogEntry,
    NumberHistory,
    Ruling,
    Steps,
    TurnReplay,
    Written,
)
from events.claims import Amendment, Comparison
from events.stores.protocol import Store
from referee.model.moves import Move, Setup
from referee.model.state import State
from referee.model.view import StateView

NO_TERMS = Terms()


class Games:
    """One for each process. Reads take a game's id, once the caller is authenticated; writes, the `Caller`.

    Any method may raise `StoreError`. A write may raise `Forbidden`, `Stale`, `Conflict` and `LimitReached`.
    Whatever takes a setup or a move may raise `referee.refusal.Malformed`.
    """

    def __init__(self, store: Store) -> None:
        self.store = store

    def close(self) -> None:
        """End every `follow`. The store stays open."""

    def create(self, setup: Setup) -> Created:
        """Raises `Refused` for a setup that the rules forbid."""
        raise NotImplementedError

    def rematch(self, caller: Caller, terms: Terms = NO_TERMS) -> Created:
        raise NotImplementedError

    def import_game(self, document: bytes) -> Created:
        """Takes the file's raw bytes. Raises `BadExport` or `LimitReached`."""
        raise NotImplementedError

    def export(self, game: str) -> bytes:
        """The JSON of an `Export`."""
        raise NotImplementedError

    def summaries(self) -> list[GameSummary]:
        """Every game, the latest played first."""
        raise NotImplementedError

    def delete(self, game: str) -> None:
        raise NotImplementedError

    def join(self, code: str, player: str | None = None, *, table: bool = False, client: str = "") -> Joined:
        """A seat's token, the table's, or else a watcher's. Wrong codes are counted for each `client`.

        Raises `NotFound` (`unknown_code`, `unknown_player`) or `TooManyJoins`.
        """
        raise NotImplementedError

    def authenticate(self, game: str, token: str) -> Caller:
        """Raises `Unauthorized`, also when there is no such game."""
        raise NotImplementedError

    def code(self, caller: Caller) -> str:
        """The join code, to show to a latecomer. Not for watchers."""
        raise NotImplementedError

    def change_code(self, caller: Caller, terms: Terms = NO_TERMS) -> str:
        """For the table's token only. Tokens already given out stay good."""
        raise NotImplementedError

    def revoke(
        self, caller: Caller, player: str | None = None, *, watchers: bool = False, terms: Terms = NO_TERMS
    ) -> int:
        """Revoke a seat's tokens, the watchers', or with neither all but the caller's. Gives how many."""
        raise NotImplementedError

    def state(self, game: str, at: int | None = None) -> State:
        """The stored state, for `referee.options` and queries. Raises `NotFound` for an `at` past the end."""
        raise NotImplementedError

    def view(self, game: str, at: int | None = None) -> StateView:
        raise NotImplementedError

    def steps(self, game: str, at: int | None = None) -> Steps:
        raise NotImplementedError

    def log(self, game: str, after: int = 0, limit: int = limits.LOG_PAGE) -> Log:
        raise NotImplementedError

    def follow(
        self, caller: Caller, after: int, heartbeat: float = 15.0
    ) -> Generator[LogEntry | None, None, None]:
        """Each entry past `after`, once and in order, and None after each `heartbeat` seconds of quiet.

        It ends when the token is revoked, the game is deleted or the service closes. It outlasts a store
        that is down. Close it when the client goes.
        """
        raise NotImplementedError

    def turn(self, game: str, number: int) -> TurnReplay:
        raise NotImplementedError

    def history(self, game: str, player: str | None, field: str) -> NumberHistory:
        """Every change to one number: a player's `gold` or `counters.piety`, or with no player the `pot`.

        Raises `NotFound` for an unknown player or field.
        """
        raise NotImplementedError

    def validate(self, game: str, move: Move) -> Ruling:
        raise NotImplementedError

    def move(self, caller: Caller, move: Move, terms: Terms = NO_TERMS) -> Written:
        """Raises `Refused`."""
        raise NotImplementedError

    def undo(self, caller: Caller, to: int | None = None, terms: Terms = NO_TERMS) -> Written:
        raise NotImplementedError

    def redo(self, caller: Caller, terms: Terms = NO_TERMS) -> Written:
        raise NotImplementedError

    def preview(self, game: str, amendment: Amendment) -> Comparison:
        """Raises `Conflict` for an entry that cannot be corrected."""
        raise NotImplementedError

    def amend(self, caller: Caller, amendment: Amendment, terms: Terms = NO_TERMS) -> Written:
        """Raises `Refused` where the preview has a `refusal`, or a `question` (code `answer_needed`)."""
        raise NotImplementedError

    def accept(self, caller: Caller, dispute: str, terms: Terms = NO_TERMS) -> Written:
        """Raises `Conflict` unless the dispute is done and legal, and the game has not moved on."""
        raise NotImplementedError
