"""`referee pack read`: from photos to a pack."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.files import output_option, read_file, write_file
from api.cli.terminal import say

if TYPE_CHECKING:
    from workers.photos.reports import SeenCard

_STEPS = 100
"""Of the progress bar, for each picture."""


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--owner", metavar="ID", help="The character whose cards these are. Drinks need none.")
@click.option("--json", "as_json", is_flag=True, help="Print all that was seen of each card, not a pack.")
@output_option
def read(files: tuple[Path, ...], owner: str | None, as_json: bool, output: Path | None) -> None:
    """Read the cards in FILES, which are photos or scans, and print them as a pack.

    It needs the extra `camera`. The exit status is 1 if a file gave no card.
    """
    import msgspec

    from workers.photos.process import is_installed

    if not is_installed():
        raise click.ClickException("Reading pictures needs the extra `camera`: pip install '.[camera]'")
    cards, errors = _read_all(files, _character_id(owner))
    if as_json:
        listed = [{"file": str(file), **msgspec.to_builtins(card)} for file, card in cards]
        write_file(output, msgspec.json.format(msgspec.json.encode({"cards": listed})) + b"\n")
    elif cards:
        write_file(output, _as_pack([card for _, card in cards]).encode())
    if errors:
        raise click.ClickException("\n".join(errors))


def _character_id(name: str | None) -> str | None:
    from referee.cards.roster import find_character, suggest_characters
    from referee.text import listed

    if name is None:
        return None
    if known := find_character(name):
        return known.id
    hint = f" Did you mean {listed(near, 'or')}?" if (near := suggest_characters(name)) else ""
    raise click.BadParameter(f"No character is called {name}.{hint}", param_hint="--owner")


def _read_all(files: tuple[Path, ...], owner: str | None) -> tuple[list[tuple[Path, "SeenCard"]], list[str]]:
    """A bad file costs nothing that was read from the others."""
    from workers.photos.pictures import BadPicture
    from workers.photos.reader.cards import read_photo
    from workers.photos.reader.ocr import Ocr
    from workers.photos.reports import Upload

    ocr, cards, errors = Ocr(), list[tuple[Path, "SeenCard"]](), []
    with click.progressbar(length=_STEPS * len(files), label="Reading", file=sys.stderr) as bar:
        for number, file in enumerate(files):

            def progress(done: float, number: int = number) -> None:
                bar.update(round((number + done) * _STEPS) - bar.pos)

            try:
                upload = Upload(picture=read_file(file), owner=owner)
                cards += [(file, card) for card in read_photo(ocr, upload, progress)]
            except BadPicture as error:
                errors.append(f"{file}: {error}")
            except click.ClickException as error:
                errors.append(error.message)
            progress(1)
    return cards, errors


def _as_pack(cards: list["SeenCard"]) -> str:
    """What a person should check stands in a comment over its card, and is said on standard error too."""
    import msgspec

    from workers.photos.copies import with_copies_counted

    entries = []
    for number, card in enumerate(with_copies_counted(cards), 1):
        description = {"title": f"Untitled card {number}"} | card.description | {"copies": card.copies}
        notes = [" ".join(note.split()) for note in _notes(card)]
        for note in notes:
            say(f"{description['title']}: {note}", err=True)
        entries.append("".join(f"# {note}\n" for note in notes) + msgspec.yaml.encode([description]).decode())
    return "\n".join(entries)


def _notes(card: "SeenCard") -> Iterator[str]:
    yield from card.doubts
    yield from (f"Not understood: {sentence}" for sentence in card.unread)
    if card.missing:
        yield f"Still to be filled in: {', '.join(card.missing)}"
