"""Jobs in the background of the serving process, for a table with no Redis."""

import logging
from concurrent.futures import ThreadPoolExecutor

from gevent import monkey, threadpool

from events import Store, StoreError
from workers.tasks import perform

logger = logging.getLogger(__name__)


class LocalRunner:
    """One job at a time, on a native thread. A job has a journal of its own, so it shares no lock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: set[tuple[str, str]] = set()
        self._queue = ThreadPoolExecutor(1, "jobs")
        # Once patched, the queue's thread is only a greenlet. It then waits on gevent's native pool, which
        # a request must not do itself: that pool makes its caller wait until a thread is free.
        self._native = threadpool.ThreadPool(1) if monkey.is_module_patched("threading") else None

    def submit(self, game: str, name: str) -> None:
        self._held.add((game, name))
        if self._native is None:
            self._queue.submit(self._perform, game, name)
        else:
            self._queue.submit(self._native.apply, self._perform, (game, name))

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
