"""The moves that a player could make now, as a phone needs them."""

from typing import Any, Literal

from msgspec import Struct

from referee.model.freeing import FreedInSlices

Kind = Literal["turn", "response", "card", "combo", "gamble", "reveal", "choice", "table"]
Victim = Literal["target", "attacker", "drinker", "others"]


class Pick(Struct, frozen=True, gc=False):
    value: str | int
    label: str


class Slot(Struct, frozen=True, kw_only=True, gc=False):
    """A field of the move that is still to fill.

    A `many` slot takes a list of `least` to `most` different choices (the same one may repeat where
    `repeats` is set). Any other takes one choice, and may be left out when `least` is 0. Slots that
    name the same field add to its list, in order.
    """

    field: str
    prompt: str
    choices: tuple[Pick, ...]
    many: bool = False
    least: int = 1
    most: int = 1
    repeats: bool = False


class Option(Struct, FreedInSlices, frozen=True, kw_only=True, gc=False):
    label: str
    kind: Kind
    move: dict[str, Any]
    slots: tuple[Slot, ...] = ()
    card: str | None = None
    """The id of the card played."""
    preview: str | None = None
    waits: int = 0
    """How many quiet steps the move assumes; 0 when it is legal just as things stand."""
    title: str | None = None
    """The bare title of the card played."""
    brief: str | None = None
    """What the card or combo does, in a few words."""
    how: str | None = None
    """What sets this apart from other options for the same card."""
    what: str | None = None
    """What the move reports: drink, chaser, totem, rune or sea_event; or the kind of a choice."""
    victim: Victim | None = None
    """On a play by effect: whom a rider falls on."""
