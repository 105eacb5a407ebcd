"""A slow or dead phone holds up nobody, and costs the server a bounded amount."""

import socket
import struct
import subprocess
import time
from contextlib import ExitStack

from tests.support.live_server import LiveServer, referee_after
from tests.support.services import wait_until


def connected(server, sent):
    phone = socket.socket()
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    phone.settimeout(30)
    phone.connect(("127.0.0.1", server.port))
    phone.sendall(sent.encode())
    return phone


def stream_request(game):
    return f"GET {game.base}/stream HTTP/1.1\r\nAuthorization: Bearer {game.token}\r\n\r\n"


def half_a_move(game):
    headers = f"Authorization: Bearer {game.token}\r\nContent-Type: application/json\r\nContent-Length: 99"
    return f'POST {game.base}/moves HTTP/1.1\r\n{headers}\r\n\r\n{{"type": "settle"}}'


def bulky_game(server):
    """Each of its states is about 60 KB."""
    characters = server.client.get("/characters").json()["characters"][:8]
    game = server.client.new_game(*(each["id"] for each in characters))
    for player in game.state["players"]:
        game.move("adjust", player=player["id"], set={"in_play": [f"{n} " + "x" * 190 for n in range(40)]})
    return game


def megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1024


def test_phones_that_read_nothing_hold_up_nobody_and_nothing_piles_up_for_them(own_server):
    game = bulky_game(own_server)
    with ExitStack() as phones:
        for sent in (*[stream_request(game)] * 5, half_a_move(game), "GET /v1/hea", ""):
            phones.enter_context(connected(own_server, sent))
        awake = phones.enter_context(game.stream())

        def play(moves):
            for _ in range(moves):
                assert game.move("settle")["seq"] == awake.next_entry()["seq"]

        own_server.client.get("/queries/ask?q=totems")
        play(150)
        before = megabytes(own_server)
        play(300)
        # Kept even once for all of them, those states would be 18 MB.
        assert megabytes(own_server) - before < 9


def test_dead_and_stalled_phones_are_hung_up_on(tmp_path):
    small = referee_after("from api import limits; limits.STREAMS_PER_GAME = 2; limits.SILENT_SECONDS = 2")
    with LiveServer(tmp_path, "--heartbeat", "0.2", program=small) as server:
        game = bulky_game(server)
        request = stream_request(game).replace("/stream", "/stream?after=0")
        for _ in range(100):
            game.move("settle")

        def has_room_for_two():
            with game.stream() as one, game.stream() as other:
                return one.response.status == other.response.status == 200

        with (
            connected(server, request) as asleep,
            connected(server, stream_request(game)) as gone,
            connected(server, half_a_move(game)) as stalled,
        ):
            assert asleep.recv(12) == gone.recv(12) == b"HTTP/1.1 200"
            gone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            gone.close()
            assert b" 201 " not in b"".join(iter(lambda: stalled.recv(4096), b""))
            wait_until(lambda: has_room_for_two() or time.sleep(0.5))
        game.session.close()
        assert game.state["seq"] == 109
        assert "Traceback" not in server.output
