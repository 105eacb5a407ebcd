"""The first look at a picture: where its paragraphs are, and which way up each is."""

import math
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from referee.cards.printed import read_type
from workers.photos import limits
from workers.photos.pictures import BadPicture
from workers.photos.reader.boxes import Box, Pixels, enclosing, whole
from workers.photos.reader.ocr import Line, Ocr

_FEWEST_PIXELS, _MOST_PIXELS = 300_000, 2_200_000
"""How large a picture the detector is given. Its time and memory grow in step with that."""
_LEAST_LINE_PIXELS, _GOOD_LINE_PIXELS = 17, 22
_SAMPLE = 7
"""So many times its height is enough of a line to tell which way up it is."""
_LONGEST_TYPE = 11
_SURE, _LEGIBLE = 0.9, 0.75


class Paragraph(NamedTuple):
    box: Box
    lines: tuple[Box, ...]
    """From the top. A line with wide spaces may be in several pieces."""
    type_line: Line | None = None
    """Its last line, if that names a type of card."""


def find_text(ocr: Ocr, picture: Pixels) -> list[Box]:
    """Looks at a small copy first, which is enough for one card."""
    region = whole(picture)
    least, most = (math.sqrt(area / region.width / region.height) for area in (_FEWEST_PIXELS, _MOST_PIXELS))
    if min(region.width, region.height) * least < _LEAST_LINE_PIXELS:
        return []
    boxes = _lines(ocr.find(picture, region, least))
    height = median(box.height for box in boxes) if boxes else 1
    crowded = height < math.sqrt(region.width * region.height) / 30
    if crowded or height * least < _LEAST_LINE_PIXELS:
        # In the small copy small lines run together, and so seem taller than they are.
        boxes = _lines(ocr.find(picture, region, min(most, 1.4 * _GOOD_LINE_PIXELS / height)))
    if len(boxes) > limits.LINES:
        raise BadPicture("too_large", "There is too much text in that picture. Take a dozen cards at a time.")
    return boxes


def clusters(boxes: list[Box]) -> list[list[Box]]:
    """The boxes that lie one just above another."""
    found: list[list[Box]] = []
    for box in boxes:
        joined = [cluster for cluster in found if any(_adjoin(box, other) for other in cluster)]
        found = [cluster for cluster in found if cluster not in joined]
        found.append([box, *(other for cluster in joined for other in cluster)])
    return found


def upright(ocr: Ocr, picture: Pixels, clustered: list[list[Box]]) -> Iterator[Paragraph | None]:
    """A paragraph for each cluster, or None where it holds no words, as on a card's ornate frame."""
    likely = 1 + 0j
    for cluster in clustered:
        sample = _legible_sample(ocr, picture, cluster, likely)
        if sample:
            likely = sample.box.along
        yield sample and _paragraph(ocr, picture, [_facing(box, likely) for box in cluster], sample)


def _lines(boxes: list[Box]) -> list[Box]:
    """Nobody can tell which way a squarish box runs. The second look finds such short words again."""
    return [box for box in boxes if box.width > 1.5 * box.height]


def _adjoin(one: Box, other: Box) -> bool:
    long, short = sorted((one, other), key=lambda box: -box.width)
    offset = long.offset(short.centre)
    return (
        _facing(short, long.along).degrees_from(long) < 12
        and abs(offset.imag) < 0.62 * (long.height + short.height)
        and abs(offset.real) < long.width / 2
    )


def _facing(box: Box, along: complex) -> Box:
    return box if (box.along / along).real >= 0 else box.upside_down()


def _legible_sample(ocr: Ocr, picture: Pixels, cluster: list[Box], likely: complex) -> Line | None:
    """Upside down, the model still makes out letters, but is far less sure of them."""
    samples = []
    for box in sorted(cluster, key=lambda box: -box.width)[:3]:
        box = _facing(box, likely)
        if box.width > _LONGEST_TYPE * box.height:
            box = box._replace(width=_SAMPLE * box.height)
        for way in (box, box.upside_down()):
            if (sample := ocr.read(picture, way)).letters >= 2:
                samples.append(sample)
                if sample.confidence > _SURE and sample.letters >= 5:
                    return sample
    best = max(samples, key=lambda sample: sample.confidence, default=None)
    return best if best and best.confidence > _LEGIBLE else None


def _paragraph(ocr: Ocr, picture: Pixels, lines: list[Box], sample: Line) -> Paragraph:
    box = enclosing(lines)
    lines.sort(key=lambda line: box.offset(line.centre).imag)
    last = lines[-1]
    if last.width <= _LONGEST_TYPE * last.height and abs(box.offset(last.centre).real) < 1.5 * last.height:
        line = sample if sample.box == last else ocr.read(picture, last)
        if read_type(line.text):
            return Paragraph(box, tuple(lines), line)
    return Paragraph(box, tuple(lines))
