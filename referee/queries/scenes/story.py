"""What a question was read to say."""

from dataclasses import dataclass, field
from typing import Any, Literal

from referee.cards.card import Card, Rune
from referee.cards.effects import Token

ASKER = "Asker"
"""The name at the table of whoever says "I", unless they say which character they are."""

Act = Literal[
    "play", "drink", "combo", "sober", "pass", "ignore", "negate", "stop", "redirect", "hit_back", "reduce",
    "spike", "dilute", "pass_drink", "split", "inn_pays", "start_round", "raise", "cheat", "fold",
]  # fmt: skip
RESPONSES: tuple[Act, ...] = (
    "ignore", "negate", "stop", "redirect", "hit_back", "reduce", "pass_drink", "split", "inn_pays", "fold",
)  # fmt: skip
Matter = Literal[
    "outcome", "fortitude", "alcohol", "gold", "maledictions", "debuff", "runes", "totems", "out", "win",
    "hit_back", "deed", "in_play", "mark",
]  # fmt: skip


@dataclass(eq=False)
class Person:
    name: str | None = None
    """None for somebody who is only "he" or "someone"."""
    character: str | None = None
    gender: str | None = None
    is_asker: bool = False
    values: dict[str, Any] = field(default_factory=dict)
    """Fields of their seat, as the story begins."""
    debuffs: list[Token] = field(default_factory=list)
    runes: list[Rune | None] = field(default_factory=list)
    """None for a rune whose colour is not told."""
    held: list[Card] = field(default_factory=list)
    companions: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Deed:
    """One thing that a player does. With no `card`, it is known only by what it does."""

    act: Act
    actor: Person | None
    card: Card | None = None
    targets: list[Person] = field(default_factory=list)
    companions: list[str] = field(default_factory=list)
    """The Gizmos or Minions that it picks."""
    amount: int | None = None
    effects: list[dict[str, Any]] = field(default_factory=list)
    type: str = "action"
    more_cards: list[Card] = field(default_factory=list)
    """A Drink's Chasers, or a combo's totems."""
    has_chaser: bool = False
    aims: dict[str, Person] = field(default_factory=dict)
    """Whom each totem picks, by its id."""
    powered_up: bool = False
    pay: list[str | None] = field(default_factory=list)
    """The runes spent on it, or the title of a card that stands in for one."""
    count: int | None = None
    is_tried: bool = False
    """The question is whether it can be done."""


@dataclass(eq=False)
class Point:
    """One thing that is asked."""

    form: Literal["what", "who", "whether"]
    matter: Matter = "outcome"
    person: Person | None = None
    sign: int = 0
    """-1 for losing or being rid of it, 1 for gaining or getting it, 0 for having or keeping it."""
    number: int | None = None
    token: Token | None = None
    deed: Deed | None = None
    is_plain: bool = True
    """A bare yes or no would be clear, as it is not for "doesn't he?" or "does it stay or go?"."""


@dataclass
class Story:
    people: list[Person] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    stated: list[Point] = field(default_factory=list)
    """What the story says came of its deeds. The engine may find otherwise."""
    players: int | None = None
    """How many are in the game, where that is told."""
    in_contest: bool = False
    in_round: bool = False
    unread: list[str] = field(default_factory=list)
    """The words that were not understood."""
    is_point_unread: bool = False
    """Some of them are in what is asked."""
    assumed: list[str] = field(default_factory=list)
    """Sentences on what was filled in, where the story leaves little doubt or it hardly matters."""
    guessed: list[str] = field(default_factory=list)
    """Sentences on what was filled in and could change the answer."""

    @property
    def cards(self) -> list[Card]:
        """Those that are played, then those that are only held."""
        played = (card for deed in self.deeds for card in (deed.card, *deed.more_cards) if card)
        return list(dict.fromkeys((*played, *(card for one in self.people for card in one.held))))
