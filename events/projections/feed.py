"""Tells streams when to look at the log. A nudge carries no entry, so a slow listener costs no memory."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread

from events.concurrency import new_flag, uninterrupted
from events.errors import StoreError
from events.stores.protocol import Nudge, WatchedStore

RETRY_SECONDS = 0.5
TICK_SECONDS = 0.1

logger = logging.getLogger(__name__)


class Listener:
    def __init__(self) -> None:
        self.seq = 0
        """The highest `seq` that it has been told of."""
        self.unsure = True
        """Nudges may have been missed, or a token revoked: ask the store."""
        self.stirred = False
        """Something besides the log may have changed."""
        self.alarm = math.inf
        """When to wake it anyway. One clock for all costs less than a timer for each wait."""
        self.woken = new_flag()

    def nudge(self, seq: int | None) -> None:
        if seq is None:
            self.unsure = self.stirred = True
        elif seq > self.seq:
            self.seq = seq
        else:
            return
        self.woken.set()


class Feed:
    """One watcher of the store for all of a process's listeners, started with the first of them.

    It only ever waits for I/O, so it may be a thread or, once gevent has patched that, a greenlet.
    """

    def __init__(self, store: WatchedStore) -> None:
        self._store = store
        self._listeners: dict[str, set[Listener]] = {}
        self._writing: dict[str, list[list[Nudge]]] = {}
        """For each game, what each write that is under way here must pass on when it ends."""
        self._lock = Lock()
        self._stop = Event()
        self._is_started = False

    @property
    def closed(self) -> bool:
        return self._stop.is_set()

    @contextmanager
    def listening(self, game: str) -> Iterator[Listener]:
        listener = Listener()
        with uninterrupted(self._lock):
            self._listeners.setdefault(game, set()).add(listener)
            is_first, self._is_started = not self._is_started, True
        try:
            # Starting a thread waits for it, so that is done with the lock let go.
            if is_first:
                Thread(target=self._watch, name="feed", daemon=True).start()
                Thread(target=self._ring_alarms, name="alarms", daemon=True).start()
            yield listener
        finally:
            with uninterrupted(self._lock):
                self._listeners[game].remove(listener)
                if not self._listeners[game]:
                    del self._listeners[game]

    @contextmanager
    def writing(self, game: str) -> Iterator[list[Nudge]]:
        """Holds back the store's nudges for `game` until the block ends, along with any that are added.

        Redis tells of an entry before it answers the append, and each stream would go and fetch it.
        """
        held: list[Nudge] = []
        with uninterrupted(self._lock):
            self._writing.setdefault(game, []).append(held)
        try:
            yield held
        finally:
            with uninterrupted(self._lock):
                others = [other for other in self._writing.pop(game) if other is not held]
                if others:
                    self._writing[game] = others
            for nudge in held:
                self.nudge(nudge)

    def nudge(self, nudge: Nudge) -> None:
        for game in self._watched() if nudge.game is None else (nudge.game,):
            for listener in tuple(self._listeners.get(game, ())):
                listener.nudge(nudge.seq)

    def close(self) -> None:
        self._stop.set()
        self.nudge(Nudge(None, None))

    def _watched(self) -> list[str]:
        with uninterrupted(self._lock):
            return list(self._listeners)

    def _ring_alarms(self) -> None:
        while not self._stop.wait(TICK_SECONDS):
            now = time.monotonic()
            with uninterrupted(self._lock):
                due = [each for table in self._listeners.values() for each in table if each.alarm <= now]
            for listener in due:
                listener.woken.set()

    def _pass_on(self, nudge: Nudge) -> None:
        with uninterrupted(self._lock):
            if nudge.game in self._writing and nudge.seq:
                self._writing[nudge.game][0].append(nudge)
                return
        self.nudge(nudge)

    def _watch(self) -> None:
        while not self.closed:
            try:
                for nudge in self._store.watch(self._watched, self._stop):
                    self._pass_on(nudge)
            except StoreError as error:
                logger.debug("Live updates wait for the store: %s", error)
            except Exception:
                # Closing the store pulls the connection from under us, which is no fault.
                if not self.closed:
                    logger.exception("Live updates failed, and start again")
            self._stop.wait(RETRY_SECONDS)
