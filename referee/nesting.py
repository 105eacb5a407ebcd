"""How deep and how large a JSON document from outside may be: a request, an imported entry or a pack."""

import re
from collections.abc import Callable
from functools import reduce
from typing import Any

from referee.refusal import Malformed, path_to

_HOLDERS = (dict, list)
# Outside strings, each value but the first follows a comma, or the bracket that opens a list or an object.
_BEFORE_A_VALUE = re.compile(rb'"[^"]*+"?|(,|[\[{](?!\s*[\]}]))')


class TooDeep(Malformed):
    def __init__(self, field: str, depth: int) -> None:
        super().__init__(field, f"may be nested at most {depth} deep")


def has_more_values(document: bytes, most: int) -> bool:
    """Counted before parsing, which takes a third of a second for a million lists and cannot be paused."""
    if len(document) < most:
        return False
    unescaped = document.replace(rb"\\", b"").replace(rb"\"", b"")
    return sum(1 for found in _BEFORE_A_VALUE.finditer(unescaped) if found.lastindex) >= most


def parse_within(parse: Callable[[], Any], *, depth: int) -> Any:
    """What `parse` gives, if it is shallow enough to walk by recursion."""
    try:
        document = parse()
    except RecursionError:
        raise TooDeep("", depth) from None
    unread: list[tuple[tuple[str | int, ...], Any]] = (
        [((), document)] if isinstance(document, _HOLDERS) else []
    )
    while unread:
        places, holder = unread.pop()
        if len(places) == depth:
            raise TooDeep(reduce(path_to, places, ""), depth)
        inside = holder.items() if isinstance(holder, dict) else enumerate(holder)
        unread += (((*places, place), inner) for place, inner in inside if isinstance(inner, _HOLDERS))
    return document
