"""Jobs in the background of the serving process, for a table with no Redis."""

import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from events import StoreError
from events.concurrency import on_native_thread
from workers.photos import process, task
from workers.tasks import JobStore, perform

logger = logging.getLogger(__name__)


class LocalRunner:
    """One job at a time, on a native thread. A job has a journal of its own, so it shares no lock.

    Beside those, one photo at a time is read in the reader's process. A picture waits in memory alone.
    """

    def __init__(self, store: JobStore) -> None:
        self._store = store
        self._held: set[tuple[str, str]] = set()
        self._queue = ThreadPoolExecutor(1, "jobs")
        self._uploads: dict[tuple[str, str], bytes] = {}
        self._photo_queue = ThreadPoolExecutor(1, "photos")
        self._reader = process.ReaderProcess()
        self._reads_photos = process.is_installed()

    def submit(self, game: str, name: str) -> None:
        self._held.add((game, name))
        self._queue.submit(on_native_thread, partial(self._perform, game, name))

    def holds(self, game: str, name: str) -> bool:
        return (game, name) in self._held

    def reads_photos(self) -> bool:
        return self._reads_photos

    def submit_photo(self, group: str, photo: str, upload: bytes) -> None:
        self._uploads[group, photo] = upload
        self._photo_queue.submit(self._read_photo, group, photo)

    def waiting_photos(self) -> list[str]:
        return [group for group, _ in list(self._uploads)]

    def drop_photo(self, group: str, photo: str) -> None:
        self._uploads.pop((group, photo), None)

    def close(self) -> None:
        """Jobs that have not begun stay queued in the store, and are found there next time."""
        self._queue.shutdown(wait=False, cancel_futures=True)
        self._photo_queue.shutdown(wait=False, cancel_futures=True)
        self._reader.close()

    def _read_photo(self, group: str, photo: str) -> None:
        try:
            if upload := self._uploads.pop((group, photo), None):
                task.read(self._store, self._reader, group, photo, upload)
        except (StoreError, OSError) as error:
            logger.warning("A photo was not read: %s", error)

    def _perform(self, game: str, name: str) -> None:
        try:
            perform(self._store, game, name)
        except StoreError as error:
            logger.warning("A job will be run again: %s", error)
        finally:
            self._held.discard((game, name))
