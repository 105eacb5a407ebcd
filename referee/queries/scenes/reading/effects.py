"""Plain effects, such as "hits me for 2": those of a card that is not named, or what came of one that is."""

from typing import Any

from referee.queries.scenes.reading.context import StorySoFar, act_of
from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.reading.values import how_many, token_of
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Deed, Matter, Person, Point

SUFFERING = ("lose", "take", "gain", "get", "pay", "draw")
"""Verbs whose subject the effect falls on. After the others it falls on the object."""
_MATTERS: dict[str, Matter] = {
    "fortitude": "fortitude",
    "alcohol": "alcohol",
    "pay": "gold",
    "malediction": "maledictions",
}


def effects_in(clause: StoryClause, so_far: StorySoFar) -> list[dict[str, Any]]:
    """With no `who` yet. A number that is not told is None."""
    found: list[dict[str, Any]] = []
    for term in clause.rest:
        is_had = term.preposition in ("at", "on") or term.owner is not None or term.link == "("
        if not term.read and not is_had and (effect := _effect(term, clause, so_far)):
            term.read = True
            found += [effect] * (how_many(term) if effect["do"] == "debuff" else 1)
    if clause.action in ("hit", "heal") and not any(one["do"] in ("fortitude", "alcohol") for one in found):
        found.insert(0, {"do": "fortitude", "by": None, "sign": 1 if clause.action == "heal" else -1})
    return found


def _effect(term: Term, clause: StoryClause, so_far: StorySoFar) -> dict[str, Any] | None:
    verb = clause.action
    if term.kind == "malediction" or (term.is_a("debuff", "curse") and so_far.curses_are_maledictions):
        return {"do": "malediction", "amount": how_many(term)} if verb != "discard" else None
    if term.kind == "debuff":
        is_hers = verb in ("give", "get", "gain", "take") or so_far.people.named("natyli") in so_far.subjects
        token = token_of(term) if is_hers and not term.text.endswith("ed") else None
        return {"do": "debuff", "token": token} if token else None
    if term.kind not in ("stat", "number") or term.value == "piety":
        return None
    stat = term.value or ("gold" if verb == "pay" else "damage" if verb not in ("gain", "heal") else "")
    if term.preposition == "with" and verb == "hit" and stat != "damage":
        return None
    if stat == "gold":
        return {"do": "pay", "amount": term.number, "to": "inn" if verb == "lose" else "self"}
    if stat == "alcohol":
        return {"do": "alcohol", "by": term.number, "sign": -1 if verb in ("lose", "heal") else 1}
    if not stat and verb == "gain":
        return None
    gains = verb == "heal" or (verb in ("gain", "get", "give") and stat == "fortitude")
    return {"do": "fortitude", "by": term.number, "sign": 1 if gains else -1}


def read_effects(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """A clause in which somebody hits, heals, gives, loses, gains or pays, with no card's title in it."""
    takes_from = clause.action == "take" and clause.people("from", "") and clause.find("stat", "gold")
    suffers = clause.action in SUFFERING and not takes_from
    if suffers:
        terms, by = [term for term in clause.subjects if term.is_person], clause.people("from", "by")
        reached = _reached(terms, so_far, None) or (so_far.subjects if not terms else [])
        actor = so_far.people.meant(by[0], so_far.actors(), reached) if by else None
        so_far.subjects = reached or so_far.subjects
    else:
        actor = next(iter(so_far.doers(clause)), None)
        terms = clause.people("", "on", "to", "at", "from")
        reached = _reached(terms, so_far, actor)
    effects = effects_in(clause, so_far)
    if not effects:
        return None
    _read_payee(clause, effects, so_far)
    group = next((term.value for term in terms if is_group(term)), None)
    deed = so_far.last if _goes_on(clause, actor, suffers, so_far) else so_far.add(Deed("play", actor))
    assert deed is not None
    read_companions(clause, deed, so_far)
    if deed.card or deed.act != "play" or (deed.effects and suffers and _is_said(effects, deed)):
        _note_outcome(deed, reached, effects, so_far)
        return deed
    is_own = (
        not group
        and not deed.companions
        and (reached == [deed.actor] or (not reached and clause.action == "heal"))
    )
    deed.effects += [effect | {"who": group or ("self" if is_own else "target")} for effect in effects]
    deed.targets += [one for one in reached if not is_own and one not in deed.targets]
    return deed


def _reached(terms: list[Term], so_far: StorySoFar, actor: Person | None) -> list[Person]:
    for term in terms:
        term.read = True
    likely = so_far.victims() or so_far.subjects
    return [so_far.people.meant(term, likely, [actor]) for term in terms if not is_group(term)]


def _read_payee(clause: StoryClause, effects: list[dict[str, Any]], so_far: StorySoFar) -> None:
    payments = [effect for effect in effects if effect["do"] == "pay"]
    to_the_inn = payments and clause.take("thing", "inn")
    for payment in payments:
        payment["to"] = "inn" if to_the_inn else payment["to"]
    for term in clause.people("", "to") if payments else ():
        so_far.people.meant(term, so_far.actors(), so_far.subjects)


def _goes_on(clause: StoryClause, actor: Person | None, suffers: bool, so_far: StorySoFar) -> bool:
    """Whether the clause says more of the last deed, rather than telling a new one."""
    last = so_far.last
    if last is None or clause.take("particle", "again"):
        return False
    if last.act == "play" and not last.card and not last.effects:
        return actor in (None, last.actor)
    if clause.subjects and not clause.subjects[0].is_person:
        clause.subjects[0].read = True
        return True
    if suffers:
        is_new = actor not in (None, *so_far.actors()) or (
            clause.link == "then" and clause.find("stat") != []
        )
        return not is_new
    return (
        actor is last.actor
        and clause.link != "then"
        and last.act != "drink"
        and not _hits_twice(clause, last)
    )


def _hits_twice(clause: StoryClause, last: Deed) -> bool:
    return clause.action == "hit" and any(effect["do"] == "fortitude" for effect in last.effects)


def _is_said(effects: list[dict[str, Any]], deed: Deed) -> bool:
    return {effect["do"] for effect in effects} <= {effect["do"] for effect in deed.effects}


def _note_outcome(
    deed: Deed, reached: list[Person], effects: list[dict[str, Any]], so_far: StorySoFar
) -> None:
    if not deed.targets and not deed.aims and act_of(deed) in ("play", "combo", "redirect"):
        deed.targets += [one for one in reached if one is not deed.actor]
    for effect in effects:
        number = effect.get("by", effect.get("amount"))
        if act_of(deed) == "hit_back" and deed.amount is None and effect["do"] == "fortitude":
            deed.amount = number
        sign = effect.get("sign", -1 if effect["do"] == "pay" else 1)
        matter = _MATTERS.get(effect["do"], "debuff")
        so_far.story.stated += [
            Point("whether", matter, person, sign, number, effect.get("token")) for person in reached
        ]


def read_companions(clause: StoryClause, deed: Deed, so_far: StorySoFar) -> None:
    for term in clause.take("thing", "gizmo", "minion"):
        owner = so_far.people.character("wrench" if term.value == "gizmo" else "torglesnarf")
        if term.owner:
            term.owner.read = True
        several = term.number or (max(2, len(owner.companions)) if term.text.endswith("s") else 1)
        deed.companions = [f"{term.value}-{at + 1}" for at in range(min(several, how_many(term) + 8))]
        owner.companions += [one for one in deed.companions if one not in owner.companions]
        for person in clause.people("from"):
            person.read = True
        for before, other in zip(clause.rest, clause.rest[1:], strict=False):
            before.read = before.read or (other is term and before.kind == "number")
