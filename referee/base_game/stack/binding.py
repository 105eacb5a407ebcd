"""Effects are bound to players as a card is played, so Ignoring and redirecting are edits to a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards import effects
from referee.cards.effects import AnyEffect, Stat
from referee.engine.amounts import amount_of, with_amount
from referee.engine.table import Table
from referee.model.pending import INN, POT, Bound, Played, Round

_REACH_COMPANIONS = (effects.Fortitude, effects.Malediction, effects.Redirect)
SPEAK_FOR_SUBJECT = (effects.Ignore, effects.IgnoreDrink, effects.Reduce, effects.InnPays, effects.Waive)
PERSONAL = (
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
)
"""What an Ignore spares a player. It is never a way out of a Round of Gambling."""


class Aim(NamedTuple):
    """A player, or one of their Gizmos or Minions."""

    player: str
    companion: str | None = None


class Cast(NamedTuple):
    """Whom a card's words stand for."""

    player: str
    targets: Sequence[Aim] = ()
    attacker: str | None = None
    subject: str | None = None
    drinks_for: Sequence[str] = ()
    """Who gets each Drink that the card gives away, if that was said as it was played."""
    impersonal: bool = False
    """A Drink or an Event, which knows nothing of teams."""


def bind(
    table: Table, cast: Cast, card_effects: Iterable[AnyEffect], first_step: int = 0
) -> tuple[Bound, ...]:
    bound = [
        Bound(step=step, effect=effect, player=aim.player, companion=aim.companion, payee=payee)
        for step, whole in enumerate(card_effects, first_step)
        for effect in _instalments(whole)
        for aim in _reached(table, cast, effect)
        if (aim.companion is None or isinstance(effect, _REACH_COMPANIONS))
        and _holds(table, cast, effect, aim)
        for payee in _payees(cast, effect)
    ]
    return merged(bound)


def _instalments(effect: AnyEffect) -> list[AnyEffect]:
    if isinstance(effect, effects.Pay) and effect.one_by_one:
        return [with_amount(effect, 1)] * amount_of(effect)
    return [effect]


def _reached(table: Table, cast: Cast, effect: AnyEffect) -> Sequence[Aim]:
    if effect.who == "self":
        return [Aim(cast.subject if cast.subject and isinstance(effect, SPEAK_FOR_SUBJECT) else cast.player)]
    if effect.who == "target":
        return cast.targets
    if effect.who == "attacker":
        return [Aim(cast.attacker)] if cast.attacker else []
    if effect.who == "responders":
        return []
    players = table.around(cast.player)
    if effect.who == "others":
        players = players[1:] if cast.impersonal else table.opponents(cast.player)
    elif effect.who == "gamblers" and (running := table.nearest(Round)):
        players = tuple(player for player in players if player in running.gamblers)
    named = (
        [aim for aim in cast.targets if aim.companion and aim.player in players] if is_loss(effect) else []
    )
    return [*map(Aim, players), *named]


def _holds(table: Table, cast: Cast, effect: AnyEffect, aim: Aim) -> bool:
    """The conditions that are already settled as the card is played."""
    if effect.only_if == "player_called_ante":
        return cast.attacker is not None
    if effect.only_if in ("marked", "unmarked"):
        tested = cast.targets if effect.who == "self" and cast.targets else [aim]
        return any(table[one.player].counters.get("marks", 0) for one in tested) == (
            effect.only_if == "marked"
        )
    return True


def _payees(cast: Cast, effect: AnyEffect) -> Sequence[str | None]:
    if isinstance(effect, effects.GiveDrinks) and cast.drinks_for:
        return cast.drinks_for
    if not isinstance(effect, effects.Pay):
        return [None]
    if effect.to == "target":
        return [aim.player for aim in cast.targets if aim.companion is None]
    return [{"self": cast.player, "inn": INN, "pot": POT}[effect.to]]


def merged(bound: Iterable[Bound], netted: bool = False) -> tuple[Bound, ...]:
    """One card's losses on one player are one loss. In a combo, gains and losses are netted too."""
    kept: dict[object, Bound] = {}
    for at, one in enumerate(bound):
        effect = one.effect
        key: object = at
        if isinstance(effect, effects.Fortitude | effects.Alcohol):
            sign = netted or amount_of(effect) > 0
            key = (type(effect), one.player, one.companion, sign, effect.only_if, effect.despite_ignore)
        elif (
            netted
            and isinstance(effect, effects.Pay | effects.Manual)
            and not getattr(effect, "one_by_one", False)
        ):
            key = (type(effect), one.player, one.payee, effect.only_if, getattr(effect, "stats", None))
        if key in kept and isinstance(effect, effects.Manual):
            continue
        if key in kept:
            first = kept[key]
            total = with_amount(effect, amount_of(first.effect) + amount_of(effect))
            one = replace(
                first, effect=total, reduced=first.reduced or one.reduced, locked=first.locked or one.locked
            )
        kept[key] = one
    return tuple(kept.values())


def is_loss(effect: AnyEffect) -> bool:
    return isinstance(effect, effects.Fortitude) and amount_of(effect) < 0


def _is_own_payment(frame: Played, bound: Bound) -> bool:
    return (
        isinstance(bound.effect, effects.Pay) and bound.player == frame.player and frame.type != "drink_event"
    )


def costs_its_player(frame: Played) -> bool:
    """Whether the player who played the card has to pay Gold for it."""
    return any(_is_own_payment(frame, bound) for bound in frame.effects)


def is_spared(frame: Played, bound: Bound) -> bool:
    """Whether an Ignore keeps this effect from happening."""
    if not frame.ignored_by or bound.effect.despite_ignore or not isinstance(bound.effect, PERSONAL):
        return False
    if bound.locked or _is_own_payment(frame, bound):
        return False
    return bound.player in frame.ignored_by or bound.payee in frame.ignored_by


def live(frame: Played) -> list[Bound]:
    return [bound for bound in frame.effects if not is_spared(frame, bound)]


def losses(frame: Played, player: str) -> list[Bound]:
    """The Fortitude that this card is about to cost a player."""
    return [b for b in live(frame) if b.player == player and b.companion is None and is_loss(b.effect)]


def touched(frame: Played, player: str) -> set[Stat]:
    """What some effect of the card has to do with, even where they add up to nothing."""
    stats: dict[type, Stat] = {
        effects.Fortitude: "fortitude",
        effects.Alcohol: "alcohol",
        effects.Pay: "gold",
    }
    kinds = (type(bound.effect) for bound in frame.effects if player in (bound.player, bound.payee))
    return {stats[kind] for kind in kinds if kind in stats}


def affected(frame: Played, player: str) -> set[Stat]:
    """What the card's own resolution would move, as its effects stand now (AFFECT-1, AFFECT-2)."""
    stats: set[Stat] = set()
    gold = []
    for bound in live(frame):
        effect, amount = bound.effect, amount_of(bound.effect)
        if isinstance(effect, effects.Manual):
            stats.update(effect.stats)
        if not amount:
            continue
        if isinstance(effect, effects.Pay) and bound.payee != POT and bound.cover != "waived":
            gold += [-amount] if bound.player == player and bound.cover is None else []
            gold += [amount] if bound.payee == player else []
        elif bound.player != player:
            continue
        elif isinstance(effect, effects.GainGold | effects.Skim):
            gold.append(amount)
        elif isinstance(effect, effects.Fortitude | effects.Alcohol):
            stats.add("fortitude" if isinstance(effect, effects.Fortitude) else "alcohol")
    if sum(gold) if frame.combo else gold:
        stats.add("gold")
    return stats
