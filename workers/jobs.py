"""Slow work, asked for and collected."""

from contextlib import suppress

from events import Caller, Claim, Dispute, Games, StoreError, Terms, Unreadable
from events.commands.write import NO_TERMS
from events.corrections import disputes
from events.corrections.job_records import DISPUTE, Record, decode_record, dispute_record, dispute_records
from events.entry import encode
from events.stores.redis_streams import RedisStore
from workers.local_runner import LocalRunner
from workers.photo_jobs import PhotoJobs
from workers.recap import Recap
from workers.rq_runner import RqRunner
from workers.tasks import RECAP, Runner, revive

_UNFINISHED = ("queued", "running")


class Jobs:
    """One for each process. Jobs go to RQ when the store is Redis, and else run in the background."""

    def __init__(self, games: Games, runner: Runner | None = None) -> None:
        self._journal = games.journal
        store = games.store
        self._store: disputes.DisputeStore = store
        self._own_runner = RqRunner(store) if isinstance(store, RedisStore) else LocalRunner(store)
        self._runner = runner or self._own_runner
        self.photos = PhotoJobs(store, self._own_runner)

    def open_dispute(self, caller: Caller, claim: Claim, terms: Terms = NO_TERMS) -> Dispute:
        """Keep the claim and queue it. Raises as `Games.preview` and any write do."""
        name = disputes.open_dispute(self._journal, self._store, caller, claim, terms)
        dispute = dispute_record(self._store, caller.game, name).report
        if dispute.status == "queued":
            # The claim is kept, and is queued again when someone asks after it.
            with suppress(StoreError):
                self._runner.submit(caller.game, DISPUTE + name)
        return disputes.as_opened(dispute)

    def dispute(self, game: str, dispute: str) -> Dispute:
        """Raises `NotFound`. A dispute whose job was lost is queued again."""
        return self._looked_after(game, [dispute_record(self._store, game, dispute)])[0]

    def disputes(self, game: str) -> list[Dispute]:
        """Oldest first."""
        return self._looked_after(game, dispute_records(self._store, game))

    def recap(self, game: str) -> Recap:
        """The recap of the game as it stands, queued if there is none. Ask again until it is done."""
        seq, body = self._journal.head(game).seq, self._store.record(game, RECAP)
        with suppress(Unreadable):
            if body and (stored := decode_record(body, Recap).report).seq == seq:
                if stored.status in _UNFINISHED:
                    revive(self._store, self._runner, game, RECAP)
                # Release 1.0 told no story.
                if stored.story or stored.status != "done":
                    return stored
        queued = Recap(seq=seq, status="queued")
        if self._store.swap_record(game, RECAP, body, encode(Record(report=queued))):
            self._runner.submit(game, RECAP)
        return queued

    def close(self) -> None:
        for runner in {self._runner, self._own_runner}:
            runner.close()

    def _looked_after(self, game: str, records: list[Record[Dispute]]) -> list[Dispute]:
        head = self._journal.head(game)
        for record in records:
            if record.report.status in _UNFINISHED:
                revive(self._store, self._runner, game, DISPUTE + record.report.id)
        return [disputes.with_acceptance(self._journal, head, record.report) for record in records]
