"""From the bytes of a request to plain JSON that is safe to keep."""

import codecs
import json
import math
import re
from typing import Any

import msgspec
from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from api import limits
from api.http.problems import Fault, Problem, malformed
from api.schemas.derive import within

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_NUL = b"\\u0000"
_TOO_DEEP = f"JSON may be nested at most {limits.NESTING} deep."


def body_bytes(most: int) -> bytes:
    """The body, empty if there is none. It must be sent as JSON, and be `most` bytes at most."""
    # werkzeug cuts a chunked body off at the limit without a word, so ask for one byte more.
    request.max_content_length = most + 1
    try:
        raw = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raw = None
    if raw is None or len(raw) > most:
        raise Problem(413, "too_large", f"The body may be at most {most:,} bytes.")
    if raw and not request.is_json:
        raise Problem(415, "unsupported_media_type", "Send JSON, with Content-Type: application/json.")
    return raw.removeprefix(codecs.BOM_UTF8)


def parsed(raw: bytes) -> Any:
    """No body reads as `{}`."""
    try:
        data = msgspec.json.decode(raw or b"{}")
    except RecursionError:
        raise malformed(Fault("", _TOO_DEEP)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _unreadable(raw, error) from None
    could_be_deep = raw.count(b"{") + raw.count(b"[") > limits.NESTING
    too_deep = (could_be_deep or len(raw) > limits.VALUES) and _depth(data) > limits.NESTING
    if too_deep or _NUL in raw:
        check_storable(data)
    return data


def _depth(data: Any) -> int:
    """Counts the values on the way, since every later check takes time for each of them."""
    level, depth, values = [data], 0, 1
    while holders := [value for value in level if isinstance(value, dict | list)]:
        depth, values = depth + 1, values + sum(map(len, holders))
        if values > limits.VALUES:
            raise malformed(Fault("", f"A body may hold {limits.VALUES:,} values at most."), code="too_large")
        level = [item for each in holders for item in (each.values() if isinstance(each, dict) else each)]
    return depth


def _unreadable(raw: bytes, error: Exception) -> Problem:
    """Python's own parser takes NaN and lone surrogates, and so lets us name the field that holds one."""
    try:
        _depth(data := json.loads(raw))
        check_storable(data)
    except (ValueError, RecursionError) as cause:
        error = cause
    return malformed(Fault("", f"The body is not valid JSON in UTF-8: {error}."), code="invalid_json")


def check_storable(value: object, path: str = "", depth: int = 0) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            printable = _UNSTORABLE.sub("\ufffd", path)
            raise malformed(Fault(printable, "Must not hold a NUL or half of a surrogate pair."))
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise malformed(Fault(path, "Must be a finite number."))
    elif isinstance(value, dict | list):
        if depth == limits.NESTING:
            raise malformed(Fault(path, _TOO_DEEP))
        for place, item in value.items() if isinstance(value, dict) else enumerate(value):
            inner = within(path, place)
            check_storable(place, inner)
            check_storable(item, inner, depth + 1)
