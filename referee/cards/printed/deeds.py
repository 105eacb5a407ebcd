"""One effect as it was worded, put into the vocabulary with the help of the words before it."""

from typing import get_args

import msgspec

from referee import limits
from referee.cards.effects import AnyEffect, CardType, Counted, Reduce, Shift, Stat
from referee.cards.printed.clauses import EFFECTS, Fields
from referee.cards.printed.parts import Outline
from referee.cards.printed.timing import ANSWERS, DRINK_ANSWERS, LOSS_ANSWERS, OWN_DRINK

_ROOM_FOR_UNREAD = 2
_NEVER_DECLINED = ANSWERS | {"extra_action", "order", "give_drinks", "take_control", "start_round"}
"""Playing the card is the choice, or the effect is a choice itself."""
_ON_OTHERS = frozenset(
    {
        "fortitude",
        "alcohol",
        "counter",
        "pay",
        "gain_gold",
        "draw",
        "discard",
        "malediction",
        "debuff",
        "look",
    }
    | {"discard_malediction", "drink", "ante"}
)
_ON_ONE_OTHER = frozenset({"pass_drink", "split_drink", "redirect", "eject"})
_OUTCOMES = {
    ("pay", "done"): "lost_gold",
    ("pay", "not_done"): "kept_gold",
    ("fortitude", "done"): "lost_fortitude",
}
_GOLD_DUE = {"gold_due", "ante_due", "fee_due"}
_TESTED_ON_ANYONE = ("lost_gold", "kept_gold", "lost_fortitude", "marked", "unmarked")


def add_effect(outline: Outline, kind: str, worded: Fields) -> None:
    effect = {"do": kind} | worded
    for step in (_name_players, _test_condition, _fill_in_from_timing):
        step(outline, effect)
    if _amends_an_earlier_effect(outline, effect):
        return
    if outline.in_brackets and "traits" not in effect:
        _check_reminder(outline, effect)
        return
    for step in (_offer, _note_instead):
        step(outline, effect)
    for _ in range(_counted(outline, effect)):
        _check(outline, effect)
        outline.part.add(effect, outline.passage)


def _player(outline: Outline, role: str) -> str:
    if role == "victim":
        others = [effect["who"] for effect in outline.part.effects if effect.get("who", "self") != "self"]
        return str(others[-1]) if others else "target"
    if role == "they":
        outline.require(outline.they)
        return str(outline.they)
    if role == "drinker" and any(name.startswith("others_drink") for name in outline.part.timings):
        return "target"
    if role in ("attacker", "drinker"):
        outline.restated.append((role, outline.passage))
    return role


def _name_players(outline: Outline, effect: Fields) -> None:
    for role in ("who", "to", "whose"):
        if role in effect:
            effect[role] = _player(outline, effect[role])
    who = effect.setdefault("who", "self")
    outline.require(effect.pop("yours", who == "self") == (who == "self"))
    if who in ("others", "all", "gamblers", "responders"):
        # After a pick and then everyone, "they" could be either.
        outline.they = None if outline.part.picks is not None else who
    elif who != "self":
        outline.they = who
    if "per_malediction" in effect:
        holder = _player(outline, effect["per_malediction"])
        effect["per_malediction"] = "own" if holder == who else holder
    if who == "all":
        effect["who"] = _all_of_whom(outline, effect)


def _all_of_whom(outline: Outline, effect: Fields) -> str:
    """ "Each player that does not pay" is one of those who were to pay."""
    payment = outline.part.last("pay")
    if payment and effect.get("only_if") in ("lost_gold", "kept_gold"):
        return str(payment["who"])
    return "gamblers" if effect["do"] == "ante" else "all"


def _test_condition(outline: Outline, effect: Fields) -> None:
    if span := {end: effect.pop(end) for end in ("least", "most") if end in effect}:
        outline.require(span.get("least", 0) <= span.get("most", limits.AMOUNT))
        effect["only_at"] = {"counter": "piety"} | span
    whose, who = effect.pop("whose", effect["who"]), effect["who"]
    if effect.get("only_if") in ("done", "not_done"):
        _test_what_was_done(outline, effect, whose)
    if effect.get("only_if") in ("lost_gold", "kept_gold"):
        outline.require(any("pay" in part.kinds for part in outline.parts))
    if effect.get("only_if") in _TESTED_ON_ANYONE and who == "self":
        # The engine tests everyone whom the card reaches, so that must be just those who are meant.
        reached = {earlier.get("who", "self") for earlier in outline.part.effects if earlier["do"] != "offer"}
        outline.require(reached <= {whose} or (whose != "self" and "marked" in effect["only_if"]))
    else:
        outline.require(whose == who)


