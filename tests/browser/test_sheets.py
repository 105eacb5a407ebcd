"""Back, the messages that come and go, and a phone on its side."""

import pytest
from playwright.sync_api import expect

LANDSCAPE = {"width": 667, "height": 375}
NOTCH = 47


def back(phone):
    phone.page.evaluate("history.back()")
    return phone


def sheets(phone, count):
    expect(phone.page.locator("dialog")).to_have_count(count)
    return phone


def is_at(phone, title):
    expect(phone.page.locator("h1")).to_have_text(title)
    return phone


@pytest.fixture
def more(table):
    """On More, having come from the Log."""
    return is_at(is_at(table.tap("Log"), "Log").tap("More"), "More")


def pile_up(phone):
    return sheets(phone.tap("Put a name right").tap("Close", "Describe a card", "Works like"), 2)


def test_back_closes_each_sheet_of_a_pile_and_then_leaves_the_screen(more):
    sheets(back(pile_up(more)), 1)
    is_at(sheets(back(more), 0), "More")
    is_at(back(more), "Log")


def test_sheets_that_were_closed_cost_no_back_and_no_forward(more):
    pile_up(more).tap("Close")
    sheets(back(more), 0)
    pile_up(more).tap("Close", "Close", "More")
    is_at(back(more), "Log").page.evaluate("history.forward()")
    is_at(back(is_at(more, "More")), "Log")


def test_a_reload_under_a_sheet_costs_no_back(more):
    is_at(back(is_at(pile_up(more).reload(), "More")), "Log")


def test_a_sheet_that_leads_to_another_screen_costs_no_back(more):
    more.tap("Someone goes home", "Fiona")
    expect(more.page.locator("[data-player=fiona]")).to_be_visible()
    is_at(back(is_at(back(more), "More")), "Log")


def test_an_error_goes_with_its_screen_its_sheet_or_the_next_tap(more):
    notice = more.page.locator(".notice")
    more.page.route(
        "**/{export,moves}*", lambda route: route.fulfill(status=409, json={"detail": "Not now."})
    )
    more.tap("Export the game").sees("Not now.").tap("How it works")
    assert notice.count() == 0
    more.tap("Close", "Catch up", "Zot's Gold: less", "Catch up").sees("Not now.")
    sheets(back(more), 0)
    assert notice.count() == 0
    is_at(back(more.tap("Export the game").sees("Not now.")), "Log")
    assert notice.count() == 0


def test_pages_and_sheets_keep_clear_of_a_notch(new_phone, game):
    phone = new_phone(viewport=LANDSCAPE)
    phone.context.new_cdp_session(phone.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": NOTCH, "right": NOTCH}}
    )
    phone.join(game).tap("More", "How it works").sees("Got it")
    for part in ("main.page", ".sheet"):
        box = phone.page.locator(part).bounding_box()
        assert NOTCH <= box["x"] < box["x"] + box["width"] <= LANDSCAPE["width"] - NOTCH
