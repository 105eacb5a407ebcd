"""A player's values as the table gives them, at setup or by hand."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, get_args

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from referee import limits
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES, TOTEM, Card, Rune
from referee.cards.effects import CardType, Token
from referee.cards.library import Library, NoSuchCard
from referee.engine.amounts import amount_of
from referee.engine.counters import count_of, counter_name
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import unknown_card
from referee.engine.vitals import top_of
from referee.model.moves import AnyShifts, Values
from referee.model.state import InPlay, Player, State
from referee.refusal import Malformed
from referee.text import listed, name_key, slug

NAMELESS_TOTEM = "Unnamed totem"
SHIELD = "Shield"
"""What stands in front of a player for a card that shields, when its title is not known."""
_AS_GIVEN = ("fortitude", "alcohol", "gold", "hand", "maledictions", "drink_me", "out")
_LIMITS = ("max_fortitude", "hand_size", "actions")


def keyword(text: str, allowed: Iterable[Any], suffix: str = "") -> Any:
    """One of a fixed set of words, however it was typed; `None` if it is not one."""
    key = name_key(text)
    return next((word for word in allowed if key in (name_key(word), name_key(word + suffix))), None)


def rune_colour(text: str) -> Rune | None:
    colour: Rune | None = keyword(text, get_args(Rune), " rune")
    return colour


def tokens_named(texts: Iterable[str]) -> tuple[Token, ...]:
    return _keywords("debuffs", texts, get_args(Token))


def is_nameless(title: str) -> bool:
    return name_key(title).rstrip("0123456789") == name_key(NAMELESS_TOTEM)


def unused_totem_name(player: Player, library: Library) -> str:
    names = (f"{NAMELESS_TOTEM} {number}" for number in count(1))
    return next(name for name in names if name not in player.totems and not library.titled(name))


def with_shifts(player: Player, by: AnyShifts, library: Library) -> Player:
    """Each number moved as far as its limits allow. Maledictions are part of the hand, and move it."""

    def moved(field: str, most: int, least: int = 0, more: int = 0) -> int:
        now: int = getattr(player, field)
        shift: int = getattr(by, field) + more
        return max(least, min(max(most, now), now + shift)) if shift else now

    player = replace(player, max_fortitude=moved("max_fortitude", limits.AMOUNT, least=1))
    maledictions = moved("maledictions", limits.CARDS_HELD)
    values = Values(
        fortitude=moved("fortitude", top_of(player, "fortitude")),
        alcohol=moved("alcohol", top_of(player, "alcohol")),
        gold=moved("gold", limits.GOLD),
        maledictions=maledictions,
        hand=moved("hand", limits.CARDS_HELD, maledictions, more=maledictions - player.maledictions),
        drink_me=moved("drink_me", limits.CARDS_HELD),
        hand_size=moved("hand_size", limits.AMOUNT),
        actions=moved("actions", limits.AMOUNT),
        counters=_shifted(by.counters, lambda name: count_of(player, name)),
        companions=_shifted(by.companions, lambda name: player.companions.get(slug(name), 0)),
    )
    return with_values(player, values, library)


def _shifted(by: dict[str, int] | UnsetType, now: Callable[[str], int]) -> dict[str, int | None]:
    return {name: max(0, min(limits.AMOUNT, now(name) + shift)) for name, shift in (by or {}).items()}


def with_values(player: Player, values: Values, library: Library) -> Player:
    given = {name: value for name in (*_AS_GIVEN, *_LIMITS) if (value := getattr(values, name)) is not UNSET}
    if values.hand is UNSET and values.maledictions is not UNSET:
        given["hand"] = max(player.hand, values.maledictions)
    if values.debuffs is not UNSET:
        given["debuffs"] = tokens_named(values.debuffs)
    if values.runes is not UNSET:
        given["runes"] = _keywords("runes", values.runes, get_args(Rune), " rune")
    if values.traits is not UNSET:
        given["traits"] = tuple(trait for trait in map(slug, values.traits) if trait not in ("", "none"))
    if values.totems is not UNSET:
        given["totems"] = tuple(_totem(library, player, title) for title in values.totems)
    if values.in_play is not UNSET:
        given["in_play"] = tuple(_in_play(library, player, title) for title in values.in_play)
    if values.prizes is not UNSET:
        given["prizes"] = tuple(title_as_known(library, title, "prize") for title in values.prizes)
    if values.counters is not UNSET:
        given["counters"] = _merged("counters", player.counters, values.counters, counter_name)
    if values.companions is not UNSET:
        companions = _merged(
            "companions", player.companions, values.companions, lambda name, held: slug(name)
        )
        given["companions"] = {name: fortitude for name, fortitude in companions.items() if fortitude}
    return replace(player, **given)


def _keywords(
    field: str, texts: Iterable[str], allowed: tuple[str, ...], suffix: str = ""
) -> tuple[Any, ...]:
    found = tuple(keyword(text, allowed, suffix) for text in texts)
    if None in found:
        raise Malformed(f"{field}[{found.index(None)}]", f"must be {listed(allowed, 'or')}")
    return found


def _merged(
    field: str, old: dict[str, int], new: dict[str, int | None], spelling: Callable[[str, Iterable[str]], str]
) -> dict[str, int]:
    if not all(map(slug, new)):
        raise Malformed(field, "each name needs a letter or a digit")
    merged: dict[str, int | None] = dict(old)
    for name, value in new.items():
        merged[spelling(name, merged)] = value
    if len(merged) > limits.LIST:
        raise Malformed(field, f"a player holds {limits.LIST} at most")
    return {name: value for name, value in merged.items() if value is not None}


def _known(library: Library, title: str, owner: str | None, types: tuple[CardType, ...]) -> Card | None:
    try:
        return library.find(title, owner, types)
    except NoSuchCard:
        return None


def title_as_known(library: Library, title: str, kind: CardType) -> str:
    card = _known(library, title, None, (kind,))
    return card.title if card and card.type == kind else " ".join(title.split())


def _totem(library: Library, player: Player, title: str) -> str:
    if is_nameless(title):
        return " ".join(title.split()).capitalize()
    try:
        card = library.find(title, player.character, TOTEM)
    except NoSuchCard as error:
        known = [card.title for card in library.of_type("totem") if not is_nameless(card.title)]
        near = [title for title in error.suggestions if title in known]
        raise unknown_card(NoSuchCard(title, tuple(near or known), error.ambiguous)) from None
    if card.type != "totem":
        raise final("not_a_totem", f"“{card.title}” is not a totem.", "TOTEM-4")
    return card.title


def _in_play(library: Library, player: Player, title: str) -> InPlay:
    if kept := next((card for card in player.in_play if name_key(card.title) == name_key(title)), None):
        return kept
    if name_key(title) == name_key(SHIELD):
        return InPlay(title=SHIELD, shield=1)
    card = _known(library, title, player.character, CHARACTER_TYPES)
    if card is None:
        return InPlay(title=" ".join(title.split()))
    printed = [*(card.effects or ()), *(effect for extra in card.power_ups for effect in extra.effects or ())]
    shield = max((amount_of(effect) for effect in printed if isinstance(effect, effects.Stay)), default=0)
    return InPlay(title=card.title, shield=shield or None)


def _check_ranges(state: State) -> None:
    companions = [name for player in state.players for name in (player.id, *player.companions)]
    if len(set(companions)) < len(companions):
        raise final(
            "duplicate_id", "Each Gizmo or Minion needs an id that nobody else at the table has.", "GIZMO-7"
        )
    for player in state.players:
        for stat, noun in (("fortitude", "Fortitude"), ("alcohol", "Alcohol Content")):
            if getattr(player, stat) > top_of(player, stat):
                detail = f"{player.name}'s {noun} cannot be above {top_of(player, stat)}."
                raise final(
                    "out_of_range", detail, "LIMIT-1", instead="Raise their top Fortitude, if this game does."
                )
        if player.maledictions > player.hand:
            detail = (
                f"Maledictions are part of the hand, so {player.name} cannot hold more than {player.hand}."
            )
            raise final("out_of_range", detail, "MAL-2")


MECHANIC = Mechanic(values_set=(_check_ranges,))
