"""Reading and extending parties' logs. A store keeps one just as it keeps a game's."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Any

from events import limits
from events.access.requests import ATTEMPTS, lost_race
from events.concurrency import uninterrupted
from events.entry import VERSION, encode, now
from events.errors import LimitReached, NotFound
from events.parties.party import Party, PartyEntry, decode
from events.stores.protocol import LogStore, Receipt

PARTIES_KEPT = 64

Change = dict[str, Any]
"""An entry's fields, but for those that every entry has."""


def no_such_party() -> NotFound:
    return NotFound("unknown_party", "There is no such party.")


def entry_of(change: Change, seq: int) -> PartyEntry:
    return PartyEntry(version=VERSION, seq=seq, at=now(), **change)


class PartyLog:
    def __init__(self, store: LogStore) -> None:
        self._store = store
        self._recent: OrderedDict[str, Party] = OrderedDict()
        self._lock = Lock()

    def head(self, id: str) -> Party:
        last = self._store.last(id)
        if last is None:
            raise no_such_party()
        known = self._recent.get(id)
        if known and known.last_body == last:
            return known
        bodies = self._store.read(id, known.seq, limits.ENTRIES) if known else []
        # After a store was put back from a backup, what we remember may never have happened.
        if not (known and bodies[:1] == [known.last_body]):
            known, bodies = None, self._store.read(id, 1, limits.ENTRIES)
        earlier = known.entries[:-1] if known else ()
        return self._remember(Party(id, (*earlier, *map(decode, bodies)), bodies[-1]))

    def append(
        self, id: str, make: Callable[[Party], Change | None], key: str, request: str
    ) -> Receipt | None:
        """Append what `make` gives, if anything, and make it again if another write came first.

        The receipt holds the entry's `seq`. It is the first one, where `key` was used before.
        """
        for _ in range(ATTEMPTS):
            head = self.head(id)
            if (change := make(head)) is None:
                return None
            if head.seq >= limits.ENTRIES:
                raise LimitReached("party_full", f"A party's log holds {limits.ENTRIES} changes at most.")
            receipt, body = Receipt(request, str(head.seq + 1)), encode(entry_of(change, head.seq + 1))
            answer = self._store.append(
                id,
                seq=head.seq + 1,
                entry=body,
                previous=head.last_body,
                key=key,
                receipt=receipt,
                snapshots={},
            )
            if answer:
                return receipt if answer is True else answer
        raise lost_race("party")

    def _remember(self, party: Party) -> Party:
        with uninterrupted(self._lock):
            self._recent[party.id] = party
            self._recent.move_to_end(party.id)
            if len(self._recent) > PARTIES_KEPT:
                self._recent.popitem(last=False)
        return party
