"""From the bytes of a request to plain JSON that is safe to keep."""

import codecs
import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from api import limits
from api.http.problems import Fault, Problem, malformed
from referee.nesting import TooDeep, has_more_values, parse_within
from referee.refusal import path_to

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_PIECE_BYTES = 64 * 1024
_NUL = b"\\u0000"


def json_body(most: int) -> list[bytes]:
    """The body in pieces, and none if it is empty. It must be sent as JSON, and be `most` bytes at most."""
    pieces = any_body(most)
    if pieces and not request.is_json:
        raise Problem(415, "unsupported_media_type", "Send JSON, with Content-Type: application/json.")
    return pieces


def any_body(most: int) -> list[bytes]:
    """In pieces, since joining up the largest would be one long call."""
    # werkzeug cuts a chunked body off at the limit without a word, so ask for one byte more.
    request.max_content_length = most + 1
    with suppress(RequestEntityTooLarge):
        pieces = list(iter(partial(request.stream.read, _PIECE_BYTES), b""))
        if sum(map(len, pieces)) <= most:
            return pieces
    raise Problem(413, "too_large", f"The body may be at most {most:,} bytes.")


def parsed(pieces: list[bytes]) -> Any:
    """No body reads as `{}`."""
    raw = b"".join(pieces).removeprefix(codecs.BOM_UTF8)
    if has_more_values(raw, limits.VALUES):
        raise malformed(Fault("", f"A body may hold {limits.VALUES:,} values at most."), code="too_large")
    try:
        data = _shallow(lambda: msgspec.json.decode(raw or b"{}"))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _unreadable(raw, error) from None
    if _NUL in raw:
        check_storable(data)
    return data


def _shallow(parse: Callable[[], Any]) -> Any:
    try:
        return parse_within(parse, depth=limits.NESTING)
    except TooDeep as error:
        raise malformed(Fault(_printable(error.field), f"JSON {error.detail}.")) from None


def _unreadable(raw: bytes, error: Exception) -> Problem:
    """Python's own parser takes NaN and lone surrogates, and so lets us name the field that holds one."""
    try:
        check_storable(_shallow(lambda: json.loads(raw)))
    except ValueError as cause:
        error = cause
    return malformed(Fault("", f"The body is not valid JSON in UTF-8: {error}."), code="invalid_json")


def check_storable(value: object, path: str = "") -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise malformed(Fault(_printable(path), "Must not hold a NUL or half of a surrogate pair."))
    if isinstance(value, float) and not math.isfinite(value):
        raise malformed(Fault(path, "Must be a finite number."))
    if isinstance(value, dict | list):
        for place, item in value.items() if isinstance(value, dict) else enumerate(value):
            check_storable(place, inner := path_to(path, place))
            check_storable(item, inner)


def _printable(path: str) -> str:
    return _UNSTORABLE.sub("\ufffd", path)
