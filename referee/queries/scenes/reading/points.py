"""One thing that is asked: what happens, how much, who, or whether."""

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import token_of
from referee.queries.scenes.reading.matters import KEEPING, matter_of
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import Person, Point


def read_point(clause: StoryClause, so_far: StorySoFar) -> Point | None:
    """None if the clause asks nothing that a scene shows."""
    if (found := matter_of(clause, so_far)) is None:
        return None
    point = Point("who" if clause.question == "who" else "what" if clause.question else "whether")
    point.matter, point.sign = found
    if point.matter == "debuff":
        point.token = next((token_of(term) for term in clause.terms if term.kind == "debuff"), None)
    _read_number(clause, point)
    point.person = _person(clause, point, so_far)
    point.is_plain = _is_plain(clause, point)
    if point.form == "whether" and _asks_for_a_value(clause, point):
        point.form = "what"
    elif point.form == "whether" and point.matter == "outcome":
        _read_vague_one(clause, point, so_far)
    _read_the_rest(clause, so_far)
    return point


def _read_number(clause: StoryClause, point: Point) -> None:
    counted = *clause.find("number"), *clause.find("stat"), *clause.find("malediction")
    numbers = [term for term in counted if term.number is not None]
    point.number = numbers[0].number if len(numbers) == 1 else None
    if numbers and numbers[0].preposition in ("at", "to", "on", "with"):
        point.sign = KEEPING


def _is_plain(clause: StoryClause, point: Point) -> bool:
    """A word that is not known may be the one that says which way round it is asked."""
    is_a_list = any(
        term.link == "or" or (term.is_person and term.link in ("and", "/")) for term in clause.rest
    )
    may_be_turned = clause.has("unknown") and (clause.verb is None or point.number is not None)
    is_of_a_part = clause.has("particle", "extra") and point.matter in ("fortitude", "alcohol")
    return clause.mood == "asked" and not (clause.negated or is_a_list or may_be_turned or is_of_a_part)


def _asks_for_a_value(clause: StoryClause, point: Point) -> bool:
    """As "Zot's Fortitude?" and "does he lose 2 or 3?" do, with no question word."""
    if point.matter in ("debuff", "runes") and clause.has("particle", "back"):
        return False
    is_bare = clause.action in ("", "happen") and not clause.auxiliaries and point.number is None
    is_a_choice = any(term.link == "or" and term.number is not None for term in clause.terms)
    return is_a_choice or (is_bare and point.matter != "out" and not clause.has("state", "legal"))


def _person(clause: StoryClause, point: Point, so_far: StorySoFar) -> Person | None:
    """None where it is about anyone, or several."""
    terms = [one for term in clause.terms for one in (term.owner, term) if one and one.is_person]
    if clause.action in ("hit", "hit_back", "give"):
        terms = [term for term in terms if term not in clause.agents]
    if not terms:
        goes_on = clause.link in ("and", "/") and so_far.story.points
        return so_far.story.points[-1].person if goes_on else None
    is_several = terms[0].is_group or (terms[0].value == "they" and point.form != "whether")
    is_several = is_several or any(term.link in ("and", "or", "/") for term in terms[1:2])
    goes_back = point.matter == "debuff" and point.sign < 0 and any(one.value == "natyli" for one in terms)
    if point.form == "who" or is_several or goes_back:
        return None
    return so_far.meant(terms[0], clause, _likely_people(point, so_far))


def _likely_people(point: Point, so_far: StorySoFar) -> list[Person]:
    if point.matter == "win":
        return []
    holders = [one for one in so_far.story.people if one.debuffs or point.matter in one.values]
    is_an_actors = point.matter in ("runes", "totems", "in_play") or (
        point.matter == "gold" and point.sign >= 0
    )
    by_role = so_far.actors()[::-1] if is_an_actors else so_far.victims()
    return [*holders, *by_role] if len(holders) == 1 else [*by_role, *holders]


def _read_vague_one(clause: StoryClause, point: Point, so_far: StorySoFar) -> None:
    """The last deed is what "does it work?" and "can he?" are about."""
    is_bare = not clause.verb and not clause.objects and "can" in clause.auxiliaries
    is_legal = clause.has("state", "legal") or is_bare
    wished = [one for one in so_far.clauses if one.mood == "told" and "can" in one.auxiliaries]
    if is_legal and wished and wished[-1] not in so_far.told_in.values():
        so_far.story.asks_for_a_rule = True
    if is_legal or clause.action == "work":
        point.matter, point.deed, point.sign = "deed", so_far.last, 0 if is_legal else 1
    elif not (clause.action in ("lose", "take") and point.person):
        point.form = "what"
        so_far.story.is_point_unread |= bool(clause.auxiliaries)


def _read_the_rest(clause: StoryClause, so_far: StorySoFar) -> None:
    """A question may name again whatever the story has."""
    played = {card.title for card in so_far.story.played}
    played |= {title for one in so_far.story.people for title in one.values.get("in_play", ())}
    for term in clause.terms:
        if term.kind == "card":
            term.read = term.read or any(card.title in played for card in term.cards)
        elif term.kind not in ("unknown", "hedge") or term.text == "instead":
            term.read = True
