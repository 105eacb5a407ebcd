"""The grammar of the cards' English, in the `.lark` files beside this one, and Lark's parser for it."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, Literal, get_args

from lark import Lark, Token, Tree, UnexpectedInput
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.load_grammar import Grammar

from referee.cards.printed.words import Lexicon, stem

Start = Literal["printed", "shorthand"]

_FILES = ("sentences", "effects", "timing", "notes", "drinks", "shorthand")
_PHRASE = re.compile(r'//.*|"([^"]+)"')
_MARKS = {":": "COLON", "+": "PLUS", "-": "MINUS"}


@cache
def _source() -> str:
    return "\n".join((files(__name__) / f"{name}.lark").read_text(encoding="utf-8") for name in _FILES)


@cache
def _spellings() -> frozenset[str]:
    return frozenset(word for phrase in _PHRASE.findall(_source()) for word in phrase.split())


@cache
def lexicon() -> Lexicon:
    return Lexicon(_spellings())


def trees_of(words: Sequence[str], start: Start) -> Tree[Token] | None:
    """Every way to parse the words, in one tree."""
    rules = _rules_for(list(map(_terminal, words)), start)
    if not rules:
        return None
    parser = Lark(_Part(rules), start=start, lexer=_Words, ambiguity="explicit", maybe_placeholders=False)
    try:
        return parser.parse(" ".join(words))
    except UnexpectedInput:
        return None


@cache
def all_rules() -> list[Rule]:
    """Each word is a declared terminal. Lark would drop a quoted one from the tree, or with
    `keep_all_tokens` write out every ambiguity in full, which takes a minute for one long sentence.
    """
    source = (
        f"{_PHRASE.sub(_word_by_word, _source())}\n%declare {' '.join(sorted(set(_terminals().values())))}"
    )
    return Lark(
        source, start=list(get_args(Start)), parser=None, lexer="basic", maybe_placeholders=False
    ).rules


def _word_by_word(phrase: re.Match[str]) -> str:
    return f"({' '.join(map(_terminal, phrase[1].split()))})" if phrase[1] else ""


@cache
def _terminals() -> dict[str, str]:
    return {stem(word): f"W_{stem(word).upper()}" for word in _spellings()} | _MARKS


def _terminal(word: str) -> str:
    return _terminals().get(stem(word)) or ("NUMERAL" if re.fullmatch("[0-9]{1,3}", word) else "ILLEGIBLE")


class _Words(Lexer):
    """The words come already cut and mended."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, text: Any, *_: Any) -> Iterator[Token]:
        return (Token(_terminal(word), word) for word in text.split())


class _Part(Grammar):
    """Some of the rules. Earley tries every rule that it has, so it is twenty times as fast with few."""

    def __init__(self, rules: list[Rule]) -> None:
        self._rules = rules

    def compile(self, *_: Any) -> tuple[list[Any], list[Rule], list[str]]:
        return [], self._rules, []


@cache
def _needs() -> list[tuple[Rule, set[object], set[str]]]:
    """Each rule, with the words and pairs of words that it needs, and the other rules."""
    needs = []
    for rule in all_rules():
        words: set[object] = {symbol.name for symbol in rule.expansion if symbol.is_term}
        words |= {(a.name, b.name) for a, b in pairwise(rule.expansion) if a.is_term and b.is_term}
        needs.append((rule, words, {symbol.name for symbol in rule.expansion if not symbol.is_term}))
    return needs


def _rules_for(terminals: Collection[str], start: Start) -> list[Rule]:
    """The rules that these words could match, or none if no sentence is among them."""
    present = {*terminals, *pairwise(terminals)}
    waiting = [(rule, parts) for rule, words, parts in _needs() if words <= present]
    rules: list[Rule] = []
    matchable: set[str] = set()
    while ready := [rule for rule, parts in waiting if parts <= matchable]:
        waiting = [(rule, parts) for rule, parts in waiting if not parts <= matchable]
        rules += ready
        matchable |= {rule.origin.name for rule in ready}
    return rules if start in matchable else []
