"""What a table screen shows beside the state. It is worked out from the state, and never stored."""

from typing import Any, Literal

from msgspec import Struct

from referee.cards.card import Picks, Rune
from referee.model.options import Option
from referee.model.view import PlayerView, RoundView

VICTIM = "victim"


class Rider(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that a character's cards often do besides, to add to a play by effect."""

    label: str
    effects: tuple[dict[str, Any], ...]
    """To add to the card's own. A `who` of `victim` is to be replaced with the play's `victim`."""
    spends: Rune | None = None
    """To add to the cost of the card's one power-up, which is bought."""
    picks: Picks | None = None
    """To replace the card's own."""
    general: bool = False
    """Any deck's cards may do this, though few do. Its number can be multiplied."""


class Assumption(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that the referee has taken for granted, as a question."""

    text: str
    yes: dict[str, Any]
    """The move that makes it certain."""
    no: dict[str, Any] | None = None
    """The move that says otherwise. With none, the table describes the `card`."""
    card: str | None = None


class Outlook(Struct, frozen=True, kw_only=True):
    """The table as it will stand if nobody responds, as far as that is known."""

    players: tuple[PlayerView, ...]
    pot: int
    round: RoundView | None
    going_out: dict[str, Literal["passed_out", "broke"]]
    """Who is about to lose. In `players` they are still in."""
    line: str | None
    """What is waiting, in one short sentence."""
    ask: str
    """What is asked next, or whose turn it is."""
    plays: tuple[Option, ...]
    """Cards that the referee does not know, by their effect."""
    riders: dict[str, tuple[Rider, ...]]
    questions: tuple[Assumption, ...]
