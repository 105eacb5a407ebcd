"""Who is meant: names, "I", and pronouns by what their player is doing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.cards.roster import find_character
from referee.model.moves import Seat
from referee.model.state import State
from referee.queries.scenes.sentences.lexicon import the_lexicon
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import ASKER, Person, Story
from referee.text import words

_PRONOUNS = ("he", "she", "they")


class Company(NamedTuple):
    """The players at the asker's own table."""

    seats: tuple[Seat, ...] = ()
    asker: Seat | None = None

    @classmethod
    def at(cls, state: State, asker: str | None) -> "Company":
        """Those who are still in a game, with the numbers and tokens that they have now."""
        seats = {
            one.id: Seat(
                name=one.name,
                character=one.character,
                fortitude=one.fortitude,
                alcohol=one.alcohol,
                gold=one.gold,
                debuffs=one.debuffs,
                in_play=tuple(card.title for card in one.in_play),
            )
            for one in state.players
            if one.out is None
        }
        return cls(tuple(seats.values()), seats.get(asker or ""))

    @property
    def by_first_name(self) -> dict[str, Seat]:
        return {words(seat.name or "").partition(" ")[0]: seat for seat in reversed(self.seats)}


class People:
    """`characters` are by what the question calls their players."""

    def __init__(
        self, story: Story, terms: Sequence[Term], characters: Mapping[str, str], company: Company
    ) -> None:
        self._story, self._company = story, company
        self._known: dict[str, Person] = {}
        self._meant: dict[Term, Person] = {}
        self._mentions = [one for term in terms for one in (term.owner, term) if one and one.is_player]
        for term in self._mentions:
            if term.kind == "character":
                self.character(term.value)
        for name, id_ in characters.items():
            person = self._known[name if name == "i" else f"name {name}"] = self.character(id_)
            person.is_asker, person.pronoun = person.is_asker or name == "i", None
            story.assumed += [] if name == "i" else [f"{name.title()} plays {person.name}."]

    def character(self, id_: str) -> Person:
        if id_ not in self._known:
            found = find_character(id_)
            assert found is not None
            self._known[id_] = self._new(Person(found.short_name, id_, the_lexicon().pronouns.get(id_)))
        return self._known[id_]

    def named(self, id_: str | None) -> Person | None:
        """Whoever in the story has this character."""
        return next((one for one in self._story.people if id_ and one.character == id_), None)

    def asker(self) -> Person:
        if "i" not in self._known:
            seat = self._company.asker
            self._known["i"] = self._seated(seat) if seat else self._new(Person(ASKER))
            self._known["i"].is_asker = True
        return self._known["i"]

    def last_named_before(self, at: int) -> Term | None:
        return next((term for term in reversed(self._mentions) if term.at < at), None)

    def named_just_after(self, term: Term) -> Term | None:
        """As in "jinxed Zot" or "hexes him"."""
        at = term.at + len(term.text.split())
        return next(
            (one for one in self._mentions if one.at == at and not (one.link or one.preposition)), None
        )

    def meant(
        self, term: Term, likely: Iterable[Person | None] = (), besides: Iterable[Person | None] = ()
    ) -> Person:
        """A pronoun stands for the first `likely` player whom it fits, else for the one named last."""
        term.read = True
        if term not in self._meant:
            self._meant[term] = self._find(term, [one for one in likely if one], list(besides))
        return self._meant[term]

    def _find(self, term: Term, likely: list[Person], besides: list[Person | None]) -> Person:
        if term.kind == "character":
            return self.character(term.value)
        if term.kind == "name":
            return self._by_name(term.value)
        if term.value == "i":
            return self.asker()
        if term.value == "self":
            return next(filter(None, (*besides, *likely)), None) or self._new(Person())
        if term.value in _PRONOUNS:
            return self._by_pronoun(term, likely, besides)
        if term.value == "another" or self._known.get("someone") in (None, *besides):
            self._known[term.value] = self._new(Person())
        return self._known[term.value]

    def _by_name(self, name: str) -> Person:
        if (key := f"name {name}") not in self._known:
            seat = self._company.by_first_name.get(name)
            self._known[key] = self._seated(seat) if seat else self._new(Person(name.title()))
        return self._known[key]

    def _seated(self, seat: Seat) -> Person:
        same = (
            one for one in self._story.people if one.seat is seat or self._known.get(seat.character) is one
        )
        return next(same, None) or self._new(Person(seat.name, seat.character, seat=seat))

    def _by_pronoun(self, term: Term, likely: list[Person], besides: list[Person | None]) -> Person:
        """A man may well be playing Fiona, so a character's sex only settles a choice."""
        named = [one for one in self._mentions if one.value not in (*_PRONOUNS, "self") or one in self._meant]
        before = [self.meant(one) for one in reversed(named) if one.at < term.at]
        known = before or [self.meant(one) for one in named if one.kind in ("character", "name")]
        order = [*(one for one in likely if one in known or not one.name), *known]
        others = [one for one in order if not one.is_asker and one not in besides]
        fitting = [one for one in others if term.value == "they" or one.pronoun in (term.value, None)]
        person = next(iter(fitting or others), None) or self._new(Person())
        if len(set(fitting)) <= 1 and term.value != "they":
            person.pronoun = term.value if person.pronoun is None else person.pronoun
        return person

    def _new(self, person: Person) -> Person:
        self._story.people.append(person)
        return person
