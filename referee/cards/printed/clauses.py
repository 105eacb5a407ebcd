"""What a parse tree means, as a flat run of clauses. A tree that can mean two things gives both."""

from collections.abc import Callable, Iterable
from itertools import pairwise, product
from typing import Any, NamedTuple, get_args

from lark import Token, Tree

from referee import limits
from referee.cards.effects import AnyEffect
from referee.cards.printed.words import NUMBER_WORDS, stem

Fields = dict[str, Any]

EFFECTS = {str(kind.__struct_config__.tag): kind for kind in get_args(AnyEffect)}
_OTHER_CLAUSES = frozenset(
    {"pick", "card", "cost", "amends", "nothing", "card_played", "opening", "price", "opens_power_up"}
    | {"alternative", "inline_or", "either_way", "with_two_players", "change"}
)
_STATEMENTS = frozenset({"when", "restates", "says"})
"""Written like fields, but they are about the card and not about the effect round them."""
_SAID_OF_EACH = frozenset({"deed", "commands", "telling", "conditional", "for_traits"})
_LISTS = frozenset({"vs", "stats", "cost", "traits", "cannot_be"})
_VALUES: dict[str, object] = {"true": True, "false": False, "0": 0, "1": 1, "2": 2}
_MOST_MEANINGS = 6


class Field(NamedTuple):
    name: str
    value: Any


class Clause(NamedTuple):
    kind: str
    given: tuple[Field, ...] = ()

    @property
    def fields(self) -> Fields:
        fields: Fields = {}
        for name, value in self.given:
            fields[name] = [*fields.get(name, ()), value] if name in _LISTS else value
        return fields


Meaning = tuple[Clause | Field, ...]


class Unclear(Exception):
    """The words mean too many things to be worth telling apart."""


class _Senseless(Exception):
    """This way of parsing the words means nothing, though another may."""


def meanings_of(tree: Tree[Token]) -> set[tuple[Clause, ...]]:
    """Two that differ only in the rules that they restate count as one."""
    found = sorted((tuple(map(_finished, meaning)) for meaning in _meanings(tree, {})), key=repr)
    return set({_new_in(clauses): clauses for clauses in found if _has_both_sides(clauses)}.values())


