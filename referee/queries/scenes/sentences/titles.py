"""The cards that a story names. After a word such as "plays", a small piece of a title will do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.library import Library
from referee.cards.mentions import Mention, Titles, titles_of
from referee.queries.scenes.sentences.lexicon import Sense, StoryWords
from referee.rules.search.vocabulary import stem

_SMALL_WORDS = frozenset(
    [
        "a",
        "an",
        "the",
        "my",
        "your",
        "his",
        "her",
        "their",
        "this",
        "that",
        "it",
        "its",
        "i",
        "im",
        "me",
        "you",
        "on",
        "to",
        "at",
        "with",
        "and",
        "but",
        "for",
        "of",
        "in",
        "is",
        "so",
        "then",
        "he",
        "she",
        "him",
        "them",
        "do",
        "does",
        "can",
        "if",
    ]
)
_BEFORE_A_CARD = {
    *(Sense("verb", verb) for verb in ("play", "have", "drink", "reveal", "respond", "power_up")),
    *(Sense("preposition", preposition) for preposition in ("with", "by")),
    Sense("auxiliary", "do"),
}
_STORY_KINDS = {"stat", "thing", "number", "debuff", "malediction", "rune", "verb", "particle", "article"}
_BEFORE_A_VERB = ("subject", "name", "link", "debuff", "card", "unclear")
_NO_TITLE = "its printed title"
"""Such a card is listed under a description, which would be taken for the story's own words."""
_SKIPPED_IN_A_TITLE = 3


class TitleSpan(NamedTuple):
    start: int
    end: int
    cards: tuple[Card, ...]
    """Every card that the words fit equally well."""


class _Piece(NamedTuple):
    start: int
    end: int
    title: str
    weight: float


def titles_in(
    typed: Sequence[str], breaks: set[int], library: Library, lexicon: StoryWords
) -> list[TitleSpan]:
    """`breaks` are the places of the words that follow punctuation."""
    titles = titles_of(library)
    mended = [_mended(word, titles, lexicon) for word in typed]
    finder = _PieceFinder(typed, mended, breaks, library, lexicon)
    sure = [*titles.whole(typed, mended), *titles.nicknamed(typed, mended)]
    pieces = [*(_whole(mention) for mention in sure if finder.is_meant(mention)), *finder.pieces()]
    spans: list[TitleSpan] = []
    for best in sorted(pieces, key=lambda piece: (-piece.weight, piece.start)):
        if all(best.end <= other.start or other.end <= best.start for other in spans):
            alike = dict.fromkeys(one.title for one in pieces if one._replace(title=best.title) == best)
            cards = tuple(card for title in alike for card in library.titled(title))
            spans.append(TitleSpan(best.start, best.end, cards))
    return sorted(spans)


def _whole(mention: Mention) -> _Piece:
    weight = mention.end - mention.start + 0.3 + 0.3 * mention.whole
    return _Piece(mention.start, mention.end, mention.title, weight)


def _mended(word: str, titles: Titles, lexicon: StoryWords) -> str:
    return "and" if word == "n" else word if lexicon.knows(word) else titles.mended(word)


