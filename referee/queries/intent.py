"""What a typed question asks of the cards that it names."""

import re
from collections.abc import Sequence
from typing import Literal

from rapidfuzz import fuzz

from referee.cards.card import Card
from referee.cards.effects import Ignore, IgnoreDrink, Negate
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.queries.circumstances import Circumstances
from referee.rules.search.index import the_index
from referee.rules.search.vocabulary import stem
from referee.text import words

Wish = Literal["facts", "responses"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ANSWERING = _words(
    "answer answers answered beat beats beaten block blocks blocked cancel cancels cancelled canceled counter"
    " counters countered dodge avoid defend ignore ignores ignored negate negates negated respond stop stops"
    " stopped against"
)
_ASKING = _words(
    "what whats wat wut wtf how hows when which is it its do does did exactly again even actually the a an"
    " this that card cards drink malediction totem mean means say says work works explain tell me about pls"
    " please so ok and much many hit hits for damage dmg alcohol booze strong type kind of can i play use"
    " you be to with my in"
)
_KINDS_OF_CARD = _words("malediction totem drink hit hits damage dmg alcohol booze")
_ANSWERED = _words("answered beaten blocked cancelled canceled countered ignored negated stopped")
_WAYS: tuple[tuple[str, frozenset[str], tuple[type, ...]], ...] = (
    (
        "Negate",
        _words("negate negates negated cancel cancels cancelled canceled counter countered"),
        (Negate,),
    ),
    ("Ignore", _words("ignore ignores ignored block blocks blocked dodge"), (Ignore, IgnoreDrink)),
)
_TWO_LEFT = re.compile(r"\b((2|two) (players?|of us|people|left)|1 ?v ?1|heads up)\b")
_SOME_LEFT = re.compile(r"\b([3-9]) (players?|of us|people)\b")
_MAY_RESPOND = (None, "sometimes", "anytime", "gambling", "cheating")
_BESIDES_DAMAGE = ("heal", "gain", "netzero", "alcohol", "gold")
_ALIKE = 75


def wish_about(card: Card, question: str, library: Library) -> Wish | None:
    """None where the question says more than that, and so is one for the rules."""
    rest = _beyond(question, [card])
    if not _is_the_one_to_answer(card, question, library):
        return "facts" if rest <= _ASKING else "responses" if rest <= _ASKING | _ANSWERING else None
    return "facts" if rest <= (_ASKING - _KINDS_OF_CARD) | _ANSWERING else None


def _beyond(question: str, cards: Sequence[Card]) -> set[str]:
    """The words that are no part of these cards' titles."""
    their_own = words(" ".join(f"{card.title} {card.owner or ''}" for card in cards)).split()
    said = words(question).split()
    return {
        word for word in said if word != "idts" and all(fuzz.ratio(word, own) < _ALIKE for own in their_own)
    }


def _is_the_one_to_answer(card: Card, question: str, library: Library) -> bool:
    """As in "can the helmet stop a Malediction", where the card is not the one to be stopped."""
    said, its_own = words(question).split(), words(card.title).split()
    verbs = (at for at, word in enumerate(said) if word in _ANSWERING - _ANSWERED and word not in its_own)
    at = next(verbs, None)
    if at is None or card.type not in _MAY_RESPOND:
        return False
    is_named_before = bool(cards_named_in(" ".join(said[:at]), library))
    is_said_of_it = "it" not in said[at:] and not {"what", "which", "how"} & set(said[at - 2 : at])
    return (is_named_before and is_said_of_it) or "with" in said[at:]


def answer_and_against(cards: Sequence[Card]) -> list[Card]:
    """Empty if neither of the first two could answer anything. Otherwise one that could comes first."""
    first, second = cards[:2]
    if first.type in _MAY_RESPOND or second.type == "sea_event":
        return [first, second]
    return [second, first] if second.type in _MAY_RESPOND or first.type == "sea_event" else []


def is_only_of_damage(question: str) -> bool:
    """As in "can the helmet block a combo that hurts me"."""
    terms = set(the_index().read(question))
    return bool(terms & {stem("damage"), stem("fortitude")}) and terms.isdisjoint(map(stem, _BESIDES_DAMAGE))


def way_asked(question: str) -> tuple[str, tuple[type, ...]]:
    """How the asker wants to answer a card: a verb, and the effects that do it, if not just any."""
    said = set(words(question).split())
    return next(((verb, kinds) for verb, some, kinds in _WAYS if said & some), ("answer", ()))


def circumstances_in(question: str) -> Circumstances:
    said = words(question)
    some = _SOME_LEFT.search(said)
    return Circumstances(players=2 if _TWO_LEFT.search(said) else int(some[1]) if some else None)
