"""The one number on an effect, whichever field holds it."""

from msgspec.structs import replace

from referee import limits
from referee.cards.effects import AnyEffect, Counted, Shift, Stay


def amount_of(effect: AnyEffect) -> int:
    if isinstance(effect, Shift):
        return effect.by or 0
    return (effect.amount or 0) if isinstance(effect, Counted) else 0


def is_void(effect: AnyEffect) -> bool:
    """Its number has come to 0, so it does nothing."""
    if isinstance(effect, Shift):
        return effect.by == 0
    return isinstance(effect, Counted) and effect.amount == 0 and not isinstance(effect, Stay)


def with_amount(effect: AnyEffect, amount: int) -> AnyEffect:
    amount = max(-limits.AMOUNT, min(limits.AMOUNT, amount))
    return replace(effect, by=amount) if isinstance(effect, Shift) else replace(effect, amount=amount)


def halved(amount: int) -> int:
    """Half, rounded away from 0: half of a loss of 1 is still a loss of 1."""
    return (amount + 1) // 2 if amount > 0 else amount // 2
