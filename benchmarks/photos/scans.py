"""A folder of scans, each with the catalogue's card that it shows."""

from pathlib import Path
from typing import NamedTuple

import click
from PIL import Image
from rapidfuzz import fuzz

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.catalogue import all_cards
from referee.text import name_key

# Drinks that people call by another name than the printed one.
_NICKNAMES = {"coffee": "We're Cutting You Off!"}


class Scan(NamedTuple):
    file: Path
    card: Card

    def face(self) -> Image.Image:
        """Upright, or else upside down."""
        face = Image.open(self.file).convert("RGBA")
        return face.rotate(-90, expand=True) if face.width > face.height else face


def scans_in(folder: Path) -> list[Scan]:
    return [Scan(file, _card_named_by(file)) for file in sorted(folder.iterdir())]


def _card_named_by(file: Path) -> Card:
    owner, _, name = file.stem.partition("-")
    shelf = [
        card
        for card in all_cards()
        if (card.type in DRINK_DECK_TYPES if owner == "drink" else card.owner == owner)
    ]
    wanted = name_key(_NICKNAMES.get(name, name))
    best = max(shelf, key=lambda card: fuzz.ratio(name_key(card.title), wanted), default=None)
    if best is None or fuzz.ratio(name_key(best.title), wanted) < 80:
        raise click.ClickException(
            f"{file.name} should be named like sera-hide-in-shadows.jpg or drink-wine.png."
        )
    return best
