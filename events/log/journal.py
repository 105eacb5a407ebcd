"""Reading and extending games' logs, at a cost that does not grow with them."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from threading import Lock

import referee
from events.concurrency import uninterrupted
from events.entry import Entry, decode, encode, fold
from events.errors import NotFound, StoreError, Unreadable
from events.log import snapshots
from events.stores.protocol import LogStore, Receipt
from referee.model.state import State
from referee.model.view import StateView

GAMES_KEPT = 256
POSITIONS_KEPT = 16
PAGE = 256


class Position:
    """A game just after one entry."""

    __slots__ = ("_view", "body", "entry", "game", "seq", "state")

    def __init__(self, game: str, entry: Entry, body: bytes, state: State) -> None:
        self.game, self.entry, self.body, self.state = game, entry, body, state
        self.seq = entry.seq
        self._view: StateView | None = None

    @property
    def view(self) -> StateView:
        if self._view is None:
            self._view = referee.view(self.state)
        return self._view


class Journal:
    """Keeps the last few positions of the games played lately. The store alone says what is true."""

    def __init__(self, store: LogStore) -> None:
        self._store = store
        self._recent: OrderedDict[str, tuple[Position, ...]] = OrderedDict()
        self._lock = Lock()

    def head(self, game: str) -> Position:
        """Where the game stands."""
        body = self._store.last(game)
        if body is None:
            self.forget(game)
            raise NotFound("unknown_game", "There is no such game.")
        if (known := self.last_seen(game)) and known.body == body:
            return known
        seq = decode(body).seq
        if not (known and self._catch_up(known, seq)):
            # Also after a store was put back from a backup: what we remember may never have happened.
            self.forget(game)
        position = self._remembered(game, seq) or self._load(game, seq)
        self._remember(position)
        return position

    def last_seen(self, game: str) -> Position | None:
        """The head, unless another process has moved on since."""
        recent = self._recent.get(game)
        return recent[-1] if recent else None

    def reaching(self, game: str, seq: int) -> Position:
        """The head as last seen if that is as far as `seq`, which spares a call to the store."""
        known = self.last_seen(game)
        return known if known and known.seq >= seq else self.head(game)

    def at(self, game: str, seq: int) -> Position:
        """After an entry that is known to exist."""
        return self._remembered(game, seq) or self._load(game, seq)

    def entry(self, game: str, seq: int) -> Entry:
        known = self._remembered(game, seq)
        return known.entry if known else decode(self._bodies(game, seq, seq)[0])

    def entries(self, game: str, first: int, last: int) -> Iterator[Entry]:
        recent = self._recent.get(game)
        if recent and recent[0].seq <= first and last <= recent[-1].seq:
            start = recent[0].seq
            yield from (known.entry for known in recent[first - start : max(last + 1 - start, 0)])
        else:
            yield from map(decode, self.bodies(game, first, last))

    def bodies(self, game: str, first: int, last: int) -> Iterator[bytes]:
        starts = range(first, last + 1, PAGE)
        pages = (self._bodies(game, start, min(last, start + PAGE - 1)) for start in starts)
        return chain.from_iterable(pages)

    def in_force(self, head: Position, read: dict[int, Entry] | None = None) -> Iterator[Entry]:
        """The moves and corrections that no undo has taken back, newest first, and then the setup.

        `read` has the entries that the caller holds already.
        """
        return self._in_force(head, read or {})

    def _in_force(self, head: Position, page: dict[int, Entry]) -> Iterator[Entry]:
        seq, size = head.entry.tip, 1
        while seq:
            if seq not in page:
                page = {entry.seq: entry for entry in self.entries(head.game, max(1, seq - size + 1), seq)}
                size = min(2 * size, PAGE)
            if seq not in page or page[seq].base >= seq:
                raise Unreadable("damaged", f"Entry {seq} of the log is damaged.")
            yield page[seq]
            seq = page[seq].base

    def append(
        self, head: Position, entry: Entry, key: str, receipt: Receipt, token_hash: str
    ) -> Position | Receipt | None:
        """The new head, or the first receipt for `key`. None if `head` is stale or the token revoked."""
        position = Position(head.game, entry, encode(entry), fold(head.state, entry))
        answer = self._store.append(
            head.game,
            seq=entry.seq,
            entry=position.body,
            previous=head.body,
            key=key,
            receipt=receipt,
            snapshots=snapshots.take(position.state, position.body),
            token_hash=token_hash,
        )
        if answer is not True:
            return answer or None
        self._remember(position)
        return position

    def forget(self, game: str) -> None:
        with uninterrupted(self._lock):
            self._recent.pop(game, None)

    def _catch_up(self, known: Position, seq: int) -> bool:
        """Fold what other processes have added, if it is little and follows from `known`."""
        if abs(seq - known.seq) > POSITIONS_KEPT:
            return False
        # `known` is ahead of `seq` when this process wrote while we read the last entry.
        first, *later = self._store.read(known.game, known.seq, max(seq, known.seq)) or [b""]
        if first != known.body:
            return False
        for body in later:
            entry = decode(body)
            known = Position(known.game, entry, body, fold(known.state, entry))
            self._remember(known)
        return True

    def _load(self, game: str, seq: int) -> Position:
        """Fold from the nearest good snapshot, and mend those after it."""
        start = seq - seq % snapshots.EVERY
        bodies = self._bodies(game, max(start, 1), seq)
        state = snapshots.load(self._store, game, start, bodies[0]) if start else None
        while start and state is None:
            end, start = start - 1, start - snapshots.EVERY
            bodies[:0] = self._bodies(game, max(start, 1), end)
            state = snapshots.load(self._store, game, start, bodies[0]) if start else None
        entry = decode(bodies[0])
        state = state or fold(None, entry)
        mended: dict[str, bytes] = {}
        for body in bodies[1:]:
            entry = decode(body)
            state = fold(state, entry)
            mended |= snapshots.take(state, body)
        if mended:
            # A game can still be read when the disk is full.
            with suppress(StoreError):
                self._store.put_snapshots(game, mended)
        return Position(game, entry, bodies[-1], state)

    def _bodies(self, game: str, first: int, last: int) -> list[bytes]:
        bodies = self._store.read(game, first, last)
        if len(bodies) != last - first + 1:
            if self._store.last(game) is None:
                raise NotFound("unknown_game", "There is no such game.")
            raise Unreadable("damaged", f"The log has lost an entry between {first} and {last}.")
        return bodies

    def _remembered(self, game: str, seq: int) -> Position | None:
        recent = self._recent.get(game)
        if recent and recent[0].seq <= seq <= recent[-1].seq:
            return recent[seq - recent[0].seq]
        return None

    def _remember(self, position: Position) -> None:
        """Each game's positions are kept without a gap."""
        with uninterrupted(self._lock):
            recent = self._recent.get(position.game, ())
            if recent and position.seq <= recent[-1].seq:
                return
            kept = recent[1 - POSITIONS_KEPT :] if recent and recent[-1].seq == position.seq - 1 else ()
            self._recent[position.game] = (*kept, position)
            self._recent.move_to_end(position.game)
            if len(self._recent) > GAMES_KEPT:
                self._recent.popitem(last=False)
