"""The second look, at one card alone and upright: its title, its type line and each line of its text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from referee import limits
from referee.cards.printed import read_type
from workers.photos.reader.boxes import Box, Pixels, around, enclosing
from workers.photos.reader.layout import TEXT_MIDDLE, TYPE_LINE, CardLayout, face_from
from workers.photos.reader.ocr import Line, Ocr

UNREADABLE = "[unreadable]"
UNSURE_NUMBER = "?"
STOPS = (".", "!", "?", ")", '"', "”", "…")
_CARD_PIXELS = 640
"""The height of a card as the detector is shown it."""
_LEGIBLE, _SURE = 0.7, 0.85
_NUMBER = re.compile(r"\d+")
_STROKE = re.compile(r"(?<!\S)[Il|](?!\S)")
_UNSURE = re.compile(r"(?<!\w)\?")
_SHORT_WORD = re.compile(r"\W*(OR|[A-Za-z][a-z]{1,2})( \d+)?\W*|\d\d?\.")
_OTHER_CROPS = ((0.9, 0.12), (0.5, -0.1), (1.5, 0.0), (2.2, 0.1))
_CHECKING_CROPS = ((0.1, 0.15), (0, -0.1), (0.3, -0.18))
"""What to add at each side, and above and below, in heights of the line."""


class CardLines:
    """Reads one card. `elsewhere` are the lines that belong to the picture's other cards."""

    def __init__(self, ocr: Ocr, picture: Pixels, layout: CardLayout, elsewhere: Sequence[Box]) -> None:
        self._ocr, self._picture, self._layout = ocr, picture, layout
        self.elsewhere = elsewhere
        self._height = layout.face.height
        self._type_line: Box | None = None

    def heading(self) -> tuple[str | None, str | None]:
        """The title and the type line."""
        face = self._layout.face
        region = face.part(-0.45 * face.width, -0.5 * face.height, 0.45 * face.width, -0.29 * face.height)
        rows = self._rows(region, self._layout.heading)
        lines = [self._read(row.grown(0.15 * row.height)) for row in rows]
        lines = [line for line in lines if _is_words(line)]
        for number, line in reversed(list(enumerate(lines))):
            if read_type(line.text):
                self._type_line = line.box
                return _joined(lines[:number]), line.text
        return _joined(lines), self._type_line_under(lines)

    def text(self) -> list[Line]:
        """A line that cannot be made out is `UNREADABLE`. The frame may look like one, and is left out."""
        lines = [self._read(row) for row in self._rows(self._text_region(), self._layout.text)]
        written = [number for number, line in enumerate(lines) if _is_words(line) or _is_smudged(line)]
        lines = [self._made_out(line) for line in lines[written[0] : written[-1] + 1]] if written else []
        legible = [line.box for line in lines if _is_words(line)]
        return [
            self._with_sure_numbers(self._with_its_ends(line, legible))
            if _is_words(line)
            else Line(line.box, UNREADABLE, ())
            for line in lines
            if _is_words(line) or line.box.width > 2 * line.box.height or _numbers(line)
        ]

    def face(self, text: Sequence[Line]) -> Box:
        """Where the card is, judged again now that its heading and text have been told from its frame."""
        if self._type_line is None or not text:
            return self._layout.face
        return face_from(self._type_line, [line.box for line in text], self._height)

    def read_again(self, line: Line) -> Iterator[Line]:
        """What else the line may say, from wider and narrower crops. None has lost a letter or a number."""
        again = list(self._from_other_crops(line)) if not _UNSURE.search(line.text) else []
        votes = Counter(_figures(each) for each in (line, *again))
        given = {line.text}
        for each in sorted(again, key=lambda each: -each.confidence):
            numbers = _figures(each)
            kept = each.letters >= line.letters - 1 and not Counter(_numbers(line)) - Counter(_numbers(each))
            rivals = [other for other in votes if other != numbers and len(other) == len(numbers)]
            if (
                kept
                and votes[numbers] > 1
                and not rivals
                and each.confidence > _SURE
                and each.text not in given
            ):
                given.add(each.text)
                yield each._replace(box=line.box)

    def _read(self, box: Box) -> Line:
        return self._ocr.read(self._picture, box)

    def _text_region(self) -> Box:
        face, height = self._layout.face, self._height
        middle = face._replace(centre=face.point(0, (TEXT_MIDDLE - 0.5) * height))
        block = enclosing(self._layout.text) if self._layout.text else middle._replace(width=0, height=0)
        return block._replace(
            width=max(block.width + 0.1 * height, 0.9 * face.width),
            height=max(block.height + 0.1 * height, 0.36 * height),
        )

    def _rows(self, region: Box, first_look: Sequence[Box]) -> list[Box]:
        """One box for each line that either look found, from the top."""
        if first_look:
            region = around([*region.corners, *enclosing(first_look).corners], enclosing(first_look).along)
        found = [
            _level(box, region)
            for box in self._ocr.find(self._picture, region, _CARD_PIXELS / self._height)
            if not any(other.holds(box.centre) for other in self.elsewhere)
        ]
        pieces = [box for box in found if box.height < 0.09 * self._height]
        missed = [box for box in first_look if not any(box.holds(piece.centre) for piece in pieces)]
        rows: list[list[Box]] = []
        for piece in sorted(pieces + missed, key=lambda piece: -piece.width):
            row = next((row for row in rows if _continues(row[0], piece, region)), None)
            if row is None:
                rows.append(row := [])
            row.append(piece)
        return sorted(map(_row, rows), key=lambda row: region.offset(row.centre).imag)

    def _type_line_under(self, title: list[Line]) -> str | None:
        """It is small and all but touches the title, so the detector may pass it over."""
        face, height = self._layout.face, self._height
        places = [face.point(0, (TYPE_LINE - 0.5) * height)]
        places += [line.box.point(0, drop * height) for line in title[-1:] for drop in (0.03, 0.042, 0.056)]
        lines = (self._read(Box(place, face.along, 0.3 * height, 0.034 * height)) for place in places)
        return next(
            (line.text for line in lines if line.confidence > _LEGIBLE and read_type(line.text)), None
        )

    def _from_other_crops(self, line: Line) -> Iterator[Line]:
        height = line.box.height
        return (self._read(line.box.grown(x * height, y * height)) for x, y in _OTHER_CROPS)

    def _made_out(self, line: Line) -> Line:
        """Its box may have taken in some of the next line."""
        others = () if _is_words(line) else self._from_other_crops(line)
        return next((other for other in others if _is_words(other) and other.confidence > _SURE), line)

    def _with_its_ends(self, line: Line, rows: list[Box]) -> Line:
        """The detector often leaves out a lone "1" at the end of a line, so look as far as the others go."""
        box = line.box
        near = [row for row in rows if abs(box.offset(row.centre).imag) < 3 * box.height]
        xs = [box.offset(corner).real for row in near for corner in row.corners]
        if line.text.endswith(STOPS) or max(xs) - min(xs) < box.width + 0.6 * box.height:
            return line
        wider = self._read(box.part(min(xs), -box.height / 2, max(xs), box.height / 2))
        gained = len(_numbers(wider)) > len(_numbers(line)) or wider.letters > line.letters + 1
        return wider if gained and wider.confidence > _SURE else line

    def _with_sure_numbers(self, line: Line) -> Line:
        """A number stands if other crops give it too, and none gives another. Two do if the model is sure."""
        if not _numbers(line):
            return line
        agreeing, height = [line], line.box.height
        for x, y in _CHECKING_CROPS:
            other = self._read(line.box.grown(x * height, y * height))
            if _figures(other) == _figures(line):
                agreeing.append(other)
            elif len(_figures(other)) == len(_figures(line)):
                break
            sure = max(_least_sure_digit(each) for each in agreeing if _numbers(each) == _numbers(line))
            if len(agreeing) > (1 if sure > _SURE else 2):
                return line
        return line._replace(text=_NUMBER.sub(UNSURE_NUMBER, line.text))


