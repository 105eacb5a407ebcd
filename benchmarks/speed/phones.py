"""The client for floor and referee alike. It does little, so that the server is what is timed."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from tests.support.long_game import SETUP

PHONES = 4
_LENGTH = re.compile(rb"Content-Length: (\d+)")
_ENTRY = re.compile(rb"\nid: (\d+)\n")


class Connection(asyncio.Protocol):
    """A kept-alive connection, with one request on it at a time."""

    def connection_made(self, transport) -> None:
        self.transport, self.received = transport, b""
        self.answer: asyncio.Future[bytes] | None = None

    def connection_lost(self, error: Exception | None) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(ConnectionError("the server closed the connection"))

    def send(self, route: str, body: bytes = b"", headers: str = "") -> "asyncio.Future[bytes]":
        head = f"{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}"
        if body:
            head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        self.transport.write(f"{head}\r\n".encode() + body)
        self.answer = asyncio.get_running_loop().create_future()
        return self.answer

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, ended, body = self.received.partition(b"\r\n\r\n")
        if ended and len(body) >= int(_LENGTH.search(head)[1]):
            self.received = b""
            if head.startswith(b"HTTP/1.1 2"):
                self.answer.set_result(body)
            else:
                self.answer.set_exception(RuntimeError(body.decode()))


class Listener(Connection):
    """An open stream. Once it is told to `expect` an entry, it notes when the whole of that has come."""

    expected = 0

    def expect(self, seq: int) -> "asyncio.Future[float]":
        self.expected, self.seen = seq, asyncio.get_running_loop().create_future()
        return self.seen

    def data_received(self, data: bytes) -> None:
        self.received += data
        if not self.received.endswith(b"\n\n\r\n"):
            return
        chunks, self.received = self.received, b""
        if not self.answer.done():
            assert chunks.startswith(b"HTTP/1.1 200"), chunks
            self.answer.set_result(b"")
        elif (entry := _ENTRY.search(chunks)) and int(entry[1]) == self.expected:
            self.seen.set_result(perf_counter())


async def connect(port: int, kind: type[Connection] = Connection) -> Connection:
    return (await asyncio.get_running_loop().create_connection(kind, "127.0.0.1", port))[1]


class Table:
    """One game. Every write carries `If-Match` and an `Idempotency-Key`, as the phone app's do."""

    def __init__(self, connection: Connection, created: dict) -> None:
        self.connection = connection
        self.path = f"/v1/games/{created['id']}"
        self.token = f"Authorization: Bearer {created['token']}\r\n"
        self.seq = created.get("state", {}).get("seq", 1)
        self.phones: list[Listener] = []

    async def read(self, path: str, body: bytes = b"") -> float:
        """The seconds until the answer."""
        began = perf_counter()
        await self.connection.send(f"{'POST' if body else 'GET'} {self.path}{path}", body, self.token)
        return perf_counter() - began

    async def write(self, path: str, body: bytes = b"{}") -> tuple[float, list[float]]:
        """The seconds until the answer, and until each phone had the entry."""
        terms = f'If-Match: "{self.seq}"\r\nIdempotency-Key: {secrets.token_hex(16)}\r\n'
        self.seq += 1
        seen = [phone.expect(self.seq) for phone in self.phones]
        began = perf_counter()
        await self.connection.send(f"POST {self.path}{path}", body, self.token + terms)
        return perf_counter() - began, [await each - began for each in seen]


@asynccontextmanager
async def table_at(port: int, phones: int = PHONES, export: bytes = b"") -> AsyncIterator[Table]:
    """A new game, or an imported one, with its phones listening."""
    connection = await connect(port)
    route, body = (
        ("POST /v1/games/import", export) if export else ("POST /v1/games", json.dumps(SETUP).encode())
    )
    table = Table(connection, json.loads(await connection.send(route, body)))
    try:
        for _ in range(phones):
            table.phones.append(phone := await connect(port, Listener))
            await phone.send(f"GET {table.path}/stream", headers=table.token)
        yield table
    finally:
        for each in (connection, *table.phones):
            each.transport.close()
