"""What is not known about a card, and so how far the referee can rule on it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from referee.cards.card import Card
from referee.cards.effects import AnyEffect, Counted, GiveDrinks, Ignore, Shift, Unknown

Status = Literal["automated", "assumed", "incomplete"]
_ABOUT_TITLES = frozenset({"its printed title", "whether its title is right"})


def missing(card: Card) -> tuple[str, ...]:
    """The paths of the facts without which the card's plain use cannot be ruled on."""
    return tuple(_missing(card))


def missing_in(effects: Sequence[AnyEffect] | None, path: str = "effects") -> tuple[str, ...]:
    if effects is None:
        return (path,)
    found = []
    for at, effect in enumerate(effects):
        if isinstance(effect, Unknown):
            found.append(path)
        elif isinstance(effect, Shift) and effect.by is None:
            found.append(f"{path}[{at}].by")
        elif isinstance(effect, Counted) and effect.amount is None and not isinstance(effect, GiveDrinks):
            found.append(f"{path}[{at}].amount")
    return tuple(dict.fromkeys(found))


def missing_in_power_ups(card: Card) -> tuple[str, ...]:
    found: list[str] = []
    for at, power_up in enumerate(card.power_ups):
        if power_up.cost is None:
            found.append(f"power_ups[{at}].cost")
        found += missing_in(power_up.effects, f"power_ups[{at}].effects")
    return tuple(found)


def status(card: Card) -> Status:
    if missing(card) or missing_in_power_ups(card):
        return "incomplete"
    effects = [*(card.effects or ()), *(effect for mode in card.modes for effect in mode.effects)]
    unsure = any(isinstance(effect, Ignore) and effect.unsure for effect in effects)
    doubts = card.assumed or not _ABOUT_TITLES.issuperset(card.unknown)
    return "assumed" if doubts or unsure or card.picks.unsure or card.picks.anyone is None else "automated"


def _missing(card: Card) -> Iterator[str]:
    if card.when in ("never", "as_rune"):
        return
    for field in _needed(card):
        if getattr(card, field) is None:
            yield field
    if card.effects is not None or not (card.modes or card.type == "drink"):
        yield from missing_in(card.effects)
    for at, mode in enumerate(card.modes):
        yield from missing_in(mode.effects, f"modes[{at}].effects")


def _needed(card: Card) -> tuple[str, ...]:
    match card.type:
        case "drink":
            return ("alcohol", "fortitude", "chaser")
        case "totem":
            return ("totem",) if card.effects == () else ("totem", "needs")
        case "sea_event":
            return ("level",)
    return () if card.when == "attached" else ("type",)
