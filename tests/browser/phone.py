"""A phone for tests to hold. It finds things as a player does, by their words, and counts its taps."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.live_server import Game

HOST = "referee.test"
"""Unlike localhost it is no secure origin, just as a laptop on the table's Wi-Fi is none."""
PHONE = {"width": 360, "height": 740}
SMALL = {"width": 360, "height": 640}
LARGE = {"width": 390, "height": 844}
TABLET = {"width": 1024, "height": 768}
_PATIENCE_MS = 30_000
_IN_REACH = "dialog[open]:last-of-type, #app:not(:has(dialog))"
_TAPPABLE = "button, a, summary, label.toggle"
_AT_A_HUMAN_PACE = """{
    let taken = 0;
    const delay = (tap) => Object.defineProperty(tap, "timeStamp", {value: tap.timeStamp + (taken += 500)});
    addEventListener("click", delay, true);
}"""
"""A test's two taps on one spot come as fast as a double tap, so each is dated half a second later."""

expect.set_options(timeout=_PATIENCE_MS)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "Chromium is not on the PATH."
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


class Phone:
    waits_for = "[data-loading], [data-sending]"
    """After a tap: what it must load, and the answers to the writes that it began."""

    def __init__(self, browser, server, viewport=PHONE, hurried=False, **settings):
        settings = {"color_scheme": "dark", "reduced_motion": "reduce", "has_touch": True, **settings}
        self.context = browser.new_context(viewport=viewport, is_mobile=True, **settings)
        self.context.set_default_timeout(_PATIENCE_MS)
        if not hurried:
            self.context.add_init_script(_AT_A_HUMAN_PACE)
        self.server, self.url = server, f"http://{HOST}:{server.port}"
        self.page = self.context.new_page()
        self.taps = 0
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        # The browser logs every refusal, and every request made while offline.
        if message.type == "error" and not re.search("Failed to load resource|net::ERR", message.text):
            self.faults.append(message.text)

    def open(self, address=""):
        self.page.goto(f"{self.url}/{address}")
        return self

    def join(self, game, seat="The whole table"):
        self.open(f"#join={game.code}").tap(seat)
        return self.at_table()

    def enter(self, party):
        self.open(f"#party={party.code}").sees("Our cards")
        return self

    def at_table(self):
        expect(self.page.locator(".game:not([data-stale])")).to_be_visible()
        self.taps = 0
        return self

    def start(self, *characters):
        """The first taps of a new game, up to where it could be started."""
        self.open().tap("New game")
        for character in characters:
            self.tap(character)
        return self

    @property
    def game(self):
        """The game on this phone's screen, through the API."""
        return Game(self.server.url, self.stored("games")[0])

    def stored(self, name):
        return self.page.evaluate("name => JSON.parse(localStorage.getItem(`referee.${name}`))", name)

    def store(self, name, value):
        """The page must be open."""
        script = "([name, value]) => localStorage.setItem(`referee.${name}`, JSON.stringify(value))"
        self.page.evaluate(script, [name, value])
        return self

    def reload(self):
        self.page.reload()
        return self

    @property
    def reach(self):
        """The topmost sheet, or with none open the screen."""
        return self.page.locator(_IN_REACH)

    def find(self, words, within=None):
        """The first control that starts with these words, or has them as its label."""
        area = self.reach.get_by_role("group", name=within, exact=True) if within else self.reach
        starts = re.compile(rf"^\s*{re.escape(words)}".replace("/", r"\/"))
        worded = area.locator(_TAPPABLE).filter(has_text=starts)
        labelled = area.get_by_label(words, exact=True).and_(area.locator(_TAPPABLE))
        return worded.or_(labelled).filter(visible=True).first

    def tap(self, *each, within=None, wait=True):
        for words in each:
            self.press(self.find(words, within), wait)
        return self

    def press(self, control, wait=True):
        self._touch(control)
        self.taps += 1
        if wait:
            self.page.locator(self.waits_for).first.wait_for(state="detached")
        return self

    def _touch(self, control):
        control.click()

    def type(self, label, text):
        self.reach.get_by_label(label).filter(visible=True).first.fill(text)
        return self

    def pick(self, label, option):
        self.reach.get_by_label(label, exact=True).select_option(label=option)
        return self

    def upload(self, label, path):
        self.reach.get_by_label(label).set_input_files(path)
        return self

    def photograph(self, words, path):
        """A tap on the button, one on the camera's shutter, and one to keep the picture."""
        with self.page.expect_file_chooser() as camera:
            self.press(self.reach.get_by_label(words, exact=True), wait=False)
        camera.value.set_files(path)
        self.taps += 2
        return self

    def say(self, words):
        """Type a card's words, and wait for their reading."""
        self.type("What the card says", words)
        expect(self.reach.locator(".reading[aria-busy=false]")).to_be_visible()
        return self

    def download(self, words, path):
        with self.page.expect_download() as started:
            self.tap(words)
        started.value.save_as(path)
        return path

    def row(self, player):
        """By id or by name."""
        named = self.page.locator(".who b").get_by_text(player, exact=True)
        rows = self.page.locator(".summary")
        return rows.filter(has=named).or_(self.page.locator(f'[data-player="{player}"] .summary')).first

    def tile(self, title):
        """The tray's first tile with just this title."""
        exactly = re.compile(f"^{re.escape(title)}$")
        return self.reach.locator(".tiles button").filter(has_text=exactly).first

    def order(self, player):
        return self.tap("Order a Drink", player)

    def drink(self, title):
        return self.press(self.tile(title))

    def cards_of(self, player):
        if self.row(player).get_attribute("aria-pressed") != "true":
            self.press(self.row(player))
        return self

    def player(self, player):
        """Open that player's sheet."""
        self.press(self.row(player))
        pencil = self.page.locator(".finding [aria-label$=' right']")
        return self.press(pencil) if pencil.count() else self

    def log_line(self, text):
        return self.tap("Log").press(self.page.locator(".entry summary").filter(has_text=text).first)

    def sees(self, *texts):
        for text in texts:
            expect(self.reach.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def lacks(self, text):
        expect(self.reach.get_by_text(text).filter(visible=True)).to_have_count(0)
        return self

    def prompts(self, text):
        expect(self.page.locator(".sign h1")).to_contain_text(text)
        return self

    def shows(self, player, **numbers):
        for field, value in numbers.items():
            expect(self.page.locator(f"[data-player={player}] .number.{field} b")).to_have_text(str(value))
        return self

    def badge(self, player, text):
        return self.page.locator(f"[data-player={player}]").get_by_role("img", name=text)
