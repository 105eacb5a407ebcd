"""A Totem Combo's Gold moves all at once, so the order of its totems leaves nobody short (LIMIT-5)."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.cards import effects
from referee.engine.amounts import amount_of, with_amount
from referee.model.pending import Bound


def gold_at_once(bound: list[Bound]) -> list[Bound]:
    """The same effects, with the Gold together where the first of it stood."""
    gold = [one for one in bound if _is_sure_gold(one)]
    if len(gold) < 2:
        return bound
    first, next_step = bound.index(gold[0]), 1 + max(one.step for one in bound)
    ordered = enumerate(_takings_first(_set_off(gold)), next_step)
    rest = [one for one in bound[first:] if not _is_sure_gold(one)]
    return [*bound[:first], *(replace(one, step=step) for step, one in ordered), *rest]


def _is_sure_gold(bound: Bound) -> bool:
    return isinstance(bound.effect, effects.Pay | effects.GainGold) and bound.effect.only_if is None


def _set_off(gold: list[Bound]) -> list[Bound]:
    """Of two players who owe each other, one pays the difference."""
    owed = [amount_of(one.effect) for one in gold]
    for at, one in enumerate(gold):
        for back, other in enumerate(gold[:at]):
            if (one.player, one.payee) == (other.payee, other.player) and not (one.cover or other.cover):
                both = min(owed[at], owed[back])
                owed[at] -= both
                owed[back] -= both
    return [replace(one, effect=with_amount(one.effect, left)) for one, left in zip(gold, owed, strict=True)]


def _takings_first(gold: list[Bound]) -> Iterator[Bound]:
    """A player pays only after all that is due to them has come in."""
    yield from (one for one in gold if isinstance(one.effect, effects.GainGold))
    left = [one for one in gold if isinstance(one.effect, effects.Pay) and amount_of(one.effect)]
    while left:
        awaiting = {one.payee for one in left if one.payee != one.player}
        yield left.pop(next((at for at, one in enumerate(left) if one.player not in awaiting), 0))
