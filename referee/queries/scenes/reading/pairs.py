"""Whether all that is asked is if one card can answer another, and which of them would do the answering."""

from typing import cast

from referee.cards.card import Card
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.plays import own_card
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Act, acts_of

_ANSWERING = (*RESPONSES, "play", "respond", "work", "trigger")


def cards_in_question(asked: list[StoryClause], so_far: StorySoFar) -> list[Card]:
    """Naming two cards is not enough: "can I discard this with that" asks something else."""
    terms = [term for clause in so_far.clauses for term in clause.terms]
    if any(map(_is_more_than_a_card, terms)) or _is_a_story(asked, terms, so_far):
        return []
    if not all(_asks_of_answering(clause, terms) for clause in asked or so_far.clauses):
        return []
    cards = _answering_card_first(asked, so_far)
    return cards if len(cards) > 1 or any(term.is_a("thing", "combo", "totem") for term in terms) else []


def _is_more_than_a_card(term: Term) -> bool:
    is_a_number = term.kind in ("stat", "number") and (term.number or 0) > (
        term.kind == "number" and not term.preposition
    )
    return is_a_number or term.kind in ("debuff", "rune", "malediction") or term.is_a("thing", "power_up")


def _is_a_story(asked: list[StoryClause], terms: list[Term], so_far: StorySoFar) -> bool:
    characters = {term.value for term in terms if term.kind == "character"}
    is_only_told = not asked and any(term.is_player for term in terms)
    return is_only_told or len(characters) > 2 or any(deed.aims for deed in so_far.story.deeds)


def _asks_of_answering(clause: StoryClause, terms: list[Term]) -> bool:
    if clause.action == "happen":
        return not any(term.is_person for term in terms)
    if clause.action in ("", "get"):
        is_of_a_card = clause.has("card") or clause.has("state", "legal") or "can" in clause.auxiliaries
        return is_of_a_card and not clause.has("stat") and not clause.question
    return clause.action in _ANSWERING and not clause.question


def _answering_card_first(asked: list[StoryClause], so_far: StorySoFar) -> list[Card]:
    """The same for "does X stop Y" and "he played Y, can I use X". Totems keep their order, and come last."""
    naming = [clause for clause in so_far.clauses if clause.has("card")]
    if not naming:
        return []
    last = ([clause for clause in naming if clause in asked] or naming)[-1]
    terms = [term for clause in naming for term in clause.terms if term.kind == "card"]
    in_the_last = [term for term in terms if term in last.terms]
    own = own_card(in_the_last, last, cast(Act, last.action))
    ranked = sorted(terms, key=lambda term: (term is not own, term in in_the_last, -term.at))
    ranked = [*(term for term in ranked if not term.is_totem), *(term for term in terms if term.is_totem)]
    cards = list(dict.fromkeys(_card_of(term, so_far) for term in ranked))
    answers_itself = len(terms) > 1 and len(cards) == 1 and acts_of(cards[0]) == ["negate"]
    return cards * 2 if answers_itself else cards


def _card_of(term: Term, so_far: StorySoFar) -> Card:
    return next((card for card in term.cards if card in so_far.story.cards), term.cards[0])
