"""Asking what would have happened, and the answer: for amendments and disputes alike."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from events import limits
from events.commands.differences import Difference
from events.entry import StepId
from events.results import ServiceResult
from referee.model.events import Event
from referee.model.moves import Move
from referee.model.view import StateView, Waiting
from referee.refusal import Refusal, StoredRefusalCode

Moves = Annotated[tuple[Move, ...], Meta(max_length=limits.INSERTED)]
Status = Literal["queued", "running", "done", "failed"]


class Amendment(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Had `insert` come just before entry `seq`, and with `drop`, had that entry not happened.

    `seq` may be one past the last entry.
    """

    seq: Annotated[int, Meta(ge=1, le=limits.ENTRIES + 1)]
    insert: Moves = ()
    drop: bool = False
    answers: Moves = ()
    """Replies to a comparison's `question`, in the order asked."""
    step: StepId | None = None
    """One move of the line of play whose `place` is `seq`, where that is not the entry's own move."""
    fit: bool = False
    """Put `insert` where it fits, as near as may be to just after that move. It drops nothing."""


class Claim(Amendment, frozen=True, kw_only=True):
    claim: Annotated[str, Meta(min_length=1, max_length=1000)]


class Fallen(ServiceResult, frozen=True, kw_only=True):
    """A later move that no longer fits, and why."""

    seq: int
    label: str
    move: dict[str, Any]
    code: StoredRefusalCode
    detail: str
    rules: tuple[str, ...]
    rules_changed: bool = False
    """Today's rules refuse it even without the correction."""


class Question(ServiceResult, frozen=True, kw_only=True):
    """What nobody reported, and the replay needs before it can go on to entry `before`."""

    before: int
    waiting: Waiting


class ReplayedMove(ServiceResult, frozen=True, kw_only=True):
    seq: int | None
    """Null for an inserted move."""
    label: str
    events: tuple[Event, ...]


class ToldMove(ServiceResult, frozen=True, kw_only=True):
    text: str
    results: tuple[str, ...]


class Row(ServiceResult, frozen=True, kw_only=True):
    """One move as played and as claimed. A side is null where it has no such move."""

    played: ToldMove | None
    claimed: ToldMove | None
    differs: bool


class Comparison(ServiceResult, frozen=True, kw_only=True):
    verdict: str = ""
    legal: bool | None = None
    """Whether the inserted moves would have been allowed. If not, `refusal` says why."""
    refusal: Refusal | None = None
    question: Question | None = None
    """Ask again with the reply added to `answers`. Until then `as_claimed` stops at the question."""
    as_played: StateView | None = None
    as_claimed: StateView | None = None
    differences: tuple[Difference, ...] = ()
    rules_changed: tuple[Difference, ...] = ()
    """Differences that come only from rules or cards changed since the moves were made."""
    fallen: tuple[Fallen, ...] = ()
    moves_played: tuple[ReplayedMove, ...] = ()
    moves_claimed: tuple[ReplayedMove, ...] = ()
    """Side by side with `moves_played`: from the correction to the end of its turn."""
    rows: tuple[Row, ...] = ()
    """The same span, move against move, each with all that came of it."""


class Dispute(Comparison, frozen=True, kw_only=True):
    """A claim and, once `status` is `done`, its comparison."""

    id: str
    status: Status
    error: str | None = None
    at: str
    by: str | None
    as_of: int
    """The game's last entry when the claim was made, or last worked out again."""
    current: bool = False
    """It is done, and the game stands as it did then, so it can be accepted if it is legal."""
    seq: int
    claim: str
    insert: Moves = ()
    drop: bool = False
    answers: Moves = ()
    step: StepId | None = None
    fit: bool = False
    accepted: int | None = None
    """The entry that applied it, unless that has been undone."""
