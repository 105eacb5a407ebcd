"""For tests that come between a phone and its server."""

import json
from collections import defaultdict
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.phone import Phone

MOVES = "**/moves?*"
_NOTE_DRAWN = """new MutationObserver(() => {
    if (document.querySelector(".game [data-player]")) window.drawn ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


class Answer(NamedTuple):
    path: str
    size: int
    """In bytes on the wire, with its headers."""
    headers: dict


class Load(NamedTuple):
    milliseconds: float
    """Until the players are drawn."""
    answers: list[Answer]

    @property
    def of_the_app(self):
        """Without the game's own data."""
        return self._replace(answers=[each for each in self.answers if not each.path.startswith("/v1/")])

    @property
    def kib(self):
        return sum(answer.size for answer in self.answers) / 1024


class Impatient(Phone):
    """It never waits for an answer before its next tap."""

    waits_for = "[data-loading]"

    def play(self, player, title, *targets):
        self.cards_of(player).tap(title)
        for target in targets:
            self.press(self.row(target))
        return self

    def tip(self, target):
        return self.play("Gerki", "Tip the Wench", target)

    def lose_signal(self):
        self.context.set_offline(True)
        return self.sees("Out of touch")

    def find_signal(self):
        self.context.set_offline(False)
        return self

    def open_queue(self):
        return self.press(self.page.locator(".queued button, .connection button").filter(visible=True))

    def caught_up(self, seq=None):
        seq = f"[data-seq='{seq}']" if seq else ""
        expect(self.page.locator(f".game{seq}:not([data-stale], [data-sending])")).to_be_attached()
        return self


def moves_in(game):
    return [entry["move"] for entry in game.get("/log").json()["entries"][1:]]


def send_on(game, route):
    """The server gets the request. The phone hears nothing of that."""
    request = route.request
    terms = {name: request.headers[name] for name in ("authorization", "idempotency-key", "if-match")}
    game.post("/moves", request.post_data_json, headers=terms)


class Traffic:
    """What a page asks of the network, as Chromium counts it, less what its cache or its worker answers."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)
        self._requests = defaultdict(dict)
        for event in ("requestWillBeSent", "requestServedFromCache", "responseReceived", "loadingFinished"):
            self.devtools.on(f"Network.{event}", partial(self._note, event))
        self.devtools.send("Network.enable")

    def _note(self, event, facts):
        self._requests[facts["requestId"]][event] = facts

    def before(self, time):
        """The answers that are whole, to what was asked before this time, in seconds since 1970."""
        return [
            Answer(
                urlsplit(response["url"]).path,
                each["loadingFinished"]["encodedDataLength"],
                {name.lower(): value for name, value in response["headers"].items()},
            )
            for each in self._requests.values()
            if "loadingFinished" in each and each["requestWillBeSent"]["wallTime"] < time
            if not (response := each["responseReceived"]["response"])["fromDiskCache"]
            if not response["fromServiceWorker"] and "requestServedFromCache" not in each
        ]


def load_table(phone, game, link=None):
    """Open the game in a new tab, as a phone that has joined it. `link` is Chromium's network conditions."""
    known = [{"id": game.id, "token": game.token, "role": "table", "names": [], "seen": 0}]
    phone.page.close()
    page = phone.page = phone.context.new_page()
    page.add_init_script(f"localStorage['referee.games'] ??= {json.dumps(json.dumps(known))}; {_NOTE_DRAWN}")
    traffic = Traffic(page)
    if link:
        traffic.devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    phone.open(f"#/game/{game.id}").at_table()
    start, drawn = page.evaluate("[performance.timeOrigin, drawn]")
    return Load(drawn, traffic.before((start + drawn) / 1000))
