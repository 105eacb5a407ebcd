"""The table's words as search terms: "he blocked my dmg" and "he Ignores the Fortitude loss" read alike."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]
from msgspec import Struct

from referee.datafiles import read_data
from referee.text import words

FOREIGN = "<foreign>"
"""The term for anything that this game does not have."""
_ANY_WORD = "*"
# The stemmer would make "negative" one with "negate", and "winnings" with "win".
_UNSTEMMED = frozenset({"negative", "winnings", "alcoholic", "initiative", "responsible"})


class _Lists(Struct, forbid_unknown_fields=True):
    game: dict[str, str]
    names: str
    plain: dict[str, str]
    near: dict[str, dict[str, float]]
    parts: list[str]
    light: str
    people: str
    filler: str
    foreign: str


class _Wording(Struct, frozen=True):
    stems: tuple[str, ...]
    term: str

    def opens(self, stems: Sequence[str]) -> bool:
        return len(stems) >= len(self.stems) and all(
            wanted in (found, _ANY_WORD) for wanted, found in zip(self.stems, stems, strict=False)
        )


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    if word in _UNSTEMMED:
        return word
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


class Vocabulary:
    def __init__(self) -> None:
        lists = read_data("rules/data/search/vocabulary.yaml", _Lists)
        self.people = frozenset(items(lists.people))
        self.filler = frozenset(items(lists.filler)) | self.people
        self.parts = tuple(frozenset(map(stem, items(part))) for part in lists.parts)
        self.light = frozenset(map(stem, items(lists.light)))
        self.near = {
            stem(term): {stem(other): likelihood for other, likelihood in others.items()}
            for term, others in lists.near.items()
        }
        synonyms = {**lists.game, **lists.plain, FOREIGN: lists.foreign}
        wordings = [(wording, term) for term, text in synonyms.items() for wording in items(text)]
        self.game_words = (*lists.game, *items(lists.names))
        self.game = frozenset(map(stem, self.game_words))
        others = [*lists.plain, *synonyms.values(), lists.light, lists.filler, lists.people]
        self.words = (*self.game_words, *words(" ".join(others)).split())
        """Every word of the lists, the game's own first."""
        self._wordings: dict[str, list[_Wording]] = {}
        for wording, term in sorted(wordings, key=lambda pair: (-pair[0].count(" "), _ANY_WORD in pair[0])):
            stems = tuple(map(stem, wording.split()))
            self._wordings.setdefault(stems[0], []).append(_Wording(stems, stem(term)))

    def terms(self, said: Sequence[str]) -> Iterator[str]:
        """The terms of these lower-case words, in order."""
        stems = [stem(word) for word in said]
        at = 0
        while at < len(said):
            wording = next(
                (each for each in self._wordings.get(stems[at], ()) if each.opens(stems[at:])), None
            )
            if wording:
                yield wording.term
                yield from self.terms(
                    [said[at + n] for n, each in enumerate(wording.stems) if each == _ANY_WORD]
                )
            elif said[at] not in self.filler:
                yield stems[at]
            at += len(wording.stems) if wording else 1
