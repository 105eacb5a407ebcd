"""The job of reading one photo, and its report in the store.

A group is whoever may see the report, such as a game. Unlike a dispute, a photo is never run twice: its
picture is dropped as the job begins, and the phone still has its own copy.
"""

from contextlib import closing

from msgspec.structs import replace

from events.corrections.job_records import Record, decode_record
from events.entry import encode
from events.stores.protocol import ExpiringStore
from workers.photos import limits
from workers.photos.process import ReaderProcess
from workers.photos.reports import PhotoReport, failed

PATIENCE_SECONDS = 10.0
"""A reader that has given no sign for this long is taken for dead."""
_READER = "photo-reader"
_LOST = "The card reader stopped before it had read this photo. Send it again."


def read(store: ExpiringStore, reader: ReaderProcess, group: str, photo: str, upload: bytes) -> None:
    with closing(reader.read(upload)) as reports:
        for report in reports:
            keep(store, group, replace(report, id=photo))
            note_reader(store)


def keep(store: ExpiringStore, group: str, report: PhotoReport) -> None:
    store.put_expiring(f"photo:{group}:{report.id}", encode(Record(report=report)), limits.REPORT_SECONDS)


def give_up(store: ExpiringStore, group: str, photo: str) -> PhotoReport:
    keep(store, group, report := replace(failed(_LOST), id=photo))
    return report


def kept(store: ExpiringStore, group: str, photo: str) -> Record[PhotoReport] | None:
    body = store.expiring(f"photo:{group}:{photo}")
    return decode_record(body, PhotoReport) if body else None


def note_reader(store: ExpiringStore) -> None:
    """Tell every process that photos are being read, or would be."""
    store.put_expiring(_READER, b"alive", PATIENCE_SECONDS)


def reader_is_alive(store: ExpiringStore) -> bool:
    return store.expiring(_READER) is not None
