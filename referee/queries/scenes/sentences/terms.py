"""A story's words as terms: each person, card, amount or verb, with the small words that lead up to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from referee.cards.card import Card
from referee.cards.library import Library
from referee.queries.scenes.sentences.lexicon import Kind, StoryWords, story_words
from referee.queries.scenes.sentences.titles import titles_in
from referee.text import words

_PIECES = re.compile(
    r"1v1|b4|\bw/o\b|\bw/|\d+|[^\W\d_]+(?:['’‘`´ʼ][^\W\d_]+)*|->|[.?!;:,()\n>→+&/]|\s[-–—]+\s", re.IGNORECASE
)
_MARKS = {"?": "?", ".": ".", "!": ".", ";": ".", "\n": ".", "(": "(", "+": "and", "&": "and", "/": "/"}
_STRONGEST_LINK_LAST = ("", "/", ",", "(", "and", "or", "but", "so", "then", ".", "?")
_PEOPLE: tuple[Kind, ...] = ("subject", "person", "object", "owner", "character", "name")
_NOUNS: tuple[Kind, ...] = ("card", "stat", "debuff", "malediction", "rune", "thing")
_DEEDS_AS_NOUNS = frozenset(
    [
        "hit",
        "hit_back",
        "ignore",
        "negate",
        "redirect",
        "reduce",
        "spike",
        "drink",
        "raise",
        "cheat",
        "power_up",
        "heal",
        "respond",
        "split",
    ]
)
_MOST_DIGITS = 3


@dataclass(eq=False)
class Term:
    kind: Kind
    value: str
    text: str
    """As it was typed."""
    cards: tuple[Card, ...] = ()
    link: str = ""
    """What parts it from the term before: punctuation, or a word such as "and" or "then"."""
    preposition: str = ""
    article: str = ""
    number: int | None = None
    owner: "Term | None" = None
    read: bool = False
    """The story has made use of it."""

    @property
    def is_person(self) -> bool:
        return self.kind in _PEOPLE

    @property
    def is_noun(self) -> bool:
        return self.kind in _NOUNS or self.kind == "pointer"

    def is_a(self, kind: Kind, *values: str) -> bool:
        return self.kind == kind and (not values or self.value in values)


def terms_of(question: str, library: Library) -> list[Term]:
    single = list(_single_terms(question, library, story_words()))
    _find_names(single)
    return _Grouping([term for term in single if term.kind != "filler"]).terms()


def _single_terms(question: str, library: Library, lexicon: StoryWords) -> Iterator[Term]:
    typed: list[str] = []
    marks: dict[int, list[str]] = {}
    for piece in _PIECES.findall(question):
        if said := words(piece.lower().replace("w/o", "without")).split():
            typed += said
        else:
            marks.setdefault(len(typed), []).append(_MARKS.get(piece, ","))
    titles = {span.start: span for span in titles_in(typed, set(marks), library, lexicon)}
    for span in titles.values():
        if span.end < len(typed) and lexicon.sense_at(typed[span.end :])[0].kind in ("preposition", "link"):
            # The stop was the title's own.
            marks[span.end] = [mark for mark in marks.get(span.end, ()) if mark not in ".?"]
    at = 0
    while at <= len(typed):
        yield from (Term("link", mark, "") for mark in marks.get(at, ()))
        if at in titles:
            end = titles[at].end
            yield Term("card", "", " ".join(typed[at:end]), cards=titles[at].cards)
        else:
            end = min((stop for stop in (*marks, *titles, len(typed)) if stop > at), default=at + 1)
            yield from _of_plain_words(typed[at:end], lexicon)
        at = end


def _of_plain_words(typed: Sequence[str], lexicon: StoryWords) -> Iterator[Term]:
    pairs = [(word, at) for at, one in enumerate(typed) for word in lexicon.plain(one)]
    said, at = [word for word, _ in pairs], 0
    while at < len(said):
        sense, length = lexicon.sense_at(said[at:])
        text = " ".join(typed[pairs[at][1] : pairs[at + length - 1][1] + 1])
        is_too_big = sense.kind == "number" and len(sense.value) > _MOST_DIGITS
        yield Term("unclear" if is_too_big else sense.kind, sense.value, text)
        at += length


def _find_names(terms: list[Term]) -> None:
    """An unknown word is a player's name if it opens a clause and does something, as in "Priya hits"."""
    names = {
        term.text
        for before, term, after in zip([None, *terms], terms, terms[1:], strict=False)
        if term.is_a("unclear", "")
        and (before is None or before.kind in ("link", "if", "filler", "number", "card", "object", "debuff"))
        and after.kind == "verb"
        and after.text.split()[0].endswith(("s", "ed"))
        and not story_words().is_rules_word(term.text)
    }
    for term in terms:
        if term.kind == "unclear" and (name := next(iter({term.text, term.text[:-1]} & names), None)):
            term.kind, term.value = "name", name


