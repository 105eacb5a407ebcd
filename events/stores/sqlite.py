"""Games in one SQLite file: the default for a laptop at a table."""

import json
import math
import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

from events.concurrency import uninterrupted
from events.errors import StoreError, StoreFull, StoreUnavailable, Unreadable
from events.stores import sqlite_dump
from events.stores.batches import in_batches
from events.stores.group_commit import GroupCommit
from events.stores.protocol import PARTY_PREFIX, Nudge, Receipt, StoredGame
from events.stores.sqlite_connection import RETRY_SECONDS, DurableConnection
from events.stores.sqlite_dump import BODY

Batch = TypeVar("Batch")
FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 1
POLL_SECONDS = 0.1
STAGING_SECONDS = 600
_UNFINISHED = "unfinished"
"""How the code starts of a game that is still being stored. The time and its id follow."""

_OF_GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE"
_SCHEMA = (
    "games (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, revocations INTEGER NOT NULL DEFAULT 0)",
    f"entries ({_OF_GAME}, seq INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (game, seq))",
    f"receipts ({_OF_GAME}, key TEXT, request TEXT, answer TEXT, PRIMARY KEY (game, key)) WITHOUT ROWID",
    f"tokens ({_OF_GAME}, name TEXT, body BLOB NOT NULL, PRIMARY KEY (game, name)) WITHOUT ROWID",
    f"snapshots ({_OF_GAME}, name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (game, name))",
    f"records ({_OF_GAME}, name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (game, name))",
    "counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires REAL NOT NULL)",
)
# An older release opens a file that has this table, so it needs no new version.
_EXPIRING = "expiring (name TEXT PRIMARY KEY, body BLOB NOT NULL, expires REAL NOT NULL)"
_LAST = f"SELECT {BODY} FROM entries WHERE game = ? ORDER BY seq DESC LIMIT 1"
_RECEIPT = "SELECT request, answer FROM receipts WHERE game = ? AND key = ?"
_BEFORE_APPEND = f"""
    SELECT (SELECT 1 FROM tokens WHERE game = :game AND name = :token),
        (SELECT {BODY} FROM entries WHERE game = :game ORDER BY seq DESC LIMIT 1), request, answer
    FROM (SELECT 1) LEFT JOIN receipts ON game = :game AND key = :key
"""
_STAGED_BEFORE = f"SELECT id FROM games WHERE code BETWEEN '{_UNFINISHED}' AND ?"
_ANNOUNCE = "UPDATE games SET revocations = revocations + 1 WHERE id = ?"
_PROGRESS = """
    SELECT value, (SELECT max(seq) FROM entries WHERE game = value),
        (SELECT revocations FROM games WHERE id = value)
    FROM json_each(?)
"""


