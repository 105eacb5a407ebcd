"""The cards that a story names. The less a piece of a title says by itself, the more must point to a card."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.library import Library
from referee.cards.mentions import Titles, titles_of
from referee.queries.scenes.sentences.lexicon import Sense, the_lexicon
from referee.queries.scenes.sentences.typed import TypedWord
from referee.rules.search.vocabulary import items

_SMALL_WORDS = frozenset(
    items(
        "a, an, the, my, your, his, her, their, this, that, it, its, i, im, me, you, on, to, into, at, with,"
        " and, but, for, of, in, is, was, so, then, he, she, him, them, do, does, can, if, what"
    )
)
_STORY_KINDS = ("character", "verb", "stat", "number", "debuff", "thing", "question", "state")
_LEADING_ON = ("preposition", "link", "article", "if", "subject", "auxiliary", "question")
_NO_TITLE = "its printed title"
"""Such a card is listed under a description, which would be taken for the story's own words."""
_SKIPPED_IN_A_TITLE = 3
_MOST_TITLES_WITH_A_WORD = 30

# The evidence that some words name a card: what they say themselves, and what stands round them.
_RARE_WORD, _PLAIN_WORD, _SMALL_WORD, _IN_A_RUN = 2.0, 0.7, 0.4, 0.5
_STRONG_SIGN, _SIGN, _ENOUGH = 2.0, 1.0, 4.0
_PLAYING = (Sense("verb", "play"), Sense("verb", "respond"), Sense("verb", "power_up"))
_DRINKING = (Sense("verb", "drink"), Sense("verb", "reveal"))


class TitleSpan(NamedTuple):
    start: int
    end: int
    cards: tuple[Card, ...]
    """Every card that the words fit, the likeliest first."""


class _Piece(NamedTuple):
    start: int
    end: int
    title: str
    weight: float


def titles_in(typed: Sequence[TypedWord], library: Library) -> list[TitleSpan]:
    finder = _Finder(typed[:-1], library)
    pieces = sorted({*finder.whole_titles(), *finder.pieces()}, key=lambda one: (-one.weight, one))
    spans: list[TitleSpan] = []
    for best in pieces:
        if all(best.end <= other.start or other.end <= best.start for other in spans):
            alike = [one for one in pieces if one[:2] == best[:2] and one.weight == best.weight]
            cards = (card for one in alike for card in library.titled(one.title))
            spans.append(TitleSpan(best.start, best.end, tuple(dict.fromkeys(cards))))
    return sorted(spans)


@lru_cache(maxsize=16)
def _by_root(titles: Titles) -> tuple[dict[str, list[str]], dict[str, list[tuple[str, int]]]]:
    """The roots of each title's words, and the titles and places that have each root."""
    roots = {title: [*map(the_lexicon().root, said)] for title, said in titles.words.items()}
    places: dict[str, list[tuple[str, int]]] = {}
    for title, its_roots in roots.items():
        for at, root in enumerate(its_roots):
            places.setdefault(root, []).append((title, at))
    return roots, {root: some for root, some in places.items() if len(some) <= _MOST_TITLES_WITH_A_WORD}


def _senses_of(typed: Sequence[TypedWord]) -> list[Sense]:
    """Word by word, except that "Pain" is no rare word in "Pain Curse"."""
    lexicon = the_lexicon()
    senses = [lexicon.sense_of(word.text) for word in typed]
    for at, pair in enumerate(pairwise(typed)):
        sense, length = lexicon.sense_at([said for word in pair for said in lexicon.plain(word.text)])
        if length > 1 and sense.kind in ("debuff", "stat", "rune", "thing", "state"):
            senses[at : at + 2] = sense, sense
    return senses


