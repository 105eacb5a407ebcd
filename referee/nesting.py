"""How deep and how large a JSON document from outside may be: a request, an imported entry or a pack."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from referee.refusal import Malformed, path_to

_HOLDERS = (dict, list)


class TooDeep(Malformed):
    def __init__(self, field: str, depth: int) -> None:
        super().__init__(field, f"may be nested at most {depth} deep")


class TooManyValues(Malformed):
    def __init__(self, values: float) -> None:
        super().__init__("", f"may hold {values:,} values at most")


def parse_within(parse: Callable[[], Any], *, depth: int, values: float = math.inf) -> Any:
    """What `parse` gives, if it is shallow enough to walk by recursion and small enough to check quickly."""
    try:
        document = parse()
    except RecursionError:
        raise TooDeep("", depth) from None
    unread: list[tuple[tuple[str | int, ...], Any]] = (
        [((), document)] if isinstance(document, _HOLDERS) else []
    )
    counted = 1
    while unread:
        places, holder = unread.pop()
        if len(places) == depth:
            raise TooDeep(reduce(path_to, places, ""), depth)
        if (counted := counted + len(holder)) > values:
            raise TooManyValues(values)
        inside = holder.items() if isinstance(holder, dict) else enumerate(holder)
        unread += (((*places, place), inner) for place, inner in inside if isinstance(inner, _HOLDERS))
    return document
