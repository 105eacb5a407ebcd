"""A whole game as one JSON document, and reading one that nobody vouches for."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from events import limits
from events.corrections.job_records import DISPUTE, Record, dispute_records
from events.corrections.types import Dispute
from events.entry import VERSION, decode, encode
from events.errors import BadExport, LimitReached, Unreadable
from events.exports.verify import Verifier, check_storable, refuse
from events.log import snapshots
from events.log.journal import Journal, Position
from events.stores.batches import in_batches
from events.stores.protocol import RecordStore

FORMAT = "rdi-referee-game"


class Export(Struct, frozen=True, kw_only=True):
    """A whole game. It holds no code, token or key."""

    format: str
    version: int
    seq: int
    """The last entry, so that a file which has lost some is noticed."""
    entries: tuple[dict[str, Any], ...]
    disputes: tuple[Dispute, ...] = ()


class _Heading(Struct):
    format: Any = None
    version: Any = None


class _Unread(Struct, kw_only=True, forbid_unknown_fields=True):
    format: str
    version: int
    seq: int
    entries: list[Raw]
    disputes: tuple[Dispute, ...] = ()


class Checked(NamedTuple):
    """A game that is ready to store."""

    entries: list[bytes]
    records: dict[str, bytes]
    snapshots: dict[str, bytes]


def write_export(journal: Journal, store: RecordStore, head: Position) -> Iterator[bytes]:
    """In pieces. An entry to a line, so that two exports can be compared."""
    records = dispute_records(store, head.game)
    disputes = [record.report for record in records if record.report.as_of <= head.seq]
    heading = encode({"format": FORMAT, "version": VERSION, "seq": head.seq})[:-1]
    before = b'%b,"entries":[\n' % heading
    for batch in in_batches(enumerate(journal.bodies(head.game, 1, head.seq))):
        yield before + b",\n".join(batch.values())
        before = b",\n"
    yield b'\n],"disputes":%b}\n' % encode(disputes)


def read_export(document: bytes) -> Checked:
    """Raises `BadExport` or `LimitReached`."""
    export = _envelope(document)
    verifier = Verifier()
    checked = Checked([], _records(export), {})
    for seq, raw in enumerate(export.entries, 1):
        try:
            entry = decode(bytes(raw))
        except Unreadable as error:
            if error.code == "newer_format":
                raise BadExport(error.code, error.detail) from error
            raise refuse(f"entry {seq} cannot be read: {error.__cause__}") from error
        state = verifier.admit(entry)
        checked.entries.append(body := encode(entry))
        checked.snapshots.update(snapshots.take(state, body))
    return checked


def _envelope(document: bytes) -> _Unread:
    if len(document) > limits.IMPORT_BYTES:
        raise LimitReached("too_large", f"A game's file may be {limits.IMPORT_BYTES // 2**20} MiB at most.")
    try:
        # Editors and shells on Windows add a byte order mark, or save as UTF-16.
        text = document.decode(json.detect_encoding(document))
        _check_heading(msgspec.json.decode(text, type=_Heading))
        export = msgspec.json.decode(text, type=_Unread)
    except msgspec.ValidationError as error:
        raise refuse(str(error)) from error
    except RecursionError as error:
        raise refuse("it is nested too deeply") from error
    except ValueError as error:
        raise refuse(f"it is cut off, or is not JSON ({error})") from error
    if len(export.entries) > limits.ENTRIES or len(export.disputes) > limits.DISPUTES:
        raise LimitReached(
            "too_large", f"A game holds {limits.ENTRIES} entries and {limits.DISPUTES} disputes at most."
        )
    if not export.entries or len(export.entries) != export.seq:
        raise refuse(f"it says that it has {export.seq} entries, and has {len(export.entries)}")
    return export


def _check_heading(heading: _Heading) -> None:
    if heading.format != FORMAT:
        raise refuse(f"it is not an exported game, whose `format` is “{FORMAT}”")
    if type(heading.version) is not int or heading.version < 1:
        raise refuse("its `version` is not a number from 1 up")
    if heading.version > VERSION:
        detail = "A newer release of the referee wrote this file. Upgrade to open it."
        raise BadExport("newer_format", detail)


def _records(export: _Unread) -> dict[str, bytes]:
    records = {}
    for number, dispute in enumerate(export.disputes, 1):
        name = DISPUTE + dispute.id
        if not (dispute.id.isascii() and dispute.id.isalnum() and len(dispute.id) <= 32) or name in records:
            raise refuse(f"dispute {number} has no id of its own")
        if not (1 <= dispute.as_of <= export.seq and 1 < dispute.seq <= dispute.as_of + 1):
            raise refuse(f"dispute {number} is about an entry that is not there")
        check_storable(f"dispute {number}", encode(dispute))
        status = "queued" if dispute.status == "running" else dispute.status
        records[name] = encode(Record(report=replace(dispute, status=status, accepted=None, current=False)))
    return records
