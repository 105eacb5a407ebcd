"""Silence is consent: try the move, take one quiet step, try again."""

from collections.abc import Iterable
from itertools import islice
from typing import get_args

from msgspec.structs import replace

from referee import limits
from referee.base_game.gambling import rounds
from referee.base_game.players import losing
from referee.base_game.turn import silence
from referee.decider import causes, legal_moves
from referee.engine.mechanic import Mechanic
from referee.engine.objections import DOES_NOT_FIT, NO_WINDOW, Objection, Wait, final
from referee.engine.table import Table, find_player
from referee.model.events import Event, Outcome
from referee.model.moves import (
    Adjust,
    Describe,
    Draw,
    Drink,
    EndTurn,
    Move,
    Order,
    Pass,
    Play,
    Rename,
    Reveal,
    Settle,
    Sync,
)
from referee.model.pending import Drinks, Pending, Played
from referee.model.state import State
from referee.refusal import AskingCode, Refusal, RefusalCode
from referee.text import listed, tidied

_AFTER_THE_END = (Adjust, Describe, Rename, Settle, Sync)
_TAKING_TURNS = (Draw, Play, Order, Drink, Reveal, Pass, EndTurn)
_MAY_BE_LATE: tuple[RefusalCode, ...] = (NO_WINDOW, DOES_NOT_FIT, "phase_over", "player_out", "game_over")
_LOOK_BACK = 12


def decide(rules: Mechanic, state: State, move: Move, stamp: str | None = None) -> Outcome | Refusal:
    ruling = _rule_on(Table(state, rules, stamp), move)
    if isinstance(ruling, Outcome):
        return ruling
    refusal = ruling.refusal
    return replace(
        refusal,
        rules=tuple(dict.fromkeys(refusal.rules))[: limits.CITED_RULES],
        detail=tidied(refusal.detail),
        can_overrule=_can_overrule(Table(state, rules, stamp), move, refusal),
        instead=tidied(refusal.instead or _instead(Table(state, rules), move, ruling)),
    )


def _can_overrule(table: Table, move: Move, refusal: Refusal) -> bool:
    """Whether overruling would let the move through, once any question that it then raises is answered."""
    if move.overrule is not None:
        return False
    forced = _rule_on(table, replace(move, overrule="?"))
    if isinstance(forced, Outcome):
        return True
    return _only_asks(forced.refusal) and not _only_asks(refusal)


def _only_asks(refusal: Refusal) -> bool:
    return refusal.code in get_args(AskingCode)


def _instead(table: Table, move: Move, objection: Objection) -> str:
    refusal, asked = objection.refusal, silence.waiting(table)
    if asked is None:
        return "Undo the last move, or start a rematch."
    if refusal.suggestions and all(map(table.is_in, refusal.suggestions)):
        return f"Pick {listed(map(table.name, refusal.suggestions), 'or')}."
    if asked.for_ != "responses":
        return "That must come first." if asked == objection.awaited else asked.prompt
    if refusal.code == "not_yet" and objection.awaited and objection.awaited.for_ != "responses":
        return "That must come first."
    if not isinstance(move, Play):
        return "Respond to what is waiting, or say that nobody does."
    offered = legal_moves.options(table.rules, table.state, move.player)
    fitting = [f"“{one.label}”" for one in offered if one.kind == "response" and not one.waits]
    if not fitting:
        return "The referee knows no card of theirs that answers what is waiting."
    return f"Answer with {listed(fitting[:3], 'or')}, or let it resolve."


def _rule_on(table: Table, move: Move) -> Outcome | Objection:
    before = table.state
    try:
        _with_silence(table, move)
        silence.run_on(table)
        losing.note_reprieves(table, before)
    except Objection as objection:
        return objection.caught()
    return table.outcome()


def _attempt(table: Table, move: Move) -> None:
    ended_by_silence = isinstance(move, EndTurn) and table.events
    if table.state.over and not isinstance(move, _AFTER_THE_END) and not ended_by_silence:
        raise _game_over(table)
    if table.state.settings.keep_score and isinstance(move, _TAKING_TURNS):
        instead = "Enter what it changes, or let the referee follow every move again."
        raise final("not_in_this_game", "This table only keeps score.", "SETUP-14", instead=instead)
    with table.caused_by(causes.cause_of(move)):
        table.rules.moves[type(move)](table, move)


def objection_to(rules: Mechanic, state: State, move: Move) -> Objection | None:
    try:
        _attempt(Table(state, rules), move)
    except Objection as objection:
        return objection.caught()
    return None


def _game_over(table: Table) -> Objection:
    if table.events:
        instead = "Respond to what is waiting, or say that nobody does."
        return final(
            "game_over", "If nobody responds, the game ends before that.", "SETUP-2", instead=instead
        )
    return final("game_over", "The game is over.", "SETUP-2")


