"""A pack as a spreadsheet saves it: a header, and a row for each card."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from referee import limits
from referee.cards.descriptions.validation import Fields, field_named, keyword
from referee.refusal import Malformed

_SEPARATORS = "\t;,|"
_ROWS_ABOVE_HEADER = 50
_MARK = re.compile(r"[:{\[#]")
_END = "\x1a"
_POWER_UP = "power-up"
_ALSO_CALLED = {
    keyword(heading): field
    for field, headings in {
        "title": ("name", "card", "card name", "card title"),
        "type": ("card type", "kind"),
        "text": ("card text", "rules text", "wording", "effect", "description"),
        "owner": ("character", "deck"),
        "copies": ("count", "quantity", "qty"),
        "note": ("notes",),
        _POWER_UP: ("power up", "power ups"),
    }.items()
    for heading in headings
}


def read_spreadsheet(text: str) -> list[Fields] | None:
    """`None` if there is no header, and so the text is no spreadsheet."""
    lines = text.split("\n", _ROWS_ABOVE_HEADER)
    for at, line in enumerate(islice(lines, _ROWS_ABOVE_HEADER)):
        for separator in _SEPARATORS:
            if _is_header(line.split(separator, limits.LIST)):
                return _cards(_rows("\n".join(lines[at:]), separator, at))
    return None


def _column(heading: str) -> str | None:
    return _ALSO_CALLED.get(keyword(heading)) or field_named(heading)


def _is_header(cells: list[str]) -> bool:
    """A colon or a bracket would make it a line of YAML or JSON."""
    columns = {_column(cell) for cell in cells[: limits.LIST] if not _MARK.search(cell)} - {None}
    return len(columns) > 1 and not columns.isdisjoint(("title", "text"))


def _rows(text: str, separator: str, lines_above: int) -> Iterator[tuple[str, list[str]]]:
    # The added line ends up inside a cell only where a quote is left open.
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line = f"line {lines_above + 1}"
    with suppress(csv.Error):
        for row in reader:
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            if any(cell.strip() for cell in row):
                yield line, [cell.strip() for cell in row]
            line = f"line {lines_above + reader.line_num + 1}"
    raise Malformed(line, "a quote is opened here and never closed")


def _cards(rows: Iterator[tuple[str, list[str]]]) -> list[Fields]:
    line, header = next(rows)
    columns = [column for column in map(_column, header) if column not in (None, _POWER_UP)]
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        raise Malformed(line, f"two columns give the {twice}")
    # A sheet may have a row for each copy, or its header again on each page.
    cards = {tuple(row): _card(line, header, row) for line, row in rows if row != header}
    return [card for card in cards.values() if not _is_a_total(card)]


def _is_a_total(row: Fields) -> bool:
    return keyword(row.get("title")) == "total" and row.keys() <= {"title", "copies", "note"}


def _card(line: str, header: list[str], row: list[str]) -> Fields:
    card: Fields = {}
    power_ups, notes = [], []
    if any(row[len(header) :]):
        raise Malformed(line, "this row has more cells than the header: put quotes round a cell with a comma")
    for heading, cell in zip(header, row, strict=False):
        column = _column(heading)
        if cell and column == _POWER_UP:
            power_ups.append(f"Power-up: {cell}")
        elif cell and column not in (None, "note"):
            card[column] = cell
        elif cell:
            notes.append(f"{heading}: {cell}" if heading and not column else cell)
    if power_ups:
        card["text"] = "\n\n".join((card.get("text", ""), *power_ups))
    return card | ({"note": "; ".join(notes)[: limits.SENTENCE]} if notes else {})
