"""The description of a card whose clauses have all been taken in."""

from referee.cards.printed import timing
from referee.cards.printed.clauses import Fields
from referee.cards.printed.drinks import drink_numbers
from referee.cards.printed.parts import Misfit, Outline, Part

NUMERALS = "that its numbers are printed as numerals"
_MODE_NAMES = {
    "start_round": "start",
    "take_control": "control",
    "leave_round": "fold",
    "ignore_drink": "drink",
    "ignore": "card",
    "unknown": "other",
    "manual": "other",
}


def description_of(outline: Outline) -> Fields:
    card = outline.fields
    timing.check_restated(outline)
    if type := card.get("type") or timing.type_implied_by(outline.uses[0]):
        card["type"] = type
    card |= _picks(outline)
    if len(outline.uses) > 1:
        card |= _modes(outline)
    else:
        card |= _one_use(outline)
    if outline.power_ups:
        card["power_ups"] = [_power_up(outline, part) for part in outline.power_ups]
    if card.get("only_affected_by") and card.get("effects") == [_COUNTER]:
        card["family"] = card["only_affected_by"]
    if {"dictated", "number_word"} <= outline.said.keys() and type == "action":
        card["assumed"] = [NUMERALS]
    return card


_COUNTER = {"do": "negate", "vs": ["sometimes"], "who": "self"}
"""A card that Negates any Sometimes Card, and that only "I don't think so!" affects, is a copy of it."""


def _picks(outline: Outline) -> Fields:
    """The uses of a card share one pick."""
    parts = [*outline.uses, outline.either_way]
    picking = [part for part in parts if part.picks is not None]
    is_used = any(part.has_a_target() or part.kinds & timing.GAPS for part in outline.parts)
    for part in picking:
        if part.picks != picking[0].picks or not is_used:
            raise Misfit(part.picked_in)
    return {"picks": picking[0].picks} if picking else {}


def _one_use(outline: Outline) -> Fields:
    use, type = outline.uses[0], outline.fields.get("type")
    timing.check_type(use, type)
    when = timing.when_of(use, type)
    if type == "drink":
        return drink_numbers(outline)
    known = use.effects or "nothing" in outline.said or when in ("never", "as_rune")
    return ({"when": when} if when else {}) | ({"effects": use.effects} if known else {})


def _modes(outline: Outline) -> Fields:
    card = outline.fields
    modes: list[Fields] = []
    for use in outline.uses:
        if "take_control" in use.kinds and card.get("type") == "action":
            card.setdefault("also", "gambling")
        modes.append({"name": _mode_name(use, modes)} | _mode(use, card))
    return {"modes": modes} | ({"effects": outline.either_way.effects} if outline.either_way.effects else {})


def _mode(use: Part, card: Fields) -> Fields:
    also = card.get("also")
    takes_control = "take_control" in use.kinds and also in ("gambling", "cheating")
    own_type = also if takes_control or timing.type_implied_by(use) == also else None
    type = own_type or card.get("type")
    timing.check_type(use, type)
    mode = {"type": own_type, "when": timing.when_of(use, type), "players": use.players}
    return {name: value for name, value in mode.items() if value} | {
        "effects": use.effects or [{"do": "unknown"}]
    }


def _mode_name(use: Part, earlier: list[Fields]) -> str:
    kind = use.effects[0]["do"] if use.effects else "unknown"
    name = "fee" if "fee_due" in use.timings else kind if use.players else _MODE_NAMES.get(kind, kind)
    return f"{name}_{len(earlier) + 1}" if any(mode["name"] == name for mode in earlier) else str(name)


def _power_up(outline: Outline, part: Part) -> Fields:
    power_up: Fields = {"cost": part.price} if part.price else {}
    if part.picks is not None:
        power_up["picks"] = part.picks
        picks_again = any(use.has_a_target() for use in outline.uses)
        if picks_again and part.has_a_target() and not part.replacing:
            raise Misfit(part.picked_in)
    if part.replacing:
        return power_up | {"instead": True, "effects": [*_not_replaced(outline, part), *part.effects]}
    return power_up | ({"effects": part.effects} if part.effects or part.picks else {})


def _not_replaced(outline: Outline, power_up: Part) -> list[Fields]:
    """ "They lose 3 Fortitude instead" leaves the rest of the card as it is."""
    own = outline.uses[0].effects
    replaced = {(effect["do"], effect["who"]) for effect in power_up.replacing}
    kept = [dict(effect) for effect in own if (effect["do"], effect.get("who")) not in replaced]
    if len(outline.uses) > 1 or len(kept) == len(own) > 1:
        raise Misfit(power_up.passages[0])
    return kept if len(own) > 1 else []
