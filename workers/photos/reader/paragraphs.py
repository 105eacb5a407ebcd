"""The first look at a picture: where its paragraphs are, and which way up each is."""

import math
from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from referee.cards.printed import read_type
from workers.photos import limits
from workers.photos.pictures import BadPicture
from workers.photos.reader.boxes import Box, Pixels, enclosing, whole
from workers.photos.reader.ocr import Line, Ocr

_SMALL_SIDE, _LARGE_SIDE = 550, 1480
"""The detector is given as many pixels as a square of this side. Its time and memory go with those."""
_NARROWEST = 20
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


def from_afar(ocr: Ocr, picture: Pixels) -> list[Paragraph]:
    """A quick look, which is enough for one card. It gives up on small print."""
    region = whole(picture)
    side = math.sqrt(region.width * region.height)
    boxes = _find(ocr, picture, _SMALL_SIDE / side)
    if not boxes or median(box.height for box in boxes) < side / 48:
        return []
    return list(_upright(ocr, picture, _clusters(boxes)))


def up_close(ocr: Ocr, picture: Pixels, found: Callable[[], None]) -> list[Paragraph]:
    region = whole(picture)
    side = math.sqrt(region.width * region.height)
    boxes = _find(ocr, picture, min(max(1.5 * side, 1.4 * _SMALL_SIDE), _LARGE_SIDE) / side)
    found()
    return list(_upright(ocr, picture, _clusters(boxes)))


def _find(ocr: Ocr, picture: Pixels, scale: float) -> list[Box]:
    """Nobody can tell which way a squarish box runs. The second look finds such short words again."""
    if max(picture.shape[:2]) > _NARROWEST * min(picture.shape[:2]):
        return []
    boxes = [box for box in ocr.find(picture, whole(picture), scale) if box.width > 1.5 * box.height]
    if len(boxes) > limits.LINES:
        raise BadPicture("too_large", "There is too much text in that picture. Take a dozen cards at a time.")
    return boxes


def _clusters(boxes: list[Box]) -> list[list[Box]]:
    """The boxes that lie one just above another."""
    found: list[list[Box]] = []
    for box in boxes:
        joined = [cluster for cluster in found if any(_adjoin(box, other) for other in cluster)]
        found = [cluster for cluster in found if cluster not in joined]
        found.append([box, *(other for cluster in joined for other in cluster)])
    return found


def _upright(ocr: Ocr, picture: Pixels, clusters: list[list[Box]]) -> Iterator[Paragraph]:
    """Leaves out a cluster that holds no words, such as a card's ornate frame."""
    likely = 1 + 0j
    for cluster in clusters:
        if sample := _legible_sample(ocr, picture, cluster, likely):
            likely = sample.box.along
            yield _paragraph(ocr, picture, [_facing(box, likely) for box in cluster], sample)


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
    alone = all(last.offset(line.centre).imag < -0.3 * last.height for line in lines[:-1])
    centred = abs(box.offset(last.centre).real) < 1.5 * last.height
    if alone and centred and last.width <= _LONGEST_TYPE * last.height:
        line = sample if sample.box == last else ocr.read(picture, last)
        # A text may end on a line such as "Drink."
        if read_type(line.text) and not line.text.endswith("."):
            return Paragraph(box, tuple(lines), line)
    return Paragraph(box, tuple(lines))
