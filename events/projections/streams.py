"""Following a game: each stream reads the log at its own pace, when the feed nudges it."""

import time
from collections.abc import Callable, Generator
from functools import lru_cache
from threading import Semaphore

from events.access.tokens import Caller, check_not_revoked
from events.errors import NotFound, StoreUnavailable, Unauthorized
from events.log.journal import Journal, Position
from events.projections.feed import Feed, Listener
from events.projections.history import log_entries
from events.results import LogEntry
from events.stores.protocol import TokenStore

PAGE = 100
RETRY_SECONDS = 2.0
"""For a stream whose store is down. The feed wakes it sooner once the store is back."""
ASKING_AT_ONCE = 8
"""Thousands of streams may wake together, and must leave the store's connections to the moves."""


class LookAgain:
    """The game's disputes, or its rematch, may have changed."""


class Streams:
    def __init__(
        self, journal: Journal, feed: Feed, store: TokenStore, has_news: Callable[[str], bool]
    ) -> None:
        self._has_news = has_news
        self._store = store
        self._journal = journal
        self._feed = feed
        self._asking = Semaphore(ASKING_AT_ONCE)

    def follow(
        self, caller: Caller, after: int, heartbeat: float
    ) -> Generator[LogEntry | LookAgain | None, None, None]:
        with self._feed.listening(caller.game) as listener:
            beat = time.monotonic() + heartbeat
            while True:
                listener.woken.clear()
                if self._feed.closed:
                    return
                try:
                    entries = self._news(caller, listener, after)
                    is_disputed = not entries and self._has_news_for(caller.game, listener)
                except (NotFound, Unauthorized):
                    return
                except StoreUnavailable:
                    entries, is_disputed, listener.unsure = (), False, True
                if entries:
                    yield from entries
                    after, beat = entries[-1].seq, time.monotonic() + heartbeat
                    continue
                if is_disputed:
                    yield LookAgain()
                    continue
                listener.alarm = min(beat, time.monotonic() + RETRY_SECONDS) if listener.unsure else beat
                listener.woken.wait()
                if time.monotonic() >= beat:
                    yield None
                    listener.unsure, beat = True, time.monotonic() + heartbeat

    def _news(self, caller: Caller, listener: Listener, after: int) -> tuple[LogEntry, ...]:
        """An entry that this process wrote costs its listeners no call to the store."""
        if listener.unsure:
            with self._asking:
                listener.unsure = False
                head = self._checked_head(caller, after)
            listener.nudge(head.seq)
        elif listener.seq > after:
            head = self._journal.reaching(caller.game, listener.seq)
        else:
            return ()
        if after + 1 == head.seq:
            return _last_entry(self._journal, head)
        return log_entries(self._journal, head, after, PAGE)

    def _has_news_for(self, game: str, listener: Listener) -> bool:
        """A stream is also stirred for other reasons, which are no news to a game with neither."""
        if not listener.stirred or listener.unsure:
            return False
        with self._asking:
            found = self._has_news(game)
        # Stirred again in the meantime, it is unsure too.
        listener.stirred = listener.unsure
        return found

    def _checked_head(self, caller: Caller, after: int) -> Position:
        check_not_revoked(self._store, caller)
        head = self._journal.head(caller.game)
        if head.seq < after:
            raise NotFound("unknown_entry", "The store has gone back to a backup.")
        return head


@lru_cache(maxsize=64)
def _last_entry(journal: Journal, head: Position) -> tuple[LogEntry, ...]:
    """Made once for all the phones at a table."""
    return log_entries(journal, head, head.seq - 1, 1)
