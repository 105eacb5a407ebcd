"""The few marshmallow fields that a request needs and the stock ones do not give."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from marshmallow import ValidationError, fields, validate

from referee.text import listed, name_key

_DIGITS = re.compile(r"-?[0-9]{1,18}")
JSON_NAMES: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def must_be(kind: type) -> str:
    return f"Must be {JSON_NAMES[kind]}."


class StrictBoolean(fields.Boolean):
    """The stock field takes 1 for true, whatever its `truthy` holds, since Python does."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(must_be(bool))
        return value


class Digits(fields.Integer):
    """A whole number in a query string. The stock field takes "1_000", and digits of any script."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if not _DIGITS.fullmatch(value.strip()):
            raise ValidationError("Must be a whole number, of 18 digits at most.")
        return int(value)


class Keyword(fields.String):
    """One of a few words, in any case or spacing: "Passed out" is `passed_out`."""

    def __init__(self, words: Iterable[str], **options: Any) -> None:
        self.words = {name_key(word): word for word in words}
        self.longest = 3 * max(map(len, self.words.values()))
        error = f"Must be {listed(self.words.values(), 'or')}."
        super().__init__(validate=validate.OneOf(tuple(self.words.values()), error=error), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        could_be_one = isinstance(value, str) and len(value) <= self.longest
        return self.words.get(name_key(value)) if could_be_one else None


class Named(fields.Dict):
    """Values by name. The stock field would put a fault at `counters.piety.value`, not `counters.piety`."""

    def _deserialize(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super()._deserialize(*arguments, **options)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            if not isinstance(error.messages, dict):
                raise
            faults = {name: parts.get("key") or parts["value"] for name, parts in error.messages.items()}
            raise ValidationError(faults) from None


class Either(fields.Field[Any]):
    """A value that may be of several JSON types, such as a card's title or its description."""

    def __init__(self, choices: Mapping[type, fields.Field[Any]], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) not in self.choices:
            raise ValidationError(f"Must be {listed((JSON_NAMES[kind] for kind in self.choices), 'or')}.")
        return self.choices[type(value)].deserialize(value)
