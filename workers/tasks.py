"""The jobs themselves. Each works from its record in the store, and is safe to run twice."""

import logging
import time
from typing import Protocol

from msgspec.structs import replace

from events import Dispute, ServiceError, StoreError, Unreadable
from events.corrections import disputes
from events.corrections.job_records import Record, decode_record
from events.entry import encode
from events.log.journal import Journal
from events.stores.protocol import ExpiringStore, LogStore, RecordStore
from referee.refusal import Malformed
from workers.recap import Recap, recap_of

RECAP = "recap"
PATIENCE_SECONDS = 10.0
"""A job that has run this long is taken for dead, and queued again. One that was only slow still counts."""
GRACE_SECONDS = 1.0
"""The time that a job may take on its way into the queue, or out of it."""
STARTS = 3

logger = logging.getLogger(__name__)


class Runner(Protocol):
    """Calls `perform` somewhere else, soon."""

    def submit(self, game: str, name: str) -> None: ...

    def holds(self, game: str, name: str) -> bool:
        """Whether the job is waiting its turn, or is known for certain to be running."""

    def close(self) -> None: ...


class PhotoRunner(Protocol):
    """Holds each picture until `workers.photos.task.read` takes it, in a queue apart from disputes."""

    def reads_photos(self) -> bool: ...

    def submit_photo(self, group: str, photo: str, upload: bytes) -> None: ...

    def waiting_photos(self) -> list[str]:
        """The group of each."""

    def drop_photo(self, group: str, photo: str) -> None: ...


class JobStore(LogStore, RecordStore, ExpiringStore, Protocol):
    pass


def perform(store: JobStore, game: str, name: str) -> None:
    body = store.record(game, name)
    if body is None or (record := _decode(name, body)).report.status != "queued":
        return
    report = record.report
    running = encode(Record(report=replace(report, status="running"), starts=record.starts + 1))
    if store.swap_record(game, name, body, running):
        _finish(store, game, name, _worked_out(Journal(store), game, report))


def revive(store: RecordStore, runner: Runner, game: str, name: str) -> None:
    """Queue a job again if it was lost, or if its worker died."""
    body = store.record(game, name)
    if body is None:
        return
    record = _decode(name, body)
    patience = {"queued": GRACE_SECONDS, "running": PATIENCE_SECONDS}.get(record.report.status)
    if patience is None or abs(time.time() - record.since) < patience or runner.holds(game, name):
        return
    if record.starts >= STARTS:
        error = f"A worker began on this {STARTS} times and never finished. Its log may say why."
        store.swap_record(game, name, body, encode(Record(report=_failed(record.report, error))))
        return
    queued = Record(report=replace(record.report, status="queued"), starts=record.starts)
    if store.swap_record(game, name, body, encode(queued)):
        runner.submit(game, name)


def _decode(name: str, body: bytes) -> Record[Dispute] | Record[Recap]:
    return decode_record(body, Recap) if name == RECAP else decode_record(body, Dispute)


def _worked_out(journal: Journal, game: str, report: Dispute | Recap) -> Dispute | Recap:
    try:
        if isinstance(report, Dispute):
            return disputes.judged(journal, game, report)
        return recap_of(journal, game, report.seq)
    except (Malformed, ServiceError) as error:
        if isinstance(error, StoreError) and not isinstance(error, Unreadable):
            raise
        return _failed(report, str(error))
    except Exception as error:
        logger.exception("A job for game %s failed", game)
        return _failed(report, f"The referee failed on this, through a fault of its own: {error!r}")


def _failed(report: Dispute | Recap, error: str) -> Dispute | Recap:
    return replace(report, status="failed", error=error)


def _finish(store: RecordStore, game: str, name: str, report: Dispute | Recap) -> None:
    """The first result stays, and a recap never replaces that of a later entry."""
    while body := store.record(game, name):
        stored = _decode(name, body).report
        if stored.status == "done" or stored.seq != report.seq:
            return
        if store.swap_record(game, name, body, encode(Record(report=report))):
            return
