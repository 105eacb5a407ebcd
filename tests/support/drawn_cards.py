"""Made-up cards, drawn in the layout of real ones, for the real OCR to read.

on_a_table([JAB, TOAST, JAB], turns=[0, 90, 180]).save(tmp_path / "deck.jpg")
"""

import io
import math
import random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 500, 700
PAPER, INK, FRAME, TABLE = (226, 219, 208), (25, 20, 20), (110, 80, 40), (70, 48, 34)
ORANGE, GREEN, PURPLE = (240, 170, 90), (160, 205, 140), (195, 160, 220)
_MARGIN, _TEXT_SIZE, _LINE = 44, 25, 31


class DrawnCard(NamedTuple):
    title: str
    type: str
    text: str
    """A line break starts a paragraph."""
    box: tuple[int, int, int] = PAPER
    """The colour of the text box."""
    flavour: str = ""


JAB = DrawnCard("Mind the ladle!", "Action", "Pick another player. That player loses 2 Fortitude.")
TOAST = DrawnCard(
    "One for the road",
    "Anytime",
    "Pick another player. They gain 1 Alcohol Content.\nYou gain 3 Fortitude.",
)
DODGE = DrawnCard("Under the table I go", "Sometimes", "Ignore a Drink. Gain 3 Fortitude.")
BUSK = DrawnCard("Pass the hat around", "Action", "Each other player pays you 3 Gold.")
CIDER = DrawnCard("Turnip Cider", "Drink", "Gain 7 Alcohol Content.", flavour="Nobody asks for a second one!")


def drawn(card):
    """The card's face, upright. Its text is justified, as on most real cards."""
    face = Image.new("RGB", (WIDTH, HEIGHT), FRAME)
    pen = ImageDraw.Draw(face)
    pen.rectangle((28, 26, WIDTH - 28, 120), PAPER)
    pen.rectangle((28, 445, WIDTH - 28, HEIGHT - 28), card.box)
    face.paste(_art(card.title), (28, 124))
    title = _wrapped(card.title, _font(30))
    for number, words in enumerate(title):
        pen.text((WIDTH / 2, 78 - 16 * len(title) + 32 * number), " ".join(words), INK, _font(30), "mm")
    pen.text((WIDTH / 2, 107), card.type, INK, _font(21), "mm")
    paragraphs = [_wrapped(paragraph, _font(_TEXT_SIZE)) for paragraph in card.text.splitlines()]
    y = 560 - (_LINE * (sum(map(len, paragraphs)) - 1) + 12 * (len(paragraphs) - 1)) / 2
    for lines in paragraphs:
        for words in lines:
            _write(pen, words, y, justified=words is not lines[-1], centred=len(lines) == 1)
            y += _LINE
        y += 12
    _write_in_italics(face, card.flavour, HEIGHT - 66)
    return face


def on_a_table(cards, turns=(), gap=30):
    """A picture of the cards, or of faces already drawn, in rows. `turns` are degrees anticlockwise."""
    faces = [card if isinstance(card, Image.Image) else drawn(card) for card in cards]
    turns = [*turns, *[0] * (len(faces) - len(turns))]
    faces = [
        face.convert("RGBA").rotate(turn, Image.Resampling.BICUBIC, expand=True)
        for face, turn in zip(faces, turns, strict=True)
    ]
    across = math.ceil(math.sqrt(len(faces)))
    width, height = (max(face.size[side] for face in faces) + gap for side in (0, 1))
    table = Image.new("RGB", (across * width + gap, math.ceil(len(faces) / across) * height + gap), TABLE)
    for number, face in enumerate(faces):
        table.paste(face, (gap + number % across * width, gap + number // across * height), face)
    return table


def as_file(picture, kind="JPEG", **options):
    saved = io.BytesIO()
    picture.save(saved, kind, **options)
    return saved.getvalue()


def _font(size):
    return ImageFont.load_default(size)


def _wrapped(text, font):
    lines = [[]]
    for word in text.split():
        if font.getlength(" ".join([*lines[-1], word])) > WIDTH - 2 * _MARGIN:
            lines.append([])
        lines[-1].append(word)
    return lines


def _write(pen, words, y, justified, centred):
    font = _font(_TEXT_SIZE)
    spare = WIDTH - 2 * _MARGIN - font.getlength(" ".join(words))
    x = _MARGIN + (spare / 2 if centred else 0)
    for word in words:
        pen.text((x, y), word, INK, font, "lm")
        x += font.getlength(f"{word} ") + (spare / max(len(words) - 1, 1) if justified else 0)


def _write_in_italics(face, text, top):
    mask = Image.new("L", (WIDTH, 30))
    ImageDraw.Draw(mask).text((WIDTH / 2, 15), text, 255, _font(21), "mm")
    slanted = mask.transform(mask.size, Image.Transform.AFFINE, (1, 0.27, -4, 0, 1, 0), Image.BICUBIC)
    face.paste(INK, (0, top), slanted)


def _art(seed):
    chance = random.Random(seed)
    art = Image.new("RGB", (WIDTH - 55, 318), (50, 30, 25))
    for _ in range(12):
        centre, colour = (chance.randrange(445), chance.randrange(318)), tuple(chance.randbytes(3))
        ImageDraw.Draw(art).circle(centre, chance.randrange(30, 90), colour)
    return art
