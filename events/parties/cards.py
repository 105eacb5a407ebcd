"""Changes to a party's cards: those that it is sent, and those that are described in its games."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

from events import limits as log_limits
from events.errors import LimitReached, NotFound, Refused, Unreadable
from events.log.journal import Journal, Position
from events.log.timeline import standing
from events.parties.party import Party, PartyEntry
from events.parties.party_log import Change, PartyLog
from events.parties.results import CardChanges, Replaced
from events.stores.protocol import LogStore, RecordStore
from referee import limits
from referee.cards.card import Card
from referee.cards.descriptions.describe import describe
from referee.cards.gaps import missing
from referee.cards.library import Library, NoSuchCard
from referee.cards.summary import made_up_title, summary
from referee.engine.table import unknown_card
from referee.model.moves import Description
from referee.refusal import Malformed
from referee.text import counted

_GAMES_REMEMBERED = 16_384
_READ_TO = "read-to"
"""A record of each game: how much of its log its party has been through."""


class PartyStore(LogStore, RecordStore, Protocol):
    pass


def described(party: Party, descriptions: Sequence[Description]) -> tuple[Card, ...]:
    """A card may be `like` one that the party has. It is kept whole, so that one may later be removed."""
    library, cards = Library(party.cards.values()), {}
    for at, description in enumerate(descriptions):
        try:
            card = describe(description, library)
        except NoSuchCard as unknown:
            raise Refused(unknown_card(unknown).refusal) from None
        except Malformed as mistake:
            raise mistake.within(f"cards[{at}]") from None
        library, cards[card.id] = library.with_card(card), card
    return tuple(cards.values())


def changes(party: Party, cards: Iterable[Card], remove: Iterable[str] = ()) -> CardChanges:
    removed = [_held(party, id) for id in dict.fromkeys(remove)]
    pairs = [(party.cards.get(card.id), card) for card in cards]
    return CardChanges(
        added=tuple(card.title for old, card in pairs if old is None),
        replaced=tuple(
            Replaced(id=card.id, title=card.title, before=summary(old), after=summary(card))
            for old, card in pairs
            if old and old != card
        ),
        unchanged=tuple(card.title for old, card in pairs if old == card),
        removed=tuple(card.title for card in removed),
    )


def check_room(party: Party, cards: Iterable[Card], remove: Sequence[str] = ()) -> None:
    if len({*party.cards.keys() - set(remove), *(card.id for card in cards)}) > limits.DESCRIBED_CARDS:
        raise LimitReached("party_full", f"A party holds {limits.DESCRIBED_CARDS} cards at most.")


def change_to_cards(party: Party, cards: Iterable[Card], remove: Sequence[str] = ()) -> Change | None:
    cards = tuple(card for card in cards if party.cards.get(card.id) != card or card.id in remove)
    check_room(party, cards, remove)
    told = changes(party, cards, remove)
    done = {"added": told.added, "changed": [one.title for one in told.replaced], "removed": told.removed}
    label = "; ".join(f"{verb} {_named(titles)}" for verb, titles in done.items() if titles)
    return {"kind": "cards", "label": label, "cards": cards, "removed": tuple(remove)} if label else None


def _held(party: Party, id: str) -> Card:
    if id not in party.cards:
        raise NotFound("unknown_card", "The party has no such card. Someone may have removed it already.")
    return party.cards[id]


def _named(titles: Sequence[str]) -> str:
    return f"“{titles[0]}”" if len(titles) == 1 else counted(len(titles), "card")


def undo_of(entry: PartyEntry, game: str | None = None) -> Change:
    undone = entry.label.removeprefix("undid: ").removeprefix("put back: ")
    verb = "put back" if entry.label.startswith("undid: ") else "undid"
    return {"kind": "undo", "label": f"{verb}: {undone}", "undoes": entry.seq, "game": game}


class FromGames:
    """Brings in what was described in a party's games.

    This is done when the party is next used and not as the move is made, so a move costs nothing more, and no
    crash can come between the two logs. Doing it twice, or in two processes at once, changes nothing.
    """

    def __init__(self, store: PartyStore, journal: Journal, log: PartyLog) -> None:
        self._store, self._journal, self._log = store, journal, log
        self._once_for_each_length = lru_cache(_GAMES_REMEMBERED)(
            lambda party, game, _length: self.catch_up_with(party, game)
        )

    def catch_up(self, party: Party) -> None:
        """A game that has not moved since this process last looked is not loaded again."""
        games = [started.game for started in party.games if started.game]
        for game, length in zip(games, self._store.lengths(games), strict=True):
            # One that has been deleted or damaged must not keep the party from the rest.
            with suppress(NotFound, Unreadable):
                if length:
                    self._once_for_each_length(party.id, game, length)

    def catch_up_with(self, party: str, game: str) -> None:
        head = self._journal.head(game)
        read_to = self._store.record(head.game, _READ_TO)
        first = int(read_to or 1) + 1
        if first > head.seq:
            return
        goes_back = False
        for entry in self._journal.entries(head.game, first, head.seq):
            goes_back = goes_back or entry.kind != "move"
            events = entry.outcome.events
            cards = {
                e.card.id: e.card
                for e in events
                if e.type == "card_described" and e.card and _is_known(e.card)
            }
            for anew in (False, True) if cards else ():
                self._take(party, head.game, entry.seq, list(cards.values()), anew)
        if goes_back:
            self._follow_undos(party, head)
        self._store.swap_record(head.game, _READ_TO, read_to, str(head.seq).encode())

    def _take(self, id: str, game: str, seq: int, cards: list[Card], anew: bool) -> None:
        """A new card stays whatever is undone, as it does in the game. One described `anew` does not."""

        def make(party: Party) -> Change | None:
            taken = [card for card in cards if (card.id in party.cards) == anew]
            room = len(taken) if anew else limits.DESCRIBED_CARDS - len(party.cards)
            change = change_to_cards(party, taken[:room]) if party.seq < log_limits.ENTRIES else None
            return change and change | {"game": game, "game_seq": seq if anew else None}

        self._log.append(id, make, f"{game} {seq} {anew}", "")

    def _follow_undos(self, id: str, head: Position) -> None:
        stands = standing(self._journal, head, 1)
        for entry in self._log.head(id).entries:
            if entry.game == head.game and entry.game_seq:
                self._follow(id, head, entry, entry.game_seq in stands)

    def _follow(self, id: str, head: Position, entry: PartyEntry, stands: bool) -> None:
        def make(party: Party) -> Change | None:
            undo = party.undone_by.get(entry.seq)
            if party.seq >= log_limits.ENTRIES:
                return None
            if undo is None:
                return None if stands else undo_of(entry, head.game)
            # What the party itself took back is not the game's to put back.
            return undo_of(undo, head.game) if stands and undo.game else None

        self._log.append(id, make, f"{head.game} {head.seq} {entry.seq}", "")


def _is_known(card: Card) -> bool:
    """A totem that was turned up with no name and no facts is no card to keep."""
    return not (missing(card) and card.title.startswith(made_up_title(card)))
