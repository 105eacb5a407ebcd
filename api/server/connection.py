"""One client's connection to the built-in HTTP server."""

import logging
import re
import socket
from http import HTTPStatus
from typing import Any

from gevent.pywsgi import OldMessage, WSGIHandler

from api import limits
from api.http.problems import MEDIA_TYPE, Fault, Problem, malformed

log = logging.getLogger(__name__)

_UNREADABLE = {
    "400": malformed(Fault("", "The request is not well-formed HTTP, or its headers are too large.")),
    "414": malformed(
        Fault("", f"The request line may be at most {limits.URL_BYTES:,} bytes."), code="too_large"
    ),
}
# Fewer lines than the 100 at which the standard library refuses a request.
_PLAIN_HEADERS = re.compile(rb"((?:[A-Za-z0-9-]+: [!-~][ -~]*\r\n){1,60})\r\n")


class Connection(WSGIHandler):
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

    def MessageClass(self, *arguments: Any) -> OldMessage:
        """gevent's own reads headers as an e-mail, which is kept for any that are not plain and all here."""
        plain = _PLAIN_HEADERS.match(self.rfile.peek())
        if plain is None:
            return super().MessageClass(*arguments)
        self.rfile.read(plain.end())
        headers = OldMessage()
        for line in plain[1].decode().splitlines():
            headers.set_raw(*line.split(": ", 1))
        return headers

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
        """One `send` nearly always takes it all, and `sendall` would first ask the system for its buffer."""
        if self._held is not None:
            self._held.append(data)
            return
        sent = self.socket.send(data)
        self.response_length += sent
        if sent < len(data):
            super()._sendall(data[sent:])  # type: ignore[misc]

    def log_request(self) -> None:
        pass


def _raw_answer(problem: Problem) -> bytes:
    body = problem.encoded()
    head = (
        f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\nConnection: close\r\n"
        f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body
