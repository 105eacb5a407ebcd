"""Which paragraphs make a card. A card has a heading (its title and type line), then art, then its text.

Cards may touch, lie in sleeves or be the colour of the table, so their edges are not looked for. Distances
are in heights of a card, and are those of the printed ones.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from workers.photos.reader.boxes import Box, enclosing
from workers.photos.reader.paragraphs import Paragraph

WIDTH = 0.71
TYPE_LINE, TEXT_MIDDLE = 0.155, 0.79
"""How far down a card these are."""
_TYPE_LETTER = 0.0148
_LINE = 0.042
_LONGEST_LINE = 0.6
_TITLE_TO_TYPE = 0.045
_ART = 0.28
"""At the least, on a card that is seen from a low angle."""


class CardLayout(NamedTuple):
    """Where one card is, and the lines that the first look found on it."""

    face: Box
    heading: tuple[Box, ...]
    text: tuple[Box, ...]


def lay_out(paragraphs: list[Paragraph]) -> list[CardLayout]:
    """Type lines anchor their cards. What is left over makes cards whose type line was lost."""
    typed = [each for each in paragraphs if each.type_line]
    anchors = [each for each in typed if not any(_is_title_of(other, each) for other in typed)]
    free = [each for each in paragraphs if each not in anchors]
    headings = [(anchor, _take(free, _title_over(anchor, free))) for anchor in anchors]
    layouts = []
    for anchor, title in headings:
        text = _take(free, _text_under(anchor, free, [each for each in anchors if each != anchor]))
        layouts.append(_layout([*title, anchor], text))
    while free:
        layouts.append(_untyped(free))
    layouts = [each for each in layouts if not any(_is_on(other, each) for other in layouts)]
    return _in_reading_order(layouts)


def _is_on(card: CardLayout, other: CardLayout) -> bool:
    """Stray words in a card's art or on its frame are no card."""
    lines = other.heading + other.text
    stray = bool(card.heading and card.text) and not (other.heading and other.text)
    return stray and len(lines) <= 2 and all(card.face.holds(line.centre) for line in lines)


def _take(free: list[Paragraph], taken: list[Paragraph]) -> list[Paragraph]:
    free[:] = [each for each in free if each not in taken]
    return taken


def _likely_height(paragraph: Paragraph) -> float:
    """The card's, from the size of the print. It may be out by a fifth."""
    if line := paragraph.type_line:
        return (line.box.width - line.box.height / 3) / len(line.text) / _TYPE_LETTER
    by_lines = median(line.height for line in paragraph.lines) / _LINE
    return max(0.85 * by_lines, paragraph.box.width / _LONGEST_LINE)


def _drop(upper: Paragraph, lower: Paragraph) -> float:
    """From the last line of one to the first of the other."""
    return upper.box.offset(lower.lines[0].centre).imag - upper.box.offset(upper.lines[-1].centre).imag


def _column(paragraph: Paragraph, others: list[Paragraph], height: float) -> list[Paragraph]:
    """Those that face the same way and are straight above or below it, from the top."""
    box = paragraph.box
    found = [
        other
        for other in others
        if other != paragraph
        and other.box.degrees_from(box) < 20
        and abs(box.offset(other.box.centre).real) < 0.45 * WIDTH * height
    ]
    return sorted(found, key=lambda other: box.offset(other.box.centre).imag)


def _is_title_of(anchor: Paragraph, other: Paragraph) -> bool:
    """A title may be a word such as "Cheating"."""
    height = _likely_height(anchor)
    reach = anchor.box.offset(other.lines[-1].centre).imag / height
    return bool(_column(anchor, [other], height)) and -0.12 < reach < 0


def _title_over(anchor: Paragraph, free: list[Paragraph]) -> list[Paragraph]:
    height, type_line = _likely_height(anchor), anchor.lines[-1]
    return [
        each
        for each in _column(anchor, free, height)
        if -0.13 * height < type_line.offset(each.box.centre).imag < 0
    ]


