"""All that a command prints. Names and titles come from other people, and must not steer the terminal."""

import logging
import sys
from typing import Any

import click

from referee.text import STEERING


def as_text(text: object) -> str:
    """Each is spelled as JSON spells it, so a document that is printed stays the same document."""
    return STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", str(text))


def say(text: object = "", *, err: bool = False, nl: bool = True) -> None:
    click.echo(as_text(text), err=err, nl=nl)


def confirm(question: str) -> None:
    click.confirm(as_text(question), abort=True)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            if not STEERING.search(message := error.format_message()):
                raise
            shown = click.UsageError if isinstance(error, click.UsageError) else click.ClickException
            raise shown(as_text(message)) from None


class _LogFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return as_text(super().format(record))


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_LogFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)


def show_qr_code(url: str) -> None:
    """Black on white whatever the terminal's theme, since not every camera reads the reverse."""
    import segno

    rows = [tuple(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    try:
        click.echo(_in_half_blocks(rows).encode(sys.stdout.encoding).decode(sys.stdout.encoding))
    except UnicodeEncodeError:
        # Git Bash on Windows is such a console, and looks like a pipe, so the colours are forced.
        click.echo(_in_coloured_cells(rows), color=True)


def _in_half_blocks(rows: list[tuple[int, ...]]) -> str:
    even = [*rows, (0,) * len(rows)]
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True))
        for pair in zip(even[::2], even[1::2], strict=True)
    )
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)


def _in_coloured_cells(rows: list[tuple[int, ...]]) -> str:
    cells = click.style("  ", bg="bright_white"), click.style("##", fg="black", bg="black")
    return "\n".join("".join(cells[dark] for dark in row) for row in rows)
