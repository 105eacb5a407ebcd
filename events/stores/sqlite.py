"""Games in one SQLite file: the default for a laptop at a table."""

import json
import math
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any

from events.errors import StoreError, StoreFull, StoreUnavailable, Unreadable
from events.stores.group_commit import GroupCommit
from events.stores.protocol import PARTY_PREFIX, Nudge, Receipt, StoredGame

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 1
BUSY_SECONDS = 1.5
POLL_SECONDS = 0.1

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
# A body that was edited by hand may have become text.
_BODY = "CAST(body AS BLOB)"
_LAST = f"SELECT {_BODY} FROM entries WHERE game = ? ORDER BY seq DESC LIMIT 1"
_RECEIPT = "SELECT request, answer FROM receipts WHERE game = ? AND key = ?"
_BEFORE_APPEND = f"""
    SELECT (SELECT 1 FROM tokens WHERE game = :game AND name = :token),
        (SELECT {_BODY} FROM entries WHERE game = :game ORDER BY seq DESC LIMIT 1), request, answer
    FROM (SELECT 1) LEFT JOIN receipts ON game = :game AND key = :key
"""
_ANNOUNCE = "UPDATE games SET revocations = revocations + 1 WHERE id = ?"
_PROGRESS = """
    SELECT value, (SELECT max(seq) FROM entries WHERE game = value),
        (SELECT revocations FROM games WHERE id = value)
    FROM json_each(?)
"""


