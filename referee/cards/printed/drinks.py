"""A Drink's numbers, which it prints as sentences."""

from collections.abc import Sequence

from referee.cards.printed.clauses import Fields
from referee.cards.printed.parts import Misfit, Outline
from referee.text import words

_NUMBERS = ("alcohol", "fortitude")
_BY_TRAITS = {"traits", "otherwise"}


def drink_numbers(outline: Outline) -> Fields:
    """A number that was lost stays with its effect, under `lost`, until it has been asked for."""
    use = outline.uses[0]
    printed = list(zip(use.effects, use.passages, strict=True))
    numbers = [(effect, at) for effect, at in printed if _is_a_number(effect) or effect.keys() & _BY_TRAITS]
    for_traits = [(effect, at) for effect, at in numbers if "traits" in effect]
    usual = [(effect, at) for effect, at in numbers if "traits" not in effect]
    others = [effect for effect, at in printed if (effect, at) not in numbers]
    drink = _totals(usual)
    if not (usual or "nothing" in outline.said or {effect["do"] for effect in others} - {"unknown"}):
        drink = dict.fromkeys(_NUMBERS)
    drink["chaser"] = outline.fields.get("chaser") or words(outline.fields.get("title", "")).endswith(
        "chaser"
    )
    return drink | _for_traits(outline, for_traits, usual) | ({"effects": others} if others else {})


def _is_a_number(effect: Fields) -> bool:
    plain = effect.keys() <= {"do", "who", "by", "loss", "spelled", *_BY_TRAITS}
    return effect["do"] in _NUMBERS and effect["who"] == "self" and plain


def _totals(printed: Sequence[tuple[Fields, int]]) -> Fields:
    totals: Fields = dict.fromkeys(_NUMBERS, 0)
    for count, (effect, passage) in enumerate(printed):
        if not _is_a_number(effect) or any(effect["do"] == earlier["do"] for earlier, _ in printed[:count]):
            raise Misfit(passage)
        totals[effect["do"]] = effect["by"]
        if effect["by"] is None:
            totals.setdefault("lost", []).append(effect)
    return totals


def _for_traits(
    outline: Outline, printed: list[tuple[Fields, int]], usual: list[tuple[Fields, int]]
) -> Fields:
    otherwise = [at for effect, at in usual if effect.get("otherwise")]
    if not printed:
        if otherwise:
            raise Misfit(otherwise[0])
        return {}
    (first, passage), numbers = printed[0], _totals(printed)
    replaces = "instead" in outline.said or (otherwise and len(otherwise) == len(usual))
    if not replaces or "lost" in numbers or any(effect["traits"] != first["traits"] for effect, _ in printed):
        raise Misfit(passage)
    return {"instead": {"traits": [trait.replace("_", "-") for trait in first["traits"]]} | numbers}
