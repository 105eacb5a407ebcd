"""The words of a question that no clause made use of, and that could matter."""

from referee.queries.scenes.reading.people import is_group
from referee.queries.scenes.sentences.clauses import StoryClause
from referee.queries.scenes.sentences.lexicon import story_words
from referee.queries.scenes.sentences.terms import Term


def unread_in(clauses: list[StoryClause]) -> list[str]:
    left = [
        term
        for clause in clauses
        for term in (*clause.subjects, *filter(None, [clause.verb]), *clause.rest)
        if not term.read and _could_matter(term, clause)
    ]
    return list(dict.fromkeys(map(_as_typed, left)))


def _could_matter(term: Term, clause: StoryClause) -> bool:
    if term.kind == "unclear":
        return not _is_chatter(term, clause)
    if term.is_person:
        return not (term in clause.subjects or is_group(term) or clause.action in ("", "have"))
    is_vague = term.kind == "stat" and term.number is None and clause.verb is None
    is_small = term.kind in ("particle", "pointer") or term.is_a("verb", "go", "let", "happen")
    return not (
        is_vague or is_small or term.is_a("state", "legal", "empty") or term.is_a("thing", "card", "players")
    )


def _is_chatter(term: Term, clause: StoryClause) -> bool:
    """A word that no rule uses, and that says how something is done or how somebody feels."""
    if term.value or story_words().is_rules_word(term.text):
        return False
    is_a_mood = clause.auxiliaries == ["be"] and clause.verb is None and not clause.objects
    return term.text.endswith("ly") or (is_a_mood and not term.text.endswith("ed"))


def _as_typed(term: Term) -> str:
    return term.text if term.number is None or term.kind == "number" else f"{term.number} {term.text}"
