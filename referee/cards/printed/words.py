"""Words as they were typed, dictated or misread, matched to the grammar's own. No number is ever mended."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
FILLERS = frozenset({"the", "immediately", "also", "currently", "already", "just", "simply"})

_SAME_AS = {"an": "a", "&": "and", "/": "or", "ac": "alcohol", "fort": "fortitude", "dmg": "damage"}
_WORD = re.compile(r"\d+[.,]\d+|[^\W_]+(?:[|!][^\W_]+)?|(?<!\w)-(?=\d)|(?<!\S)[?!_]+(?!\S)|[^\w\s]")
_NOT_WORDS = re.compile(r"""['’‘`ʼ]|(?<=\w)TM\b|[®©\u0300-\u036f\u200b-\u200f\ufeff\xad]""")
_RANGE = re.compile(r"(?<=\d) ?[-–] ?(?=\d)")
_PUNCTUATION = frozenset('.!?;()"“”„-‐–—*•·')
_LOOK_ALIKES = str.maketrans("l1|!j0cybu5fn", "iiiiioevhmstm")
_LONGEST = 40
_DOUBTS = 3


class Word(NamedTuple):
    seen: str
    spellings: tuple[str, ...]
    """What it may be. There are several where a misreading is as near to one word as to another."""
    mended: bool = False


def stem(spelling: str) -> str:
    """A plural or a verb's "s" makes no difference to the grammar."""
    spelling = _SAME_AS.get(spelling, spelling)
    if spelling.endswith(("xes", "sses")):
        return spelling[:-2]
    return spelling[:-1] if len(spelling) > 3 and spelling[-1] == "s" and spelling[-2] != "s" else spelling


def split_words(text: str) -> list[str]:
    """The words, numbers and marks, with commas but no other punctuation."""
    text = _NOT_WORDS.sub("", unicodedata.normalize("NFKD", text.replace("−", "-")))
    text = _RANGE.sub(" to ", text)
    return [
        found[0]
        for found in _WORD.finditer(text)
        if found[0] not in _PUNCTUATION or _stands_for_a_number(text, found)
    ]


def _stands_for_a_number(text: str, mark: re.Match[str]) -> bool:
    before, after = text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
    if mark[0] == "-":
        return after.isdigit() and not before.isalnum()
    return mark[0] in "?!" and before == after == " "


class Lexicon:
    def __init__(self, spellings: Iterable[str]) -> None:
        known = {*spellings, *FILLERS}
        self._stems = {stem(spelling) for spelling in known}
        targets = sorted(word for word in known if word.isalpha() and word not in NUMBER_WORDS)
        self._targets = sorted({*targets, *map(stem, targets), *(f"{stem(word)}s" for word in targets)})
        self._targets = [word for word in self._targets if self.knows(word)]
        self._by_look: dict[str, list[str]] = {}
        for word in self._targets:
            self._by_look.setdefault(_look(word), []).append(word)

    def knows(self, spelling: str) -> bool:
        return stem(spelling) in self._stems

    def read(self, seen: Iterable[str]) -> Iterator[Word]:
        for word in self._rejoined(seen):
            yield from self._readings(word)

    def _rejoined(self, seen: Iterable[str]) -> list[str]:
        joined: list[str] = []
        for word in seen:
            halves = [part.lower() for part in (*joined[-1:], word)]
            if joined and all(map(str.isalpha, halves)) and self._are_one_word(*halves):
                joined[-1] += word
            else:
                joined.append(word)
        return joined

    def _are_one_word(self, first: str, second: str) -> bool:
        return self.knows(first + second) and not (self.knows(first) and self.knows(second))

    def _readings(self, seen: str) -> list[Word]:
        word = seen.lower()
        if self.knows(word) or word.isdigit() or len(word) == 1 or len(word) > _LONGEST:
            return [Word(seen, (word,))]
        if parts := self._run_together(word):
            return [Word(part, (part,)) for part in parts]
        nearest = self._nearest(word)
        return [Word(seen, nearest, mended=True) if 0 < len(nearest) <= _DOUBTS else Word(seen, (word,))]

    def _run_together(self, word: str) -> list[str]:
        """The fewest known words and numerals that spell it, as where a picture lost the spaces."""
        spelt: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            ways = [[*spelt[at], word[at:end]] for at in spelt if self._is_whole(word, at, end)]
            if ways:
                spelt[end] = min(ways, key=len)
        return [] if _look(word) in self._by_look else spelt.get(len(word), [])

    def _is_whole(self, word: str, start: int, end: int) -> bool:
        part = word[start:end]
        if part.isdigit():
            return not (word[start - 1 : start].isdigit() or word[end : end + 1].isdigit())
        return self.knows(part) and part != "i"

    def _nearest(self, word: str) -> tuple[str, ...]:
        if alike := self._by_look.get(_look(word)):
            return tuple(alike)
        slips = 2 if len(word) > 8 else 1
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=slips, limit=None)
        fewest = min((distance for _, distance, _ in near), default=0)
        nearest = tuple(found for found, distance, _ in near if distance == fewest)
        return nearest if any(_may_be(word, found) for found in nearest) else ()


def _look(word: str) -> str:
    return word.replace("rn", "m").translate(_LOOK_ALIKES)


def _may_be(word: str, found: str) -> bool:
    """A short word with one letter changed is as likely another word: a "ward" is no "card"."""
    if len(word) > 4:
        return True
    return sorted(word) == sorted(found) or (len(word) != len(found) and min(len(word), len(found)) > 2)