def in_paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    usual = median(line.box.height for line in lines) if lines else 0
    for before, line in zip([None, *lines], lines, strict=False):
        if before is None or (
            line.box.offset(before.box.centre).imag < -1.2 * usual and before.text.endswith((*STOPS, "-"))
        ):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _is_words(line: Line) -> bool:
    """A frame's pattern comes out as a few letters, over and over."""
    different = len(set(re.findall("[a-z]", line.text.lower())))
    return line.confidence > _LEGIBLE and (different >= 3 or bool(_SHORT_WORD.fullmatch(line.text)))


def _is_smudged(line: Line) -> bool:
    """Print that is too faint or blurred still comes out as small letters. A frame's pattern does not."""
    return len(set(re.findall("[a-z]", line.text))) >= 4


def _joined(lines: list[Line]) -> str | None:
    return " ".join(line.text for line in lines)[: limits.TITLE] or None


def _numbers(line: Line) -> tuple[str, ...]:
    return tuple(_NUMBER.findall(line.text))


def _figures(line: Line) -> tuple[str, ...]:
    """Its numbers, with each lone stroke as a 1. A stroke bears out another crop's 1, but never makes one."""
    return tuple(_NUMBER.findall(_STROKE.sub("1", line.text)))


def _least_sure_digit(line: Line) -> float:
    return min(sure for sign, sure in zip(line.text, line.confidences, strict=True) if sign.isdecimal())


def _level(box: Box, region: Box) -> Box:
    """A short word's box may lie at any angle, but its text runs as the card's does."""
    if box.width > 4 * box.height and box.degrees_from(region) < 10:
        return box
    return around(box.corners, region.along)


def _continues(row: Box, piece: Box, region: Box) -> bool:
    along = row.along if row.width > region.width / 3 else region.along
    return abs(row._replace(along=along).offset(piece.centre).imag) < 0.45 * row.height


def _row(pieces: list[Box]) -> Box:
    """As high as its longest piece, which comes first."""
    span = enclosing(pieces)
    return span._replace(height=min(span.height, 1.15 * pieces[0].height))
