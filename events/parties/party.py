"""A party's stored entries, and the party that they fold to. docs/log-format.md describes them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from events.entry import VERSION
from events.errors import Unreadable
from referee.cards.card import Card
from referee.model.pending import Value


class PartyEntry(Value, frozen=True, kw_only=True):
    version: int
    seq: int
    at: str
    kind: Literal["name", "cards", "game", "undo"]
    label: str
    name: str | None = None
    cards: tuple[Card, ...] = ()
    """Each takes the place of any earlier card with its id."""
    removed: tuple[str, ...] = ()
    game: str | None = None
    """The game that was started, or in which this was described or undone."""
    game_seq: int | None = None
    """The entry of that game which described the cards again. Taking it back there takes this back too."""
    rematch_of: str | None = None
    undoes: int | None = None


_decode = msgspec.json.Decoder(PartyEntry).decode


def decode(body: bytes) -> PartyEntry:
    try:
        version = msgspec.json.decode(body, type=_Versioned).version
        if version > VERSION:
            detail = (
                f"A newer release of the referee wrote this party (format {version}). Upgrade to open it."
            )
            raise Unreadable("newer_format", detail)
        return _decode(body)
    except ValueError as error:
        raise Unreadable("damaged", f"An entry of the party's log cannot be read: {error}.") from error


class _Versioned(msgspec.Struct):
    version: int


@dataclass
class Party:
    id: str
    entries: tuple[PartyEntry, ...]
    last_body: bytes
    name: str = field(init=False, default="")
    cards: dict[str, Card] = field(init=False, default_factory=dict)
    games: list[PartyEntry] = field(init=False, default_factory=list)
    """The entries that started them, oldest first."""
    undone_by: dict[int, PartyEntry] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for entry in reversed(self.entries):
            if entry.undoes and entry.seq not in self.undone_by:
                self.undone_by[entry.undoes] = entry
        for entry in self.in_force():
            self._apply(entry)

    @property
    def seq(self) -> int:
        return len(self.entries)

    def in_force(self) -> Iterable[PartyEntry]:
        return (entry for entry in self.entries if entry.seq not in self.undone_by)

    def _apply(self, entry: PartyEntry) -> None:
        self.name = entry.name or self.name
        for id in entry.removed:
            self.cards.pop(id, None)
        self.cards |= {card.id: card for card in entry.cards}
        if entry.kind == "game":
            self.games.append(entry)
