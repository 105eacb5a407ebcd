"""Phones that keep at it as the app does, whatever happens to the server."""

import time
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from threading import Event, Thread

import requests

from tests.support.live_server import Game
from tests.support.services import wait_until


class Phone(Thread):
    """Runs from `with` to the end of the block. Whatever it raises is raised there."""

    def __init__(self, game, url=None):
        super().__init__(daemon=True)
        self.game = Game(url or game.url, {"id": game.id, "token": game.token})
        self.leaving = Event()
        self.fault = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.leave()

    def leave(self):
        self.leaving.set()
        self.join(60)
        if self.fault:
            raise self.fault
        assert not self.is_alive()

    def run(self):
        try:
            self.play()
        except BaseException as fault:
            self.fault = fault

    def wait_for(self, condition):
        wait_until(lambda: self.fault or condition(), seconds=60)
        if self.fault:
            raise self.fault


class Tapper(Phone):
    """Makes one move after another, and sends each again under its key until it is acknowledged."""

    def __init__(self, game, name, url=None):
        super().__init__(game, url)
        self.name = name
        self.acknowledged = {}
        """Each move's `reason`, by the `seq` that it was given."""

    def play(self):
        for number in count():
            if self.leaving.is_set():
                return
            tap = f"{self.name} {number}"
            self.acknowledged[wait_until(lambda tap=tap: self._send(tap), seconds=50)] = tap

    def wait_for_more(self, moves):
        wanted = len(self.acknowledged) + moves
        self.wait_for(lambda: len(self.acknowledged) >= wanted)

    def _send(self, tap):
        move = {"type": "adjust", "player": "zot", "set": {"gold": len(self.acknowledged) % 9 + 1}}
        try:
            answer = self.game.post("/moves", move | {"reason": tap}, headers={"Idempotency-Key": tap})
        except requests.RequestException:
            return None
        assert answer.status_code in (201, 503), answer.text
        return answer.json().get("seq")


class Watcher(Phone):
    """Follows the stream, and comes back with `Last-Event-ID` whenever it breaks."""

    def __init__(self, game, url=None):
        super().__init__(game, url)
        self.entries = []

    def play(self):
        while not self.leaving.is_set():
            last = self.entries[-1]["seq"] if self.entries else 1
            with suppress(OSError, HTTPException), self.game.stream(Last_Event_ID=str(last)) as stream:
                assert stream.response.status in (200, 503)
                self._follow(stream)
            time.sleep(0.02)

    def _follow(self, stream):
        for entry in stream.events() if stream.response.status == 200 else ():
            if self.leaving.is_set():
                return
            if entry:
                self.entries.append(entry)


def whole_log(game):
    entries = []
    while page := game.get(f"/log?after={len(entries)}").json()["entries"]:
        entries += page
    return entries


def check_each_tap_is_there_once(game, tappers, watchers):
    """In the log under the `seq` that it was told, and on every stream in that order."""
    for tapper in tappers:
        tapper.leave()
    told = sorted(tap for tapper in tappers for tap in tapper.acknowledged.items())
    assert _taps(whole_log(game)[1:]) == told
    for watcher in watchers:
        watcher.wait_for(lambda watcher=watcher: len(watcher.entries) >= len(told))
        assert _taps(watcher.entries) == told
        assert watcher.entries[-1]["state"] == game.state


def _taps(entries):
    return [(entry["seq"], entry["move"]["reason"]) for entry in entries]
