"""What is paid for a card: runes for a power-up, or Maledictions. The story may tell it anywhere."""

from itertools import pairwise

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import how_many, is_malediction, runes_in
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import Deed


def read_power_up(clause: StoryClause, so_far: StorySoFar) -> None:
    deeds = so_far.story.deeds
    deed = _nearest([one for one in deeds if one.card and one.card.power_ups], clause, so_far)
    deed = deed or _nearest([one for one in deeds if one.act == "hit_back" and not one.card], clause, so_far)
    if deed is None or not _pays_for(deed, clause, so_far):
        return
    runes = clause.take("rune")
    stand_ins = [so_far.card(term).title for term in clause.find("card") if term.cards[0].when == "as_rune"]
    said = [*runes, *clause.take("thing", "power_up")]
    if not (clause.negated or any(term.number == 0 or term.preposition == "without" for term in said)):
        deed.powered_up = True
        told = runes_in([term for term in runes if term.value != "any" or term.number])
        deed.pay += [one for one in (*told, *stand_ins) if one not in deed.pay]


def _pays_for(deed: Deed, clause: StoryClause, so_far: StorySoFar) -> bool:
    if clause.action == "power_up" or clause.has("thing", "power_up"):
        return True
    if any(term.cards[0].when == "as_rune" for term in clause.find("card")):
        return clause.action != "have"
    told_in = so_far.told_in[deed]
    if not clause.find("rune"):
        has_runes = any(one.has("rune") for one in so_far.clauses)
        return clause is told_in and (clause.action == "discard" or (clause.action == "pay" and has_runes))
    follows_it = (told_in, clause) in pairwise(so_far.clauses) and clause.link != "."
    is_beside_it = clause is told_in or (follows_it and clause.verb is None and not clause.auxiliaries)
    return clause.action in ("discard", "pay", "play") or is_beside_it


def read_discards(clause: StoryClause, so_far: StorySoFar) -> None:
    priced = [one for one in so_far.story.deeds if one.card and one.card.cost and one.card.cost.discard]
    deed = _nearest(priced, clause, so_far)
    if deed is None or not (clause.action == "discard" or clause is so_far.told_in[deed]):
        return
    counted = [term for term in clause.terms if term.kind == "number" or is_malediction(term, so_far)]
    counted = [term for term in counted if term.preposition not in ("at", "on")]
    held = deed.actor.values.get("maledictions") if deed.actor else None
    if counted and (counted[0].number is not None or counted[0].article in ("a", "another")):
        deed.count = how_many(counted[0])
    elif clause.has("state", "empty"):
        deed.count = 0
    elif held and (counted or clause.action == "discard"):
        deed.count = held - 1
    for term in counted:
        term.read = True


def _nearest(deeds: list[Deed], clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """The last that was told by then, or else the first."""
    return next(reversed([one for one in deeds if so_far.told_in[one].at <= clause.at] or deeds[:1]), None)
