"""One client's connection to the built-in HTTP server."""

import logging
import socket
from http import HTTPStatus
from http.client import HTTPException
from typing import Any

from gevent.pywsgi import WSGIHandler

from api import limits
from api.http.problems import MEDIA_TYPE, Fault, Problem, malformed

log = logging.getLogger(__name__)

_UNREADABLE = {
    "400": malformed(Fault("", "The request is not well-formed HTTP, or its headers are too large.")),
    "414": malformed(
        Fault("", f"The request line may be at most {limits.URL_BYTES:,} bytes."), code="too_large"
    ),
}


class Connection(WSGIHandler):
    """gevent reads and writes the HTTP. This sets the socket up, and keeps requests out of the log.

    A careless client may have put its token in the request line.
    """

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

    def read_request(self, raw_requestline: str) -> Any:
        """gevent would print a traceback for headers that are too many, too long or too slow."""
        try:
            return super().read_request(raw_requestline)
        except (ValueError, OSError, HTTPException):
            return False

    def get_environ(self) -> dict[str, Any]:
        """After `Connection: upgrade`, gevent would give the bare socket in place of the body."""
        return super().get_environ() | {"wsgi.input": self.wsgi_input, "wsgi.input_terminated": True}

    def finalize_headers(self) -> None:
        """gevent would end an answer to HEAD with an empty chunk, where it does not know the length."""
        super().finalize_headers()
        if self.command == "HEAD":
            self.response_use_chunked = False

    def handle_error(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, OSError):
            self.close_connection = True
        else:
            super().handle_error(kind, error, traceback)

    def log_error(self, message: str, *arguments: object) -> None:
        """gevent's errors of this kind are the client's, and quote what it sent."""

    def log_request(self) -> None:
        pass


def _raw_answer(problem: Problem) -> bytes:
    body = problem.encoded()
    head = (
        f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\nConnection: close\r\n"
        f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body
