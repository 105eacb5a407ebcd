"""A Totem Combo: its row, and whom each totem picks. Both may be told over several clauses."""

from referee.cards.card import Card
from referee.cards.effects import Alcohol, Fortitude
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Deed, Person


def totems_in(clause: StoryClause) -> list[Term]:
    return [term for term in clause.find("card") if term.cards[0].type == "totem"]


def read_combo(clause: StoryClause, so_far: StorySoFar) -> Deed:
    combo = next((deed for deed in reversed(so_far.story.deeds) if deed.act == "combo"), None)
    if combo is None:
        owner = next((term.owner for term in clause.terms if term.owner), None)
        doers = (
            [so_far.people.meant(owner)] if owner else so_far.doers(clause, [so_far.people.named("halden")])
        )
        combo = so_far.add(Deed("combo", next(iter(doers), None)))
    clause.take("thing", "combo", "totem", "card")
    if totems_in(clause) or not _read_aim_by_effect(clause, combo, so_far):
        _read_row(clause, combo, so_far)
    clause.take("thing", "hit")
    if combo.aims:
        # What each totem does is the engine's to say.
        clause.take("stat")
        clause.take("number")
    return combo


def _read_row(clause: StoryClause, combo: Deed, so_far: StorySoFar) -> None:
    """A player belongs to the totems before them, or if there are none, to those after."""
    waiting: list[Card] = []
    first: Person | None = None
    for term in clause.terms:
        if term in totems_in(clause):
            totem = so_far.card(term)
            combo.more_cards += [] if totem in combo.more_cards else [totem]
            if first is not None:
                combo.aims[totem.id] = first
            else:
                waiting.append(totem)
        elif term.is_person and not term.read and not is_group(term):
            person = so_far.people.meant(term, besides=[] if term in clause.subjects else [combo.actor])
            if person is combo.actor:
                continue
            if len(waiting) == len(combo.more_cards) > 1 or (not waiting and term.link and combo.targets):
                combo.targets.append(person)
            elif waiting:
                combo.aims |= {totem.id: person for totem in waiting}
            else:
                first = person
            waiting = []
    if first is not None and (first not in combo.aims.values() or len(combo.aims) == len(combo.more_cards)):
        combo.targets.append(first)


def _read_aim_by_effect(clause: StoryClause, combo: Deed, so_far: StorySoFar) -> bool:
    """As in "the Alcohol goes to Gerki"."""
    stats, people = clause.find("stat", "alcohol", "damage", "fortitude"), clause.people()
    if not stats or len(stats) != len(people):
        return False
    for stat, term in zip(stats, people, strict=True):
        stat.read, kind = True, Alcohol if stat.value == "alcohol" else Fortitude
        person = so_far.people.meant(term, besides=[combo.actor])
        fitting = [
            one for one in combo.more_cards if any(isinstance(each, kind) for each in one.effects or ())
        ]
        unaimed = [one for one in fitting if one.id not in combo.aims]
        combo.aims |= {one.id: person for one in unaimed[: stat.number]}
    return True
