"""The `referee` command.

`serve` must monkey-patch before Flask, redis-py or ssl is imported, so commands import as they run.
"""

import io
import sys

import click

from api.cli.ask import ask, card
from api.cli.demo import demo
from api.cli.files import openapi, pack, replay
from api.cli.games import games
from api.cli.parties import parties
from api.cli.photos import read
from api.cli.serve import serve
from api.cli.terminal import Commands, log_to_stderr
from api.cli.worker import worker

pack.add_command(read)


@click.group(cls=Commands, commands=[serve, worker, demo, ask, card, replay, pack, games, parties, openapi])
@click.version_option(package_name="rdi-referee")
def main() -> None:
    """An unofficial rules referee for The Red Dragon Inn. Start with `referee demo` or `referee serve`."""
    # Rulings hold arrows, and names are in any script. A console that lacks one must not stop the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    log_to_stderr()
