"""One write to a game: its conditions, and what happens when it is repeated or loses a race."""

import time
from collections.abc import Callable
from typing import Any, Protocol

from msgspec import Struct

from events import limits
from events.access.requests import ATTEMPTS, Request, lost_race
from events.access.tokens import Caller, check_not_revoked
from events.entry import Entry
from events.errors import Forbidden, LimitReached, ServiceError, StoreError
from events.log.journal import Journal, Position
from events.projections.history import log_entries
from events.results import LogEntry
from events.stores.protocol import Receipt, ReceiptStore, TokenStore
from referee.refusal import Malformed


class Terms(Struct, frozen=True, kw_only=True):
    """The conditions of one write."""

    key: str | None = None
    """A repeat with this key gets the first answer; another request with it is a `Conflict`."""
    if_seq: int | None = None
    """`Stale` unless the game's last entry is this one."""


NO_TERMS = Terms()


class Stale(ServiceError):
    """The game is no longer at the `seq` that the write expected. `missed` is what came next."""

    def __init__(self, seq: int, missed: tuple[LogEntry, ...]) -> None:
        super().__init__("stale", "The game has moved on since that was sent.")
        self.seq = seq
        self.missed = missed


class WriteStore(ReceiptStore, TokenStore, Protocol):
    pass


class Write:
    """`request` is plain JSON that tells this write from any other."""

    def __init__(
        self, journal: Journal, store: WriteStore, caller: Caller, terms: Terms, request: dict[str, Any]
    ) -> None:
        if caller.role == "watcher":
            raise Forbidden("watcher", "A watcher cannot change the game. Join again and take a seat.")
        self._journal = journal
        self._store = store
        self._caller = caller
        self._if_seq = terms.if_seq
        self._request = Request(store, caller, terms.key, request)

    @property
    def seed(self) -> bytes:
        return self._request.seed

    def append(self, make: Callable[[Position], Entry], *, patience: float) -> Position:
        """Append what `make` gives for the head. The usual move makes one call to the store.

        If it loses a race, it is made again, for as many seconds as its `patience`.
        """
        journal, game = self._journal, self._caller.game
        judge_again, give_up = patience > 0, time.monotonic() + patience
        head = (judge_again and journal.last_seen(game)) or journal.head(game)
        for _ in range(ATTEMPTS):
            try:
                self._check(head)
                _check_room(head)
                entry = make(head)
            except StoreError:
                raise
            except (ServiceError, Malformed):
                # The head is read before the key, so that a twin of this request cannot slip between.
                judged, head = head, journal.head(game)
                if first := self._store.receipt(game, self._request.key):
                    return self._first_position(first)
                if head.body == judged.body or not (judge_again or self._if_seq is not None):
                    raise
                continue
            receipt = Receipt(self._request.digest, str(entry.seq))
            answer = journal.append(head, entry, self._request.key, receipt, self._caller.token_hash)
            if answer is not None:
                return answer if isinstance(answer, Position) else self._first_position(answer)
            # The store also turns down an entry whose token was revoked while it was being judged.
            check_not_revoked(self._store, self._caller)
            if self._if_seq is None and time.monotonic() >= give_up:
                break
            head = journal.head(game)
        raise lost_race("game")

    def once(self, act: Callable[[Position], str]) -> str:
        """As `Request.once`, on these terms."""
        head = self._journal.head(self._caller.game)

        def checked() -> str:
            self._check(head)
            return act(head)

        return self._request.once(checked)

    def _check(self, head: Position) -> None:
        if self._if_seq is not None and self._if_seq != head.seq:
            raise Stale(head.seq, log_entries(self._journal, head, max(self._if_seq, 0), limits.MISSED))

    def _first_position(self, first: Receipt) -> Position:
        return self._journal.at(self._caller.game, int(self._request.answer_in(first)))


def _check_room(head: Position) -> None:
    if head.seq >= limits.ENTRIES:
        raise LimitReached(
            "game_full", f"A game holds {limits.ENTRIES} entries at most. Start a new one from here."
        )
