"""The built-in HTTP server. The caller must have monkey-patched gevent in."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from api import limits
from api.problems import MEDIA_TYPE, Fault, Problem, malformed
from api.settings import CannotStart

log = logging.getLogger(__name__)

_UNREADABLE = {
    "400": malformed(Fault("", "The request is not well-formed HTTP, or its headers are too large.")),
    "414": malformed(
        Fault("", f"The request line may be at most {limits.URL_BYTES:,} bytes."), code="too_large"
    ),
}


class _Handler(WSGIHandler):
    _held: list[bytes] | None = None

    def handle(self) -> None:
        # Without this a kept-alive POST waits 40 ms for a delayed ACK.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(limits.SILENT_SECONDS)
        # Heartbeats to a phone that has left the Wi-Fi never block. Linux would resend them for 15 minutes.
        if give_up := getattr(socket, "TCP_USER_TIMEOUT", None):
            self.socket.setsockopt(socket.IPPROTO_TCP, give_up, limits.SILENT_SECONDS * 1000)
        try:
            super().handle()
        except OSError:
            log.debug("A connection was lost.")

    def handle_one_request(self) -> Any:
        result = super().handle_one_request()
        if isinstance(result, tuple):
            return result[0], _raw_answer(_UNREADABLE[result[0]])
        return result

    def handle_error(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, OSError):
            self.close_connection = True
        else:
            super().handle_error(kind, error, traceback)

    def _handle_client_error(self, error: Exception) -> tuple[str, bytes]:
        """gevent's own would log the request line, where a careless client may have put its token."""
        return "400", b""

    def _write_with_headers(self, data: bytes) -> None:
        """The headers and the body leave in one packet, not two."""
        held = self._held = []
        try:
            super()._write_with_headers(data)  # type: ignore[misc]
        finally:
            self._held = None
        self._sendall(b"".join(held))

    def _sendall(self, data: bytes) -> None:
        if self._held is None:
            super()._sendall(data)  # type: ignore[misc]
        else:
            self._held.append(data)

    def log_request(self) -> None:
        pass


def _raw_answer(problem: Problem) -> bytes:
    body = problem.encoded()
    head = (
        f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\nConnection: close\r\n"
        f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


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
    collect_less_often()
    stopped = Event()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            gevent.signal_handler(getattr(signal, name), stopped.set)
    server = WSGIServer(listener, app, handler_class=_Handler, log=None)
    server.start()
    ready()
    # On Windows a signal is only noticed when the loop wakes.
    while not stopped.wait(0.5):
        pass
    server.close()


def collect_less_often() -> None:
    """A move makes hundreds of objects and next to no cycles, and a full collection stops every phone."""
    gc.freeze()
    gc.set_threshold(20_000)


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
