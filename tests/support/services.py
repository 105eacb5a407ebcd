"""Real servers that the tests start and stop themselves."""

import shutil
import socket
import subprocess
import time

import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=20):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} seconds"
        time.sleep(0.01)
    return value


def descendants(pid):
    """The ids of the processes that this one started, and that those started."""
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True)
    parents = dict(map(int, line.split()) for line in listed.stdout.splitlines())
    found = [pid]
    for parent in found:
        found += [child for child, its_parent in parents.items() if its_parent == parent]
    return found[1:]


class RedisServer:
    """A redis-server on 127.0.0.1. It can be killed and started again on the same port and files."""

    def __init__(self, folder, *flags, durable=True):
        self.flags = flags
        self.folder = folder
        self.durable = durable
        self.port = None
        self.process = None

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def client(self):
        return redis.Redis.from_url(self.url, socket_timeout=5)

    def start(self):
        assert shutil.which("redis-server"), "The tests need redis-server: run scripts/test."
        keep_port = self.port is not None
        # Another test process may take a free port before we do.
        for _ in range(5):
            self.port = self.port if keep_port else free_port()
            self.process = subprocess.Popen(self._command(), stdout=subprocess.DEVNULL)
            wait_until(lambda: self.process.poll() is not None or self._is_ready())
            if self.process.poll() is None:
                return self
        raise AssertionError(f"redis-server did not start: see {self._log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def _log(self):
        return self.folder / "redis.log"

    def _command(self):
        self._log.write_text("")
        return [
            *("redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""),
            *("--dir", str(self.folder), "--logfile", str(self._log)),
            *("--appendonly", "yes" if self.durable else "no", "--appendfsync", "always"),
            *self.flags,
        ]

    def _is_ready(self):
        return "ready to accept connections" in self._log.read_text().lower()
