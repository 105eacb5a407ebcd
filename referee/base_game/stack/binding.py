"""Effects are bound to players as a card is played, so Ignoring and redirecting are edits to a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards import effects
from referee.cards.effects import AnyEffect
from referee.engine.amounts import amount_of, with_amount
from referee.engine.table import Table
from referee.model.pending import INN, POT, Aim, Bound, Round

_REACH_COMPANIONS = (effects.Fortitude, effects.Malediction, effects.Redirect)
SPEAK_FOR_SUBJECT = (effects.Ignore, effects.IgnoreDrink, effects.Reduce, effects.InnPays, effects.Waive)


class Cast(NamedTuple):
    """Whom a card's words stand for."""

    player: str
    targets: Sequence[Aim] = ()
    attacker: str | None = None
    drinker: str | None = None
    subject: str | None = None
    drinks_for: Sequence[str] = ()
    """Who gets each Drink that the card gives away, if that was said as it was played."""
    impersonal: bool = False
    """A Drink or an Event, which knows nothing of teams."""


def bind(
    table: Table, cast: Cast, card_effects: Iterable[AnyEffect], first_step: int = 0
) -> tuple[Bound, ...]:
    card_effects = _with_picks_entered(card_effects) if cast.impersonal else tuple(card_effects)
    drinks_for = _drinks_shared_out(cast.drinks_for, card_effects)
    bound = [
        bound_to(cast, aim, effect, first_step + at, payee)
        for at, whole in enumerate(card_effects)
        if whole.only_if != "player_called_ante" or cast.attacker
        for effect in _instalments(whole)
        for aim in _reached(table, cast, effect)
        if aim.companion is None or isinstance(effect, _REACH_COMPANIONS)
        for payee in (drinks_for[at] if at in drinks_for else payees(cast, effect))
    ]
    return merged(bound)


def _with_picks_entered(card_effects: Iterable[AnyEffect]) -> tuple[AnyEffect, ...]:
    """A Drink or an Event has no targets, so the table enters what it does to whoever is picked."""
    card_effects = tuple(card_effects)
    known = tuple(effect for effect in card_effects if not effects.names_the_target(effect))
    asks = len(known) == len(card_effects) or any(isinstance(effect, effects.Manual) for effect in known)
    return known if asks else (*known, effects.Manual())


def bound_to(cast: Cast, aim: Aim, effect: AnyEffect, step: int, payee: str | None) -> Bound:
    bound = Bound(step=step, effect=effect, player=aim.player, companion=aim.companion, payee=payee)
    reached = () if aim.companion else (aim.player,)
    picked = tuple(one.player for one in cast.targets if one.companion is None)
    if whose := getattr(effect, "per_malediction", None):
        paid = (payee,) if payee is not None and getattr(effect, "to", None) == "target" else picked
        holders = reached if whose == "own" or effect.who == "target" else paid
        bound = replace(bound, each=amount_of(effect), holders=holders)
    if effect.only_if in ("marked", "unmarked"):
        bound = by_marks_of(cast.targets, replace(bound, bearers=(aim.player,)))
    return bound


def by_marks_of(targets: Sequence[Aim], bound: Bound) -> Bound:
    """An effect on oneself goes by the mark of whoever the card picks, if it picks anybody."""
    picked = tuple(one.player for one in targets if one.companion is None)
    return (
        replace(bound, bearers=picked) if bound.bearers and bound.effect.who == "self" and picked else bound
    )


def _drinks_shared_out(named: Sequence[str], card_effects: Sequence[AnyEffect]) -> dict[int, Sequence[str]]:
    """Who gets the Drinks of each instruction that gives some. One with no number takes the names over."""
    gifts = {at: amount_of(one) for at, one in enumerate(card_effects) if isinstance(one, effects.GiveDrinks)}
    shares, spare = {}, max(0, len(named) - sum(gifts.values()))
    for at, amount in gifts.items() if named else ():
        amount, spare = (amount, spare) if amount else (spare, 0)
        shares[at], named = named[:amount], named[amount:]
    return shares


def _instalments(effect: AnyEffect) -> list[AnyEffect]:
    if isinstance(effect, effects.Pay) and effect.one_by_one:
        return [with_amount(effect, 1)] * amount_of(effect)
    return [effect]


def _reached(table: Table, cast: Cast, effect: AnyEffect) -> Sequence[Aim]:
    if effect.who == "self":
        return [Aim(cast.subject if cast.subject and isinstance(effect, SPEAK_FOR_SUBJECT) else cast.player)]
    if effect.who == "target":
        return cast.targets
    if effect.who in ("attacker", "drinker"):
        player = cast.attacker if effect.who == "attacker" else cast.drinker
        return [Aim(player)] if player else []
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


def payees(cast: Cast, effect: AnyEffect) -> Sequence[str | None]:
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
        if reads_state(one):
            pass
        elif isinstance(effect, effects.Fortitude | effects.Alcohol):
            sign = netted or amount_of(effect) > 0
            key = (type(effect), one.player, one.companion, sign, effect.only_if, effect.despite_ignore)
        elif (
            netted
            and isinstance(effect, effects.Pay | effects.Manual)
            and not getattr(effect, "one_by_one", False)
        ):
            conditions = effect.only_if, effect.despite_ignore, getattr(effect, "stats", None)
            key = (type(effect), one.player, one.payee, one.cover, conditions)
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


def reads_state(bound: Bound) -> bool:
    """Whether it still goes by a Piety range, a mark or a count of Maledictions."""
    return bool(bound.effect.only_at or bound.bearers) or bound.each is not None


def fixed(bound: Bound) -> Bound:
    """The effect as it stands, which no later change of Piety, marks or hands will alter."""
    if not reads_state(bound):
        return bound
    effect = replace(bound.effect, only_at=None, only_if=None if bound.bearers else bound.effect.only_if)
    return replace(bound, effect=effect, each=None, holders=(), bearers=())


def is_loss(effect: AnyEffect) -> bool:
    return isinstance(effect, effects.Fortitude) and amount_of(effect) < 0
