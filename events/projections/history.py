"""The log as it was written, with what no longer stands marked."""

import referee
from events.errors import NotFound
from events.log.journal import Journal, Position
from events.log.timeline import standing
from events.projections.sentences import headline_of
from events.results import LogEntry
from referee.model.state import Player, State
from referee.text import listed


def log_entries(journal: Journal, head: Position, after: int, limit: int) -> tuple[LogEntry, ...]:
    if after >= head.seq:
        return ()
    # Every stream asks for the last entry alone, which nothing can have undone.
    stands = standing(journal, head, after) if after + 1 < head.seq else {head.seq: None}
    return tuple(
        LogEntry(
            seq=entry.seq,
            kind=entry.kind,
            turn=entry.turn,
            at=entry.at,
            by=entry.by,
            label=entry.label,
            headline=headline_of(entry),
            move=entry.move,
            events=entry.outcome.events,
            warnings=entry.outcome.warnings,
            undone=entry.kind in ("move", "correction") and entry.seq not in stands,
            corrected_by=stands.get(entry.seq),
        )
        for entry in journal.entries(head.game, after + 1, min(head.seq, after + limit))
    )


def seated(state: State, name: str) -> Player:
    player = referee.find_player(state, name)
    if player is None:
        names = listed(other.name for other in state.players)
        raise NotFound("unknown_player", f"Nobody of that name is at this table, only {names}.")
    return player