def _new_in(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    return tuple(clause for clause in clauses if clause.kind != "restates")


def _has_both_sides(clauses: tuple[Clause, ...]) -> bool:
    """The "or" in "when you must pay or ante Gold" parts no uses, as nothing has been done before it."""
    kinds = ["", *(clause.kind for clause in _new_in(clauses))]
    return all(before in EFFECTS for before, kind in pairwise(kinds) if kind == "inline_or")


def _finished(clause: Clause | Field) -> Clause:
    assert isinstance(clause, Clause), f"the grammar leaves {clause} outside any clause"
    return Clause(clause.kind, tuple(field for field in clause.given if field.name != "inflected"))


def _meanings(tree: Tree[Token], known: dict[int, set[Meaning]]) -> set[Meaning]:
    """Lark's own transformers would work out a shared branch again for each way of parsing."""
    if id(tree) not in known:
        branches = [_meanings(child, known) for child in tree.children if isinstance(child, Tree)]
        found = set().union(*branches) if tree.data == "_ambig" else _each_way(tree, branches)
        if len(found) > _MOST_MEANINGS:
            raise Unclear
        known[id(tree)] = found
    return known[id(tree)]


def _each_way(tree: Tree[Token], branches: list[set[Meaning]]) -> set[Meaning]:
    found = set()
    for parts in product(*branches):
        try:
            found.add(_meaning(tree, tuple(item for part in parts for item in part)))
        except _Senseless:
            continue
    return found


def _meaning(tree: Tree[Token], inside: Meaning) -> Meaning:
    parts = tree.data.split("__")
    name = parts.pop(0) if len(parts) % 2 else ""
    for field, value in zip(parts[::2], parts[1::2], strict=True):
        given = Field(field, _VALUES.get(value, value))
        inside = (*_apart(inside)[0], Clause(field, (given,))) if field in _STATEMENTS else (*inside, given)
    if name in _RULES:
        inside = _RULES[name](tree, inside)
    if name in _SAID_OF_EACH:
        return _said_of_each(name, inside)
    if name in EFFECTS or name in _OTHER_CLAUSES:
        return _clause(name, inside)
    return inside


def _apart(inside: Meaning) -> tuple[list[Clause], list[Field]]:
    clauses = [item for item in inside if isinstance(item, Clause)]
    return clauses, [item for item in inside if isinstance(item, Field)]


def _clause(kind: str, inside: Meaning) -> Meaning:
    clauses, fields = _apart(inside)
    if kind == "change":
        kind = next(field.value for field in fields if field.name == "do")
    return (*clauses, _with(Clause(kind), (field for field in fields if field.name != "do")))


def _with(clause: Clause, fields: Iterable[Field]) -> Clause:
    given = list(clause.given)
    for field in fields:
        if field.name in _LISTS or field not in given:
            given.append(field)
    names = [field.name for field in given if field.name not in _LISTS]
    if len(names) > len(set(names)):
        raise _Senseless
    return Clause(clause.kind, tuple(sorted(given, key=lambda field: field.name)))


def _said_of_each(name: str, inside: Meaning) -> Meaning:
    clauses, fields = _apart(inside)
    effects = [clause.fields for clause in clauses if clause.kind in EFFECTS]
    if name == "commands" and any(map(_is_said_of_another, effects)):
        raise _Senseless
    # In "Each other player loses 1 Fortitude, then draw a card", it is not they who draw.
    inflected = [effect.get("inflected", False) for effect in effects]
    if name == "telling" and inflected != sorted(inflected):
        raise _Senseless
    if name == "conditional" and not effects:
        raise _Senseless
    return tuple(_with(clause, fields) if clause.kind in EFFECTS else clause for clause in clauses)


def _is_said_of_another(effect: Fields) -> bool:
    """ "Loses 1 Fortitude" and "pay you 1 Gold" have lost their subject."""
    return "who" not in effect and (effect.get("inflected", False) or effect.get("to") == "self")


def _first_word(tree: Tree[Token]) -> str:
    return str(next(tree.scan_values(lambda token: True)))


def _inflected(tree: Tree[Token], inside: Meaning) -> Meaning:
    verb = _first_word(tree)
    return (*inside, Field("inflected", True)) if verb in ("is", "has") or stem(verb) != verb else inside


def _duty(tree: Tree[Token], inside: Meaning) -> Meaning:
    """ "Must" agrees with any subject."""
    return _said_of_each("deed", (*inside, Field("inflected", True)))


def _numeral(*names: str) -> Callable[[Tree[Token], Meaning], Meaning]:
    def fields(tree: Tree[Token], inside: Meaning) -> Meaning:
        if (number := int(_first_word(tree))) > limits.AMOUNT:
            raise _Senseless
        return tuple(Field(name, number) for name in names)

    return fields


def _number_word(tree: Tree[Token], inside: Meaning) -> Meaning:
    word = stem(_first_word(tree))
    if word == "a":
        return Field("amount", 1), Field("spelled", True)
    return Field("amount", NUMBER_WORDS.index(word)), Field("spelled", True), Field("heard", True)


def _several_runes(tree: Tree[Token], inside: Meaning) -> Meaning:
    number = next(word for word in tree.children if isinstance(word, Token) and word != "any")
    return inside * min(int(number) if number.isdigit() else NUMBER_WORDS.index(stem(number)), limits.AMOUNT)


def _tested(tree: Tree[Token], inside: Meaning) -> Meaning:
    return tuple(
        Field("whose" if field.name == "who" else field.name, field.value) for field in _apart(inside)[1]
    )


_RULES: dict[str, Callable[[Tree[Token], Meaning], Meaning]] = {
    "deed": _inflected,
    "duty": _duty,
    "amount": _numeral("amount"),
    "least": _numeral("least"),
    "most": _numeral("most"),
    "exactly": _numeral("least", "most"),
    "level": _numeral("level"),
    "number_word": _number_word,
    "several_runes": _several_runes,
    "tested": _tested,
}
