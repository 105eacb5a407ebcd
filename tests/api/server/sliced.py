"""A server whose one request keeps the processor busy in several places, and notes where it was stopped."""

import signal
import sys

from gevent import monkey

monkey.patch_all()
if "as-on-windows" in sys.argv:
    del signal.SIGVTALRM, signal.setitimer

import gc  # noqa: E402
import json  # noqa: E402
import logging  # noqa: E402
import socket  # noqa: E402
import threading  # noqa: E402
import time  # noqa: E402
from http.client import HTTPConnection  # noqa: E402

import gevent  # noqa: E402
from gevent.pywsgi import WSGIServer  # noqa: E402

from api.server.time_slices import SLICE_SECONDS, in_time_slices  # noqa: E402
from events.concurrency import uninterrupted  # noqa: E402
from events.results import Steps  # noqa: E402

was_stopped = {}


def keep_busy(place, slices=25):
    other = gevent.spawn(lambda: None)
    until = time.thread_time() + slices * SLICE_SECONDS
    while time.thread_time() < until and not other.dead:
        pass
    was_stopped[place] = other.dead


class Cycle:
    def __init__(self):
        self.itself = self

    def __del__(self):
        keep_busy("in a collection")


class SlowSize:
    def __index__(self):
        keep_busy("in a socket's recv", slices=2500)
        return 1


def receive():
    near, far = socket.socketpair()
    with near, far:
        far.send(b"!")
        near.recv(SlowSize())


def free_results():
    for _ in range(50):
        with uninterrupted(threading.Lock()):
            results = [Steps(undo=None, redo=None) for _ in range(500_000)]
        other = gevent.spawn(lambda: None)
        del results
        if other.dead:
            break
    was_stopped["freeing a long list"] = other.dead


class SlowHandler(logging.Handler):
    def emit(self, record):
        keep_busy("in logging")


def app(environ, start_response):
    with uninterrupted(threading.Lock()):
        keep_busy("holding a lock")
    Cycle()
    gc.collect()
    SlowHandler().handle(logging.makeLogRecord({}))
    receive()
    free_results()
    keep_busy("in a route", slices=2500)
    start_response("200 OK", [])
    yield b"first"
    keep_busy("in a stream", slices=2500)


server = WSGIServer(("127.0.0.1", 0), in_time_slices(app), log=None)
server.start()
client = HTTPConnection("127.0.0.1", server.server_port)
client.request("GET", "/")
client.getresponse().read()
print(json.dumps(was_stopped))
