"""A card's choices are fixed as it is played, but Piety, marks and hands are read as it resolves (CARD-7).

Until then its effects follow the table, so that a response meets the card as it would resolve now.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.base_game.stack import affects, binding
from referee.cards import effects
from referee.engine.amounts import amount_of, with_amount
from referee.engine.counters import count_of
from referee.engine.table import Table
from referee.model.pending import Bound, Played
from referee.model.state import Player

_DEALS: dict[type, int] = {effects.Malediction: 1, effects.DiscardMalediction: -1}


def in_range(player: Player, effect: effects.AnyEffect) -> bool:
    span = effect.only_at
    return span is None or span.least <= count_of(player, span.counter) <= span.most


def follow(table: Table, frame: Played) -> None:
    frame.effects = tuple(
        replace(counted(table, bound, _before(frame, bound)), dormant=not _applies(table, frame, bound))
        if binding.reads_state(bound)
        else bound
        for bound in frame.effects
    )


def as_it_resolves(table: Table, frame: Played) -> tuple[Bound, ...]:
    """The effects that happen. Maledictions are counted later, where the card itself changes a hand."""
    follow(table, frame)
    live = affects.live(frame)
    deals = any(type(one.effect) in _DEALS for one in live)
    later = deals and not frame.combo
    happening = (_for_good(one if later and one.each else binding.fixed(one)) for one in live)
    return binding.merged(happening, netted=frame.combo)


def _for_good(bound: Bound) -> Bound:
    """It is too late to Ignore anything, so `despite_ignore` no longer keeps two parts of one loss apart."""
    if not bound.effect.despite_ignore:
        return bound
    return replace(bound, effect=replace(bound.effect, despite_ignore=False))


def counted(table: Table, bound: Bound, to_come: Sequence[Bound] = ()) -> Bound:
    """With its number multiplied by the Maledictions held once `to_come` has happened, if it goes by them."""
    if bound.each is None:
        return bound
    hands = {holder: table[holder].maledictions for holder in bound.holders}
    for one in to_come:
        if one.player in hands and type(one.effect) in _DEALS:
            hands[one.player] = max(0, hands[one.player] + _DEALS[type(one.effect)] * amount_of(one.effect))
    held = sum(hands[holder] for holder in bound.holders)
    return replace(bound, effect=with_amount(bound.effect, bound.each * held))


def _before(frame: Played, bound: Bound) -> list[Bound]:
    """What the card is sure to have done by then. A combo does everything at once."""
    earlier = () if frame.combo else affects.live(frame)
    return [one for one in earlier if one.step < bound.step and one.effect.only_if is None]


def _applies(table: Table, frame: Played, bound: Bound) -> bool:
    effect = bound.effect
    if not in_range(table[frame.player], effect):
        return False
    if not bound.bearers:
        return True
    return any(count_of(table[one], "marks") for one in bound.bearers) == (effect.only_if == "marked")
