"""Check a description against the vocabulary, forgiving case and spacing, and name each mistake plainly.

The shapes and limits come from the vocabulary's own types, so a new effect needs no code here.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, inspect
from rapidfuzz import fuzz, process

from referee import limits
from referee.cards.card import Card
from referee.cards.effects import Fact, Signed
from referee.cards.printed.type_line import read_type, type_fields
from referee.refusal import Malformed
from referee.text import can_be_shown, listed, name_key, slug

Fields = dict[str, Any]

NEEDS_WHO = frozenset(
    {"fortitude", "alcohol", "counter", "pay", "discard", "malediction", "discard_malediction"}
    | {"debuff", "look", "drink", "ante"}
)
"""Effects that land on other players as often as on one's own, so that no default is safe."""

_CODE_WORDS = frozenset({"name", "counter", "family", "only_affected_by"})
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(\.0)?")
_SHOWN = 40


class Shorthand(Fact, frozen=True, kw_only=True):
    """What a description may hold besides a card's own fields."""

    text: Annotated[str, Meta(max_length=limits.CARD_TEXT)] | None = None
    """The card's printed words, or shorthand for them, in place of what it does."""
    like: Annotated[str, Meta(min_length=1, max_length=2 * limits.TITLE)] | None = None
    amounts: Annotated[tuple[Signed, ...], Meta(max_length=limits.LIST)] = ()
    amount: Signed | None = None
    by: Signed | None = None
    whole: bool = False
    owner: Annotated[str, Meta(min_length=1, max_length=limits.TITLE)] | None = None


def read_description(raw: object) -> tuple[Fields, list[Malformed]]:
    """The fields that were given, in the vocabulary's own spelling, and every mistake among them."""
    reader = _Reader()
    if not isinstance(raw, Mapping):
        return {}, [Malformed("", f"a card is a set of fields such as title and type, not {shown(raw)}")]
    return reader.fields(_split_type(raw), _description_fields(), "", ()), reader.mistakes


def shown(value: object) -> str:
    """A short, printable mention of something that a person wrote."""
    if isinstance(value, str):
        text = "".join(char if char.isprintable() else "?" for char in value[:_SHOWN])
        return f'"{text}..."' if len(value) > _SHOWN else f'"{text}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value) if abs(value) < 1e12 else "a huge number"
    if value is None:
        return "nothing"
    return "a set of fields" if isinstance(value, Mapping) else "a list"


def keyword(value: object) -> str:
    return name_key(value) if isinstance(value, str) and len(value) <= limits.NAME else ""


@cache
def _description_fields() -> dict[str, inspect.Type]:
    shapes = inspect.multi_type_info((Card, Shorthand))
    return {f.name: f.type for shape in shapes if isinstance(shape, inspect.StructType) for f in shape.fields}


def field_named(name: str) -> str | None:
    return _match(name, _description_fields())


