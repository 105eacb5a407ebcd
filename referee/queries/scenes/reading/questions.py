"""Which clauses hold the point at issue, and those that ask whether something can be done."""

from dataclasses import replace

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.deeds import read_deed
from referee.queries.scenes.reading.holdings import read_holdings
from referee.queries.scenes.reading.matters import KEEPING
from referee.queries.scenes.reading.points import read_point
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Point, Story, acts_of

_COMING_OF_IT = ("", "lose", "win", "keep", "happen", "trigger", "work", "go", "gain")
_OTHER_DEEDS = ("play", "respond", "spike", "dilute", "pass", "raise", "cheat", "power_up", "aim", "start")
_DOING = (*RESPONSES, *_OTHER_DEEDS)
_DOING_TO_OTHERS = ("hit", "give", "heal")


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


def read_asked(clause: StoryClause, so_far: StorySoFar) -> None:
    story = so_far.story
    if clause.link == "or" and story.points:
        story.points[-1].is_plain = False
    if clause.link == "to" and story.points and story.points[-1].matter == "deed":
        read_deed(clause, so_far)
    elif _asks_if_somebody_is_spared(clause, so_far):
        _read_sparing(clause, so_far)
    elif _asks_for_a_rule(clause):
        story.asks_for_a_rule = True
    elif _asks_if_it_can_be_done(clause, story):
        _read_attempt(clause, so_far)
    else:
        _read_what_it_tells(clause, so_far)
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


def _read_sparing(clause: StoryClause, so_far: StorySoFar) -> None:
    """It is the opposite of asking whether they lose anything."""
    clause.verb, clause.subjects = Term("verb", "lose", "lose"), clause.agents
    if point := read_point(clause, so_far):
        is_plain = point.is_plain and point.matter != "debuff"
        so_far.story.points.append(replace(point, sign=KEEPING, is_plain=is_plain))


def _asks_for_a_rule(clause: StoryClause) -> bool:
    """A scene cannot try an answer to a Debuff, nor such things as paying again or discarding."""
    if clause.action in RESPONSES:
        return any(not term.preposition for term in clause.find("debuff"))
    can_be_shown = clause.action in (*_COMING_OF_IT, *_DOING, *_DOING_TO_OTHERS)
    return clause.auxiliaries[:1] == ["can"] and clause.mood == "asked" and not can_be_shown


def _asks_if_it_can_be_done(clause: StoryClause, story: Story) -> bool:
    if clause.question:
        return False
    is_by_a_card = clause.action in ("work", "trigger") and any(
        term.kind == "card" for term in clause.subjects
    )
    if "can" in clause.auxiliaries:
        is_a_card = not clause.verb and clause.has("card")
        return clause.action in (*_DOING, *_DOING_TO_OTHERS) or is_a_card or is_by_a_card
    if clause.is_passive and not clause.has("card"):
        return clause.action in RESPONSES and any(deed.does == clause.action for deed in story.deeds)
    return (
        clause.action in _DOING or is_by_a_card or (clause.action == "hit" and clause.has("particle", "back"))
    )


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
