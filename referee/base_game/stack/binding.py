"""Effects are bound to players as a card is played, so Ignoring and redirecting are edits to a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards import effects
from referee.cards.effects import AnyEffect, Stat
from referee.engine.amounts import amount_of, is_void, with_amount
from referee.engine.table import Table
from referee.model.pending import INN, POT, Aim, Bound, Played, Round

_REACH_COMPANIONS = (effects.Fortitude, effects.Malediction, effects.Redirect)
_STATS: dict[type, Stat] = {
    effects.Fortitude: "fortitude",
    effects.Alcohol: "alcohol",
    effects.Pay: "gold",
    effects.GainGold: "gold",
}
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
    effects.Companion,
    effects.ExtraAction,
    effects.OrderMore,
    effects.ReplacePile,
    effects.Stay,
    effects.ReturnToHand,
    effects.CollectIfAwake,
)
"""What an Ignore spares a player. It is never a way out of a Round of Gambling."""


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
        bound = replace(bound, bearers=picked if effect.who == "self" and picked else (aim.player,))
    return bound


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


def _is_own_payment(frame: Played, bound: Bound) -> bool:
    return (
        isinstance(bound.effect, effects.Pay) and bound.player == frame.player and frame.type != "drink_event"
    )


def costs_its_player(frame: Played) -> bool:
    """Whether the player who played the card has to pay Gold for it."""
    return any(_is_own_payment(frame, bound) for bound in live(frame))


def is_spared(frame: Played, bound: Bound) -> bool:
    """Whether an Ignore keeps this effect from happening."""
    if not frame.ignored_by or bound.effect.despite_ignore or bound.effect.who == "responders":
        return False
    if not isinstance(bound.effect, PERSONAL) or bound.locked or _is_own_payment(frame, bound):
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
