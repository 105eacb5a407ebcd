"""What each word of a story means, typos and endings aside."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from referee.cards.roster import OTTO, characters
from referee.datafiles import read_data
from referee.rules.search.index import the_index
from referee.rules.search.spelling import Speller
from referee.rules.search.vocabulary import items, stem
from referee.text import words

Kind = Literal[
    "link", "if", "preposition", "article", "pointer", "number", "subject", "person", "object", "owner",
    "stat", "debuff", "malediction", "rune", "thing", "state", "particle", "not", "auxiliary", "question",
    "verb", "unclear", "character", "name", "card", "filler",
]  # fmt: skip
Gender = Literal["he", "she"]
_SHORTEST_NAME = 4


class Sense(NamedTuple):
    kind: Kind
    value: str = ""


class _WordLists(Struct, forbid_unknown_fields=True):
    forms: str
    kinds: dict[Kind, dict[str, str]]
    filler: str
    women: str
    men: str
    names: dict[str, str]


class StoryWords:
    def __init__(self) -> None:
        lists = read_data("queries/scenes/sentences/lexicon.yaml", _WordLists)
        self._forms = {form.split()[0]: tuple(form.split()[2:]) for form in items(lists.forms)}
        self.genders: dict[str, Gender] = dict.fromkeys(items(lists.men), "he")
        self.genders |= dict.fromkeys(items(lists.women), "she")
        searched = the_index().vocabulary
        senses = {wording: Sense("filler") for wording in (*searched.filler, *items(lists.filler))}
        senses |= {name: Sense("name", name) for name in searched.people}
        names = {words(one.short_name): one.id for one in (*characters(), OTTO)}
        names |= {name: id_ for id_, some in lists.names.items() for name in items(some)}
        senses |= {name: Sense("character", id_) for name, id_ in names.items()}
        for kind, values in lists.kinds.items():
            senses |= {
                wording: Sense(kind, value) for value, some in values.items() for wording in items(some)
            }
        self._senses = {tuple(wording.split()): sense for wording, sense in senses.items()}
        self._longest = max(map(len, self._senses))
        self._words = dict.fromkeys(word for wording in reversed(self._senses) for word in wording)
        telling = [each for each, sense in self._senses.items() if sense.kind not in ("filler", "name")]
        self._by_stem = {stem(word): word for word in self._words if word not in searched.people}
        self._by_stem |= {stem(each[0]): each[0] for each in telling if len(each) == 1}
        self._speller = Speller([*(word for each in telling for word in each), *self._forms], names)
        self._names = [name for name, id_ in names.items() if id_ in self.genders]
        self.is_rules_word = the_index().knows

    def knows(self, typed: str) -> bool:
        return typed.isdigit() or self._as_listed(typed) is not None

    def plain(self, typed: str) -> tuple[str, ...]:
        """The listed words that a typed one stands for. A real word is never mended into another."""
        if listed := self._as_listed(typed):
            return listed
        if typed.isdigit() or self.is_rules_word(typed):
            return (typed,)
        shortened = [name for name in self._names if len(typed) >= _SHORTEST_NAME and name.startswith(typed)]
        if len({self._senses[tuple(name.split())] for name in shortened}) == 1:
            return tuple(shortened[0].split())
        return tuple(
            word for meant in self._speller.meant(typed) for word in self._as_listed(meant) or (meant,)
        )

    def _as_listed(self, typed: str) -> tuple[str, ...] | None:
        if typed in self._forms:
            return self._forms[typed]
        if (typed,) in self._senses:
            return (typed,)
        if typed.endswith("s") and self._senses.get((typed[:-1],), Sense("filler")).kind in (
            "character",
            "name",
        ):
            return (typed[:-1],)
        found = self._by_stem.get(stem(typed), typed if typed in self._words else None)
        return None if found is None else (found,)

    def sense_at(self, said: Sequence[str]) -> tuple[Sense, int]:
        """That of the longest wording with which these plain words open, and its length."""
        for length in range(min(self._longest, len(said)), 0, -1):
            if sense := self._by_plain_wording.get(tuple(said[:length])):
                return sense, length
        return Sense("number", said[0]) if said[0].isdecimal() else Sense("unclear"), 1

    @cached_property
    def _by_plain_wording(self) -> dict[tuple[str, ...], Sense]:
        ranked = sorted(self._senses.items(), key=lambda pair: pair[1].kind != "filler")
        return {
            tuple(word for typed in wording for word in self._as_listed(typed) or ()): sense
            for wording, sense in ranked
            if sense.kind != "filler" or len(wording) > 1 or wording[0] not in self._forms
        }


@cache
def story_words() -> StoryWords:
    return StoryWords()
