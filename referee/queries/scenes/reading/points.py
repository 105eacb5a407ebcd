"""What is asked: what happens, how much, who, or whether."""

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.reading.values import token_of
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import RESPONSES, Matter, Person, Point

_SIGNS = {
    **dict.fromkeys(("lose", "pay", "discard", "return", "hit", "trigger", "sober"), -1),
    **dict.fromkeys(("gain", "get", "draw", "heal", "reveal", "drink"), 1),
    **dict.fromkeys(("have", "keep", "happen", "work", "win", "take", "give", "make", "go", "ante", ""), 0),
}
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
_BY_VERB: dict[str, Matter] = {
    "lose": "fortitude",
    "take": "fortitude",
    "hit": "fortitude",
    "heal": "fortitude",
    "pay": "gold",
    "ante": "gold",
    "sober": "alcohol",
    "drink": "alcohol",
}


def asks_if_it_can_be_done(clause: StoryClause) -> bool:
    if clause.question or (clause.passive and "can" not in clause.auxiliaries):
        return False
    hits_back = clause.action == "hit" and bool(clause.find("particle", "back"))
    is_a_card = not clause.verb and any(term.kind == "card" for term in clause.rest)
    is_by_a_card = any(term.kind == "card" for term in clause.subjects) and clause.action in (
        "work",
        "trigger",
    )
    if "can" in clause.auxiliaries:
        return clause.action in (*_DOING, "hit", "give", "heal") or is_a_card or is_by_a_card
    return (clause.action in _DOING or hits_back or is_by_a_card) and "be" not in clause.auxiliaries


def read_point(clause: StoryClause, so_far: StorySoFar) -> Point | None:
    """None if the clause asks nothing that a scene shows."""
    hits_back = clause.action == "hit_back" or (clause.action == "hit" and clause.take("particle", "back"))
    hits_back = hits_back or clause.take("thing", "hit_back")
    if clause.action not in _SIGNS and not hits_back and clause.question not in ("how", "amount"):
        return None
    point = Point("who" if clause.question == "who" else "what" if clause.question else "whether")
    point.sign, point.is_plain = _SIGNS.get(clause.action, 0), not clause.negated and clause.mood == "asked"
    if hits_back:
        point.matter = "hit_back"
    else:
        _read_matter(clause, point, so_far)
    point.person = _person(clause, point, so_far)
    if point.matter == "outcome" and point.form == "whether" and not _read_vague_one(clause, point, so_far):
        return None
    _read_number(clause, point)
    _read_the_rest(clause, so_far)
    return point


def _read_number(clause: StoryClause, point: Point) -> None:
    numbers = [term for term in (*clause.take("number"), *clause.take("stat")) if term.number is not None]
    point.number = numbers[0].number if len(numbers) == 1 else None
    if numbers and numbers[0].preposition in ("at", "to", "on", "with"):
        point.sign = 0
    if any(term.link == "or" for term in clause.terms) and point.form == "whether":
        point.form, point.is_plain = ("whether" if point.matter == "debuff" else "what"), False
    if clause.find("particle", "extra") and point.matter in ("fortitude", "alcohol"):
        point.is_plain = False


def _read_matter(clause: StoryClause, point: Point, so_far: StorySoFar) -> None:
    stats, debuffs = clause.find("stat"), clause.find("debuff")
    is_curses = so_far.curses_are_maledictions and any(term.value == "curse" for term in debuffs)
    is_out = clause.find("state", "out", "alive", "broke") or clause.find("particle", "out")
    if is_out:
        point.matter, point.sign = "out", 0 if clause.find("state", "alive") else -1
    elif clause.action == "win" or clause.find("thing", "pot"):
        point.matter = "win"
    elif (
        clause.find("malediction")
        or is_curses
        or (clause.action in ("draw", "discard") and so_far.curses_are_maledictions)
    ):
        point.matter = "maledictions"
    elif debuffs and not (stats and debuffs[0].preposition):
        point.matter, point.token = "debuff", token_of(debuffs[0])
        point.sign = -1 if clause.find("particle", "back", "away") or not clause.verb else point.sign
        point.sign = 1 if not clause.verb and debuffs[0].text.endswith("ed") else point.sign
        point.sign = 0 if clause.action in ("", "have") and clause.find("particle", "too") else point.sign
        point.sign = (
            0
            if clause.action == "get"
            and clause.find("particle", "too")
            and debuffs[0].article == "the"
            and any(one.debuffs for one in so_far.story.people)
            else point.sign
        )
        point.sign = -1 if clause.action == "go" else point.sign
    elif clause.find("rune"):
        point.matter = "runes"
        point.sign = 0 if clause.find("particle", "back") or clause.action == "return" else point.sign
    elif clause.find("thing", "totem"):
        point.matter = "totems"
    elif clause.find("thing", "mark"):
        point.matter = "mark"
    elif stats and not (clause.question == "what" and stats[0].value == "damage" and not clause.verb):
        _read_stat(clause, stats, point)
    elif clause.action in _BY_VERB and (clause.question != "what" or clause.action == "pay"):
        point.matter = _BY_VERB[clause.action]
        point.sign = point.sign or -1
        is_bare = (
            clause.action in ("lose", "take") and not clause.find("number") and clause.question != "amount"
        )
        point.matter = "outcome" if is_bare and not clause.find("particle", "extra") else point.matter
    elif any(one.values.get("in_play") for one in so_far.story.people) and clause.action in (
        "keep",
        "return",
    ):
        point.matter = "in_play"


