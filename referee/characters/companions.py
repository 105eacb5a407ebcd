"""Wrench's Gizmos and Torglesnarf's Minions: targets with a Fortitude of their own."""

from itertools import count

from referee import limits
from referee.base_game.stack.targets import is_gizmo
from referee.cards import effects
from referee.cards.phrases import named
from referee.engine import vitals
from referee.engine.amounts import amount_of
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, for_each
from referee.engine.table import Table
from referee.model.pending import Bound, Phase, Played
from referee.text import from_to

_COLLATERAL_DAMAGE = "Collateral Damage"


def _set(table: Table, owner: str, companion: str, after: int, text: str, *rules: str) -> None:
    change = table.change(owner, "companions", after or None, companion)
    table.tell("companion", text, *rules, player=owner, changes=(change,))


def _bring_in(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.Companion)
    kind, fortitude = bound.effect.kind, amount_of(bound.effect)
    taken = {name for player in table.state.players for name in (player.id, *player.companions)}
    name = next(name for number in count(1) if (name := f"{kind}-{number}") not in taken)
    if fortitude and len(table[bound.player].companions) < limits.LIST:
        text = f"{table.name(bound.player)} brings {named(name)} into play with {fortitude} Fortitude."
        _set(table, bound.player, name, fortitude, text, "GIZMO-1" if kind == "gizmo" else "MINION-2")


def _hit(table: Table, frame: Played, bound: Bound, by: int) -> None:
    owner, name = table[bound.player], bound.companion or ""
    if not by or name not in owner.companions:
        return
    before, gizmo = owner.companions[name], is_gizmo(owner, name)
    after = max(0, min(limits.AMOUNT, before + by))
    verb = "gains" if by > 0 else "loses"
    whose = f"{owner.name}'s {named(name)}"
    text = f"{whose} {verb} {abs(after - before)} Fortitude {from_to(before, after)}"
    rules = ("GIZMO-4", "GIZMO-7", *(() if after else ("GIZMO-6",))) if gizmo else ("MINION-2",)
    _set(table, owner.id, name, after, text + ("." if after else ", and is discarded."), *rules)
    if gizmo and not after:
        _collateral_damage(table, owner.id)


def _run_down(table: Table, player: str, phase: Phase) -> None:
    owner = table[player]
    gizmos = {name: left for name, left in owner.companions.items() if is_gizmo(owner, name)}
    if phase != "action" or not gizmos:
        return
    text = f"{owner.name}'s active Gizmos act now. The referee does not know how: enter what they do."
    table.warn("table_supplies", text, "GIZMO-2")
    for name, left in gizmos.items():
        text = f"{owner.name}'s {named(name)} runs down {from_to(left, left - 1)}" + (
            "." if left > 1 else ", and is discarded."
        )
        _set(table, player, name, max(0, left - 1), text, "GIZMO-3", *(() if left > 1 else ("GIZMO-6",)))


def _collateral_damage(table: Table, owner: str) -> None:
    with table.caused_by(_COLLATERAL_DAMAGE):
        cause = vitals.Cause(_COLLATERAL_DAMAGE, ("GIZMO-5", "VQ-15"))
        vitals.change_fortitude(table, owner, -1, cause, reducible=False)


def _player_leaves(table: Table, player: str) -> None:
    for name in table[player].companions:
        text = f"{table.name(player)}'s {named(name)} leaves play."
        _set(table, player, name, 0, text, "LOSE-13")


# Nothing asks this now, but a game stored in format 1 may have stopped at it.
_COLLATERAL = ChoiceRules(
    prompt=lambda table, choice: (
        f"{choice.title} is smashed, so {table.name(choice.player)} takes {_COLLATERAL_DAMAGE}."
    ),
    rules=("GIZMO-5", "VQ-15"),
    answers=lambda table, choice: (Answer("1", "1 Fortitude"),),
    check=lambda table, choice, answer, move: lambda: _collateral_damage(table, choice.player),
)

MECHANIC = Mechanic(
    effects={effects.Companion: for_each(_bring_in)},
    choices={"collateral": _COLLATERAL},
    companion_hit=(_hit,),
    phase_ends=(_run_down,),
    player_leaves=(_player_leaves,),
)
