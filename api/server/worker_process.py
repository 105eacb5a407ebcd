"""The worker that `referee serve --redis` keeps running beside itself."""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import gevent

log = logging.getLogger(__name__)

_SECONDS_TO_STOP = 0.5
_SECONDS_TO_RESTART = 1


@contextmanager
def worker_process(redis_url: str) -> Iterator[None]:
    keeper = gevent.spawn(_keep_running, redis_url)
    try:
        yield
    finally:
        keeper.kill()


def _keep_running(redis_url: str) -> None:
    while True:
        # The URL may hold a password, so it stays off the command line.
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "api", "worker", "--until-stdin-closes"],
            env={**os.environ, "REFEREE_REDIS": redis_url},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            log.warning("The worker stopped with status %s. Starting another.", worker.wait())
        finally:
            _stop(worker)
        time.sleep(_SECONDS_TO_RESTART)


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    """A job that is cut short is safe to run again, so a busy worker gets only a moment."""
    worker.terminate()
    try:
        worker.wait(_SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        worker.kill()
    if worker.stdin:
        worker.stdin.close()
