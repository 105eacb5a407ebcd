"""Five or eight players with long names, on one small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import LARGE, SMALL
from tests.browser.tour import STAB

SEATS = {"Christopher": "gerki", "Samantha": "zot", "Jo": "fiona", "Alexandra": "eve", "Mohammed": "gog"}
LATECOMERS = {"Pat": "marah", "Kim": "natyli", "Wolfgang Amadeus": "melvyn"}
ON_ITS_SIDE = {"width": 640, "height": 360}
KEYBOARD_HEIGHT = 280


def players(seats):
    return [{"name": name, "character": character} for name, character in seats.items()]


@pytest.fixture
def five(sit_down):
    return sit_down(*players(SEATS))


def in_sight(person, selector):
    return sum(map(person.can_see, person.page.locator(selector).all()))


def number(phone, player, field):
    return phone.page.locator(f"[data-player={player}] .number.{field}")


@pytest.mark.parametrize("viewport", [SMALL, LARGE, ON_ITS_SIDE], ids=["small", "large", "on its side"])
@pytest.mark.parametrize("seats", [SEATS, SEATS | LATECOMERS], ids=["five", "eight"])
def test_every_score_and_six_cards_are_always_in_sight(sit_down, seats, viewport):
    table = sit_down(*players(seats), viewport=viewport)
    steps = [
        lambda: table.plays("Christopher", STAB, "Jo"),
        lambda: table.turns_up("Wine"),
        lambda: table.plays("Samantha", "Gambling?"),
        lambda: table.cards_of("Jo"),
    ]
    for step in steps:
        step()
        assert in_sight(table, ".summary") == len(seats)
        assert in_sight(table, ".tiles .row, .tiles .tile") >= 6


def test_scrolling_the_tray_moves_neither_the_scores_nor_the_line(five):
    five.plays("Christopher", STAB, "Jo").look_for(five.find("Settle an argument"))
    assert five.swipes > 0
    assert in_sight(five, ".summary, .sign") == len(SEATS) + 1


def test_what_a_search_finds_is_above_the_keyboard(five):
    five.cards_of("Christopher").type("Find Christopher's card", "stuck")
    found = five.find(STAB).bounding_box()
    assert found["y"] + found["height"] < SMALL["height"] - KEYBOARD_HEIGHT
    five.page.set_viewport_size(SMALL | {"height": SMALL["height"] - KEYBOARD_HEIGHT})
    assert five.can_see(five.find(STAB))


def test_a_waiting_hit_shows_at_once_and_goes_when_it_is_ignored(five):
    five.plays("Christopher", STAB, "Samantha")
    expect(number(five, "samantha", "fortitude")).to_contain_text("20 → 18")
    five.plays("Samantha", "Now you see me")
    expect(number(five, "samantha", "fortitude")).to_have_text("Fortitude 20")


def test_what_everyone_shares_takes_one_sentence(five):
    five.plays("Christopher", "Um, guys").prompts("Everyone")
    expect(five.page.locator(".why b")).to_have_text("Everyone pays Christopher 1")


def test_antes_are_in_the_pot_at_once_and_whoever_raises_or_cheats_is_in_control(five):
    five.plays("Christopher", "Gambling?")
    expect(five.page.locator(".pot b")).to_have_text("5")
    five.plays("Jo", "I raise!")
    expect(five.page.locator(".pot b")).to_have_text("10")
    expect(five.row("Jo")).to_contain_text("In control")
    five.plays("Samantha", "Look over there!")
    expect(five.row("Samantha")).to_contain_text("In control")
    five.lacks("Passed").tap("Everyone passes").shows("samantha", gold=18)


def test_a_contest_asks_for_each_drink_by_name_and_names_its_leader_or_the_tie(five):
    five.turns_up("Drinking Contest!").sees("Which Drink, Christopher?").turns_up("Wine")
    five.prompts("Christopher leads the Contest with 2").sees("Which Drink, Samantha?").turns_up("Wine")
    five.prompts("Christopher and Samantha tie on 2").turns_up("Water", "Elven Wine", "Water")
    five.prompts("Alexandra leads").shows("alexandra", alcohol=3, gold=14).shows("jo", gold=9)


def test_passing_out_and_winning_each_get_a_moment(sit_down):
    weak = [{"character": each, "fortitude": 2} for each in ("zot", "fiona")]
    table = sit_down("gerki", *weak).plays("Gerki", STAB, "Zot")
    expect(table.row("Zot")).to_contain_text("Passing out")
    table.tap("Zot is out")
    expect(table.page.locator(".moment")).to_have_text("Zot passes out!")
    table.turns_up("Water", "Wine").tap("Fiona is out")
    expect(table.page.locator(".moment h2")).to_have_text("Gerki wins!")


def test_a_teams_name_gives_way_to_the_players(phone):
    phone.start("Halden", "Melvyn", "Marah").tap("Variants").pick("The Boss", "Marah").tap("Start with")
    names = phone.at_table().page.locator(".who b")
    assert names.evaluate_all("all => all.map(name => name.scrollWidth > name.clientWidth)") == [False] * 3
