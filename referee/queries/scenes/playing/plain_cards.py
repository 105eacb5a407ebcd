"""Descriptions of the cards that a story tells only by what they do."""

from typing import Any

from referee.cards.card import CHARACTER_TYPES
from referee.model.moves import Description
from referee.queries.scenes.story import Act, Deed
from referee.text import capitalized, counted, listed

_FIXED: dict[str, tuple[str, str, list[dict[str, Any]]]] = {
    "ignore": ("Ignore", "sometimes", [{"do": "ignore"}]),
    "ignore_drink": ("Ignore a Drink", "sometimes", [{"do": "ignore_drink"}]),
    "negate": ("Negate", "sometimes", [{"do": "negate", "vs": list(CHARACTER_TYPES)}]),
    "redirect": ("Redirect", "sometimes", [{"do": "redirect", "who": "target"}]),
    "redirect_back": ("Redirect to the attacker", "sometimes", [{"do": "redirect", "who": "attacker"}]),
    "pass_drink": ("Pass a Drink", "sometimes", [{"do": "pass_drink", "who": "target"}]),
    "split": ("Split a Drink", "sometimes", [{"do": "split_drink", "who": "target"}]),
    "share_loss": ("Share a loss", "sometimes", [{"do": "share_loss"}]),
    "inn_pays": ("The Inn pays", "sometimes", [{"do": "inn_pays"}]),
    "fold": ("Leave the Round", "sometimes", [{"do": "leave_round"}]),
    "cheat": ("Cheat", "cheating", [{"do": "take_control"}]),
}
NUMBERED: tuple[Act, ...] = ("hit_back", "reduce", "spike", "dilute")


def fixed_card(kind: str) -> Description:
    title, type_, effects = _FIXED[kind]
    return {"title": title, "type": type_, "effects": effects}


def numbered_card(act: Act, amount: int) -> Description:
    card: Description = {"type": "sometimes"}
    if act == "hit_back":
        hit = {"do": "fortitude", "who": "attacker", "by": -amount}
        return card | {"title": f"Hit back for {amount}", "when": "after_hit", "effects": [hit]}
    if act == "reduce":
        return card | {"title": f"Reduce by {amount}", "effects": [{"do": "reduce", "amount": amount}]}
    title, by = ("Spike", amount) if act == "spike" else ("Water down", -amount)
    return card | {"title": f"{title} by {amount}", "effects": [{"do": "alter_drink", "by": by}]}


def plain_drink(alcohol: int) -> Description:
    return {"title": f"Drink of {alcohol} Alcohol", "type": "drink", "alcohol": alcohol}


def card_of_effects(deed: Deed, stand_in: int) -> Description:
    """`stand_in` takes the place of each number that is not told."""
    effects = [_effect(told, stand_in) for told in deed.effects]
    title = capitalized(listed(dict.fromkeys(map(_title, effects))))
    card: Description = {"title": title, "type": deed.type, "effects": effects}
    picks = len(deed.targets) + len(deed.companions)
    return (
        card | {"title": f"{title}, on {picks}", "picks": {"up_to": picks, "spelled": True}}
        if picks > 1
        else card
    )


def _effect(told: dict[str, Any], stand_in: int) -> dict[str, Any]:
    effect = {name: stand_in if value is None else value for name, value in told.items() if name != "sign"}
    if effect["do"] == "pay" and effect["who"] in ("self", "all"):
        effect |= {"to": "inn"} if effect["who"] == "self" or effect["to"] == "inn" else {"who": "others"}
    return effect | {"by": effect["by"] * told["sign"]} if "by" in effect else effect


def _title(effect: dict[str, Any]) -> str:
    whom = {"others": " the others", "all": " everyone", "self": " oneself"}.get(effect["who"], "")
    match effect["do"]:
        case "fortitude":
            return f"{'hit' if effect['by'] <= 0 else 'heal'}{whom} for {abs(effect['by'])}"
        case "alcohol":
            return (
                f"give{whom} {effect['by']} Alcohol"
                if effect["by"] >= 0
                else f"sober{whom} by {-effect['by']}"
            )
        case "pay":
            return f"charge{whom} {effect['amount']} Gold{' for the Inn' if effect['to'] == 'inn' else ''}"
        case "malediction":
            return f"give{whom} {counted(effect['amount'], 'Malediction')}"
    return f"give{whom} a {effect['token'].replace('_', ' ').title()}"
