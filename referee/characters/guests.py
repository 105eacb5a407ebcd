"""The little that the allies' rulebooks need of Otto, Serena, Remy, the Lich King and Nerodia."""

from collections.abc import Callable

from referee.base_game.players import gold
from referee.engine import vitals
from referee.engine.counters import count_of, counter_name
from referee.engine.draft import Draft
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.moves import Choose
from referee.model.pending import INN, Choice, Played
from referee.model.state import State

LEAST_PIETY, MOST_PIETY = 1, 8
_RANGES = {
    "piety": (LEAST_PIETY, MOST_PIETY, "VQ-19"),
    "marks": (0, 1, "VQ-20"),
    "fingers": (0, 5, "LICH-3"),
    "rings": (0, 3, "LICH-4"),
}


def _check_counters(state: State) -> None:
    for player in state.players:
        for name, (least, most, rule) in _RANGES.items():
            if not least <= player.counters.get(counter_name(name, player.counters), least) <= most:
                raise final("out_of_range", f"{player.name}'s {name} must be from {least} to {most}.", rule)
        if player.character == "remy" and count_of(player, "marks"):
            raise final("out_of_range", f"{player.name} never has a mark.", "VQ-20")


def _move_piety(table: Table, player: str, wanted: int) -> None:
    vitals.set_counter(
        table, player, "piety", max(LEAST_PIETY, min(MOST_PIETY, wanted)), "PIETY-2", "PIETY-3"
    )
    if wanted < LEAST_PIETY:
        table.push(Choice(player=player, kind="penance", title="Piety"))


def _check_penance(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    def do_penance() -> None:
        if answer == "gold":
            gold.pay(table, choice.player, INN, 1, None, "VQ-19")
        else:
            vitals.change_fortitude(table, choice.player, -1, vitals.Cause("Piety", ("VQ-19",)))

    return do_penance


def _mark(table: Table, player: str, wanted: int) -> None:
    most = 0 if table[player].character == "remy" else 1
    rules = ("MARK-1", *(("VQ-20",) if wanted > most else ()))
    vitals.set_counter(table, player, "marks", max(0, min(most, wanted)), *rules)


def _detach_finger(table: Table, draft: Draft) -> None:
    """The card's own cost takes the finger. Its ring joins the stash even if the Ignore is Negated."""
    if draft.card.family not in ("bare_finger", "ringed_finger"):
        return
    lich, ringed = draft.player, draft.card.family == "ringed_finger"
    fingers, rings = count_of(lich, "fingers"), count_of(lich, "rings")
    if (rings if ringed else fingers - rings) <= 0:
        table.object(final("cannot_pay", f"{lich.name} has no such finger left.", "LICH-3", "LICH-4"))
    if ringed:
        draft.on_play.append(lambda: vitals.set_counter(table, lich.id, "rings", max(0, rings - 1), "LICH-4"))
        draft.on_play.append(lambda: gold.give(table, INN, lich.id, 1, "LICH-4", "VQ-22"))


def _petrify(table: Table, card: Played, move: Choose) -> None:
    if card.family == "petrify" and any(result.maledictions < 0 for result in move.results):
        table.object(final("not_allowed", "Petrify cannot get rid of a Malediction.", "PETRIFY-2", "MAL-3"))


_PENANCE = ChoiceRules(
    prompt=lambda table, choice: (
        f"{table.name(choice.player)}'s Piety cannot go lower. Lose Gold or Fortitude?"
    ),
    rules=("VQ-19",),
    answers=lambda table, choice: (Answer("gold", "Lose 1 Gold"), Answer("fortitude", "Lose 1 Fortitude")),
    check=_check_penance,
    cause="Piety falling past 1",
)

MECHANIC = Mechanic(
    bystanders=("otto",),
    counters={"piety": _move_piety, "marks": _mark},
    choices={"penance": _PENANCE},
    values_set=(_check_counters,),
    card_checked=(_detach_finger,),
    results_entered=(_petrify,),
)
