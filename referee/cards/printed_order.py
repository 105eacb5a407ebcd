"""A card's numbers in printed order, so that one card can be another with different amounts."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from referee.cards.card import Card, Mode, PowerUp
from referee.cards.effects import AnyEffect, Counted, Shift, Stay
from referee.refusal import Malformed
from referee.text import counted

Part = TypeVar("Part", Card, Mode, PowerUp)


def with_amounts(card: Card, amounts: Sequence[int]) -> Card:
    """Replace the card's first numbers. A loss stays a loss, so 3 and -3 both make a hit for 3."""
    left = list(amounts)
    if card.type == "drink":
        card = replace(card, alcohol=_next(card.alcohol, left), fortitude=_next(card.fortitude, left))
    card = _renumbered(replace(card, modes=tuple(_renumbered(mode, left) for mode in card.modes)), left)
    card = replace(card, power_ups=tuple(_renumbered(power_up, left) for power_up in card.power_ups))
    if left:
        has = counted(len(amounts) - len(left), "number")
        raise Malformed("amounts", f"this card has {has} to change, not {len(amounts)}")
    return card


def _renumbered(part: Part, left: list[int]) -> Part:
    if part.effects is None:
        return part
    return replace(part, effects=tuple(_with_next(effect, left) for effect in part.effects))


def _with_next(effect: AnyEffect, left: list[int]) -> AnyEffect:
    if not left or (isinstance(effect, Stay) and effect.amount == 0):
        return effect
    if isinstance(effect, Shift):
        return replace(effect, by=_next(effect.by, left))
    if isinstance(effect, Counted):
        return replace(effect, amount=abs(left.pop(0)))
    return effect


def _next(old: int | None, left: list[int]) -> int | None:
    if not left:
        return old
    new = left.pop(0)
    return -abs(new) if old is not None and old < 0 else new
