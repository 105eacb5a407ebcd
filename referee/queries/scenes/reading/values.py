"""What the players have as the story begins: numbers, tokens, runes, and cards in hand or in play."""

from typing import cast

from referee.cards import effects as fx
from referee.cards.card import Rune
from referee.cards.effects import Token
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Person

_HAVING = ("with", "at", "on")
_MOST_TOKENS = 12


def token_of(term: Term) -> Token | None:
    """None where the story does not say which."""
    return None if term.value == "any" else "pain_curse" if term.value == "curse" else cast(Token, term.value)


def how_many(term: Term) -> int:
    return 1 if term.number is None else min(term.number, _MOST_TOKENS)


def runes_in(terms: list[Term]) -> list[Rune | None]:
    """ "Fire and Ice runes" are two, and "two runes, Fire and Ice" are two as well."""
    coloured = [
        cast(Rune, term.value) for term in terms if term.value != "any" for _ in range(how_many(term))
    ]
    counted = [term for term in terms if term.value == "any" and term.number is not None]
    if counted and terms[0] is counted[0]:
        return [*coloured, *[None] * (how_many(counted[0]) - len(coloured))]
    return [*coloured, *(None for term in terms if term.value == "any" for _ in range(how_many(term)))]


def read_having(clause: StoryClause, so_far: StorySoFar) -> None:
    """A clause such as "Gog has two Pain Curses", "I'm at 5 Fortitude" or "my Alcohol is 8"."""
    _read_table(clause, so_far)
    if clause.subjects and clause.subjects[0].kind == "stat" and (numbers := clause.find("number")):
        clause.subjects[0].number, numbers[0].read = numbers[0].number, True
    is_about_a_player = (
        clause.subjects[0].is_person if clause.subjects else any(map(_can_be_held, clause.rest))
    )
    holders = so_far.doers(clause, _likely_holders(clause, so_far)) if is_about_a_player else []
    if clause.subjects and clause.subjects[0].is_a("thing", "pile") and (owner := clause.subjects[0].owner):
        _hold(so_far.people.meant(owner, so_far.subjects), clause.subjects[0], clause, so_far)
    if clause.negated or any(term.value == "nobody" for term in clause.subjects):
        clause.negated = True
        for term in clause.rest:
            term.number, term.read = 0, term.read or term.kind in ("debuff", "card", "state")
    if clause.verb is None and "be" not in clause.auxiliaries and clause.people("") and clause.find("debuff"):
        holders = []
    for holder in holders:
        for term in clause.rest:
            if (not term.read or len(holders) > 1) and not (clause.negated and term.kind == "debuff"):
                _hold(holder, term, clause, so_far)
        if runes := [term for term in clause.rest if term.kind == "rune"]:
            _hold_runes(holder, runes)
    _read_bare_numbers(clause, holders, so_far)


def _likely_holders(clause: StoryClause, so_far: StorySoFar) -> list[Person]:
    is_for_a_victim = any(term.value != "power_jinx" for term in clause.find("debuff")) or clause.find("stat")
    likely = so_far.victims() if is_for_a_victim else so_far.actors()
    return [*(one for one in so_far.subjects if one in likely), *likely]


def _can_be_held(term: Term) -> bool:
    return not term.read and (
        term.kind in ("debuff", "malediction", "rune", "card")
        or term.number is not None
        or term.value == "pile"
    )


def _read_table(clause: StoryClause, so_far: StorySoFar) -> None:
    for term in clause.find("thing", "players", "duel"):
        if term.value == "duel" or term.number:
            so_far.story.players, term.read = term.number or 2, True
            for group in filter(is_group, clause.terms):
                group.read = True


def read_asides(clause: StoryClause, so_far: StorySoFar) -> None:
    """What a clause says in passing, as in "hits jinxed Gog" or "Zot, at 5 Fortitude with a Pain Curse"."""
    _read_table(clause, so_far)
    holder: Person | None = None
    for term in clause.terms:
        goes_on = holder is not None and term.preposition == ""
        is_had = term.preposition in _HAVING or goes_on or term.owner is not None or term.link == "("
        is_value = (term.kind == "stat" and term.value != "damage") or term.kind == "malediction"
        if not term.read and (term.kind == "debuff" or (is_value and is_had and term.number is not None)):
            holder = _holder_of(term, clause, so_far)
            if holder is not None:
                _hold(holder, term, clause, so_far)
        elif term.kind != "particle":
            holder = None


