"""Reading a whole game out of a SQLite file that may be damaged.

A table and each of its indexes are on different pages, so what one has lost another may still hold.
"""

import sqlite3
from typing import Any

from events.errors import Unreadable
from events.stores.protocol import PartlyLost, Receipt, StoredGame

# A body that was edited by hand may have become text.
BODY = "CAST(body AS BLOB)"
_IDS = "SELECT id FROM games ORDER BY id", "SELECT id FROM games NOT INDEXED ORDER BY id"
_CODE = (
    "SELECT code FROM games WHERE id = ?",
    "SELECT code FROM games NOT INDEXED WHERE id = ?",
    "SELECT code FROM games WHERE code > '' AND +rowid = (SELECT rowid FROM games WHERE id = ?)",
)
_ENTRIES = (
    f"SELECT {BODY} FROM entries WHERE game = ? ORDER BY seq",
    f"SELECT {BODY} FROM entries NOT INDEXED WHERE game = ? ORDER BY seq",
)
_BESIDE_THE_LOG = {
    "tokens": (f"SELECT name, {BODY} FROM tokens WHERE game = ?",),
    "idempotency keys": ("SELECT key, request, answer FROM receipts WHERE game = ?",),
    "disputes and other records": (
        f"SELECT name, {BODY} FROM records WHERE game = ?",
        f"SELECT name, {BODY} FROM records NOT INDEXED WHERE game = ?",
    ),
}


def stored_ids(db: sqlite3.Connection) -> list[str]:
    if (rows := first_readable(db, _IDS)) is None:
        raise Unreadable("damaged", "The list of games is damaged. Restore the file from a backup.")
    return [id for (id,) in rows]


def dump(db: sqlite3.Connection, id: str) -> StoredGame | None:
    if (code := first_readable(db, _CODE, id)) == []:
        return None
    entries = first_readable(db, _ENTRIES, id)
    if code is None or entries is None:
        raise Unreadable("damaged", "its log is damaged")
    parts = {name: first_readable(db, queries, id) for name, queries in _BESIDE_THE_LOG.items()}
    tokens, receipts, records = (rows or [] for rows in parts.values())
    game = StoredGame(
        id=id,
        code=code[0][0],
        entries=[body for (body,) in entries],
        receipts={key: Receipt(request, answer) for key, request, answer in receipts},
        tokens=dict(tokens),
        records=dict(records),
    )
    if lost := [name for name, rows in parts.items() if rows is None]:
        raise PartlyLost(game, lost)
    return game


def first_readable(db: sqlite3.Connection, queries: tuple[str, ...], *values: str) -> list[Any] | None:
    """The rows of the first query that meets no damaged page."""
    for query in queries:
        try:
            return db.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
                raise
    return None
