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
    """After a comma, "then" goes on with the same subject if it can. Without one it might not."""
    going_on = text.replace(", then ", " and ")
    return _parse(going_on, start) or (None if going_on == text else _parse(text, start))


def _parse(text: str, start: Start) -> Parsed | None:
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
    after_a_comma = False
    for word in words:
        if word.seen != "," and kept and (joint := _joint(kept[-1], word, after_a_comma, start)):
            kept.append(Word(",", (joint,)))
        kept += [word] * (word.seen != ",")
        after_a_comma = word.seen == ","
    return kept


def _joint(before: Word, word: Word, after_a_comma: bool, start: Start) -> str | None:
    if start == "shorthand":
        return "and" if after_a_comma and word.spellings[0] not in ("and", "then", "or") else None
    between_deeds = stem(before.spellings[0]) in _ENDS_A_DEED and stem(word.spellings[0]) in _STARTS_A_DEED
    # A capital shows that a comma is a misread stop, and the lack of one in print that a word was lost.
    if not between_deeds or word.seen.istitle():
        return None
    if after_a_comma:
        return "and"
    return "then" if before.seen.istitle() and word.seen in _STARTS_A_DEED else None


def _meanings(spellings: Sequence[str], start: Start) -> set[tuple[Clause, ...]]:
    words = " ".join(word for word in spellings if word not in FILLERS).replace("and then", "then").split()
    trees = trees_of(words, start)
    return meanings_of(trees) if trees else set()
