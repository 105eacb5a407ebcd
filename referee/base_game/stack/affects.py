"""What a waiting card would do to a player, read off its effects as they stand: Ignores and all."""

from collections.abc import Collection

from referee.base_game.stack.binding import is_loss
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES
from referee.cards.effects import AnyEffect, CardType, Stat
from referee.engine.amounts import amount_of, is_void
from referee.model.pending import POT, Bound, Played

_STATS: dict[type, Stat] = {
    effects.Fortitude: "fortitude",
    effects.Alcohol: "alcohol",
    effects.Pay: "gold",
    effects.GainGold: "gold",
}
_PERSONAL = (
    effects.Fortitude,
    effects.Alcohol,
    effects.Counter,
    effects.Pay,
    effects.GainGold,
    effects.Draw,
    effects.Discard,
    effects.Malediction,
    effects.DiscardMalediction,
    effects.Debuff,
    effects.Reveal,
    effects.Look,
    effects.TakeDrink,
    effects.Offer,
    effects.Skim,
    effects.Companion,
    effects.ExtraAction,
    effects.OrderMore,
    effects.ReplacePile,
    effects.Stay,
    effects.ReturnToHand,
    effects.CollectIfAwake,
)
"""What an Ignore spares a player. It is never a way out of a Round of Gambling."""


def _is_own_payment(frame: Played, bound: Bound) -> bool:
    return (
        isinstance(bound.effect, effects.Pay) and bound.player == frame.player and frame.type != "drink_event"
    )


def is_by_effect(frame: Played) -> bool:
    """It stands for a card that the referee does not know."""
    return frame.card is None and not frame.combo and frame.type in CHARACTER_TYPES


def may_be_one_of(frame: Played, types: Collection[CardType]) -> bool:
    """A play by effect does not say whether its card is an Action or an Anytime Card."""
    either = {"action", "anytime"}
    return frame.type in types or (
        is_by_effect(frame) and frame.type in either and not either.isdisjoint(types)
    )


def costs_its_player(frame: Played) -> bool:
    """Whether the player who played the card has to pay Gold for it."""
    return any(_is_own_payment(frame, bound) for bound in live(frame))


def is_spared(frame: Played, bound: Bound) -> bool:
    """Whether an Ignore keeps this effect from happening."""
    if not frame.ignored_by or bound.effect.despite_ignore or bound.effect.who == "responders":
        return False
    if not isinstance(bound.effect, _PERSONAL) or bound.locked or _is_own_payment(frame, bound):
        return False
    return bound.player in frame.ignored_by or bound.payee in frame.ignored_by


def outlasts_every_ignore(effect: AnyEffect) -> bool:
    """Whether this part of a card still happens when everyone Ignores it."""
    own_payment = isinstance(effect, effects.Pay) and effect.who in ("self", "all")
    return effect.despite_ignore or effect.who == "responders" or own_payment


def live(frame: Played) -> list[Bound]:
    return [bound for bound in frame.effects if not bound.dormant and not is_spared(frame, bound)]


def losses(frame: Played, player: str) -> list[Bound]:
    """The effects that add up to the Fortitude that this card is about to cost a player."""
    own = [b for b in live(frame) if b.player == player and b.companion is None]
    parts = [b for b in own if is_loss(b.effect) or (frame.combo and isinstance(b.effect, effects.Fortitude))]
    return parts if sum(amount_of(part.effect) for part in parts) < 0 else []


def touched(frame: Played, player: str) -> set[Stat]:
    """What some effect of the card has to do with, even where they add up to nothing."""
    kinds = (type(bound.effect) for bound in frame.effects if player in (bound.player, bound.payee))
    return {_STATS[kind] for kind in kinds if kind in _STATS}


def gold_moved(frame: Played, player: str, antes: bool = True) -> list[int]:
    """Each gain and loss that the card would make to a player's stash."""
    moved = []
    for bound in live(frame):
        effect, amount = bound.effect, amount_of(bound.effect)
        if isinstance(effect, effects.GainGold | effects.Skim) and bound.player == player:
            moved.append(amount)
        elif isinstance(effect, effects.Pay) and bound.cover != "waived" and (antes or bound.payee != POT):
            moved += [-amount] if bound.player == player and bound.cover is None else []
            moved += [amount] if bound.payee == player else []
    return moved


def affected(frame: Played, player: str) -> set[Stat]:
    """What the card's own resolution would move, as its effects stand now (AFFECT-1, AFFECT-2)."""
    stats: set[Stat] = set()
    moved: dict[tuple[Stat, str | None], list[int]] = {("gold", None): gold_moved(frame, player, antes=False)}
    for bound in live(frame):
        effect = bound.effect
        if isinstance(effect, effects.Manual):
            stats.update(effect.stats)
        elif bound.player == player and isinstance(effect, effects.Fortitude | effects.Alcohol):
            moved.setdefault((_STATS[type(effect)], bound.companion), []).append(amount_of(effect))
    return stats | {stat for (stat, _), amounts in moved.items() if (sum if frame.combo else any)(amounts)}


def reaches(frame: Played, player: str) -> bool:
    """Whether the card does anything at all to a player."""
    others = [b for b in live(frame) if not is_void(b.effect) and type(b.effect) not in _STATS]
    return bool(affected(frame, player)) or any(
        player in (b.player, b.payee) or isinstance(b.effect, effects.Contest | effects.Fight) for b in others
    )
