"""Every error as problem+json (RFC 9457), with a stable `code`."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Annotated, Literal

import msgspec
from flask import Flask, Response, request
from msgspec import Meta, Struct
from werkzeug.exceptions import HTTPException, MethodNotAllowed

import events
from api import limits
from api.schemas.outputs import shown
from events.errors import ServiceCode
from events.results import ServiceResult
from referee.refusal import Malformed, RefusalCode
from workers.photo_jobs import NoCamera, TooManyPhotos
from workers.photos.pictures import BadPicture

MEDIA_TYPE = "application/problem+json"
ErrorCode = Literal[
    ServiceCode,
    RefusalCode,
    "malformed", "invalid_json", "host_key_needed", "not_found", "unknown_rule", "method_not_allowed",
    "unsupported_media_type", "too_many_streams", "internal_error",
]  # fmt: skip
"""docs/api.md gives the status of each."""
log = logging.getLogger(__name__)


class ProblemDetails(Struct, frozen=True, kw_only=True):
    type: str
    title: str
    status: int
    code: Annotated[ErrorCode, Meta(title="ErrorCode")]
    """Stable, for programs."""
    detail: str
    """For people."""


class Fault(Struct, frozen=True):
    field: str
    """A path such as `players[1].gold`, or a parameter or header. Empty for the request as a whole."""
    detail: str


class Faults(Struct, frozen=True, kw_only=True):
    field: str
    """That of the first fault."""
    errors: tuple[Fault, ...]


class Missed(ServiceResult, frozen=True, kw_only=True):
    seq: int
    """The game's last entry."""
    missed: tuple[events.LogEntry, ...]
    """The entries after the one that `If-Match` named, up to a page of the log."""


class Problem(Exception):
    """An error to answer with. The fields of `more` join the standard ones."""

    def __init__(
        self,
        status: int,
        code: ErrorCode,
        detail: str,
        more: Struct | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        title = HTTPStatus(status).phrase
        self.details = ProblemDetails(
            type="about:blank", title=title, status=status, code=code, detail=detail
        )
        self.status, self.more, self.headers = status, more, headers

    def encoded(self) -> bytes:
        more = msgspec.to_builtins(shown(self.more)) or {}
        return msgspec.json.encode(msgspec.structs.asdict(self.details) | more)


def malformed(*faults: Fault, code: ErrorCode = "malformed") -> Problem:
    faults = faults[: limits.FAULTS_NAMED]
    detail = " ".join(f"{fault.field}: {fault.detail}" if fault.field else fault.detail for fault in faults)
    return Problem(400, code, detail, Faults(field=faults[0].field, errors=faults))


def answer_with_problems(app: Flask) -> None:
    app.register_error_handler(Exception, _answer)


def _answer(error: Exception) -> Response:
    problem = _as_problem(error)
    return Response(problem.encoded(), problem.status, problem.headers, content_type=MEDIA_TYPE)


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Malformed():
            return malformed(Fault(error.field, error.detail))
        case events.ServiceError():
            return _from_service(error)
        case HTTPException():
            return _from_flask(error)
    # The route's pattern, not its URL: a careless client may have put a token there.
    log.error("%s %s failed", request.method, request.url_rule, exc_info=error)
    return Problem(
        500, "internal_error", "The referee hit a fault of its own. The server's log has the cause."
    )


def _from_service(error: events.ServiceError) -> Problem:
    said = error.code, error.detail
    match error:
        case events.Refused():
            return Problem(422, *said, error.refusal)
        case events.Stale():
            missed = Missed(seq=error.seq, missed=error.missed)
            return Problem(412, *said, missed, {"ETag": f'"{error.seq}"'})
        case events.Unauthorized():
            return Problem(401, *said, headers={"WWW-Authenticate": "Bearer"})
        case events.Forbidden():
            return Problem(403, *said)
        case events.NotFound():
            return Problem(404, *said)
        case events.Conflict():
            return Problem(409, *said)
        case events.TooManyGuesses():
            return Problem(429, *said, headers={"Retry-After": str(error.retry_after)})
        case BadPicture():
            return Problem(413 if error.code == "too_large" else 415, *said)
        case TooManyPhotos():
            return Problem(429, *said, headers={"Retry-After": "5"})
        case NoCamera():
            return Problem(503, *said, headers={"Retry-After": "10"})
        case events.StoreError():
            log.warning("%s", error.detail)
            return Problem(503, *said, headers={"Retry-After": "1"})
    return malformed(Fault("", error.detail), code=error.code)


def _from_flask(error: HTTPException) -> Problem:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        return Problem(405, "method_not_allowed", f"This path takes {allowed}.", headers={"Allow": allowed})
    if error.code == 404:
        return Problem(404, "not_found", "There is nothing at this path. /docs lists the routes.")
    return malformed(Fault("", error.description or "The request cannot be read."))
