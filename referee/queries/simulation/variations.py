"""The tables that a question could be about: the natural one, and those that differ from it in one way."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import DRINK_DECK_TYPES, Card, Mode
from referee.cards.effects import AlterDrink, SwapDrink
from referee.cards.gaps import missing_in
from referee.cards.summary import effects_text
from referee.model.state import Settings
from referee.queries.circumstances import Circumstances
from referee.queries.facts import effects_of
from referee.queries.simulation.positions import Layout, uses
from referee.queries.simulation.unknowns import Row
from referee.refusal import Malformed
from referee.text import listed, name_key

PLAYERS = "how many players are left"
WHOSE_CARD = "whose card it is"
_USUAL_TABLE = 3


class Variation(NamedTuple):
    layout: Layout
    factor: str
    """What a verdict that differs here depends on."""
    when: str
    otherwise: str
    """The natural table, as it differs from this one."""


def natural_layout(row: Row, given: Circumstances, settings: Settings) -> Layout:
    """The card is aimed at whoever asks, or is their Drink, and is put to its first use."""
    check_power_ups(row[0], given.against_power_ups or (), "against_power_ups")
    return Layout(
        players=given.players or _USUAL_TABLE,
        role=given.role or "target",
        settings=settings,
        mode=_mode_named(row[0], given.against_mode),
        power_ups=given.against_power_ups or (),
        counter=next(iter(_counters(row[0])), None),
        debuffs=given.debuffs,
        against_debuffs=given.against_debuffs,
    )


def check_power_ups(card: Card, numbers: tuple[int, ...], field: str) -> None:
    if len(set(numbers)) < len(numbers):
        raise Malformed(f"circumstances.{field}", "Each power-up can be bought only once.")
    if numbers and max(numbers) > len(card.power_ups):
        raise Malformed(f"circumstances.{field}", f"“{card.title}” has no power-up {max(numbers)}.")


def variations(card: Card, row: Row, natural: Layout, given: Circumstances) -> Iterator[Variation]:
    against = row[0]
    if given.role is None:
        yield from _roles(card, row, natural)
    if given.players is None:
        layout = natural._replace(players=2)
        yield Variation(layout, PLAYERS, "with only two players left", "with three or more players")
    if given.against_mode is None:
        first, *others = uses(against, natural.players) or (None,)
        for mode in filter(None, others):
            factor = f"how “{against.title}” is used"
            yield Variation(natural._replace(mode=mode.name), factor, _used(mode), _used(first))
    if given.against_power_ups is None:
        for number, power_up in enumerate(against.power_ups, 1):
            if not missing_in(power_up.effects):
                layout, factor = natural._replace(power_ups=(number,)), "whether it is powered up"
                yield Variation(layout, factor, "when it is powered up", "with no power-up")
    for counter in _counters(against)[1:]:
        assert natural.counter is not None
        factor = f"its player's {counter[0].title()}"
        yield Variation(natural._replace(counter=counter), factor, _at(counter), _at(natural.counter))


def _roles(card: Card, row: Row, natural: Layout) -> Iterator[Variation]:
    against, bystander = row[0], natural._replace(role="bystander")
    if against.type in DRINK_DECK_TYPES:
        noun = "Drink" if against.type == "drink" else "Event"
        yield Variation(
            bystander,
            f"whose {noun} it is",
            f"when it is another player's {noun}",
            f"when it is your own {noun}",
        )
        return
    if against.type != "sea_event" and _could_hold_both(card, against):
        layout = natural._replace(role="owner")
        yield Variation(layout, WHOSE_CARD, "when you played it yourself", "when another player played it")
    effects = [effect for one in row for effect in effects_of(one)]
    if any(isinstance(effect, AlterDrink | SwapDrink) for effect in effects):
        yield Variation(bystander, "whose Drink it is", "on another player's Drink", "on your own Drink")
    elif natural.players > 2 and picks_a_target(effects):
        yield Variation(bystander, "whom it picks", "when it picks somebody else", "when it picks you")


def _could_hold_both(card: Card, against: Card) -> bool:
    return card.owner == against.owner or any(one.owner is None or one.staple for one in (card, against))


def _mode_named(card: Card, name: str | None) -> str | None:
    if name is None:
        return None
    names = [mode.name for mode in card.modes]
    found = next((each for each in names if name_key(each) == name_key(name)), None)
    if found is None:
        has = f"Its uses are {listed(names)}." if names else "It has just one use."
        raise Malformed("circumstances.against_mode", f"“{card.title}” has no use called “{name}”. {has}")
    return found


def _used(mode: Mode | None) -> str:
    text = effects_text(mode.effects).partition(".")[0] if mode else ""
    return f"when it is used this way ({text[:1].lower()}{text[1:]})"


def _counters(card: Card) -> list[tuple[str, int]]:
    """One value in each span, such as of Piety, for which the card's effect is known."""
    spans = (effect.only_at for effect in card.effects or () if effect.only_at and not missing_in((effect,)))
    return list(dict.fromkeys((span.counter, span.least) for span in spans))


def _at(counter: tuple[str, int]) -> str:
    return f"at {counter[1]} {counter[0].title()}"
