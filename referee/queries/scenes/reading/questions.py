"""Which clauses hold the point at issue, and those that ask whether something can be done."""

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.deeds import read_deed
from referee.queries.scenes.reading.holdings import read_holdings
from referee.queries.scenes.reading.points import read_point
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import RESPONSES, Point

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


def read_asked(clause: StoryClause, so_far: StorySoFar) -> None:
    story = so_far.story
    if clause.link == "or" and story.points:
        story.points[-1].is_plain = False
    if clause.link == "to" and story.points and story.points[-1].matter == "deed":
        read_deed(clause, so_far)
    elif _asks_if_it_can_be_done(clause):
        _read_attempt(clause, so_far)
    else:
        _read_what_it_tells(clause, so_far)
        if point := read_point(clause, so_far):
            story.points.append(point)
        elif clause.mood == "asked":
            story.is_point_unread = True


def _read_what_it_tells(clause: StoryClause, so_far: StorySoFar) -> None:
    """As in "what do I lose from Down Pooky with a Pain Curse"."""
    first = next((one for one in clause.rest if one.preposition in ("with", "at", "from", "by", "to")), None)
    told = [one for one in clause.rest if first and one.at >= first.at and one.article != "the"]
    aside = StoryClause(
        clause.at, implied=[one for one in clause.terms if one.is_player][:1] or clause.implied
    )
    aside.rest = [one for one in told if one.kind in ("card", "debuff") or one.preposition in ("with", "at")]
    played = {card.title for card in so_far.story.played}
    if any(term.cards[0].title not in played for term in aside.find("card")):
        read_deed(aside, so_far)
    if clause.question:
        read_holdings(aside, so_far)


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
        if (same and not deed.targets) or (clause.mood == "claimed" and (must_work or not clause.subjects)):
            story.deeds[:], deed = told, next(reversed(same), None)
        else:
            deed.is_tried = True
    if deed is not None:
        story.points.append(
            Point("whether", "deed", deed.actor, int(must_work), deed=deed, is_plain=is_plain)
        )
    elif clause.mood == "asked":
        story.is_point_unread = True
