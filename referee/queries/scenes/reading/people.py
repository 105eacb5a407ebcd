"""Who is meant: names, "I", and pronouns by what their player is doing."""

from collections.abc import Iterable, Sequence

from referee.cards.roster import find_character
from referee.queries.scenes.sentences.lexicon import story_words
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import ASKER, Person, Story

GROUPS = ("all", "others", "nobody", "anyone")


def is_group(term: Term) -> bool:
    return term.is_a("person", *GROUPS)


class People:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._known: dict[str, Person] = {}
        self._latest_last: list[Person] = []
        self._meant: dict[Term, Person] = {}

    def introduce(self, terms: list[Term]) -> list[Term]:
        """Note who plays whom, from "I'm Zot" or "Dave (Gog)". Returns the terms that are left."""
        spent: list[Term] = []
        for at, term in enumerate(terms):
            if term.kind == "character" and (found := _introduction(terms, at)):
                player, said = found
                person = self._known[_key(player)] = self.character(term.value)
                person.is_asker = person.is_asker or player.value == "i"
                spent += said
                following = next((one for one in terms[at + 1 :] if one not in said), None)
                if following and following.kind in ("verb", "auxiliary") and following.link in (",", "and"):
                    following.link = ""
                elif following and following.is_person and player in terms[:at]:
                    spent.append(player)
                    following.link = player.link
        return [term for term in terms if term not in spent]

    def character(self, id_: str) -> Person:
        if id_ not in self._known:
            found = find_character(id_)
            assert found is not None
            self._known[id_] = self._new(Person(found.short_name, id_, story_words().genders.get(id_)))
        return self._known[id_]

    def named(self, id_: str | None) -> Person | None:
        return self._known.get(id_ or "")

    def asker(self) -> Person:
        return self.meant(Term("subject", "i", "i"))

    def stranger(self, gender: str | None = None) -> Person:
        return self._new(Person(gender=gender))

    def meant(
        self, term: Term, likely: Iterable[Person | None] = (), besides: Iterable[Person | None] = ()
    ) -> Person:
        """A pronoun stands for the first `likely` player whom it fits, else for the one named last."""
        term.read = True
        if term not in self._meant:
            person = self._meant[term] = self._find(term, [one for one in likely if one], list(besides))
            self._latest_last.append(person)
        return self._meant[term]

    def _find(self, term: Term, likely: list[Person], besides: list[Person | None]) -> Person:
        if term.kind == "character":
            return self.character(term.value)
        if term.value == "self":
            return next(filter(None, (*besides, *likely)), None) or self.stranger()
        if term.value == "another":
            return self.stranger()
        if term.kind != "name" and term.value in ("he", "she", "they", *GROUPS):
            return self._pronoun(term.value, [*likely, *reversed(self._latest_last)], besides)
        key = _key(term)
        if key not in self._known or (term.value == "someone" and self._known[key] in besides):
            name = ASKER if key == "i" else term.value.title() if term.kind == "name" else None
            self._known[key] = self._new(Person(name, is_asker=key == "i"))
        return self._known[key]

    def _pronoun(self, pronoun: str, order: list[Person], besides: list[Person | None]) -> Person:
        """A man may well be playing Fiona, so a character's sex only settles a choice."""
        others = [one for one in order if not one.is_asker and one not in besides]
        fitting = [one for one in others if pronoun not in ("he", "she") or one.gender in (pronoun, None)]
        return next(iter(fitting or others), None) or self.stranger(pronoun)

    def _new(self, person: Person) -> Person:
        self._story.people.append(person)
        return person


def _key(term: Term) -> str:
    return f"name {term.value}" if term.kind == "name" else term.value


def _introduction(terms: Sequence[Term], at: int) -> tuple[Term, list[Term]] | None:
    """The player who has the character at this place, and the terms that say no more than that."""
    character, before, after = terms[at], terms[max(0, at - 3) : at], terms[at + 1 : at + 2]
    if character.preposition == "as" and not before and after and _may_have_a_character(after[0]):
        return after[0], [character]
    if after and after[0].link == "(" and _may_have_a_character(after[0]) and after[0].kind != "subject":
        return after[0], [after[0]]
    if character.preposition not in ("", "as") or character.link not in ("", "("):
        return None
    between: list[Term] = []
    for term in reversed(before):
        if _may_have_a_character(term):
            is_said = between or character.link == "(" or character.preposition or term.value == "someone"
            return (term, [*between, character]) if is_said else None
        if term.link or not (
            term.is_a("auxiliary", "be") or (term.is_a("verb", "play") and "play" in term.text)
        ):
            return None
        between.insert(0, term)
    return None


def _may_have_a_character(term: Term) -> bool:
    return term.kind == "name" or (term.is_person and term.value in ("i", "someone"))