def _test_what_was_done(outline: Outline, effect: Fields, whose: str) -> None:
    done = [earlier for earlier in outline.part.effects if "only_if" not in earlier]
    outline.require(done and done[-1].get("who") == whose)
    asked = effect.pop("only_if")
    if outcome := _OUTCOMES.get((done[-1]["do"], asked)):
        effect["only_if"] = outcome
    else:
        outline.require(asked == "done" and whose == effect["who"] and whose in outline.part.offered)
    effect["follows_offer"] = asked == "done"


def _fill_in_from_timing(outline: Outline, effect: Fields) -> None:
    """ "Negate it" and "leave the Round" mean what the sentence before them makes them mean."""
    part = outline.part
    if effect["do"] == "eject" and effect["who"] == "self" and "ante_due" in part.timings:
        effect["do"] = "leave_round"
    if effect.pop("revealed", False) and effect["who"] != "all":
        outline.restated.append(("drunk", outline.passage))
    if effect["do"] == "gain_gold" and "amount" not in effect and part.timings.keys() & _GOLD_DUE:
        effect["do"] = "inn_pays"
    if "loss_due" in part.timings and _is_a_loss_instead(effect):
        effect.update(do="reduce", down_to=effect.pop("loss"))
    if effect.pop("of_that_card", False):
        if "own_drink" in part.timings and effect == {"do": "ignore", "who": "self"}:
            effect["do"] = "ignore_drink"
        elif ("loss_due" in part.timings or part.players == "two") and effect["do"] == "ignore":
            effect["stats"] = ["fortitude"]
        else:
            outline.require(effect.setdefault("vs", part.answers))
    if part.answers and effect["do"] in ("negate", "ignore", "reduce"):
        outline.require(set(effect.setdefault("vs", part.answers)) == set(part.answers))
    elif part.answers and effect["do"] in LOSS_ANSWERS:
        outline.require(set(part.answers) == set(Reduce().vs))
    for name, order in (("vs", get_args(CardType)), ("stats", get_args(Stat))):
        if name in effect:
            effect[name] = [value for value in order if value in effect[name]]


def _is_a_loss_instead(effect: Fields) -> bool:
    return {"do": "fortitude", "who": "self", "loss": True, "instead": True}.items() <= effect.items()


def _amends_an_earlier_effect(outline: Outline, effect: Fields) -> bool:
    part, kind = outline.part, effect["do"]
    plain = {name: value for name, value in effect.items() if name not in ("spelled", "heard")}
    last = part.effects[-1] if part.effects else {}
    if last.get("do") == "stay":
        # Any other effect would happen at some later time.
        outline.require(last.pop("until_loss", False) and plain.keys() <= {"do", "who", "amount"})
        outline.require(kind == "reduce")
        last.update(
            {"amount": None} | {name: effect[name] for name in ("amount", "spelled") if name in effect}
        )
        return True
    if effect.get("of_it"):
        _drink_it(outline, last, effect["who"])
        return True
    if kind == "split_drink" and outline.fields.get("type") == "drink" and effect.get("optional"):
        outline.fields["splits"], part.picks = True, None
        return True
    if kind == "contest" and last.get("source") == "deck" and last.get("who") == "all":
        del part.effects[-1], part.passages[-1]
    # Older printings spell out the first ante, and that the card's player is in control.
    first_ante = last.get("do") == "start_round" and plain == {"do": "ante", "who": "gamblers", "amount": 1}
    in_control = kind == "take_control" and bool(part.kinds & {"start_round", "resume_round"})
    return first_ante or (in_control and plain == {"do": kind, "who": "self"})


