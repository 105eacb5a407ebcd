"""What every measurement shares: servers, real moves, and the shape of a result."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from tests.support.live_server import REFEREE, Gunicorn, LiveServer
from tests.support.long_game import endless_moves
from tests.support.services import RedisServer

FLOOR = (sys.executable, "-m", "benchmarks.speed.floor")


class Sizes(NamedTuple):
    rounds: int = 7
    games: int = 50
    moves: int = 40
    """For each game, in each round."""
    entries: int = 10_000
    streams: int = 2000
    idle_seconds: float = 3
    """For each round. Together they must span several heartbeats."""


@dataclass
class Bench:
    store: str
    sizes: Sizes
    folder: Path
    references: Path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    @contextmanager
    def redis_url(self) -> Iterator[str | None]:
        """A Redis of its own with `appendfsync always`, when that is the store."""
        with ExitStack() as running:
            redis = RedisServer(self.new_folder()).start() if self.store == "redis" else None
            if redis:
                running.callback(redis.kill)
            yield redis and redis.url

    @contextmanager
    def server(self, program: Sequence[str] = REFEREE) -> Iterator[LiveServer]:
        with (
            self.redis_url() as url,
            LiveServer(self.new_folder(), "--no-worker", redis_url=url, program=program) as server,
        ):
            if program == REFEREE:
                # The answer waits for the search index, which is built in the background at the start.
                server.client.get("/queries/ask?q=totems")
            yield server

    @contextmanager
    def gunicorn(self, processes: int) -> Iterator[LiveServer]:
        with self.redis_url() as url, Gunicorn(self.new_folder(), url, processes) as server:
            yield server


class Row(NamedTuple):
    """Each round gives one figure for the subject and one for its reference."""

    work: str
    unit: str
    rounds: list[tuple[float, float]]
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        ratios = sorted(subject / reference for subject, reference in self.rounds)
        ratio = median(ratios)
        figures = [_shown(median(side), self.unit) for side in zip(*self.rounds, strict=True)]
        spread = f" ({ratios[0]:.2f} to {ratios[-1]:.2f})" if ratios[1:] else ""
        if self.at_most is not None:
            target = f"≤ {self.at_most:g}: {'met' if ratio <= self.at_most else '**missed**'}"
        elif self.at_least is not None:
            target = f"≥ {self.at_least:g}: {'met' if ratio >= self.at_least else '**missed**'}"
        else:
            target = "none"
        return f"| {self.work} | {' | '.join(figures)} | {ratio:.2f}{spread} | {target} |"


def _shown(figure: float, unit: str) -> str:
    return f"{figure * 1000:.2f} ms" if unit == "s" else f"{figure:,.0f} {unit}"


def in_turn(number: int, *sides):
    """The sides in an order that changes with `number`, so that none always runs first."""
    first = number % len(sides)
    return sides[first:] + sides[:first]


@cache
def moves_of(seed: int, count: int) -> list[bytes]:
    return [msgspec.json.encode(move) for move in islice(endless_moves(seed), count)]
