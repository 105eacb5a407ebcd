"""The words that have two senses, each settled by its neighbours."""

from collections.abc import Sequence
from itertools import takewhile

from referee.queries.scenes.sentences.terms import Term

DEEDS_AS_NOUNS = (
    "hit", "hit_back", "ignore", "negate", "redirect", "reduce", "spike", "drink", "raise", "cheat",
    "power_up", "heal", "respond", "split", "aim",
)  # fmt: skip
_ENDS = ("link", "if", "question")
_ASIDES = ("particle", "not", "filler")


def settle_senses(terms: Sequence[Term]) -> None:
    """The first and last of `terms` are stops."""
    for at, term in enumerate(terms[1:-1], 1):
        before = next(one for one in terms[at - 1 :: -1] if one.kind != "filler")
        ahead = [one for one in terms[at + 1 :] if one.kind not in _ASIDES and one.text != "just"]
        if term.kind == "auxiliary" or term.is_a("verb", "have"):
            _settle_helping_verb(term, before, ahead)
        elif term.kind == "verb":
            _settle_verb(term, before, ahead)
        elif term.is_a("link", ">"):
            is_aimed = ahead[0].is_player and ahead[1].kind not in ("verb", "card", "auxiliary")
            term.kind, term.value = ("preposition", "on") if is_aimed else ("link", "then")
        elif term.is_a("thing", "shield") and _is_a_rune(terms, at):
            term.kind = "rune"
        elif (
            term.text == "another"
            and ahead[0].kind in _ENDS
            and (tokens := [one for one in terms[:at] if one.kind == "debuff"])
        ):
            term.kind, term.value, term.article = "debuff", tokens[-1].value, "another"
        elif _leads_nowhere(term, terms[at + 1], ahead[0]):
            term.kind = "filler"
        else:
            _settle_noun(term, before, ahead[0])


def _leads_nowhere(term: Term, next_word: Term, following: Term) -> bool:
    """As in "played once by Zot", or "her husband" where the noun is of no account."""
    if term.text == "then":
        return following.kind == "state"
    if term.kind == "if":
        return following.kind == "preposition" and term.value != "if"
    return (
        term.kind == "owner"
        and term.text != "her"
        and next_word.kind == "filler"
        and following.kind == "link"
    )


def _settle_helping_verb(term: Term, before: Term, ahead: Sequence[Term]) -> None:
    following = ahead[0]
    clause = list(takewhile(lambda one: one.kind not in _ENDS and one.text != "to", ahead))
    if term.text == "done" and before.is_person:
        term.kind, term.value = "state", "out"
    elif term.value == "had" or term.text in ("have", "has", "having", "ive"):
        helps = following.is_a("auxiliary", "be") or (
            following.kind == "verb" and not following.ends_with("s")
        )
        helps = helps or (
            following.is_a("state", "out") or (following.kind == "card" and before.value == "will")
        )
        asks = following.is_person and following.kind not in ("owner", "object") and not before.is_person
        if asks or helps:
            term.kind, term.value = "auxiliary", "do" if asks else "had" if term.value == "had" else "has"
        else:
            term.kind, term.value = "verb", "have"
    elif term.value == "do" and clause and not any(one.kind == "verb" for one in clause):
        what = next((one for one in clause if one.kind != "article"), following)
        has_a_doer = not (before.is_a("link", ".", "?") or before.kind == "question")
        if what.kind == "number" or (has_a_doer and what.kind in ("card", "thing", "state")):
            term.kind, term.value = "verb", "hit" if what.kind == "number" else "play"


def _settle_verb(term: Term, before: Term, ahead: Sequence[Term]) -> None:
    following = ahead[0]
    if term.value in ("say", "go") and following.kind == "card" and not following.is_drink:
        term.value = "play"
    elif (
        term.text == "got" and before.is_person and before.ends_with("s") and not following.is_drink
    ) or term.text == "counting":
        term.value = "have"
    elif term.text in ("drop", "drops", "fall", "falls") and (
        before.kind == "stat" or following.text == "to"
    ):
        term.value = "lose"
    elif term.text == "handed" and before.kind == "number":
        term.kind, term.value = "thing", "players"
    elif term.text in ("thrown out", "finished") and not (
        following.is_noun or following.kind == "preposition"
    ):
        term.kind, term.value = "state", "out"
    elif term.text.startswith("dump") and _is_counted(ahead):
        term.value = "discard"
    elif term.ends_with("burn", "burns", "burned", "burnt") and following.is_player:
        term.value = "hit"
    elif term.value in DEEDS_AS_NOUNS and _is_a_noun(term, before, following):
        term.kind = "thing"


def _is_counted(ahead: Sequence[Term]) -> bool:
    return any(one.kind in ("number", "malediction") for one in ahead[:2])


def _is_a_noun(verb: Term, before: Term, following: Term) -> bool:
    if verb.text.endswith(" card"):
        return True
    if before.kind == "article":
        return before.value != "only" and (before.text != "both" or verb.text == "hits")
    if before.kind == "owner" or (before.is_player and before.has_apostrophe_s and before.kind != "subject"):
        return not verb.ends_with("ing", "ed") and not (before.text == "her" and verb.ends_with("s"))
    if before.kind == "number":
        return before.value == "0" or verb.text in ("hit", "drink", "drinks")
    is_described = before.is_a("stat", "damage") or before.is_totem
    return (is_described and verb.text in ("hit", "attack")) or (
        verb.text == "drink" and following.is_a("auxiliary", "be")
    )


def _settle_noun(term: Term, before: Term, following: Term) -> None:
    if term.is_a("rune", "fire") and " " not in term.text and before.kind not in ("article", "preposition"):
        if before.kind in ("debuff", "pointer"):
            term.kind, term.value = "verb", "trigger"
        elif term.text != "fire":
            term.kind, term.value = "verb", "play"
    elif term.is_a("thing", "ante") and before.kind not in ("article", "owner", "preposition"):
        term.kind = "verb"
    elif (
        term.text in ("all", "both")
        and following.kind == "verb"
        and following.text != "hits"
        and before.kind == "link"
    ):
        term.kind, term.value = "person", "all"
    elif term.text == "rune" and following.is_a("thing", "shield") and following.at == term.at + 1:
        term.kind = "filler"
    elif term.text in ("point", "points", "pointing") and following.is_a("preposition", "at"):
        term.kind, term.value = "verb", "aim"
    elif term.text == "which" and following.is_noun:
        term.kind, term.value = "question", "what"
    elif term.text in ("that", "this") and following.is_noun and before.kind != "verb":
        term.kind, term.value = "article", "the"
    elif term.text == "half" and before.is_person:
        term.kind, term.value = "thing", "drink"
    elif term.text == "twice" and before.kind == "debuff":
        term.kind, before.number = "filler", 2
    elif term.text == "no" and not (following.is_noun or following.kind in ("verb", "unknown")):
        term.kind = "filler"
    elif term.text == "one" and (before.kind in ("card", "pointer", "article") or before.text == "this"):
        term.kind = "number" if following.is_noun else "filler"


def _is_a_rune(terms: Sequence[Term], at: int) -> bool:
    """A shield is the one in play, unless it is listed with other runes or is spent."""
    small = ("link", "article", "number", "filler", "preposition", "owner")
    before = next((one for one in terms[at - 1 :: -1] if one.kind not in small), terms[0])
    after = next((one for one in terms[at + 1 :] if one.kind not in small), terms[0])
    is_spent = before.is_a("verb", "discard", "pay", "power_up")
    return is_spent or any(one.kind == "rune" and abs(one.at - terms[at].at) < 5 for one in (before, after))
