import asyncio
import gc
import os
import platform
import tempfile
from pathlib import Path

import click

from api.server.serving import allow_many_connections
from benchmarks.speed.asking import asking
from benchmarks.speed.bench import Bench, Sizes
from benchmarks.speed.idling import idle_streams
from benchmarks.speed.long_logs import cold_fold, length
from benchmarks.speed.playing import latency, throughput, two_processes

STORES = {"sqlite": "SQLite", "redis": "Redis"}
MEASUREMENTS = {
    each.__name__: each
    for each in (latency, throughput, two_processes, length, cold_fold, asking, idle_streams)
}
QUICK = Sizes(rounds=1, games=2, moves=4, entries=120, streams=8, idle_seconds=0.1)


@click.command()
@click.option("--store", "stores", type=click.Choice(list(STORES)), multiple=True, default=list(STORES))
@click.option("--only", type=click.Choice(list(MEASUREMENTS)), multiple=True, default=list(MEASUREMENTS))
@click.option("--quick", is_flag=True, help="Tiny sizes, to see that it runs. The figures mean nothing.")
@click.option(
    "--references",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Install boardgame.io and eventsourcing here and keep them, not in a temporary folder.",
)
def main(stores: tuple[str, ...], only: tuple[str, ...], quick: bool, references: Path | None) -> None:
    """Measure the service against its references, and print a table for each store.

    The games are kept in the system's temporary folder. Point TMPDIR at a real disk if that is in memory.
    """
    allow_many_connections()
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        for store in stores:
            bench = Bench(store, QUICK if quick else Sizes(), Path(folder), references or Path(folder))
            click.echo(f"\n| on {STORES[store]} | referee | reference | ratio | target |")
            click.echo("| --- | --- | --- | --- | --- |")
            for name in only:
                gc.collect()
                for row in asyncio.run(MEASUREMENTS[name](bench)):
                    click.echo(row)


if __name__ == "__main__":
    main()
