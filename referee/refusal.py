"""The two ways to say no: the input makes no sense, or the rules forbid it."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct

AskingCode = Literal[
    "needs_target", "needs_answering", "needs_mode", "needs_count", "needs_payment", "needs_option",
    "needs_card", "needs_player", "card_incomplete",
]  # fmt: skip
"""The move may be legal, once the referee is told more."""
RefusalCode = Literal[
    AskingCode,
    "not_yet", "no_window", "phase_over", "already_done", "not_your_turn", "nothing_waiting", "too_late",
    "does_not_fit", "beaten", "left_round", "bad_target", "broken_combo", "not_face_up", "cannot_pay",
    "too_many", "not_allowed",
    "not_your_card", "not_playable", "not_a_drink", "not_a_totem", "not_a_sea_event", "no_such_power_up",
    "not_in_this_game",
    "unknown_card", "ambiguous_card", "unknown_player", "unknown_character", "unknown_rune",
    "out_of_range", "duplicate_player", "duplicate_id", "duplicate_prize", "too_few_sides", "cannot_win",
    "limit",
    "player_out", "game_over",
    "answer_needed", "no_longer_fits", "malformed",
]  # fmt: skip
"""docs/moves.md says what each means."""

# A dispute keeps its refusal, and like a stored event it may hold a code that this release does not know.
if TYPE_CHECKING:
    StoredRefusalCode = RefusalCode
else:
    StoredRefusalCode = Annotated[str, Meta(title="RefusalCode")]


class Malformed(Exception):
    """A description or setup that cannot be read. `field` is a path such as `effects[0].by`."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(f"{field}: {detail}" if field else detail)
        self.field = field
        self.detail = detail

    def within(self, parent: str) -> "Malformed":
        return Malformed(f"{parent}.{self.field}" if self.field else parent, self.detail)


def path_to(path: str, place: int | str) -> str:
    """The path of a field or item, such as `players[1].gold`."""
    if isinstance(place, int):
        return f"{path}[{place}]"
    return f"{path}.{place[:80]}" if path else place[:80]


class Refusal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Why the rules forbid a move, and what could be done instead."""

    code: StoredRefusalCode
    detail: str
    rules: tuple[str, ...]
    instead: str | None = None
    suggestions: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    card: dict[str, Any] | None = None
    """With `missing`: the title and owner to describe."""
    undo_to: int | None = None
    can_overrule: bool = False
    """The move would go through with `overrule`, though it may then need a target or a fact."""
