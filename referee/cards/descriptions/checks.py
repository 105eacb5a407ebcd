"""Mistakes in a description that is well formed, but names what does not exist or contradicts itself."""

from collections.abc import Iterator
from functools import cache

from referee import limits
from referee.cards.descriptions.validation import Fields, shown
from referee.cards.roster import find_character, suggest_characters
from referee.refusal import Malformed
from referee.rules import all_rules
from referee.text import listed

_SAID_BY_TEXT = ("effects", "modes", "like", "amounts", "amount", "by", "whole")


def mistakes_in(given: Fields) -> Iterator[Malformed]:
    """`given` is what `read_description` gave, with `None` for whatever it could not read."""
    owner = given.get("owner")
    if owner and find_character(owner) is None:
        near = suggest_characters(owner)
        hint = f": did you mean {listed(near, 'or')}?" if near else ""
        yield Malformed("owner", f"no character is called {shown(owner)}{hint}")
    for at, id_ in enumerate(given.get("rules") or ()):
        if id_ and id_.upper() not in _rule_ids():
            yield Malformed(f"rules[{at}]", f"there is no rule {shown(id_)}")
    numbers = [name for name in ("amounts", "amount", "by") if given.get(name) not in (None, [])]
    if len(numbers) > 1:
        yield Malformed(numbers[1], f"cannot be given together with {numbers[0]}")
    for field in _SAID_BY_TEXT if given.get("text") else ():
        if given.get(field) not in (None, [], False):
            yield Malformed(field, "cannot be given together with text, which says what the card does")
    if given.get("whole") and given.get("like"):
        yield Malformed("like", "cannot be used in a whole description, which is taken just as it stands")
    names = [(mode or {}).get("name") for mode in given.get("modes") or ()]
    for at, name in enumerate(names):
        if name and name in names[:at]:
            yield Malformed(f"modes[{at}].name", f"another mode is already called {shown(name)}")
    for path, part in _parts(given):
        if (part.get("picks") or {}).get("up_to") == 0:
            yield Malformed(f"{path}picks.up_to", "must be 1 or more")
        for at, effect in enumerate(part.get("effects") or ()):
            for mistake in _in_effect(effect or {}):
                yield mistake.within(f"{path}effects[{at}]")


@cache
def _rule_ids() -> frozenset[str]:
    return frozenset(rule.id for rule in all_rules())


def _parts(given: Fields) -> Iterator[tuple[str, Fields]]:
    yield "", given
    for name in ("modes", "power_ups"):
        for at, part in enumerate(given.get(name) or ()):
            yield f"{name}[{at}].", part or {}


def _in_effect(effect: Fields) -> Iterator[Malformed]:
    if effect.get("do") == "pay" and effect.get("who") and effect["who"] == effect.get("to"):
        yield Malformed("to", "is the payer too: `who` pays, and `to` is paid")
    if effect.get("vs") == []:
        yield Malformed("vs", "needs at least one card type")
    span = effect.get("only_at") or {}
    most = limits.AMOUNT if span.get("most") is None else span["most"]
    if (span.get("least") or 0) > most:
        yield Malformed("only_at.least", "is above most")
