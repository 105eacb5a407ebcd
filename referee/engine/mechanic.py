"""The named points at which a part of the rules, or a character's mechanic, meets the engine.

Each module publishes one `Mechanic`, and `referee.game` joins them into the rules that a table plays by.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from referee.cards.card import Card
from referee.model.moves import Choose, Play, Reveal, Setup
from referee.model.options import Option, Slot
from referee.model.outlook import Rider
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

    def cause(self, table: Table, frame: F) -> str | None:
        """A few words for it, as the cause of whatever it changes."""
        return None

    def awaits(self, frame: F) -> WaitingFor:
        """What kind of move it waits for."""
        return "responses"

    def waiting(self, table: Table, frame: F) -> Waiting:
        """What the table is asked meanwhile."""
        raise AssertionError(f"{type(frame).__name__} never waits")

    def subject(self, table: Table, frame: F) -> str:
        """What nobody responded to, for a frame that awaits responses."""
        raise AssertionError(f"{type(frame).__name__} takes no responses")

    def resolve(self, table: Table, frame: F) -> None:
        """Carry it out, now that nobody responds."""
        raise AssertionError(f"{type(frame).__name__} takes no responses")

    def do_without(self, table: Table, frame: F) -> bool:
        """Go on with what is known, leaving out the card or answer that is awaited. False if it cannot."""
        return False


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
    cause: str | None = None
    """What the answer's changes are put down to, if not the card that asks."""
    only_adds: bool = False
    """What is waiting beneath can be foreseen without the answer."""


class RevealRules(NamedTuple):
    noun: str
    rules: tuple[str, ...]
    """When such a card is turned up."""
    slot: Callable[[Table, Player], Slot]
    check: Callable[[Table, Player, Reveal], Callable[[], None]]
    """Refuses the report, or gives back what carries it out."""
    possible: Callable[[Table, Player], bool] = lambda table, player: True
    """False, once it has said why, when there is no card to turn up."""
    any_order: bool = False
    """Teammates who are each to turn up such a card need not wait for one another."""


class Occasion(NamedTuple):
    """A ruling of the base game, about one player, on which another mechanic may have a bearing."""

    kind: Literal["nothing_to_answer", "unaffected", "loss_redirected", "heat_scored"]
    """The player's response finds no card to answer; `card` does not affect the player, who therefore cannot
    Ignore it; the player has sent a loss on to somebody else; a heat of a Drinking Contest is scored."""
    player: str
    card: Played | None = None


class Remark(NamedTuple):
    """What a mechanic adds to such a ruling. It never changes the result."""

    rules: tuple[str, ...] = ()
    condition: str = ""
    """Words that explain the result, such as "under a Power Jinx"."""


