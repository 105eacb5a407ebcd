"""What many phones cost while they only listen."""

import subprocess
from contextlib import AsyncExitStack
from statistics import fmean
from time import monotonic

from benchmarks.speed.bench import Bench, Row, in_turn, moves_of
from benchmarks.speed.phones import PHONES, Table, table_at

MEGABYTES = 200


async def idle_streams(bench: Bench) -> list[Row]:
    """A round's figure is its mean, since a median would hide the pauses for heartbeats."""
    sizes, rounds = bench.sizes, []
    with bench.server() as crowded, bench.server() as empty:
        async with AsyncExitStack() as opened:
            for _ in range(sizes.streams // PHONES):
                await opened.enter_async_context(table_at(crowded.port))
            times: dict[int, list[float]] = {crowded.port: [], empty.port: []}
            for _ in range(sizes.rounds):
                end = monotonic() + sizes.idle_seconds
                while monotonic() < end:
                    await _play_on_each(times, moves_of(0, 5 * sizes.moves))
                rounds.append(tuple(map(fmean, times.values())))
                times = {port: [] for port in times}
            used = _resident_megabytes(crowded.process.pid)
    streams = f"{sizes.streams:,} idle streams"
    return [
        Row(f"a move beside {streams}, to one beside none", "s", rounds, at_most=1.25),
        Row(f"the server's memory with {streams}, to {MEGABYTES} MB", "MB", [(used, MEGABYTES)], at_most=1),
    ]


async def _play_on_each(times: dict[int, list[float]], moves: list[bytes]) -> None:
    async with AsyncExitStack() as tables:
        at: dict[int, Table] = {port: await tables.enter_async_context(table_at(port)) for port in times}
        for number, move in enumerate(moves):
            for port in in_turn(number, *times):
                times[port].append((await at[port].write("/moves", move))[0])


def _resident_megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) * 1024 / 1e6
