"""What a card's text box shows besides words: its colour, icons, and whatever may hide a line."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from referee.cards.card import TotemType
from workers.photos.reader.boxes import Box, Pixels, cut_out, enclosing, whole
from workers.photos.reader.layout import TEXT_MIDDLE

_CARD_PIXELS = 320
_LINE_PIXELS = 11
"""How tall a line's letters are, on a card of that height."""
_WHITE = 248
_HUES: dict[TotemType, range] = {"damage": range(10, 50), "health": range(70, 170), "mind": range(250, 330)}


class TextBox:
    def __init__(self, picture: Pixels, face: Box, lines: Sequence[Box]) -> None:
        self._picture, self._face, self._lines = picture, face, lines
        self._block = enclosing(lines)
        self._paper = np.median(self._pixels(self._block), axis=(0, 1))

    def has_glare(self) -> bool:
        """Whether a patch as large as a letter is far brighter than both the paper and the print."""
        grey = self._pixels(self._at_least(0.66, 0.27)).min(axis=2)
        patch = cv2.erode(grey, np.ones((_LINE_PIXELS - 4, _LINE_PIXELS - 4), np.uint8), borderValue=0).max()
        brightest = min(np.percentile(self._pixels(line).min(axis=2), 80) for line in self._lines)
        paper = min(self._paper.min(), brightest)
        return bool(patch > max(1.6 * brightest, brightest + 70) or patch >= _WHITE > paper + 12)

    def has_unread_marks(self) -> bool:
        """Whether there is more than bare paper between and around the lines: a thumb, or a line missed."""
        # Flavour text stands apart, against the frame, and leaves no room for a line beyond it.
        gaps = (upper.offset(lower.centre).imag for upper, lower in pairwise(self._lines))
        region = self._at_least(0.6, 0 if max(gaps, default=0) > 0.1 * self._face.height else 0.21)
        scale = _CARD_PIXELS / self._face.height
        marks = self._unlike_paper(self._pixels(region)).astype(np.float32)
        for line in self._lines:
            across = line._replace(width=3 * region.width)
            places = (scale * (region.offset(corner) + complex(*region[2:]) / 2) for corner in across.corners)
            cv2.fillConvexPoly(
                marks, np.array([(at.real, at.imag) for at in places]).round().astype(np.int32), 0
            )
        return bool(
            cv2.blur(marks, (8 * _LINE_PIXELS, _LINE_PIXELS), borderType=cv2.BORDER_CONSTANT).max() > 0.15
        )

    def is_cut(self) -> bool:
        """Whether the picture ends at the end of a line, or before the box does."""
        ends = [
            line.point(side * (line.width + line.height) / 2, 0) for line in self._lines for side in (-1, 1)
        ]
        if not all(map(whole(self._picture).holds, ends)):
            return True
        return self._runs_off_under(self._block) or self._runs_off_under(self._block.upside_down())

    def has_icon_before(self, line: Box) -> bool:
        left = min(self._block.offset(self._block.corners[0]).real, -0.34 * self._face.width)
        left -= self._block.offset(line.centre).real
        if left > -line.width / 2 - 0.8 * line.height:
            return False
        beside = line.part(left, -line.height / 2, -line.width / 2, line.height / 2)
        filled = self._unlike_paper(self._pixels(beside)).mean(axis=0) > 0.5
        return bool(filled.sum() > _LINE_PIXELS / 2)

    def totem_needed(self) -> TotemType | None:
        """The type that the box's colour stands for, if it has a clear one."""
        hue, saturation, _ = cv2.cvtColor(np.array([[self._paper / 255]], np.float32), cv2.COLOR_BGR2HSV)[
            0, 0
        ]
        least = {"damage": 0.4}  # A white box is orange too, under an inn's lamps.
        return next(
            (kind for kind, hues in _HUES.items() if int(hue) in hues and saturation > least.get(kind, 0.12)),
            None,
        )

    def _runs_off_under(self, block: Box) -> bool:
        """Goes down from the text, until it meets the frame or is too far for another line."""
        picture, height = whole(self._picture), self._face.height
        bottom, step = max((0.95 - TEXT_MIDDLE) * height, block.height / 2 + 0.02 * height), 0.005 * height
        for drop in np.arange(block.height / 2, bottom, step):
            row = block.part(-0.2 * height, drop, 0.2 * height, drop + step)
            if not all(map(picture.holds, row.corners)):
                return True
            if self._unlike_paper(self._pixels(row)).mean() > 0.5:
                break
        return False

    def _at_least(self, widths: float, heights: float) -> Box:
        """The text's own block, widened to that share of the card."""
        block, face = self._block, self._face
        return block._replace(
            width=max(block.width, widths * face.width), height=max(block.height, heights * face.height)
        )

    def _pixels(self, box: Box) -> Pixels:
        return cut_out(self._picture, box, _CARD_PIXELS / self._face.height)

    def _unlike_paper(self, pixels: Pixels) -> Pixels:
        unlike: Pixels = np.abs(pixels - self._paper).max(axis=2) > max(30, 0.3 * self._paper.max())
        return unlike
