"""Time and memory, through a real server. Memory is read from /proc, so this needs Linux."""

import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from benchmarks.photos.scans import Scan
from benchmarks.photos.stand_ins import KINDS, photo
from tests.support.live_server import Game, LiveServer
from tests.support.services import descendants, wait_until
from workers.photos.process import IDLE_SECONDS

_ROUNDS = 3
_MOVES = 200


def rows(server: LiveServer, scans: list[Scan]) -> Iterator[str]:
    faces = [scan.face() for scan in scans]
    ones = [photo([face], KINDS["one card"], "timing")[0] for face in faces[:: max(1, len(faces) // 7)]]
    nine, _ = photo((faces * 9)[:: max(1, len(faces) // 9)][:9], KINDS["nine"], "timing")
    game = server.client.new_game()
    server.client.get("/queries/ask?q=totems")  # Waits for the search index, which is built at the start.
    wait_until(lambda: server.client.get("/health").json()["camera"])
    before = _megabytes(server, "VmRSS")
    yield _row("one card, with the reader to start", _seconds(game, ones[len(ones) // 2]), "s", 2)
    yield _row("one card", median(_seconds(game, one) for one in ones), "s", 2)
    yield _row("nine cards", median(_seconds(game, nine) for _ in range(_ROUNDS)), "s", 10)
    yield from _moves_meanwhile(server, game, nine)
    yield _row("the reader's peak memory", max(_megabytes(server, "VmHWM")), "MB", 1000)
    time.sleep(IDLE_SECONDS + 2)
    yield _row("all processes, before any photo", sum(before), "MB")
    yield _row("all processes, idle again", sum(_megabytes(server, "VmRSS")), "MB")


def _send(game: Game, file: bytes) -> str:
    return f"/photos/{game.call('POST', '/photos', 202, data=file).json()['id']}"


def _is_read(game: Game, path: str) -> bool:
    report = game.get(path).json()
    assert report["status"] != "failed", report
    return report["status"] == "done"


def _seconds(game: Game, file: bytes) -> float:
    began, path = time.perf_counter(), _send(game, file)
    while not _is_read(game, path):
        time.sleep(0.05)
    return time.perf_counter() - began


def _moves_meanwhile(server: LiveServer, game: Game, file: bytes) -> Iterator[str]:
    other = server.client.new_game()

    def move() -> float:
        time.sleep(0.02)
        began = time.perf_counter()
        other.move("adjust", player="zot", set={"gold": 1 + len(usual + meanwhile) % 20})
        return 1000 * (time.perf_counter() - began)

    usual: list[float] = []
    meanwhile: list[float] = []
    for _ in range(2):
        for _ in range(_MOVES // 2):
            usual.append(move())
        path = _send(game, file)
        while not _is_read(game, path):
            for _ in range(10):
                meanwhile.append(move())
    for name, figure in ("median", median), ("95th percentile", lambda times: quantiles(times, n=20)[-1]):
        work = (
            f"a move at another table, {name} ({figure(meanwhile):.1f} ms to the usual {figure(usual):.1f})"
        )
        yield _row(work, figure(meanwhile) / figure(usual), "×", 2)


def _megabytes(server: LiveServer, field: str) -> list[float]:
    processes = server.process.pid, *descendants(server.process.pid)
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in processes)
    return [
        int(found[1]) * 1024 / 1e6
        for status in statuses
        if (found := re.search(rf"{field}:\s*(\d+)", status))
    ]


def _row(work: str, figure: float, unit: str, at_most: float | None = None) -> str:
    target = "none" if at_most is None else f"≤ {at_most:g}: {'met' if figure <= at_most else '**missed**'}"
    return f"| {work} | {figure:.{0 if unit == 'MB' else 2}f} {unit} | {target} |"
