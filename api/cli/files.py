"""The commands that work on files, with no server and no store."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.common import one_line_errors
from api.cli.terminal import say
from referee.text import counted, listed

if TYPE_CHECKING:
    from referee.cards.card import Card

output_option = click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Write to this file, not to standard output.",
)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--turn", type=click.IntRange(min=1), metavar="N", help="Only this turn.")
def replay(file: Path, turn: int | None) -> None:
    """Print the exported game in FILE, ruling by ruling."""
    from events import transcript

    with one_line_errors():
        say(transcript(read_file(file), turn))


@click.group()
def pack() -> None:
    """Work with packs of described cards."""


@pack.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def check(file: Path) -> None:
    """List the cards in FILE as they were read, or name the card and field of each mistake.

    FILE is a pack in YAML or JSON, or a spreadsheet saved as CSV or TSV.
    """
    from api.house_cards import open_pack

    warnings: list[str] = []
    with one_line_errors():
        cards, mistakes = open_pack(file, warnings.append)
    if not mistakes:
        _list(cards)
    for line in (*(f"Warning: {warning}" for warning in warnings), *(f"{file}: {one}" for one in mistakes)):
        say(line)
    if mistakes:
        raise click.ClickException(f"{file} has {counted(len(mistakes), 'mistake')}.")
    verdict = counted(len(warnings), "warning") if warnings else "no mistakes"
    say(f"{file}: {counted(len(cards), 'card')}, and {verdict}.")


def _list(cards: "Sequence[Card]") -> None:
    from referee.cards.gaps import missing
    from referee.cards.summary import summary

    for number, card in enumerate(cards, 1):
        say(f'{number}. "{card.title}"{f" ({card.owner})" if card.owner else ""}: {summary(card)}')
        if unknown := missing(card):
            say(f"    When it is played, the table will be asked for {listed(unknown)}.")
            for phrase in card.unknown:
                say(f"    Not known: {phrase}.")


@click.command()
@output_option
def openapi(output: Path | None) -> None:
    """Print the API's OpenAPI document."""
    from api.openapi import as_yaml

    write_file(output, as_yaml().encode())


def read_file(file: Path) -> bytes:
    """No more than is needed to tell that a file is past the largest limit."""
    from events import limits

    try:
        with file.open("rb") as opened:
            return opened.read(limits.IMPORT_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None


def write_file(file: Path | None, content: bytes) -> None:
    if file is None:
        if sys.stdout.isatty():
            say(content.decode(), nl=False)
        else:
            click.echo(content, nl=False)
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
