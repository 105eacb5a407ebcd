"""Finding the rules that answer a question, or finding that none does."""

import re
from heapq import nlargest
from itertools import pairwise

from msgspec import Struct

from referee.rules.book import Rule, rule
from referee.rules.search.index import Index, IndexedRule, Phrase, the_index
from referee.rules.search.vocabulary import FOREIGN

LONGEST_QUESTION = 500
"""Characters past this many are not read."""

_RULE_ID = re.compile(r"\b[a-z]+-\d+\b", re.IGNORECASE)
_SHORTLIST = 20

# What a rule's score is made of. These were chosen on the tuning questions in benchmarks/questions.
_OVERLAP, _LIKENESS, _SUBJECT, _WORD_ORDER = 0.6, 0.22, 0.09, 0.09
_BY_STANDING = {"official": 0.97, "second_hand": 0.95, "inferred": 0.93, "default": 0.91}
_ALLIES = frozenset({"totems", "runes", "maledictions", "debuffs", "card-notes"})

_NOTES = "card-notes"
_NOT_BROUGHT_UP = 0.85

_ENOUGH_COVERED = 0.5
_ENOUGH_ALIKE = 0.7
_RUNNER_UP = 0.7
_CLOSE_ENOUGH = 0.38
_BEHIND_A_NOTE, _ITS_SUBJECT, _ITS_MAIN_SUBJECT = 6, 0.02, 0.25
# A rule is sure when it fits well and is well ahead of the next. These were chosen on the same questions.
_SURE_FIT, _SURE_LEAD, _FIT_BEYOND_DOUBT = 0.45, 0.08, 0.7


class Hit(Struct, frozen=True):
    rule: Rule
    score: float
    """How well the rule fits, from 0 to 1. It is not a probability."""
    sure: bool = True
    """False where the rule is only the closest found, or is not the best."""


class _Word(Struct, frozen=True):
    term: str
    weight: float
    senses: dict[str, float]
    """The rules' terms that it may stand for, each with how likely that is. Empty for an unknown word."""


def search_rules(question: str, limit: int = 5, closest: bool = False) -> list[Hit]:
    """The rules that answer a question, best first. Empty when no rule covers it.

    With `closest`, rules that speak of only part of the question are given too, and are not `sure`.
    """
    question = question[:LONGEST_QUESTION]
    cited = dict.fromkeys(filter(None, map(rule, [question, *_RULE_ID.findall(question)])))
    hits = [Hit(each, 1.0) for each in cited] or _Question(the_index(), question).hits(closest)
    return hits[: max(limit, 0)]


