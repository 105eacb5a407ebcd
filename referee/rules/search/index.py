"""Each rule as search terms: its title, text, topic and cards, and the ways in which players ask about it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log

from msgspec import Struct

from referee.datafiles import read_data
from referee.rules.book import Rule, topics
from referee.rules.search.spelling import Speller
from referee.rules.search.vocabulary import Vocabulary
from referee.text import name_key, words

# What one mention of a term is worth, by where it stands.
_IN_TITLE, _IN_PHRASE, _IN_TEXT, _IN_TOPIC = 1.5, 1.0, 0.7, 0.5
# BM25's k1 and b.
_SATURATION, _LENGTH_EFFECT = 0.5, 0.3
_LIGHT_WORD = 0.5
_RARE, _UNCOMMON = 2, 12
_LONGEST_TITLE = 16

_Terms = tuple[str, ...]


class Phrase(Struct, frozen=True):
    """A rule's title, or one way of asking about it."""

    weights: dict[str, float]
    weight: float


class IndexedRule(Struct, frozen=True):
    rule: Rule
    terms: frozenset[str]
    phrases: tuple[Phrase, ...]
    pairs: frozenset[tuple[str, str]]
    """Terms that stand side by side in a phrase."""
    subject: dict[str, float]
    """What its phrases keep coming back to, as shares that add up to 1."""
    needs: tuple[frozenset[str], ...]
    """For each part of the game or card that it is confined to, the terms that bring that up."""


class _Draft(Struct, frozen=True):
    rule: Rule
    phrases: list[_Terms]
    mentions: dict[str, float]
    cards: _Terms
    heading: _Terms
    """Its title and topic."""


def read_phrases() -> dict[str, list[str]]:
    """The ways in which players ask, by rule id."""
    files = (
        read_data(f"rules/data/search/phrases/{topic.id}.yaml", dict[str, list[str]]) for topic in topics()
    )
    return {rule_id: phrases for file in files for rule_id, phrases in file.items()}