class _Grouping:
    """Folds links, prepositions, articles, owners and numbers into the term that they lead up to."""

    def __init__(self, single: list[Term]) -> None:
        self.single, self.done = single, list[Term]()
        self.lead = Term("filler", "", "")

    def terms(self) -> list[Term]:
        for at, term in enumerate(self.single):
            if not term.read:
                self._take(term, self.single[at + 1 : at + 4])
        self._end_number()
        if self.lead.link == "?":
            self.done.append(Term("filler", "", "", link="?", read=True))
        return self.done

    def _take(self, term: Term, ahead: list[Term]) -> None:
        if term.is_a("article", "only") and not (ahead and ahead[0].is_person):
            self.lead.preposition = "at" if term.text.startswith("down") else self.lead.preposition
        elif term.is_a("number", "1") and term.text == "one" and self._follows("card") and not self.lead.link:
            return
        elif term.kind in ("link", "preposition", "article", "number"):
            self._lead_with(term, ahead)
        elif self._is_owner(term, ahead):
            self._end_number()
            self.lead.owner = term
        elif term.kind == "pointer" and term.text in ("that", "this") and ahead and _may_be_noun(ahead[0]):
            self.lead.article = "the"
        else:
            self._settle_its_sense(term, ahead)
            self._add(term, ahead)

    def _follows(self, *kinds: Kind) -> bool:
        return bool(self.done) and self.done[-1].kind in kinds

    def _settle_its_sense(self, term: Term, ahead: list[Term]) -> None:
        """For the words that have two."""
        lead = self.lead
        if term.is_a("rune", "fire") and " " not in term.text and not (lead.article or lead.preposition):
            if self._follows("debuff", "pointer") and not lead.link:
                term.kind, term.value = "verb", "trigger"
            elif term.text != "fire":
                term.kind, term.value = "verb", "play"
        elif term.is_a("verb", "say", "go") and ahead and ahead[0].kind == "card" and not lead.owner:
            term.value = "play"
        elif term.is_a("thing", "ante") and not (lead.article or lead.owner or lead.preposition == "to"):
            term.kind = "verb"
        elif term.text.startswith("dump") and any(one.kind in ("number", "malediction") for one in ahead):
            term.value = "discard"
        elif term.kind == "verb" and self._is_used_as_a_noun(term, ahead):
            term.kind, term.value = "thing", "turn" if term.value == "go" else term.value

    def _lead_with(self, term: Term, ahead: list[Term]) -> None:
        if term.kind == "number" and term.text == "no" and not (ahead and _may_be_noun(ahead[0])):
            return
        self._end_number()
        if term.kind == "link":
            link = max(self.lead.link, term.value, key=_STRONGEST_LINK_LAST.index)
            self.lead = Term("filler", "", "", link=link)
        elif term.kind == "preposition":
            self.lead.preposition = term.value
        elif term.kind == "article":
            self.lead.article, self.lead.text = term.value, term.text
        else:
            self.lead.number = int(term.value)

    def _is_owner(self, term: Term, ahead: list[Term]) -> bool:
        is_possessive = (
            term.kind in ("character", "name") and term.text.endswith("s") and term.value[-1] != "s"
        )
        if not ahead or not (is_possessive or term.kind == "owner"):
            return False
        if ahead[0].kind == "debuff" and ahead[0].text.endswith("ed"):
            return False
        if ahead[0].kind == "number":
            return term.kind == "owner" and term.value != "she"
        if ahead[0].kind == "verb":
            return (
                _may_be_noun(ahead[0]) and not ahead[0].text.endswith("ing") and ahead[0].text != "hit back"
            )
        return ahead[0].kind in (*_NOUNS, "unclear") or ahead[0].is_a("state", "last", "empty")

    def _add(self, term: Term, ahead: list[Term]) -> None:
        lead = self.lead
        if term.kind == "particle" and term.value == "extra" and ahead and _may_be_noun(ahead[0]):
            return
        if term.is_a("state", "last") and ahead and ahead[0].kind in ("stat", "number"):
            lead.number, lead.preposition = (1 if ahead[0].kind == "stat" else None), "at"
            return
        if term.is_a("state", "full") and ahead and ahead[0].kind == "stat":
            ahead[0].read = True
        if term.kind not in _NOUNS:
            self._end_number()
            lead = self.lead
        elif term.kind == "stat" and lead.number is None and ahead and self._takes_the_next_number(ahead):
            lead.number, ahead[0].read = int(ahead[0].value), True
        if self._only_says_what_it_is(term):
            self.lead = Term("filler", "", "")
            return
        term.link, term.preposition, term.article = lead.link, lead.preposition, lead.article
        term.number, term.owner = lead.number, lead.owner
        if lead.text in ("another", "a second", "one more", "one extra"):
            term.article = "another"
        if lead.text == "both" and term.kind == "debuff" and term.number is None:
            term.number = 2
        self.done.append(term)
        self.lead = Term("filler", "", "")

    def _takes_the_next_number(self, ahead: list[Term]) -> bool:
        """As in "fortitude 10, alcohol 8"."""
        if ahead[0].kind != "number" or not ahead[0].text.isdecimal():
            return False
        return len(ahead) < 2 or ahead[1].kind != "stat" or (len(ahead) > 2 and ahead[2].kind == "number")

    def _is_used_as_a_noun(self, verb: Term, ahead: list[Term]) -> bool:
        if verb.value not in _DEEDS_AS_NOUNS:
            return False
        before = self.done[-1] if self.done and not self.lead.link and not self.lead.preposition else None
        is_described = before is not None and before.kind == "stat" and bool(before.article or before.owner)
        is_described = is_described and verb.text in ("hit", "attack", "drink")
        is_led = self.lead.owner is not None or (bool(self.lead.article) and self.lead.text != "both")
        is_counted = self.lead.number == 0 or (self.lead.number == 1 and verb.text == "hit")
        return is_led or is_counted or is_described or verb.text.endswith(" card")

    def _only_says_what_it_is(self, term: Term) -> bool:
        """The last word of "the helmet card"."""
        follows_a_title = bool(self.done) and self.done[-1].kind == "card" and self.lead.text == ""
        is_bare = (
            not (self.lead.link or self.lead.preposition or self.lead.owner) and self.lead.number is None
        )
        return follows_a_title and is_bare and term.is_a("thing", "card", "totem", "malediction")

    def _end_number(self) -> None:
        """A number that no noun follows is a term of its own."""
        lead = self.lead
        if lead.number is not None:
            lead.kind, lead.text = "number", str(lead.number)
            self.done.append(lead)
            self.lead = Term("filler", "", "")


def _may_be_noun(term: Term) -> bool:
    if term.kind == "verb":
        return term.value in _DEEDS_AS_NOUNS and not term.text.split()[0].endswith(("s", "ed"))
    return term.kind in _NOUNS
