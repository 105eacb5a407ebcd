"""A card's clauses, taken in printed order."""

from collections.abc import Callable
from typing import get_args

from referee import limits
from referee.cards.card import Protection
from referee.cards.printed.clauses import EFFECTS, Clause, Fields
from referee.cards.printed.deeds import add_effect
from referee.cards.printed.parts import Outline, Part

_ONLY_ON = {"chaser": "drink", "totem": "totem", "needs": "totem", "level": "sea_event"}
_SPOKEN_OF = {
    "after_hit": "attacker",
    "loss_due": "attacker",
    "card_played": "attacker",
    "any_drink": "drinker",
    "others_drink_phase": "target",
    "others_drink_revealed": "target",
}
"""The player whom a timing mentions."""
_FIXES_THE_TARGET = frozenset({"after_hit", "others_drink_phase", "others_drink_revealed"})


def add_clause(outline: Outline, clause: Clause) -> None:
    if clause.kind in EFFECTS:
        add_effect(outline, clause.kind, clause.fields)
    else:
        _CLAUSES[clause.kind](outline, clause.fields)


def add_gap(outline: Outline, kind: str) -> None:
    """An `unknown` or `manual` effect, where a passage was not read."""
    part = outline.part
    if part.effects[-1:] != [{"do": kind}] and len(part.effects) < limits.EFFECTS - 1:
        part.add({"do": kind}, outline.passage)
    elif kind == "unknown":
        part.effects[-1] = {"do": kind}


def _pick(outline: Outline, fields: Fields) -> None:
    """A card has one pick, and one that the timing has made cannot be made again."""
    part = outline.part
    picks = {"up_to": fields["amount"]} if fields.get("amount", 1) != 1 else {}
    outline.require(part.picks is None and picks.get("up_to") != 0)
    outline.require(
        not _FIXES_THE_TARGET & {*part.timings, *(outline.in_power_up * [*outline.uses[0].timings])}
    )
    if picks and fields.get("spelled") and "dictated" not in outline.said:
        picks["spelled"] = True
    part.picks = picks | {"anyone": fields.get("anyone", False)}
    part.picked_in, outline.they = outline.passage, "target"


def _when(outline: Outline, fields: Fields) -> None:
    outline.require(outline.part in outline.uses)
    outline.part.timings.setdefault(fields["when"], outline.passage)
    outline.they = _SPOKEN_OF.get(fields["when"], outline.they)


def _card_played(outline: Outline, fields: Fields) -> None:
    outline.require(not outline.part.effects and not outline.part.answers)
    outline.part.answers = fields["vs"]
    _when(outline, {"when": "loss_due" if fields.get("costly") else "card_played"})


def _card(outline: Outline, fields: Fields) -> None:
    card = outline.fields
    outline.require(not outline.in_power_up)
    if ways := fields.pop("cannot_be", None):
        card["cannot_be"] = [
            way for way in get_args(Protection) if way in (*card.get("cannot_be", ()), *ways)
        ]
    kinds = {_ONLY_ON[name] for name in fields if name in _ONLY_ON}
    for name, value in (*(("type", kind) for kind in kinds), *fields.items()):
        outline.require(card.setdefault(name, value) == value)


def _cost(outline: Outline, fields: Fields) -> None:
    outline.require(len(outline.uses) == 1 and "cost" not in outline.fields)
    paid, dictated = fields.pop("of", None), fields.pop("heard", False) and "dictated" in outline.said
    if paid == "gold":
        fields["gold"] = fields.pop("amount")
    elif paid:
        fields["counter"] = paid
    _card(outline, {"cost": {name: fields[name] for name in fields if name != "spelled" or not dictated}})


def _amends(outline: Outline, fields: Fields) -> None:
    effect = outline.part.last(fields.pop("of"))
    outline.require(effect)
    (effect or {}).update(fields)


def _alternative(outline: Outline, fields: Fields) -> None:
    outline.require(outline.part is outline.uses[-1] and len(outline.uses) < limits.MODES)
    outline.require(outline.fields.get("type") not in ("drink", "totem") and "cost" not in outline.fields)
    outline.they = "target" if outline.part.picks is not None else None
    outline.part = Part(outline.passage)
    outline.uses.append(outline.part)


def _inline_or(outline: Outline, fields: Fields) -> None:
    """In "They lose 2 Fortitude or discard a card" the choice is theirs, which no mode can say."""
    effects = outline.part.effects
    outline.require(effects and effects[-1].get("who") == "self" and "one_passage" in outline.said)
    outline.require(len(effects) == 1)
    _alternative(outline, fields)


def _with_two_players(outline: Outline, fields: Fields) -> None:
    outline.require(fields.get("amount", 2) == 2 and len(outline.uses) <= 2)
    if outline.part.effects:
        _alternative(outline, fields)
    outline.require(len(outline.uses) == 2)
    outline.uses[0].players, outline.part.players = "more", "two"


def _either_way(outline: Outline, fields: Fields) -> None:
    outline.require(len(outline.uses) > 1 and outline.part is outline.uses[-1])
    outline.part = outline.either_way


def _opens_power_up(outline: Outline, fields: Fields) -> None:
    outline.require(len(outline.power_ups) < limits.POWER_UPS)
    outline.require(outline.fields.get("type") not in ("drink", "totem"))
    outline.part = Part(outline.passage)
    outline.power_ups.append(outline.part)


def _price(outline: Outline, fields: Fields) -> None:
    outline.require(0 < len(fields.get("cost", ())) <= limits.RUNES_IN_A_PRICE)
    if not outline.in_power_up or outline.part.effects or outline.part.price:
        _opens_power_up(outline, fields)
    outline.part.price = fields["cost"]


_CLAUSES: dict[str, Callable[[Outline, Fields], None]] = {
    "pick": _pick,
    "when": _when,
    "card_played": _card_played,
    "opening": lambda outline, _: outline.require(not outline.part.effects),
    "card": _card,
    "cost": _cost,
    "amends": _amends,
    "nothing": lambda outline, _: outline.say("nothing"),
    "says": lambda outline, fields: outline.say(fields["says"]),
    "restates": lambda outline, fields: outline.restated.append((fields["restates"], outline.passage)),
    "alternative": _alternative,
    "inline_or": _inline_or,
    "with_two_players": _with_two_players,
    "either_way": _either_way,
    "opens_power_up": _opens_power_up,
    "price": _price,
}
