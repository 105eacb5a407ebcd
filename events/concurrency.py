"""Long work in a web process takes turns with the phones' requests."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
SLICE_SECONDS = 0.002
# gevent's sleep(0) may run the caller many times over before it looks at a socket.
_A_MOMENT = 1e-6


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause for others whenever making and using them has taken a slice of time."""
    due = time.monotonic() + SLICE_SECONDS
    for item in items:
        if time.monotonic() > due:
            time.sleep(_A_MOMENT)
            due = time.monotonic() + SLICE_SECONDS
        yield item