class SqliteStore:
    """Each call borrows a connection, so there are few of them, and no lock that gevent could patch.

    With no folder the games are kept in memory, for one thread alone.
    """

    def __init__(self, folder: Path | None) -> None:
        self.name = str(folder / FILE_NAME) if folder else ":memory:"
        self._idle: list[DurableConnection] = []
        self._closed = False
        self._group_commit = GroupCommit(self._commit)
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreUnavailable(f"Cannot keep games in {folder}: {error.strerror}.") from error
        try:
            self._prepare_file()
        except StoreError as error:
            self.close()
            error.detail = f"{self.name}: {error.detail}"
            error.args = (error.detail,)
            raise

    def ping(self) -> None:
        self._value("SELECT 1 FROM games LIMIT 1")

    def risks(self) -> list[str]:
        return []

    def close(self) -> None:
        """A connection that is in use is closed when it comes back."""
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def create(self, game: StoredGame) -> bool:
        entries, records = (
            list(in_batches(enumerate(game.entries, 1))),
            list(in_batches(game.records.items())),
        )
        if entries[1:] or records[1:]:
            return self._create_in_batches(game, entries, records)
        with self._transaction() as db:
            if added := _add_game(db, game.id, game.code):
                _put_entries(db, game.id, dict(*entries))
                _put_records(db, game.id, game.records)
                _put_keys(db, game)
            return added

    def _create_in_batches(
        self, game: StoredGame, entries: list[dict[int, bytes]], records: list[dict[str, bytes]]
    ) -> bool:
        """Until the last step it has no join code or token, and is in no list."""
        with self._transaction() as db:
            if not _add_game(db, game.id, f"{_UNFINISHED} {time.time():012.0f} {game.id}"):
                return False
        is_whole = False
        try:
            self._write_each(_put_entries, game.id, entries)
            self._write_each(_put_records, game.id, records)
            with self._transaction() as db:
                _put_keys(db, game)
                has_code = _set_code(db, game.id, game.code)
            is_whole = has_code
        finally:
            if not is_whole:
                self.delete(game.id)
        return is_whole

    def _write_each(
        self, write: Callable[[sqlite3.Connection, str, Batch], object], game: str, batches: Iterable[Batch]
    ) -> None:
        for number, batch in enumerate(batches):
            if number:
                # Long enough for whoever waits for the lock to try again.
                time.sleep(2 * RETRY_SECONDS)
            with self._transaction() as db:
                write(db, game, batch)

    def dump(self, game: str) -> StoredGame | None:
        with self._connection() as db:
            db.execute("BEGIN")
            try:
                return sqlite_dump.dump(db, game)
            finally:
                # A transaction that has met a damaged page cannot commit, even if it only read.
                db.rollback()

    def delete(self, game: str) -> bool:
        with self._transaction() as db:
            return db.execute("DELETE FROM games WHERE id = ?", (game,)).rowcount > 0

    def game_ids(self) -> list[str]:
        return [id for id in self._ids() if not id.startswith(PARTY_PREFIX)]

    def party_ids(self) -> list[str]:
        return [id for id in self._ids() if id.startswith(PARTY_PREFIX)]

    def _ids(self) -> list[str]:
        with self._connection() as db:
            unfinished = sqlite_dump.first_readable(db, (_STAGED_BEFORE,), f"{_UNFINISHED} ~") or []
            return [id for id in sqlite_dump.stored_ids(db) if (id,) not in unfinished]

    def append(
        self,
        game: str,
        *,
        seq: int,
        entry: bytes,
        previous: bytes,
        key: str,
        receipt: Receipt,
        snapshots: Mapping[str, bytes],
        token_hash: str = "",
    ) -> Receipt | bool:
        def write(db: sqlite3.Connection) -> Receipt | bool:
            asked = {"game": game, "token": token_hash, "key": key}
            has_token, last, *first = db.execute(_BEFORE_APPEND, asked).fetchone()
            if token_hash and not has_token:
                return False
            if first[0] is not None:
                return Receipt(*first)
            if last != previous:
                return False
            db.execute("INSERT INTO entries VALUES (?, ?, ?)", (game, seq, entry))
            db.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", (game, key, *receipt))
            if snapshots:
                _put_snapshots(db, game, snapshots)
            return True

        return self._group_commit(write)

    def _commit(self, writes: list[Callable[[sqlite3.Connection], Receipt | bool]]) -> list[Receipt | bool]:
        with self._transaction() as db:
            return [write(db) for write in writes]

    def read(self, game: str, first: int, last: int) -> list[bytes]:
        query = f"SELECT {BODY} FROM entries WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        with self._connection() as db:
            # Row by row, since a request cannot be paused within `fetchall`.
            return [body for (body,) in db.execute(query, (game, first, last))]

    def last(self, game: str) -> bytes | None:
        body: bytes | None = self._value(_LAST, game)
        return body

    def lengths(self, games: Sequence[str]) -> list[int]:
        return [seq or 0 for _, seq, _ in self._rows(_PROGRESS, json.dumps(games))]

    def watch(self, watched: Callable[[], Collection[str]], stop: Event) -> Iterator[Nudge]:
        seen: dict[str, tuple[int | None, int | None]] = {}
        version = None
        # `data_version` is comparable only on one connection.
        with self._connection() as db:
            while not stop.wait(POLL_SECONDS):
                before, version = version, db.execute("PRAGMA data_version").fetchone()
                if version == before:
                    continue
                rows = db.execute(_PROGRESS, (json.dumps(list(watched())),)).fetchall()
                for game, seq, revocations in rows:
                    if game not in seen or seen[game][1] != revocations:
                        yield Nudge(game, None)
                    elif seen[game][0] != seq:
                        yield Nudge(game, seq)
                seen = {game: (seq, revocations) for game, seq, revocations in rows}

    def announce(self, game: str) -> None:
        with suppress(StoreError), self._transaction() as db:
            db.execute(_ANNOUNCE, (game,))

    def receipt(self, game: str, key: str) -> Receipt | None:
        rows = self._rows(_RECEIPT, game, key)
        return Receipt(*rows[0]) if rows else None

    def put_receipt(self, game: str, key: str, receipt: Receipt) -> None:
        query = "INSERT OR IGNORE INTO receipts SELECT id, ?, ?, ? FROM games WHERE id = ?"
        with self._transaction() as db:
            db.execute(query, (key, *receipt, game))

    def snapshot(self, game: str, name: str) -> bytes | None:
        return self._named("snapshots", game, name)

    def put_snapshots(self, game: str, snapshots: Mapping[str, bytes]) -> None:
        self._write_each(_put_snapshots, game, in_batches(snapshots.items()))

    def record(self, game: str, name: str) -> bytes | None:
        return self._named("records", game, name)

    def records(self, game: str) -> dict[str, bytes]:
        with self._connection() as db:
            return _all(db, "records", game)

    def swap_record(self, game: str, name: str, old: bytes | None, new: bytes) -> bool:
        with self._transaction() as db:
            row = db.execute(
                f"SELECT {BODY} FROM records WHERE game = ? AND name = ?", (game, name)
            ).fetchone()
            return (row and row[0]) == old and _put_records(db, game, {name: new})

    def code(self, game: str) -> str | None:
        code: str | None = self._value("SELECT code FROM games WHERE id = ?", game)
        return code

    def game_with_code(self, code: str) -> str | None:
        game: str | None = self._value("SELECT id FROM games WHERE code = ?", code)
        return game

    def set_code(self, game: str, code: str) -> bool:
        with self._transaction() as db:
            return _set_code(db, game, code)

    def token(self, game: str, token_hash: str) -> bytes | None:
        return self._named("tokens", game, token_hash)

    def tokens(self, game: str) -> dict[str, bytes]:
        with self._connection() as db:
            return _all(db, "tokens", game)

    def put_token(self, game: str, token_hash: str, grant: bytes) -> None:
        with self._transaction() as db:
            _put_tokens(db, game, {token_hash: grant})

    def delete_tokens(self, game: str, token_hashes: Collection[str]) -> None:
        with self._transaction() as db:
            db.executemany(
                "DELETE FROM tokens WHERE game = ? AND name = ?", ((game, each) for each in token_hashes)
            )
            db.execute(_ANNOUNCE, (game,))

    def count(self, name: str, add: int, seconds: int) -> tuple[int, int]:
        now = time.time()
        with self._transaction() as db:
            db.execute("DELETE FROM counters WHERE expires <= ?", (now,))
            row = db.execute("SELECT count, expires FROM counters WHERE name = ?", (name,)).fetchone()
            count, expires = row or (0, now + seconds)
            if add:
                db.execute("REPLACE INTO counters VALUES (?, ?, ?)", (name, count + add, expires))
            return count + add, math.ceil(expires - now)

    def expiring(self, name: str) -> bytes | None:
        query = "SELECT body FROM expiring WHERE name = ? AND expires > ?"
        body: bytes | None = self._value(query, name, time.time())
        return body

    def put_expiring(self, name: str, body: bytes, seconds: float) -> None:
        now = time.time()
        with self._transaction() as db:
            db.execute("DELETE FROM expiring WHERE expires <= ?", (now,))
            db.execute("REPLACE INTO expiring VALUES (?, ?, ?)", (name, body, now + seconds))

    def _prepare_file(self) -> None:
        with self._transaction() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise Unreadable(
                    "newer_format", "A newer release of the referee wrote this file. Upgrade to open it."
                )
            if version == 0:
                for table in _SCHEMA:
                    db.execute(f"CREATE TABLE {table}")
                db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            db.execute(f"CREATE TABLE IF NOT EXISTS {_EXPIRING}")
        cut_short = f"{_UNFINISHED} {time.time() - STAGING_SECONDS:012.0f}"
        with suppress(Unreadable):
            for (game,) in self._rows(_STAGED_BEFORE, cut_short):
                self.delete(game)

    def _named(self, table: str, game: str, name: str) -> bytes | None:
        body: bytes | None = self._value(
            f"SELECT {BODY} FROM {table} WHERE game = ? AND name = ?", game, name
        )
        return body

    def _value(self, query: str, *values: object) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._connection() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connection() as db, uninterrupted(db.writing()):
            yield db

    @contextmanager
    def _connection(self) -> Iterator[DurableConnection]:
        try:
            db = self._borrow()
            try:
                yield db
            finally:
                self._idle.append(db)
                if self._closed:
                    self.close()
        except sqlite3.DatabaseError as error:
            raise _explained(error) from error

    def _borrow(self) -> DurableConnection:
        with suppress(IndexError):
            return self._idle.pop()
        db = DurableConnection(self.name)
        try:
            db.set_up()
        except sqlite3.DatabaseError:
            db.close()
            raise
        return db


