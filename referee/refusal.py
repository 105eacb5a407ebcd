"""The two ways to say no: the input makes no sense, or the rules forbid it."""

from typing import Any

from msgspec import Struct


class Malformed(Exception):
    """A description or setup that cannot be read. `field` is a path such as `effects[0].by`."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(f"{field}: {detail}" if field else detail)
        self.field = field
        self.detail = detail

    def within(self, parent: str) -> "Malformed":
        return Malformed(f"{parent}.{self.field}" if self.field else parent, self.detail)


class Refusal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Why the rules forbid a move, and what could be done instead."""

    code: str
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
