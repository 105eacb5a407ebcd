"""A story's words as terms: each a person, card, verb or other word of the lexicon."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.library import Library
from referee.queries.scenes.sentences.lexicon import Kind, the_lexicon
from referee.queries.scenes.sentences.titles import TitleSpan, titles_in
from referee.queries.scenes.sentences.typed import TypedWord, typed_words

_PEOPLE: tuple[Kind, ...] = ("subject", "person", "object", "owner", "character", "name")
_NOUNS: tuple[Kind, ...] = ("card", "stat", "debuff", "malediction", "rune", "thing")
_LEADING_ON: tuple[Kind, ...] = ("preposition", "link", "auxiliary")
_MOST_DIGITS = 3


@dataclass(eq=False)
class Term:
    kind: Kind
    value: str
    text: str
    """As it was typed."""
    at: int = 0
    """Which word of the question it begins at."""
    is_capital: bool = False
    has_apostrophe_s: bool = False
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
    def is_group(self) -> bool:
        return self.is_a("person", "all", "others", "nobody", "anyone")

    @property
    def is_player(self) -> bool:
        return self.is_person and not self.is_group

    @property
    def is_noun(self) -> bool:
        return self.kind in _NOUNS

    @property
    def is_drink(self) -> bool:
        return self.kind == "card" and self.cards[0].type in DRINK_DECK_TYPES

    @property
    def is_totem(self) -> bool:
        return self.kind == "card" and self.cards[0].type == "totem"

    @property
    def is_bare(self) -> bool:
        """Nothing leads up to it."""
        return not (self.link or self.preposition or self.article or self.owner) and self.number is None

    def is_a(self, kind: Kind, *values: str) -> bool:
        return self.kind == kind and (not values or self.value in values)

    def ends_with(self, *endings: str) -> bool:
        """Of its first word."""
        return self.text.partition(" ")[0].endswith(endings)


def terms_of(question: str, library: Library, names: Collection[str] = ()) -> list[Term]:
    """With punctuation as links of its own. `names` are those of the players at the asker's table."""
    typed = typed_words(question)
    titles = {span.start: span for span in titles_in(typed, library)}
    for span in titles.values():
        typed[span.end] = _without_the_titles_stop(span, typed)
    terms: list[Term] = []
    at = 0
    while at < len(typed):
        terms += [Term("link", "." if mark == "!" else mark, "", at) for mark in typed[at].marks]
        if span_here := titles.get(at):
            end = span_here.end
            text = " ".join(word.text for word in typed[at:end])
            terms.append(Term("card", "", text, at, cards=span_here.cards))
        else:
            stops = (one for one in range(at + 1, len(typed)) if typed[one].marks or one in titles)
            end = next(stops, at + 1)
            terms += _of_plain_words(typed, at, end, names)
        at = end
    return terms


def _without_the_titles_stop(span: TitleSpan, typed: Sequence[TypedWord]) -> TypedWord:
    """The word after a title. The mark that ends "Down Pooky!" need not end the sentence."""
    following, title = typed[span.end], span.cards[0].title.rstrip('"')
    own = next(
        (mark for mark in following.marks if mark == title[-1] or (mark in "?!" and mark in title)), None
    )
    if own is None:
        return following
    leads_on = bool(following.text) and the_lexicon().sense_of(following.text).kind in _LEADING_ON
    is_in_lower_case = bool(following.text) and typed[span.start].is_capital and own != "."
    goes_on = not following.is_capital and (leads_on or is_in_lower_case)
    others = tuple(mark for mark in following.marks if mark != own)
    return following._replace(marks=others if goes_on or "," in others else (*others, "."))


def _of_plain_words(
    typed: Sequence[TypedWord], start: int, end: int, names: Collection[str]
) -> Iterator[Term]:
    lexicon = the_lexicon()
    pairs = [
        (word, at) for at in range(start, end) if typed[at].text for word in lexicon.plain(typed[at].text)
    ]
    said, place = [word for word, _ in pairs], 0
    while place < len(said):
        (kind, value), length = lexicon.sense_at(said[place:])
        first, last = pairs[place][1], pairs[place + length - 1][1]
        text = " ".join(word.text for word in typed[first : last + 1])
        name = next((one for one in (text, text.removesuffix("s")) if one in names), None)
        if name and (kind in ("unknown", "filler", "name") or typed[first].is_capital) and name != value:
            kind, value = "name", name
        elif kind == "number" and len(value) > _MOST_DIGITS:
            kind = "hedge"
        yield Term(kind, value, text, first, typed[first].is_capital, typed[last].has_apostrophe_s)
        place += length
