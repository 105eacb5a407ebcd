"""A blueprint whose routes say what they take and give. Checks and OpenAPI both follow from that.

A route's function asks for what it needs by the names of its parameters:

    caller  the holder of a good token for the game or party in the path
    terms   the Idempotency-Key and If-Match of a write
    query   the query string, as the struct that it is annotated with
    body    the JSON body, likewise; annotated `list[bytes]`, it is left in pieces
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec
from flask import Blueprint, Response, request

from api import limits
from api.http import bodies, headers
from api.http.loading import load
from api.http.pieces import json_pieces
from api.http.problems import Fault, malformed
from api.schemas import schema_for
from api.schemas.outputs import shown
from api.service import service

View = TypeVar("View", bound=Callable[..., Response])


class Media(NamedTuple):
    """A body or an answer that is not one JSON document. For a stream, `shape` is that of each message."""

    type: str
    shape: Any = None


class Operation(NamedTuple):
    name: str
    method: str
    path: str
    view: Callable[..., Response]
    parameters: dict[str, Any]
    answers: Mapping[int, Any]
    problems: tuple[int, ...]
    """Statuses beyond those that follow from its parameters."""
    body: Any
    most_bytes: int
    host_key: bool
    headers: tuple[str, ...]
    """Further request headers that it reads."""


class Resource(Blueprint):
    def __init__(self, name: str, about: str) -> None:
        super().__init__(name, __name__, url_prefix="/v1")
        self.about = about
        self.operations: list[Operation] = []

    def operation(
        self,
        route: str,
        answers: Mapping[int, Any],
        *,
        problems: tuple[int, ...] = (),
        body: Any = None,
        most_bytes: int = limits.BODY_BYTES,
        host_key: bool = False,
        headers: tuple[str, ...] = (),
        name: str = "",
    ) -> Callable[[View], View]:
        """`route` is like "GET /games/<id>". `body` documents one that the function takes as bytes.

        A function that serves a second route gives that one a `name`.
        """

        def register(view: View) -> View:
            method, path = route.split()
            hints = get_type_hints(view, include_extras=True)
            del hints["return"]
            shape = body or hints.get("body")
            added = Operation(
                name or view.__name__,
                method,
                path,
                view,
                hints,
                answers,
                problems,
                shape,
                most_bytes,
                host_key,
                headers,
            )
            self.operations.append(added)
            self.add_url_rule(path, added.name, _checked(added), methods=[method])
            return view

        return register


def _checked(operation: Operation) -> Callable[..., Response]:
    wants = operation.parameters
    query = schema_for(wants["query"], query=True) if "query" in wants else None
    body = schema_for(wants["body"]) if wants.get("body", list[bytes]) != list[bytes] else None

    def view(**arguments: Any) -> Response:
        for name, value in arguments.items():
            bodies.check_storable(value, name)
        if operation.host_key:
            headers.require_host_key()
        if "caller" in wants:
            keeper = service().parties if operation.path.startswith("/parties/") else service().games
            arguments["caller"] = keeper.authenticate(arguments.pop("id"), headers.bearer_token())
        if "terms" in wants:
            arguments["terms"] = headers.write_terms()
        if query:
            arguments["query"] = load(query, _query_string())
        if "body" in wants:
            raw = bodies.json_body(operation.most_bytes)
            arguments["body"] = load(body, bodies.parsed(raw)) if body else raw
        return operation.view(**arguments)

    return view


def _query_string() -> dict[str, str]:
    """A parameter left empty counts as not given."""
    try:
        given = {name: value for name, value in request.args.items() if value}
    except UnicodeError:
        raise malformed(Fault("", "The query string must be in UTF-8.")) from None
    bodies.check_storable(given)
    return given


def reply(answer: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    pieces = list(json_pieces(shown(answer)))
    is_large = sum(map(len, pieces)) > limits.BODY_BYTES
    body = pieces if is_large else b"".join(pieces)
    return Response(body, status, headers, content_type="application/json")


def encoded(answer: Any) -> bytes:
    return msgspec.json.encode(shown(answer))
