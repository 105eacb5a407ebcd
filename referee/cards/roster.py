"""The published characters."""

from functools import cache

from msgspec import Struct
from rapidfuzz import fuzz, process

from referee.cards.card import Evidence
from referee.datafiles import read_data
from referee.text import name_key, words


class Character(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    short_name: str
    box: str
    traits: tuple[str, ...] | None = None
    """What a Drink may ask about, such as `troll`; `None` when that is unknown."""
    deck_size: int = 40
    whole_deck: bool = False
    """The catalogue has every card of the deck."""
    mechanic: str | None = None
    max_fortitude: int = 20
    counters: dict[str, int] = {}
    """Starting values."""
    evidence: Evidence


OTTO = Character(
    id="otto",
    name="Otto",
    short_name="Otto",
    box="Allies: Spyke and Flower",
    mechanic="An automated extra player, whom the table operates",
    evidence="one_source",
)
_NICKNAMES = {"lich": "lich-king", "torg": "torglesnarf", "baron": "vlazlo", "von vlazlo": "vlazlo"}


@cache
def characters() -> tuple[Character, ...]:
    """Otto is a variant, so he is not among them, though `find_character` knows him."""
    return read_data("cards/data/roster.yaml", tuple[Character, ...])


def find_character(name: str) -> Character | None:
    return _by_name().get(name_key(name))


def suggest_characters(name: str) -> tuple[str, ...]:
    """The full names of up to three characters that `name` may have meant."""
    near = process.extract(name_key(name), list(_by_name()), scorer=fuzz.WRatio, score_cutoff=65, limit=12)
    return tuple(dict.fromkeys(_by_name()[key].name for key, _, _ in near))[:3]


@cache
def _by_name() -> dict[str, Character]:
    by_id = {character.id: character for character in (*characters(), OTTO)}
    named = {name_key(name): one for one in by_id.values() for name in _names(one)}
    return named | {name_key(nickname): by_id[id_] for nickname, id_ in _NICKNAMES.items()}


def _names(character: Character) -> tuple[str, ...]:
    full = words(character.name)
    return (
        character.id,
        character.short_name,
        full,
        full.removeprefix("the "),
        full.partition(" and ")[0],
        character.name.partition(",")[0],
    )
