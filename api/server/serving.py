"""Listening, and serving until told to stop."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIServer

from api import limits
from api.server.connection import Connection
from api.server.time_slices import in_time_slices
from api.settings import CannotStart

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is taken. Stop what uses it, or pick another with --port."
            ) from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error}.") from None


def serve_until_stopped(app: Flask, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Returns on Ctrl-C or SIGTERM. Streams never finish, so it does not wait for open connections."""
    allow_many_connections()
    stopped = Event()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            gevent.signal_handler(getattr(signal, name), stopped.set)
    server = WSGIServer(listener, in_time_slices(app), handler_class=Connection, log=None)
    server.start()
    ready()
    # On Windows a signal is only noticed when the loop wakes.
    while not stopped.wait(0.5):
        pass
    server.close()


def allow_many_connections() -> None:
    """Each stream is an open file, and macOS starts a process with room for 256."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.STREAMS + 200 if most == resource.RLIM_INFINITY else min(limits.STREAMS + 200, most)
    if 0 <= allowed < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
        except (OSError, ValueError):
            log.warning("This process may hold only %d connections.", allowed)
