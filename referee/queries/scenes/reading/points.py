"""What is asked: what happens, how much, who, or whether."""

from typing import cast

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import is_malediction, token_of
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import STATS, Matter, Person, Point

_SIGNS = {
    **dict.fromkeys(("lose", "pay", "discard", "return", "hit", "trigger", "sober", "reduce", "ante"), -1),
    **dict.fromkeys(("gain", "get", "draw", "heal", "reveal", "drink", "give"), 1),
    **dict.fromkeys(("have", "keep", "happen", "work", "win", "take", "make", "go", ""), 0),
}
_BY_VERB: dict[str, Matter] = {
    **dict.fromkeys(("hit", "heal"), "fortitude"),
    **dict.fromkeys(("pay", "ante"), "gold"),
    **dict.fromkeys(("sober", "drink"), "alcohol"),
}
_BY_THING: dict[str, Matter] = {"totem": "totems", "mark": "mark", "shield": "in_play", "pot": "win"}


def read_point(clause: StoryClause, so_far: StorySoFar) -> Point | None:
    """None if the clause asks nothing that a scene shows."""
    hits_back = "hit_back" in (clause.action, *(one.value for one in clause.terms)) or (
        clause.action == "hit" and clause.has("particle", "back")
    )
    if clause.action not in _SIGNS and not hits_back and not (clause.question and clause.has("stat")):
        return None
    point = Point("who" if clause.question == "who" else "what" if clause.question else "whether")
    point.sign, point.is_plain = _SIGNS.get(clause.action, 0), not clause.negated and clause.mood == "asked"
    if hits_back:
        point.matter = "hit_back"
    else:
        _read_matter(clause, point, so_far)
    _read_number(clause, point)
    point.person = _person(clause, point, so_far)
    if clause.action == "pay" and clause.is_passive:
        point.sign = 1
    if (clause.verb is None or point.number is not None) and clause.has("unknown"):
        # The word that says which way round it is asked may be the one that is not known.
        point.is_plain = False
    if point.matter == "outcome" and point.form == "whether":
        _read_vague_one(clause, point, so_far)
    _read_the_rest(clause, so_far)
    return point


def _read_matter(clause: StoryClause, point: Point, so_far: StorySoFar) -> None:
    stats = [term for term in clause.find("stat") if term.value != "piety"]
    debuffs = [term for term in clause.terms if term.kind == "debuff" and not (stats and term.preposition)]
    things = [_BY_THING[term.value] for term in clause.find("thing", *_BY_THING) if not term.preposition]
    is_out = clause.has("particle", "out") and clause.verb is None
    if is_out or clause.has("state", "out", "alive", "broke"):
        point.matter, point.sign = "out", 0 if clause.has("state", "alive") else -1
    elif clause.action == "win" and not stats:
        point.matter = "win"
    elif any(is_malediction(term, so_far) for term in clause.terms) and not stats:
        point.matter = "maledictions"
        point.sign = 1 if clause.action == "take" else point.sign
    elif debuffs and (not stats or debuffs[0].at < stats[0].at):
        point.matter, point.token = "debuff", token_of(debuffs[0])
        point.sign = _sign_for_a_token(debuffs[0], clause, point.sign, so_far)
    elif stats or clause.question == "drunk":
        _read_stat(clause, stats, point)
    elif clause.find("rune") or things:
        point.matter = things[0] if things else "runes"
        is_back = clause.has("particle", "back") or clause.action == "return"
        point.sign = 0 if is_back and point.matter != "in_play" else point.sign
    else:
        point.matter = _matter_by_verb(clause, so_far)
        point.sign = -1 if point.matter == "debuff" and clause.has("particle", "extra") else point.sign


def _matter_by_verb(clause: StoryClause, so_far: StorySoFar) -> Matter:
    is_counted = clause.question == "amount" or clause.has("number")
    if so_far.curses_are_maledictions and (
        clause.action in ("draw", "discard") or (is_counted and clause.action != "lose")
    ):
        return "maledictions"
    if (
        clause.has("particle", "extra")
        and not clause.question
        and any(one.debuffs for one in so_far.story.people)
    ):
        return "debuff"
    is_a_level = any(term.kind == "number" and term.preposition for term in clause.terms) or (
        not clause.question and clause.action == "lose" and clause.has("pointer")
    )
    if is_a_level:
        told = [stat for one in so_far.story.people for stat in one.values if stat in STATS]
        return cast(Matter, told[0]) if len(set(told)) == 1 else "fortitude"
    if clause.action in ("lose", "take") and is_counted:
        return "fortitude"
    if clause.action in ("keep", "return", "trigger") and not clause.question:
        if any(one.debuffs for one in so_far.story.people):
            return "debuff"
        return "in_play" if any("in_play" in one.values for one in so_far.story.people) else "outcome"
    return _BY_VERB.get(clause.action, "outcome") if clause.question != "what" else "outcome"


