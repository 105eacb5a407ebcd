"""What a move led to. Events carry their results, so folding them needs no rule and no catalogue."""

from typing import Any

from msgspec import Struct

from referee.cards.card import Card
from referee.model.event_types import StoredEventType, StoredWarningCode
from referee.model.pending import Pending, Value
from referee.model.state import State


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One tracked value, as plain JSON, before and after. With no `player` it is the table's.

    `key` picks one item of a mapping such as `counters`, where `None` means that it is absent.
    When somebody sits down, or that is taken back, the table's `players` changes as a whole.
    """

    field: str
    before: Any
    after: Any
    player: str | None = None
    key: str | None = None


class Event(Value, frozen=True, kw_only=True):
    type: StoredEventType
    text: str
    rules: tuple[str, ...]
    player: str | None = None
    changes: tuple[Change, ...] = ()
    assumed: bool = False
    """Nobody said so: the referee took silence for consent."""
    source: str | None = None
    """The player whose card caused this."""
    cause: str | None = None
    """A few words for what made the `changes`, such as "a Pain Curse". Format 1 stored none."""
    id: str | None = None
    """The stack id of the card or Drink concerned."""
    answering: str | None = None
    card: Card | None = None
    """The definition of the card played, turned up or described."""


class Doubt(Value, frozen=True, kw_only=True):
    """A warning: something that the referee only suspects, or had to assume."""

    code: StoredWarningCode
    text: str
    rules: tuple[str, ...]


class Outcome(Value, frozen=True, kw_only=True):
    events: tuple[Event, ...]
    pending: Pending
    warnings: tuple[Doubt, ...] = ()


class Opening(Value, frozen=True, kw_only=True):
    """The first entry: the table as it was laid, with every default, and what followed at once."""

    table: State
    outcome: Outcome
