"""One clause of a story: at most one verb, with who does it, and whether it is told or asked."""

from dataclasses import dataclass, field
from typing import Literal

from referee.queries.scenes.sentences.lexicon import Kind
from referee.queries.scenes.sentences.terms import Term

Mood = Literal["told", "asked", "claimed"]
"""What somebody at the table only says is `claimed`."""
ASIDES: tuple[Kind, ...] = ("particle", "not", "unknown", "hedge")


@dataclass(eq=False)
class StoryClause:
    at: int
    link: str = ""
    """How it joins the clause before. `to` is that of "plays it to Ignore"."""
    mood: Mood = "told"
    question: str = ""
    """Its question word, if it has one."""
    subjects: list[Term] = field(default_factory=list)
    implied: list[Term] = field(default_factory=list)
    """The players whom the clauses before it were about."""
    auxiliaries: list[str] = field(default_factory=list)
    verb: Term | None = None
    rest: list[Term] = field(default_factory=list)
    negated: bool = False

    @property
    def action(self) -> str:
        return self.verb.value if self.verb else ""

    @property
    def terms(self) -> list[Term]:
        return sorted((*self.subjects, *self.rest), key=lambda term: term.at)

    @property
    def objects(self) -> list[Term]:
        """The rest, less the words that have no place in its grammar."""
        return [term for term in self.rest if term.kind not in ASIDES]

    @property
    def has_begun(self) -> bool:
        return bool(self.verb or self.objects or self.auxiliaries)

    @property
    def is_earlier(self) -> bool:
        """It tells of something from before the story's own time."""
        return "had" in self.auxiliaries or any(term.is_a("particle", "earlier") for term in self.rest)

    @property
    def is_passive(self) -> bool:
        if any(term.preposition == "by" and (term.is_person or term.kind == "card") for term in self.rest):
            return True
        if self.verb is None or "be" not in self.auxiliaries or self.verb.ends_with("ing", "s"):
            return False
        # In "he's hit Zot", the "'s" is "has".
        direct = [term for term in self.objects if not term.preposition]
        is_done = any(term.is_person or (term.kind == "card" and not term.is_drink) for term in direct)
        return self.action not in ("have", "go") and not is_done

    @property
    def agents(self) -> list[Term]:
        """The players who are named as doing it."""
        if not self.is_passive:
            return [term for term in self.subjects if term.is_player]
        by = (term.owner or term for term in self.rest if term.preposition in ("by", "from"))
        return [term for term in by if term.is_player]

    @property
    def patients(self) -> list[Term]:
        """The players and groups to whom it is done."""
        implied = [term for term in self.implied if term.preposition != "by"]
        subjects = (self.subjects or implied) if self.is_passive else []
        objects = [
            term for term in self.rest if term.is_person and term.preposition not in ("by", "from", "in")
        ]
        return objects or [term for term in subjects if term.is_person]

    def find(self, kind: Kind, *values: str) -> list[Term]:
        """The terms of this kind that have not been read yet."""
        return [term for term in self.terms if term.is_a(kind, *values) and not term.read]

    def take(self, kind: Kind, *values: str) -> list[Term]:
        found = self.find(kind, *values)
        for term in found:
            term.read = True
        return found

    def has(self, kind: Kind, *values: str) -> bool:
        return any(term.is_a(kind, *values) for term in self.terms)
