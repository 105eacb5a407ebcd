"""Cutting terms into clauses. A story is often typed with no punctuation at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from referee.queries.scenes.sentences.clause import ASIDES, StoryClause
from referee.queries.scenes.sentences.lists import with_lists_joined
from referee.queries.scenes.sentences.moods import OUTCOME_VERBS, settle_moods
from referee.queries.scenes.sentences.terms import Term

_NEED_NO_OBJECT = ("pass", "fold", "raise", "cheat", "hit_back", "ante", "win", "trigger", "return", "ignore")
_WEAK_VERBS = ("have", "get", "go", "happen", "keep")


def clauses_of(terms: Sequence[Term]) -> list[StoryClause]:
    """The last of `terms` is the closing stop."""
    clauses = with_lists_joined(_Cutter(terms).clauses())
    settle_moods(clauses, closing=terms[-1].link)
    about: list[Term] = []
    for clause in clauses:
        clause.implied = about
        named = [one for term in clause.subjects if (one := term.owner or term).is_player] or clause.agents
        about = named if named and clause.link != "(" else about
    return clauses


class _Cutter:
    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms, self.done = terms, list[StoryClause]()
        self.clause, self.last_auxiliary = StoryClause(0), 0
        self.before_the_bracket: StoryClause | None = None

    def clauses(self) -> list[StoryClause]:
        for at, term in enumerate(self.terms[:-1]):
            ahead = [one for one in self.terms[at + 1 :] if one.kind not in ASIDES or one.link]
            if term.kind == "link":
                self.clause, self.before_the_bracket = self.before_the_bracket or self.clause, None
                continue
            if term.link == "(":
                self.before_the_bracket = self.clause
            if term.link or term.text == "which":
                self._open(term, term.link or ",")
            self._take(term, ahead)
        return [one for one in self.done if one.terms or one.verb or one.question or one.link in ".?"]

    def _open(self, term: Term, link: str = "") -> None:
        clause = self.clause
        if not self.done or clause.terms or clause.has_begun or clause.question or link in (".", "?"):
            self.clause = StoryClause(term.at, link)
            self.done.append(self.clause)
        elif clause.link not in (".", "?"):
            clause.link = link or clause.link

    def _take(self, term: Term, ahead: list[Term]) -> None:
        if term.kind == "if":
            self._open(term, term.value)
        elif term.kind == "question":
            self._question_word(term, ahead)
        elif term.kind == "auxiliary":
            self._auxiliary(term, ahead[0])
        elif term.kind == "verb":
            self._verb(term)
        elif term.kind == "not":
            self.clause.negated = True
        else:
            self._noun(term, ahead[0])

    def _question_word(self, term: Term, ahead: list[Term]) -> None:
        before = next(
            (one for one in self.terms[self.terms.index(term) - 1 :: -1] if one.kind != "link"), term
        )
        if term.value == "right":
            told = self.clause if self.clause.verb else self.done[-2:][0]
            told.mood = "asked" if len(ahead) == 1 and told.action in OUTCOME_VERBS else told.mood
        elif (
            term.value == "who" and self.clause.mood == "asked" and not self.clause.verb and self.clause.terms
        ):
            # As in "is it Eve who gets hit?"
            self.clause.subjects, self.clause.rest = [one for one in self.clause.terms if one.is_person], []
            self.clause.auxiliaries.clear()
        elif term.value == "who" and before.is_player and term.link not in (".", "?") and _tells_more(ahead):
            self._open(term, "who")
            same = replace(before, link="", preposition=term.preposition, at=term.at)
            (self.clause.rest if term.text == "whom" else self.clause.subjects).append(same)
        elif (
            ahead[0].link and not self.clause.question and all(_is_unsaid(one) for one in self.clause.objects)
        ):
            # As in "Zot loses what?"
            self.clause.mood, self.clause.question = "asked", term.value
        elif not (self.clause.question and ahead[0].link):
            self._open(term)
            self.clause.mood, self.clause.question = "asked", term.value

    def _auxiliary(self, term: Term, following: Term) -> None:
        clause = self.clause
        if clause.mood == "asked" and not (clause.verb and following.kind == "subject"):
            pass
        elif self._is_inverted(term, following):
            self._open(term)
            self.clause.mood = "asked"
        elif self._has_had_its_verb():
            self._open_with_last_subject(term)
        self.clause.auxiliaries.append(term.value)
        self.last_auxiliary = term.at

    def _is_inverted(self, auxiliary: Term, following: Term) -> bool:
        clause = self.clause
        awaits_its_verb = bool(clause.subjects) and not (clause.verb or clause.objects)
        if (
            following.link
            or following.preposition
            or auxiliary.text.endswith((" to", " up"))
            or awaits_its_verb
        ):
            return False
        if following.is_person:
            return following.kind != "object"
        if auxiliary.value != "be":
            return following.is_noun or following.kind == "pointer" or following.is_a("state", "legal")
        is_next = self.terms[self.terms.index(auxiliary) + 1] is following
        is_definite = following.article == "the" or following.owner is not None or following.kind == "pointer"
        opens = clause.link in (".", "?") and not clause.terms
        return is_next and following.kind != "card" and (is_definite or (following.is_noun and opens))

    def _open_with_last_subject(self, term: Term) -> None:
        """A verb comes after the clause has had its own. Whatever was named last may be the one to do it."""
        before = self.clause
        last = before.objects[-1] if before.objects else None
        self._open(term, "to" if term.preposition in ("to", "for") else "")
        if last is None or term.ends_with("ing") or (term.preposition and not last.is_a("thing", "inn")):
            return
        if last.is_player and last.preposition != "by" and before.link != "who":
            self.clause.subjects.append(replace(last, preposition=""))
        elif (
            last.kind == "pointer"
            or last.is_a("thing", "inn")
            or (last.kind == "debuff" and last.article == "the")
        ):
            before.rest.remove(last)
            self.clause.subjects.append(last)

    def _verb(self, term: Term) -> None:
        clause = self.clause
        if clause.action == "get" and not (term.preposition or clause.objects):
            clause.auxiliaries.append("be")
        elif clause.mood == "asked" and clause.action in ("", *_WEAK_VERBS):
            pass
        elif self._has_had_its_verb():
            mood = clause.mood
            self._open_with_last_subject(term)
            self.clause.mood = mood
        self.clause.verb = term

    def _has_had_its_verb(self) -> bool:
        """A title may stand for one. An aside may come first, as in "Zot with a Pain Curse drinks"."""
        clause = self.clause
        has_acted = any(term.kind == "card" or term.is_person for term in clause.objects) and clause.subjects
        is_followed = any(term.at > self.last_auxiliary for term in clause.objects)
        return bool(clause.verb or has_acted or (clause.auxiliaries and is_followed))

    def _noun(self, term: Term, following: Term) -> None:
        if term.is_person and not term.preposition and self._is_a_new_subject(term, following):
            self._open(term)
        clause = self.clause
        is_before_the_verb = not clause.verb and (clause.mood == "asked" or not clause.auxiliaries)
        may_act = term.is_person or term.kind == "pointer" or (term.is_noun and _is_a_verb(following))
        if not (is_before_the_verb and may_act) or (term.preposition and term.kind != "subject"):
            clause.rest.append(term)
        elif not clause.subjects and not any(
            one.kind == "card" for one in clause.rest if clause.mood == "told"
        ):
            clause.subjects.append(term)
        else:
            clause.rest.append(term)

    def _is_a_new_subject(self, person: Term, following: Term) -> bool:
        clause = self.clause
        if clause.mood == "asked" or person.kind == "object":
            return person.kind == "subject" and bool(clause.verb and clause.subjects)
        if not clause.has_begun:
            return any(one.is_person for one in clause.subjects)
        is_complete = bool(clause.objects) or clause.action in _NEED_NO_OBJECT
        if person.kind == "subject" or _is_a_verb(following):
            return is_complete or person.kind == "subject" or clause.action in ("say", "make")
        has_its_own = not (following.link or following.preposition) and following.kind in (
            "card",
            "stat",
            "debuff",
        )
        if has_its_own and following.kind == "card" and clause.action in _NEED_NO_OBJECT:
            return not person.has_apostrophe_s
        is_about_another = any(one.is_person for one in clause.rest) or clause.action in ("", "have")
        return has_its_own and is_about_another and bool(clause.objects) and bool(clause.subjects)


def _is_unsaid(term: Term) -> bool:
    return term.kind in ("stat", "debuff") and term.number is None


def _is_a_verb(term: Term) -> bool:
    is_finite = not term.preposition and not term.ends_with("ing")
    return not term.link and term.kind in ("verb", "auxiliary") and is_finite


def _tells_more(ahead: list[Term]) -> bool:
    """As "who has a Pain Curse" does, where "who loses the Fortitude" asks."""
    stops = [term.link for term in ahead if term.link in (".", "?")]
    is_asked_later = stops[0] == "." and "?" in stops
    if is_asked_later or any(term.kind == "question" and term.value != "who" for term in ahead):
        return True
    said = [term for term in takewhile(lambda term: not term.link, ahead) if term.kind != "auxiliary"]
    if not said or said[0].is_a("state", "out", "alive") or said[0].is_a("verb", "hit", "hit_back"):
        return bool(said) and ahead[0].kind == "verb"
    takes_it = said[0].value == "take" and any(term.kind == "pointer" for term in said)
    is_told = said[0].text == "got" or any(term.is_drink for term in said)
    return takes_it or is_told or not said[0].is_a("verb", *OUTCOME_VERBS)
