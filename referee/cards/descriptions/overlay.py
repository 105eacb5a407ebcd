"""Lay what a table says about a card over what is already known, so that a rulebook's note still holds."""

from collections.abc import Iterable
from typing import Any

import msgspec

from referee import limits
from referee.cards import effects as fx
from referee.cards.card import Card
from referee.cards.descriptions.validation import Fields
from referee.cards.effects import Fact
from referee.cards.gaps import missing_in

OTHER_EFFECTS = "its other effects"
TYPE = "its type"
TIMING = "when it is played"
EVERY_RANGE = "that it does the same in every range not given"
_SETTLED_BY = {
    TYPE: ("type",),
    TIMING: ("when",),
    "its numbers": ("alcohol", "amounts"),
    "whom it may pick": ("picks",),
    "that the Drink comes from their own pile": ("power_ups.effects",),
    "any condition": ("when", "effects"),
    "any special effect": ("effects", "type"),
    "its printed title": (),
    "whether its title is right": (),
    "which cards it can be added to": (),
}
"""The fields that settle a doubt. Any doubt not listed is about what the card does."""
_CLEARABLE = ("when", "also", "cost", "family", "only_affected_by", "instead", "note")
_WORKINGS = frozenset(
    kind.__struct_config__.tag
    for kind in (
        *fx.DRINK_ANSWERS,
        *fx.LOSS_ANSWERS,
        *(fx.Negate, fx.Ignore, fx.InnPays, fx.Waive, fx.StartRound, fx.TakeControl, fx.LeaveRound),
        *(fx.Ante, fx.Eject, fx.WinRound, fx.EndRound, fx.TakePot, fx.ResumeRound),
    )
)
_LENT = ("by", "amount", "per_count", "per_malediction", "shown_against")
_CONDITIONS = ("only_if", "only_at", "despite_ignore")


def fields_of(fact: Fact) -> Fields:
    """As plain JSON values, with defaults left out."""
    fields: Fields = msgspec.json.decode(msgspec.json.encode(fact))
    return fields


def laid_over(known: Card, given: Fields) -> Fields:
    given = {name: value for name, value in given.items() if value is not None or name in _CLEARABLE}
    old = fields_of(known)
    if known.type == "drink_event" and given.get("type") == "drink":
        old = _as_drink(old)
    new = old | given
    for name in ("assumed", "unknown"):
        new[name] = given.get(name, doubts_left(old.get(name, ()), given))
    if "picks" in given:
        new["picks"] = _picks(old.get("picks", {}), given["picks"])
    if "effects" in given and known.effects:
        new["effects"] = _effects(old["effects"], given["effects"], keep=_known_in_part(known))
        if _spread_over_ranges(old["effects"], given["effects"]):
            new["assumed"] = [*new["assumed"][: limits.LIST - 1], EVERY_RANGE]
    if "effects" in given and "modes" not in given:
        new = with_workings_kept(old, new)
    if given.get("power_ups"):
        new["power_ups"] = _power_ups(known, given["power_ups"])
    if TIMING in known.assumed and "when" not in given and new.get("type") != known.type:
        new.pop("when", None)
        new["assumed"] = [doubt for doubt in new["assumed"] if doubt != TIMING]
    return new


def with_workings_kept(old: Fields, new: Fields) -> Fields:
    """Plain effects add to a card that answers something or gambles: they do not stop it doing that."""
    if any(effect["do"] in _WORKINGS for effect in new["effects"]):
        return {name: value for name, value in new.items() if name != "modes" or "effects" in old}
    return new | {"effects": [*(e for e in old.get("effects", ()) if e["do"] in _WORKINGS), *new["effects"]]}


def _known_in_part(card: Card) -> bool:
    return bool(missing_in(card.effects)) or card.type is None or OTHER_EFFECTS in card.unknown


def doubts_left(doubts: Iterable[str], given: Fields) -> list[str]:
    """The phrases of `assumed` or `unknown` that the given fields do not settle."""
    named = {name for name, value in given.items() if value is not None}
    if any(power_up.get("effects") is not None for power_up in given.get("power_ups", ())):
        named.add("power_ups.effects")
    return [doubt for doubt in doubts if named.isdisjoint(_SETTLED_BY.get(doubt, ("effects", "modes")))]


def _as_drink(event: Fields) -> Fields:
    """An Event that the table says is a Drink: what it did to its revealer becomes the Drink's numbers."""
    if "effects" not in event:
        return event
    numbers = [e for e in event["effects"] if e["do"] in ("alcohol", "fortitude") and _who(e) == "self"]
    rest = [effect for effect in event["effects"] if effect not in numbers]
    return event | {effect["do"]: effect.get("by") for effect in numbers} | {"effects": rest}


def _picks(old: Fields, given: Fields) -> Fields:
    return old | ({"unsure": False} if "up_to" in given else {}) | given


