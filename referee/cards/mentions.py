"""The cards that a typed question names.

Titles are whole sentences of everyday words, so a piece of one counts only when it could hardly be anything
else: a wrong card sends the answer astray, where a missed one only leaves it to the rules search.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee import limits
from referee.cards.card import Card
from referee.cards.library import Library
from referee.cards.roster import characters
from referee.datafiles import read_data
from referee.text import name_key, words

# In words.
_LONGEST_QUESTION = 200
_LONGEST_TITLE = 24
_LONGEST_NICKNAME = 5


class Mention(NamedTuple):
    start: int
    end: int
    title: str
    within: range
    """Which of the title's words were typed."""
    whole: bool = False


def cards_named_in(text: str, library: Library) -> list[Card]:
    """In order of mention. A card that is named twice is listed twice."""
    titles = titles_of(library)
    typed = words(text[: limits.SENTENCE]).split()[:_LONGEST_QUESTION]
    mended = [titles.mended(word) for word in typed]
    found = [*titles.whole(typed, mended), *titles.nicknamed(typed, mended), *titles.pieces(mended)]
    return [_whose(library.titled(mention.title), typed) for mention in _apart(found)]


def _apart(found: list[Mention]) -> list[Mention]:
    """The longest mentions that do not overlap. Two pieces of one title, in its order, are one mention."""
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda m: (m.start - m.end - m.whole, m.start)):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    kept.sort(key=lambda mention: mention.start)
    return [
        mention
        for before, mention in zip([None, *kept], kept, strict=False)
        if not (before and before.title == mention.title and before.within.stop <= mention.within.start)
    ]


def _whose(cards: Sequence[Card], typed: Sequence[str]) -> Card:
    named = {*typed, *(word.removesuffix("s") for word in typed)}
    return next((card for card in cards if card.owner in named), cards[0])


@cache
def _wording() -> tuple[frozenset[str], dict[str, str]]:
    data = read_data("cards/data/mentions.yaml", dict[str, Any])
    names = [word for character in characters() for word in words(character.short_name).split()]
    plain = [*data["plain"].split(), *names]
    nicknames = {
        name_key(name): name_key(title) for title, some in data["nicknames"].items() for name in some
    }
    return frozenset([*plain, *(f"{word}s" for word in plain)]), nicknames


def titles_of(library: Library) -> "Titles":
    return _titles(tuple(card.title for card in library.all()))


@lru_cache(maxsize=16)
def _titles(titles: tuple[str, ...]) -> "Titles":
    return Titles(titles)


class Titles:
    def __init__(self, titles: Sequence[str]) -> None:
        self.plain, self.nicknames = _wording()
        self.words = {name_key(title): words(title).split()[:_LONGEST_TITLE] for title in titles}
        self.places: dict[str, list[tuple[str, int]]] = {}
        for title, its_words in self.words.items():
            for at, word in enumerate(its_words):
                self.places.setdefault(word, []).append((title, at))
        self.vocabulary = list(self.places)

    def mended(self, word: str) -> str:
        """The title word that `word` is one slip away from, if it is no known word itself."""
        if len(word) < 4 or word in self.places or word in self.plain:
            return word
        near = process.extractOne(word, self.vocabulary, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and len(near[0]) >= 5 else word

    def whole(self, typed: Sequence[str], mended: Sequence[str]) -> Iterator[Mention]:
        for start, end, key in _spans(typed, mended, _LONGEST_TITLE):
            if key in self.words and self._is_a_name(key, end - start):
                yield Mention(start, end, key, range(len(self.words[key])), whole=True)

    def _is_a_name(self, title: str, typed_words: int) -> bool:
        """Not when a short title only comes of running words together, or is one plain word like "No"."""
        its_words = self.words[title]
        if len(title) < 8 and typed_words > len(its_words):
            return False
        return len(its_words) > 1 or title not in self.plain

    def nicknamed(self, typed: Sequence[str], mended: Sequence[str]) -> Iterator[Mention]:
        for start, end, key in _spans(typed, mended, _LONGEST_NICKNAME):
            title = self.nicknames.get(key)
            if title is not None and title in self.words:
                its_words = self.words[title]
                at = its_words.index(typed[start]) if typed[start] in its_words else 0
                yield Mention(start, end, title, range(at, at + end - start))

    def pieces(self, typed: Sequence[str]) -> Iterator[Mention]:
        """From each word on, the longest run that is in just one title."""
        for start, word in enumerate(typed):
            runs = [
                (self._run(typed[start:], title, at), title, at) for title, at in self.places.get(word, ())
            ]
            length, title, at = max(runs, default=(0, "", 0))
            alone = all(other == title for run, other, _ in runs if run == length)
            if length > 1 and alone and self._is_telling(typed[start : start + length], title, at):
                yield Mention(start, start + length, title, range(at, at + length))

    def _run(self, typed: Sequence[str], title: str, at: int) -> int:
        pairs = list(zip(typed, self.words[title][at:], strict=False))
        return next((count for count, (one, other) in enumerate(pairs) if one != other), len(pairs))

    def _is_telling(self, run: Sequence[str], title: str, at: int) -> bool:
        rare = sum(word not in self.plain for word in run)
        most_of_it = len(run) >= 0.6 * len(self.words[title])
        if rare == 0:
            return len(run) >= 6 or (len(run) >= 4 and most_of_it)
        return rare >= 2 or len(run) >= 4 or (len(run) == 3 and at == 0)


def _spans(typed: Sequence[str], mended: Sequence[str], longest: int) -> Iterator[tuple[int, int, str]]:
    """Every run of words as one key, both as typed and mended."""
    for start in range(len(typed)):
        for end in range(start + 1, min(start + longest, len(typed)) + 1):
            yield start, end, "".join(typed[start:end])
            # One short word is too easily a slip away from another: "wager" is not Water.
            if end - start > 1 or len(typed[start]) >= 8:
                yield start, end, "".join(mended[start:end])