@dataclass(frozen=True)
class Mechanic:
    """Each key of a mapping belongs to one mechanic. The hooks in a tuple all run, in the order of `join`.

    A player is given by id, unless the type says `Player`.
    """

    moves: Mapping[type, Callable[[Table, Any], None]] = field(default_factory=dict)
    """Rules on a move of this class. It must do all of its refusing before it changes anything."""
    frames: Mapping[type, FrameRules[Any]] = field(default_factory=dict)
    """How a frame of this class waits and resolves."""
    effects: Mapping[type, EffectRule] = field(default_factory=dict)
    """Carries out an effect of this class."""
    windows: Mapping[object, DraftHook] = field(default_factory=dict)
    """Objects unless a card may be played now, by its `when` or an effect's class or `who`."""
    timing: Mapping[str, DraftHook] = field(default_factory=dict)
    """Objects unless a card of this type may be played now. Only these types are played from the hand."""
    choices: Mapping[str, ChoiceRules] = field(default_factory=dict)
    """How a `Choice` frame of this `kind` is asked and answered."""
    reveals: Mapping[str, RevealRules] = field(default_factory=dict)
    """How the card that a `Reveal` frame waits for is reported, by the frame's `what`."""
    counters: Mapping[str, Callable[[Table, str, int], None]] = field(default_factory=dict)
    """Sets a counter that has limits of its own, given the player and the value that a card asks for."""
    bystanders: tuple[str, ...] = ()
    """The ids of characters who neither win nor lose."""

    table_laid: tuple[Callable[[State, Setup], State], ...] = ()
    """Gives the starting state with what this mechanic needs added, before any event."""
    values_set: tuple[Callable[[State], None], ...] = ()
    """Refuses a position, given at setup or by hand, that cannot exist."""
    game_starts: tuple[Callable[[Table], None], ...] = ()
    """Called once the game has been announced, before the first turn."""
    turn_starts: tuple[PlayerHook, ...] = ()
    """Called for each player whose turn begins, unless it is taken up at a later phase."""
    turn_ended: tuple[Callable[[Table], None], ...] = ()
    """Called once the next turn is set up, so that a frame pushed here comes before it."""
    phase_ends: tuple[Callable[[Table, str, Phase], None], ...] = ()
    """Called for each active player, with the phase that is ending. The last phase ends with the turn."""

    holds: tuple[Callable[[Table, Draft], bool], ...] = ()
    """True for a card that is not played from its player's own Character Deck."""
    card_shaped: tuple[DraftHook, ...] = ()
    """Adds to a card before its timing is checked."""
    free_plays: tuple[Callable[[Table, Draft], bool], ...] = ()
    """True when something lets this card be played outside its usual window."""
    card_checked: tuple[DraftHook, ...] = ()
    """Amends or refuses a card whose timing fits, before its cost is checked and its targets are picked."""

    before_loss: tuple[Callable[[Table, str, int, bool], int], ...] = ()
    """Given a player, a Fortitude loss and whether it may be reduced, gives the loss that is left."""
    after_loss: tuple[PlayerHook, ...] = ()
    """Called when a player has really lost Fortitude."""
    after_alcohol: tuple[PlayerHook, ...] = ()
    """Called when a player has really gained Alcohol Content, after any Fortitude from the same Drink."""
    companion_hit: tuple[Callable[[Table, Played, Bound, int], None], ...] = ()
    """Adds this amount, negative for a loss, to the Fortitude of the bound effect's Gizmo or Minion."""
    results_entered: tuple[Callable[[Table, Played, Choose], None], ...] = ()
    """Refuses an outcome that the table enters for this card."""
    round_starts: tuple[Callable[[Table, Played], None], ...] = ()
    """Called when this card has started a Round of Gambling, before the antes are paid."""
    pot_shared: tuple[Callable[[Table, str, str], None], ...] = ()
    """Called with the player who takes the pot, and then another who has just taken half of it."""
    pot_taken: tuple[PlayerHook, ...] = ()
    """Called with whoever took the pot, which may be `INN`, and also when all that is pending is dropped."""
    drink_turned_up: tuple[Callable[[Table, Card, bool], None], ...] = ()
    """Called with each card that is turned up as a Drink or Chaser, and whether a Chaser is now due."""
    player_corrected: tuple[PlayerHook, ...] = ()
    """Called when the table has put a player's values right by hand, or given a latecomer's."""
    player_leaves: tuple[PlayerHook, ...] = ()
    """Called when a player has gone out of the game, for any reason."""

    probes: tuple[Callable[[Table, Player], Iterable[Probe]], ...] = ()
    """Gives what looks for this player's options, other than playing a card."""
    cards_held: tuple[Callable[[Table, Player], Iterable[Card]], ...] = ()
    """Gives the cards to offer that a player may hold besides those of their Character Deck."""
    plays_of: tuple[Callable[[Table, Player, Card, Play], Iterable[tuple[Play, str]]], ...] = ()
    """Given the plain way to play a card, gives further ways to offer, each with words for its label."""

    remarks: tuple[Callable[[Table, Occasion], Remark | None], ...] = ()
    """Gives rules to cite, and a few words to say, where this mechanic bears on a base game ruling."""
    card_asks: tuple[Callable[[Table, Played], bool], ...] = ()
    """True once it has pushed a question that must be answered before this card waits or goes on."""
    latecomer_shaped: tuple[Callable[[State, Player], Player], ...] = ()
    """Gives a latecomer as they must be to sit down at this game, or refuses them."""
    player_sits: tuple[PlayerHook, ...] = ()
    """Called when a latecomer has sat down."""
    riders: tuple[Callable[[Player], Iterable[Rider]], ...] = ()
    """Gives what this player's cards often do besides, for cards that are played by their effect."""


def join(*parts: Mechanic) -> Mechanic:
    """Raises `ValueError` where two parts claim one key."""
    joined: dict[str, Any] = {}
    for point in fields(Mechanic):
        values = [getattr(part, point.name) for part in parts]
        joined[point.name] = sum(values, ()) if isinstance(values[0], tuple) else _merged(point.name, values)
    return Mechanic(**joined)


def _merged(point: str, mappings: Iterable[Mapping[object, object]]) -> dict[object, object]:
    merged: dict[object, object] = {}
    for mapping in mappings:
        if claimed := merged.keys() & mapping.keys():
            raise ValueError(f"two mechanics claim {claimed.pop()!r} in `{point}`")
        merged.update(mapping)
    return merged


def for_each(rule: Callable[[Table, Played, Bound], None]) -> EffectRule:
    def carry_out(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
        for bound in reached:
            rule(table, frame, bound)

    return carry_out
