"""Requests take turns at the processor, so that a long one holds no other table up.

gevent switches greenlets only when one waits for I/O. Here a tick also stops a request that has run for a
whole slice, wherever it is in Python code, so routes and rules need no pauses of their own. They must be safe
under threads, keep each single call into C short, and hold a lock that all tables need `uninterrupted`.
"""

import gc
import math
import sys
import time
import traceback
from collections import OrderedDict
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from types import FrameType
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent import monkey
from gevent.event import Event
from gevent.queue import PriorityQueue

from api import limits
from api.server.ticks import on_each_tick
from events import LimitReached
from events.concurrency import USUAL_COLLECTING, begin_long_work, end_long_work, may_be_interrupted

SLICE_SECONDS = 0.003
FIRST_SLICE_SECONDS = 0.012
"""Each tick costs a little, so there are fewer while no request has been stopped lately."""
LONG_CALL_SECONDS = 0.02
"""No tick comes during a call into C. After one this long, the others get some rounds to themselves."""
THREAD_SLICE_SECONDS = 0.0003
"""A request gives up the GIL some dozens of times, and each time waits this long for a job's thread."""
_SERVERS = ("gevent.pywsgi", "gunicorn.workers")
# These switch greenlets themselves, or hold a lock that other requests need.
_NEVER_STOPPED = ("gevent", "importlib", "logging", "threading", "concurrent", "redis", "api.server.ticks")
# A socket switches only when it has to wait, and a fast client's large body never makes it.
_SOCKETS = "gevent._socket"


@dataclass(eq=False)
class _Request:
    seconds_used: float = 0
    is_answered: bool = False
    """A stream goes on after that."""


_request: ContextVar[_Request] = ContextVar("request")
_collector_phases = OrderedDict.fromkeys(("start", "stop"))
"""The latest is last."""


def in_time_slices(app: WSGIApplication) -> WSGIApplication:
    """Call it once, on the main thread. A server that gives each request a thread needs no slices."""
    gc.freeze()
    gc.set_threshold(*USUAL_COLLECTING)
    sys.setswitchinterval(THREAD_SLICE_SECONDS)
    if not monkey.is_module_patched("threading"):
        return app
    scheduler = _Scheduler(app)
    gevent.spawn(scheduler.resume_in_turn)
    # One written in Python would let other code in wherever an object is made, which breaks `ast.parse`.
    gc.callbacks.append(_collector_phases.move_to_end)  # type: ignore[arg-type]
    on_each_tick(scheduler.slice_seconds, scheduler.on_tick)
    return scheduler


class _Scheduler:
    """Each round of the event loop serves every short request, and one slice of one stopped request.

    That is the one which has had the least time, so a slow question does not wait for a huge import.
    """

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._stopped: PriorityQueue[tuple[float, int, Event]] = PriorityQueue()
        self._arrivals = count()
        self._at_last_tick: object = None
        self._worked = time.thread_time()
        self._last_stop = -math.inf

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _request.set(request := _Request())
        try:
            return self._app(environ, start_response)
        finally:
            request.is_answered = True
            end_long_work(request)

    def slice_seconds(self) -> float:
        return SLICE_SECONDS if time.monotonic() - self._last_stop < 1 else FIRST_SLICE_SECONDS

    def on_tick(self, frame: FrameType | None) -> None:
        # The loop reads its clock once a round.
        running = id(gevent.getcurrent()), gevent.get_hub().loop.now()
        before, self._at_last_tick = self._at_last_tick, running
        worked_before, self._worked = self._worked, time.thread_time()
        seconds = self._worked - worked_before
        if not (frame and (request := _request.get(None))):
            return
        request.seconds_used += seconds
        has_had_a_slice = running == before or seconds > LONG_CALL_SECONDS
        if has_had_a_slice and not _is_collecting() and _can_be_stopped(frame):
            _end_if_too_long(request, frame)
            self._stop(request, seconds)

    def _stop(self, request: _Request, seconds: float) -> None:
        self._last_stop = time.monotonic()
        if not request.is_answered:
            begin_long_work(request)
        if seconds > LONG_CALL_SECONDS:
            gevent.sleep(LONG_CALL_SECONDS / 2)
        self._stopped.put((request.seconds_used, next(self._arrivals), turn := Event()))
        turn.wait()

    def resume_in_turn(self) -> None:
        while self._stopped.peek():
            # sleep(0) can return before the loop has looked at a socket, and Windows has slow timers.
            gevent.idle(gevent.get_hub().loop.MAXPRI)  # type: ignore[attr-defined]
            self._stopped.get()[-1].set()
            gevent.sleep(0)


def _is_collecting() -> bool:
    """A finalizer is Python code too, but the collector keeps its lists on this greenlet's stack."""
    return list(_collector_phases)[-1] == "start"


def _end_if_too_long(request: _Request, frame: FrameType) -> None:
    """Only from within the rules, which change nothing that outlasts the request. No finalizer can raise."""
    is_in_the_rules = _module_of(frame).startswith("referee.") and frame.f_code.co_name != "__del__"
    if request.seconds_used > limits.PROCESSOR_SECONDS and is_in_the_rules and not request.is_answered:
        detail = f"That takes more than {limits.PROCESSOR_SECONDS} seconds to work out. Ask for less at once."
        raise LimitReached("too_large", detail)


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def _can_be_stopped(frame: FrameType) -> bool:
    """Looks from the running code outwards, as far as the server that called it."""
    for caller, _ in traceback.walk_stack(frame) if may_be_interrupted() else ():
        module = _module_of(caller)
        if module.startswith(_SERVERS):
            return True
        if module.startswith(_NEVER_STOPPED) and not module.startswith(_SOCKETS):
            return False
    return False
