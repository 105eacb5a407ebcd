"""Stand-ins for a phone's photos, made from scans: cards on a table, and then what a camera does to them."""

import io
import math
import random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

SIZE = 2560, 1920
"""As the phone app sends a photo."""


class Conditions(NamedTuple):
    cards: int
    gap: float = 0.1
    """Between cards, in widths of one."""
    turns: tuple[int, ...] = (0,)
    wobble: float = 4
    """Degrees by which a card may lie askew."""
    tilt: float = 0.03
    """How much nearer the camera is to one side of the table."""
    squash: float = 1
    """How much shorter the table seems, from a low angle."""
    light: float = 0.9
    blur: float = 0.7
    sleeves: bool = False
    glare: int = 0
    """How many cards have a white spot on their text."""
    cut: float = 0
    """How much of the bottom row is outside the picture."""


KINDS = {
    "one card": Conditions(1, turns=(0, 90, 180, 270), wobble=12),
    "nine": Conditions(9),
    "a dozen, touching": Conditions(12, gap=0.01, wobble=0.5),
    "any way up": Conditions(6, turns=(0, 90, 180, 270), wobble=35),
    "skewed": Conditions(9, tilt=0.14),
    "from a low angle": Conditions(9, tilt=0.14, squash=0.7),
    "dim": Conditions(9, light=0.28),
    "blurred": Conditions(9, blur=2.2),
    "in sleeves": Conditions(9, sleeves=True),
    "glare": Conditions(9, glare=9),
    "cut by the edge": Conditions(4, cut=0.17),
}


def photo(faces: list[Image.Image], conditions: Conditions, seed: str) -> tuple[bytes, list[complex]]:
    """A JPEG, and where the middle of each card is in it, as fractions of its sides."""
    chance = random.Random(seed)
    noise = np.random.default_rng(chance.getrandbits(32))
    spotted = [_with_glare(face, chance) for face in faces[: conditions.glare]] + faces[conditions.glare :]
    table, middles = _laid_out(
        [_sleeved(face) if conditions.sleeves else face for face in spotted], conditions, chance
    )
    height, width = table.shape[:2]
    inset = conditions.tilt * width
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    seen = np.float32([(inset, 0), (width - inset / 2, inset / 4), (width, height), (0, height)])
    seen[:, 1] *= conditions.squash
    view = cv2.getPerspectiveTransform(corners, seen)
    pixels = cv2.warpPerspective(
        table, view, (width, height), flags=cv2.INTER_CUBIC, borderValue=(90, 62, 40)
    )
    lamp = np.linspace(0.75, 1.05, width)[None, :, None] * (1, 0.93, 0.8) * conditions.light
    pixels = cv2.GaussianBlur(pixels, (0, 0), conditions.blur) * lamp + noise.normal(0, 4, pixels.shape)
    saved = io.BytesIO()
    white = cv2.warpPerspective(_clipped(table), view, (width, height))[..., None] if conditions.glare else 0
    Image.fromarray(np.maximum(pixels, white).clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=85)
    moved = cv2.perspectiveTransform(np.float32([middles]), view)[0]
    return saved.getvalue(), [complex(x / width, y / height) for x, y in moved]


def _laid_out(faces, conditions, chance):
    turned = len(conditions.turns) > 1
    across = math.ceil(math.sqrt(len(faces)))
    down = math.ceil(len(faces) / across)
    cell = np.array((1.25, 1.25) if turned else (0.71, 1)) + 0.71 * conditions.gap
    size = SIZE if cell[0] * across > cell[1] * down else SIZE[::-1]
    tall = 0.94 * min(size / (cell * (across, down)))
    origin = (size - cell * (across, down) * tall) / 2
    if conditions.cut:
        origin[1] = size[1] - (cell[1] * (down - 0.5) + 0.5 - conditions.cut) * tall
    table, middles = Image.new("RGB", size, (90, 62, 40)), []
    for number, face in enumerate(faces):
        turn = chance.choice(conditions.turns) + chance.uniform(-1, 1) * conditions.wobble
        face = face.convert("RGBA").resize((round(0.71 * tall), round(tall)), Image.Resampling.LANCZOS)
        face = face.rotate(turn, Image.Resampling.BICUBIC, expand=True)
        middles.append(origin + cell * tall * (number % across + 0.5, number // across + 0.5))
        table.paste(face, tuple(map(round, middles[-1] - np.array(face.size) / 2)), face)
    return np.asarray(table), middles


def _sleeved(face):
    """A dark border, and the haze of the plastic."""
    sleeve = Image.new("RGB", (round(face.width * 1.06), round(face.height * 1.05)), (20, 30, 70))
    sleeve.paste(face, (round(face.width * 0.03), round(face.height * 0.03)))
    haze = (
        Image.linear_gradient("L").rotate(30, fillcolor=90).resize(sleeve.size).point(lambda v: 20 + v // 4)
    )
    return Image.composite(Image.new("RGB", sleeve.size, "white"), sleeve, haze)


def _with_glare(face, chance):
    """A spot that is pure white in the middle, from the size of a word to that of a line or two."""
    y, x = np.mgrid[0 : 1 : face.height * 1j, 0 : 1 : face.width * 1j]
    across = (x - chance.uniform(0.3, 0.7)) / chance.uniform(0.08, 0.55)
    down = (y - chance.uniform(0.68, 0.9)) / chance.uniform(0.04, 0.08)
    strength = np.clip(1.8 * np.exp(-(across**2) - down**2), 0, 1)
    return Image.composite(
        Image.new("RGB", face.size, "white"), face, Image.fromarray(np.uint8(255 * strength))
    )


def _clipped(table):
    """Glare stays white however dim the room is."""
    return cv2.GaussianBlur(cv2.erode(np.uint8(table.min(axis=2) >= 254) * 255, np.ones((5, 5))), (0, 0), 3)
