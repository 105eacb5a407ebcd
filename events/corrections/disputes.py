"""A claim about the past, kept with its report for the table to accept or leave."""

from typing import Protocol

from msgspec.structs import asdict, replace

from events import limits
from events.access import codes
from events.access.tokens import Caller
from events.commands.make_move import as_sent
from events.commands.write import Terms, Write, WriteStore
from events.corrections import amend
from events.corrections.job_records import DISPUTE, Record, dispute_record
from events.corrections.types import Amendment, Claim, Comparison, Dispute
from events.entry import Entry, encode, now
from events.errors import Conflict, LimitReached
from events.log.journal import Journal, Position
from events.stores.protocol import RecordStore


class DisputeStore(WriteStore, RecordStore, Protocol):
    pass


def open_dispute(journal: Journal, store: DisputeStore, caller: Caller, claim: Claim, terms: Terms) -> str:
    """Keep a claim as queued, and give its id."""
    write = Write(journal, store, caller, terms, {"type": "dispute", **as_sent(claim)})

    def keep(head: Position) -> str:
        amend.plan(journal, head, claim)
        if sum(name.startswith(DISPUTE) for name in store.records(head.game)) >= limits.DISPUTES:
            raise LimitReached(
                "too_many_disputes", f"A game keeps {limits.DISPUTES} disputes at most. Amend instead."
            )
        name = codes.secrets_from(write.seed).id
        dispute = Dispute(
            id=name, status="queued", at=now(), by=caller.player, as_of=head.seq, **asdict(claim)
        )
        store.swap_record(head.game, DISPUTE + name, None, encode(Record(report=dispute)))
        return name

    return write.once(keep)


def judged(journal: Journal, game: str, dispute: Dispute) -> Dispute:
    """With its comparison. It looks at the game as it was when the claim was made, so it never varies."""
    preview = amend.try_out(journal, journal.at(game, dispute.as_of), _amendment(dispute))
    return replace(dispute, status="done", **asdict(preview.comparison))


def with_acceptance(journal: Journal, head: Position, dispute: Dispute) -> Dispute:
    if dispute.status != "done" or dispute.as_of >= head.seq:
        return dispute
    entry = journal.entry(head.game, dispute.as_of + 1)
    applies_it = entry.kind == "correction" and entry.move.get("dispute") == dispute.id
    return replace(dispute, accepted=entry.seq if applies_it else None)


def acceptance(
    journal: Journal, store: RecordStore, head: Position, dispute_id: str, by: str | None
) -> Entry:
    dispute = dispute_record(store, head.game, dispute_id).report
    if dispute.as_of != head.seq:
        raise Conflict(
            "game_moved_on", "The game has moved on since this dispute was raised. Raise it again."
        )
    if dispute.status != "done":
        raise Conflict("dispute_not_done", dispute.error or "This dispute has not been worked out yet.")
    if not dispute.legal or dispute.question:
        raise Conflict("nothing_to_accept", dispute.verdict)
    preview = amend.try_out(journal, head, _amendment(dispute))
    if preview.comparison.as_claimed != dispute.as_claimed:
        raise Conflict(
            "rules_changed", "The rules have changed since this dispute was worked out. Raise it again."
        )
    move = {"type": "accept", "dispute": dispute.id, "claim": dispute.claim, **as_sent(preview.amendment)}
    return amend.correction_entry(preview, move, by)


def _amendment(dispute: Dispute) -> Amendment:
    return Amendment(seq=dispute.seq, insert=dispute.insert, drop=dispute.drop, answers=dispute.answers)


def as_opened(dispute: Dispute) -> Dispute:
    """Without what has been worked out since, so that a repeated request gets the first answer."""
    return replace(dispute, status="queued", error=None, **asdict(Comparison()))
