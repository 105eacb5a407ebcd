"""The ways in which the service says no. Each has a stable `code`, and a `detail` that a player can read."""

from referee.refusal import Refusal


class ServiceError(Exception):
    def __init__(self, code: str, detail: str) -> None:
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

    def __init__(self, code: str, guesses: str, retry_after: int) -> None:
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
