"""Five players with long names, on one small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.tour import STAB

SEATS = {"Christopher": "gerki", "Samantha": "zot", "Jo": "fiona", "Alexandra": "eve", "Mohammed": "gog"}
KEYBOARD_TOP = 400

_UNCOVERED = """(control) => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    const onTop = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
    return onTop(top + 2) && onTop(bottom - 2);
}"""


@pytest.fixture
def five(phone, app_server):
    players = [{"name": name, "character": character} for name, character in SEATS.items()]
    turn = {"player": "christopher", "phase": "action"}
    return phone.join(app_server.client.new_game(players=players, turn=turn))


def in_sight(phone, control):
    """On the screen, and under neither the sign nor the dock."""
    phone.page.wait_for_function(_UNCOVERED, arg=control.element_handle())


def rows_of(phone, group):
    buttons = phone.page.get_by_role("group", name=group, exact=True).get_by_role("button").all()
    return len({button.bounding_box()["y"] for button in buttons})


def test_the_names_to_tap_take_one_row(five):
    assert rows_of(five, "Whose cards") == rows_of(five, "Order a Drink for") == 1


def test_after_a_card_all_five_tracks_and_the_way_to_answer_are_in_sight(five):
    five.tap(STAB, "Jo").prompts("Any responses")
    for control in (*five.page.locator(".player").all(), five.find("Another card")):
        in_sight(five, control)


def test_tapping_a_name_brings_that_players_cards_into_sight(five):
    five.tap(STAB, "Jo").cards_of("Samantha")
    in_sight(five, five.page.locator(".cards .card").first)


def test_what_a_search_finds_is_above_the_keyboard(five):
    five.type("Find Christopher's card", "stuck")
    above = f"card => card.getBoundingClientRect().bottom < {KEYBOARD_TOP}"
    five.page.wait_for_function(above, arg=five.find(STAB).element_handle())
    in_sight(five, five.find(STAB))


def test_a_contest_asks_for_each_drink_by_name_and_tells_who_won_and_every_change(five):
    five.order("Jo").drink("Drinking Contest!")
    for name, drink in zip(SEATS, ["Wine +2", "Water", "Water", "Elven Wine +3", "Water"], strict=True):
        five.tap("Turn up a Drink").sees(f"Which Drink did {name} turn up?").tap(drink)
    five.tap("Nobody responds")
    expect(five.page.locator(".ruling .lines > span")).to_have_text(
        [
            "Alexandra wins 1 Gold from each other player.",
            "Alcohol: Christopher +2, Alexandra +3.",
            "Gold: Christopher \N{MINUS SIGN}1, Samantha \N{MINUS SIGN}1, Jo \N{MINUS SIGN}1, Alexandra +4, "
            "Mohammed \N{MINUS SIGN}1.",
        ]
    )


def test_a_change_that_everyone_shares_takes_one_line(five):
    five.tap("Gambling? I'm in!", "Nobody responds")
    expect(five.page.locator(".ruling .lines")).to_have_text("Gold: everyone \N{MINUS SIGN}1.")


def test_a_teams_name_gives_way_to_the_players(phone):
    phone.start("Halden", "Melvyn", "Marah").tap("Variants").pick("The Boss", "Marah").tap("Start with")
    names = phone.at_table().page.locator(".who b")
    assert names.evaluate_all("all => all.map(name => name.scrollWidth > name.clientWidth)") == [False] * 3
