"""Well-formed YAML that most likely does not say what its writer meant, such as `title: Potion #9`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from referee.cards.descriptions.validation import keyword, shown

_FREE_TEXT = ("title", "like", "text", "note", "name")
_LINE = re.compile("([^\n\x85\u2028\u2029]*).?", re.DOTALL)
_LIKE_A_NUMBER = re.compile(r"\s*(#(?:[^\s#]|\s*\d).*)")
"""A real comment has a space and a word after its #."""
_FIELD = re.compile(r"[\s{,-]*\w+:(?:\s|$)")


class _Slip(NamedTuple):
    line: int
    detail: str
    within: Sequence[list[Any]]
    """The keys and values of each mapping around it, the innermost last."""
    anchor: str | None = None


class Slips:
    def __init__(self, text: str) -> None:
        # A server cannot pause `split`, which is slow for a million lines.
        self._lines = [line[1] for line in _LINE.finditer(text)]
        self._found: list[_Slip] = []
        self.aliases: set[str | None] = set()

    def look_at(self, value: yaml.ScalarEvent, within: Sequence[list[Any]]) -> None:
        """`value` is that of the last key in `within`."""
        start, end, field = value.start_mark, value.end_mark, keyword(within[-1][-1])
        assert start and end
        if value.style in ("'", '"') and any(map(_FIELD.match, self._lines[start.line + 1 : end.line + 1])):
            detail = f"its {field} opens with {value.style}, so YAML takes in all up to line {end.line + 1}"
            self._found.append(_Slip(start.line + 1, detail, within))
        if value.style or field not in _FREE_TEXT or end.line >= len(self._lines):
            return
        if cut := _LIKE_A_NUMBER.match(self._lines[end.line], end.column):
            detail = f"YAML takes {shown(cut[1])} for a comment, and leaves it out of its {field}"
            self._found.append(_Slip(end.line + 1, detail, within))
        if value.anchor:
            detail = f"YAML takes {shown(f'&{value.anchor}')} for an anchor, and leaves it out of its {field}"
            self._found.append(_Slip(start.line + 1, detail, within, value.anchor))

    def warnings(self) -> Iterator[str]:
        """Once the whole file has been read."""
        for slip in self._found:
            if slip.anchor is None or slip.anchor not in self.aliases:
                card = _card_named(slip.within)
                yield f"line {slip.line}, {card}: {slip.detail}. Put double quotes round the whole of it."


def _card_named(within: Sequence[list[Any]]) -> str:
    for items in reversed(within):
        for key, value in zip(items[::2], items[1::2], strict=False):
            if keyword(key) == "title" and value:
                return f"the card read as {shown(value)}"
    return "a card with no title"