def _add_game(db: sqlite3.Connection, game: str, code: str) -> bool:
    return db.execute("INSERT OR IGNORE INTO games (id, code) VALUES (?, ?)", (game, code)).rowcount > 0


def _set_code(db: sqlite3.Connection, game: str, code: str) -> bool:
    return db.execute("UPDATE OR IGNORE games SET code = ? WHERE id = ?", (code, game)).rowcount > 0


def _put_entries(db: sqlite3.Connection, game: str, entries: Mapping[int, bytes]) -> None:
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", ((game, *entry) for entry in entries.items()))


def _put_keys(db: sqlite3.Connection, game: StoredGame) -> None:
    receipts = ((game.id, key, *receipt) for key, receipt in game.receipts.items())
    db.executemany("INSERT INTO receipts VALUES (?, ?, ?, ?)", receipts)
    _put_tokens(db, game.id, game.tokens)


def _put(table: str, db: sqlite3.Connection, game: str, bodies: Mapping[str, bytes]) -> bool:
    query = (
        f"INSERT INTO {table} SELECT id, ?, ? FROM games WHERE id = ? "
        "ON CONFLICT (game, name) DO UPDATE SET body = excluded.body"
    )
    return db.executemany(query, ((name, body, game) for name, body in bodies.items())).rowcount > 0


_put_records = partial(_put, "records")
_put_snapshots = partial(_put, "snapshots")
_put_tokens = partial(_put, "tokens")


def _all(db: sqlite3.Connection, table: str, game: str) -> dict[str, bytes]:
    return dict(db.execute(f"SELECT name, {BODY} FROM {table} WHERE game = ?", (game,)))


def _explained(error: sqlite3.DatabaseError) -> StoreError:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL:
        return StoreFull("The disk is full, so nothing was saved. Free some space and try again.")
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Unreadable("damaged", f"The file of games is damaged ({error}). Restore it from a backup.")
    if kind == sqlite3.SQLITE_IOERR:
        return StoreUnavailable(f"The disk failed or is full ({error}). Check it and try again.")
    return StoreUnavailable(f"The file of games cannot be used ({error}).")
