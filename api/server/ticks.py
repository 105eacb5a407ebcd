"""Interrupts the main thread at intervals, while it is running Python code.

Windows has no timer that sends a signal. So a thread has Python act as if one had come, on every system. No
system call is cut short by that, and an idle process is not woken.
"""

import _thread
import signal
from collections.abc import Callable
from types import FrameType

from gevent import monkey

# Python takes only a few signals on Windows. Elsewhere gunicorn uses SIGABRT.
_UNUSED_SIGNAL = getattr(signal, "SIGVTALRM", signal.SIGABRT)


def on_each_tick(seconds: Callable[[], float], act: Callable[[FrameType | None], None]) -> None:
    """`seconds` gives the time until the next, and `act` is given the frame that was interrupted."""
    sleep = monkey.get_original("time", "sleep")
    handled = monkey.get_original("queue", "SimpleQueue")()

    def handle(_signal: int, frame: FrameType | None) -> None:
        handled.put(None)
        act(frame)

    def tick() -> None:
        while True:
            _thread.interrupt_main(_UNUSED_SIGNAL)
            sleep(seconds())
            handled.get()

    # gunicorn has each signal written to a pipe that its gevent worker never reads.
    signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    signal.signal(_UNUSED_SIGNAL, handle)
    monkey.get_original("_thread", "start_new_thread")(tick, ())
