"""Idempotency keys: a request that is sent again gets its first answer."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from events.access import codes
from events.access.tokens import Caller
from events.errors import Conflict, StoreFull
from events.stores.protocol import Receipt, ReceiptStore

ATTEMPTS = 200
"""At a write that keeps losing the race with others."""
SECRET_KEY_CHARS = 20


def seed_of_new(sent: dict[str, Any], key: str | None) -> bytes:
    """The same for a repeat. With no token to scope it, a key counts only if it is too long to guess."""
    if key is None or len(key) < SECRET_KEY_CHARS:
        return codes.new_seed()
    return codes.derive(key.encode(errors="surrogatepass"), _digest(sent))


def _digest(sent: dict[str, Any]) -> str:
    return codes.hashed(msgspec.json.encode(sent, order="sorted").decode())[:16]


def lost_race(what: str) -> Conflict:
    return Conflict("lost_race", f"Someone else changed the {what} at the same moment. Look, and try again.")


class Request:
    """`sent` is plain JSON that tells this request from any other."""

    def __init__(self, store: ReceiptStore, caller: Caller, key: str | None, sent: dict[str, Any]) -> None:
        self._store, self._caller = store, caller
        # The Redis client may send a command twice, so a write has a key even when nobody gave one.
        self._given = secrets.token_hex(16) if key is None else key
        self.key = codes.hashed(f"{caller.token_hash} {self._given}")[:24]
        self.digest = _digest(sent)

    @property
    def seed(self) -> bytes:
        return codes.derive(self._caller.seed, f"{self.digest} {self._given}")

    def first_answer(self) -> str | None:
        first = self._store.receipt(self._caller.game, self.key)
        return first and self.answer_in(first)

    def answer_in(self, receipt: Receipt) -> str:
        if receipt.request != self.digest:
            raise Conflict("key_reused", "That idempotency key was already used for a different request.")
        return receipt.answer

    def once(self, act: Callable[[], str]) -> str:
        """For a write that is no entry. Twins may both `act`, so it must be safe to do twice."""
        if (first := self.first_answer()) is not None:
            return first
        own = act()
        # It is done by now, and a revoke must work however full the store is.
        with suppress(StoreFull):
            self._store.put_receipt(self._caller.game, self.key, Receipt(self.digest, own))
        return self.first_answer() or own
