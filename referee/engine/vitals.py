"""Fortitude, Alcohol Content and named counters, within their limits."""

from typing import Literal, NamedTuple

from referee import limits
from referee.cards import effects
from referee.cards.card import EVENT_TYPES
from referee.cards.effects import CardType
from referee.engine.amounts import amount_of
from referee.engine.counters import count_of, counter_name
from referee.engine.mechanic import Mechanic, for_each
from referee.engine.table import Table
from referee.model.pending import Bound, Hit, Played
from referee.model.state import Player
from referee.text import from_to, listed

Vital = Literal["fortitude", "alcohol"]
TOP = 20
_TYPE_RULES = {
    "drink": "DRINK-1",
    "action": "TURN-5",
    "sometimes": "CARD-3",
    "anytime": "CARD-4",
    "prize": "PRIZE-3",
}


class Cause(NamedTuple):
    title: str
    rules: tuple[str, ...]
    source: str | None = None
    id: str | None = None


def source_of(frame: Played) -> str | None:
    """The player to blame for a card. Nobody is to blame for a Drink or an Event."""
    return None if frame.type == "drink" or frame.type in EVENT_TYPES else frame.player


def rule_for(kind: CardType | None) -> str:
    """The rule by which a card of this type is played and carried out."""
    return "DRINK-25" if kind in EVENT_TYPES else _TYPE_RULES.get(kind or "", "CARD-6")


def cause_of(frame: Played) -> Cause:
    rule = "SEA-4" if frame.type == "sea_event" else rule_for(frame.type)
    return Cause(frame.title, ("TOTEM-10" if frame.combo else rule, *frame.rules), source_of(frame), frame.id)


def in_words(frame: Played) -> str:
    """The card as the cause of a change."""
    if frame.combo:
        own = "a Totem Combo"
    else:
        own = f"“{frame.title}”" if source_of(frame) else frame.title.removesuffix("!")
    return own + (f" with {listed(f'“{title}”' for title in frame.added)}" if frame.added else "")


def top_of(player: Player, stat: str) -> int:
    """Alcohol Content can always reach Fortitude, so that even a mighty Boss can pass out."""
    return player.max_fortitude if stat == "fortitude" else max(TOP, player.max_fortitude)


def shift(table: Table, player: str, stat: Vital, by: int, cause: Cause) -> int:
    """Move Fortitude or Alcohol Content as far as its limits allow, setting nothing off."""
    before: int = getattr(table[player], stat)
    after = max(0, min(top_of(table[player], stat), before + by))
    noun = "Fortitude" if stat == "fortitude" else "Alcohol Content"
    verb, rules = "gains" if by > 0 else "loses", cause.rules
    text = f"{table.name(player)} {verb} {abs(after - before)} {noun} {from_to(before, after)}."
    if after == before:
        text, rules = f"{table.name(player)}'s {noun} stays at {after}.", (*rules, "LIMIT-1", "LIMIT-3")
    elif after != before + by:
        text = f"{text[:-1]}: it stops at {after}."
        rules = (*rules, "LIMIT-1", "LIMIT-3")
    changes = (table.change(player, stat, after),) if after != before else ()
    table.tell(stat, text, *rules, player=player, changes=changes, source=cause.source, id=cause.id)
    return after - before


def change_alcohol(table: Table, player: str, by: int, cause: Cause) -> None:
    change_both(table, player, by, 0, cause)


def change_both(table: Table, player: str, alcohol: int, fortitude: int, cause: Cause) -> None:
    """Both land before anything that either sets off."""
    gained = shift(table, player, "alcohol", alcohol, cause) if alcohol else 0
    change_fortitude(table, player, fortitude, cause)
    if gained > 0:
        for hook in table.rules.after_alcohol:
            hook(table, player)


def change_fortitude(table: Table, player: str, by: int, cause: Cause, reducible: bool = True) -> None:
    if by > 0:
        shift(table, player, "fortitude", by, cause)
    elif by < 0:
        lost, _ = _lose_fortitude(table, player, -by, cause, reducible)
        record_hit(table, Hit(victim=player, lost=lost, title=cause.title, id=cause.id))


def _lose_fortitude(table: Table, player: str, loss: int, cause: Cause, reducible: bool) -> tuple[int, bool]:
    """How much was really lost, and whether a shield took some off."""
    left = loss
    for shield in table.rules.before_loss:
        left = shield(table, player, left, reducible)
    lost = -shift(table, player, "fortitude", -left, cause) if left else 0
    if lost:
        for hook in table.rules.after_loss:
            hook(table, player)
    return lost, left < loss


def record_hit(table: Table, hit: Hit) -> None:
    table.hits = (*table.hits[-limits.FRAMES :], hit)


def hit_by_card(table: Table, frame: Played, bound: Bound, loss: int) -> None:
    victim, settings = bound.player, table.state.settings
    reducible = not bound.locked and "reduced" not in frame.cannot_be
    lost, shielded = _lose_fortitude(table, victim, loss, cause_of(frame), reducible)
    if lost:
        frame.lost_fortitude = (*frame.lost_fortitude, victim)
    reduced = (
        bound.reduced
        or (shielded and settings.shield_bars_hit_back)
        or (victim in frame.defended and not settings.hit_back_after_negated_defence)
    )
    on_response = () if victim in frame.responders else frame.on_response
    hit = Hit(
        victim=victim,
        lost=lost,
        title=frame.title,
        attacker=source_of(frame),
        id=frame.id,
        reduced=reduced,
        on_response=on_response,
    )
    record_hit(table, hit)


def fortitude_by_card(table: Table, frame: Played, bound: Bound) -> None:
    by = amount_of(bound.effect)
    if bound.companion is not None:
        for hook in table.rules.companion_hit:
            hook(table, frame, bound, by)
    elif by < 0:
        hit_by_card(table, frame, bound, -by)
    else:
        change_fortitude(table, bound.player, by, cause_of(frame))


def _alcohol(table: Table, frame: Played, bound: Bound) -> None:
    change_alcohol(table, bound.player, amount_of(bound.effect), cause_of(frame))


def set_counter(table: Table, player: str, name: str, after: int, *rules: str) -> None:
    name = counter_name(name, table[player].counters)
    text = f"{table.name(player)}'s {name.replace('_', ' ')}: {count_of(table[player], name)} → {after}."
    table.tell(
        "counter", text, *rules, player=player, changes=(table.change(player, "counters", after, name),)
    )


def move_counter(table: Table, player: str, name: str, by: int, *rules: str) -> None:
    after = count_of(table[player], name) + by
    if special := table.rules.counters.get(counter_name(name)):
        special(table, player, after)
    else:
        set_counter(table, player, name, max(0, min(limits.AMOUNT, after)), *rules)


def _counter(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.Counter)
    if by := amount_of(bound.effect):
        move_counter(table, bound.player, bound.effect.name, by, *cause_of(frame).rules)


MECHANIC = Mechanic(
    effects={
        effects.Fortitude: for_each(fortitude_by_card),
        effects.Alcohol: for_each(_alcohol),
        effects.Counter: for_each(_counter),
    }
)
