"""An answer's JSON in pieces. The longest is 100 MB, and nothing else is served during one call to encode."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from events.results import ServiceResult

ITEMS_AT_ONCE = 32
# JSON never holds this byte.
_GAP = b"\0"
_encode = msgspec.json.Encoder().encode


def json_pieces(answer: Any) -> Iterator[bytes]:
    long_lists: list[Sequence[Any]] = []
    first, *rest = _encode(_with_gaps(answer, long_lists)).split(_GAP)
    yield first
    for items, after in zip(long_lists, rest, strict=True):
        for at in range(0, len(items), ITEMS_AT_ONCE):
            yield (b"," if at else b"[") + b"".join(json_pieces(items[at : at + ITEMS_AT_ONCE]))[1:-1]
        yield b"]" + after


def _with_gaps(value: Any, long_lists: list[Sequence[Any]]) -> Any:
    """It looks only into results, and takes their fields in the order in which they are encoded."""
    if isinstance(value, list | tuple) and len(value) > ITEMS_AT_ONCE:
        long_lists.append(value)
        return msgspec.Raw(_GAP)
    if isinstance(value, tuple) and value and isinstance(value[0], ServiceResult):
        return [_with_gaps(each, long_lists) for each in value]
    if isinstance(value, ServiceResult):
        return replace(value, **{name: _with_gaps(held, long_lists) for name, held in asdict(value).items()})
    return value
