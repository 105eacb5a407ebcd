from typing import Annotated

from flask import Response
from msgspec import Meta

from api.http.resource import Resource, reply
from api.schemas.inputs import Seq
from api.service import service
from events import Caller, LineOfPlay, Log, Moment, NumberHistory, TurnReplay, limits
from events.entry import StepId
from referee.model.moves import Input, Who
from workers import Recap

resource = Resource("replay", "What happened, and why.")


class LogQuery(Input, frozen=True, kw_only=True):
    after: Seq = 0
    limit: Annotated[int, Meta(ge=1)] = limits.LOG_PAGE
    """A page never holds more than the default."""


class LineQuery(Input, frozen=True, kw_only=True):
    last: Annotated[int, Meta(ge=1)] = limits.LOG_PAGE
    """How many moves, counted from the end. Never more than the default."""


class MomentQuery(Input, frozen=True, kw_only=True):
    step: StepId
    responding: bool = False
    """Where this move, or what came of it, could have been answered. Otherwise, just before it."""


class HistoryQuery(Input, frozen=True, kw_only=True):
    field: Who
    """Such as `gold`, `fortitude` or `counters.piety`; with no player, `pot`."""
    player: Who | None = None


@resource.operation("GET /games/<id>/log", {200: Log})
def get_log(caller: Caller, query: LogQuery) -> Response:
    """Read the log

    Nothing is ever erased: a move that was taken back is marked `undone`.
    """
    return reply(service().games.log(caller.game, query.after, min(query.limit, limits.LOG_PAGE)))


@resource.operation("GET /games/<id>/line", {200: LineOfPlay})
def get_line(caller: Caller, query: LineQuery) -> Response:
    """Read the line of play

    This is the game as it now stands, turn by turn. Nothing that was undone is in it, and each correction is
    marked in its place.
    """
    return reply(service().games.line(caller.game, query.last))


@resource.operation("GET /games/<id>/line/options", {200: Moment}, problems=(409,))
def get_moment(caller: Caller, query: MomentQuery) -> Response:
    """List what could have been done at one point of the line of play"""
    return reply(service().games.moment(caller.game, query.step, responding=query.responding))


@resource.operation("GET /games/<id>/turns/<int:n>", {200: TurnReplay}, problems=(404,))
def get_turn(caller: Caller, n: int) -> Response:
    """Replay one turn, step by step"""
    return reply(service().games.turn(caller.game, n))


@resource.operation("GET /games/<id>/history", {200: NumberHistory}, problems=(404,))
def get_history(caller: Caller, query: HistoryQuery) -> Response:
    """List every change to one number, with its cause"""
    return reply(service().games.history(caller.game, query.player, query.field))


@resource.operation("GET /games/<id>/recap", {200: Recap})
def get_recap(caller: Caller) -> Response:
    """Get the story of the game, in a few lines and in numbers

    It is worked out in the background. Ask again until `status` is `done` or `failed`.
    """
    return reply(service().jobs.recap(caller.game))
