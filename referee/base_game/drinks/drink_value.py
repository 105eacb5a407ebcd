"""What a Drink comes to: its chain's printed numbers for one drinker, then each change in order."""

from typing import NamedTuple

from referee.cards.card import Card
from referee.cards.effects import AnyEffect, Counted, Shift
from referee.engine.amounts import amount_of, halved, with_amount
from referee.engine.table import Table
from referee.model.pending import Drink
from referee.model.state import Player
from referee.text import listed


class DrinkValue(NamedTuple):
    alcohol: int
    fortitude: int
    effects: tuple[AnyEffect, ...]
    score: int
    """Its Alcohol as a Drinking Contest counts it."""


def has_trait(player: Player, card: Card) -> bool:
    return card.instead is not None and any(trait in card.instead.traits for trait in player.traits or ())


def is_swapped(drink: Drink) -> bool:
    return any(edit.kind == "swap" for edit in drink.edits)


def value_for(player: Player, drink: Drink) -> DrinkValue:
    alcohol, fortitude, extras = _printed(player, drink)
    for edit in drink.edits:
        if edit.kind == "add":
            alcohol = max(min(alcohol, 0), alcohol + edit.by)
        elif edit.kind == "halve":
            alcohol, fortitude = halved(alcohol), halved(fortitude)
            extras = tuple(
                with_amount(e, halved(amount_of(e))) if isinstance(e, Counted | Shift) else e for e in extras
            )
    score = max(0, alcohol)
    if alcohol > 0 and any(edit.kind == "to_fortitude" for edit in drink.edits):
        alcohol, fortitude = 0, fortitude + alcohol
    return DrinkValue(alcohol, fortitude, extras, score)


def _printed(player: Player, drink: Drink) -> tuple[int, int, tuple[AnyEffect, ...]]:
    if swaps := [at for at, edit in enumerate(drink.edits) if edit.kind == "swap"]:
        # A half is a Drink of its own, so earlier splits do not shrink what it is swapped for.
        halvings = sum(edit.kind == "halve" for edit in drink.edits[: swaps[-1]])
        return drink.edits[swaps[-1]].by << halvings, 0, ()
    faces = [card.instead if card.instead and has_trait(player, card) else card for card in drink.cards]
    extras = tuple(effect for card in drink.cards for effect in card.effects or ())
    return sum(face.alcohol or 0 for face in faces), sum(face.fortitude or 0 for face in faces), extras


def title_of(drink: Drink) -> str:
    titles = [card.title.rstrip("!.") for card in drink.cards]
    title = " + ".join(one.removesuffix(" with a Chaser") for one in titles) if titles[1:] else titles[0]
    return f"half of {title}" if any(edit.kind == "halve" for edit in drink.edits) else title


def as_cause(drink: Drink, called_by: str | None) -> str:
    """Such as "Light Ale and Wine (a Chaser), from Round on the House"."""
    first, *chasers = (card.title.rstrip("!.").removesuffix(" with a Chaser") for card in drink.cards)
    text = listed([first, *(f"{title} (a Chaser)" for title in chasers)])
    text = f"half of {text}" if any(edit.kind == "halve" for edit in drink.edits) else text
    if changed_by := dict.fromkeys(f"“{edit.card}”" for edit in drink.edits if edit.card):
        text += f", changed by {listed(changed_by)}"
    return f"{text}, from {called_by}" if called_by else text


def in_words(table: Table, drink: Drink) -> str:
    if drink.ignored:
        return f"{table.name(drink.drinker)} Ignores it."
    value = value_for(table[drink.drinker], drink)
    parts = [f"{value.alcohol:+} Alcohol Content" if value.alcohol else "no Alcohol"]
    parts += [f"{value.fortitude:+} Fortitude"] if value.fortitude else []
    return f"For {table.name(drink.drinker)}: {', '.join(parts)}."


def warn_of_unknown_traits(table: Table, drink: Drink) -> None:
    drinker = table[drink.drinker]
    for card in drink.cards:
        if card.instead is not None and drinker.traits is None and not is_swapped(drink):
            kind = " or ".join(card.instead.traits)
            text = f"{card.title} is different for any {kind}. {drinker.name} is taken not to be one."
            table.warn("unknown_trait", text, "TRAIT-7")
