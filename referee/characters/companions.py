"""Wrench's Gizmos and Torglesnarf's Minions: targets with a Fortitude of their own."""

from collections.abc import Callable
from itertools import count

from referee import limits
from referee.cards import effects
from referee.engine import vitals
from referee.engine.amounts import amount_of
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, for_each
from referee.engine.table import Table
from referee.model.moves import Choose
from referee.model.pending import Bound, Choice, Phase, Played
from referee.model.state import Player
from referee.text import from_to

_MOST_COLLATERAL = 5


def _is_gizmo(owner: Player, companion: str) -> bool:
    return companion.startswith("gizmo") or (
        owner.character == "wrench" and not companion.startswith("minion")
    )


def _set(table: Table, owner: str, companion: str, after: int, text: str, *rules: str) -> None:
    change = table.change(owner, "companions", after or None, companion)
    table.tell("companion", text, *rules, player=owner, changes=(change,))


def _bring_in(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.Companion)
    kind, fortitude = bound.effect.kind, amount_of(bound.effect)
    taken = {name for player in table.state.players for name in (player.id, *player.companions)}
    name = next(name for number in count(1) if (name := f"{kind}-{number}") not in taken)
    if fortitude and len(table[bound.player].companions) < limits.LIST:
        text = f"{table.name(bound.player)} brings {name} into play with {fortitude} Fortitude."
        _set(table, bound.player, name, fortitude, text, "GIZMO-1" if kind == "gizmo" else "MINION-2")


def _hit(table: Table, frame: Played, bound: Bound, by: int) -> None:
    owner, name = table[bound.player], bound.companion or ""
    if not by or name not in owner.companions:
        return
    before, gizmo = owner.companions[name], _is_gizmo(owner, name)
    after = max(0, min(limits.AMOUNT, before + by))
    verb = "gains" if by > 0 else "loses"
    text = f"{owner.name}'s {name} {verb} {abs(after - before)} Fortitude {from_to(before, after)}"
    rules = ("GIZMO-4", "GIZMO-7", *(() if after else ("GIZMO-6",))) if gizmo else ("MINION-2",)
    _set(table, owner.id, name, after, text + ("." if after else ", and is discarded."), *rules)
    if gizmo and not after:
        table.push_beneath(frame, Choice(player=owner.id, kind="collateral", title=name))


def _run_down(table: Table, player: str, phase: Phase) -> None:
    owner = table[player]
    gizmos = {name: left for name, left in owner.companions.items() if _is_gizmo(owner, name)}
    if phase != "action" or not gizmos:
        return
    text = f"{owner.name}'s active Gizmos act now. The referee does not know how: enter what they do."
    table.warn("table_supplies", text, "GIZMO-2")
    for name, left in gizmos.items():
        text = f"{owner.name}'s {name} runs down {from_to(left, left - 1)}" + (
            "." if left > 1 else ", and is discarded."
        )
        _set(table, player, name, max(0, left - 1), text, "GIZMO-3", *(() if left > 1 else ("GIZMO-6",)))


def _collateral_answers(table: Table, choice: Choice) -> tuple[Answer, ...]:
    amounts = (1, *range(2, _MOST_COLLATERAL + 1), 0)
    return tuple(Answer(str(n), f"{n} Fortitude" + (" (our suggestion)" if n == 1 else "")) for n in amounts)


def _check_collateral(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    def suffer() -> None:
        text = f"The table enters the Collateral Damage from {choice.title}: {answer}."
        table.tell("chosen", text, "GIZMO-5", "VQ-15", player=choice.player)
        cause = vitals.Cause("Collateral Damage", ("GIZMO-5", "VQ-15"))
        vitals.change_fortitude(table, choice.player, -int(answer), cause, reducible=False)

    return suffer


def _player_leaves(table: Table, player: str) -> None:
    for name in table[player].companions:
        _set(table, player, name, 0, f"{table.name(player)}'s {name} leaves play.", "LOSE-13")


_COLLATERAL = ChoiceRules(
    prompt=lambda table, choice: (
        f"{choice.title} is smashed. What Collateral Damage does {table.name(choice.player)} take?"
    ),
    rules=("GIZMO-5", "VQ-15"),
    answers=_collateral_answers,
    check=_check_collateral,
)

MECHANIC = Mechanic(
    effects={effects.Companion: for_each(_bring_in)},
    choices={"collateral": _COLLATERAL},
    companion_hit=(_hit,),
    phase_ends=(_run_down,),
    player_leaves=(_player_leaves,),
)
