"""What makes two cards the same card."""

from hashlib import sha256

from msgspec.structs import replace

from referee import limits
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.effects import CardType
from referee.text import name_key, slug

LOOSE = "card"
"""The shelf of character cards that have no owner."""


def shelf(owner: str | None, type: CardType | None, malediction: bool = False) -> str:
    """Where a card is kept, and the first half of its id. A shelf has one card of each title."""
    if malediction:
        return "malediction"
    if type in DRINK_DECK_TYPES:
        return "drink"
    if type in ("prize", "sea_event"):
        return slug(type)
    return owner or LOOSE


def place(card: Card) -> tuple[str, str]:
    return shelf(card.owner, card.type, card.malediction), name_key(card.title)


def with_id(card: Card) -> Card:
    """`card` with the id that follows from its shelf and title, such as `zot/down-pooky`."""
    name = slug(card.title)
    if not name or len(name) > limits.TITLE:
        name = sha256(card.title.encode()).hexdigest()[:12]
    return replace(card, id=f"{place(card)[0]}/{name}")


def workings(card: Card) -> Card:
    """What the card does, without whose it is or how we know."""
    return replace(
        card,
        id="",
        title="",
        owner=None,
        staple=False,
        copies=None,
        rules=(),
        evidence="described",
        sources=(),
        assumed=(),
        unknown=(),
        note=None,
    )
