"""Connections to a SQLite file that other threads and programs use too."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

BUSY_SECONDS = 1.5
RETRY_SECONDS = 0.002
LOCK_SUFFIX = "-lock"


class PatientConnection(sqlite3.Connection):
    """It waits for a lock in Python, where other requests go on. SQLite's own wait would stop them all."""

    def __init__(self, file: str) -> None:
        super().__init__(file, timeout=0, isolation_level=None, check_same_thread=False)

    def execute(self, query: str, values: Any = (), /) -> sqlite3.Cursor:
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return super().execute(query, values)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(RETRY_SECONDS)


class DurableConnection(PatientConnection):
    """Before 3.51.3, SQLite can lose pages when one connection writes just as another checkpoints.

    That is the "WAL-reset bug" of sqlite.org/wal.html. A commit checkpoints after it has let go of the write
    lock, so each write also holds the lock of a second, empty database until its commit has returned.
    """

    def __init__(self, file: str) -> None:
        self._outer_lock = PatientConnection(file if file == ":memory:" else file + LOCK_SUFFIX)
        try:
            super().__init__(file)
        except sqlite3.DatabaseError:
            self._outer_lock.close()
            raise

    def set_up(self) -> None:
        self._outer_lock.execute("PRAGMA journal_mode = MEMORY")
        # macOS flushes the drive's own cache only with `fullfsync`.
        for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            self.execute(f"PRAGMA {setting}")

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            with self:
                self.execute("BEGIN IMMEDIATE")
                self._outer_lock.execute("BEGIN IMMEDIATE")
                yield
        finally:
            self._outer_lock.rollback()

    def close(self) -> None:
        super().close()
        self._outer_lock.close()
