"""boardgame.io with its file store, under the same load."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed.bench import Bench

PACKAGES = ("boardgame.io@0.50.2", "node-persist@4.0.4", "socket.io-client@4")
_NODE = ("node", str(Path(__file__).with_suffix(".cjs")))


@contextmanager
def server(bench: Bench) -> Iterator[int]:
    """Gives its port."""
    if not (bench.references / "node_modules").exists():
        install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run([*install, "--prefix", str(bench.references), *PACKAGES], check=True)
    command = [*_NODE, "serve", str(bench.new_folder())]
    with subprocess.Popen(command, env=_environment(bench), stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


def moves_a_second(bench: Bench, port: int) -> float:
    command = [*_NODE, "play", *map(str, (port, bench.sizes.games, bench.sizes.moves))]
    return float(subprocess.check_output(command, env=_environment(bench), timeout=300))


def _environment(bench: Bench) -> dict[str, str]:
    return {**os.environ, "NODE_ENV": "production", "NODE_PATH": str(bench.references / "node_modules")}
