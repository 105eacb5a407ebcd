"""The manual's pictures, with the real photo reader on made-up cards: python -m tests.browser.pictures"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.phone import chromium
from tests.browser.player import FEWEST_TAPS, Player
from tests.browser.tour import STAB, TOTEMS
from tests.support.checkout import ROOT
from tests.support.drawn_cards import BUSK, DODGE, JAB, TOAST, as_file, on_a_table
from tests.support.live_server import LiveServer

SCREEN = {"width": 390, "height": 760}
PLAYERS = [
    {"character": "gerki", "fortitude": 16, "alcohol": 5, "gold": 12},
    {"character": "halden", "fortitude": 12, "alcohol": 6, "gold": 7, "totems": TOTEMS},
    {"character": "melvyn", "fortitude": 17, "alcohol": 3, "gold": 11, "runes": ["fire", "ice"]},
    {"character": "zot", "fortitude": 15, "alcohol": 7, "gold": 6, "debuffs": ["pain_curse"]},
    {"character": "natyli", "fortitude": 18, "alcohol": 9, "gold": 14},
]
STORY = "zot has a pain curse and gerki hits him for 2. does he lose 3?"


def pictures(phone):
    game = phone.server.client.new_game(players=PLAYERS, turn={"player": "gerki"}, settings=FEWEST_TAPS)
    phone.join(game).plays("Gerki", STAB, "Zot").prompts("Zot loses 3")
    yield "table"
    photo = {
        "name": "deck.jpg",
        "mimeType": "image/jpeg",
        "buffer": as_file(on_a_table([JAB, TOAST, DODGE, BUSK])),
    }
    phone.tap("Nobody responds", "More", "Scan a deck", "Natyli").photograph("Take a photo", photo).sees(
        BUSK.title
    )
    yield "scan"
    phone.reload().at_table().tap("Just keep score", "All ante").sees("Everyone antes")
    yield "score"
    phone.tap("Rules").type("Ask in your own words", STORY).page.keyboard.press("Enter")
    phone.sees("How I read it")
    yield "story"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, LiveServer(Path(data)) as server, chromium() as browser:
        phone = Player(browser, server, SCREEN, device_scale_factor=1.5)
        for name in pictures(phone):
            picture = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
            picture.quantize(method=Image.Quantize.FASTOCTREE).save(
                ROOT / "docs" / "images" / f"phone-{name}.png"
            )
