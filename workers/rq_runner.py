"""Jobs on RQ, for any number of workers on any number of machines."""

import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from types import FrameType
from typing import Any

import redis
from rq import Queue, SimpleWorker, get_current_job
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.worker import WorkerStatus

from events import StoreError
from events.stores.redis_streams import RedisStore
from workers import tasks
from workers.photos import limits, process, task

QUEUE = "rdi-referee"
PHOTO_QUEUE = "rdi-referee-photos"
TIMEOUT_SECONDS = 120
FAILURE_SECONDS = 24 * 60 * 60
SWEEP_SECONDS = 2
# RQ waits for a job for this long less than a worker's time to live.
_RQ_MARGIN_SECONDS = 15

_reader = process.ReaderProcess()


class RqRunner:
    def __init__(self, store: RedisStore) -> None:
        self._store = store
        self.queue = Queue(QUEUE, connection=store.client, serializer=JSONSerializer)
        self.photo_queue = Queue(PHOTO_QUEUE, connection=store.client, serializer=JSONSerializer)

    def submit(self, game: str, name: str) -> None:
        self._enqueue(self.queue, perform, game, name)

    def holds(self, game: str, name: str) -> bool:
        job_id = f"{game}-{name}"
        with self._store.explained():
            return self.queue.get_job_position(job_id) is not None and Job.exists(job_id, self._store.client)

    def reads_photos(self) -> bool:
        """It is the workers that need the extra, not this process."""
        return task.reader_is_alive(self._store)

    def submit_photo(self, group: str, photo: str, upload: bytes) -> None:
        self._store.put_in_memory(_upload_name(group, photo), upload, limits.WAITING_SECONDS)
        self._enqueue(self.photo_queue, read_photo, group, photo)

    def waiting_photos(self) -> list[str]:
        with self._store.explained():
            return [job_id.rpartition("-")[0] for job_id in self.photo_queue.get_job_ids()]

    def drop_photo(self, group: str, photo: str) -> None:
        self._store.take_expiring(_upload_name(group, photo))

    def close(self) -> None:
        """The connections are the store's."""

    def _enqueue(self, queue: Queue, work: Callable[[str, str], None], group: str, name: str) -> None:
        with self._store.explained():
            queue.enqueue_call(
                work,
                args=(group, name),
                job_id=f"{group}-{name}",
                timeout=TIMEOUT_SECONDS,
                result_ttl=0,
                failure_ttl=FAILURE_SECONDS,
            )


def perform(game: str, name: str) -> None:
    """What RQ calls."""
    tasks.perform(_current_store(), game, name)


def read_photo(group: str, photo: str) -> None:
    """What RQ calls for a photo."""
    store = _current_store()
    if upload := store.take_expiring(_upload_name(group, photo)):
        task.read(store, _reader, group, photo, upload)
    else:
        task.give_up(store, group, photo)


def _current_store() -> RedisStore:
    job = get_current_job()
    assert job is not None
    return RedisStore(job.connection)


def _upload_name(group: str, photo: str) -> str:
    return f"upload:{group}:{photo}"


class Worker(SimpleWorker):
    """It does not fork, so the cards are loaded once and it runs on Windows too.

    It takes a photo only if it has the extra `camera`, and only while no other job is waiting.
    """

    def __init__(self, client: redis.Redis) -> None:
        runner = RqRunner(RedisStore(client))
        self.reads_photos = process.is_installed()
        super().__init__(
            [runner.queue, runner.photo_queue] if self.reads_photos else [runner.queue],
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
        self.told_to_stop = True
        if asked_before or self.get_state() != WorkerStatus.BUSY:
            raise SystemExit

    def execute_job(self, *arguments: Any, **options: Any) -> None:
        super().execute_job(*arguments, **options)
        if self.told_to_stop:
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
        if self.reads_photos:
            with suppress(StoreError):
                task.note_reader(store)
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
        _reader.close()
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
