"""From a picture's bytes to the cards in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
from msgspec.structs import asdict
from rapidfuzz import fuzz

from referee import limits
from referee.cards.library import Library
from referee.cards.printed import Reading, agrees, read_card, recognise
from referee.text import name_key
from workers.photos.copies import with_copies_counted
from workers.photos.pictures import BadPicture, decoded
from workers.photos.reader import paragraphs
from workers.photos.reader.boxes import Box, Pixels, whole
from workers.photos.reader.layout import CardLayout, lay_out
from workers.photos.reader.lines import STOPS, UNREADABLE, CardLines, in_paragraphs
from workers.photos.reader.ocr import Line, Ocr
from workers.photos.reader.text_box import TextBox
from workers.photos.reports import KnownCard, SeenCard, Upload

_NO_CARD = "No card could be made out in that picture. Lay the cards face up in good light, and come closer."
_FOUND, _LAID_OUT = 0.2, 0.35
"""The share of the work that is done by then."""
_LINES_READ_AGAIN = 3
_CARD_WORDS = re.compile(r"Fortitude|Alcohol Content|Round of Gambling|Negate|Ignore|[Pp]layer\b|Gold\b")
_WITH_POWER_UPS = ("melvyn", "ozrik")


def read_photo(ocr: Ocr, upload: Upload, progress: Callable[[float], None]) -> list[SeenCard]:
    """Each different card once. Raises `BadPicture`, also when there is no card in it."""
    if cards := cards_in(ocr, upload, progress):
        return with_copies_counted(cards)
    raise BadPicture("not_a_picture", _NO_CARD)


def cards_in(ocr: Ocr, upload: Upload, progress: Callable[[float], None]) -> list[SeenCard]:
    picture = cv2.cvtColor(np.asarray(decoded(upload.picture)), cv2.COLOR_RGB2BGR)
    library, cards = Library(upload.described), []
    with ThreadPoolExecutor(1) as meanwhile:
        # The first time, each of these takes half a second.
        meanwhile.submit(read_card, "Draw a card.")
        meanwhile.submit(library.all)
        layouts = lay_out(paragraphs.from_afar(ocr, picture))
        if not _is_one_whole_card(layouts, picture):
            layouts = lay_out(paragraphs.up_close(ocr, picture, lambda: progress(_FOUND))) or layouts
    for number, layout in enumerate(layouts):
        progress(_LAID_OUT + (1 - _LAID_OUT) * number / len(layouts))
        elsewhere = [line for other in layouts if other is not layout for line in other.heading + other.text]
        cards.append(_Card(picture, CardLines(ocr, picture, layout, elsewhere), upload.owner).seen(library))
    return list(filter(_is_a_card, cards))


def _is_one_whole_card(layouts: list[CardLayout], picture: Pixels) -> bool:
    if len(layouts) != 1 or not (layouts[0].heading and layouts[0].text):
        return False
    face, region = layouts[0].face, whole(picture)
    return face.width * face.height > region.width * region.height / 8


def _is_a_card(card: SeenCard) -> bool:
    """A table also has a box lid on it, a menu and the backs of cards."""
    return bool(card.type or card.known or _CARD_WORDS.search(card.text))


class _Card:
    def __init__(self, picture: Pixels, lines: CardLines, owner: str | None) -> None:
        self._picture, self._reader, self._owner = picture, lines, owner
        self._title, self._type = lines.heading()
        self._lines = lines.text()
        self._face = lines.face(self._lines)
        legible = [line.box for line in self._lines if line.text != UNREADABLE]
        self._box = TextBox(picture, self._face, legible) if legible else None
        self._hidden = self._what_hides_lines()

    def seen(self, library: Library) -> SeenCard:
        reading = self._best_reading()
        known = recognise(self._title, self._owner, library) if self._title else None
        agreeing = bool(known and agrees(reading, known))
        if known and (agreeing or fuzz.ratio(name_key(known.title), name_key(self._title or "")) >= 90):
            self._title = known.title
            reading = self._reading(self._lines)
        is_totem = reading.description.get("type") == "totem"
        return SeenCard(
            **asdict(reading),
            title=self._title,
            type=self._type,
            text=self._text(self._lines),
            corners=_as_fractions(self._face, self._picture),
            needs_hint=self._box.totem_needed() if self._box and is_totem else None,
            doubts=tuple(self._doubts(agreeing)),
            known=KnownCard(id=known.id, title=known.title, agrees=agreeing) if known else None,
        )

    def _best_reading(self) -> Reading:
        """A line that the grammar stumbles on is read again from other crops."""
        best = self._reading(self._lines)
        for at in _suspects(self._lines, best)[:_LINES_READ_AGAIN]:
            for line in self._reader.read_again(self._lines[at]):
                lines = [*self._lines[:at], line, *self._lines[at + 1 :]]
                if _faults(reading := self._reading(lines)) < _faults(best):
                    self._lines, best = lines, reading
            if not _faults(best):
                break
        return best

    def _reading(self, lines: Sequence[Line]) -> Reading:
        return read_card(
            self._text(lines), title=self._title, type=self._type, owner=self._owner, shorthand=False
        )

    def _text(self, lines: Sequence[Line]) -> str:
        texts = [
            ("Power-up: " if self._is_power_up(paragraph) else "")
            + "\n".join(line.text for line in paragraph)
            for paragraph in in_paragraphs(lines)
        ]
        text, mark = "\n\n".join(texts), f"\n\n{UNREADABLE}"
        if self._hidden or len(text) > limits.CARD_TEXT:
            return text[: limits.CARD_TEXT - len(mark)] + mark
        return text

    def _is_power_up(self, paragraph: Sequence[Line]) -> bool:
        """Its cost is printed as icons alone, so its words would pass for a free effect."""
        if self._owner not in _WITH_POWER_UPS or paragraph[0].text.lower().startswith(("power", ":")):
            return False
        return bool(self._box and self._box.has_icon_before(paragraph[0].box))

    def _what_hides_lines(self) -> str | None:
        if self._box and self._box.is_cut():
            return "The edge of the picture cuts this card, so some of its text may be missing."
        if self._box and self._box.has_glare():
            return "Glare may hide some of its text. Take it again from another angle."
        if not (self._title or self._type) and self._reader.elsewhere:
            return "This may be only part of a card. Take it again by itself."
        return None

    def _doubts(self, agreeing: bool) -> Iterator[str]:
        texts = [line.text for line in self._lines]
        if not self._title:
            yield "Its title could not be read."
        if not self._type:
            yield "Its type line could not be read."
        if not texts:
            yield "No text was found on it."
        elif self._hidden:
            yield self._hidden
        elif UNREADABLE in texts:
            yield "A line of its text could not be made out."
        elif not agreeing:
            yield from self._lesser_doubts(texts)

    def _lesser_doubts(self, texts: list[str]) -> Iterator[str]:
        """Words that match a known card of the same title settle these."""
        if texts[0][0].islower() or not texts[-1].endswith(STOPS):
            yield "Its text seems to begin or end in the middle of a sentence."
        if self._box and self._box.has_unread_marks():
            yield "Something may lie over its text, or a line may have been missed."
        if any(line.confidence < 0.9 for line in self._lines):
            yield "Its text was hard to make out."
        later = in_paragraphs(self._lines)[1:]
        if self._owner in _WITH_POWER_UPS and not all(map(self._is_power_up, later)):
            yield "If runes are printed beside part of its text, that part is a power-up."


def _faults(reading: Reading) -> int:
    unread = [sentence for sentence in reading.unread if UNREADABLE not in sentence]
    return 2 * len(unread) + sum(question.kind == "number" for question in reading.questions)


def _suspects(lines: Sequence[Line], reading: Reading) -> list[int]:
    """The places of the lines that may be at fault, the least sure first."""
    lost_number = any(question.kind == "number" for question in reading.questions)
    unread = " ".join(reading.unread)
    found = [
        at
        for at, line in enumerate(lines)
        if line.confidences
        and (lost_number or fuzz.partial_ratio(line.text, unread) > 75)
        and (min(line.confidences) < 0.95 or not line.text.endswith(STOPS))
    ]
    return sorted(
        found, key=lambda at: (lost_number and lines[at].text.endswith(STOPS), min(lines[at].confidences))
    )


def _as_fractions(face: Box, picture: Pixels) -> tuple[tuple[float, float], ...]:
    height, width = picture.shape[:2]
    return tuple((round(corner.real / width, 4), round(corner.imag / height, 4)) for corner in face.corners)
