"""Terms as clauses: one verb each, with who does it, and whether it is told or asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from referee.queries.scenes.sentences.lexicon import Kind
from referee.queries.scenes.sentences.terms import Term

Mood = Literal["told", "asked", "claimed"]
"""What somebody at the table only says is `claimed`."""

_STOPS = (".", "?")
_OUTCOME_VERBS = ("lose", "get", "win", "take", "pay", "gain", "draw", "keep", "happen")
_NEED_NO_OBJECT = ("pass", "fold", "raise", "cheat", "hit_back", "ante", "win", "trigger", "return")
_ASIDES: tuple[Kind, ...] = ("particle", "not", "unclear")


@dataclass(eq=False)
class StoryClause:
    mood: Mood = "told"
    link: str = ""
    """How it joins the clause before. `to` is that of "plays it to Ignore"."""
    question: str = ""
    """Its question word, if it has one."""
    subjects: list[Term] = field(default_factory=list)
    auxiliaries: list[str] = field(default_factory=list)
    verb: Term | None = None
    rest: list[Term] = field(default_factory=list)
    negated: bool = False
    passive: bool = False
    was_passive: bool = False
    """It has been turned round, and so has no subject unless it named one."""

    @property
    def action(self) -> str:
        return self.verb.value if self.verb else ""

    @property
    def terms(self) -> list[Term]:
        return [*self.subjects, *self.rest]

    def find(self, kind: Kind, *values: str) -> list[Term]:
        """The terms of this kind that have not been read yet."""
        return [term for term in self.terms if term.is_a(kind, *values) and not term.read]

    def take(self, kind: Kind, *values: str) -> list[Term]:
        found = self.find(kind, *values)
        for term in found:
            term.read = True
        return found

    def people(self, *prepositions: str) -> list[Term]:
        """Those after the verb that have not been read yet; with `prepositions`, only after one of them."""
        found, preposition = [], ""
        for before, term in zip([None, *self.rest], self.rest, strict=False):
            goes_on = before is not None and before.is_person and bool(term.link) and not term.preposition
            preposition = preposition if goes_on else term.preposition
            if term.is_person and not term.read and (not prepositions or preposition in prepositions):
                found.append(term)
        return found

    @property
    def has_begun(self) -> bool:
        return bool(self.verb or self.objects or (self.auxiliaries and self.subjects))

    @property
    def objects(self) -> list[Term]:
        """The rest, less the words that have no place in its grammar."""
        return [term for term in self.rest if term.kind not in _ASIDES]


def clauses_of(terms: Sequence[Term]) -> list[StoryClause]:
    found: list[StoryClause] = []
    for sentence, stop in _sentences(terms):
        clauses = _Splitter(sentence).clauses()
        if (
            stop == "?"
            and clauses
            and all(one.mood == "told" for one in clauses)
            and _may_be_asked(clauses[-1])
        ):
            clauses[-1].mood = "asked"
        found += clauses
    return found


def _may_be_asked(clause: StoryClause) -> bool:
    """Only its question mark shows that "curse gone?" is asked."""
    is_outcome = clause.action in (*_OUTCOME_VERBS, "go", "return", "trigger", "work", "")
    return is_outcome and not any(term.kind == "card" for term in clause.terms)


def _sentences(terms: Sequence[Term]) -> Iterator[tuple[list[Term], str]]:
    sentence: list[Term] = []
    for term in terms:
        if term.link in _STOPS and sentence:
            yield sentence, term.link
            sentence = []
        if term.kind != "filler":
            sentence.append(term)
    if sentence:
        yield sentence, "."


class _Splitter:
    def __init__(self, terms: list[Term]) -> None:
        self.terms, self.done = terms, [StoryClause(link=".")]

    @property
    def clause(self) -> StoryClause:
        return self.done[-1]

    def clauses(self) -> list[StoryClause]:
        for at, term in enumerate(self.terms):
            self._take(term, self.terms[at + 1 :])
        return [one for one in self.done if one.terms or one.verb or one.question]

    def _open(self, link: str, mood: Mood | None = None) -> None:
        """A question runs on over "and" and "or", and a claim to the end of its speaker's words."""
        before = self.clause
        if mood is None:
            runs_on = link in ("and", "or", "to", "") or (before.mood == "claimed" and link == "so")
            mood = before.mood if runs_on else "told"
        if before.terms or before.verb or before.question or before.auxiliaries:
            self.done.append(StoryClause(mood, link))
        else:
            before.mood = mood

    def _take(self, term: Term, ahead: list[Term]) -> None:
        if term.kind == "if":
            term.read = True
            is_aside = not ahead or ahead[0].kind in ("pointer", "debuff")
            if not is_aside:
                self._open(term.value, "told")
        elif term.kind == "question":
            self._question_word(term, ahead)
        elif term.kind == "auxiliary":
            self._auxiliary(term, ahead)
        elif term.kind == "verb":
            self._verb(term, ahead)
        elif term.kind == "not":
            if term.link and self.clause.has_begun:
                self._open(term.link, self.clause.mood)
            term.read, self.clause.negated = True, True
        else:
            self._noun(term, ahead)

    def _question_word(self, term: Term, ahead: list[Term]) -> None:
        term.read = True
        if term.value == "right":
            if not ahead and self.clause.mood == "told" and self.clause.action in _OUTCOME_VERBS:
                self.clause.mood = "asked"
        elif term.value == "who" and (person := self._spoken_of(term, ahead)):
            self._open("who", "told")
            self.clause.subjects.append(Term(person.kind, person.value, person.text))
        else:
            self._open(term.link, "asked")
            self.clause.question = term.value

    def _spoken_of(self, who: Term, ahead: list[Term]) -> Term | None:
        """The player of "on Zot, who has 5 Alcohol"."""
        before = self.clause.terms[-1] if self.clause.terms else None
        told = [term for term in ahead if term.kind not in _ASIDES]
        if before is None or not told or not before.is_person or who.link not in ("", ",", "("):
            return None
        if before in self.clause.subjects and not self.clause.verb:
            return before
        if told[0].is_a("auxiliary", "be") or told[0].is_a("verb", "have", "get"):
            held = next((term for term in told if term.kind not in ("verb", "auxiliary")), told[0])
            is_told = held.number is not None or (held.kind in ("debuff", "rune") and held.article != "the")
            return before if is_told or held.article == "a" or held.is_a("state", "empty") else None
        takes_it = told[0].is_a("verb", "take") and told[1:] and told[1].kind == "pointer"
        acts = told[0].kind == "card" or (told[0].kind == "verb" and told[0].value not in _OUTCOME_VERBS)
        return (
            before
            if acts or takes_it or (ahead[0].kind == "auxiliary" and ahead[1:2] and ahead[1].kind == "not")
            else None
        )

    def _auxiliary(self, term: Term, ahead: list[Term]) -> None:
        clause, following = self.clause, next((one for one in ahead if one.kind not in _ASIDES), None)
        if term.value == "do" and following and self._is_what_is_done(term, following):
            term.kind, term.value = "verb", "hit" if following.number is not None else "play"
            self._verb(term, ahead)
            return
        term.read = True
        awaits_its_verb = not clause.has_begun and not term.link
        if clause.question and not clause.verb and not clause.auxiliaries:
            clause.rest, clause.subjects = [*clause.subjects, *clause.rest], []
        elif following and self._is_inverted(term, following) and not (awaits_its_verb and clause.subjects):
            if not (awaits_its_verb and clause.auxiliaries):
                self._open(term.link, "asked")
        elif clause.verb or clause.objects or (term.link and clause.auxiliaries):
            self._open_with_last_subject(term)
        self.clause.auxiliaries.append(term.value)

    def _is_what_is_done(self, do: Term, following: Term) -> bool:
        """As in "does 2 damage" or "does a combo"."""
        clause = self.clause
        if following.link or (clause.question and not clause.verb):
            return False
        is_amount = following.number is not None and following.kind in ("stat", "number")
        is_deed = following.kind in ("thing", "card", "pointer") or following.is_a("state", "empty")
        has_doer = bool(clause.subjects) and not do.link and not clause.verb
        has_doer = has_doer or (
            do.link in ("and", "then") and following.kind == "card" and not following.article
        )
        return is_amount or (is_deed and has_doer)

    def _is_inverted(self, auxiliary: Term, following: Term) -> bool:
        if following.link or following.preposition or auxiliary.text.split()[-1] in ("to", "up"):
            return False
        if following.is_person:
            return following.kind != "object"
        is_definite = following.article == "the" or following.owner is not None
        opens = bool(auxiliary.link) or not self.clause.terms or auxiliary.value != "be"
        return following.kind == "pointer" or (following.is_noun and (is_definite or opens))

    def _open_with_last_subject(self, term: Term) -> None:
        """A verb comes after the clause has had its own. Whoever was named last may be the one to do it."""
        before = self.clause
        last = before.objects[-1] if before.objects and not term.link and not term.preposition else None
        has_values = before.mood == "told" and any(one.kind == "stat" for one in before.rest)
        is_its_own = not before.verb and (not before.auxiliaries or before.mood == "asked")
        if is_its_own and before.subjects and not (term.link or has_values):
            return
        self._open("to" if term.preposition in ("to", "for") else term.link)
        if last is not None and last.kind == "pointer" and last.text in ("that", "which"):
            before.rest.remove(last)
            self.clause.subjects.append(last)
        elif last is not None and last.is_person and not term.text.endswith("ing") and before.link != "who":
            self.clause.subjects.append(Term(last.kind, last.value, last.text))

    def _verb(self, term: Term, ahead: list[Term]) -> None:
        clause = self.clause
        if (
            term.value == "have"
            and ahead
            and ahead[0].kind == "verb"
            and not ahead[0].link
            and not clause.verb
        ):
            term.read = True
            return
        if clause.verb and clause.action == "get" and not (term.link or term.preposition or clause.objects):
            clause.verb.read, clause.verb = True, None
            clause.auxiliaries.append("be")
        elif (
            clause.verb
            or (term.link and clause.auxiliaries)
            or (clause.objects and (clause.subjects or clause.mood == "told") and not clause.question)
        ):
            self._open_with_last_subject(term)
        if term.value == "say":
            self._open_a_claim(term)
            return
        self.clause.verb = term
        is_going_on = term.text.split()[0].endswith(("ing", "s")) or term.value in ("have", "go")
        self.clause.passive = "be" in self.clause.auxiliaries[-1:] and not is_going_on

    def _open_a_claim(self, says: Term) -> None:

        for term in (says, *self.clause.subjects):
            term.read = True
        self.clause.subjects.clear()
        self.clause.auxiliaries.clear()
        self.clause.mood = "claimed"

    def _noun(self, term: Term, ahead: list[Term]) -> None:
        if self._opens_a_clause(term, ahead):
            self._open(term.link)
        clause = self.clause
        is_had = bool(term.number) or (term.kind == "debuff" and term.text.endswith("ed"))
        if clause.verb or term.preposition or not (term.is_person or (term.is_noun and not is_had)):
            clause.rest.append(term)
        elif not clause.subjects and (not clause.objects or term.is_person or clause.auxiliaries):
            clause.subjects.append(term)
        elif term.is_person and not clause.has_begun and clause.subjects and clause.subjects[0].is_person:
            (
                clause.subjects
                if term.link or (term.kind == "character" and len(clause.subjects) > 1)
                else clause.rest
            ).append(term)
        elif term.is_person and not clause.has_begun and clause.subjects[0].kind in ("debuff", "thing"):
            # As in "jinxed Gog" or "one turn Marah".
            clause.rest, clause.subjects = [*clause.rest, *clause.subjects], [term]
        else:
            clause.rest.append(term)

    def _opens_a_clause(self, term: Term, ahead: list[Term]) -> bool:
        clause = self.clause
        if not clause.has_begun and term.kind == "card" and term.link and clause.find("card"):
            return self._has_its_card(term)
        if not clause.has_begun:
            is_list = (
                all(one.is_person for one in clause.subjects) and term.kind != "subject"
            ) or term.link == "and"
            is_list = is_list and all(one.is_person for one in clause.subjects)
            return bool(clause.subjects and term.link) and not is_list and term.is_person
        if term.preposition or not (term.is_person or term.is_noun):
            return bool(term.link) and term.is_a("thing", "contest", "round", "turn")
        if clause.mood == "asked" and not clause.verb and not clause.subjects and not term.link:
            return False
        following = next((one for one in ahead if one.kind not in _ASIDES or one.link), None)
        if term.is_person:
            return self._is_a_new_subject(term, following)
        if following is not None and _is_predicate(following):
            is_relative = term.kind == "pointer" and term.text in ("that", "which")
            return bool(term.link) or is_relative or (term.article == "the" and self._has_object())
        if term.is_a("thing", "combo") and not any(
            one.kind == "card" and one.cards[0].type == "totem" for one in clause.terms
        ):
            return bool(term.link)
        return term.kind == "card" and bool(term.link) and self._has_its_card(term)

    def _is_a_new_subject(self, person: Term, following: Term | None) -> bool:
        clause = self.clause
        acts = following is not None and _is_predicate(following)
        if not (clause.verb or clause.subjects or person.link):
            return False
        if person.kind == "subject" or (
            acts and (person.link or self._has_object() or clause.action == "make")
        ):
            return True
        if (
            following is not None
            and _is_own_predicate(following)
            and (person.link or self._has_named_a_player())
        ):
            return True
        is_again = any(one.value == person.value for one in clause.rest if one.is_person)
        is_listed = bool(clause.rest) and clause.rest[-1].is_person and person.link in (",", "and", "or", "/")
        return person.link not in ("", "(") and person.kind != "object" and (is_again or not is_listed)

    def _has_its_card(self, card: Term) -> bool:
        """Whether this card is one more deed, and not the next totem of a combo or a Drink's Chaser."""
        earlier = [term.cards[0].type for term in self.clause.terms if term.kind == "card"]
        is_a_row = card.cards[0].type in ("totem", "drink", "drink_event") and earlier[-1:] in (
            ["totem"],
            ["drink"],
        )
        is_next = (
            card.link == "then"
            or (card.link == "and" and self._is_a_verb(card))
            or (bool(earlier) and self.clause.action != "have")
        )
        is_next = is_next or (
            self.clause.action not in ("", "have", "play") and not earlier and self._has_object()
        )
        is_a_row = is_a_row or (card.cards[0].type == "totem" and bool(self.clause.find("thing", "combo")))
        return is_next and not is_a_row and card.cards[0].when != "as_rune"

    def _is_a_verb(self, card: Term) -> bool:
        """As in "and headlocks Gerki"."""
        following = self.terms[self.terms.index(card) + 1 :][:1]
        return any((one.is_person or one.kind == "pointer") and not one.link for one in following)

    def _has_object(self) -> bool:
        return bool(self.clause.objects) or self.clause.action in _NEED_NO_OBJECT

    def _has_named_a_player(self) -> bool:
        clause = self.clause
        return any(term.is_person for term in clause.rest) or (
            clause.action in ("", "have") and bool(clause.rest)
        )


def _is_predicate(term: Term) -> bool:
    if term.link or term.kind not in ("verb", "auxiliary"):
        return False
    return not term.preposition and not term.text.split()[0].endswith("ing")


def _is_own_predicate(term: Term) -> bool:
    """What may follow a player with no verb between: "Gerki IDTS", "Fiona Wine" or "Zot at 5 Fortitude"."""
    is_value = term.number is not None and term.preposition in ("at", "on", "") and term.value != "damage"
    return not term.link and ((term.kind == "card" and not term.preposition) or is_value)
