import os
import platform
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.photos import accuracy, timing
from benchmarks.photos.scans import scans_in
from tests.support.live_server import LiveServer
from tests.support.services import RedisServer
from workers.photos.reader.ocr import Ocr


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["accuracy", "timing"]), help="Half of the work.")
@click.option(
    "--kind", "kinds", type=click.Choice(accuracy.ALL_KINDS), multiple=True, default=accuracy.ALL_KINDS
)
@click.option("--seed", default=1, help="Another gives other stand-in photos.")
@click.option("--redis", is_flag=True, help="Time a server on Redis, with its RQ worker.")
def main(folder: Path, only: str | None, kinds: tuple[str, ...], seed: int, redis: bool) -> None:
    """Read the scans in FOLDER, and stand-in photos made from them.

    Each file shows one card of the catalogue, and is named like sera-hide-in-shadows.jpg or drink-wine.png.
    """
    scans = scans_in(folder)
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    if only != "timing":
        _head("pictures", "cards", *accuracy.VERDICTS)
        ocr = Ocr()
        for kind in kinds:
            click.echo(accuracy.row(ocr, scans, kind, seed))
    if only != "accuracy":
        _head(f"on {'Redis' if redis else 'SQLite'}", "measured", "target")
        with tempfile.TemporaryDirectory() as place, ExitStack() as running:
            store = RedisServer(Path(place)).start() if redis else None
            if store:
                running.callback(store.kill)
            server = running.enter_context(LiveServer(Path(place), redis_url=store and store.url))
            for row in timing.rows(server, scans):
                click.echo(row)


def _head(*names: str) -> None:
    click.echo(f"\n| {' | '.join(names)} |\n|{' --- |' * len(names)}")


if __name__ == "__main__":
    main()
