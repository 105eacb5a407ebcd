"""The real `referee serve` on 127.0.0.1, and a small client for it. Any suite may import these.

with LiveServer(tmp_path) as server:
    game = server.client.new_game("gerki", "zot")
    game.move("settle")
"""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import requests

from tests.support.services import free_port, wait_until

REFEREE = (sys.executable, "-P", "-m", "api")


def referee_after(code):
    """The command, once `code` has changed a limit or the like."""
    return sys.executable, "-P", "-c", f"{code}\nfrom api.cli import main\nmain()"


def clean_environment(**added):
    """Whatever the person who runs the tests has set must not reach their own games."""
    return {name: value for name, value in os.environ.items() if not name.startswith("REFEREE_")} | added


class LiveServer:
    """Keeps its games under `folder`, or in `redis_url`. `start` after `stop` or `kill` reuses the port."""

    def __init__(self, folder, *flags, redis_url=None, env=None, program=REFEREE):
        self.program = program
        self.flags = ("--data", str(folder / "data"), *(("--redis", redis_url) if redis_url else ()), *flags)
        self.env = clean_environment(PYTHONUTF8="1", **(env or {}))
        self.port = 0
        self.process = None
        self._log = folder / "server.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def client(self):
        return Client(self.url)

    @property
    def output(self):
        """All that the server has printed since it last started."""
        return self._log.read_text(encoding="utf-8")

    @property
    def party_code(self):
        """Of the home party, from the printed link."""
        return re.search(r"#party=(\S+)", self.output)[1]

    def start(self):
        flags = ("--host", "127.0.0.1", "--port", self.port, *self.flags)
        command = list(map(str, (*self.program, "serve", *flags)))
        self._run(command, is_ready=lambda: "Ctrl-C" in self.output)
        self.port = int(re.search(r"The referee is at http://127.0.0.1:(\d+)", self.output)[1])
        return self

    def _run(self, command, is_ready):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.env)
        try:
            wait_until(lambda: is_ready() or self.process.poll() is not None, seconds=60)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Gunicorn(LiveServer):
    """The web processes of a server for many tables. No worker is started."""

    def __init__(self, folder, redis_url, processes):
        super().__init__(folder, env={"REFEREE_REDIS": redis_url})
        self.processes = processes

    def start(self):
        self.port = self.port or free_port()
        command = [sys.executable, "-m", "gunicorn", "--config", "python:api.gunicorn_settings"]
        command += ["--bind", f"127.0.0.1:{self.port}", "--workers", str(self.processes)]
        return self._run(command, is_ready=lambda: is_up(self.client))


def is_up(api):
    with suppress(requests.ConnectionError):
        return api.get("/health", None).ok


def setup_of(*characters, phase="action", **more):
    """Each player is named after their character."""
    players = [{"name": character.title(), "character": character} for character in characters]
    return {"players": players, "turn": {"player": characters[0], "phase": phase}, **more}


class Client:
    """Paths are under /v1. A call gives the `requests` response, checking its `status` if given."""

    def __init__(self, url, base="/v1", token=None):
        self.url, self.base, self.token = url, base, token
        self.session = requests.Session()
        self.session.trust_env = False
        if token:
            self.session.headers["Authorization"] = f"Bearer {token}"

    def call(self, method, path, status=None, **options):
        response = self.session.request(method, self.url + self.base + path, timeout=60, **options)
        assert status in (None, response.status_code), f"{response.status_code}: {response.text[:2000]}"
        return response

    def get(self, path="", status=200, **options):
        return self.call("GET", path, status, **options)

    def post(self, path, body=None, status=None, **options):
        return self.call("POST", path, status, json=body, **options)

    def new_game(self, *characters, **more):
        setup = setup_of(*(characters or ("gerki", "zot", "fiona")), **more)
        return Game(self.url, self.post("/games", setup, 201).json())


class Game(Client):
    """One token's view of one game, from the answer that gave the token. Paths are under the game's own."""

    def __init__(self, url, answer):
        super().__init__(url, f"/v1/games/{answer['id']}", answer["token"])
        self.id, self.code = answer["id"], answer.get("code")

    @property
    def state(self):
        return self.get().json()

    def move(self, kind, status=201, headers=None, **fields):
        return self.post("/moves", {"type": kind, **fields}, status, headers=headers).json()

    def join(self, player=None, **more):
        joining = {"code": self.code, "player": player, **more}
        return Game(self.url, Client(self.url).post("/join", joining, 200).json())

    def stream(self, query="", **headers):
        return Stream(self, query, {name.replace("_", "-"): value for name, value in headers.items()})


class Stream:
    """An open stream of server-sent events."""

    def __init__(self, game, query, headers):
        self.connection = HTTPConnection(urlsplit(game.url).netloc, timeout=20)
        headers = {"Authorization": f"Bearer {game.token}", **headers}
        self.connection.request("GET", f"{game.base}/stream{query}", headers=headers)
        self.response = self.connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()
        self.connection.close()

    def next_block(self):
        """The lines up to the next blank one. Empty once the stream has ended."""
        lines = []
        while line := self.response.readline().rstrip(b"\n"):
            lines.append(line.decode())
        return lines

    def events(self):
        """Each whole event's data, and None for each comment, until the stream ends or breaks."""
        data = None
        while (line := self.response.readline()).endswith(b"\n"):
            if line == b"\n":
                yield data and json.loads(data)
            data = line.removeprefix(b"data: ") if line.startswith(b"data: ") else None

    def next_entry(self):
        """The next event's data, or None if the stream ends first."""

        def read():
            lines = self.next_block()
            fields = dict(line.split(": ", 1) for line in lines)
            return [fields] if "data" in fields or not lines else None

        (fields,) = wait_until(read)
        if not fields:
            return None
        entry = json.loads(fields["data"])
        assert fields["id"] == str(entry["seq"])
        return entry


def raw_request(server, data):
    """Send bytes that no HTTP client would, and give the whole answer."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.sendall(data)
        return b"".join(iter(lambda: connection.recv(65536), b""))
