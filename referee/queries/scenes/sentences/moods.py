"""Which clauses are asked though no word shows it, and which are only what somebody says."""

from referee.queries.scenes.sentences.clause import StoryClause

OUTCOME_VERBS = ("lose", "get", "win", "take", "pay", "gain", "draw", "keep", "happen")
_MAY_BE_ASKED = (*OUTCOME_VERBS, "go", "return", "trigger", "work", "")


def settle_moods(clauses: list[StoryClause], closing: str) -> None:
    stops = [*(clause.link for clause in clauses[1:]), closing]
    sentence: list[StoryClause] = []
    for clause, stop in zip(clauses, stops, strict=False):
        if sentence and clause.mood == "told":
            _run_on(sentence[-1], clause)
        sentence.append(clause)
        if stop == "?" and all(one.mood != "asked" for one in sentence):
            _ask_its_end(sentence)
        sentence = [] if stop in (".", "?") else sentence
    for clause in clauses:
        if clause.mood == "told" and _names_a_value_only(clause):
            clause.mood = "asked"


def _run_on(before: StoryClause, clause: StoryClause) -> None:
    """A question runs on over "and" and "or", and a claim to the end of its speaker's words."""
    if before.action == "say" and (before.subjects or before.link == "and") and not before.objects:
        clause.mood = "claimed" if clause.link in ("", "to") else "told"
    elif before.mood == "claimed" and clause.link in ("and", "or", "so", "to", ""):
        clause.mood = "claimed"
    elif before.mood == "asked" and clause.link in ("and", "or", "/"):
        is_told = bool(clause.subjects and clause.verb) and clause.link == "and"
        clause.mood = "told" if is_told else "asked"


def _ask_its_end(sentence: list[StoryClause]) -> None:
    """Only its question mark shows that "curse gone?" is asked."""
    for clause in reversed(sentence):
        has_a_number = any(term.number is not None for term in clause.terms)
        is_an_amount = (
            has_a_number and clause.action in ("lose", "take", "gain") and clause.link in ("so", ",", ".")
        )
        if clause.action not in _MAY_BE_ASKED or clause.has("card") or (has_a_number and not is_an_amount):
            return
        clause.mood = "asked"
        if clause.link not in ("and", "or", "/"):
            return


def _names_a_value_only(clause: StoryClause) -> bool:
    """As "Zot Fortitude" or "result" does."""
    stats = [term for term in clause.terms if term.is_a("stat", "fortitude", "alcohol", "gold")]
    is_unsaid = all(term.number is None and not term.preposition for term in clause.terms)
    return bool(stats) and is_unsaid and clause.action in ("", "happen") and not clause.auxiliaries
