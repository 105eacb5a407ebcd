"""The named points at which a part of the rules, or a character's mechanic, meets the engine.

Each module publishes one `Mechanic`, and `referee.game` joins them into the rules that a table plays by.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from referee.cards.card import Card
from referee.model.moves import Choose, Play, Reveal, Setup
from referee.model.options import Option, Slot
from referee.model.pending import AnyFrame, Bound, Choice, Phase, Played
from referee.model.state import Player, State
from referee.model.view import Waiting, WaitingFor

if TYPE_CHECKING:
    from referee.engine.draft import Draft
    from referee.engine.table import Table

F = TypeVar("F", bound=AnyFrame)
EffectRule = Callable[["Table", Played, tuple[Bound, ...]], None]
"""Carries out one instruction of a resolving card, for everyone whom it reaches."""
DraftHook = Callable[["Table", "Draft"], None]
PlayerHook = Callable[["Table", str], None]
Probe = Callable[["Table"], Iterable[Option]]
"""Looks for options at one position without changing it, or raises `Objection` as the move would."""


class FrameRules(Generic[F]):
    """How one kind of frame behaves when it is on top."""

    def go_on(self, table: Table, frame: F) -> bool:
        """Do one thing that needs nobody's word; False when the frame must wait."""
        return False

    def awaits(self, frame: F) -> WaitingFor:
        return "responses"

    def waiting(self, table: Table, frame: F) -> Waiting:
        raise AssertionError(f"{type(frame).__name__} never waits")

    def subject(self, table: Table, frame: F) -> str:
        """What nobody responded to, for a frame that awaits responses."""
        raise AssertionError(f"{type(frame).__name__} takes no responses")

    def resolve(self, table: Table, frame: F) -> None:
        raise AssertionError(f"{type(frame).__name__} takes no responses")


class Answer(NamedTuple):
    """One way to answer a choice."""

    option: str
    label: str
    slots: tuple[Slot, ...] = ()
    synonyms: tuple[str, ...] = ()


class ChoiceRules(NamedTuple):
    prompt: Callable[[Table, Choice], str]
    rules: tuple[str, ...]
    answers: Callable[[Table, Choice], tuple[Answer, ...]]
    check: Callable[[Table, Choice, str, Choose], Callable[[], None]]
    """Refuses the answer, or gives back what carries it out."""


class RevealRules(NamedTuple):
    noun: str
    rules: tuple[str, ...]
    """When such a card is turned up."""
    slot: Callable[[Table, Player], Slot]
    check: Callable[[Table, Player, Reveal], Callable[[], None]]
    """Refuses the report, or gives back what carries it out."""
    possible: Callable[[Table, Player], bool] = lambda table, player: True
    """False, once it has said why, when there is no card to turn up."""


@dataclass(frozen=True)
class Mechanic:
    moves: Mapping[type, Callable[[Table, Any], None]] = field(default_factory=dict)
    """A move's rule does all of its refusing before it changes anything."""
    frames: Mapping[type, FrameRules[Any]] = field(default_factory=dict)
    effects: Mapping[type, EffectRule] = field(default_factory=dict)
    windows: Mapping[object, DraftHook] = field(default_factory=dict)
    """When a card may be played, by its `when` or by the class of one of its effects."""
    timing: Mapping[str, DraftHook] = field(default_factory=dict)
    """When a card may be played, by its type."""
    choices: Mapping[str, ChoiceRules] = field(default_factory=dict)
    reveals: Mapping[str, RevealRules] = field(default_factory=dict)
    counters: Mapping[str, Callable[[Table, str, int], None]] = field(default_factory=dict)
    """Counters with limits of their own, by name. Each is given the value that a card asks for."""
    bystanders: tuple[str, ...] = ()
    """Characters who neither win nor lose."""

    table_laid: tuple[Callable[[State, Setup], State], ...] = ()
    values_set: tuple[Callable[[State], None], ...] = ()
    """Refuses a position, given at setup or by hand, that cannot exist."""
    game_starts: tuple[Callable[[Table], None], ...] = ()
    turn_starts: tuple[PlayerHook, ...] = ()
    turn_ended: tuple[Callable[[Table], None], ...] = ()
    """Called once the next turn is set up, so that a frame pushed here comes before it."""
    phase_ends: tuple[Callable[[Table, str, Phase], None], ...] = ()
    holds: tuple[Callable[[Table, Draft], bool], ...] = ()
    """True for a card that is not played from its player's own Character Deck."""
    card_shaped: tuple[DraftHook, ...] = ()
    """Adds to a card before its timing is checked."""
    free_plays: tuple[Callable[[Table, Draft], bool], ...] = ()
    """True when something lets this card be played outside its usual window."""
    card_checked: tuple[DraftHook, ...] = ()
    """Amends or refuses a card whose timing fits, before targets are picked."""
    before_loss: tuple[Callable[[Table, str, int, bool], int], ...] = ()
    after_loss: tuple[PlayerHook, ...] = ()
    after_alcohol: tuple[PlayerHook, ...] = ()
    companion_hit: tuple[Callable[[Table, Played, Bound, int], None], ...] = ()
    results_entered: tuple[Callable[[Table, Played, Choose], None], ...] = ()
    round_starts: tuple[Callable[[Table, Played], None], ...] = ()
    pot_shared: tuple[Callable[[Table, str, str], None], ...] = ()
    pot_taken: tuple[PlayerHook, ...] = ()
    drink_turned_up: tuple[Callable[[Table, Card, bool], None], ...] = ()
    player_corrected: tuple[PlayerHook, ...] = ()
    player_leaves: tuple[PlayerHook, ...] = ()

    probes: tuple[Callable[[Table, Player], Iterable[Probe]], ...] = ()
    cards_held: tuple[Callable[[Table, Player], Iterable[Card]], ...] = ()
    plays_of: tuple[Callable[[Table, Player, Card, Play], Iterable[tuple[Play, str]]], ...] = ()
    """Further ways to play a card, each with words for its label."""


def join(*parts: Mechanic) -> Mechanic:
    joined: dict[str, Any] = {}
    for point in fields(Mechanic):
        values = [getattr(part, point.name) for part in parts]
        if isinstance(values[0], tuple):
            joined[point.name] = tuple(hook for hooks in values for hook in hooks)
        else:
            joined[point.name] = {key: rule for rules in values for key, rule in rules.items()}
    return Mechanic(**joined)


def for_each(rule: Callable[[Table, Played, Bound], None]) -> EffectRule:
    def carry_out(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
        for bound in reached:
            rule(table, frame, bound)

    return carry_out
