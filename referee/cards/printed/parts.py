"""A card while it is being read."""

from dataclasses import dataclass, field

from referee.cards.printed.clauses import Fields


class Misfit(Exception):
    """A passage that parses, but says what the vocabulary cannot, or what this card cannot mean."""

    def __init__(self, passage: int) -> None:
        self.passage = passage


@dataclass(eq=False)
class Part:
    """One use of a card, one power-up, or what follows whichever use is chosen."""

    passage: int = 0
    """Where it begins."""
    effects: list[Fields] = field(default_factory=list)
    passages: list[int] = field(default_factory=list)
    """Where each effect is printed."""
    timings: dict[str, int] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)
    """The types in "when another player plays a Cheating Card"."""
    players: str | None = None
    picks: Fields | None = None
    picked_in: int = 0
    offered: dict[str, int] = field(default_factory=dict)
    """Who may decline, and in which passage they were told so."""
    price: list[str] | None = None
    replacing: list[Fields] = field(default_factory=list)
    """Those of a power-up's effects that say "instead"."""

    @property
    def kinds(self) -> set[str]:
        return {effect["do"] for effect in self.effects}

    def add(self, effect: Fields, passage: int) -> None:
        self.effects.append(effect)
        self.passages.append(passage)

    def last(self, kind: str) -> Fields | None:
        return next((effect for effect in reversed(self.effects) if effect["do"] == kind), None)

    def passage_of(self, kinds: frozenset[str]) -> int | None:
        printed = zip(self.effects, self.passages, strict=True)
        return next((passage for effect, passage in printed if effect["do"] in kinds), None)

    def has_a_target(self) -> bool:
        roles = ("who", "to", "per_malediction")
        return any(effect.get(role) == "target" for effect in self.effects for role in roles)


@dataclass
class Outline:
    fields: Fields
    """The card's own, such as its type."""
    uses: list[Part] = field(default_factory=lambda: [Part()])
    either_way: Part = field(default_factory=Part)
    power_ups: list[Part] = field(default_factory=list)
    said: dict[str, int] = field(default_factory=dict)
    """What is so of the text, or has been said in it, and in which passage."""
    restated: list[tuple[str, int]] = field(default_factory=list)
    they: str | None = None
    """Whom "they" and "that player" stand for by now."""
    passage: int = 0
    """The one being read."""
    in_brackets: bool = False
    line_starts: set[int] = field(default_factory=set)
    """The passages that start a line."""

    def __post_init__(self) -> None:
        self.part = self.uses[0]

    @property
    def parts(self) -> list[Part]:
        return [*self.uses, self.either_way, *self.power_ups]

    @property
    def in_power_up(self) -> bool:
        return bool(self.power_ups)

    def say(self, topic: str) -> None:
        self.said.setdefault(topic, self.passage)

    def require(self, fits: object) -> None:
        if not fits:
            raise Misfit(self.passage)
