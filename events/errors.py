"""The ways in which the service says no. Each has a stable `code`, and a `detail` that a player can read."""

from typing import Literal

from referee.refusal import Refusal, RefusalCode

ServiceCode = Literal[
    "unauthorized", "watcher", "not_your_seat", "table_only", "too_many_joins", "too_many_host_keys",
    "unknown_game", "unknown_code", "unknown_player", "unknown_entry", "unknown_turn", "unknown_field",
    "unknown_dispute", "unknown_party", "party_code", "unknown_photo",
    "stale", "key_reused", "lost_race", "nothing_to_undo", "nothing_to_redo", "entry_undone", "game_exists",
    "cannot_amend_setup", "cannot_drop", "dispute_not_done", "nothing_to_accept", "game_moved_on",
    "rules_changed",
    "too_large", "game_full", "party_full", "too_far_back", "too_many_disputes", "too_many_tokens",
    "no_camera", "not_a_picture", "too_many_photos",
    "bad_export", "newer_format", "damaged", "store_unavailable", "store_full",
]  # fmt: skip


class ServiceError(Exception):
    def __init__(self, code: ServiceCode | RefusalCode, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Unauthorized(ServiceError):
    """The token does not open this game, or there is no such game."""

    def __init__(self, detail: str = "That token does not open this game. Join again with the code.") -> None:
        super().__init__("unauthorized", detail)


class Forbidden(ServiceError):
    """The token is good, but may not do this."""


class NotFound(ServiceError):
    """No such game, code, player, entry, turn or dispute."""


class Conflict(ServiceError):
    """Not possible as the log stands: nothing to undo, a key used before, a game that has moved on."""


class LimitReached(ServiceError):
    """Past one of `events.limits`."""


class BadExport(ServiceError):
    """A file that is not a whole, consistent game."""


class Refused(ServiceError):
    """The rules forbid it."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code, refusal.detail)
        self.refusal = refusal


class TooManyGuesses(ServiceError):
    """At a join code, or at the host key."""

    def __init__(self, code: ServiceCode, guesses: str, retry_after: int) -> None:
        super().__init__(code, f"Too many wrong {guesses}. Try again in {retry_after} seconds.")
        self.retry_after = retry_after


class StoreError(ServiceError):
    """The store failed. Nothing acknowledged is lost."""


class StoreUnavailable(StoreError):
    """The store cannot be reached or opened. Send the request again with the same key."""

    def __init__(self, detail: str) -> None:
        super().__init__("store_unavailable", detail)


class StoreFull(StoreError):
    """No disk or memory is left, so nothing was written."""

    def __init__(self, detail: str) -> None:
        super().__init__("store_full", detail)


class Unreadable(StoreError):
    """Stored data is `damaged`, or is in a `newer_format` than this release reads."""
