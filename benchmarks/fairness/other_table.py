"""A table that keeps playing while something else is asked of the server."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from tests.support.live_server import LiveServer

PAUSE_SECONDS = 0.005


class Waits(NamedTuple):
    work: float
    """The seconds that the other request took."""
    longest: float
    """The longest that one of this table's requests took meanwhile."""
    longest_busy: float
    """The most processor time that the server spent during one. Other programs hardly change this."""


def waits_during(server: LiveServer, work: Callable[[], object], *, moving: bool = True) -> Waits:
    """Unless it is `moving`, the table only reads its state."""
    game, waits = server.client.new_game(), []
    headers = {"Authorization": f"Bearer {game.token}", "Content-Type": "application/json"}
    move = "POST", f"{game.base}/moves", json.dumps({"type": "settle"})
    with ThreadPoolExecutor(1) as pool, closing(HTTPConnection("127.0.0.1", server.port)) as phone:
        began, working = time.perf_counter(), pool.submit(work)
        while not (waits and working.done()):
            sent, spent = time.perf_counter(), _processor_seconds(server)
            phone.request(*(move if moving else ("GET", game.base)), headers=headers)
            answer = phone.getresponse()
            said = answer.read()
            assert answer.status < 300, said
            waits.append((time.perf_counter() - sent, _processor_seconds(server) - spent))
            time.sleep(PAUSE_SECONDS)
        working.result()
        return Waits(time.perf_counter() - began, *map(max, zip(*waits, strict=True)))


def _processor_seconds(server: LiveServer) -> float:
    """Of the thread that serves requests. Only Linux tells."""
    account = Path(f"/proc/{server.process.pid}/schedstat")
    return int(account.read_text().split()[0]) / 1e9 if account.exists() else 0