class _Finder:
    def __init__(self, typed: Sequence[TypedWord], library: Library) -> None:
        lexicon = the_lexicon()
        self.typed, self.library, self.titles = typed, library, titles_of(library)
        self.senses = _senses_of(typed)
        self.said = [
            "and" if text == "n" else text if lexicon.knows(text) else self.titles.mended(text)
            for text, *_ in typed
        ]
        self.roots = [*map(lexicon.root, self.said)]
        self.title_roots, self.places = _by_root(self.titles)

    def whole_titles(self) -> Iterator[_Piece]:
        as_typed = [word.text for word in self.typed]
        found = *self.titles.whole(as_typed, self.said), *self.titles.nicknamed(as_typed, self.said)
        for start, end, title, _, is_whole in found:
            is_watered_down = title == "water" and "down" in self.said[end : end + 4]
            if not is_watered_down and (
                is_whole or not any(one.marks for one in self.typed[start + 1 : end])
            ):
                yield _Piece(start, end, title, end - start + 0.6 + 0.3 * is_whole)

    def pieces(self) -> Iterator[_Piece]:
        for start, root in enumerate(self.roots):
            for title, at in () if self.said[start] in _SMALL_WORDS else self.places.get(root, ()):
                matched = self._matched(start, self.title_roots[title], at)
                cards = self.library.titled(title)
                if self._evidence(matched, cards) >= _ENOUGH:
                    yield _Piece(min(matched), max(matched) + 1, title, self._weight(matched, cards))

    def _weight(self, matched: dict[int, int], cards: Sequence[Card]) -> float:
        """The most words win. A tie goes to a named player's card, then to words as they stand in a title."""
        places = sorted(matched.values())
        is_unbroken = places[-1] - places[0] < len(places)
        return (
            len(places) + 0.2 * self._is_its_owner_named(cards) + 0.1 * is_unbroken + 0.05 * (places[0] == 0)
        )

    def _matched(self, start: int, title: Sequence[str], at: int) -> dict[int, int]:
        """For each typed word that goes with the one at `start`, its place in the title."""
        matched = {start: at}
        for back in range(1, min(start, at) + 1):
            if self.roots[start - back] != title[at - back] or self.said[start - back] not in _SMALL_WORDS:
                break
            matched[start - back] = at - back
        for place in range(start + 1, len(self.said)):
            if (found := self._place_in_title(place, title, matched)) is not None:
                matched[place] = found
            elif self.said[place] not in _SMALL_WORDS or self.typed[place].marks or place - 1 not in matched:
                break
        while self._belongs_to_the_story(last := max(matched), matched, len(title)):
            del matched[last]
        return matched

    def _place_in_title(self, place: int, title: Sequence[str], matched: dict[int, int]) -> int | None:
        """A word of the story must be next in the title, small ones aside. A rare one may be anywhere."""
        after = matched[max(matched)] + 1
        if self.typed[place].marks:
            reach: Sequence[int] = [after] if place - 1 in matched else []
        elif self.senses[place].kind in _STORY_KINDS:
            small = takewhile(_SMALL_WORDS.__contains__, title[after:])
            reach = range(after, after + 1 + len([*small])) if place - 1 in matched else []
        elif self._is_rare(place) and place - 1 in matched:
            reach = [*range(after, len(title)), *range(after)]
        else:
            reach = range(after, after + 1 + _SKIPPED_IN_A_TITLE)
        free = (at for at in reach if at < len(title) and at not in matched.values())
        return next((at for at in free if title[at] == self.roots[place]), None)

    def _belongs_to_the_story(self, last: int, matched: dict[int, int], length: int) -> bool:
        if self.said[last] not in _SMALL_WORDS:
            return False
        follows_on = matched.get(last - 1) == matched[last] - 1 and not self.typed[last].marks
        is_its_end = matched[last] == length - 1
        return not follows_on or (self.senses[last].kind in _LEADING_ON and not is_its_end)

    def _is_rare(self, at: int) -> bool:
        return self.senses[at].kind in ("unknown", "filler") and self.said[at] not in self.titles.plain

    def _is_a_pet(self, at: int, cards: Sequence[Card]) -> bool:
        """A name in a title, such as Pooky's, that is not its owner's."""
        return self.senses[at].kind == "character" and self.senses[at].value != cards[0].owner

    def _evidence(self, matched: dict[int, int], cards: Sequence[Card]) -> float:
        start, end = min(matched), max(matched) + 1
        rare = sum(self._is_rare(at) or (len(matched) > 1 and self._is_a_pet(at, cards)) for at in matched)
        small = sum(self.said[at] in _SMALL_WORDS for at in matched)
        is_story = all(
            self.senses[at].kind in _STORY_KINDS or self.said[at] in _SMALL_WORDS for at in matched
        )
        if _NO_TITLE in cards[0].unknown or (
            not rare and len(matched) < 3 + (is_story and matched[start] > 0)
        ):
            return 0
        weight = _RARE_WORD * rare + _SMALL_WORD * small + _PLAIN_WORD * (len(matched) - rare - small)
        weight += _IN_A_RUN * (len(matched) > 1 and (matched[start] == 0 or bool(rare)))
        return weight + self._signs(start, end, cards)

    def _signs(self, start: int, end: int, cards: Sequence[Card]) -> float:
        lead, owners = self._sense_before(start), {Sense("character", card.owner or "") for card in cards}
        is_a_drink, word = cards[0].type in DRINK_DECK_TYPES, self.typed[start]
        strong = (
            lead in (_DRINKING if is_a_drink else _PLAYING),
            self.said[end : end + 1] in (["card"], ["one"], ["thing"]) and not self.typed[end].marks,
            cards[0].type == "totem" or cards[0].malediction,
        )
        weak = (
            self._is_its_owner_named(cards),
            lead in owners or lead in (Sense("preposition", "with"), Sense("auxiliary", "do")),
            lead.kind in ("verb", "subject") and lead not in _DRINKING,
            start > 0 and self.senses[start - 1].kind == "owner",
            word.is_capital and not word.opens_a_sentence and self.senses[start].kind != "character",
        )
        return _STRONG_SIGN * any(strong) + _SIGN * min(sum(weak), 2)

    def _is_its_owner_named(self, cards: Sequence[Card]) -> bool:
        return any(Sense("character", card.owner or "") in self.senses for card in cards)

    def _sense_before(self, start: int) -> Sense:
        """An article or an owner aside."""
        for at in reversed(range(max(0, start - 4), start)):
            if self.typed[at + 1].opens_a_sentence:
                break
            if self.senses[at].kind not in ("article", "owner", "pointer", "particle"):
                return self.senses[at]
        return Sense("filler")