def _sign_for_a_token(token: Term, clause: StoryClause, by_verb: int, so_far: StorySoFar) -> int:
    is_on_somebody = any(
        token_of(token) in (None, *one.debuffs) and one.debuffs for one in so_far.story.people
    )
    if clause.has("particle", "back", "away") or clause.action == "go":
        return -1
    if clause.action == "take" or (clause.verb is None and not is_on_somebody):
        return 1
    return (
        -1
        if by_verb > 0 and is_on_somebody and clause.action == "get" and token.article == "the"
        else by_verb
    )


def _read_stat(clause: StoryClause, stats: list[Term], point: Point) -> None:
    stat = stats[0].value if stats else "alcohol"
    if stat == "damage" and clause.question == "what" and clause.verb is None:
        return
    point.matter = "alcohol" if stat == "alcohol" else "gold" if stat == "gold" else "fortitude"
    if stat == "damage" or (clause.action == "take" and stat == "fortitude"):
        point.sign = -1
    elif clause.action in ("take", "win"):
        point.sign = 1
    elif clause.verb is not None and clause.verb.text == "got":
        point.sign = 0
    if len({term.value for term in stats}) > 1:
        point.form, point.matter = "what", "outcome"


def _read_number(clause: StoryClause, point: Point) -> None:
    counted = *clause.take("number"), *clause.take("stat"), *clause.find("malediction")
    numbers = [term for term in counted if term.number is not None]
    point.number = numbers[0].number if len(numbers) == 1 else None
    if numbers and numbers[0].preposition in ("at", "to", "on", "with"):
        point.sign = 0
    elif point.matter == "fortitude" and clause.action == "take":
        point.sign = -1
    is_a_bare_value = clause.action in ("", "happen") and not numbers and point.matter != "out"
    is_a_choice = any(term.link == "or" for term in clause.terms)
    if point.form == "whether" and (is_a_choice or (is_a_bare_value and not clause.auxiliaries)):
        is_told_which = point.matter in ("debuff", "runes") and (
            is_a_choice or clause.has("particle", "back")
        )
        point.form, point.is_plain = ("whether" if is_told_which else "what"), not is_a_choice
    if clause.has("particle", "extra") and point.matter in ("fortitude", "alcohol"):
        point.is_plain = False


def _person(clause: StoryClause, point: Point, so_far: StorySoFar) -> Person | None:
    terms = [one for term in clause.terms for one in (term.owner, term) if one and one.is_person]
    if clause.action in ("hit", "hit_back", "give"):
        terms = [term for term in terms if term not in clause.agents]
    if point.matter == "debuff" and point.sign < 0:
        terms = [] if any(term.value == "natyli" for term in terms) else terms
    if not terms and clause.link in ("and", "/") and so_far.story.points:
        return so_far.story.points[-1].person
    is_several = len(terms) > 1 and terms[1].link in ("and", "or", "/")
    point.is_plain = point.is_plain and not is_several
    is_several = is_several or (bool(terms) and terms[0].value == "they" and point.form != "whether")
    if point.form == "who" or is_several or not terms or terms[0].is_group:
        return None
    holders = [one for one in so_far.story.people if one.debuffs or point.matter in one.values]
    is_the_actors = point.matter in ("runes", "totems", "in_play") or (
        point.matter == "gold" and point.sign >= 0
    )
    likely = so_far.actors()[::-1] if is_the_actors else so_far.victims()
    if point.matter == "win":
        return so_far.meant(terms[0], clause)
    return so_far.meant(terms[0], clause, [*(holders if len(holders) == 1 else ()), *likely, *holders])


def _read_vague_one(clause: StoryClause, point: Point, so_far: StorySoFar) -> None:
    """ "Does it work?" and "can he?" are about the last deed."""
    is_bare = not clause.verb and not clause.objects and "can" in clause.auxiliaries
    is_legal = clause.has("state", "legal") or is_bare
    wished = [one for one in so_far.clauses if one.mood == "told" and "can" in one.auxiliaries]
    if is_legal and wished and wished[-1] not in so_far.told_in.values():
        so_far.story.asks_for_a_rule = True
    if is_legal or clause.action == "work":
        point.matter, point.deed, point.sign = "deed", so_far.last, 0 if is_legal else 1
    elif clause.action in ("lose", "take") and point.person:
        point.sign = -1
    else:
        point.form = "what"
        so_far.story.is_point_unread |= bool(clause.auxiliaries)


def _read_the_rest(clause: StoryClause, so_far: StorySoFar) -> None:
    """A question may name again whatever the story has."""
    played = {card.title for card in so_far.story.played}
    played |= {title for one in so_far.story.people for title in one.values.get("in_play", ())}
    for term in clause.terms:
        if term.kind == "card":
            term.read = term.read or any(card.title in played for card in term.cards)
        elif term.kind not in ("unknown", "hedge"):
            term.read = True
