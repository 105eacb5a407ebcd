from collections.abc import Iterator
from contextlib import closing
from threading import Lock

from flask import Response
from msgspec.structs import asdict

from api import limits
from api.http.headers import last_event_id
from api.http.problems import Problem
from api.http.resource import Media, Resource, encoded
from api.schemas.inputs import Seq
from api.schemas.outputs import GameState, game_state
from api.service import Service, service
from events import Caller, Games, LogEntry, ServiceError
from events.concurrency import uninterrupted
from referee.model.moves import Input

resource = Resource("stream", "Each entry, as it is made.")

_OPENING = b"retry: 1000\n: open\n\n"
_HEARTBEAT = b": heartbeat\n\n"
_DISPUTES = b": disputes\n\n"
_MESSAGES_KEPT = 128
_LARGEST_KEPT = 64 * 1024
_recent: dict[tuple[str, int, str, bool], bytes] = {}
_counting = Lock()


class StreamQuery(Input, frozen=True, kw_only=True):
    after: Seq | None = None
    """Begin after this entry. `Last-Event-ID` wins over it. With neither, only new entries are sent."""


class StreamedEntry(LogEntry, frozen=True, kw_only=True):
    """The `data` of one server-sent event: a log entry, and the state after it."""

    state: GameState


@resource.operation(
    "GET /games/<id>/stream",
    {200: Media("text/event-stream", StreamedEntry)},
    problems=(429,),
    headers=("Last-Event-ID",),
)
def follow_game(caller: Caller, query: StreamQuery) -> Response:
    """Follow the game as server-sent events

    Each event's `id` is the entry's `seq`, and its `data` is a `StreamedEntry`. A comment line is sent as a
    heartbeat, and the comment `: disputes` whenever the list of disputes may have changed. The stream
    ends when its token is revoked.
    """
    here = service()
    last = here.games.state(caller.game).seq
    after = next(seq for seq in (last_event_id(), query.after, last) if seq is not None)
    _take_place(here, caller.game)
    response = Response(
        _messages(here, caller, min(after, last)),
        headers={"Connection": "close", "X-Accel-Buffering": "no"},
        content_type="text/event-stream",
    )
    response.call_on_close(lambda: _leave_place(here, caller.game))
    return response


def _take_place(here: Service, game: str) -> None:
    with uninterrupted(_counting):
        if here.streams[game] >= limits.STREAMS_PER_GAME or here.streams.total() >= limits.STREAMS:
            detail = "Too many streams are open. Try again soon."
            raise Problem(429, "too_many_streams", detail, headers={"Retry-After": "10"})
        here.streams[game] += 1


def _leave_place(here: Service, game: str) -> None:
    with uninterrupted(_counting):
        here.streams[game] -= 1
        if not here.streams[game]:
            del here.streams[game]


def _messages(here: Service, caller: Caller, after: int) -> Iterator[bytes]:
    """Each stream reads the log at its own pace, so nothing queues up behind a slow phone."""
    yield _OPENING
    try:
        with closing(here.games.follow_with_disputes(caller, after, here.settings.heartbeat)) as news:
            for entry in news:
                if isinstance(entry, LogEntry):
                    yield _message(here.games, caller.game, entry)
                else:
                    yield _HEARTBEAT if entry is None else _DISPUTES
    except ServiceError:
        # The status has gone out. The client comes back with Last-Event-ID, and is told then.
        return


def _message(games: Games, game: str, entry: LogEntry) -> bytes:
    """Encoded once for all the phones at a table."""
    key = game, entry.seq, entry.at, entry.undone
    message = _recent.get(key)
    if message is None:
        state = game_state(games.view(game, entry.seq), games.steps(game, entry.seq))
        message = b"id: %d\ndata: %b\n\n" % (entry.seq, encoded(StreamedEntry(**asdict(entry), state=state)))
        if len(_recent) >= _MESSAGES_KEPT:
            _recent.clear()
        if len(message) <= _LARGEST_KEPT:
            _recent[key] = message
    return message
