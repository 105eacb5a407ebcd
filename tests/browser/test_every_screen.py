"""What must hold on every screen: access, thumb-sized targets, and text that stays text."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.links import Impatient
from tests.browser.phone import PHONE, TABLET
from tests.browser.tour import STAB, screens
from tests.support.checkout import ROOT

APP = ROOT / "api" / "static"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
MARKUP = "<img src=x onerror=alert(1)>"

_VIOLATIONS = """async (only) => {
    const {violations} = await axe.run({resultTypes: ["violations"], ...(only && {runOnly: only})});
    return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 120)}`));
}"""
_MISFITS = """(width) => {
    const controls = "button, a, summary, select, label.toggle, input:not([type=checkbox])";
    const misfit = (box) => box.width && (box.width < 43.9 || box.height < 43.9 || box.right > width + 0.1);
    const all = [...document.querySelectorAll(controls)];
    const found = all.filter((each) => misfit(each.getBoundingClientRect()));
    const wide = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
    return [...wide, ...found.map((each) => each.outerHTML.slice(0, 120))];
}"""


@pytest.mark.parametrize(
    ("scheme", "viewport", "only"),
    [("dark", PHONE, None), ("light", TABLET, ["color-contrast"])],
    ids=["dark phone", "light tablet"],
)
def test_every_screen_passes_axe_and_fits_a_thumb(new_phone, scheme, viewport, only):
    assert AXE.exists(), "Run npm ci first."
    phone = new_phone(color_scheme=scheme, viewport=viewport)
    phone.context.add_init_script(path=AXE)
    faults = {}
    for name in screens(phone):
        faults[name] = phone.page.evaluate(_VIOLATIONS, only) + phone.page.evaluate(
            _MISFITS, viewport["width"]
        )
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_keyboard_plays_a_card_and_a_screen_reader_hears_the_ruling(table):
    keys = table.page.keyboard
    table.find(STAB).focus()
    keys.press("Enter")
    table.prompts("On whom?")
    keys.press("Escape")
    table.prompts("Gerki's turn").find(STAB).focus()
    keys.press("Enter")
    expect(table.page.locator("h1")).to_be_focused()
    for _ in range(2):
        keys.press("Shift+Tab")
    expect(table.row("Zot")).to_be_focused()
    keys.press("Enter")
    expect(table.page.locator("#announcer")).to_contain_text("Zot loses 2 Fortitude")


def test_names_and_titles_stay_text_and_long_ones_break_no_layout(phone):
    phone.start("Natyli", "Zot", "Fiona").type("Who plays Natyli?", MARKUP).type("Who plays Zot?", "W" * 40)
    phone.type("Who plays Fiona?", "constructor").tap("Start with 3").at_table()
    phone.cards_of(MARKUP).tap("Another card", "Hit")
    phone.type("Title", MARKUP + "W" * 150).tap("Play it", "WWW").prompts(MARKUP)
    assert phone.page.evaluate(_MISFITS, PHONE["width"]) == []
    for taps in (["Nobody responds"], ["Log"], ["Recap"], ["More", "Start page"], ["My cards"]):
        phone.tap(*taps).sees(MARKUP)
        expect(phone.page.locator("img[src=x]")).to_have_count(0)
        assert phone.page.evaluate(_MISFITS, PHONE["width"]) == []


def test_a_name_that_every_javascript_object_has_is_a_name_like_any_other(new_phone, app_server):
    seats = [{"character": "gerki", "name": "constructor"}, {"character": "zot"}]
    phone = new_phone(holder=Impatient).join(app_server.client.new_game(players=seats))
    expect(phone.row("constructor").locator(".near")).to_have_count(0)
    phone.tap("More", "Catch up", "constructor's Gold: less", "Catch up").caught_up(2)
    phone.tap("More", "Catch up").sees("The pot")
    expect(phone.find("Catch up")).to_be_disabled()
    phone.tap("Close", "Table").lose_signal().play("constructor", STAB).find_signal().caught_up(3)
    expect(phone.tap("Change numbers").find("Zot's Gold: more")).to_be_visible()
    expect(phone.page.locator(".going")).to_have_count(0)


def test_the_app_needs_nothing_from_elsewhere():
    files = [path for path in APP.rglob("*") if path.is_file() and path.suffix != ".png"]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    assert set(re.findall(r"https?://[^\s\"')]+", source)) == {"http://www.w3.org/2000/svg"}
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", source)


def test_the_content_security_policy_stops_inline_script(phone):
    phone.open().sees("New game")
    phone.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert phone.page.evaluate("'ran' in window") is False
    assert "Content Security Policy" in phone.faults.pop()