def _with_silence(table: Table, move: Move) -> None:
    """An overruled move happens where the game stands, so it waits only while it has no meaning at all."""
    mover = find_player(table.state, getattr(move, "player", None) or "")
    objections = []
    for _ in silence.bounded():
        table.overruled = None if move.overrule is None else []
        told = len(table.events)
        try:
            _attempt(table, move)
        except Objection as objection:
            objections.append(objection.caught())
        else:
            if move.overrule is not None:
                table.events.insert(told, _overruled(move.overrule, table.overruled or []))
            return
        if not silence.quiet_step(table, mover.id if mover else None, objections[-1].wait):
            raise _reason(table, objections)


def _reason(table: Table, objections: list[Objection]) -> Objection:
    """The earliest fault that is more than being too early; failing that, why silence stopped."""
    last = objections[-1]
    if last.refusal.code == "card_incomplete":
        return last
    if faults := [objection for objection in objections if not objection.early]:
        first, *later = faults
        beneath = next((fault.refusal.detail for fault in later if fault.refusal.code == DOES_NOT_FIT), "")
        return _also(first, beneath, tuple(rule for fault in later for rule in fault.refusal.rules))
    asked = silence.waiting(table)
    if asked and (table.frames or last.wait is Wait.TURN):
        last = _also(last, asked.prompt, asked.rules)
        last.awaited = asked
    return last


def _also(objection: Objection, sentence: str, rules: tuple[str, ...]) -> Objection:
    detail = " ".join(filter(None, dict.fromkeys((objection.refusal.detail, sentence))))
    return Objection(replace(objection.citing(*rules).refusal, detail=detail))


def _overruled(reason: str, broken: list[Refusal]) -> Event:
    rules = tuple(dict.fromkeys(rule for refusal in broken for rule in refusal.rules))
    worth_saying = [refusal for refusal in broken if refusal.code != "not_yet"] or broken
    objections = " ".join(dict.fromkeys(refusal.detail for refusal in worth_saying))
    text = f"The table overrules the referee (“{reason}”)." + (
        f" In spite of: {objections}" if broken else ""
    )
    return Event(type="overruled", text=tidied(text), rules=rules or ("CARD-16",))


def too_late(
    rules: Mechanic, state: State, move: Move, refusal: Refusal, earlier: Iterable[State]
) -> Refusal:
    """Where a refused response would have fitted a little earlier, say how far to undo."""
    if not isinstance(move, Play) or move.overrule or refusal.code not in _MAY_BE_LATE:
        return refusal
    for before in islice(earlier, _LOOK_BACK):
        ruling = _rule_on(Table(before, rules), move)
        if isinstance(ruling, Objection):
            continue
        if not _window_has_closed(rules, state, ruling, refusal):
            break
        return replace(
            refusal,
            code="too_late",
            detail=tidied(f"The moment for that has passed. {_what_was_missed(ruling) or refusal.detail}"),
            rules=tuple(dict.fromkeys((*refusal.rules[: limits.CITED_RULES - 1], "TIMING-7"))),
            undo_to=before.seq,
            instead="If the table agrees, undo what came since, and play it then.",
        )
    return refusal


def _window_has_closed(rules: Mechanic, now: State, then: Outcome, refusal: Refusal) -> bool:
    """Whether the card was a response back then, to something that is no longer there."""
    played = next(event for event in then.events if event.type == "card_played")
    kinds = {one.type for one in then.pending.frames if isinstance(one, Played) and one.id == played.id}
    is_out = refusal.code in ("player_out", "game_over")
    if not kinds & {"sometimes", "anytime"}:
        return bool(kinds & {"gambling", "cheating"}) and not is_out and _round_is_over(rules, now)
    if is_out:
        return True
    if played.answering is None:
        return kinds == {"sometimes"} and refusal.code != DOES_NOT_FIT
    if played.answering in _waiting_ids(then.pending):
        return played.answering not in _waiting_ids(now.pending)
    return all(hit.id != played.answering for hit in now.pending.hits)


def _round_is_over(rules: Mechanic, state: State) -> bool:
    """Or will be, if nobody responds to what is waiting."""
    table = Table(state, rules)
    _rule_on(table, Settle())
    return rounds.running(table) is None


def _what_was_missed(then: Outcome) -> str | None:
    answered = next(event.answering for event in then.events if event.type == "card_played")
    for frame in then.pending.frames:
        if isinstance(frame, Played) and frame.id == answered and not frame.resolving:
            return f"“{frame.title}” is no longer waiting."
        if isinstance(frame, Drinks) and any(drink.id == answered for drink in frame.drinks):
            return "The Drink has been drunk."
    return None


def _waiting_ids(pending: Pending) -> set[str]:
    cards = {frame.id for frame in pending.frames if isinstance(frame, Played) and not frame.resolving}
    return cards | {
        drink.id for frame in pending.frames if isinstance(frame, Drinks) for drink in frame.drinks
    }
