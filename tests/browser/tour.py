"""A walk through every screen. To look at them: python -m tests.browser.tour FOLDER [light] [tablet]"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import PHONE, TABLET, Phone, chromium
from tests.browser.photos import HATS, TOTEM, StandInReader
from tests.browser.player import FEWEST_TAPS
from tests.support.drawn_cards import JAB
from tests.support.live_server import LiveServer
from tests.support.parties import Party, hit

STAB = "How did this get stuck in your back?"
TOTEMS = ["Alertness Totem", "Raging Totem", "Exhilarating Totem"]
MID_GAME = [
    {"name": "Ana", "character": "gerki", "fortitude": 16, "alcohol": 5, "gold": 12},
    {"name": "Ben", "character": "zot", "fortitude": 14, "alcohol": 8, "gold": 7, "drink_me": 2},
    {"name": "Cat", "character": "melvyn", "fortitude": 17, "alcohol": 3, "runes": ["fire", "ice", "shield"]},
    {"name": "Dev", "character": "halden", "fortitude": 12, "alcohol": 6, "totems": TOTEMS},
]


def screens(phone):
    """Stops on each screen, and gives its name."""
    yield from _getting_in(phone)
    turn = {"player": "ana", "number": 9}
    game = phone.server.client.new_game(players=MID_GAME, turn=turn, settings=FEWEST_TAPS)
    phone.open(f"#join={game.code}").sees("Who are you?")
    yield "join"
    yield from _watching(phone, game)
    for part in (_playing, _allies, _scene, _replay, _rules, _ending, _party):
        yield from part(phone)


def _getting_in(phone):
    phone.start("Halden", "Melvyn", "Marah")
    yield "setup"
    phone.tap("Variants", "House rules", "Start in").pick("The Boss", "Marah")
    yield "variants"
    phone.tap("Start with").at_table().tap("Invite").sees("Scan it")
    yield "invitation"
    phone.open("#/").sees("Recent games")
    yield "home"
    phone.tap("My cards", "Describe a card")
    yield "templates"
    phone.tap("Hit").type("Title", "Headbutt")
    yield "describe"
    phone.tap("Save").sees("loses 2 Fortitude")
    yield "deck"
    yield from _reading(phone)


def _reading(phone):
    phone.tap("Describe a card").say(f"{HATS.text} Power-up: They gain 1 Alcohol Content.")
    yield "reading"
    phone.tap("Close", "Scan a deck").sees("of 40 cards known")
    yield "decks"
    phone.tap("Halden").sees("Lay out")
    StandInReader(phone).photograph("Take a photo", JAB, HATS, (TOTEM, {"needs_hint": "damage"})).sees(
        "To check"
    )
    yield "scan"


def _watching(phone, game):
    phone.tap("Just watching").at_table()
    yield "watching"
    phone.join(game)


def _playing(phone):
    yield "turn"
    phone.tap("More", "How it works")
    yield "guide"
    phone.tap("Got it", "Table", STAB)
    yield "target"
    phone.tap("Ben")
    yield "waiting"
    phone.cards_of("Ben")
    yield "hand"
    phone.tap("Back to what is next").drink("Wine").tap("Gambling? I'm in!")
    yield "gambling"
    phone.context.set_offline(True)
    expect(phone.page.locator(".game[data-stale]")).to_be_visible()
    yield "stale"
    phone.context.set_offline(False)
    phone.at_table()
    phone.cards_of("Ana").tap(STAB).sees("Play it anyway")
    yield "refusal"
    phone.tap("Fair enough", "Back to what is next", "Everyone passes").drink("Light Ale")


def _allies(phone):
    yield "rune"
    phone.tap("Chaos").press(phone.page.locator(".why"))
    yield "ruling"
    phone.tap("Close", "I'm feeling bullish about this round! + power-up")
    yield "runes"
    phone.tap("Close", "Hit 2")
    yield "riders"
    phone.tap("Cancel").cards_of("Cat").tap("Don't. Touch.").sees("Read this off the card")
    yield "missing"
    phone.tap("Close", "Back to what is next").drink("Water")
    yield "totems"
    phone.tap("Leave it unnamed", "Totem Combo", "Alertness", "Raging")
    yield "combo"
    phone.tap("Close").player("ben")
    yield "player"
    phone.tap("Why 12 Fortitude?").sees("It began at")
    yield "history"
    phone.tap("Close", "Close", "Back to what is next", "Change numbers").sees("Cards")
    yield "score"
    phone.tap("Cards")


def _scene(phone):
    phone.tap("Settle an argument", "I commune", "Ben").sees("Verdict")
    yield "scene"
    phone.tap("Verdict").sees("If nobody else responds")
    yield "scene-steps"
    phone.tap("Close", "Apply")
    yield "scene-apply"
    phone.tap("Close").press(phone.page.get_by_role("link", name="Leave")).at_table()


def _replay(phone):
    phone.tap("Log", "Replay turn 9", "Step on", "Step on", "Step on").sees("Step 3")
    yield "scrubber"
    phone.log_line(STAB)
    yield "log"
    phone.tap("Wait, I respond").sees("Who responds?").tap("Ben", "Now you see me").sees("As claimed")
    yield "comparison"
    phone.tap("Dispute it").type("What do you claim?", "I would have blocked that")
    phone.tap("Put it to").sees("Accept the claim")
    yield "dispute"
    phone.tap("Leave it")


def _rules(phone):
    phone.tap("Rules").type("Ask in your own words", "marah's out, what about my curses")
    phone.page.keyboard.press("Enter")
    phone.sees("Official")
    yield "ask"
    phone.type("Ask in your own words", "zot has a pain curse and gerki hits him for 2. does he lose 3?")
    phone.page.keyboard.press("Enter")
    phone.sees("How I read it")
    yield "story"
    phone.tap("Two cards", "They play").type("Find a card", "stuck in your back").tap(STAB)
    phone.tap("Can I answer").type("Find a card", "now you see me").tap("Now you see me").sees("How it would")
    yield "two-cards"
    phone.tap("Cards").type("Find a card", "any bribes").tap("Any bribes").sees("What can answer it?")
    yield "card"
    phone.tap("Close", "Topics").sees("Gambling")
    yield "topics"


def _ending(phone):
    phone.tap("More")
    yield "more"
    phone.tap("Catch up")
    yield "catch-up"
    phone.tap("Close", "End the game", "Cat", "End it").prompts("Cat wins")
    yield "over"
    phone.tap("See the recap").sees("Who hit whom")
    yield "recap"


def _party(phone):
    party = Party(phone.server)
    party.add(hit("Headbutt", 3, "halden"), hit("Pin prick", 1))
    party.finished_game("Ana", Ben={"alcohol": 20}, Cat={"gold": 0, "out": "broke"})
    party.finished_game("Ben", Ana={"alcohol": 20})
    phone.enter(party).sees("The last table", "Share my cards")
    yield "party"
    phone.tap("Share my cards").sees("would replace")
    yield "replacing"
    phone.tap("Close", "Standings").sees("1 win")
    yield "standings"
    phone.tap("Back", "Our cards", "Remove Pin prick").sees("Put back")
    yield "party-cards"
    phone.tap("Changes").sees("Removed")
    yield "changes"
    phone.tap("Close", "Back", "The party").sees("Leave the party")
    yield "party-settings"
    phone.start("Gerki", "Zot").sees("Ana")
    yield "regulars"
    game = party.new_game()
    game.join("ben")
    phone.open("#/").sees("Playing now")
    yield "party-playing"
    phone.tap("Cat", within="Seats").at_table().tap("More", "Seat a latecomer", "Halden")
    yield "latecomer"
    game.post("/rematch", {}, 201)
    phone.tap("Close", "Table").sees("A rematch has begun")
    yield "rematch"


def photograph(folder, light=False, tablet=False):
    with tempfile.TemporaryDirectory() as data, LiveServer(Path(data)) as server, chromium() as browser:
        scheme = "light" if light else "dark"
        phone = Phone(browser, server, TABLET if tablet else PHONE, color_scheme=scheme)
        for number, name in enumerate(screens(phone), 1):
            phone.page.screenshot(path=folder / f"{number:02}-{name}.png")
        assert phone.faults == []


if __name__ == "__main__":
    photograph(Path(sys.argv[1]), "light" in sys.argv[2:], "tablet" in sys.argv[2:])
