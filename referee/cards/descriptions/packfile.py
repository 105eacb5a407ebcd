"""A YAML, JSON or CSV file, as people save them, read into plain lists, mappings and text.

Every scalar stays text, because only the vocabulary knows whether `No` is a title or a flag. YAML is built
from the parser's events, so no tag is ever run and no input makes anything recurse.
"""

import json
import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

import yaml
from bs4 import UnicodeDammit

from referee.cards.descriptions.spreadsheets import read_spreadsheet
from referee.cards.descriptions.validation import keyword, shown
from referee.cards.descriptions.yaml_slips import Slips
from referee.datafiles import LOADER
from referee.limits import PACK_BYTES, PACK_NESTING, PACK_VALUES
from referee.nesting import TooDeep, has_more_values, parse_within
from referee.refusal import Malformed

_PLAIN_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_WARNINGS = 100
_QUOTE_IT = "Put double quotes round a title that holds : or #, or starts with a mark such as ', * or !"
# It warns of lost characters even for an empty file, and a pack that loses any is refused anyway.
logging.getLogger(UnicodeDammit.__module__).disabled = True


def read_documents(data: bytes | str, warnings: list[str]) -> list[Any]:
    """A key that is given twice keeps both values, the second under the key plus a space.

    What may not have been read as it was meant is added to `warnings`.
    """
    text = _text(data)
    if (rows := read_spreadsheet(text)) is not None:
        return [rows]
    uncommented = _JSON_COMMENT.sub("", text)
    if not uncommented.lstrip().startswith(("[", "{")):
        return _yaml(text, warnings)
    text = uncommented
    try:
        return [_json(text)]
    except json.JSONDecodeError as error:
        fault = Malformed(f"line {error.lineno}", f"this is not JSON: {error.msg.removesuffix(' at')}")
    try:
        return _yaml(text, warnings)
    except Malformed:
        if text.lstrip("[{ \t\n").startswith('"'):
            raise fault from None
        raise


def _text(data: bytes | str) -> str:
    if len(data) > PACK_BYTES:
        raise Malformed("", f"a pack holds {PACK_BYTES:,} bytes at most, and this has {len(data):,}")
    text = data if isinstance(data, str) else _decoded(data)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise Malformed("", "this is not a text file: save the pack as CSV, YAML or JSON")
    # Text pasted from a web page or a chat brings no-break spaces and a Markdown fence.
    return _FENCE.sub("", text.replace("\xa0", " "))


def _decoded(data: bytes) -> str:
    """The encodings are tried in order: detectors that go by statistics misread some packs, even UTF-8."""
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    guessed = not (read.original_encoding or "").startswith(("utf", "cp1252"))
    if read.unicode_markup and (guessed or read.contains_replacement_characters):
        raise Malformed("", "this is not text that can be read: save the pack as UTF-8")
    return read.unicode_markup or ""


def _too_deep() -> Malformed:
    return Malformed("", f"a pack nests {PACK_NESTING} levels deep at most")


def _too_many() -> Malformed:
    return Malformed("", f"a pack holds {PACK_VALUES:,} values at most, counting what its aliases repeat")


def _mapping(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        mapping[f"{key} " if key in mapping else key] = value
    return mapping


_AS_TEXT = json.JSONDecoder(
    object_pairs_hook=_mapping, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


def _json(text: str) -> Any:
    if has_more_values(text.encode(errors="replace"), PACK_VALUES):
        raise _too_many()
    try:
        return parse_within(lambda: _AS_TEXT.decode(text), depth=PACK_NESTING)
    except TooDeep:
        raise _too_deep() from None


def _yaml(text: str, warnings: list[str]) -> list[Any]:
    builder = _Builder(text)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        lines = text.split("\n")
        at = min(mark.line if mark else 0, len(lines) - 1)
        hint = "Indent with spaces, not tabs" if lines[at].lstrip(" ").startswith("\t") else _QUOTE_IT
        raise Malformed(f"line {at + 1}", f"this is not YAML: {error.problem}. {hint}") from None
    except (yaml.YAMLError, UnicodeError):
        raise Malformed("", "the pack holds a character that cannot be shown") from None
    warnings += islice(builder.slips.warnings(), _WARNINGS)
    return builder.open[0].items


@dataclass
class _Open:
    """A list or mapping that has not ended yet. A mapping's items are its keys and values in turn."""

    items: list[Any]
    is_mapping: bool = False
    anchor: str | None = None
    values_before: int = 0
    depth: int = 0

    def awaits_a_value(self) -> bool:
        return self.is_mapping and len(self.items) % 2 == 1

    def awaits_a_name(self) -> bool:
        return self.awaits_a_value() and keyword(self.items[-1]) in ("title", "like")


class _Builder:
    def __init__(self, text: str) -> None:
        self.slips = Slips(text)
        self.open = [_Open([])]
        self.anchors: dict[str | None, tuple[Any, int, int]] = {}
        self.values = 0
        self.line = ""

    def take(self, event: yaml.Event) -> None:
        self.line = f"line {event.start_mark.line + 1}" if event.start_mark else ""
        tag = getattr(event, "tag", None)
        if tag is not None and tag not in _PLAIN_TAGS:
            raise Malformed(self.line, f"a pack is plain data, with no tags like {shown(tag)}. {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            if self.open[-1].awaits_a_value():
                self.slips.look_at(event, [each.items for each in self.open if each.is_mapping])
            self.values += 1 + len(event.value) // 100
            self._add(self._scalar(event), event.anchor, 1 + len(event.value) // 100, 0)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Malformed(self.line, f"no anchor is called {shown(event.anchor)}. {_QUOTE_IT}")
            self.slips.aliases.add(event.anchor)
            value, values, depth = self.anchors[event.anchor]
            self.values += values
            self._add(value, None, values, depth)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open.append(_Open([], isinstance(event, yaml.MappingStartEvent), event.anchor, self.values))
            self.values += 1
            if len(self.open) > PACK_NESTING + 1:
                raise _too_deep()
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self.open.pop()
            value = self._merged(ended.items) if ended.is_mapping else ended.items
            self._add(value, ended.anchor, self.values - ended.values_before, ended.depth + 1)

    def _scalar(self, event: yaml.ScalarEvent) -> str | None:
        word = event.value if self.open[-1].awaits_a_name() else event.value.lower()
        return None if not event.style and word in ("", "~", "null") else event.value

    def _add(self, value: Any, anchor: str | None, values: int, depth: int) -> None:
        if self.values > PACK_VALUES:
            raise _too_many()
        if len(self.open) + depth > PACK_NESTING + 1:
            raise _too_deep()
        if anchor is not None:
            self.anchors[anchor] = value, values, depth
        parent = self.open[-1]
        if parent.is_mapping and len(parent.items) % 2 == 0 and not isinstance(value, str):
            raise Malformed(self.line, f"a field's name must be text, not {shown(value)}")
        parent.items.append(value)
        parent.depth = max(parent.depth, depth)

    def _merged(self, items: list[Any]) -> dict[str, Any]:
        """A mapping, with whatever its `<<` keys bring in."""
        pairs = list(zip(items[::2], items[1::2], strict=True))
        own = _mapping(pair for pair in pairs if pair[0] != "<<")
        given = {keyword(key) for key in own}
        for value in (value for key, value in pairs if key == "<<"):
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise Malformed(self.line, f"<< brings in a set of fields, not {shown(source)}")
                own |= {key: item for key, item in source.items() if keyword(key) not in given}
                given.update(map(keyword, source))
        return own