def _drink_it(outline: Outline, last: Fields, who: str) -> None:
    """The Drink that was just turned up or passed. If one was turned up for everyone, each has a copy."""
    outline.require(last.get("do") in ("drink", "pass_drink"))
    outline.say("drunk")
    if last["who"] != who:
        outline.require((last["who"], last.get("source"), who) == ("self", "deck", "all"))
        last.update(who=who, shared=True)


def _check_reminder(outline: Outline, effect: Fields) -> None:
    """Brackets may say an effect again, but one that is only there is neither taken in nor left out."""
    earlier = outline.part.last(effect["do"]) or {}
    amount = abs(earlier.get("by") or earlier.get("amount") or 1)
    outline.require(
        all(earlier.get(name) == effect[name] for name in effect.keys() & {"who", "to", "source"})
    )
    outline.require(effect.get("amount", amount) == amount)


def _offer(outline: Outline, effect: Fields) -> None:
    """Whoever declines is left out of the rest of the card, so nothing else may reach them afterwards."""
    part, who = outline.part, effect["who"]
    optional, follows = effect.pop("optional", False), effect.pop("follows_offer", False)
    if who in part.offered:
        same_offer = optional and part.offered[who] == outline.passage
        depends = follows or effect.get("only_if") == "lost_gold" or effect["do"] == "collect_if_awake"
        outline.require(same_offer or depends)
    elif optional and effect["do"] not in _NEVER_DECLINED:
        outline.require("only_if" not in effect and "only_at" not in effect)
        part.offered[who] = outline.passage
        part.add({"do": "offer", "who": who}, outline.passage)
    if optional and effect["do"] == "ante":
        effect.update(do="pay", to="pot")


def _note_instead(outline: Outline, effect: Fields) -> None:
    if not effect.pop("instead", False):
        return
    if outline.fields.get("type") == "drink":
        outline.require("traits" in effect)
        outline.say("instead")
    elif outline.in_power_up:
        outline.part.replacing.append(effect)
    else:
        outline.require(effect["do"] in ANSWERS and not outline.part.effects)


def _counted(outline: Outline, effect: Fields) -> int:
    """Puts the number where the vocabulary has it, and says how many times the effect happens."""
    shape = EFFECTS[effect["do"]]
    effect.pop("extra", None)
    if effect.pop("heard", False):
        outline.say("number_word")
        if "dictated" in outline.said:
            del effect["spelled"]
    if issubclass(shape, Shift):
        amount, loss = effect.pop("amount", None), effect.pop("loss", False)
        effect |= {"by": None, "loss": loss} if amount is None else {"by": -amount if loss else amount}
    elif issubclass(shape, Counted):
        if not effect.pop("any_number", False):
            effect.setdefault("amount", None)
    else:
        outline.require(not effect.pop("loss", False))
        effect.pop("spelled", None)
        times: int = effect.pop("amount", 1)
        outline.require(times)
        return times
    return 1


def _check(outline: Outline, effect: Fields) -> None:
    kind, who, is_drink = effect["do"], effect["who"], outline.fields.get("type") == "drink"
    outline.require(len(outline.part.effects) < limits.EFFECTS - _ROOM_FOR_UNREAD)
    outline.require(
        who in ("target", "attacker") if kind in _ON_ONE_OTHER else who == "self" or kind in _ON_OTHERS
    )
    outline.require(effect.get("to") != who and (kind != "look" or who != "self"))
    outline.require(not effect.pop("of_drink", False) or is_drink)
    outline.require(kind not in DRINK_ANSWERS or not is_drink)
    outline.require(kind not in OWN_DRINK or "others_drink_revealed" not in outline.part.timings)
    if kind in _ON_ONE_OTHER and outline.part.picks:
        # Older printings say "a player", but nobody can pass to, or eject, themselves.
        outline.part.picks["anyone"] = False
    if effect.get("per_count"):
        outline.require(outline.fields.get("cost", {}).get("discard"))
    if effect.get("source") == "deck":
        outline.say("drink_from_deck")
    not_in_vocabulary = ("loss", "traits", "otherwise") if is_drink else ("loss",)
    try:
        msgspec.convert({name: effect[name] for name in effect if name not in not_in_vocabulary}, AnyEffect)
    except msgspec.ValidationError:
        outline.require(False)
