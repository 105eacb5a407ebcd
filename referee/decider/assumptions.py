"""What the referee has taken for granted about the cards in front of the table, as questions."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from referee.base_game.drinks import drink_value
from referee.cards.briefs import brief
from referee.cards.card import CHARACTER_TYPES, Card
from referee.cards.descriptions.overlay import OTHER_EFFECTS, TIMING, TYPE
from referee.cards.library import NoSuchCard
from referee.cards.phrases import TYPE_NAMES, a
from referee.cards.summary import WHEN
from referee.engine.slots import as_json
from referee.engine.table import Table
from referee.model.moves import Adjust, Describe, Values
from referee.model.outlook import Assumption
from referee.model.pending import Drinks, Played
from referee.text import listed


def assumptions(table: Table) -> tuple[Assumption, ...]:
    """The latest card's come first."""
    cards = {card.id: card for card in _cards_in_sight(table)}
    asked = (*(one for card in cards.values() for one in _about(card)), *_about_traits(table))
    return tuple({(one.text, one.card): one for one in asked}.values())


def _cards_in_sight(table: Table) -> Iterator[Card]:
    """Those that wait, and those whose hit can still be answered; each as it is known by now."""
    for frame in reversed(table.frames):
        ids = [frame.card] if isinstance(frame, Played) and frame.card else []
        ids += (
            [card.id for drink in frame.drinks for card in drink.cards] if isinstance(frame, Drinks) else []
        )
        yield from filter(None, map(table.library.by_id, ids))
    for hit in reversed(table.hits):
        if hit.attacker and table.library.titled(hit.title):
            with suppress(NoSuchCard):
                yield table.library.find(hit.title, table[hit.attacker].character, CHARACTER_TYPES)


def _about(card: Card) -> Iterator[Assumption]:
    for doubt in card.assumed:
        yield _confirming(card, _question(card, doubt), assumed=[one for one in card.assumed if one != doubt])
    if OTHER_EFFECTS in card.unknown:
        text = f"Is this all that it does: {brief(card)}?"
        yield _confirming(card, text, unknown=[one for one in card.unknown if one != OTHER_EFFECTS])


def _confirming(card: Card, text: str, **doubts_left: Any) -> Assumption:
    return Assumption(text=text, yes=as_json(Describe(card={"id": card.id, **doubts_left})), card=card.id)


def _question(card: Card, doubt: str) -> str:
    if doubt == TYPE and card.type:
        return f"Is this {a(TYPE_NAMES[card.type])}{' Card' * (card.type in CHARACTER_TYPES)}?"
    if doubt == TIMING and card.when and WHEN[card.when].startswith("Play it"):
        return f"Do you p{WHEN[card.when][1:-1]}?"
    if doubt == "its numbers":
        return f"Are these its numbers: {brief(card)}?"
    if doubt == "whom it may pick":
        return f"Does it pick {'any' if card.picks.anyone else 'another'} player?"
    return f"Is it true {doubt}?" if doubt.startswith("that ") else f"Is the referee right about {doubt}?"


def _about_traits(table: Table) -> Iterator[Assumption]:
    for drink in (drink for frame in table.each(Drinks) for drink in frame.drinks):
        drinker = table[drink.drinker]
        if drinker.traits is None and not (drink.ignored or drink_value.is_swapped(drink)):
            for traits in (
                card.instead.traits for card in drink.cards if card.instead and card.instead.traits
            ):
                yes, no = (Adjust(player=drinker.id, set=Values(traits=one)) for one in (traits[:1], ()))
                text = f"Is {drinker.name} {a(listed(traits, 'or'))}?"
                yield Assumption(text=text, yes=as_json(yes), no=as_json(no))
