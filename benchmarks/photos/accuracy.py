"""Each reading against the catalogue. The title plays no part in a verdict."""

import random
from collections import Counter
from collections.abc import Iterator

import click
from PIL import Image, ImageDraw

from benchmarks.photos.scans import Scan
from benchmarks.photos.stand_ins import KINDS, photo
from referee.cards.printed import agrees
from tests.support.drawn_cards import as_file
from workers.photos.pictures import BadPicture
from workers.photos.reader.cards import cards_in
from workers.photos.reader.ocr import Ocr
from workers.photos.reports import SeenCard, Upload

ALL_KINDS = ("scans", "scans, titles blanked", "scans, small and turned", *KINDS)
VERDICTS = ("right", "right, with a doubt", "flagged", "wrong", "not found", "extra", "title known")
Picture = tuple[bytes, list[tuple[Scan, complex]]]
"""A file, and where each card's middle is in it."""


def row(ocr: Ocr, scans: list[Scan], kind: str, seed: int) -> str:
    """Says on standard error what was not read right."""
    counts: Counter[str] = Counter()
    for file, placed in _pictures(scans, kind, seed):
        seen = _read(ocr, file)
        for scan, middle in placed:
            card = min(seen, key=lambda card: abs(_middle(card) - middle), default=None)
            if card and abs(_middle(card) - middle) > _diagonal(card) / 2.5:
                card = None
            counts[verdict := _verdict(card, scan)] += 1
            counts["title known"] += bool(card and card.known and card.known.title == scan.card.title)
            if verdict != "right":
                _tell(kind, verdict, scan.file.name, card)
            seen = [other for other in seen if other is not card]
        for card in seen:
            counts["extra"] += 1
            _tell(kind, "extra", "", card)
    return f"| {kind} | {len(scans)} | {' | '.join(str(counts[verdict]) for verdict in VERDICTS)} |"


def _pictures(scans: list[Scan], kind: str, seed: int) -> Iterator[Picture]:
    if kind not in KINDS:
        for scan in scans:
            yield _alone(scan, kind, seed), [(scan, 0.5 + 0.5j)]
        return
    shuffled, size = random.Random(f"{kind} {seed}").sample(scans, len(scans)), KINDS[kind].cards
    for first in range(0, len(scans), size):
        batch = shuffled[first : first + size]
        file, middles = photo([scan.face() for scan in batch], KINDS[kind], f"{kind} {seed} {first}")
        yield file, list(zip(batch, middles, strict=True))


def _alone(scan: Scan, kind: str, seed: int) -> bytes:
    if kind == "scans":
        return scan.file.read_bytes()
    face, chance = scan.face(), random.Random(f"{scan.file.name} {seed}")
    if kind == "scans, small and turned":
        face = face.resize((210, 296), Image.Resampling.LANCZOS).rotate(90 * chance.randrange(4), expand=True)
        return as_file(face.convert("RGB"), quality=90)
    width, height = face.size
    paper = face.resize((14, 20), Image.Resampling.BOX).getpixel((1, 14))
    ImageDraw.Draw(face).rectangle((0.08 * width, 0.04 * height, 0.92 * width, 0.138 * height), paper)
    return as_file(face, "PNG")


def _read(ocr: Ocr, file: bytes) -> list[SeenCard]:
    try:
        return cards_in(ocr, Upload(picture=file), lambda _: None)
    except BadPicture:
        return []


def _verdict(card: SeenCard | None, scan: Scan) -> str:
    """A wrong reading counts as wrong even with a doubt, since a program may look at neither."""
    if card is None:
        return "not found"
    if card.unread or set(card.missing) - {"title"}:
        return "flagged"
    if not agrees(card, scan.card):
        return "wrong"
    return "right, with a doubt" if any("title" not in doubt for doubt in card.doubts) else "right"


def _middle(card: SeenCard) -> complex:
    return sum(complex(*corner) for corner in card.corners) / 4


def _diagonal(card: SeenCard) -> float:
    return abs(complex(*card.corners[0]) - complex(*card.corners[2]))


def _tell(kind: str, verdict: str, name: str, card: SeenCard | None) -> None:
    seen = card and (card.title, card.type, card.text, card.unread, card.missing, card.doubts)
    click.echo(f"{kind}: {verdict}: {name}: {seen}", err=True)
