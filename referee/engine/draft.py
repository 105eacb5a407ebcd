"""A card on its way to the stack: what the checks have worked out so far. It is never stored."""

import builtins
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from referee.cards.card import Card, Cost, Picks, When
from referee.cards.effects import AnyEffect, CardType, InnPays, LeaveRound, Waive
from referee.engine.amounts import amount_of, with_amount
from referee.engine.table import Table
from referee.model.event_types import WarningCode
from referee.model.events import Change, Doubt
from referee.model.moves import Play
from referee.model.options import Slot
from referee.model.pending import Hit, Payments, Played
from referee.model.state import Player

E = TypeVar("E", bound=AnyEffect)


@dataclass(slots=True)
class Draft:
    move: Play
    player: Player
    card: Card
    type: CardType | None
    when: When | None
    effects: tuple[AnyEffect, ...]
    picks: Picks
    subject: str
    """Whom the card's "you" means: its player, or the teammate being defended."""
    cost: Cost | None = None
    spent: Counter[str | None] = field(default_factory=Counter)
    """What the whole play costs so far, of each counter and under `None` of Gold."""
    out_of_range: tuple[AnyEffect, ...] = ()
    """Effects for another Piety than the present one, which may yet apply when the card resolves."""
    added: tuple[Card, ...] = ()
    """The cards attached to it. Their effects are among `effects`."""
    answering: str | None = None
    attacker: str | None = None
    drinker: str | None = None
    hit: Hit | None = None
    only_targets: tuple[str, ...] | None = None
    """Whom the card's window leaves it to pick from."""
    drinks_for: tuple[str, ...] = ()
    count: int | None = None
    """How many, on an "any number" card."""
    over_own_response: bool = False
    """The card on top is this player's own response, which they are unlikely to be answering."""
    free: bool = False
    """Played outside its usual window, by leave of something else."""
    ignored_by: tuple[str, ...] = ()
    """Who Ignores it from the start."""
    joins: Played | None = None
    """The waiting card that this one becomes part of."""
    notes: tuple[str, ...] = ()
    """Rules to cite on any refusal of the card."""
    missing: tuple[str, ...] = ()
    changed_by: tuple[str, ...] = ()
    """The rules that have altered the card since it left the hand."""
    picks_cut: str = ""
    """Why the card picks fewer players than it prints, if it does, such as "under a Power Jinx"."""
    may_pick_none: bool = False
    """It prints "up to", though `picks` may since have come down to 1."""
    slots: tuple[Slot, ...] = ()
    """What an option to play it should ask for, besides its targets."""
    doubts: tuple[Doubt, ...] = ()
    leave_hand: Callable[[Table, Player, Card], tuple[Change, ...]] | None = None
    """How the card leaves its player's hand, if that is where it is."""
    on_play: list[Callable[[], None]] = field(default_factory=list)
    """Costs and the like, carried out once nothing more can refuse the card."""
    before_play: list[Callable[[], None]] = field(default_factory=list)
    """Likewise, what the card shows to have happened before it."""

    @property
    def title(self) -> str:
        return f"“{self.card.title}”"

    def answers(self, table: Table) -> bool:
        """Whether this use of the card deals with what is waiting, rather than merely being legal."""
        meets_payment = any(isinstance(effect, InnPays | Waive | LeaveRound) for effect in self.effects)
        return self.answering is not None or (meets_payment and isinstance(table.top, Payments))

    def effect(self, kind: builtins.type[E]) -> E | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)

    def as_played(self) -> tuple[AnyEffect, ...]:
        """Every effect that may happen, with an "any number" multiplied out."""
        return self.multiplied((*self.effects, *self.out_of_range))

    def multiplied(self, effects: tuple[AnyEffect, ...]) -> tuple[AnyEffect, ...]:
        return tuple(
            replace(with_amount(effect, amount_of(effect) * (self.count or 0)), per_count=False)
            if getattr(effect, "per_count", False)
            else effect
            for effect in effects
        )

    def doubt(self, code: WarningCode, text: str, *rules: str) -> None:
        self.doubts = (*self.doubts, Doubt(code=code, text=text, rules=rules))
