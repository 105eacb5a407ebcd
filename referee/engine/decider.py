"""Silence is consent: try the move, take one quiet step, try again."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from referee import limits
from referee.engine import flow, offering
from referee.engine.forbidden import DOES_NOT_FIT, NO_WINDOW, Forbidden, Wait, final
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table, find_player
from referee.model.events import Event, Outcome
from referee.model.moves import Adjust, Describe, EndTurn, Move, Play, Settle, Sync
from referee.model.state import State
from referee.refusal import Refusal
from referee.text import listed, tidied

_AFTER_THE_END = (Adjust, Describe, Settle, Sync)
_LOOK_BACK = 12


def decide(rules: Mechanic, state: State, move: Move, stamp: str | None = None) -> Outcome | Refusal:
    ruling = _rule_on(Table(state, rules, stamp), move)
    if isinstance(ruling, Outcome):
        return ruling
    forced = replace(move, overrule="?")
    can_overrule = move.overrule is None and isinstance(_rule_on(Table(state, rules, stamp), forced), Outcome)
    return replace(
        ruling,
        rules=ruling.rules[: limits.CITED_RULES],
        detail=tidied(ruling.detail),
        can_overrule=can_overrule,
        instead=tidied(ruling.instead or _instead(Table(state, rules), move, ruling)),
    )


def _instead(table: Table, move: Move, refusal: Refusal) -> str:
    asked = flow.waiting(table)
    if asked is None:
        return "Undo the last move, or start a rematch."
    if refusal.suggestions and all(map(table.is_in, refusal.suggestions)):
        return f"Pick {listed(map(table.name, refusal.suggestions), 'or')}."
    if asked.for_ != "responses" or not isinstance(move, Play):
        return asked.prompt
    offered = offering.options(table.rules, table.state, move.player)
    fitting = [f"“{one.label}”" for one in offered if one.kind == "response" and not one.waits]
    return f"Answer with {listed(fitting[:3], 'or')}, or let it resolve." if fitting else "Let it resolve."


def _rule_on(table: Table, move: Move) -> Outcome | Refusal:
    try:
        if move.overrule is None:
            _with_silence(table, move)
        else:
            _overrule(table, move, move.overrule)
        flow.run_on(table)
    except Forbidden as forbidden:
        return forbidden.refusal
    return table.outcome()


def _attempt(table: Table, move: Move) -> None:
    ended_by_silence = isinstance(move, EndTurn) and table.events
    if table.state.over and not isinstance(move, _AFTER_THE_END) and not ended_by_silence:
        raise _game_over(table)
    table.rules.moves[type(move)](table, move)


def _game_over(table: Table) -> Forbidden:
    if table.events:
        instead = "Respond to what is waiting, or say that nobody does."
        return final(
            "game_over", "If nobody responds, the game ends before that.", "SETUP-2", instead=instead
        )
    return final("game_over", "The game is over.", "SETUP-2")


def _with_silence(table: Table, move: Move) -> None:
    mover = find_player(table.state, getattr(move, "player", None) or "")
    objections = []
    for _ in flow.bounded():
        try:
            _attempt(table, move)
            return
        except Forbidden as objection:
            objections.append(objection)
        if not flow.quiet_step(table, mover.id if mover else None, objections[-1].wait):
            raise _reason(table, objections)


def _reason(table: Table, objections: list[Forbidden]) -> Forbidden:
    """The earliest fault that is more than being too early; failing that, why silence stopped."""
    last = objections[-1]
    if last.refusal.code == "card_incomplete":
        return last
    faults = [objection for objection in objections if not objection.early]
    if faults:
        beneath = [fault for fault in faults[1:] if fault.refusal.code == DOES_NOT_FIT]
        return _also(faults[0], beneath[0].refusal.detail, beneath[0].refusal.rules) if beneath else faults[0]
    asked = flow.waiting(table)
    if asked and (table.frames or last.wait is Wait.TURN):
        return _also(last, asked.prompt, asked.rules)
    return last


def _also(objection: Forbidden, sentence: str, rules: tuple[str, ...]) -> Forbidden:
    detail = objection.refusal.detail
    if sentence not in detail:
        detail = f"{detail} {sentence}"
    return Forbidden(replace(objection.citing(*rules).refusal, detail=detail))


def _overrule(table: Table, move: Move, reason: str) -> None:
    broken: list[Refusal] = []
    table.overruled = broken
    _attempt(table, move)
    rules = tuple(dict.fromkeys(rule for refusal in broken for rule in refusal.rules))
    objections = "".join(f" In spite of: {detail}" for detail in dict.fromkeys(r.detail for r in broken))
    text = f"The table overrules the referee (“{reason}”).{objections}"
    table.events.insert(0, Event(type="overruled", text=tidied(text), rules=rules or ("CARD-16",)))


def too_late(rules: Mechanic, refusal: Refusal, move: Move, earlier: Iterable[State]) -> Refusal:
    """Where a refused response would have fitted a little earlier, say how far to undo."""
    if not isinstance(move, Play) or move.overrule or refusal.code not in (NO_WINDOW, DOES_NOT_FIT):
        return refusal
    if refusal.code == DOES_NOT_FIT and not set(refusal.rules) & _WRONG_THING:
        return refusal
    for state in islice(earlier, _LOOK_BACK):
        ruling = _rule_on(Table(state, rules), move)
        if isinstance(ruling, Outcome):
            return replace(
                refusal,
                code="too_late",
                detail=f"The moment for that has passed. {refusal.detail}",
                rules=tuple(dict.fromkeys((*refusal.rules[: limits.CITED_RULES - 1], "TIMING-7"))),
                undo_to=state.seq,
                instead=f"If the table agrees, undo to entry {state.seq} and play it then.",
            )
    return refusal


_WRONG_THING = {"IGNORE-4", "NEGATE-4", "NEGATE-6", "GAMBLE-26"}
"""Misfits that may only mean that what the player had in mind has already gone."""
