"""However a client writes its headers, and however they arrive, they mean the same."""

import http.client
import socket
import time

import pytest

from tests.support.live_server import raw_request

MOVE = b'{"type": "adjust", "player": "zot", "set": {"gold": 3}}'


def request_of(game):
    head = (
        f"POST {game.base}/moves HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {game.token}\r\n"
        f"Idempotency-Key: round: 1\r\nContent-Type: application/json\r\nContent-Length: {len(MOVE)}\r\n\r\n"
    )
    return head.encode() + MOVE


def answer_to(connection, *packets):
    for packet in packets:
        connection.sendall(packet)
        time.sleep(0.02)
    answer = http.client.HTTPResponse(connection)
    answer.begin()
    return answer.status, answer.read()


WAYS = {
    "in lower case": lambda sent: [sent.replace(b"Authorization", b"authorization")],
    "with no space": lambda sent: [sent.replace(b"Key: ", b"Key:")],
    "with more space": lambda sent: [sent.replace(b": round: 1", b":  round: 1 \t")],
    "with bare line feeds": lambda sent: [sent.replace(b"\r\n", b"\n")],
    "with an empty one": lambda sent: [sent.replace(b"Host:", b"Referer: \r\nHost:")],
    "with an accent": lambda sent: [sent.replace(b"Host:", "User-Agent: Zoë\r\nHost:".encode())],
    "with ninety more": lambda sent: [sent.replace(b"Host:", b"Via: 1.1 proxy\r\n" * 90 + b"Host:")],
    "with a long cookie": lambda sent: [sent.replace(b"Host:", b"Cookie: a=%b\r\nHost:" % (b"b" * 9000))],
    "with an upgrade": lambda sent: [sent.replace(b"Host:", b"Connection: upgrade\r\nHost:")],
    "with a WebSocket's": lambda sent: [sent.replace(b"Host:", b"Upgrade: websocket\r\nHost:")],
    "cut within a header": lambda sent: list(sent.partition(b"Bearer")),
    "cut before the blank line": lambda sent: list(sent.partition(b"\r\n{")),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_repeat_is_known_however_its_headers_are_written(sqlite_server, way):
    game = sqlite_server.client.new_game()
    with socket.create_connection(("127.0.0.1", sqlite_server.port), timeout=20) as connection:
        first = answer_to(connection, request_of(game))
        again = answer_to(connection, *WAYS[way](request_of(game)))
    assert first[0] == 201
    assert again == first
    assert game.state["seq"] == 2


@pytest.mark.parametrize("path", ["/stream", "/export", ""])
def test_head_gets_headers_alone(sqlite_server, path):
    game = sqlite_server.client.new_game()
    headers = f"Authorization: Bearer {game.token}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n"
    answer = raw_request(sqlite_server, f"HEAD {game.base}{path} HTTP/1.1\r\n{headers}\r\n".encode())
    head, _, body = answer.partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert body == b""
