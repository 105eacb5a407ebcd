"""Who turns up which Drink, and its Chasers."""

from referee.cards.card import Card
from referee.cards.effects import TakeDrink
from referee.queries.facts import effects_of
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import is_held
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Act, Deed, Person

_TAKING = ("drink", "reveal", "get", "have", "draw", "go", "")


def drinks_in(clause: StoryClause) -> list[Term]:
    return [term for term in clause.find("card") if term.is_drink]


def read_drinks(clause: StoryClause, so_far: StorySoFar, act: Act) -> Deed | None:
    """`act` is what else the clause tells, for a Drink may be first named as it is spiked or passed."""
    terms = drinks_in(clause)
    if not terms:
        return _read_unnamed(clause, so_far)
    if act in ("spike", "dilute"):
        # "Spikes it with Firewater" names no Drink that is turned up.
        for term in terms:
            term.read = term.preposition == "with"
    deed = None
    # An Event that a Drink comes "from" is turned up first.
    for term in sorted(
        drinks_in(clause),
        key=lambda one: one.cards[0].type == "drink" or one.preposition not in ("from", "in", "on"),
    ):
        for drinker in _drinkers(term, clause, act, so_far) or (None,):
            deed = _read_one(so_far.card(term), drinker, clause, act, so_far)
    return deed


def _read_one(card: Card, drinker: Person | None, clause: StoryClause, act: Act, so_far: StorySoFar) -> Deed:
    theirs = _drunk_by(drinker, so_far)
    last = theirs[-1] if theirs and theirs[-1].card else None
    chasers = clause.find("thing", "chaser")
    is_the_chaser = any(term.preposition != "with" for term in chasers)
    if last and (is_the_chaser or _is_a_chaser_due(last)):
        deed = last
        deed.more_cards += [] if is_the_chaser and card in deed.more_cards else [card]
    elif last and last.card and _was_told_as_a_chaser(last, so_far):
        last.card, last.more_cards, last.actor = card, [last.card], last.actor or drinker
        return last
    else:
        is_new = act == "play" and (
            clause.has("particle", "again") or clause.link == "then" or so_far.story.in_contest
        )
        same = [one for one in theirs if card in (one.card, *one.more_cards) or one.card is None]
        deed = same[-1] if same and not is_new else so_far.add(Deed("drink", drinker), clause)
        deed.card, deed.actor = deed.card or card, deed.actor or drinker
    deed.has_chaser = any(term.preposition == "with" for term in chasers)
    return deed


def _drunk_by(drinker: Person | None, so_far: StorySoFar) -> list[Deed]:
    drinks = [deed for deed in so_far.story.deeds if deed.act == "drink"]
    return [deed for deed in drinks if None in (drinker, deed.actor) or deed.actor is drinker]


def _is_a_chaser_due(drink: Deed) -> bool:
    latest = drink.more_cards[-1] if drink.more_cards else drink.card
    return drink.has_chaser or bool(latest and latest.chaser)


def _was_told_as_a_chaser(drink: Deed, so_far: StorySoFar) -> bool:
    """As in "Wine came up as the Chaser after he flipped an Ale"."""
    chasers = so_far.told_in[drink].find("thing", "chaser")
    return not drink.more_cards and any(term.preposition == "as" or term.article == "the" for term in chasers)


def _drinkers(term: Term, clause: StoryClause, act: Act, so_far: StorySoFar) -> list[Person]:
    owners = [one.owner for one in (term, *clause.find("thing", "drink")) if one.owner]
    if act in ("spike", "dilute") or owners:
        named = owners
    elif clause.action in ("give", "order", "pass") and act == "play":
        named = clause.patients
    else:
        named = clause.agents or ([] if act != "play" else clause.patients)
    if any(one.value == "they" for one in named) and len(so_far.actors()) > 1:
        return so_far.actors()[::-1]
    opening = so_far.last_opening
    is_forced = bool(
        opening and opening.card and any(isinstance(e, TakeDrink) for e in effects_of(opening.card))
    )
    likely = so_far.victims() if is_forced or act != "play" else []
    if found := [so_far.meant(one, clause, likely) for one in named if one.is_player]:
        return found
    is_anyones = act in ("spike", "dilute") or is_forced or (opening is not None and opening.act == "drink")
    is_unsaid = clause.subjects or clause.is_passive or clause.verb is None
    return [] if is_anyones or (is_unsaid and not clause.implied) else so_far.implied(clause)[:1]


def _read_unnamed(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """As in "drinks a 3", or "he drinks it" of a Drink that is named elsewhere."""
    is_a_drink = clause.action == "drink" or (clause.has("thing", "drink") and clause.action in _TAKING)
    if not is_a_drink:
        return None
    numbers = [*clause.find("stat", "alcohol"), *clause.find("number")]
    strength = next(
        (one for one in numbers if one.number is not None and not (one.preposition and is_held(one, clause))),
        None,
    )
    drinker = so_far.doer(clause, so_far.victims())
    if strength is None and (drinks := _drunk_by(None, so_far)):
        drinks[-1].actor = drinks[-1].actor or drinker
        return drinks[-1]
    if strength is None and (clause.action != "drink" or any(map(drinks_in, so_far.clauses))):
        return None
    if strength:
        strength.read = True
    return so_far.add(Deed("drink", drinker, amount=strength.number if strength else None), clause)
