"""Slow work and its results, kept beside a game's log: a queue forgets, and the store does not."""

import time
from typing import Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from events.corrections.types import Dispute, Status
from events.errors import NotFound, Unreadable
from events.stores.protocol import RecordStore

DISPUTE = "dispute-"
REMATCH = "rematch"
"""The record of a party's game that holds the id of its rematch."""


class Report(Protocol):
    @property
    def status(self) -> Status: ...


R = TypeVar("R", bound=Report)


class Record(Struct, Generic[R], frozen=True, kw_only=True):
    report: R
    starts: int = 0
    """How often a worker has begun on it."""
    since: float = msgspec.field(default_factory=time.time)
    """When it was last queued or begun."""


def decode_record(body: bytes, kind: type[R]) -> Record[R]:
    try:
        return msgspec.json.decode(body, type=Record[kind])  # type: ignore[valid-type]
    except ValueError as error:
        raise Unreadable("damaged", f"A stored report cannot be read: {error}.") from error


def dispute_record(store: RecordStore, game: str, dispute: str) -> Record[Dispute]:
    return decode_record(dispute_body(store, game, dispute), Dispute)


def dispute_body(store: RecordStore, game: str, dispute: str) -> bytes:
    body = store.record(game, DISPUTE + dispute) if dispute.isascii() and dispute.isalnum() else None
    if body is None:
        raise NotFound("unknown_dispute", "This game has no such dispute.")
    return body


def has_news(store: RecordStore, game: str) -> bool:
    """Whether there is anything besides its log for a game's streams to tell of."""
    return any(name.startswith((DISPUTE, REMATCH)) for name in store.records(game))


def dispute_records(store: RecordStore, game: str) -> list[Record[Dispute]]:
    """Oldest first."""
    found = [
        decode_record(body, Dispute) for name, body in store.records(game).items() if name.startswith(DISPUTE)
    ]
    return sorted(found, key=lambda record: (record.report.as_of, record.report.at, record.report.id))
