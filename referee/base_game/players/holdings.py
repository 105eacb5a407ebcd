"""Tokens, runes, totems and cards in play, gained and lost by hand."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from referee import limits
from referee.base_game.players import values
from referee.cards.library import Library
from referee.cards.phrases import a, named
from referee.engine.objections import final
from referee.model.moves import Holdings, Values
from referee.model.state import InPlay, Player
from referee.text import name_key

RULES = {"debuffs": "DEBUFF-1", "runes": "RUNE-2", "totems": "TOTEM-1", "in_play": "CARD-15"}
assert tuple(RULES) == Holdings.__struct_fields__


def items_in(holdings: Holdings | None) -> Iterator[tuple[str, str | None]]:
    return ((field, name) for field in RULES for name in getattr(holdings, field, ()))


def gaining(player: Player, field: str, name: str | None, library: Library) -> tuple[Player, Any]:
    """The player with one thing more, and that thing."""
    held = getattr(player, field)
    if len(held) >= limits.LIST:
        raise final("limit", f"A player holds {limits.LIST} of those at most.", RULES[field])
    item = _read(player, field, name or values.unused_totem_name(player, library), library)
    return replace(player, **{field: (*held, item)}), item


def losing(player: Player, field: str, name: str | None, library: Library) -> tuple[Player, Any]:
    """The player with one thing fewer, and that thing."""
    wanted = _read(player, field, name or values.NAMELESS_TOTEM, library)
    held = list(getattr(player, field))
    item = wanted if wanted in held else next((one for one in held if _will_do(one, name)), None)
    if item is None:
        detail = f"{player.name} does not have {in_words(field, wanted)}."
        raise final("out_of_range", detail, RULES[field], instead="Somebody may have entered that already.")
    held.remove(item)
    return replace(player, **{field: tuple(held)}), item


def in_words(field: str, item: Any) -> str:
    if isinstance(item, InPlay):
        return "a shield" if item.title == values.SHIELD else f"“{item.title}”"
    if field == "totems":
        return "a totem" if values.is_nameless(item) else str(item)
    return a(named(item) + " rune" * (field == "runes"))


def _read(player: Player, field: str, name: str, library: Library) -> Any:
    given: dict[str, Any] = {field: (name,)}
    return getattr(values.with_values(player, Values(**given), library), field)[0]


def _will_do(held: Any, name: str | None) -> bool:
    """Any nameless totem does for no name, and any card that shields for "Shield"."""
    if isinstance(held, InPlay):
        return held.shield is not None and name_key(name or "") == name_key(values.SHIELD)
    return name is None and values.is_nameless(held)
