"""A claim about the past, kept with its report for the table to accept or leave."""

from functools import lru_cache
from typing import Protocol

from msgspec.structs import asdict, replace

from events import limits
from events.access import codes
from events.access.tokens import Caller
from events.commands.differences import differences
from events.commands.make_move import as_sent
from events.commands.write import Terms, Write, WriteStore
from events.corrections import amend
from events.corrections.job_records import (
    DISPUTE,
    Record,
    decode_record,
    dispute_body,
    dispute_record,
    dispute_records,
)
from events.corrections.plan import plan
from events.corrections.types import Amendment, Claim, Comparison, Dispute
from events.entry import Entry, encode, now
from events.errors import Conflict, LimitReached
from events.log.journal import Journal, Position
from events.log.timeline import standing
from events.stores.protocol import RecordStore, WatchedStore


class DisputeStore(WriteStore, RecordStore, WatchedStore, Protocol):
    pass


def open_dispute(journal: Journal, store: DisputeStore, caller: Caller, claim: Claim, terms: Terms) -> str:
    """Keep a claim as queued, and give its id. One that the game has passed is worked out again instead."""
    write = Write(journal, store, caller, terms, {"type": "dispute", **as_sent(claim)})

    def keep(head: Position) -> str:
        plan(journal, head, claim)
        earlier = [record.report for record in dispute_records(store, head.game)]
        for same in (
            one for one in earlier if one.claim == claim.claim and _amendment(one) == _amendment(claim)
        ):
            if _queue_again(journal, store, head, same.id):
                return same.id
        if len(earlier) >= limits.DISPUTES:
            raise LimitReached(
                "too_many_disputes", f"A game keeps {limits.DISPUTES} disputes at most. Amend instead."
            )
        name = codes.secrets_from(write.seed).id
        dispute = Dispute(
            id=name, status="queued", at=now(), by=caller.player, as_of=head.seq, **asdict(claim)
        )
        store.swap_record(head.game, DISPUTE + name, None, encode(Record(report=dispute)))
        store.announce(head.game)
        return name

    return write.once(keep)


def judged(journal: Journal, game: str, dispute: Dispute) -> Dispute:
    """With its comparison. It looks at the game as it was when the claim was made, so it never varies."""
    preview = amend.try_out(journal, journal.at(game, dispute.as_of), _amendment(dispute))
    return replace(dispute, status="done", **asdict(preview.comparison))


def rework(journal: Journal, store: DisputeStore, caller: Caller, name: str, terms: Terms) -> None:
    """The same dispute, to be judged where the game now stands. One that is up to date is left alone."""

    def queue(head: Position) -> str:
        _queue_again(journal, store, head, name)
        return name

    Write(journal, store, caller, terms, as_sent({"type": "rework", "dispute": name})).once(queue)


def _queue_again(journal: Journal, store: DisputeStore, head: Position, name: str) -> bool:
    """Whether the dispute was out of date."""
    body = dispute_body(store, head.game, name)
    dispute = with_acceptance(journal, head, decode_record(body, Dispute).report)
    if dispute.status not in ("done", "failed") or dispute.current or dispute.accepted is not None:
        return False
    plan(journal, head, _amendment(dispute))
    # A job that has waited since the start of time is given to a worker as soon as it is asked after.
    queued = Record(report=replace(as_opened(dispute), as_of=head.seq), since=0)
    store.swap_record(head.game, DISPUTE + name, body, encode(queued))
    store.announce(head.game)
    return True


def with_acceptance(journal: Journal, head: Position, dispute: Dispute) -> Dispute:
    """With what follows from the log since: whether it is accepted, and whether it could be."""
    if dispute.status != "done":
        return dispute
    accepted = _accepted(journal, head).get(dispute.id)
    return replace(dispute, accepted=accepted, current=_is_current(journal, head, dispute))


@lru_cache(maxsize=16)
def _accepted(journal: Journal, head: Position) -> dict[str, int]:
    """For each dispute whose acceptance still stands, that entry."""
    entries = (one for one in journal.entries(head.game, 1, head.seq) if one.move.get("type") == "accept")
    acceptances = [(str(entry.move.get("dispute")), entry.seq) for entry in entries]
    stands = standing(journal, head, acceptances[0][1] - 1) if acceptances else {}
    return {dispute: seq for dispute, seq in acceptances if seq in stands}


def _is_current(journal: Journal, head: Position, dispute: Dispute) -> bool:
    """Whatever was done since the claim was made has been undone."""
    return dispute.as_of <= head.seq and journal.entry(head.game, dispute.as_of).tip == head.entry.tip


def acceptance(
    journal: Journal, store: RecordStore, head: Position, dispute_id: str, by: str | None
) -> Entry:
    dispute = dispute_record(store, head.game, dispute_id).report
    if not _is_current(journal, head, dispute):
        raise Conflict(
            "game_moved_on", "The game has moved on since this dispute was raised. Have it worked out again."
        )
    if dispute.status != "done":
        raise Conflict("dispute_not_done", dispute.error or "This dispute has not been worked out yet.")
    if not dispute.legal or dispute.question:
        raise Conflict("nothing_to_accept", dispute.verdict)
    preview = amend.try_out(journal, head, _amendment(dispute))
    claimed = preview.comparison.as_claimed
    if claimed is None or dispute.as_claimed is None or differences(claimed, dispute.as_claimed):
        raise Conflict(
            "rules_changed", "The rules have changed since this dispute was worked out. Raise it again."
        )
    move = {"type": "accept", "dispute": dispute.id, "claim": dispute.claim, **as_sent(preview.amendment)}
    return amend.correction_entry(preview, move, by)


def _amendment(dispute: Dispute | Claim) -> Amendment:
    return Amendment(**{field: getattr(dispute, field) for field in Amendment.__struct_fields__})


def as_opened(dispute: Dispute) -> Dispute:
    """Without what has been worked out since, so that a repeated request gets the first answer."""
    return replace(dispute, status="queued", error=None, accepted=None, current=False, **asdict(Comparison()))
