"""Photos through real servers: who reads them, what is refused, and what is left afterwards."""

import os
import signal
import socket
import struct
import subprocess
import zlib
from contextlib import ExitStack, contextmanager

from PIL import Image

from tests.support.api_checks import problem
from tests.support.drawn_cards import DODGE, JAB, as_file, drawn, on_a_table
from tests.support.live_server import LiveServer, clean_environment, referee_after
from tests.support.services import descendants, wait_until
from workers.photos import limits

PICTURE = as_file(drawn(DODGE))
NO_OCR = "import sys; sys.modules['rapidocr'] = None"
IMPATIENT = "import workers.photos.task as task; task.PATIENCE_SECONDS = 3"
PATCHED = "from gevent import monkey; monkey.patch_all()\n"


def send(game, file=PICTURE, status=None, query="?owner=zot"):
    return game.call("POST", f"/photos{query}", status, data=file)


def ended(game, sent):
    def report():
        found = game.get(f"/photos/{sent.json()['id']}").json()
        return found["status"] in ("done", "failed") and found

    return wait_until(report, seconds=90)


def has_camera(server):
    return server.client.get("/health").json()["camera"]


@contextmanager
def worker(url, before=""):
    process = subprocess.Popen([*referee_after(before), "worker", "--redis", url], env=clean_environment())
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_a_photo_is_read_in_a_process_that_ends_when_idle_and_is_kept_nowhere(tmp_path):
    program = referee_after(PATCHED + "import workers.photos.process as process; process.IDLE_SECONDS = 0.2")
    with LiveServer(tmp_path, program=program) as server:
        game = server.client.new_game()
        file = as_file(on_a_table([JAB, JAB]))
        sent = send(game.join("zot"), file, 202)
        assert sent.headers["Location"] == f"{game.base}/photos/{sent.json()['id']}"
        (card,) = ended(game, sent)["cards"]
        assert (card["copies"], card["unread"], card["missing"]) == (2, [], [])
        wait_until(lambda: not descendants(server.process.pid))

        assert JAB.title not in game.get("/export").text
        assert not any(file[2000:2100] in each.read_bytes() for each in (tmp_path / "data").iterdir())
        problem(server.client.new_game().get(f"/photos/{sent.json()['id']}", 404), 404, "unknown_photo")
        game.move("describe", card=card["description"])
        assert game.get("/pack").json()[0]["owner"] == "zot"


def test_a_reader_that_crashes_fails_its_own_photo_alone(tmp_path):
    with LiveServer(tmp_path) as server:
        game = server.client.new_game()
        first, second = send(game), send(game, as_file(Image.new("RGB", (1, 1))))
        (reader,) = wait_until(lambda: descendants(server.process.pid))
        wait_until(lambda: os.getpriority(os.PRIO_PROCESS, reader) >= 5)
        os.kill(reader, signal.SIGKILL)
        assert "Send the photo again" in ended(game, first)["error"]
        assert "No card" in ended(game, second)["error"]


def test_with_redis_it_is_the_worker_that_needs_the_reader(own_redis, tmp_path):
    program = referee_after(PATCHED + f"{NO_OCR}\n{IMPATIENT}")
    with (
        LiveServer(tmp_path, "--no-worker", redis_url=own_redis.url, program=program) as server,
        own_redis.client() as redis,
    ):
        game = server.client.new_game()
        with worker(own_redis.url, NO_OCR):
            wait_until(lambda: game.get("/recap").json()["status"] == "done", seconds=60)
            assert not has_camera(server)
            problem(send(game), 503, "no_camera")
        with worker(own_redis.url, IMPATIENT):
            wait_until(lambda: has_camera(server), seconds=60)
            assert [card["title"] for card in ended(game, send(game))["cards"]] == [DODGE.title]
            assert not redis.keys("*upload*")
        unread = send(game, status=202)
        (key,) = redis.keys("*upload*")
        assert 0 < redis.ttl(key) <= limits.WAITING_SECONDS
        assert "Send it again" in ended(game, unread)["error"]
        assert not redis.keys("*upload*") and not has_camera(server)
        assert not any(PICTURE[2000:2100] in each.read_bytes() for each in own_redis.folder.rglob("*.aof"))


def test_without_the_reader_a_server_says_so(tmp_path):
    with LiveServer(tmp_path, program=referee_after(NO_OCR)) as server:
        assert not has_camera(server)
        problem(send(server.client.new_game()), 503, "no_camera")


def png_that_claims(width, height):
    small = as_file(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def jpeg_that_claims(width, height):
    size_at = PICTURE.index(b"\xff\xc0") + 5
    return PICTURE[:size_at] + struct.pack(">HH", height, width) + PICTURE[size_at + 4 :]


@contextmanager
def slow_upload(server, game, size):
    head = f"POST {game.base}/photos HTTP/1.1\r\nAuthorization: Bearer {game.token}\r\nContent-Length: {size}"
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode())
        yield connection


def test_each_limit_is_refused_by_a_server_with_little_memory(tmp_path):
    capped = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))"
    with LiveServer(tmp_path, program=referee_after(capped)) as server, ExitStack() as uploads:
        game, second, third = (server.client.new_game() for _ in range(3))
        problem(server.client.call("POST", f"/games/{game.id}/photos", data=PICTURE), 401)
        problem(send(game.join()), 403, "watcher")
        problem(send(game, query="?owner=nobody"), 404, "unknown_character")
        for file in (b"", bytes(limits.BYTES)):
            problem(send(game, file), 415, "not_a_picture")
        for file in (
            png_that_claims(5001, 5000),
            png_that_claims(10**6, 10**6),
            jpeg_that_claims(8001, 8000),
        ):
            assert "megapixels" in problem(send(game, file), 413, "too_large")["detail"]
        with slow_upload(server, game, limits.BYTES + 2) as connection:
            assert connection.recv(12) == b"HTTP/1.1 413"

        for full, refused in (game, game), (second, third):
            problem(send(refused, b""), 415)
            for _ in range(limits.WAITING_PER_GROUP):
                uploads.enter_context(slow_upload(server, full, limits.BYTES))
            wait_until(lambda refused=refused: send(refused, b"").status_code == 429)
            problem(send(refused), 429, "too_many_photos")
        uploads.close()
        wait_until(lambda: send(game, b"").status_code == 415)
        assert not descendants(server.process.pid) and "Traceback" not in server.output
