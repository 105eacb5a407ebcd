"""Rectangles at any angle. A point is a complex number, with y downwards, so turning is multiplying."""

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of blue, green and red, as OpenCV has them."""


class Box(NamedTuple):
    centre: complex
    along: complex
    """The direction in which its text runs, with a length of 1."""
    width: float
    height: float

    def point(self, x: float, y: float) -> complex:
        """The place that is `x` to the right of the centre and `y` below it, as the text is read."""
        return self.centre + self.along * complex(x, y)

    def offset(self, point: complex) -> complex:
        """The reverse of `point`."""
        return (point - self.centre) / self.along

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return [self.point(x * self.width / 2, y * self.height / 2) for x, y in signs]

    def holds(self, point: complex) -> bool:
        offset = self.offset(point)
        return abs(offset.real) <= self.width / 2 and abs(offset.imag) <= self.height / 2

    def degrees_from(self, other: "Box") -> float:
        return abs(math.degrees(cmath.phase(self.along / other.along)))

    def upside_down(self) -> "Box":
        return self._replace(along=-self.along)

    def grown(self, x: float, y: float = 0) -> "Box":
        """By that much on each side."""
        return self._replace(width=self.width + 2 * x, height=self.height + 2 * y)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The box with these edges, each measured from this one's centre."""
        return Box(self.point((left + right) / 2, (top + bottom) / 2), self.along, right - left, bottom - top)


def around(points: Iterable[complex], along: complex) -> Box:
    turned = [point / along for point in points]
    xs, ys = [point.real for point in turned], [point.imag for point in turned]
    return Box(0, along, 0, 0).part(min(xs), min(ys), max(xs), max(ys))


def enclosing(boxes: Sequence[Box]) -> Box:
    """Long boxes count most for its direction, since a short one's is unsure."""
    along = sum(box.along * box.width**2 for box in boxes)
    return around((corner for box in boxes for corner in box.corners), along / abs(along))


def whole(picture: Pixels) -> Box:
    height, width = picture.shape[:2]
    return Box(complex(width, height) / 2, 1, width, height)


def cut_out(picture: Pixels, box: Box, scale: float) -> Pixels:
    """What is in the box, upright."""
    # Turning and shrinking in one step would skip pixels.
    first = max(scale, min(1, 3 * scale))
    step = box.along / first
    origin = box.corners[0] + step * (0.5 + 0.5j) - (0.5 + 0.5j)
    back = np.array([[step.real, -step.imag, origin.real], [step.imag, step.real, origin.imag]])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    turned = cv2.warpAffine(picture, back, _size(box, first), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(turned, _size(box, scale), interpolation=cv2.INTER_AREA)


def _size(box: Box, scale: float) -> tuple[int, int]:
    return max(1, round(box.width * scale)), max(1, round(box.height * scale))
