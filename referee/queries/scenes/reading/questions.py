"""Which clauses hold the point at issue, and those that ask whether something can be done."""

from dataclasses import replace
from typing import cast

from referee.cards.card import Card
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.deeds import read_deed
from referee.queries.scenes.reading.holdings import read_holdings
from referee.queries.scenes.reading.plays import own_card
from referee.queries.scenes.reading.points import read_point
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Act, Point, acts_of

_ANSWERING = (*RESPONSES, "play", "respond", "work", "trigger")
_COMING_OF_IT = ("", "lose", "win", "keep", "happen", "trigger", "work", "go", "gain")
_DOING = (
    *RESPONSES,
    "play",
    "respond",
    "spike",
    "dilute",
    "pass",
    "raise",
    "cheat",
    "power_up",
    "aim",
    "start",
)


def clauses_asked(clauses: list[StoryClause]) -> list[StoryClause]:
    """What somebody claims is the point at issue when nothing else is asked.

    A claim ahead of any deed is the story itself, as in "he says Gerki hit him".
    """
    has_begun = False
    for clause in clauses:
        is_story = clause.action == "play" or clause.has("card") or not has_begun
        if clause.mood == "claimed" and is_story and "can" not in clause.auxiliaries:
            clause.mood = "told"
        has_begun = has_begun or (clause.mood == "told" and (clause.action == "hit" or clause.has("card")))
    questions = [clause for clause in clauses if clause.mood == "asked"]
    claims = [clause for clause in clauses if clause.mood == "claimed"]
    if any(clause.verb or clause.objects or clause.question or clause.rest for clause in questions):
        return questions
    if questions and claims:
        # "Does he?" asks the last thing that was claimed.
        claims[-1].mood, claims[-1].negated = "asked", False
        return claims[-1:]
    return [*claims, *questions]


def cards_in_question(asked: list[StoryClause], so_far: StorySoFar) -> list[Card]:
    """Naming two cards is not enough: "can I discard this with that" asks something else."""
    terms = [term for clause in so_far.clauses for term in clause.terms]
    about = asked or so_far.clauses
    is_of_more = any(
        term.kind in ("debuff", "rune", "malediction") or term.is_a("thing", "power_up") for term in terms
    )
    is_of_more |= any(term.kind in ("stat", "number") and term.number for term in terms)
    is_of_answering = all(_asks_of_answering(clause, terms) for clause in about)
    is_told = not asked and any(term.is_player for term in terms)
    is_told = is_told or len({term.value for term in terms if term.kind == "character"}) > 2
    is_told = is_told or any(one.aims for one in so_far.story.deeds)
    cards = _answering_card_first(asked, so_far)
    return cards if len(cards) > 1 and is_of_answering and not (is_of_more or is_told) else []


def _asks_of_answering(clause: StoryClause, terms: list[Term]) -> bool:
    if clause.action == "happen":
        return not any(term.is_person for term in terms)
    if clause.action in ("", "get"):
        is_of_a_card = clause.has("card") or clause.has("state", "legal") or "can" in clause.auxiliaries
        return is_of_a_card and not clause.has("stat") and not clause.question
    return clause.action in _ANSWERING and not clause.question


def _answering_card_first(asked: list[StoryClause], so_far: StorySoFar) -> list[Card]:
    """ "Does X stop Y" and "he played Y, can I use X" ask the same."""
    naming = [one for one in so_far.clauses if one.has("card")]
    terms = [term for clause in naming for term in clause.terms if term.kind == "card"]
    if not terms:
        return []
    last = [one for one in naming if one in asked][-1:] or naming[-1:]
    there = [term for term in last[0].terms if term.kind == "card"]
    own = own_card(there, last[0], cast(Act, last[0].action))
    elsewhere = [term for term in reversed(terms) if term not in there]
    cards = [_card_of(term, so_far) for term in (*filter(None, [own]), *elsewhere, *there)]
    cards = list(dict.fromkeys(cards))
    totems = dict.fromkeys(term.cards[0] for term in terms if term.is_totem)
    is_itself = len(terms) > 1 and len(cards) == 1 and acts_of(cards[0]) == ["negate"]
    return [*(card for card in cards if card not in totems), *totems] * (1 + is_itself)


def _card_of(term: Term, so_far: StorySoFar) -> Card:
    return next((card for card in term.cards if card in so_far.story.cards), term.cards[0])


