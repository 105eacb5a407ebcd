"""What is sent to the reader, and what comes back."""

from msgspec import Struct

from events.corrections.types import Status
from referee.cards.card import Card, TotemType
from referee.cards.printed import Reading


class Upload(Struct, frozen=True, kw_only=True):
    picture: bytes
    owner: str | None = None
    described: tuple[Card, ...] = ()
    """Cards to recognise, besides the catalogue's."""


class KnownCard(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    agrees: bool
    """Whether the printed words say just what this card does. If not, offer the table its own card."""


class SeenCard(Reading, frozen=True, kw_only=True):
    """One card in a photo, with the reading of its words."""

    title: str | None
    type: str | None
    text: str
    """As seen. `?` stands for an unsure number, and `[unreadable]` for what may be a lost line."""
    copies: int = 1
    corners: tuple[tuple[float, float], ...]
    """Four `[x, y]`, as fractions of the upright picture, clockwise from the card's own top left."""
    needs_hint: TotemType | None
    """For a totem, the type that the colour of its text box suggests that it needs."""
    doubts: tuple[str, ...]
    """Why a person should look at this one."""
    known: KnownCard | None


class PhotoReport(Struct, frozen=True, kw_only=True):
    id: str = ""
    status: Status
    progress: float = 0
    """From 0 to 1."""
    error: str | None = None
    cards: tuple[SeenCard, ...] = ()


def failed(error: str) -> PhotoReport:
    return PhotoReport(status="failed", error=error)
