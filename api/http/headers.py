"""The request headers that carry meaning."""

import hmac
import re

from flask import request

from api import limits
from api.http.bodies import check_storable
from api.http.problems import Fault, Problem, malformed
from api.service import service
from events import Terms, Unauthorized
from events.access.joining import count_guess

# A proxy that compresses makes a tag weak, and people leave the quotes off.
_SEQ = re.compile(r'(?:W/)?("?)([0-9]{1,18})\1')


def bearer_token() -> str:
    given = request.authorization
    if given is None or given.type != "bearer" or not given.token:
        raise Unauthorized("Send the token, as Authorization: Bearer <token>.")
    return given.token


def idempotency_key() -> str | None:
    key = _header("Idempotency-Key")
    if len(key) > limits.KEY_CHARS:
        raise malformed(Fault("Idempotency-Key", f"May be at most {limits.KEY_CHARS} characters."))
    check_storable(key, "Idempotency-Key")
    return key or None


def write_terms() -> Terms:
    return Terms(key=idempotency_key(), if_seq=None if _header("If-Match") == "*" else _seq("If-Match"))


def last_event_id() -> int | None:
    return _seq("Last-Event-ID")


def require_host_key() -> None:
    wanted = service().settings.host_key
    if not wanted:
        return
    # A browser sends a header as Latin-1, and curl as UTF-8.
    given = _header("Host-Key")
    forms = given.encode("latin-1"), given.encode()
    right = any(hmac.compare_digest(form, wanted.strip().encode()) for form in forms)
    if given:
        count_guess(service().store, "host_keys", request.remote_addr or "", right=right)
    if not right:
        raise Problem(
            403, "host_key_needed", "Starting a game or a party here takes the host's key, sent as Host-Key."
        )


def _header(name: str) -> str:
    return request.headers.get(name, "").strip(" \t")


def _seq(header: str) -> int | None:
    value = _header(header)
    if not value:
        return None
    if found := _SEQ.fullmatch(value):
        return int(found[2])
    raise malformed(Fault(header, 'Must be the seq of one entry, such as "7".'))
