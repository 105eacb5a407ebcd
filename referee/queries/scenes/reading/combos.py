"""A Totem Combo: its row, and whom each totem picks. Both may be told over several clauses."""

from referee.cards.card import Card
from referee.cards.effects import Alcohol, Fortitude
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import is_held
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Deed, Person

_AIMING = ("aim", "go", "give", "hit", "play", "ignore", "")


def read_combo(clause: StoryClause, so_far: StorySoFar, is_answered: bool) -> Deed | None:
    """A story has one combo at most. `is_answered` if the clause is about a card that answers it."""
    totems = [term for term in clause.find("card") if term.is_totem]
    combo = next((deed for deed in so_far.story.deeds if deed.act == "combo"), None)
    is_named = bool(totems) or (so_far.has_totems and clause.has("thing", "combo"))
    if not is_named and (is_answered or not _aims_it(clause, combo, so_far)):
        return None
    if combo is None:
        halden = so_far.people.named("halden") or (None if is_answered else so_far.doer(clause))
        combo = so_far.add(Deed("combo", halden), clause)
    clause.take("thing", "combo", "totem")
    for term in totems:
        totem = so_far.card(term)
        combo.more_cards += [] if totem in combo.more_cards else [totem]
    if not is_answered:
        _read_aims(clause, combo, so_far)
    return combo


def _aims_it(clause: StoryClause, combo: Deed | None, so_far: StorySoFar) -> bool:
    if (
        combo is None
        or combo is not so_far.last_opening
        or clause.action not in _AIMING
        or clause.has("debuff")
    ):
        return False
    if any(term.is_player and so_far.people.named(term.value) is not combo.actor for term in clause.agents):
        is_hers = clause.agents[0].kind == "subject" and clause.action in ("aim", "play")
        return is_hers and bool(clause.patients)
    is_aimed = any(term.preposition in ("on", "at", "to") for term in clause.patients)
    return is_aimed or (clause.action in ("aim", "hit") and bool(clause.patients))


def _read_aims(clause: StoryClause, combo: Deed, so_far: StorySoFar) -> None:
    """A player goes with the totems or the effect named before them, or else with those after."""
    patients = [
        term for term in clause.patients or (() if clause.verb else clause.subjects) if term.is_player
    ]
    named = [term for term in clause.terms if term.is_totem or _names_an_effect(term, clause)]
    groups: list[tuple[list[Card], list[Person]]] = [([], [])]
    is_player_first = bool(patients) and all(patients[0].at < one.at for one in named)
    for term in sorted({*clause.terms, *patients}, key=lambda term: term.at):
        totems, players = groups[-1]
        if term in patients:
            player = so_far.meant(term, clause, so_far.victims(), [combo.actor])
            groups += [([], [])] if is_player_first and totems else []
            groups[-1][1].extend([] if player is combo.actor else [player])
        elif term in named:
            groups += [([], [])] if players and totems and not is_player_first else []
            groups[-1][0].extend(term.cards[:1] or _totems_that_change(term.value, combo))
            term.read = True
    for totems, players in groups:
        if not totems or set(totems) == set(combo.more_cards) != {totems[0]}:
            combo.targets += [one for one in players if one not in combo.targets]
        else:
            combo.aims |= {totem.id: player for totem in totems for player in players[:1]}
    for term in clause.find("number"):
        term.read = bool(term.article) or not is_held(term, clause)


def _names_an_effect(term: Term, clause: StoryClause) -> bool:
    if term.is_a("thing", "hit"):
        return not clause.has("card")
    return term.is_a("stat", "alcohol", "damage") and (term.number is None or not is_held(term, clause))


def _totems_that_change(stat: str, combo: Deed) -> list[Card]:
    kind = Alcohol if stat == "alcohol" else Fortitude
    return [one for one in combo.more_cards if any(isinstance(each, kind) for each in one.effects or ())]
