"""Moves against the floor: how soon another phone sees one, and how many a server can take."""

import asyncio
from contextlib import AsyncExitStack
from statistics import median
from time import perf_counter

from benchmarks.speed import boardgame
from benchmarks.speed.bench import FLOOR, Bench, Row, Sizes, in_turn, moves_of
from benchmarks.speed.phones import Table, table_at


async def latency(bench: Bench) -> list[Row]:
    rounds = []
    with bench.server() as referee, bench.server(FLOOR) as floor:
        for seed in range(bench.sizes.rounds):
            async with table_at(referee.port) as real, table_at(floor.port) as bare:
                seen: dict[Table, list[float]] = {real: [], bare: []}
                for number, move in enumerate(moves_of(seed, 5 * bench.sizes.moves)):
                    for table in in_turn(number, real, bare):
                        seen[table] += (await table.write("/moves", move))[1]
                rounds.append((median(seen[real]), median(seen[bare])))
    return [Row("a move until another phone sees it, to the floor", "s", rounds)]


async def throughput(bench: Bench) -> list[Row]:
    sizes = bench.sizes
    with bench.server() as referee, bench.server(FLOOR) as floor, boardgame.server(bench) as boardgame_port:
        rates: dict[int, list[float]] = {referee.port: [], floor.port: [], boardgame_port: []}
        for number in range(sizes.rounds):
            for port in in_turn(number, *rates):
                if port == boardgame_port:
                    rates[port].append(boardgame.moves_a_second(bench, port))
                else:
                    rates[port].append(await moves_a_second(port, sizes))
    real, bare, theirs = rates.values()
    work = f"moves over {sizes.games} games of four phones"
    return [
        Row(f"{work}, to the floor", "a second", list(zip(real, bare, strict=True))),
        Row("the same, to boardgame.io", "a second", list(zip(real, theirs, strict=True)), at_least=1),
    ]


async def two_processes(bench: Bench) -> list[Row]:
    """Only Redis is meant to be shared. A game's connections go to whichever process accepts them."""
    if bench.store != "redis":
        return []
    with bench.gunicorn(2) as two, bench.gunicorn(1) as one:
        rates: dict[int, list[float]] = {two.port: [], one.port: []}
        # The first round is left out, since each process is still building its search index.
        for number in range(1 + bench.sizes.rounds):
            for port in in_turn(number, *rates):
                rates[port].append(await moves_a_second(port, bench.sizes))
    rounds = list(zip(*rates.values(), strict=True))[1:]
    return [Row("the same with two gunicorn processes, to one", "a second", rounds)]


async def moves_a_second(port: int, sizes: Sizes) -> float:
    """Each game makes its next move once the last is answered and all four phones have it."""

    async def play(table: Table, moves: list[bytes]) -> None:
        for move in moves:
            await table.write("/moves", move)

    async with AsyncExitStack() as opened:
        games = [
            (await opened.enter_async_context(table_at(port)), moves_of(seed, sizes.moves))
            for seed in range(sizes.games)
        ]
        began = perf_counter()
        await asyncio.gather(*(play(*game) for game in games))
        return sizes.games * sizes.moves / (perf_counter() - began)
