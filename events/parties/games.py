"""A party's games: starting one, the one rematch of each, and how they stand."""

from contextlib import suppress

from events.access import joining
from events.access.tokens import seats_taken
from events.commands.make_move import setup_entry
from events.corrections.job_records import REMATCH
from events.entry import encode
from events.errors import NotFound, Unreadable
from events.log.journal import Journal, Position
from events.parties.party import Party, PartyEntry
from events.parties.results import PartyGame, PartySeat
from events.stores.protocol import RecordStore, Store
from referee.model.moves import Setup

_PARTY = "party"
"""The record of a game that holds its party's id."""


def party_of(store: RecordStore, game: str) -> str | None:
    return (store.record(game, _PARTY) or b"").decode() or None


def store_game(store: Store, party: str, setup: Setup, seed: bytes) -> str:
    return joining.store_new(store, seed, [encode(setup_entry(setup))], {_PARTY: party.encode()}).id


def rematch_of(store: Store, journal: Journal, game: str) -> str | None:
    """The game that followed this one, while it is still being played."""
    rematch = (store.record(game, REMATCH) or b"").decode()
    with suppress(NotFound):
        return rematch if rematch and not journal.head(rematch).state.over else None
    return None


def one_rematch(store: Store, journal: Journal, game: str, started: str) -> str:
    """Of two that were started at once, the first to be recorded stays and the other is deleted."""
    while True:
        recorded = store.record(game, REMATCH)
        if running := rematch_of(store, journal, game):
            if running != started:
                store.delete(started)
            return running
        if store.swap_record(game, REMATCH, recorded, started.encode()) or store.code(game) is None:
            return started


def heads_of(journal: Journal, party: Party, latest: int = 0) -> list[tuple[PartyEntry, Position]]:
    """Oldest first. A game that has been deleted or damaged must not keep the party from the rest."""
    heads = []
    for started in party.games[-latest:]:
        with suppress(NotFound, Unreadable):
            heads.append((started, journal.head(started.game or "")))
    return heads


def summary_of(store: Store, started: PartyEntry, head: Position, number: int) -> PartyGame:
    state = head.state
    taken = set() if state.over else seats_taken(store, head.game)
    return PartyGame(
        id=head.game,
        code=store.code(head.game) or "",
        number=number,
        created=started.at,
        updated=head.entry.at,
        turn=state.pending.turn.number,
        over=state.over,
        players=tuple(
            PartySeat(
                name=one.name,
                character=one.character,
                out=one.out,
                won=one.id in state.winners,
                taken=one.id in taken,
            )
            for one in state.players
        ),
        rematch_of=started.rematch_of,
    )
