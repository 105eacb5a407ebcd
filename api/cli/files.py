"""The commands that work on files, with no server and no store."""

from pathlib import Path

import click

from api.cli.common import one_line_errors
from referee.text import counted, listed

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
        click.echo(transcript(read_file(file), turn))


@click.group()
def pack() -> None:
    """Work with packs of described cards."""


@pack.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def check(file: Path) -> None:
    """Name the card and field of each mistake in FILE.

    FILE is a pack in YAML or JSON, or a spreadsheet saved as CSV or TSV.
    """
    from api.house_cards import open_pack
    from referee.cards.gaps import missing

    with one_line_errors():
        cards, mistakes = open_pack(file)
    for mistake in mistakes:
        click.echo(f"{file}: {mistake}")
    if mistakes:
        raise click.ClickException(f"{file} has {counted(len(mistakes), 'mistake')}.")
    for card in cards:
        if unknown := missing(card):
            click.echo(f'When "{card.title}" is played, the table will be asked for {listed(unknown)}.')
            for phrase in card.unknown:
                click.echo(f"    Not known: {phrase}.")
    click.echo(f"{file}: {counted(len(cards), 'card')}, and no mistakes.")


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
        click.echo(content, nl=False)
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
