"""What a question was read to say."""

from dataclasses import dataclass, field
from typing import Any, Literal

from referee.cards import effects as fx
from referee.cards.card import Card, Rune
from referee.cards.effects import Token
from referee.model.moves import Seat
from referee.queries.facts import effects_of

ASKER = "Asker"
"""The name at the table of whoever says "I", unless they say which character they are."""
STATS = {
    "fortitude": "Fortitude",
    "alcohol": "Alcohol Content",
    "gold": "Gold",
    "maledictions": "Maledictions",
}

Act = Literal[
    "play", "drink", "combo", "sober", "pass", "ignore", "negate", "stop", "redirect", "hit_back", "reduce",
    "spike", "dilute", "pass_drink", "split", "inn_pays", "start_round", "raise", "cheat", "fold", "win",
]  # fmt: skip
RESPONSES: tuple[Act, ...] = (
    "ignore", "negate", "stop", "redirect", "hit_back", "reduce", "pass_drink", "split", "inn_pays", "fold",
)  # fmt: skip
Matter = Literal[
    "outcome", "fortitude", "alcohol", "gold", "maledictions", "debuff", "runes", "totems", "out", "win",
    "hit_back", "deed", "in_play", "mark",
]  # fmt: skip
_ACTS: dict[type, Act] = {
    fx.Redirect: "redirect",
    fx.Ignore: "ignore",
    fx.IgnoreDrink: "ignore",
    fx.Negate: "negate",
    fx.Reduce: "reduce",
    fx.ShareLoss: "split",
    fx.SplitDrink: "split",
    fx.PassDrink: "pass_drink",
    fx.AlterDrink: "spike",
    fx.SwapDrink: "spike",
    fx.InnPays: "inn_pays",
    fx.Waive: "inn_pays",
    fx.LeaveRound: "fold",
    fx.StartRound: "start_round",
    fx.TakeControl: "raise",
}


def acts_of(card: Card) -> list[Act]:
    """What a story would say that this card does. None for one that just hits, heals or charges."""
    kinds = {type(effect) for effect in effects_of(card)}
    return ["hit_back"] if card.when == "after_hit" else [act for kind, act in _ACTS.items() if kind in kinds]


@dataclass(eq=False)
class Person:
    name: str | None = None
    """None for somebody who is only "he" or "someone"."""
    character: str | None = None
    pronoun: str | None = None
    is_asker: bool = False
    is_bystander: bool = False
    """Seated only to make up the numbers."""
    seat: Seat | None = None
    """How they stand at the asker's own table, if the question calls them by their name there."""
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
    """As in a card's description, with None for a number that is not told."""
    type: str = "action"
    more_cards: list[Card] = field(default_factory=list)
    """A Drink's Chasers, or a combo's totems."""
    has_chaser: bool = False
    """The last of its Drinks is said to have one."""
    aims: dict[str, Person] = field(default_factory=dict)
    """Whom each totem picks, by its id."""
    powered_up: bool = False
    pay: list[str | None] = field(default_factory=list)
    """The runes spent on it, or the title of a card that stands in for one."""
    count: int | None = None
    is_tried: bool = False
    """The question is whether it can be done."""

    @property
    def does(self) -> Act:
        """By its card, where that is known."""
        if self.card is None or self.act == "drink" or self.act in acts_of(self.card):
            return self.act
        return next(iter(acts_of(self.card)), "play")

    @property
    def stands_alone(self) -> bool:
        """It needs nothing to have come before it."""
        if self.card is not None and self.act != "drink":
            return self.card.type in ("action", "anytime", None)
        return self.act in ("play", "drink", "combo", "sober", "start_round")

    @property
    def lacks_a_number(self) -> bool:
        return self.card is None and any(None in effect.values() for effect in self.effects)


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
    pair: list[Card] = field(default_factory=list)
    """The cards that are named, if all that is asked is whether one can answer another."""
    unplayable: str | None = None
    """Why it cannot be played, where the asker could put that right."""
    unread: list[str] = field(default_factory=list)
    """The words that were not understood."""
    is_point_unread: bool = False
    """What is asked is not something that a scene shows."""
    asks_for_a_rule: bool = False
    """It asks whether something is allowed that a scene cannot try."""
    assumed: list[str] = field(default_factory=list)
    """Sentences on what was filled in, where the story leaves little doubt or it hardly matters."""
    guessed: list[str] = field(default_factory=list)
    """Sentences on what was filled in and could change the answer."""

    @property
    def played(self) -> list[Card]:
        return [card for deed in self.deeds for card in (deed.card, *deed.more_cards) if card]

    @property
    def cards(self) -> list[Card]:
        """Those that are played, then those that are only held."""
        return list(dict.fromkeys((*self.played, *(card for one in self.people for card in one.held))))