def read_asked(clause: StoryClause, so_far: StorySoFar) -> None:
    story = so_far.story
    if clause.link == "or" and story.points:
        story.points[-1].is_plain = False
    if clause.link == "to" and story.points and story.points[-1].matter == "deed":
        read_deed(clause, so_far)
    elif _asks_if_somebody_is_spared(clause, so_far) and clause.verb:
        # It is the opposite of asking whether they lose anything.
        clause.verb.value, clause.subjects = "lose", clause.agents
        if point := read_point(clause, so_far):
            story.points.append(replace(point, sign=0, is_plain=point.is_plain and point.matter != "debuff"))
    elif clause.action in RESPONSES and any(not term.preposition for term in clause.find("debuff")):
        story.asks_for_a_rule = True
    elif _asks_if_it_can_be_done(clause) or any(
        one.does == clause.action and one.does in RESPONSES for one in story.deeds if not clause.question
    ):
        _read_attempt(clause, so_far)
    elif clause.auxiliaries[:1] == ["can"] and clause.action not in _COMING_OF_IT and clause.mood == "asked":
        story.asks_for_a_rule = True
    else:
        _read_what_it_tells(clause, so_far)
        for term in clause.find("hedge"):
            term.read = term.text == "instead"
        if point := read_point(clause, so_far):
            story.points.append(point)
        elif clause.mood == "asked":
            story.is_point_unread = True


def _read_what_it_tells(clause: StoryClause, so_far: StorySoFar) -> None:
    """As in "what do I lose from Down Pooky with a Pain Curse"."""
    players = [term for term in clause.terms if term.is_player][:1]
    played = {card.title for card in so_far.story.played}
    cards = [term for term in clause.find("card") if played.isdisjoint(card.title for card in term.cards)]
    if cards and (cards[0].is_drink or not acts_of(cards[0].cards[0])) and not clause.has("thing", "shield"):
        subjects, aimed_at = (players, []) if cards[0].is_drink else (cards[:1], [*players])
        deed = StoryClause(
            clause.at, subjects=subjects, rest=[*aimed_at, *(one for one in cards if one not in subjects)]
        )
        read_deed(deed, so_far)
    if clause.question:
        held = [term for term in clause.rest if term.preposition in ("with", "at") and term.article != "the"]
        read_holdings(StoryClause(clause.at, subjects=players, implied=clause.implied, rest=held), so_far)


def _asks_if_somebody_is_spared(clause: StoryClause, so_far: StorySoFar) -> bool:
    """As in "does Zot avoid the damage", or "does the helmet save Fiona too"."""
    if clause.action not in ("ignore", "stop") or "can" in clause.auxiliaries or not so_far.last:
        return False
    is_of_another = any(term.is_player and not term.preposition for term in clause.rest)
    return is_of_another or (bool(clause.agents) and not clause.has("card"))


def _asks_if_it_can_be_done(clause: StoryClause) -> bool:
    if clause.question or (clause.is_passive and "can" not in clause.auxiliaries and not clause.has("card")):
        return False
    hits_back = clause.action == "hit" and clause.has("particle", "back")
    is_by_a_card = any(term.kind == "card" for term in clause.subjects) and clause.action in (
        "work",
        "trigger",
    )
    if "can" in clause.auxiliaries:
        is_a_card = not clause.verb and clause.has("card")
        return clause.action in (*_DOING, "hit", "give", "heal") or is_a_card or is_by_a_card
    return clause.action in _DOING or hits_back or is_by_a_card


def _read_attempt(clause: StoryClause, so_far: StorySoFar) -> None:
    story = so_far.story
    is_plain, must_work = not clause.negated and clause.mood == "asked", "can" not in clause.auxiliaries
    clause.negated, told = False, list(story.deeds)
    if clause.action in ("work", "trigger") and clause.verb:
        clause.verb.value = "play"
    deed = read_deed(clause, so_far)
    if deed is not None and deed not in told:
        # "Can he hit back?" may be about the hit-back that the story has told already.
        same = [
            one for one in told if not deed.card and one.does == deed.act and deed.actor in (None, one.actor)
        ]
        is_of_the_last = any(term.kind == "pointer" for term in clause.subjects) and not deed.card
        same = same or [one for one in told[-1:] if is_of_the_last and not one.stands_alone]
        if (same and not deed.targets) or (clause.mood == "claimed" and (must_work or not clause.subjects)):
            story.deeds[:], deed = told, next(reversed(same), None)
        else:
            deed.is_tried = True
    if deed is not None:
        story.points.append(
            Point("whether", "deed", deed.actor, int(must_work), deed=deed, is_plain=is_plain)
        )
    elif clause.mood == "asked":
        story.asks_for_a_rule = True
