"""What it takes to bring the table screen up, over plain http."""

import pytest
from playwright.sync_api import expect

from tests.browser.links import load_table
from tests.browser.phone import Phone
from tests.browser.tour import STAB
from tests.support.live_server import Client

_SMALLEST_COMPRESSED = 500


@pytest.fixture(scope="module")
def loads(browser, app_server):
    """A cold one, and then a warm one."""
    phone, game = Phone(browser, app_server), app_server.client.new_game()
    yield [load_table(phone, game) for _ in range(2)]
    phone.context.close()


@pytest.fixture
def cold(loads):
    return loads[0]


def test_the_table_screen_takes_100_kib_with_its_headers(cold):
    assert 50 < cold.of_the_app.kib <= 100


def test_the_page_names_every_file_that_the_table_needs(cold, app_server):
    page = Client(app_server.url, base="").get("/").text
    assert [answer.path for answer in cold.of_the_app.answers if f'"{answer.path}"' not in page] == ["/"]


def test_every_answer_is_compressed_unless_it_is_tiny(cold):
    plain = [answer for answer in cold.answers if "content-encoding" not in answer.headers]
    assert len(plain) < len(cold.answers) / 4
    assert all(int(answer.headers["content-length"]) < _SMALLEST_COMPRESSED for answer in plain)


def test_a_warm_load_asks_only_for_the_page_which_names_the_release(loads):
    assert [answer.path for answer in loads[1].of_the_app.answers] == ["/"]


def test_a_browser_that_is_too_old_is_told_so(phone):
    phone.context.add_init_script("delete window.structuredClone")
    expect(phone.open().page.get_by_text("This browser is too old")).to_be_visible()
    expect(phone.page.get_by_role("button")).to_have_count(0)


def test_a_file_that_does_not_arrive_is_told_of(phone):
    phone.page.route("**/js/ui/dom.js", lambda route: route.abort())
    expect(phone.open().page.get_by_text("did not arrive")).to_be_visible()


@pytest.mark.parametrize(
    ("slow", "before", "tap", "sheet"),
    [
        ("**/play_card.js", ["Gerki"], "Another card", "Start from nothing"),
        ("**/line/options?*", ["Log", "Gerki plays"], "Wrong card", "It never happened"),
    ],
    ids=["code", "data"],
)
def test_a_tap_that_must_wait_shows_it_and_opens_one_sheet(phone, game, slow, before, tap, sheet):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    phone.page.route(slow, lambda _held: None)
    phone.join(game).tap(*before).tap(tap, tap, wait=False)
    expect(phone.page.locator("#app")).to_have_css("opacity", "0.6")
    phone.page.unroute(slow)
    expect(phone.sees(sheet).page.locator("#app")).to_have_css("opacity", "1")
    expect(phone.page.locator("dialog")).to_have_count(1)
