"""What a store must do. It keeps bytes, and knows nothing of what they mean.

Each write is atomic, and durable once it returns. Any method may raise `StoreError`. A game that does not
exist reads as empty, and a write to it does nothing. Code that uses a store asks for the part that it needs.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from threading import Event
from typing import NamedTuple, Protocol

from msgspec import Struct

from events.errors import Unreadable

PARTY_PREFIX = "party_"
"""A party is stored just as a game is, under an id that starts so."""
HOME_PARTY = PARTY_PREFIX + "0" * 16
"""The party that a server with no host key has from its start."""


class Receipt(NamedTuple):
    """What an idempotency key was first used for, and enough to give that answer again."""

    request: str
    answer: str


class Nudge(NamedTuple):
    """A game has reached `seq`. With no `seq` anything may have changed, and with no `game` in any game."""

    game: str | None
    seq: int | None


class StoredGame(Struct, frozen=True, kw_only=True):
    """All of a game but its snapshots."""

    id: str
    code: str
    entries: list[bytes]
    tokens: dict[str, bytes]
    receipts: dict[str, Receipt] = {}
    records: dict[str, bytes] = {}


class PartlyLost(Unreadable):
    """A game whose log is sound, though something beside it is damaged."""

    def __init__(self, rest: StoredGame, lost: list[str]) -> None:
        super().__init__("damaged", f"{rest.id} has lost its {' and its '.join(lost)}.")
        self.rest, self.lost = rest, lost


class LogStore(Protocol):
    """Each game's entries, and the snapshots that spare folding them all."""

    def append(
        self,
        game: str,
        *,
        seq: int,
        entry: bytes,
        previous: bytes,
        key: str,
        receipt: Receipt,
        snapshots: Mapping[str, bytes],
        token_hash: str = "",
    ) -> Receipt | bool:
        """The first receipt if `key` was used before; else False unless the log ends with `previous`.

        Before either, False if a `token_hash` is given that the game does not have.
        """

    def read(self, game: str, first: int, last: int) -> list[bytes]:
        """The entries from `first` to `last`, both included."""

    def last(self, game: str) -> bytes | None: ...

    def lengths(self, games: Sequence[str]) -> list[int]:
        """How many entries each has, in one call. It is 0 for a game that is not there."""

    def snapshot(self, game: str, name: str) -> bytes | None: ...

    def put_snapshots(self, game: str, snapshots: Mapping[str, bytes]) -> None: ...


class WatchedStore(Protocol):
    """News of what any process has written."""

    def watch(self, watched: Callable[[], Collection[str]], stop: Event) -> Iterator[Nudge]:
        """Nudges for at least the `watched` games, whichever process wrote, until `stop` is set."""

    def announce(self, game: str) -> None:
        """Tell every process's watcher that something besides the log has changed, if that can be done."""


class ReceiptStore(Protocol):
    """What each idempotency key was first used for."""

    def receipt(self, game: str, key: str) -> Receipt | None: ...

    def put_receipt(self, game: str, key: str, receipt: Receipt) -> None:
        """The first receipt for a key stays."""


class RecordStore(Protocol):
    """Disputes and recaps."""

    def record(self, game: str, name: str) -> bytes | None: ...

    def records(self, game: str) -> dict[str, bytes]: ...

    def swap_record(self, game: str, name: str, old: bytes | None, new: bytes) -> bool:
        """Write `new` only if the record is still `old`."""


class CodeStore(Protocol):
    """The join code that each game has from its start."""

    def create(self, game: StoredGame) -> bool:
        """False if its id or its code is taken."""

    def code(self, game: str) -> str | None: ...

    def game_with_code(self, code: str) -> str | None: ...

    def set_code(self, game: str, code: str) -> bool:
        """False if another game has it."""


class TokenStore(Protocol):
    """What each token may do, by the token's hash."""

    def token(self, game: str, token_hash: str) -> bytes | None: ...

    def tokens(self, game: str) -> dict[str, bytes]: ...

    def put_token(self, game: str, token_hash: str, grant: bytes) -> None: ...

    def delete_tokens(self, game: str, token_hashes: Collection[str]) -> None: ...


class CounterStore(Protocol):
    """Counts of wrong guesses, which expire."""

    def count(self, name: str, add: int, seconds: int) -> tuple[int, int]:
        """Add to a counter that lasts `seconds` from its first count. Gives it, and its seconds left."""


class ExpiringStore(Protocol):
    """Values that belong to no game and last a short while, such as the report on a photo.

    They are in no dump, and so in no backup or export.
    """

    def expiring(self, name: str) -> bytes | None: ...

    def put_expiring(self, name: str, body: bytes, seconds: float) -> None: ...


class Store(
    LogStore,
    WatchedStore,
    ReceiptStore,
    RecordStore,
    CodeStore,
    TokenStore,
    CounterStore,
    ExpiringStore,
    Protocol,
):
    """All that a backend provides, in one class, since an append spans several of these parts."""

    name: str
    """Where the games are, for people to read. It holds no password."""

    def ping(self) -> None:
        """Raises `StoreError` unless the store answers, and is no read-only copy."""

    def risks(self) -> list[str]:
        """A sentence for each setting that puts acknowledged moves at risk, or holds live updates back."""

    def close(self) -> None: ...

    def dump(self, game: str) -> StoredGame | None:
        """Raises `Unreadable` for a damaged game, and `PartlyLost` if its log can still be read."""

    def delete(self, game: str) -> bool: ...

    def game_ids(self) -> list[str]: ...

    def party_ids(self) -> list[str]: ...