def _split_type(raw: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """Beside a card's `text`, its type may be misread as those words may."""
    given = {keyword(name): name for name in raw}
    line = raw[given["type"]] if "type" in given else None
    if not (isinstance(line, str) and keyword(line)):
        return raw
    fields = ("text" in given and read_type(line)) or type_fields(line)
    if not fields:
        return raw
    besides = {name: value for name, value in fields.items() if name not in given}
    return besides | {**raw, given["type"]: fields.get("type")}


def _choices(value: object, options: Collection[str]) -> str:
    near = process.extractOne(keyword(value), list(options), scorer=fuzz.ratio, score_cutoff=70)
    return f"did you mean {near[0]}?" if near else f"use {listed(sorted(options), 'or')}"


def _match(value: object, options: Collection[str]) -> str | None:
    if isinstance(value, str) and value in options:
        return value
    key = keyword(value)
    return next((option for option in options if name_key(option) == key), None)


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_optional(shape: inspect.Type) -> bool:
    return isinstance(shape, inspect.UnionType) and shape.includes_none


class _Reader:
    def __init__(self) -> None:
        self.mistakes: list[Malformed] = []

    def fields(
        self, raw: Mapping[Any, Any], shapes: Mapping[str, inspect.Type], path: str, needed: Collection[str]
    ) -> Fields:
        prefix = f"{path}." if path else ""
        if len(raw) > 2 * limits.LIST:
            self.mistakes.append(Malformed(path, "has far too many fields"))
            return {}
        read: Fields = {}
        seen: dict[str, object] = {}
        for key, value in raw.items():
            name = _match(key, shapes)
            if name is None:
                detail = f"is not a field here: {_choices(key, shapes)}"
                self.mistakes.append(Malformed(prefix + shown(key).strip('"'), detail))
                continue
            if name in seen:
                self.mistakes.append(Malformed(prefix + name, "is given twice"))
            elif not _is_blank(value):
                read[name] = self.value(value, shapes[name], prefix + name)
            elif _is_optional(shapes[name]):
                read[name] = None
            seen[name] = value
        for name in needed:
            if _is_blank(seen.get(name)):
                shape = shapes[name]
                hint = f": {_choices('', _literals(shape))}" if isinstance(shape, inspect.LiteralType) else ""
                self.mistakes.append(Malformed(prefix + name, f"is needed{hint}"))
        return read

    def value(self, raw: object, shape: inspect.Type, path: str) -> Any:
        try:
            return self._value(raw, shape, path)
        except Malformed as mistake:
            self.mistakes.append(Malformed(mistake.field or path, mistake.detail))
            return None

    def _value(self, raw: object, shape: inspect.Type, path: str) -> Any:
        match shape:
            case inspect.UnionType() if shape.includes_none:
                kind = next(kind for kind in shape.types if not isinstance(kind, inspect.NoneType))
                return self._value(raw, kind, path)
            case inspect.UnionType():
                return self._effect(raw, shape, path)
            case inspect.StructType():
                needed = [field.name for field in shape.fields if field.required]
                return self.fields(_mapping(raw), {f.name: f.type for f in shape.fields}, path, needed)
            case inspect.VarTupleType():
                items = raw if isinstance(raw, list | tuple) else [raw]
                if shape.max_length is not None and len(items) > shape.max_length:
                    raise Malformed("", f"holds {shape.max_length} at most, not {len(items)}")
                return [self.value(item, shape.item_type, f"{path}[{at}]") for at, item in enumerate(items)]
            case inspect.LiteralType():
                return _one_of(raw, _literals(shape))
            case inspect.IntType():
                return _number(raw, shape)
            case inspect.StrType():
                return _text(raw, shape, path)
        return _truth(raw)

    def _effect(self, raw: object, shape: inspect.UnionType, path: str) -> Fields:
        kinds = {str(kind.tag): kind for kind in shape.types if isinstance(kind, inspect.StructType)}
        given = _mapping(raw)
        do = next((value for key, value in given.items() if keyword(key) == "do"), None)
        tag = _match(do, kinds)
        if tag is None:
            fault = "is needed" if _is_blank(do) else f"cannot be {shown(do)}"
            raise Malformed(f"{path}.do", f"{fault}: {_choices(do, kinds)}")
        shapes = {"do": inspect.LiteralType((tag,))} | {f.name: f.type for f in kinds[tag].fields}
        needed = [field.name for field in kinds[tag].fields if field.required]
        return self.fields(given, shapes, path, ["who", *needed] if tag in NEEDS_WHO else needed)


def _literals(shape: inspect.LiteralType) -> list[str]:
    return [str(value) for value in shape.values]


def _mapping(raw: object) -> Mapping[Any, Any]:
    if not isinstance(raw, Mapping):
        raise Malformed("", f"must be a set of fields, not {shown(raw)}")
    return raw


def _one_of(raw: object, options: Collection[str]) -> str:
    option = _match(raw, options)
    if option is None:
        raise Malformed("", f"cannot be {shown(raw)}: {_choices(raw, options)}")
    return option


def _truth(raw: object) -> bool:
    if isinstance(raw, bool):
        return raw
    if keyword(raw) not in _TRUTH:
        raise Malformed("", f"must be true or false, not {shown(raw)}")
    return _TRUTH[keyword(raw)]


def _number(raw: object, shape: inspect.IntType) -> int:
    number = raw
    if isinstance(raw, float) and raw.is_integer():
        number = int(raw)
    elif isinstance(raw, str):
        text = unicodedata.normalize("NFKC", raw.strip()[:_SHOWN]).replace("−", "-").replace("–", "-")
        number = int(whole[1]) if (whole := _WHOLE_NUMBER.fullmatch(text)) else raw
    least, most = shape.ge or 0, shape.le or limits.AMOUNT
    if isinstance(number, bool) or not isinstance(number, int) or not least <= number <= most:
        raise Malformed("", f"must be a whole number from {least} to {most}, not {shown(number)}")
    return number


def _text(raw: object, shape: inspect.StrType, path: str) -> str:
    if isinstance(raw, int) and not isinstance(raw, bool) and abs(raw) < 1e12:
        raw = str(raw)
    if not isinstance(raw, str):
        raise Malformed("", f"must be text, not {shown(raw)}")
    text = unicodedata.normalize("NFC", " ".join(raw.split()))
    if not can_be_shown(text[: limits.CARD_TEXT]):
        raise Malformed("", "holds a character that cannot be shown")
    if path == "text":
        text = "\n".join(" ".join(line.split()) for line in raw.strip().splitlines())
    elif path.rpartition(".")[2] in _CODE_WORDS:
        text = slug(text).replace("-", "_")
    elif ".traits[" in path:
        text = slug(text)
    if not text:
        raise Malformed("", "cannot be blank")
    if shape.max_length is not None and len(text) > shape.max_length:
        raise Malformed("", f"holds {shape.max_length} characters at most, not {len(text)}")
    return text