class _PieceFinder:
    def __init__(
        self,
        as_typed: Sequence[str],
        typed: Sequence[str],
        breaks: set[int],
        library: Library,
        lexicon: StoryWords,
    ) -> None:
        self.typed, self.breaks, self.library, self.lexicon = typed, breaks, library, lexicon
        self.is_inflected = [word.endswith(("s", "ed")) for word in as_typed]
        self.titles = titles_of(library)
        self.senses = [lexicon.sense_at(lexicon.plain(word))[0] for word in typed]

    def is_meant(self, mention: Mention) -> bool:
        """ "Water it down" names no Drink."""
        return not (mention.title == "water" and "down" in self.typed[mention.end : mention.end + 4])

    def pieces(self) -> Iterator[_Piece]:
        for start, word in enumerate(self.typed):
            # A title may be made a verb, as in "she headlocks him".
            roots = dict.fromkeys(
                (word, word.removesuffix("s"), word.removesuffix("ed"), word.removesuffix("es"), f"{word}s")
            )
            places = [
                place
                for root in roots
                if len(root) > 2 or root == word
                for place in self.titles.places.get(root, ())
            ]
            for title, at in places:
                matched = self._matched(start, self.titles.words[title], at)
                if matched and self._names_it(matched, title, at):
                    # Of two titles that have the same words, the one that opens with them is meant.
                    yield _Piece(start, matched[-1] + 1, title, len(matched) + 0.1 * (at == 0))

    def _matched(self, start: int, title: Sequence[str], at: int) -> list[int]:
        """The places of the typed words that follow the title from there, a few of its words left out."""
        matched, unbroken = [start], 1
        for place in range(start + 1, len(self.typed)):
            word = self.typed[place]
            reach = 1 if place in self.breaks else 1 + _SKIPPED_IN_A_TITLE
            ahead = [one for one in range(at + 1, min(at + 1 + reach, len(title))) if _same(title[one], word)]
            if ahead:
                unbroken += ahead[0] == at + 1 and unbroken == place - start
                at = ahead[0]
                matched.append(place)
            elif word not in _SMALL_WORDS or place in self.breaks or place - matched[-1] > 1:
                break
        runs_to_its_end = at == len(title) - 1 and unbroken == len(matched)
        while matched and not runs_to_its_end and self._belongs_to_the_story(matched, unbroken):
            matched.pop()
        return matched

    def _belongs_to_the_story(self, matched: list[int], unbroken: int) -> bool:
        last = matched[-1]
        if len(matched) > unbroken and self.senses[last].kind in ("character", "verb", "stat", "number"):
            return self.typed[last - 1] not in self.typed[matched[-2] : matched[-2] + 1]
        return self.typed[last] in _SMALL_WORDS and (len(matched) > unbroken or self._may_lead_on(last))

    def _may_lead_on(self, at: int) -> bool:
        return self.senses[at].kind in ("preposition", "link", "article", "if", "subject", "auxiliary")

    def _is_rare(self, at: int) -> bool:
        return not self.lexicon.knows(self.typed[at])

    def _names_it(self, matched: list[int], title: str, at: int) -> bool:
        """The less that the words say by themselves, the more must point to a card: a verb, or its owner."""
        cards = self.library.titled(title)
        if (self.typed[matched[0]] in _SMALL_WORDS and at and len(matched) < 4) or _NO_TITLE in cards[
            0
        ].unknown:
            return False
        rare = [place for place in matched if self._is_rare(place)]
        full = [place for place in matched if self.typed[place] not in _SMALL_WORDS]
        is_a_run = matched[-1] - matched[0] < len(matched) and len(full) >= 2
        if len(rare) > 1 or (rare and (cards[0].type == "totem" or cards[0].malediction)):
            return True
        if is_a_run and len(matched) >= (3 if rare else 5):
            return True
        lead = self._word_before(matched[0])
        if lead in (Sense("verb", "drink"), Sense("verb", "reveal")):
            return bool(rare) and cards[0].type in DRINK_DECK_TYPES
        is_theirs = any(Sense("character", card.owner or "") in self.senses for card in cards)
        is_story = {self.senses[place].kind for place in full} <= _STORY_KINDS
        if is_theirs and (
            (rare and len(matched) > 1) or (len(matched) >= 3 and at == 0 and (is_a_run or not is_story))
        ):
            return True
        if lead in _BEFORE_A_CARD:
            return (is_a_run and (at == 0 or not is_story)) or (
                bool(rare) and (lead.value == "play" or is_theirs or len(matched) > 1)
            )
        is_odd = any(not self.lexicon.is_rules_word(self.typed[place]) for place in rare)
        if lead.kind == "character" and any(lead.value == card.owner for card in cards):
            return is_odd or (is_a_run and at == 0 and not is_story) or self._is_a_verb(rare)
        return (is_odd and len(matched) > 1) or (
            is_theirs and lead.kind in _BEFORE_A_VERB and self._is_a_verb(rare)
        )

    def _is_a_verb(self, rare: list[int]) -> bool:
        """A word such as "headlocks", with somebody or something to do it to."""
        following = self.senses[rare[0] + 1 : rare[0] + 2] if rare else []
        has_object = any(
            sense.kind in ("character", "object", "owner", "pointer", "article", "name")
            for sense in following
        )
        return has_object and self.is_inflected[rare[0]]

    def _word_before(self, start: int) -> Sense:
        """An article or an owner aside."""
        for at in range(start - 1, max(-1, start - 5), -1):
            sense = self.senses[at]
            is_possessive = sense.kind == "character" and self.typed[at].endswith("s")
            if sense.kind not in ("article", "owner", "pointer", "particle") and not is_possessive:
                return sense
        return Sense("filler")


def _same(in_title: str, typed: str) -> bool:
    return typed in (in_title, f"{in_title}s") or (
        len(typed) > 3 and in_title[:3] == typed[:3] and stem(in_title) == stem(typed)
    )
