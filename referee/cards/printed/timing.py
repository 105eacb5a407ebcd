"""When a use of a card may be played, and whether its type and its restated rules agree with what it does."""

from typing import get_args

from referee.cards.card import When
from referee.cards.printed.parts import Misfit, Outline, Part

OWN_DRINK = frozenset({"ignore_drink", "pass_drink", "split_drink", "drink_to_fortitude"})
DRINK_ANSWERS = OWN_DRINK | {"alter_drink", "swap_drink"}
LOSS_ANSWERS = frozenset({"redirect", "share_loss", "reduce"})
CARD_ANSWERS = LOSS_ANSWERS | {"negate", "ignore"}
ANSWERS = DRINK_ANSWERS | CARD_ANSWERS | {"inn_pays", "waive", "leave_round", "take_pot", "resume_round"}
TIMED_BY_ITSELF = ANSWERS | {"order", "win_round", "end_round", "skim", "take_control"}
"""Effects that say when their card is played."""

GAPS = frozenset({"unknown", "manual"})
"""What stands for a passage that was not read, and might have said anything."""

_SAID_BY = {
    "ante_due": {"leave_round"},
    "gold_due": {"inn_pays", "waive"},
    "round_won": {"take_pot", "resume_round"},
    "loss_due": LOSS_ANSWERS | {"ignore"},
    "card_played": {"negate", "ignore"},
    "own_drink": OWN_DRINK,
    "any_drink": {"alter_drink"},
    "others_drink_revealed": {"swap_drink"},
    "own_order_phase": {"order"},
    "during_round": {"take_control"},
    "in_round": {"take_control"},
    "still_in": {"take_control", "resume_round", "leave_round"},
}
"""A timing needs no `when` on a card with one of these effects."""
_ON_ANY_TYPE = ("never", "attached", "as_rune")

_TRUE_OF = {
    "after_leaving": {"during_round", "skim", "end_round", "take_pot"},
    "round": {"during_round", "in_round", "skim", "end_round", "win_round"},
    "control": {"start_round", "take_control", "resume_round"},
    "beaten": {"take_control"},
    "start_only": {"start_round"},
    "no_control": {"ante", "skim", "during_round", "in_round"},
    "out_of_round": {"leave_round", "eject"},
    "answer": ANSWERS,
    "payment": {"inn_pays", "waive"},
    "drink_answer": DRINK_ANSWERS,
    "split": {"split_drink", "splits"},
    "halves": {"split_drink", "splits", "share_loss"},
    "no_defence": {"after_hit", "share_loss"},
    "attacker": CARD_ANSWERS | {"after_hit", "after_loss", "ante_due", "leave_round"},
    "drinker": DRINK_ANSWERS,
    "drink_from_deck": {"drink_from_deck"},
}
"""What a card must have for a restated rule to be true of it. Any other rule needs its namesake."""
_FALSE_OF = {"start_only": {"take_control"}, "no_control": {"take_control", "gambling", "cheating"}}


def when_of(use: Part, type: str | None) -> str | None:
    timings = {name: at for name, at in use.timings.items() if not use.kinds & _SAID_BY.get(name, set())}
    if "still_in" in timings:
        timings.pop("during_round", None)
        timings["in_round"] = timings.pop("still_in")
    timings.pop({"action": "action_phase", "anytime": "any_time"}.get(type or "", ""), None)
    for count, (name, passage) in enumerate(timings.items()):
        suits = type in (None, "sometimes", "anytime") or name in _ON_ANY_TYPE
        if count or name not in get_args(When) or not suits:
            raise Misfit(passage)
    return next(iter(timings), None)


def type_implied_by(use: Part) -> str | None:
    if "start_round" in use.kinds or "action_phase" in use.timings:
        return "action"
    if "take_control" in use.kinds:
        return None
    has_a_condition = set(use.timings) - {"any_time", *_ON_ANY_TYPE}
    return "sometimes" if has_a_condition or use.kinds & TIMED_BY_ITSELF else None


def check_type(use: Part, type: str | None) -> None:
    """The engine would play an Action that says "Ignore a Drink" as an Action, to no effect."""
    unfit: set[str] = set()
    if type not in (None, "sometimes", "anytime", "prize"):
        unfit |= ANSWERS | {"order"}
    if type not in (None, "gambling", "cheating", "sometimes", "anytime", "prize"):
        unfit.add("take_control")
    if type in ("gambling", "cheating"):
        unfit.add("start_round")
    if (passage := use.passage_of(frozenset(unfit))) is not None:
        raise Misfit(passage)


def check_restated(outline: Outline) -> None:
    has = {*outline.said, *(name for name, value in outline.fields.items() if value is True)}
    has |= {name for part in outline.parts for name in (*part.kinds, *part.timings)}
    has.add(outline.fields.get("type") or "")
    for rule, passage in outline.restated:
        if not has & {*_TRUE_OF.get(rule, {rule}), *GAPS} or has & _FALSE_OF.get(rule, set()):
            raise Misfit(passage)
