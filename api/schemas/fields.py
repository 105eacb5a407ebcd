"""marshmallow fields that are strict about types and forgiving about how a keyword is typed."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields

from api import limits
from events.concurrency import paced
from referee.text import listed, name_key

_DIGITS = re.compile(r"-?[0-9]{1,18}")
_LONG_LIST = 50
JSON_NAMES: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def expect(value: object, kind: type) -> None:
    if type(value) is not kind:
        raise ValidationError(f"Must be {JSON_NAMES[kind]}.")


class Exactly(fields.Field[Any]):
    """One JSON type and no other: neither 1.9, "1" nor true is a whole number."""

    def __init__(self, kind: type, **options: Any) -> None:
        super().__init__(**options)
        self.kind = kind

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        expect(value, self.kind)
        return value


class Digits(fields.Field[int]):
    """A whole number in a query string."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _DIGITS.fullmatch(value.strip()):
            raise ValidationError("Must be a whole number, of 18 digits at most.")
        return int(value)


class Keyword(fields.Field[str]):
    """One of a few words, in any case or spacing: "Passed out" is `passed_out`."""

    def __init__(self, words: Iterable[str], **options: Any) -> None:
        super().__init__(**options)
        self.words = {name_key(word): word for word in words}
        self.as_written = frozenset(self.words.values())
        self.longest = 3 * max(map(len, self.words.values()))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if isinstance(value, str) and value in self.as_written:
            return value
        if isinstance(value, str) and len(value) <= self.longest and name_key(value) in self.words:
            return self.words[name_key(value)]
        raise ValidationError(f"Must be {listed(self.words.values(), 'or')}.")


class Items(fields.Field[Any]):
    """A list or mapping. Its size is checked before its items, so that a huge one is refused at once."""

    def __init__(
        self,
        values: fields.Field[Any],
        keys: fields.Field[Any] | None = None,
        *,
        least: int | None,
        most: int | None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.values, self.keys, self.least, self.most = values, keys, least, most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        expect(value, list if self.keys is None else dict)
        if self.least is not None and len(value) < self.least:
            raise ValidationError(f"Must hold at least {self.least}.")
        if self.most is not None and len(value) > self.most:
            raise ValidationError(f"May hold at most {self.most}.")
        if self.keys is None:
            items = paced(value) if len(value) > _LONG_LIST else value
            return [_item(self.values, item, index) for index, item in enumerate(items)]
        return {_item(self.keys, key, key): _item(self.values, item, key) for key, item in value.items()}


def _item(field: fields.Field[Any], value: object, place: int | str) -> Any:
    try:
        return field.deserialize(value)
    except ValidationError as error:
        raise ValidationError({place: error.messages}) from None


class Strict(fields.Field[Any]):
    """An object with known fields."""

    def __init__(self, schema: Schema, **options: Any) -> None:
        super().__init__(**options)
        self.schema = schema

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        expect(value, dict)
        return _load(self.schema, value)


def _load(schema: Schema, value: dict[str, Any]) -> Any:
    """Only so many unknown fields are named, so the rest need no search for what they might have meant."""
    if len(value) > limits.FAULTS_NAMED:
        unknown = islice((name for name in value if name not in schema.fields), limits.FAULTS_NAMED)
        value = {name: value[name] for name in (*schema.fields, *unknown) if name in value}
    # With nothing that is needed missing, marshmallow can pass over the absent fields at once.
    return schema.load(value, partial=value.keys() >= _needed(schema))


@cache
def _needed(schema: Schema) -> frozenset[str]:
    return frozenset(name for name, field in schema.fields.items() if field.required)


class Tagged(fields.Field[Any]):
    """An object whose tag, such as a move's `type`, says which schema it follows."""

    def __init__(self, tag: str, schemas: Mapping[str, Schema], **options: Any) -> None:
        super().__init__(**options)
        self.tag, self.schemas, self.tags = tag, schemas, Keyword(schemas)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        expect(value, dict)
        return _load(self.schemas[_item(self.tags, value.get(self.tag, ""), self.tag)], value)


class Either(fields.Field[Any]):
    """A value that may be of several JSON types, such as a card's title or its description."""

    def __init__(self, choices: Mapping[type, fields.Field[Any]], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) not in self.choices:
            raise ValidationError(f"Must be {listed((JSON_NAMES[kind] for kind in self.choices), 'or')}.")
        return self.choices[type(value)].deserialize(value)
