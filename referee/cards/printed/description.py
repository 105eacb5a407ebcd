"""The description of a card whose clauses have all been taken in."""

from referee.cards.printed import timing
from referee.cards.printed.clauses import Fields
from referee.cards.printed.drinks import drink_numbers
from referee.cards.printed.parts import Misfit, Outline, Part
from referee.text import name_key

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
_COUNTER = {"do": "negate", "vs": ["sometimes"], "who": "self"}
"""A card that Negates any Sometimes Card, and that only "I don't think so!" affects, is a copy of it."""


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
    _name_the_best_hand(outline)
    if {"dictated", "number_word"} <= outline.said.keys() and type == "action":
        card["assumed"] = [NUMERALS]
    return card


def _name_the_best_hand(outline: Outline) -> None:
    """Older printings put its rule on the cards that cannot beat it, itself among them."""
    effects, title = outline.uses[0].effects, outline.fields.get("title")
    only_takes_control = [effect["do"] for effect in effects] == ["take_control"] and len(outline.uses) == 1
    if only_takes_control and any(rule == "beaten" for rule, _ in outline.restated):
        if title is None:
            effects[0].setdefault("only_cheating_beats", None)
        elif name_key(title) == name_key("Winning Hand"):
            effects[0]["only_cheating_beats"] = True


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
    if type in ("gambling", "cheating") and use.effects and "take_control" not in use.kinds:
        # Every such card does, whether it says so or not (GAMBLE-8).
        use.effects.insert(0, {"do": "take_control"})
    known = use.effects or "nothing" in outline.said or when in ("never", "as_rune")
    return ({"when": when} if when else {}) | ({"effects": use.effects} if known else {})


def _modes(outline: Outline) -> Fields:
    card = outline.fields
    modes: list[Fields] = []
    for effect in _outside_any_use(outline):
        effect["maybe_shared"] = True
    for use in outline.uses:
        if "take_control" in use.kinds and card.get("type") == "action":
            card.setdefault("also", "gambling")
        modes.append({"name": _mode_name(use, modes)} | _mode(use, card))
    return {"modes": modes} | ({"effects": outline.either_way.effects} if outline.either_way.effects else {})


def _outside_any_use(outline: Outline) -> list[Fields]:
    """What is printed above the first use's timing, or in a line of its own below the last use."""
    first, last = outline.uses[0], outline.uses[-1]
    begins = min(first.timings.values(), default=0)
    above = [effect for effect, at in zip(first.effects, first.passages, strict=True) if at < begins]
    own_lines = [at for at in last.passages if at > last.passages[0] and at in outline.line_starts]
    below = [
        effect
        for effect, at in zip(last.effects, last.passages, strict=True)
        if own_lines and at >= own_lines[0]
    ]
    if len(set(first.passages)) > 1 or outline.either_way.effects:
        below = []
    return [effect for effect in (*above, *below) if effect["do"] not in timing.GAPS]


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
        return power_up | {"instead": True, "effects": _in_place_of_own(outline, part)}
    return power_up | ({"effects": part.effects} if part.effects or part.picks else {})


def _in_place_of_own(outline: Outline, power_up: Part) -> list[Fields]:
    """ "They lose 3 Fortitude instead" leaves the rest of the card as it is."""
    own = outline.uses[0].effects
    replaced = {(effect["do"], effect["who"]) for effect in power_up.replacing}
    places = [at for at, effect in enumerate(own) if (effect["do"], effect.get("who")) in replaced]
    if len(outline.uses) > 1 or (not places and len(own) > 1):
        raise Misfit(power_up.passages[power_up.effects.index(power_up.replacing[0])])
    kept = [dict(effect) for at, effect in enumerate(own) if places and at not in places]
    first = min(places, default=0)
    return [*kept[:first], *power_up.effects, *kept[first:]]
