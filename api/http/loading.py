"""Loading a request with its marshmallow schema. A mistake is a 400 that names the field."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError

from api import limits
from api.http.problems import Fault, malformed
from api.schemas.bases import UnknownField
from referee.refusal import path_to


def load(schema: Schema, data: object) -> Any:
    if not isinstance(data, dict):
        raise malformed(Fault("", "The body must be a JSON object."))
    try:
        return schema.load(data)
    except ValidationError as error:
        raise malformed(*islice(_faults(error.messages_dict, ""), limits.FAULTS_NAMED)) from None


def _faults(messages: dict[Any, Any], path: str) -> Iterator[Fault]:
    for place, said in messages.items():
        if isinstance(said, dict):
            yield from _faults(said, path_to(path, place))
        elif isinstance(unknown := said[0], UnknownField):
            close = get_close_matches(place[:50].lower(), unknown.known, n=1)
            yield Fault(
                path_to(path, place), f"{unknown} Did you mean {close[0]}?" if close else str(unknown)
            )
        else:
            yield Fault(path_to(path, place), " ".join(said))