class SqliteStore:
    """Each call borrows a connection and never yields to another greenlet while it has it.

    So there is one connection for each native thread at work, and no lock that gevent could patch.
    With no folder the games are kept in memory, for one thread alone.
    """

    def __init__(self, folder: Path | None) -> None:
        self.name = str(folder / FILE_NAME) if folder else ":memory:"
        self._idle: list[sqlite3.Connection] = []
        self._closed = False
        self._group_commit = GroupCommit(self._commit)
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreUnavailable(f"Cannot keep games in {folder}: {error.strerror}.") from error
        try:
            self._create_tables()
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
        with self._transaction() as db:
            added = db.execute("INSERT OR IGNORE INTO games (id, code) VALUES (?, ?)", (game.id, game.code))
            if not added.rowcount:
                return False
            entries = ((game.id, seq, body) for seq, body in enumerate(game.entries, 1))
            db.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
            receipts = ((game.id, key, *receipt) for key, receipt in game.receipts.items())
            db.executemany("INSERT INTO receipts VALUES (?, ?, ?, ?)", receipts)
            _put(db, "tokens", game.id, game.tokens)
            _put(db, "records", game.id, game.records)
            return True

    def dump(self, game: str) -> StoredGame | None:
        with self._transaction("BEGIN") as db:
            code = db.execute("SELECT code FROM games WHERE id = ?", (game,)).fetchone()
            if code is None:
                return None
            entries = db.execute(f"SELECT {_BODY} FROM entries WHERE game = ? ORDER BY seq", (game,))
            receipts = db.execute("SELECT key, request, answer FROM receipts WHERE game = ?", (game,))
            return StoredGame(
                id=game,
                code=code[0],
                entries=[body for (body,) in entries],
                receipts={key: Receipt(request, answer) for key, request, answer in receipts},
                tokens=_all(db, "tokens", game),
                records=_all(db, "records", game),
            )

    def delete(self, game: str) -> bool:
        with self._transaction() as db:
            return db.execute("DELETE FROM games WHERE id = ?", (game,)).rowcount > 0

    def game_ids(self) -> list[str]:
        return [id for id in self._ids() if not id.startswith(PARTY_PREFIX)]

    def party_ids(self) -> list[str]:
        return [id for id in self._ids() if id.startswith(PARTY_PREFIX)]

    def _ids(self) -> list[str]:
        return [id for (id,) in self._rows("SELECT id FROM games ORDER BY id")]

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
                _put(db, "snapshots", game, snapshots)
            return True

        return self._group_commit(write)

    def _commit(self, writes: list[Callable[[sqlite3.Connection], Receipt | bool]]) -> list[Receipt | bool]:
        with self._transaction() as db:
            return [write(db) for write in writes]

    def read(self, game: str, first: int, last: int) -> list[bytes]:
        query = f"SELECT {_BODY} FROM entries WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        return [body for (body,) in self._rows(query, game, first, last)]

    def last(self, game: str) -> bytes | None:
        body: bytes | None = self._value(_LAST, game)
        return body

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
        self._rows(_ANNOUNCE, game)

    def receipt(self, game: str, key: str) -> Receipt | None:
        rows = self._rows(_RECEIPT, game, key)
        return Receipt(*rows[0]) if rows else None

    def put_receipt(self, game: str, key: str, receipt: Receipt) -> None:
        self._rows(
            "INSERT OR IGNORE INTO receipts SELECT id, ?, ?, ? FROM games WHERE id = ?", key, *receipt, game
        )

    def snapshot(self, game: str, name: str) -> bytes | None:
        return self._named("snapshots", game, name)

    def put_snapshots(self, game: str, snapshots: Mapping[str, bytes]) -> None:
        with self._transaction() as db:
            _put(db, "snapshots", game, snapshots)

    def record(self, game: str, name: str) -> bytes | None:
        return self._named("records", game, name)

    def records(self, game: str) -> dict[str, bytes]:
        with self._connection() as db:
            return _all(db, "records", game)

    def swap_record(self, game: str, name: str, old: bytes | None, new: bytes) -> bool:
        with self._transaction() as db:
            row = db.execute(
                f"SELECT {_BODY} FROM records WHERE game = ? AND name = ?", (game, name)
            ).fetchone()
            return (row and row[0]) == old and _put(db, "records", game, {name: new})

    def code(self, game: str) -> str | None:
        code: str | None = self._value("SELECT code FROM games WHERE id = ?", game)
        return code

    def game_with_code(self, code: str) -> str | None:
        game: str | None = self._value("SELECT id FROM games WHERE code = ?", code)
        return game

    def set_code(self, game: str, code: str) -> bool:
        with self._transaction() as db:
            return db.execute("UPDATE OR IGNORE games SET code = ? WHERE id = ?", (code, game)).rowcount > 0

    def token(self, game: str, token_hash: str) -> bytes | None:
        return self._named("tokens", game, token_hash)

    def tokens(self, game: str) -> dict[str, bytes]:
        with self._connection() as db:
            return _all(db, "tokens", game)

    def put_token(self, game: str, token_hash: str, grant: bytes) -> None:
        with self._transaction() as db:
            _put(db, "tokens", game, {token_hash: grant})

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

    def _create_tables(self) -> None:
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

    def _named(self, table: str, game: str, name: str) -> bytes | None:
        body: bytes | None = self._value(
            f"SELECT {_BODY} FROM {table} WHERE game = ? AND name = ?", game, name
        )
        return body

    def _value(self, query: str, *values: object) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._connection() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self, begin: str = "BEGIN IMMEDIATE") -> Iterator[sqlite3.Connection]:
        with self._connection() as db, db:
            db.execute(begin)
            yield db

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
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

    def _borrow(self) -> sqlite3.Connection:
        with suppress(IndexError):
            return self._idle.pop()
        db = sqlite3.connect(self.name, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            _use_write_ahead_log(db)
            # macOS flushes the drive's own cache only with `fullfsync`.
            db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        except sqlite3.DatabaseError:
            db.close()
            raise
        return db


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this, so processes that start together on a new file must."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _put(db: sqlite3.Connection, table: str, game: str, bodies: Mapping[str, bytes]) -> bool:
    query = (
        f"INSERT INTO {table} SELECT id, ?, ? FROM games WHERE id = ? "
        "ON CONFLICT (game, name) DO UPDATE SET body = excluded.body"
    )
    return db.executemany(query, ((name, body, game) for name, body in bodies.items())).rowcount > 0


def _all(db: sqlite3.Connection, table: str, game: str) -> dict[str, bytes]:
    return dict(db.execute(f"SELECT name, {_BODY} FROM {table} WHERE game = ?", (game,)))


def _explained(error: sqlite3.DatabaseError) -> StoreError:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL:
        return StoreFull("The disk is full, so nothing was saved. Free some space and try again.")
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Unreadable("damaged", f"The file of games is damaged ({error}). Restore it from a backup.")
    if kind == sqlite3.SQLITE_IOERR:
        return StoreUnavailable(f"The disk failed or is full ({error}). Check it and try again.")
    return StoreUnavailable(f"The file of games cannot be used ({error}).")
