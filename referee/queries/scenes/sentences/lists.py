"""Putting together again the lists of players, runes and totems that the links in them cut apart."""

from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term

_LISTING = (",", "and", "or", "/", "then")


def with_lists_joined(clauses: list[StoryClause]) -> list[StoryClause]:
    joined: list[StoryClause] = []
    for clause in _with_subjects_joined(clauses):
        before = next((one for one in reversed(joined) if one.link != "("), None)
        if before and clause.link in _LISTING and _goes_on_from(before, clause):
            first, last = clause.terms[0], _last_item(before)
            for term in clause.terms:
                term.preposition = term.preposition or (last.preposition if _is_like(term, first) else "")
            before.rest += clause.terms
            before.verb, before.auxiliaries = (
                before.verb or clause.verb,
                before.auxiliaries + clause.auxiliaries,
            )
        else:
            joined.append(clause)
    return joined


def _with_subjects_joined(clauses: list[StoryClause]) -> list[StoryClause]:
    """As in "Zot, Eve and Gog pass"."""
    joined: list[StoryClause] = []
    for clause in reversed(clauses):
        following = joined[-1] if joined else None
        if following and _is_only_players(clause) and clause.link != "and" and _ends_a_list(following):
            following.subjects[:0] = clause.subjects
            following.link, following.at = clause.link, clause.at
        else:
            joined.append(clause)
    return joined[::-1]


def _is_only_players(clause: StoryClause) -> bool:
    return bool(clause.subjects) and not clause.has_begun and clause.subjects[0].is_person


def _ends_a_list(clause: StoryClause) -> bool:
    if (
        not clause.subjects
        or not clause.subjects[0].is_player
        or clause.subjects[0].is_a("subject", "he", "she")
    ):
        return False
    is_singular = clause.verb is not None and clause.verb.text in ("has", f"{clause.action}s")
    return not is_singular and (
        clause.link == "and" or (clause.link in (",", "/") and len(clause.subjects) > 1)
    )


def _last_item(clause: StoryClause) -> Term:
    return max((*clause.subjects, *clause.objects), key=lambda term: term.at)


def _goes_on_from(before: StoryClause, clause: StoryClause) -> bool:
    if not clause.terms or not (before.subjects or before.objects) or clause.question:
        return False
    first, last = clause.terms[0], _last_item(before)
    if not _is_like(first, last) or (before.verb and before.verb.at > last.at):
        return False
    if first.is_person:
        others = [term for term in clause.objects if not term.is_person]
        is_shared = all(
            term.preposition == "for" or (term.kind in ("card", "rune") and term.preposition)
            for term in others
        )
        return (
            last in before.rest and is_shared and not (clause.verb or clause.auxiliaries or first.preposition)
        )
    return not (before.verb and clause.verb)


def _is_like(one: Term, other: Term) -> bool:
    return (
        (one.is_player and other.is_player)
        or (one.is_totem and other.is_totem)
        or (one.kind == other.kind and one.kind in ("rune", "debuff", "number"))
    )
