"""What a clause says that somebody does. The cards that it names count for more than its verb."""

from typing import cast

from referee.queries.scenes.reading.combos import read_combo
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.drinks import drinks_in, read_drinks
from referee.queries.scenes.reading.effects import EFFECT_VERBS, read_effects
from referee.queries.scenes.reading.plays import played_cards, read_answer, read_cards, read_vague_play
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import RESPONSES, Act, Deed

_OWN_ACTS: tuple[Act, ...] = (*RESPONSES, "spike", "dilute", "raise", "cheat", "sober")
_PLAYING = ("play", "respond", "")


def read_deed(clause: StoryClause, so_far: StorySoFar) -> Deed | None:
    """The deed that the clause tells, or says more of. None if it tells none."""
    act = _act(clause, so_far)
    answers = act not in ("play", "pass")
    drink = read_drinks(clause, so_far, act) if drinks_in(clause) or clause.action == "drink" else None
    combo = read_combo(clause, so_far, is_answered=answers or bool(played_cards(clause)))
    if answers:
        _read_what_is_answered(clause, so_far)
    if played_cards(clause):
        return read_cards(clause, act, so_far)
    if is_chatter(clause):
        return None
    if act == "pass":
        return _read_pass(clause, so_far)
    if answers:
        return read_answer(clause, act, so_far)
    if drink or combo:
        return drink or combo
    deed = read_effects(clause, so_far) if clause.action in (*EFFECT_VERBS, *_PLAYING) else None
    return deed or read_drinks(clause, so_far, act) or read_vague_play(clause, so_far)


def _read_what_is_answered(clause: StoryClause, so_far: StorySoFar) -> None:
    """As the Ignore in "Zot's Ignore is Negated"."""
    for term in clause.find("thing", *RESPONSES) if clause.action in ("negate", "stop") else ():
        if term.owner and not any(deed.does == term.value for deed in so_far.story.deeds):
            so_far.add(
                Deed(cast(Act, term.value), so_far.meant(term.owner, clause, so_far.victims())), clause
            )


def is_chatter(clause: StoryClause) -> bool:
    """Its verb has nothing of the game to work on, as in "she stops swearing"."""
    direct = [
        term for term in clause.rest if clause.verb and term.at > clause.verb.at and term.kind != "particle"
    ]
    is_of_something_else = bool(direct) and direct[0].kind == "unknown" and not direct[0].text.endswith("ly")
    return is_of_something_else and not any(
        term.is_noun or term.number is not None or term.kind == "pointer" or term.preposition in ("on", "by")
        for term in clause.objects
    )


def tells_of_nothing(clause: StoryClause, before: StoryClause | None) -> bool:
    """As in "nobody responds", "Zot has nothing to stop it" or "he never drinks it"."""
    lacks = clause.has("state", "empty") or clause.has("person", "nobody")
    lacks = lacks or any(term.kind == "thing" and term.number == 0 for term in clause.terms)
    is_its_purpose = clause.link == "to" and before is not None and tells_of_nothing(before, None)
    return clause.negated or is_its_purpose or (lacks and not clause.has("card") and not clause.has("number"))


def _act(clause: StoryClause, so_far: StorySoFar) -> Act:
    verb = clause.action
    if verb == "hit" and clause.has("particle", "back"):
        return "hit_back"
    if verb in ("pass", "give", "redirect", "reduce") and (act := _act_on_a_drink(clause, so_far)):
        return act
    if verb == "pass":
        return "redirect" if any(term.preposition for term in clause.patients) else "pass"
    if verb in _OWN_ACTS and not (
        verb == "ignore" and so_far.has_totems and any(term.preposition == "on" for term in clause.patients)
    ):
        return verb
    if verb in ("pay", "play", "make") and _is_by_the_inn(clause):
        return "inn_pays"
    if verb in ("start", "play") and _starts_a_round(clause, so_far):
        return "start_round"
    named = [
        term for term in clause.find("thing", *_OWN_ACTS) if term.article != "the" and not term.preposition
    ]
    is_meant = verb in _PLAYING and named and named[0].number != 0
    return cast(Act, named[0].value) if is_meant else "play"


def _act_on_a_drink(clause: StoryClause, so_far: StorySoFar) -> Act | None:
    drinks = [*drinks_in(clause), *clause.find("thing", "drink")]
    opening = so_far.last_opening
    is_under_way = opening is not None and opening.act == "drink"
    if not (drinks or (is_under_way and not clause.has("debuff") and not clause.has("stat"))):
        return None
    if clause.action == "reduce":
        return "dilute"
    is_passed_on = any(term.owner for term in drinks) or (is_under_way and bool(clause.patients))
    return "pass_drink" if is_passed_on else "play"


def _is_by_the_inn(clause: StoryClause) -> bool:
    inns = clause.find("thing", "inn")
    return any(term.preposition in ("with", "from", "by") or term in clause.subjects for term in inns)


def _starts_a_round(clause: StoryClause, so_far: StorySoFar) -> bool:
    if any(not term.preposition for term in clause.find("thing", "round", "gambling")):
        return clause.action == "start" or clause.has("thing", "gambling")
    is_bare = all(term.kind == "pointer" or term.is_person for term in clause.objects)
    later = {one.action for one in so_far.clauses}
    return (
        clause.action == "start" and is_bare and (so_far.story.in_round or bool(later & {"raise", "cheat"}))
    )


def _read_pass(clause: StoryClause, so_far: StorySoFar) -> Deed:
    named = [term for term in clause.subjects if term.is_player and term.value != "they"]
    is_one = not clause.subjects and not clause.rest and bool(clause.implied)
    passers = [so_far.meant(term, clause) for term in named] or (so_far.implied(clause) if is_one else [])
    clause.take("number")
    return [so_far.add(Deed("pass", one), clause) for one in passers or (None,)][-1]