class Index:
    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary = Vocabulary()
        self._seen_words = dict.fromkeys(self.vocabulary.words)
        drafts = [
            self._draft(each, topic.title, phrases.get(each.id, ()))
            for topic in topics()
            for each in topic.rules
        ]
        self._size = len(drafts)
        self.strengths = _strengths(drafts)
        """For each term, the numbers of the entries that have it, and how strongly, from 0 to 1."""
        self.entries = [self._entry(draft) for draft in drafts]
        self._fragments = self._title_fragments()
        self._cards = frozenset(self._fragments.values())
        self._speller = Speller(self._seen_words, self.vocabulary.game_words)

    def weight(self, term: str) -> float:
        """How much a term says: the fewer rules have it, the more."""
        rarity = log(1 + self._size / (2 + len(self.strengths.get(term, ()))))
        return rarity * _LIGHT_WORD if term in self.vocabulary.light else rarity

    def senses(self, term: str) -> dict[str, float]:
        """The rules' terms that a question's term may stand for, each with how likely that is."""
        senses = {term: 1.0, **self.vocabulary.near.get(term, {})}
        return {sense: likelihood for sense, likelihood in senses.items() if sense in self.strengths}

    def knows(self, word: str) -> bool:
        """Whether a rule, a way of asking or the vocabulary has this very word."""
        return word in self._seen_words

    def is_of_the_game(self, term: str) -> bool:
        return term in self.vocabulary.game or term in self._cards

    def read(self, question: str) -> list[str]:
        """A question's terms."""
        said = [meant for typed in words(question).split() for meant in self._speller.meant(typed)]
        for run in sorted(_runs(said), key=len, reverse=True):
            if run in self._fragments:
                said = self._with_card(said, run)
        return list(self.vocabulary.terms(said))

    def _with_card(self, said: list[str], run: _Terms) -> list[str]:
        """Swap words from a card's title for the card, where they would mislead: a title is mostly banter."""
        card = self._fragments[run]
        terms = set(self.vocabulary.terms(run))
        if terms and any(terms <= self.entries[number].terms for number in self.strengths[card]):
            # Two words, such as "Pain Curse", are the game's own as much as a title.
            is_whole_title = len(run) > 2 and _card_term("".join(run)) == card
            return [*said, card] if is_whole_title and card not in said else said
        return f" {' '.join(said)} ".replace(f" {' '.join(run)} ", f" {card} ").split()

    def _terms(self, text: str) -> _Terms:
        said = words(text).split()
        self._seen_words.update(dict.fromkeys(said))
        return tuple(self.vocabulary.terms(said))

    def _draft(self, rule: Rule, topic: str, phrases: Sequence[str]) -> _Draft:
        title, asked = self._terms(rule.title), [self._terms(phrase) for phrase in phrases]
        places = [(title, _IN_TITLE), (self._terms(rule.text), _IN_TEXT), (self._terms(topic), _IN_TOPIC)]
        mentions: dict[str, float] = {}
        for terms, worth in [*places, *((phrase, _IN_PHRASE) for phrase in asked)]:
            for term in dict.fromkeys(terms):
                mentions[term] = mentions.get(term, 0) + worth
        return _Draft(
            rule, [title, *asked], mentions, tuple(map(_card_term, rule.cards)), (*title, *self._terms(topic))
        )

    def _entry(self, draft: _Draft) -> IndexedRule:
        phrases = [{term: self.weight(term) for term in terms} for terms in draft.phrases]
        uses = Counter(term for phrase in phrases for term in phrase)
        subject = {term: self.weight(term) * count**2 for term, count in uses.items()}
        whole = sum(subject.values())
        return IndexedRule(
            rule=draft.rule,
            terms=frozenset([*draft.mentions, *draft.cards]),
            phrases=tuple(Phrase(weights, sum(weights.values())) for weights in phrases),
            pairs=frozenset(pair for terms in draft.phrases for pair in pairwise(terms)),
            subject={term: share / whole for term, share in subject.items()},
            needs=self._needs(draft),
        )

    def _title_fragments(self) -> dict[_Terms, str]:
        """The runs of words that give a card away, each with that card's term."""
        fragments: dict[_Terms, str] = {}
        for title in dict.fromkeys(title for entry in self.entries for title in entry.rule.cards):
            said = words(title).split()
            self._seen_words.update(dict.fromkeys(said))
            for run in _runs(said):
                if len(run) == len(said) or self._is_telling(run):
                    fragments.setdefault(run, _card_term(title))
        return fragments

    def _needs(self, draft: _Draft) -> tuple[frozenset[str], ...]:
        if draft.rule.topic == "card-notes":
            telling = (term for term in draft.phrases[0] if len(self.strengths[term]) <= _UNCOMMON)
            return (frozenset((*draft.cards, *telling)),)
        return tuple(part for part in self.vocabulary.parts if not part.isdisjoint(draft.heading))

    def _is_telling(self, run: _Terms) -> bool:
        terms = [term for term in self.vocabulary.terms(run) if term not in self.vocabulary.light]
        rare = [term for term in terms if len(self.strengths.get(term, ())) <= _RARE]
        return len(terms) > 1 and bool(rare) and (len(run) > 2 or not self.strengths.keys() >= set(rare))


def _strengths(drafts: Sequence[_Draft]) -> dict[str, dict[int, float]]:
    usual_length = sum(len(draft.mentions) for draft in drafts) / len(drafts)
    strengths: dict[str, dict[int, float]] = {}
    for number, draft in enumerate(drafts):
        damping = _SATURATION * (1 + _LENGTH_EFFECT * (len(draft.mentions) / usual_length - 1))
        for term, count in draft.mentions.items():
            strengths.setdefault(term, {})[number] = count / (count + damping)
        for card in draft.cards:
            strengths.setdefault(card, {})[number] = 1.0
    return strengths


def _card_term(title: str) -> str:
    return f"<{name_key(title)}>"


def _runs(said: Sequence[str]) -> Iterator[_Terms]:
    """Every two or more words that stand together, up to the length of a long title."""
    for start in range(len(said)):
        for end in range(start + 2, min(start + _LONGEST_TITLE, len(said)) + 1):
            yield tuple(said[start:end])


@cache
def the_index() -> Index:
    return Index(read_phrases())
