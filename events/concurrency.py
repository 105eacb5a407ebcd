"""Sharing a process between requests. Nothing else asks whether gevent has patched it.

A web process is patched, so its threads are greenlets that take turns. A worker, a command or a test is not.
`api.server.time_slices` sees to it that no turn is long.
"""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

import gevent
from gevent import event, monkey

Flag = threading.Event | event.Event
_is_uninterrupted = ContextVar("is_uninterrupted", default=False)
# A move makes hundreds of objects and next to no cycles, so a web process seldom collects them.
USUAL_COLLECTING = 10_000, 4, 50
_DURING_LONG_WORK = 10_000, 4, 2000
_long_work: set[object] = set()


def begin_long_work(work: object) -> None:
    """A full collection cannot be paused, and goes through all that long work has built, so it is put off."""
    _long_work.add(work)
    gc.set_threshold(*_DURING_LONG_WORK)


def end_long_work(work: object) -> None:
    if work in _long_work:
        _long_work.remove(work)
        if not _long_work:
            gc.set_threshold(*USUAL_COLLECTING)


@contextmanager
def uninterrupted(lock: AbstractContextManager[object]) -> Iterator[None]:
    """Holds a lock that other tables need. The request is not stopped meanwhile, so never wait in it."""
    before = _is_uninterrupted.set(True)
    try:
        with lock:
            yield
    finally:
        _is_uninterrupted.reset(before)


def may_be_interrupted() -> bool:
    return not _is_uninterrupted.get()


def _is_patched() -> bool:
    return monkey.is_module_patched("threading")


def new_flag() -> Flag:
    """A patched `threading.Event` would work too, at several times the cost for each phone and move."""
    return event.Event() if _is_patched() else threading.Event()


def after_those_ready(work: Callable[[], None]) -> None:
    """Do `work` once each request that is ready to run has had its turn. Threads need no turns."""
    if _is_patched():
        gevent.spawn_raw(work)
    else:
        work()


def on_native_thread(work: Callable[[], None]) -> None:
    """Wait for `work`, which never pauses, while other requests go on."""
    if not _is_patched():
        work()
        return
    begin_long_work(work)
    try:
        gevent.get_hub().threadpool.apply(work)
    finally:
        end_long_work(work)


def in_background(work: Callable[[], None]) -> None:
    threading.Thread(target=on_native_thread, args=(work,), daemon=True).start()
