"""A store does one write at a time, so a large one goes in batches, with other tables' moves in between."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Name = TypeVar("Name")
BATCH_BYTES = 512 * 1024
BATCH_ROWS = 500


def in_batches(rows: Iterable[tuple[Name, bytes]]) -> Iterator[dict[Name, bytes]]:
    batch: dict[Name, bytes] = {}
    size = 0
    for name, body in rows:
        if size >= BATCH_BYTES or len(batch) == BATCH_ROWS:
            yield batch
            batch, size = {}, 0
        batch[name] = body
        size += len(body)
    if batch:
        yield batch
