"""What each word of a story means, typos and endings aside."""

from collections.abc import Sequence
from functools import cache, lru_cache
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
    "verb", "hedge", "unknown", "character", "name", "card", "filler",
]  # fmt: skip
_WORDS_KEPT = 4096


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


class StoryLexicon:
    def __init__(self) -> None:
        lists = read_data("queries/scenes/sentences/lexicon.yaml", _WordLists)
        self._forms = {form.split()[0]: tuple(form.split()[2:]) for form in items(lists.forms)}
        self.pronouns = dict.fromkeys(items(lists.men), "he") | dict.fromkeys(items(lists.women), "she")
        listed = _senses_listed(lists)
        telling = [wording for wording, sense in listed.items() if sense.kind not in ("filler", "name")]
        self._words = {word for wording in listed for word in wording}
        self._alone = {wording[0]: sense for wording, sense in listed.items() if len(wording) == 1}
        # Of the words with one stem, one that tells something by itself stands for them all.
        ranked = [*sorted(self._words), *(wording[0] for wording in telling if len(wording) == 1)]
        self._by_stem = {stem(word): word for word in ranked if self._kind_of(word) != "name"}
        self._senses = {
            tuple(word for typed in wording for word in self._as_listed(typed) or ()): sense
            for wording, sense in listed.items()
            if sense.kind != "filler" or len(wording) > 1 or wording[0] not in self._forms
        }
        self._longest = max(map(len, self._senses))
        names = [word for word, sense in self._alone.items() if sense.kind == "character"]
        self.plain = lru_cache(maxsize=_WORDS_KEPT)(self._plain)
        self._speller = Speller([*(word for wording in telling for word in wording), *self._forms], names)

    def knows(self, typed: str) -> bool:
        return typed.isdigit() or self._as_listed(typed) is not None

    def _plain(self, typed: str) -> tuple[str, ...]:
        """The listed words that a typed one stands for. A word of the rules is never mended into another."""
        if listed := self._as_listed(typed):
            return listed
        meant = [typed] if the_index().knows(typed) else self._speller.meant(typed)
        return tuple(word for one in meant for word in self._as_listed(one) or (one,))

    def root(self, typed: str) -> str:
        """What "hid", "hides" and "hiding" have in common."""
        form = self._forms.get(typed, ())
        return stem(form[0] if len(form) == 1 else typed)

    def sense_of(self, typed: str) -> Sense:
        return self.sense_at(self.plain(typed))[0]

    def sense_at(self, said: Sequence[str]) -> tuple[Sense, int]:
        """That of the longest wording with which these plain words open, and its length."""
        for length in range(min(self._longest, len(said)), 0, -1):
            if sense := self._senses.get(tuple(said[:length])):
                return sense, length
        return Sense("number", said[0]) if said[0].isdecimal() else Sense("unknown"), 1

    def _kind_of(self, word: str) -> Kind:
        return self._alone.get(word, Sense("unknown")).kind

    def _as_listed(self, typed: str) -> tuple[str, ...] | None:
        if typed in self._forms:
            return self._forms[typed]
        if typed in self._alone:
            return (typed,)
        if typed.endswith("s") and self._kind_of(typed[:-1]) in ("character", "name"):
            return (typed[:-1],)
        found = self._by_stem.get(stem(typed))
        return None if found is None else (found,)


def _senses_listed(lists: _WordLists) -> dict[tuple[str, ...], Sense]:
    """A later sense takes the place of an earlier one."""
    searched = the_index().vocabulary
    senses = {wording: Sense("filler") for wording in (*sorted(searched.filler), *items(lists.filler))}
    senses |= {name: Sense("name", name) for name in searched.people}
    senses |= {words(one.short_name): Sense("character", one.id) for one in (*characters(), OTTO)}
    senses |= {name: Sense("character", id_) for id_, some in lists.names.items() for name in items(some)}
    for kind, values in lists.kinds.items():
        senses |= {wording: Sense(kind, value) for value, some in values.items() for wording in items(some)}
    return {tuple(wording.split()): sense for wording, sense in senses.items()}


@cache
def the_lexicon() -> StoryLexicon:
    return StoryLexicon()
