"""Photos, sent and collected. A group is whoever may see their reports, such as a game."""

import secrets
import time
from collections.abc import Callable, Iterable

import msgspec

from events import NotFound, ServiceError
from events.stores.protocol import ExpiringStore
from referee.cards.card import Card
from workers.photos import limits, task
from workers.photos.pictures import opened
from workers.photos.reports import PhotoReport, Upload
from workers.tasks import PhotoRunner


class NoCamera(ServiceError):
    """Nothing here can read a picture."""


class TooManyPhotos(ServiceError):
    """Send it again when some have been read."""


class PhotoJobs:
    def __init__(self, store: ExpiringStore, runner: PhotoRunner) -> None:
        self._store, self._runner = store, runner
        self._arriving: list[str] = []
        """The group of each upload that this process is still receiving."""

    def can_read(self) -> bool:
        return self._runner.reads_photos()

    def submit(
        self, group: str, receive: Callable[[], bytes], owner: str | None, described: Iterable[Card] = ()
    ) -> PhotoReport:
        """Queue the picture that `receive` gives, which is called only if there is room for it.

        Raises `NoCamera`, `TooManyPhotos` and `BadPicture`.
        """
        if not self.can_read():
            raise NoCamera(
                "no_camera", "This server cannot read photos just now. Type the card's text instead."
            )
        waiting = self._runner.waiting_photos() + self._arriving
        if len(waiting) >= limits.WAITING or waiting.count(group) >= limits.WAITING_PER_GROUP:
            raise TooManyPhotos("too_many_photos", "Too many photos are waiting. Send this one in a moment.")
        self._arriving.append(group)
        try:
            opened(picture := receive())
            own = tuple(card for card in described if card.owner in (owner, None))
            report = PhotoReport(id=secrets.token_hex(8), status="queued")
            task.keep(self._store, group, report)
            upload = Upload(picture=picture, owner=owner, described=own)
            self._runner.submit_photo(group, report.id, msgspec.msgpack.encode(upload))
            return report
        finally:
            self._arriving.remove(group)

    def report(self, group: str, photo: str) -> PhotoReport:
        """Raises `NotFound`. A photo whose job was lost has failed."""
        record = task.kept(self._store, group, photo)
        if record is None:
            raise NotFound("unknown_photo", "There is no such photo. A report is kept for an hour.")
        if not self._is_lost(record.report, time.time() - record.since):
            return record.report
        self._runner.drop_photo(group, photo)
        return task.give_up(self._store, group, photo)

    def _is_lost(self, report: PhotoReport, age: float) -> bool:
        if report.status in ("done", "failed") or age < task.PATIENCE_SECONDS:
            return False
        return (
            report.status == "running"
            or age > limits.WAITING_SECONDS
            or not task.reader_is_alive(self._store)
        )
