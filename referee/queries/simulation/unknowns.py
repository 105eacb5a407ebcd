"""The ways in which a card's unknown facts could turn out.

A verdict is given only when it is the same for all of them. No guessed number ever reaches a player.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from referee.cards import effects as fx
from referee.cards.card import CHARACTER_TYPES, DRINK_DECK_TYPES, Card
from referee.cards.effects import AnyEffect, CardType
from referee.cards.gaps import missing, missing_in

Effects = tuple[AnyEffect, ...]
Row = tuple[Card, ...]
"""One card, or the totems of a combo."""

_SIZES = (-1, 2)
_INTERRUPTS: tuple[CardType, ...] = ("sometimes", "anytime")
_BEYOND_HARM: dict[CardType, Effects] = {
    "action": (fx.StartRound(),),
    "drink_event": (fx.StartRound(),),
    "sometimes": (fx.AlterDrink(by=1), fx.WinRound()),
    "gambling": (fx.Ante(who="gamblers", amount=1),),
}


def gaps(card: Card, bought: Sequence[int], waiting: bool) -> tuple[str, ...]:
    """The paths of the facts that are guessed at. `waiting` is for the card that is being answered."""
    paths = [*missing(card), *(("type",) if card.type is None and missing(card) else ())]
    for number in bought:
        paths += missing_in(card.power_ups[number - 1].effects, f"power_ups[{number - 1}].effects")
    for at, effect in enumerate(card.effects or ()):
        if isinstance(effect, fx.Ignore):
            paths += [f"effects[{at}].{field}" for field in effect.unsure if not waiting]
        elif isinstance(effect, fx.Manual) and waiting:
            paths.append("effects")
    return tuple(dict.fromkeys(paths))


def gaps_in_row(row: Row, bought: Sequence[int]) -> Iterator[tuple[Card, tuple[str, ...]]]:
    """A combo's links are taken to fit, since it was played, and its last totem never fires."""
    if row[0].type == "totem":
        return ((totem, missing_in(totem.effects)) for totem in row[:-1])
    return iter([(row[0], gaps(row[0], bought, waiting=True))])


@lru_cache(maxsize=512)
def as_answer(card: Card, bought: tuple[int, ...]) -> tuple[Card, ...]:
    if card.type not in (None, "prize", *CHARACTER_TYPES) or not gaps(card, bought, waiting=False):
        return (_affordable(card),)
    guessed = (_guess(card, kind, (), size) for kind in _types(card) for size in _SIZES)
    return tuple(dict.fromkeys(guessed))


@lru_cache(maxsize=512)
def as_waiting(row: Row, bought: tuple[int, ...]) -> tuple[Row, ...]:
    if row[0].type == "totem":
        return _combos(_linked(row))
    card = row[0]
    if not gaps(card, bought, waiting=True):
        return ((_affordable(card),),)
    if card.when == "attached" and card.type is None:
        # It is answered like any card of its type (MAL-5), and nobody knows that type.
        card = replace(card, when="any_time")
    guessed = (
        _guess(card, kind, filler, size, manual=True)
        for kind in _types(card)
        for filler, size in _fillers(kind)
    )
    return tuple((guess,) for guess in dict.fromkeys(guessed))


def _types(card: Card) -> tuple[CardType, ...]:
    if card.type is not None:
        return (card.type,)
    return _INTERRUPTS if card.when else CHARACTER_TYPES


def _fillers(kind: CardType) -> Iterator[tuple[Effects, int]]:
    """Nothing at all, every kind of harm, and whatever else a card of this type is answered for."""
    who: fx.Who = "all" if kind in (*DRINK_DECK_TYPES, "sea_event") else "target"
    yield (), _SIZES[0]
    harm = fx.Fortitude(who=who, by=-2), fx.Alcohol(who=who, by=2), fx.Pay(who=who, to="inn", amount=2)
    yield harm, _SIZES[1]
    for effect in _BEYOND_HARM.get(kind, ()):
        yield (effect,), _SIZES[0]


def _guess(card: Card, kind: CardType, filler: Effects, size: int, manual: bool = False) -> Card:
    def filled(effects: Effects | None) -> Effects:
        parts = (
            _known(one, filler, size, manual) for one in ((fx.Unknown(),) if effects is None else effects)
        )
        return tuple(effect for part in parts for effect in part)

    has_none = card.effects is None and (card.modes or kind == "drink")
    card = replace(
        card,
        type=kind,
        effects=None if has_none else filled(card.effects),
        modes=tuple(replace(mode, effects=filled(mode.effects)) for mode in card.modes),
        power_ups=tuple(replace(each, effects=filled(each.effects)) for each in card.power_ups),
    )
    if kind == "drink":
        alcohol, fortitude = (size if known is None else known for known in (card.alcohol, card.fortitude))
        card = replace(card, alcohol=alcohol, fortitude=fortitude, chaser=bool(card.chaser))
    return _affordable(replace(card, level=card.level or abs(size)) if kind == "sea_event" else card)


def _known(effect: AnyEffect, filler: Effects, size: int, manual: bool) -> Effects:
    match effect:
        case fx.Unknown() | fx.Manual() if manual or isinstance(effect, fx.Unknown):
            return tuple(replace(one, only_at=effect.only_at) for one in filler)
        case fx.Shift(by=None):
            return (replace(effect, by=size),)
        case fx.Counted(amount=None):
            return (replace(effect, amount=abs(size)),)
        case fx.Ignore(unsure=unsure) if unsure:
            widest = {"vs": ("action", *_INTERRUPTS), "stats": ("fortitude", "alcohol", "gold")}
            return (replace(effect, unsure=(), **{field: widest[field] for field in unsure if size > 0}),)
    return (effect,)


def _affordable(card: Card) -> Card:
    """What a power-up costs has no bearing on what can answer it."""
    if all(each.cost is not None for each in card.power_ups):
        return card
    return replace(card, power_ups=tuple(replace(each, cost=each.cost or ()) for each in card.power_ups))


def _linked(row: Row) -> Row:
    linked = list(row)
    for at, (totem, following) in enumerate(pairwise(row)):
        link = totem.needs or following.totem or "mind"
        linked[at] = linked[at] if totem.effects == () else replace(linked[at], needs=link)
        linked[at + 1] = replace(following, totem=following.totem or link)
    return tuple(linked)


def _combos(row: Row) -> tuple[Row, ...]:
    guessed = (
        (*(_guess(totem, "totem", filler, size) for totem in row[:-1]), row[-1])
        for filler, size in _fillers("totem")
    )
    return tuple(dict.fromkeys(guessed))
