"""Putting right a word that a thumb got wrong, without turning one real word into another."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.rules.search.vocabulary import stem

_SHORTEST, _SHORT, _LONG = 4, 6, 8
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = frozenset(frozenset(row[at : at + 2]) for row in _KEY_ROWS for at in range(len(row) - 1))
_VOWELS = frozenset("aeiouy")
_HELD_KEY = re.compile(r"(\D)\1{2,}")
_NUMBER_AND_WORD = re.compile(r"(\d+)([a-z]{2,})")


class Speller:
    def __init__(self, known: Iterable[str], game_words: Iterable[str]) -> None:
        """Of two known words that are as near to a typo, the earlier one wins."""
        self._known = tuple(known)
        self._known_set = frozenset(self._known)
        self._stems = frozenset(map(stem, self._known))
        self._game_words = frozenset(game_words)

    def meant(self, typed: str) -> list[str]:
        """The word or words that were probably meant: `typed` itself, if it is known or near nothing."""
        if typed.isdigit() or typed in self._known_set or stem(typed) in self._stems:
            return [typed]
        if run_on := _NUMBER_AND_WORD.fullmatch(typed):
            return list(run_on.groups())
        word = _HELD_KEY.sub(r"\1", typed)
        return self._respelled(word) or self._parted(word) or [typed]

    def _respelled(self, word: str) -> list[str]:
        slips = 2 if len(word) >= _LONG else 1
        near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=slips, limit=None)
        for meant, distance, _ in near:
            is_bold = distance > 1 or (len(word) == _SHORTEST and len(meant) > _SHORTEST)
            if _is_slip(word, meant) and (not is_bold or meant in self._game_words):
                return [meant]
        return []

    def _parted(self, word: str) -> list[str]:
        """A missed space beside one of the game's words, as in "runedeck"."""
        for at in range(_SHORTEST, len(word) - _SHORTEST + 1):
            parts = [word[:at], word[at:]]
            if self._known_set.issuperset(parts) and self._game_words.intersection(parts):
                return parts
        return []


def _is_slip(typed: str, meant: str) -> bool:
    """Most short words are one letter from another, so only a thumb's usual slips count for them."""
    if sorted(typed) == sorted(meant):
        return len(typed) >= _SHORTEST or typed[0] == meant[0]
    if min(len(typed), len(meant)) < _SHORTEST:
        return False
    if len(typed) > _SHORT or len(typed) != len(meant):
        return typed[0] == meant[0] or len(typed) >= _LONG
    letters = next(frozenset(pair) for pair in zip(typed, meant, strict=True) if pair[0] != pair[1])
    return letters in _NEIGHBOURS or (len(typed) > _SHORTEST and letters <= _VOWELS)
