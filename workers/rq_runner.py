"""Jobs on RQ, for any number of workers on any number of machines."""

import signal
import time
from contextlib import closing, suppress
from types import FrameType

import redis
from rq import Queue, SimpleWorker, get_current_job
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.worker import WorkerStatus

from events import StoreError
from events.stores.redis_streams import RedisStore
from workers import tasks

QUEUE = "rdi-referee"
TIMEOUT_SECONDS = 120
FAILURE_SECONDS = 24 * 60 * 60
SWEEP_SECONDS = 2
# RQ waits for a job for this long less than a worker's time to live.
_RQ_MARGIN_SECONDS = 15


class RqRunner:
    def __init__(self, store: RedisStore) -> None:
        self._store = store
        self.queue = Queue(QUEUE, connection=store.client, serializer=JSONSerializer)

    def submit(self, game: str, name: str) -> None:
        with self._store.explained():
            self.queue.enqueue_call(
                perform,
                args=(game, name),
                job_id=f"{game}-{name}",
                timeout=TIMEOUT_SECONDS,
                result_ttl=0,
                failure_ttl=FAILURE_SECONDS,
            )

    def holds(self, game: str, name: str) -> bool:
        job_id = f"{game}-{name}"
        with self._store.explained():
            return self.queue.get_job_position(job_id) is not None and Job.exists(job_id, self._store.client)

    def close(self) -> None:
        """The connections are the store's."""


def perform(game: str, name: str) -> None:
    """What RQ calls."""
    job = get_current_job()
    assert job is not None
    tasks.perform(RedisStore(job.connection), game, name)


class Worker(SimpleWorker):
    """It does not fork, so the cards are loaded once and it runs on Windows too."""

    def __init__(self, client: redis.Redis) -> None:
        super().__init__(
            Queue(QUEUE, connection=client, serializer=JSONSerializer),
            connection=client,
            serializer=JSONSerializer,
            maintenance_interval=SWEEP_SECONDS,
            worker_ttl=SWEEP_SECONDS + _RQ_MARGIN_SECONDS,
        )
        self.max_connection_wait_time = SWEEP_SECONDS
        self.told_to_stop = False

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """Stop now if idle or if asked twice, else after the job.

        RQ's own handler calls Redis, and the signal may have come in the middle of another call.
        """
        asked_before = self.told_to_stop
        self.told_to_stop = self._stop_requested = True
        if asked_before or self.get_state() != WorkerStatus.BUSY:
            raise SystemExit

    def subscribe(self) -> None:
        """Take no remote commands: RQ can wait a minute for their thread when it stops."""

    def run_maintenance_tasks(self) -> None:
        """RQ itself would miss a dead worker's job only minutes later."""
        if self.told_to_stop:
            raise SystemExit
        super().run_maintenance_tasks()  # type: ignore[no-untyped-call]
        store = RedisStore(self.connection)
        runner = RqRunner(store)
        for job_id in runner.queue.started_job_registry.get_job_ids(cleanup=False):
            game, _, name = job_id.partition("-")
            with suppress(StoreError):
                tasks.revive(store, runner, game, name)


def run_worker(url: str, *, burst: bool = False) -> None:
    """Work until stopped, or with `burst` until the queue is empty.

    Raises `StoreError` if Redis is not there at the start. Later it waits for Redis to come back.
    """
    RedisStore.connect(url).close()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with suppress(SystemExit):
            while not _work(url, burst):
                time.sleep(1)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _work(url: str, burst: bool) -> bool:
    """False if RQ gave up, as it does when Redis goes away during a job."""
    worker = None
    # The store's short timeouts would cut RQ's blocking reads.
    with closing(redis.Redis.from_url(url, protocol=2)) as client, suppress(redis.RedisError):
        worker = Worker(client)
        worker.work(burst=burst, logging_level="WARNING")
    return burst or bool(worker and worker.told_to_stop)