class _Question:
    def __init__(self, index: Index, text: str) -> None:
        self._index = index
        self._terms = index.read(text)
        self._words = [
            _Word(term, index.weight(term), index.senses(term)) for term in dict.fromkeys(self._terms)
        ]
        self._known_weight = sum(word.weight for word in self._words if word.senses)
        self._pairs = set(pairwise(self._terms))
        self._senses: dict[str, float] = {}
        for word in self._words:
            for sense, likelihood in word.senses.items():
                self._senses[sense] = max(likelihood, self._senses.get(sense, 0))

    def hits(self, closest: bool) -> list[Hit]:
        overlaps = {} if FOREIGN in self._terms else self._overlaps()
        shortlist = nlargest(_SHORTLIST, overlaps, key=overlaps.__getitem__)
        scored = [
            (self._score(self._index.entries[at], overlaps[at]), self._index.entries[at]) for at in shortlist
        ]
        scored.sort(key=lambda pair: -pair[0])
        if not scored or not (
            any(self._is_answered_by(entry) for _, entry in scored[:3])
            or (closest and self._is_close(scored[0][0]))
        ):
            return []
        best, sure = scored[0][0], self._is_sure(scored)
        kept = [(score, entry) for score, entry in scored if score >= _RUNNER_UP * best]
        general, share = self._rule_behind(scored[0][1], [entry for _, entry in scored[1:_BEHIND_A_NOTE]])
        if general and share >= _ITS_SUBJECT:
            kept = [pair for pair in kept if pair[1] is not general]
            kept.insert(share < _ITS_MAIN_SUBJECT, (best, general))
        return [
            Hit(entry.rule, round(min(score, 1.0), 3), sure and at == 0)
            for at, (score, entry) in enumerate(kept)
        ]

    def _is_close(self, fit: float) -> bool:
        is_of_the_game = any(map(self._index.is_of_the_game, self._terms))
        return fit >= (_CLOSE_ENOUGH if is_of_the_game else _FIT_BEYOND_DOUBT)

    def _is_sure(self, scored: list[tuple[float, IndexedRule]]) -> bool:
        (fit, entry), next_fit = scored[0], scored[1][0] if scored[1:] else 0
        is_covered = self._is_answered_by(entry) or (fit >= _FIT_BEYOND_DOUBT and next_fit < _RUNNER_UP * fit)
        return (
            fit >= _SURE_FIT and next_fit <= (1 - _SURE_LEAD) * fit and is_covered and not self._unmet(entry)
        )

    def _rule_behind(self, note: IndexedRule, others: list[IndexedRule]) -> tuple[IndexedRule | None, float]:
        """The general rule that a card's note would hide, and how far it is about what the note lacks."""
        vocabulary = self._index.vocabulary
        missed = set(self._terms) - note.terms - vocabulary.light.union(*vocabulary.parts)
        general = [
            one for one in others if one.rule.topic in _ALLIES - {_NOTES} and note.rule.topic == _NOTES
        ]
        shares = [(one, sum(one.subject.get(term, 0) for term in sorted(missed))) for one in general]
        return max(shares, key=lambda pair: pair[1], default=(None, 0))

    def _overlaps(self) -> dict[int, float]:
        """For each entry, how much of the question it has anywhere."""
        overlaps: dict[int, float] = {}
        for word in self._words:
            best: dict[int, float] = {}
            for sense, likelihood in word.senses.items():
                for number, strength in self._index.strengths[sense].items():
                    if likelihood * strength > best.get(number, 0):
                        best[number] = likelihood * strength
            for number, strength in best.items():
                overlaps[number] = overlaps.get(number, 0) + strength * word.weight / self._known_weight
        return overlaps

    def _score(self, entry: IndexedRule, overlap: float) -> float:
        fit = (
            _OVERLAP * overlap
            + _LIKENESS * max(map(self._likeness, entry.phrases))
            + _SUBJECT
            * sum(likelihood * entry.subject.get(sense, 0) for sense, likelihood in self._senses.items())
            + _WORD_ORDER * len(self._pairs & entry.pairs) / max(len(self._pairs), 1)
        )
        fit *= _NOT_BROUGHT_UP ** self._unmet(entry)
        return fit if entry.rule.topic in _ALLIES else fit * _BY_STANDING[entry.rule.standing]

    def _unmet(self, entry: IndexedRule) -> int:
        """How many of the parts of the game that a rule is confined to go unmentioned."""
        return sum(part.isdisjoint(self._terms) for part in entry.needs)

    def _likeness(self, phrase: Phrase) -> float:
        """How nearly the question and one way of asking say the same, and no more."""
        shared = 0.0
        for word in self._words:
            if word.term in phrase.weights:
                shared += word.weight
            elif senses := word.senses.keys() & phrase.weights.keys():
                shared += max(
                    word.senses[sense] * min(word.weight, phrase.weights[sense]) for sense in senses
                )
        return shared and 2 * shared / (self._known_weight + phrase.weight)

    def _is_answered_by(self, entry: IndexedRule) -> bool:
        """The nearest rule is not always an answer: it has to speak of most of what was asked."""
        if any(map(self._index.is_of_the_game, self._terms)):
            return self._coverage(entry) >= _ENOUGH_COVERED
        return self._coverage(entry) * max(map(self._likeness, entry.phrases)) >= _ENOUGH_ALIKE

    def _coverage(self, entry: IndexedRule) -> float:
        """The share of the question that a rule speaks of. Words that no rule knows count against it."""
        covered = whole = 0.0
        for word in self._words:
            has = max((word.senses[sense] for sense in word.senses.keys() & entry.terms), default=0)
            if has or word.term not in self._index.vocabulary.light:
                covered += has * word.weight
                whole += word.weight
        return covered and covered / whole
