"""Jobs in the background of the serving process, for a table with no Redis."""

import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from events import StoreError
from events.concurrency import on_native_thread
from workers.tasks import JobStore, perform

logger = logging.getLogger(__name__)


class LocalRunner:
    """One job at a time, on a native thread. A job has a journal of its own, so it shares no lock."""

    def __init__(self, store: JobStore) -> None:
        self._store = store
        self._held: set[tuple[str, str]] = set()
        self._queue = ThreadPoolExecutor(1, "jobs")

    def submit(self, game: str, name: str) -> None:
        self._held.add((game, name))
        self._queue.submit(on_native_thread, partial(self._perform, game, name))

    def holds(self, game: str, name: str) -> bool:
        return (game, name) in self._held

    def close(self) -> None:
        """Jobs that have not begun stay queued in the store, and are found there next time."""
        self._queue.shutdown(wait=False, cancel_futures=True)

    def _perform(self, game: str, name: str) -> None:
        try:
            perform(self._store, game, name)
        except StoreError as error:
            logger.warning("A job will be run again: %s", error)
        finally:
            self._held.discard((game, name))
