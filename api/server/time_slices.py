"""Requests take turns at the processor, so that a long one holds no other table up.

gevent switches greenlets only when one waits for I/O. Here a timer that counts processor time also stops a
request that has run for a whole slice, wherever it is in Python code, so routes and rules need no pauses of
their own. They must be safe under threads, and keep each single call into C short.
"""

import atexit
import gc
import heapq
import signal
import sys
import traceback
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from types import FrameType
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent import monkey
from gevent.event import Event

SLICE_SECONDS = 0.004
THREAD_SLICE_SECONDS = 0.0003
"""A request gives up the GIL some dozens of times, and each time waits this long for a job's thread."""
# gevent's sleep(0) may run the caller many times over before it looks at a socket.
_A_MOMENT = 1e-6
_SERVING = ("api.", "gevent.pywsgi", "gunicorn.")
# These switch greenlets themselves, or hold a lock that other requests need.
_NEVER_STOPPED = (
    "gevent",
    "importlib",
    "logging",
    "threading",
    "redis",
    "events.stores.sqlite",
    "events.projections.feed",
)
# A move makes hundreds of objects and next to no cycles. A collection cannot be paused, and a full one goes
# through all that a long request has built, so it is put off while one is at work.
_USUAL_COLLECTING = 10_000, 4, 50
_DURING_LONG_REQUESTS = 10_000, 4, 2000


@dataclass(eq=False)
class _Request:
    slices_used: int = 0
    is_answered: bool = False
    """A stream goes on after that."""


_request: ContextVar[_Request] = ContextVar("request")


def in_time_slices(app: WSGIApplication) -> WSGIApplication:
    """Call it once, on the main thread. Windows has no such timer, and threads need none."""
    gc.freeze()
    gc.set_threshold(*_USUAL_COLLECTING)
    sys.setswitchinterval(THREAD_SLICE_SECONDS)
    if sys.platform == "win32" or not monkey.is_module_patched("threading"):
        return app
    scheduler = _Scheduler(app)
    # gunicorn has each signal written to a pipe that its gevent worker never reads.
    signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    signal.signal(signal.SIGVTALRM, scheduler.on_tick)
    signal.setitimer(signal.ITIMER_VIRTUAL, SLICE_SECONDS, SLICE_SECONDS)
    # Python drops its handlers as it exits, and a tick would then kill it.
    atexit.register(signal.setitimer, signal.ITIMER_VIRTUAL, 0)
    return scheduler


class _Scheduler:
    """Each round of the event loop serves every short request, and one slice of one stopped request.

    That is the one which has had the fewest, so a slow question does not wait for a huge import.
    """

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._long: set[_Request] = set()
        self._stopped: list[tuple[int, int, Event]] = []
        self._arrivals = count()
        self._is_resuming = False
        self._at_last_tick: object = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _request.set(request := _Request())
        try:
            return self._app(environ, start_response)
        finally:
            request.is_answered = True
            if request in self._long:
                self._long.remove(request)
                if not self._long:
                    gc.set_threshold(*_USUAL_COLLECTING)

    def on_tick(self, _signal: int, frame: FrameType | None) -> None:
        # The loop reads its clock once a round.
        running = id(gevent.getcurrent()), gevent.get_hub().loop.now()
        before, self._at_last_tick = self._at_last_tick, running
        if running == before and (request := _request.get(None)) and _can_be_stopped(frame):
            if not request.is_answered:
                self._long.add(request)
                gc.set_threshold(*_DURING_LONG_REQUESTS)
            request.slices_used += 1
            self._wait_for_turn(request)

    def _wait_for_turn(self, request: _Request) -> None:
        heapq.heappush(self._stopped, (request.slices_used, next(self._arrivals), turn := Event()))
        if not self._is_resuming:
            self._is_resuming = True
            gevent.spawn_raw(self._resume_in_turn)
        turn.wait()

    def _resume_in_turn(self) -> None:
        while self._stopped:
            gevent.sleep(_A_MOMENT)
            heapq.heappop(self._stopped)[-1].set()
            gevent.sleep(0)
        self._is_resuming = False


def _can_be_stopped(frame: FrameType | None) -> bool:
    """Looks from the running code outwards, as far as the route or the server that called it."""
    for caller, _ in traceback.walk_stack(frame) if frame else ():
        module = caller.f_globals.get("__name__", "")
        if module.startswith(_SERVING) and module != __name__:
            return True
        if module.startswith((__name__, *_NEVER_STOPPED)):
            return False
    return False