def _text_under(heading: Paragraph, free: list[Paragraph], anchors: list[Paragraph]) -> list[Paragraph]:
    height = _likely_height(heading)
    below = [each for each in _column(heading, free + anchors, height) if _drop(heading, each) > 0]
    in_art: list[Paragraph] = []
    text: list[Paragraph] = []
    for each in below:
        gap, most = (_drop(text[-1], each), 0.24) if text else (_drop(heading, each), 0.85)
        if each in anchors or gap > most * height:
            break
        if text and _is_next_title(each, _layout([heading], text).face, free):
            break
        (text if _drop(heading, each) > _ART * height else in_art).append(each)
    # A word on an inn's sign is no rule, but a long text starts higher up.
    return [each for each in in_art if not text or each.box.width > WIDTH * height / 2] + text


def _is_next_title(paragraph: Paragraph, face: Box, free: list[Paragraph]) -> bool:
    beyond = face.offset(paragraph.lines[0].centre).imag > face.height / 2
    return beyond and _heads_a_text(paragraph, free)


def _heads_a_text(paragraph: Paragraph, free: list[Paragraph]) -> bool:
    height = _likely_height(paragraph)
    drops = [drop for each in _column(paragraph, free, height) if (drop := _drop(paragraph, each)) > 0]
    return len(paragraph.lines) <= 3 and bool(drops) and _ART < drops[0] / height < 0.85


def _untyped(free: list[Paragraph]) -> CardLayout:
    """Takes the topmost card of a column: a title with its text, or else a text alone."""
    first = free[0]
    for _ in free:
        above = [each for each in _column(first, free, _likely_height(first)) if _drop(each, first) > 0]
        first = above[0] if above else first
    run = [first]
    for each in _column(first, free, _likely_height(first)):
        if 0 < _drop(run[-1], each) < 0.2 * _likely_height(first):
            run.append(each)
    _take(free, run)
    if _heads_a_text(run[-1], free) and sum(len(each.lines) for each in run) <= 3:
        return _layout(run, _take(free, _text_under(run[-1], free, [])))
    return _layout([], run)


def _layout(heading: list[Paragraph], text: list[Paragraph]) -> CardLayout:
    heading_lines = tuple(line for each in heading for line in each.lines)
    text_lines = tuple(line for each in text for line in each.lines)
    if not heading:
        height = max(map(_likely_height, text))
        top, side = -TEXT_MIDDLE * height, WIDTH * height / 2
        return CardLayout(enclosing(text_lines).part(-side, top, side, top + height), (), text_lines)
    height, last = _likely_height(heading[-1]), heading_lines[-1]
    type_line = last._replace(along=enclosing(heading_lines).along)
    if not heading[-1].type_line:
        type_line = type_line._replace(centre=type_line.point(0, _TITLE_TO_TYPE * height))
    return CardLayout(face_from(type_line, text_lines, height), heading_lines, text_lines)


def face_from(type_line: Box, text: Sequence[Box], height: float) -> Box:
    """The whole card. Its height follows from where its text is, and `height` is only a guess at it."""
    if text:
        block = enclosing(text)
        offset = block.offset(type_line.centre)
        height = max(-offset.imag / (TEXT_MIDDLE - TYPE_LINE), block.width / WIDTH, 0.7 * height)
        type_line = block._replace(centre=block.point(offset.real / 2, offset.imag))
    top, side = -TYPE_LINE * height, WIDTH * height / 2
    return type_line.part(-side, top, side, top + height)


def _in_reading_order(layouts: list[CardLayout]) -> list[CardLayout]:
    """Row by row, as the picture is looked at."""
    rows: list[list[CardLayout]] = []
    for layout in sorted(layouts, key=lambda layout: layout.face.centre.imag):
        if not rows or (layout.face.centre - rows[-1][0].face.centre).imag > layout.face.width / 2:
            rows.append([])
        rows[-1].append(layout)
    return [layout for row in rows for layout in sorted(row, key=lambda layout: layout.face.centre.real)]