def _holder_of(term: Term, clause: StoryClause, so_far: StorySoFar) -> Person | None:
    if term.owner:
        return so_far.people.meant(term.owner, _likely_holders(clause, so_far))
    terms = clause.terms
    at = terms.index(term)
    following = next((one for one in terms[at + 1 :] if one.kind not in ("debuff", "particle")), None)
    if term.kind == "debuff" and following and following.is_person and not following.link:
        is_a_target = term.preposition == "with" and following.preposition == "on" and clause.verb is not None
        if following.preposition in ("", "on", "to") and not is_a_target and not is_group(following):
            return so_far.people.meant(following, so_far.subjects)
    before = [one for one in terms[:at] if one.is_person and not is_group(one)]
    if term.value == "power_jinx" and at and not terms[at - 1].is_person and so_far.last:
        return so_far.last.actor
    if before:
        return so_far.people.meant(before[-1])
    if term.article == "the" and any(token_of(term) in one.debuffs for one in so_far.story.people):
        term.read = True
        return None
    first = next((one for one in terms[at:] if one.is_person and not is_group(one)), None)
    return so_far.people.meant(first) if first else next(iter(so_far.subjects), None)


def _hold(holder: Person, term: Term, clause: StoryClause, so_far: StorySoFar) -> None:
    if term.kind == "malediction" or (term.is_a("debuff", "curse") and so_far.curses_are_maledictions):
        holder.values["maledictions"] = how_many(term)
    elif term.kind == "debuff" and (token := token_of(term)):
        is_known = token in holder.debuffs and term.number is None and term.article != "another"
        if not is_known and term.preposition != "without":
            holder.debuffs += [token] * how_many(term)
    elif term.is_a("stat", "piety") and term.number is not None:
        holder.values["counters"] = {"piety": term.number}
    elif term.kind == "stat" and term.value != "damage" and term.number is not None:
        holder.values[term.value] = term.number
    elif term.kind == "card":
        _hold_card(holder, term, clause, so_far)
    elif not _hold_other(holder, term, clause):
        return
    term.read = True


def _hold_card(holder: Person, term: Term, clause: StoryClause, so_far: StorySoFar) -> None:
    card = so_far.card(term, holder)
    stays = any(isinstance(effect, fx.Stay) for one in card.power_ups for effect in one.effects or ())
    marks = [*clause.find("state", "in_play"), *clause.find("particle", "up", "out", "down")]
    if stays and (marks or clause.find("rune", "shield") or clause.find("thing", "power_up")):
        holder.values["in_play"] = (*holder.values.get("in_play", ()), card.title)
        clause.take("rune", "shield", "fire")
        clause.take("thing", "power_up")
    else:
        holder.held.append(card)
    for mark in marks:
        mark.read = True


def _hold_other(holder: Person, term: Term, clause: StoryClause) -> bool:
    if term.is_a("state", "broke"):
        holder.values["gold"] = 0
    elif term.is_a("state", "out") or (term.is_a("particle", "out") and clause.verb is None):
        holder.values["out"] = "passed_out"
    elif term.is_a("thing", "troll", "orc", "ogre"):
        holder.values["traits"] = (term.value,)
    elif term.is_a("thing", "gizmo", "minion"):
        holder.companions += [
            f"{term.value}-{len(holder.companions) + 1 + at}" for at in range(how_many(term))
        ]
    elif term.is_a("thing", "mark"):
        holder.values["counters"] = {"marks": 1}
    elif term.is_a("thing", "pile") and (
        term.number == 0 or any(one.is_a("state", "empty") for one in clause.terms)
    ):
        holder.values["drink_me"] = 0
        clause.take("state", "empty")
    else:
        return (
            term.is_a("state", "in_play", "alive", "empty", "full")
            or term.is_a("thing", "totem")
            or term.is_person
        )
    return True


def _hold_runes(holder: Person, terms: list[Term]) -> None:
    holder.runes += runes_in([term for term in terms if not term.read])
    for term in terms:
        term.read = True


def _read_bare_numbers(clause: StoryClause, holders: list[Person], so_far: StorySoFar) -> None:
    """ "At 10 and 8" is Fortitude and Alcohol Content, in the order of the player mat."""
    numbers = clause.find("number")
    if not holders or not 0 < len(numbers) <= 2:
        return
    stats = [stat for stat in ("fortitude", "alcohol") if stat not in holders[0].values]
    for term, stat in zip(numbers, stats, strict=False):
        term.read = True
        notes = so_far.story.assumed if len(numbers) == len(stats) else so_far.story.guessed
        notes.append(f"The {term.number} was taken to be {stat.title()}.")
        for holder in holders:
            holder.values[stat] = term.number
