"""The state as players and programs see it. It is worked out from the stored state, and never stored."""

from typing import Literal

from msgspec import Struct, field

from referee.cards.card import Rune
from referee.cards.effects import Token
from referee.model.options import Pick
from referee.model.pending import Phase
from referee.model.state import Out, PrizePlace, Settings

WaitingFor = Literal["turn", "responses", "reveal", "choice", "gamble"]


class TurnView(Struct, frozen=True, kw_only=True, gc=False):
    number: int
    player: str
    phase: Phase
    players: tuple[str, ...]
    """Everyone whose turn it is: more than one in a team game."""


class Waiting(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    for_: WaitingFor = field(name="for")
    player: str
    prompt: str
    rules: tuple[str, ...]
    what: str | None = None
    """For a reveal: drink, chaser, totem, rune or sea_event. For responses: card, drink, ante, fee,
    winnings, win or last_chance. For a choice: its kind. For a turn: draw, action, order, drink or end,
    and score at a table that only keeps score."""
    choices: tuple[Pick, ...] = ()


class StackItem(Struct, frozen=True, kw_only=True, gc=False):
    id: str
    kind: Literal["card", "combo", "event", "drink"]
    title: str
    player: str
    """Who played it, or who is to drink it."""
    text: str
    """What it would do if it resolved now."""
    card: str | None = None
    targets: tuple[str, ...] = ()
    ignored_by: tuple[str, ...] = ()
    answering: str | None = None
    alcohol: int | None = None
    fortitude: int | None = None


class RoundView(Struct, frozen=True, kw_only=True, gc=False):
    gamblers: tuple[str, ...]
    controller: str | None
    passed: tuple[str, ...]
    only_cheating: bool
    winner: str | None


class PlayerView(Struct, frozen=True, kw_only=True, gc=False):
    id: str
    name: str
    character: str
    fortitude: int
    alcohol: int
    gold: int
    hand: int
    maledictions: int
    drink_me: int
    out: Out | None
    debuffs: tuple[Token, ...]
    runes: tuple[Rune, ...]
    totems: tuple[str, ...]
    in_play: tuple[str, ...]
    traits: tuple[str, ...]
    traits_known: bool
    counters: dict[str, int]
    companions: dict[str, int]
    prizes: tuple[str, ...]
    team: str | None
    boss: bool
    max_fortitude: int
    hand_size: int
    actions: int


class StateView(Struct, frozen=True, kw_only=True, gc=False):
    seq: int
    turn: TurnView
    waiting: Waiting | None
    stack: tuple[StackItem, ...]
    pot: int
    round: RoundView | None
    over: bool
    winners: tuple[str, ...]
    players: tuple[PlayerView, ...]
    drink_deck: int
    """Cards left by the referee's own count."""
    prizes: dict[str, PrizePlace]
    tavern: str | None
    sea_counters: int | None
    settings: Settings
