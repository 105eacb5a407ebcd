"""What a long log costs: to play on, and to fold from cold."""

import json
import random
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from functools import reduce
from statistics import median
from time import perf_counter

from benchmarks.speed.bench import Bench, Row, in_turn, moves_of
from benchmarks.speed.phones import table_at
from events import Games, open_store
from events.entry import fold
from events.log.journal import Journal
from tests.support.long_game import SETUP, exported_game

SHORT = 100
EVENTSOURCING = "eventsourcing==9.5.6"
_FRESH = {"fortitude": 20, "alcohol": 0, "gold": 10, "hand": 7, "drink_me": 1, "in_play": []}
_AS_SET_UP = {
    "type": "sync",
    "players": {seat["character"]: _FRESH for seat in SETUP["players"]},
    "turn": SETUP["turn"],
}


async def length(bench: Bench) -> list[Row]:
    """Both games are put in one position and make the same moves, so that only their length differs."""
    rounds, rng = defaultdict(list), random.Random(0)
    with bench.server() as server:
        async with table_at(server.port, export=exported_game(bench.sizes.entries)) as long:
            for seed in range(bench.sizes.rounds):
                async with table_at(server.port, export=exported_game(SHORT)) as short:
                    times = defaultdict(lambda: defaultdict(list))
                    for table in (long, short):
                        await table.write("/moves", json.dumps(_AS_SET_UP).encode())
                    for number, move in enumerate(moves_of(seed, bench.sizes.moves // 2)):
                        for table in in_turn(number, long, short):
                            times["a move"][table].append((await table.write("/moves", move))[0])
                            times["an undo"][table].append((await table.write("/undo"))[0])
                            await table.write("/redo")
                            for at in rng.sample(range(1, table.seq + 1), 3):
                                times["`?at=`"][table].append(await table.read(f"?at={at}"))
                    for work, taken in times.items():
                        rounds[work].append((median(taken[long]), median(taken[short])))
    sizes = f"at {bench.sizes.entries:,} entries, to {SHORT}"
    return [Row(f"{work} {sizes}", "s", each, at_most=1.25) for work, each in rounds.items()]


async def cold_fold(bench: Bench) -> list[Row]:
    """Every entry is read and folded through a new connection, with no snapshot and no cache."""
    _install_eventsourcing(bench)
    from benchmarks.speed import sourced

    document = exported_game(bench.sizes.entries)
    entries = json.loads(document)["entries"]
    events = [event for entry in entries for event in entry["outcome"]["events"]]
    file = bench.new_folder() / "sourced.sqlite3"
    aggregate = sourced.save(file, events)
    with bench.redis_url() as url:
        place = {"data": bench.new_folder(), "redis_url": url}
        with closing(open_store(**place)) as store:
            game = Games(store).import_game(document).id

        def ours() -> None:
            with closing(open_store(**place)) as store:
                assert reduce(fold, Journal(store).entries(game, 1, len(entries)), None).seq == len(entries)

        def theirs() -> None:
            assert sourced.load(file, aggregate).version == len(events) + 1

        rates = {ours: [], theirs: []}
        for number in range(bench.sizes.rounds):
            for side in in_turn(number, *rates):
                began = perf_counter()
                side()
                rates[side].append(len(events) / (perf_counter() - began))
    rounds = list(zip(*rates.values(), strict=True))
    return [Row("events folded from cold, to `eventsourcing` on SQLite", "a second", rounds, at_least=3)]


def _install_eventsourcing(bench: Bench) -> None:
    folder = bench.references / "python"
    if not folder.exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "--target", str(folder), EVENTSOURCING], check=True)
    sys.path.append(str(folder))
