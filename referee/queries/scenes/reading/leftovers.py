"""The words of a question that nothing made use of, and that could matter. The rest is chatter."""

from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.rules.search.index import the_index

_NEED_A_CARD = ("play", "drink", "reveal", "respond")


def unread_in(clauses: list[StoryClause]) -> list[str]:
    left = [
        term for clause in clauses for term in clause.terms if not term.read and _could_matter(term, clause)
    ]
    return list(dict.fromkeys(map(_as_typed, left)))


def _could_matter(term: Term, clause: StoryClause) -> bool:
    if term.kind == "unknown":
        return _is_of_the_game(term) or _may_be_a_card(term, clause) or _may_be_a_deed(term, clause)
    if term.kind in ("stat", "number") and clause.action == "say":
        return False
    if term.kind in ("stat", "number"):
        return bool(term.number) and not (term.number == 1 and term.kind == "number" and not term.preposition)
    return term.kind in ("card", "debuff", "malediction", "rune", "hedge") or term.is_a("thing", "combo")


def _is_of_the_game(term: Term) -> bool:
    """Such as a Prize or a teammate, which a scene does not play."""
    vocabulary = the_index().vocabulary
    return any(word in part for word in vocabulary.terms([term.text]) for part in vocabulary.parts)


def _may_be_a_card(term: Term, clause: StoryClause) -> bool:
    is_played = clause.verb is not None and clause.action in _NEED_A_CARD and term.at > clause.verb.at
    is_its_object = is_played and term.preposition in ("", "with") and not term.text.endswith("ly")
    return is_its_object and not any(one.is_noun or one.kind in ("pointer", "number") for one in clause.terms)


def _may_be_a_deed(term: Term, clause: StoryClause) -> bool:
    """A verb that is not known, with a player to do it and something of the game to do it to."""
    is_a_verb = (
        clause.verb is None and term.text.endswith(("s", "ed")) and not (term.article or term.preposition)
    )
    objects = [one for one in clause.objects if one.at > term.at]
    has_an_object = (
        bool(objects) and not objects[0].read and (objects[0].is_player or objects[0].kind == "pointer")
    )
    return is_a_verb and has_an_object and not objects[0].preposition


def _as_typed(term: Term) -> str:
    return term.text if term.number is None or term.kind == "number" else f"{term.number} {term.text}"
