"""One passage, parsed by the grammar in `grammar/`. It is understood only if it can mean just one thing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from referee.cards.printed.clauses import Clause, Unclear, meanings_of
from referee.cards.printed.grammar import Start, lexicon, trees_of
from referee.cards.printed.words import FILLERS, Word, split_words, stem

_MOST_WORDS = 160
_MOST_TRIES = 8
_ENDS_A_DEED = frozenset(
    stem(word)
    for word in split_words(
        "fortitude content alcohol gold card inn deck malediction curse hex jinx token hand"
    )
)
_STARTS_A_DEED = frozenset({"lose", "gain", "pay", "draw", "discard", "drink", "ante", "become"})


class Parsed(NamedTuple):
    clauses: tuple[Clause, ...]
    mended: tuple[tuple[str, str], ...] = ()
    """Each misread word, and the word that it was taken for."""


def read_words(text: str) -> list[Word]:
    return list(lexicon().read(split_words(text)))


@lru_cache(maxsize=2048)
def parse(text: str, start: Start = "printed") -> Parsed | None:
    words = _with_commas_said(read_words(text), start)
    if not words or len(words) > _MOST_WORDS or prod(len(word.spellings) for word in words) > _MOST_TRIES:
        return None
    if not all(map(_could_parse, words)):
        return None
    found: dict[tuple[Clause, ...], Sequence[str]] = {}
    try:
        for spellings in product(*(word.spellings for word in words)):
            found |= dict.fromkeys(_meanings(spellings, start), spellings)
    except Unclear:
        return None
    if len(found) != 1:
        return None
    clauses, read = found.popitem()
    return Parsed(
        clauses, tuple((word.seen, as_) for word, as_ in zip(words, read, strict=True) if word.mended)
    )


def _could_parse(word: Word) -> bool:
    """A stray letter or two may stand where a number was. Any longer word must be the grammar's."""
    spelling = word.spellings[0]
    return lexicon().knows(spelling) or spelling.isdigit() or len(spelling) <= 2


def _with_commas_said(words: list[Word], start: Start) -> list[Word]:
    """A comma between two deeds is an "and". No other comma matters."""
    kept: list[Word] = []
    for at, word in enumerate(words):
        following = words[at + 1] if at + 1 < len(words) else None
        if word.seen != ",":
            kept.append(word)
        elif kept and following and _joins(kept[-1], following, start):
            kept.append(Word(",", ("and",)))
    return kept


def _joins(before: Word, after: Word, start: Start) -> bool:
    if start == "shorthand":
        return after.spellings[0] not in ("and", "then", "or", ",")
    # A capital shows that the comma is a misread stop.
    opens_a_sentence = after.seen.istitle()
    first, second = stem(before.spellings[0]), stem(after.spellings[0])
    return first in _ENDS_A_DEED and second in _STARTS_A_DEED and not opens_a_sentence


def _meanings(spellings: Sequence[str], start: Start) -> set[tuple[Clause, ...]]:
    words = " ".join(word for word in spellings if word not in FILLERS).replace("and then", "then").split()
    trees = trees_of(words, start)
    return meanings_of(trees) if trees else set()
