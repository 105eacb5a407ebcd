"""Every rule by id, by topic and by card. The data is read once, when first asked for."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, get_args

from msgspec import Struct

from referee.datafiles import read_data
from referee.text import listed, name_key

Standing = Literal["official", "second_hand", "inferred", "default"]
_BEST_ATTESTED_FIRST: tuple[Standing, ...] = get_args(Standing)


class Rule(Struct, frozen=True):
    id: str
    title: str
    text: str
    topic: str
    """The id of its topic."""
    standing: Standing
    source: str
    """A phrase for players, such as "Natyli's rulebook"."""
    related: tuple[str, ...] = ()
    """The ids of rules worth reading beside this one."""
    cards: tuple[str, ...] = ()
    """The titles of the cards that it is about."""


class Topic(Struct, frozen=True):
    id: str
    title: str
    rules: tuple[Rule, ...]


class _Contents(Struct, forbid_unknown_fields=True):
    topics: dict[str, str]
    sources: dict[str, str]


class _Entry(Struct, forbid_unknown_fields=True):
    title: str
    text: str
    standing: Standing
    sources: tuple[str, ...]
    related: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    card_note: bool = False
    """It bears on every ruling on a card that has it among its rules."""


@cache
def _entries(topic: str) -> dict[str, _Entry]:
    return read_data(f"rules/data/{topic}.yaml", dict[str, _Entry])


@cache
def topics() -> tuple[Topic, ...]:
    """The topics in reading order, each with its rules."""
    contents = read_data("rules/data/contents.yaml", _Contents)
    return tuple(
        Topic(topic, title, _read_rules(topic, contents.sources)) for topic, title in contents.topics.items()
    )


def _read_rules(topic: str, sources: dict[str, str]) -> tuple[Rule, ...]:
    return tuple(
        Rule(
            id=rule_id,
            title=entry.title,
            text=entry.text,
            topic=topic,
            standing=entry.standing,
            source=listed(sources[source] for source in entry.sources),
            related=entry.related,
            cards=entry.cards,
        )
        for rule_id, entry in _entries(topic).items()
    )


@cache
def all_rules() -> tuple[Rule, ...]:
    return tuple(each for topic in topics() for each in topic.rules)


@cache
def _by_id() -> dict[str, Rule]:
    return {name_key(each.id): each for each in all_rules()}


@cache
def _by_card() -> dict[str, tuple[Rule, ...]]:
    found: dict[str, tuple[Rule, ...]] = {}
    for each in sorted(all_rules(), key=lambda each: _BEST_ATTESTED_FIRST.index(each.standing)):
        for title in map(name_key, each.cards):
            found[title] = (*found.get(title, ()), each)
    return found


def rule(id: str) -> Rule | None:
    """The rule with this id, however it is typed: "RUNE-7", "rune 7" and "Rune7" are one."""
    return _by_id().get(name_key(id))


def rules_about(title: str) -> tuple[Rule, ...]:
    """The rules about the card with this title, best attested first."""
    return _by_card().get(name_key(title), ())


@lru_cache(maxsize=1024)
def card_notes(ids: tuple[str, ...]) -> tuple[str, ...]:
    """Of a card's rules, those to cite in every ruling on it, such as a rulebook's note on that very card."""
    return tuple(each.id for each in map(rule, ids) if each and _entries(each.topic)[each.id].card_note)


def weakest_standing(ids: Iterable[str]) -> Standing | None:
    """How sure a ruling is that rests on all these rules. None when no id names a rule."""
    standings = [cited.standing for cited in map(rule, ids) if cited]
    return max(standings, key=_BEST_ATTESTED_FIRST.index, default=None)