def _read_stat(clause: StoryClause, stats: list[Term], point: Point) -> None:
    stat = stats[0].value
    if len({term.value for term in stats}) == 1 and stat != "piety":
        point.matter = "alcohol" if stat == "alcohol" else "gold" if stat == "gold" else "fortitude"
        if stat == "damage" or (clause.action == "take" and stat == "fortitude"):
            point.sign = -1
        elif clause.action == "take":
            point.sign = 1


def _person(clause: StoryClause, point: Point, so_far: StorySoFar) -> Person | None:
    terms = [
        term for term in (*clause.terms, *(one.owner for one in clause.terms)) if term and term.is_person
    ]
    for term in terms:
        term.read = True
    if clause.action in ("hit", "hit_back", "give") and not clause.passive:
        terms = [term for term in terms if term not in clause.subjects]
    if point.matter == "debuff" and point.sign < 0:
        terms = [term for term in terms if term.value != "natyli"]
    is_several = any(is_group(term) or term.value == "they" for term in terms[:1]) and point.form != "whether"
    if len(terms) > 1 and terms[1].link in ("and", "or"):
        point.is_plain, is_several = False, True
    terms = [term for term in terms if not is_group(term)]
    if point.form == "who" or is_several or not terms:
        return None
    holders = [one for one in so_far.story.people if one.debuffs and point.matter != "gold"]
    is_the_actors = point.matter in ("runes", "totems", "in_play") or (
        point.matter == "gold" and point.sign > 0
    )
    likely = so_far.actors()[::-1] if is_the_actors else [*so_far.victims(), *holders]
    likely = [*holders, *likely] if point.matter == "debuff" and point.sign <= 0 else likely
    return so_far.people.meant(terms[0], likely)


def _read_vague_one(clause: StoryClause, point: Point, so_far: StorySoFar) -> bool:
    """ "Does it work?" and "can he?" are about the last deed, and "does it stay?" about the token."""
    is_bare = not clause.verb and not clause.objects and "can" in clause.auxiliaries
    is_legal = bool(clause.take("state", "legal")) or is_bare
    if is_legal or clause.action == "work":
        point.matter, point.deed = "deed", so_far.last
        point.sign = 0 if is_legal else 1
    elif clause.action in ("keep", "return", "trigger") and any(one.debuffs for one in so_far.story.people):
        point.matter = "debuff"
    elif clause.action in ("lose", "take") and point.person:
        point.sign = -1
    else:
        point.form = "what"
        return bool(clause.verb or clause.find("number"))
    return True


def _read_the_rest(clause: StoryClause, so_far: StorySoFar) -> None:
    """A question may name again whatever the story has."""
    played = {card.title for deed in so_far.story.deeds for card in (deed.card, *deed.more_cards) if card}
    played |= {title for one in so_far.story.people for title in one.values.get("in_play", ())}
    tokens = {token for one in so_far.story.people for token in one.debuffs}
    for term in clause.terms:
        if term.kind == "card":
            term.read = term.read or any(card.title in played for card in term.cards)
        elif term.kind == "debuff":
            term.read = term.read or token_of(term) in tokens or term.preposition != "with"
        elif term.kind != "unclear":
            term.read = True
    if clause.verb:
        clause.verb.read = True
