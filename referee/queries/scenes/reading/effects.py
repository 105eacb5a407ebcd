"""Plain effects, such as "hits me for 2": those of a card that is not named, or what came of one that is."""

from typing import Any

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import how_many, is_held, is_malediction, token_of
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Deed, Matter, Person, Point

Effect = dict[str, Any]
_SUFFERING = ("lose", "take", "gain", "get", "pay", "draw")
"""Verbs whose subject the effect falls on. After the others it falls on the object."""
EFFECT_VERBS = ("hit", "heal", "give", "make", *_SUFFERING)
_MATTERS: dict[str, Matter] = {
    "fortitude": "fortitude",
    "alcohol": "alcohol",
    "pay": "gold",
    "malediction": "maledictions",
}
_MOST_COMPANIONS = 9


def read_effects(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """A clause in which somebody hits, heals, gives, loses, gains or pays, with no card's title in it."""
    effects = _effects_in(clause, so_far)
    if not effects:
        return _read_plain_card(clause, so_far)
    suffers = clause.action in _SUFFERING and not (clause.action == "take" and effects[0]["do"] == "pay")
    actor, reached, group = _parties(clause, suffers, so_far)
    deed = _goes_on_from(clause, actor, suffers, effects, so_far) or so_far.add(Deed("play", actor), clause)
    read_companions(clause, deed, so_far)
    if deed.card or deed.act != "play" or (suffers and _is_said(effects, deed)):
        _note_outcome(deed, reached, effects, so_far)
        return deed
    is_own = reached == [deed.actor] or (not reached and clause.action == "heal")
    who = group or ("self" if is_own and not deed.companions else "target")
    deed.effects = [
        *(one for one in deed.effects if None not in one.values()),
        *(e | {"who": who} for e in effects),
    ]
    deed.targets += [one for one in reached if who == "target" and one not in deed.targets]
    deed.type = next((term.value for term in clause.find("thing", "sometimes", "anytime")), deed.type)
    if clause.verb is None and clause.has("unknown") and not clause.has("stat"):
        so_far.story.guessed.append(f"“{clause.take('unknown')[0].text}” was taken for a hit.")
    return deed


def _read_plain_card(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """As in "plays a card on me", whose effects the next clause may tell."""
    cards = [
        one for one in clause.find("thing", "card", "sometimes", "anytime") if one.article in ("a", "another")
    ]
    if clause.action != "play" or not cards:
        return None
    actor = so_far.doer(clause)
    kind = "action" if cards[0].value == "card" else cards[0].value
    return so_far.add(Deed("play", actor, targets=so_far.patients(clause, actor), type=kind), clause)


def _parties(
    clause: StoryClause, suffers: bool, so_far: StorySoFar
) -> tuple[Person | None, list[Person], str]:
    """Who does it, whom it reaches, and the group that it reaches, if it is one."""
    if not suffers:
        actor = so_far.doer(clause)
        robbed = [term for term in clause.rest if term.is_person and term.preposition == "from"]
        terms = clause.patients or robbed
        reached = [
            so_far.meant(one, clause, so_far.likely_targets(), [actor]) for one in terms if one.is_player
        ]
    else:
        terms = [term for term in clause.subjects if term.is_person]
        reached = [so_far.meant(one, clause, so_far.victims()) for one in terms if one.is_player]
        reached = reached if terms or clause.is_passive else so_far.implied(clause)
        others = [term for term in clause.rest if term.is_player]
        actor = so_far.meant(others[0], clause, so_far.actors(), reached) if others else None
    return actor, reached, next((term.value for term in terms if term.is_a("person", "all", "others")), "")


def _effects_in(clause: StoryClause, so_far: StorySoFar) -> list[Effect]:
    """With no `who` yet. A number that is not told is None."""
    found: list[Effect] = []
    for term in clause.find("thing", "gizmo", "minion"):
        _count_them(term, clause)
    for term in clause.terms:
        if not term.read and (effect := _token(term, clause, so_far) or _change(term, clause)):
            term.read = True
            found += [effect] * (how_many(term) if effect["do"] == "debuff" else 1)
    hits = clause.action == "hit" and (any(term.is_person for term in clause.patients) or clause.has("thing"))
    hits = hits or (clause.action == "play" and clause.has("thing", "hit"))
    if (hits or clause.action == "heal") and not found:
        found.append({"do": "fortitude", "by": None, "sign": 1 if clause.action == "heal" else -1})
    return found


def _token(term: Term, clause: StoryClause, so_far: StorySoFar) -> Effect | None:
    """One that is given before any deed, or in the past tense, is held from the start."""
    is_now = so_far.last is not None and not clause.is_earlier and clause.verb is not None
    if not is_now or clause.action not in ("give", "get", "gain", "take", "draw") or term.preposition:
        return None
    if is_malediction(term, so_far):
        return {"do": "malediction", "amount": how_many(term)}
    is_past = (
        clause.verb is not None
        and clause.verb.text in ("gave", "got", "given", "put")
        and clause.link != "and"
    )
    token = token_of(term) if term.kind == "debuff" and not is_past else None
    return {"do": "debuff", "token": token} if token else None


def _change(term: Term, clause: StoryClause) -> Effect | None:
    verb = clause.action
    if term.is_a("thing", "hit") and term.number is not None:
        return {"do": "fortitude", "by": term.number, "sign": -1}
    if term.kind not in ("stat", "number") or term.value == "piety" or is_held(term, clause):
        return None
    if term.preposition == "to":
        return None
    is_told_by_its_verb = verb in EFFECT_VERBS and not term.owner
    if term.number is None and not (is_told_by_its_verb and verb != "pay" and term.article != "the"):
        return None
    number = 1 if term.number is None and term.article == "a" else term.number
    is_a_blow = verb in ("hit", "lose", "take") or term.preposition == "for" or clause.has("thing", "hit")
    stat = term.value or (
        "gold" if verb == "pay" else "fortitude" if verb == "heal" else "damage" * is_a_blow
    )
    if stat == "gold":
        is_the_inns = verb == "lose" or clause.has("thing", "inn")
        return {"do": "pay", "amount": number, "to": "inn" if is_the_inns else "self"}
    if stat == "alcohol":
        return {"do": "alcohol", "by": number, "sign": -1 if verb in ("lose", "heal") else 1}
    gains = (
        verb == "heal"
        or clause.has("thing", "heal")
        or (verb in ("gain", "get", "give") and stat == "fortitude")
    )
    return {"do": "fortitude", "by": number, "sign": 1 if gains else -1} if stat else None


def _goes_on_from(
    clause: StoryClause, actor: Person | None, suffers: bool, effects: list[Effect], so_far: StorySoFar
) -> Deed | None:
    """The deed that the clause says more of, rather than telling a new one."""
    last = so_far.last
    if last is None or clause.has("particle", "again"):
        return None
    is_theirs = actor in (None, last.actor) or last.actor is None
    if last.act == "play" and not last.card and (not last.effects or last.lacks_a_number):
        return last if is_theirs or (clause.verb is None and not clause.subjects) else None
    if suffers or (clause.subjects and not any(term.is_person for term in clause.subjects)):
        is_new = actor not in (None, *so_far.actors()) or (clause.link == "then" and last.does != "hit_back")
        return None if is_new else last
    if all(None in effect.values() for effect in effects):
        # "The card that he hit her with" tells of no second hit.
        return next(
            (one for one in so_far.story.deeds[::-1] if one.stands_alone and actor in (None, one.actor)), None
        )
    hits_twice = last.card is None and _is_said(effects, last)
    is_of_its_kind = last.act != "drink" and (last.stands_alone or last.does == "hit_back")
    return last if is_theirs and is_of_its_kind and clause.link != "then" and not hits_twice else None


def _is_said(effects: list[Effect], deed: Deed) -> bool:
    said = {effect["do"] for effect in deed.effects if None not in effect.values()}
    return {effect["do"] for effect in effects} <= said


def _note_outcome(deed: Deed, reached: list[Person], effects: list[Effect], so_far: StorySoFar) -> None:
    if not deed.targets and not deed.aims and deed.does in ("play", "combo", "redirect"):
        deed.targets += [one for one in reached if one is not deed.actor]
    for effect in effects:
        number = effect.get("by", effect.get("amount"))
        if deed.does == "hit_back" and deed.amount is None and effect["do"] == "fortitude":
            deed.amount = number
        sign = effect.get("sign", -1 if effect["do"] == "pay" else 1)
        matter = _MATTERS.get(effect["do"], "debuff")
        so_far.story.stated += [
            Point("whether", matter, one, sign, number, effect.get("token")) for one in reached
        ]


def read_companions(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> None:
    for term in clause.take("thing", "gizmo", "minion"):
        owner = so_far.people.character("wrench" if term.value == "gizmo" else "torglesnarf")
        _count_them(term, clause)
        several = term.number or 1 + term.text.endswith("s")
        deed.companions = [f"{term.value}-{at + 1}" for at in range(min(several, _MOST_COMPANIONS))]
        owner.companions += [one for one in deed.companions if one not in owner.companions]


def _count_them(companions: Term, clause: StoryClause) -> None:
    """The number in "two of my Gizmos" is no amount of damage."""
    for number in clause.find("number"):
        if 0 < companions.at - number.at <= 3:
            companions.number, number.read = number.number, True