def _power_ups(known: Card, given: list[Fields]) -> list[Fields]:
    merged = [fields_of(power_up) for power_up in known.power_ups]
    for at, told in enumerate(given[: len(merged)]):
        old, power_up = merged[at], known.power_ups[at]
        merged[at] = old | {name: value for name, value in told.items() if value is not None}
        if told.get("effects") == [] and power_up.cost is None and not missing_in(power_up.effects):
            merged[at]["effects"] = old["effects"]
        elif told.get("effects") is not None:
            in_part = power_up.cost is None or bool(missing_in(power_up.effects))
            redraws = told["effects"] == [{"do": "draw", "who": "self", "amount": 1}]
            keep = (
                in_part
                and not power_up.instead
                and not (redraws and power_up.effects == (fx.ReturnToHand(),))
            )
            merged[at]["effects"] = _effects(old.get("effects", []), told["effects"], keep)
            merged[at]["instead"] = told.get("instead", False)
    return merged + given[len(merged) :]


def _effects(known: list[Fields], given: list[Fields], keep: bool) -> list[Fields]:
    """With `keep`, known effects that the table did not mention stay, and the rest fill the unknown slot."""
    if _ranged_slots(known):
        return _ranged(known, given)
    pairs: dict[int, int] = {}
    for at, effect in enumerate(given):
        free = (old for old in range(len(known)) if old not in pairs and _alike(known[old], effect))
        if (counterpart := next(free, None)) is not None:
            pairs[counterpart] = at
    lent = {at: _lent(known[old], given[at]) for old, at in pairs.items()}
    if not keep:
        return [lent.get(at, effect) for at, effect in enumerate(given)]
    rest = [effect for at, effect in enumerate(given) if at not in lent]
    merged = []
    for old, effect in enumerate(known):
        if old in pairs:
            merged.append(lent[pairs[old]])
        elif effect["do"] == "unknown":
            merged += [_conditions(effect) | filler for filler in rest]
            rest = []
        elif effect["do"] == "give_drinks" and given:
            # The table has said what the card does, so it gives Drinks only to those who are named.
            merged.append({"amount": 0} | effect)
        else:
            merged.append(effect)
    return merged + rest


def _who(effect: Fields) -> Any:
    return effect.get("who", "target" if effect["do"] in ("redirect", "eject") else "self")


def _alike(known: Fields, given: Fields) -> bool:
    """`target` and `all` are the nearest that the least vocabulary comes to `attacker` and `gamblers`."""
    if known["do"] == "pay" and known["to"] == "pot" and given["do"] == "ante":
        return True
    nearest = {"attacker": "target", "gamblers": "all"}.get(_who(known))
    same_kind = all(known.get(name) == given.get(name) for name in ("do", "what", "token", "name"))
    return same_kind and _who(given) in (_who(known), nearest)


def _conditions(effect: Fields) -> Fields:
    return {name: effect[name] for name in _CONDITIONS if name in effect}


def _lent(known: Fields, given: Fields) -> Fields:
    if known["do"] != given["do"]:
        return known | {"amount": given.get("amount")}
    kept = {name: known[name] for name in _LENT if name in known}
    told = {name: value for name, value in given.items() if value is not None or name not in kept}
    whom = {"who": known["who"]} if "who" in known and known["do"] != "redirect" else {}
    return _conditions(known) | kept | told | whom


def _ranged_slots(effects: list[Fields]) -> list[Fields]:
    return [effect for effect in effects if effect["do"] == "unknown" and effect.get("only_at")]


def _spread_over_ranges(known: list[Fields], given: list[Fields]) -> bool:
    return bool(given and _ranged_slots(known)) and not any(effect.get("only_at") for effect in given)


def _ranged(known: list[Fields], given: list[Fields]) -> list[Fields]:
    """A card that depends on a counter: each given range takes over just that much of the known ones."""
    slots = _ranged_slots(known)
    spans = [effect["only_at"] for effect in given if effect.get("only_at")]
    if not spans:
        filled = [effect | {"only_at": slot["only_at"]} for slot in slots for effect in given]
        return [effect for effect in known if effect not in slots] + filled
    for span in spans:
        known = [piece for effect in known for piece in _outside(effect, span)]
    return known + [effect for effect in given if effect not in known]


def _outside(effect: Fields, span: Fields) -> list[Fields]:
    own = effect.get("only_at")
    if not own or own["counter"] != span["counter"]:
        return [effect]
    least, most = own.get("least", 0), own.get("most", limits.AMOUNT)
    below = (least, min(most, span.get("least", 0) - 1))
    above = (max(least, span.get("most", limits.AMOUNT) + 1), most)
    return [effect | {"only_at": own | {"least": a, "most": b}} for a, b in (below, above) if a <= b]
