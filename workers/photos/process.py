"""The reader runs in a process of its own, at a low priority, which ends when it has been idle a while.

That gives all of its memory back, and a picture that crashes it costs nothing else.
"""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from importlib.util import find_spec
from queue import Empty, Queue
from threading import Lock, Thread, Timer

import msgspec

from workers.photos import limits
from workers.photos.reports import PhotoReport, failed

IDLE_SECONDS = 20.0
"""About the time that it takes to lay out the next cards."""
REPORT_SECONDS = 0.5
_COMMAND = (sys.executable, "-P", "-m", "workers.photos.reader")
_NICENESS = 5

logger = logging.getLogger(__name__)


def is_installed() -> bool:
    return all(find_spec(module) for module in ("rapidocr", "onnxruntime", "cv2"))


class ReaderProcess:
    """For one photo at a time."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._idle: Timer | None = None
        self._in_use = Lock()

    def read(self, upload: bytes) -> Generator[PhotoReport, None, None]:
        """A report every `REPORT_SECONDS`, for an encoded `Upload`. The last is `done` or `failed`."""
        with self._in_use:
            if self._idle:
                self._idle.cancel()
            if self._child is None or self._child.has_ended():
                self.close()
                self._child = _Child()
            try:
                yield from self._child.read(upload)
            except BaseException:
                self.close()
                raise
            self._idle = Timer(IDLE_SECONDS, self._close_if_idle)
            self._idle.daemon = True
            self._idle.start()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.stop()

    def _close_if_idle(self) -> None:
        if self._in_use.acquire(blocking=False):
            self.close()
            self._in_use.release()


class _Child:
    def __init__(self) -> None:
        below_normal = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        self._process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=below_normal
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, _NICENESS)

    def read(self, upload: bytes) -> Iterator[PhotoReport]:
        reports: Queue[PhotoReport] = Queue()
        Thread(target=self._converse, args=(upload, reports), daemon=True).start()
        report, deadline = PhotoReport(status="running"), time.monotonic() + limits.READING_SECONDS
        while report.status == "running" and time.monotonic() < deadline:
            yield report
            due = time.monotonic() + REPORT_SECONDS
            with suppress(Empty):
                while report.status == "running":
                    report = reports.get(timeout=max(0, due - time.monotonic()))
        if report.status == "running":
            self.stop()
            report = failed("Reading that picture took too long. Try fewer cards at a time.")
        yield report

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def _converse(self, upload: bytes, reports: Queue[PhotoReport]) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError, msgspec.DecodeError):
            stdin.writelines((b"%d\n" % len(upload), upload))
            stdin.flush()
            for line in stdout:
                reports.put(report := msgspec.json.decode(line, type=PhotoReport))
                if report.status != "running":
                    return
        self.stop()
        logger.warning("The card reader stopped with status %s.", self._process.returncode)
        reports.put(failed("The card reader stopped. Send the photo again, or type the card's text."))
