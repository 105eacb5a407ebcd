"""A whole game as one JSON document."""

from typing import Any

from msgspec import Struct

from events.claims import Dispute


class Export(Struct, frozen=True, kw_only=True):
    format: str
    version: int
    seq: int
    entries: tuple[dict[str, Any], ...]
    disputes: tuple[Dispute, ...] = ()
