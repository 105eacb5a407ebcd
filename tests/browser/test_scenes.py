"""Settling an argument by taps."""

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.player import Player
from tests.browser.tour import STAB


def verdict_is(phone, text):
    expect(phone.page.locator(".scene-verdict span")).to_have_text(f"Verdict {text}")
    return phone


def begin(phone, *characters):
    last_two = ["They are the last two"] * (len(characters) == 2)
    phone.open().tap("Settle an argument", *characters, *last_two, "Go on with")
    return phone.sees("Tap the cards in order")


def link_of(phone):
    return phone.tap("Share").reach.get_by_label("The link").input_value()


def test_natylis_double_redirect_takes_twelve_taps_at_most_and_the_verdict_follows_each_card(new_phone):
    phone = begin(new_phone(holder=Player, viewport=SMALL), "Natyli", "Everyone else", "Bryn", "Fleck")
    verdict_is(phone.plays("Natyli", "Uh oh", "Bryn"), "Bryn loses 1 Fortitude, and gains 1 Power Jinx.")
    verdict_is(phone.plays("Bryn", "Stop hitting"), "Natyli loses 1 Fortitude. Bryn gains 1 Power Jinx.")
    phone.plays("Natyli", "It's all fun", "Fleck")
    verdict_is(phone, "Bryn gains 1 Power Jinx. Fleck loses 1 Fortitude.")
    assert phone.effort.within(taps=12, swipes=0, characters=0), phone.effort
    assert not phone.stored("games")


def test_tokens_are_set_by_taps_and_a_card_can_be_taken_out_again(phone):
    begin(phone, "Gerki", "Zot").cards_of("Zot").tap("+ Pain Curse").cards_of("Gerki")
    verdict_is(phone.tap(STAB), "Zot loses 3 Fortitude and 1 Pain Curse.")
    verdict_is(phone.tap("Now you see me"), "Nothing changes.")
    phone.tap("Verdict").press(phone.reach.get_by_label("Take out Zot's “Now you see me").first).sees(
        "DEBUFF-"
    )
    verdict_is(phone.tap("Close"), "Zot loses 3 Fortitude and 1 Pain Curse.")


def test_a_card_whose_assumed_type_is_changed_is_played_once(phone):
    begin(phone, "Marah", "Zot").tap("Fool-seeking", "Change", "Anytime", "Teach the referee").lacks(
        "Is this a"
    )
    verdict_is(phone.sees("Undo Marah's “Fool"), "Zot loses 1 Fortitude, and gains 1 Malediction.")


def test_two_who_are_named_are_not_taken_to_be_the_last_two(phone):
    phone.open().tap("Settle an argument", "Gerki", "Natyli", "Go on with", STAB, "Natyli", "It's all fun")
    verdict_is(phone, "Bystander loses 2 Fortitude.")


def test_back_closes_the_steps_and_keeps_the_scene(phone):
    begin(phone, "Gerki", "Zot", "Fiona").tap(STAB, "Zot", "Verdict").sees("Step by step").page.go_back()
    verdict_is(phone.lacks("Step by step"), "Zot loses 2 Fortitude.")


def test_the_tray_dims_while_a_card_is_ruled_on(phone):
    begin(phone, "Gerki", "Zot").page.route("**/queries/what-if", lambda _held: None)
    expect(phone.tap(STAB, wait=False).page.locator(".tray")).to_have_css("opacity", "0.6")


def test_a_card_that_is_not_allowed_says_why(phone):
    begin(phone, "Gerki", "Zot").tap(STAB).cards_of("Zot").tap("Bad Pooky!", within="Not legal now")
    phone.sees("answers a Drink, not a card")


def test_a_link_opens_the_scene_on_another_phone_with_the_cards_that_it_uses(sit_down, new_phone):
    jab = {"title": "Jab", "owner": "natyli", "like": STAB}
    table = sit_down("natyli", {"character": "zot", "fortitude": 9}, cards=[jab]).tap("Settle an argument")
    link = link_of(table.sees("Tap the cards in order").plays("Natyli", "Jab"))
    friend = new_phone()
    friend.page.goto(link)
    verdict_is(friend, "Zot loses 2 Fortitude.").shows("zot", fortitude=7)
    friend.page.goto(link[:-20])
    friend.sees("This link is cut short")


def test_in_a_game_a_scene_changes_nothing_until_it_is_applied_and_undo_takes_that_back(sit_down):
    table = sit_down("gerki", {"character": "zot", "debuffs": ["pain_curse"]}, "fiona")
    table.tap("More", "Settle an argument").sees("Tap the cards in order").plays("Gerki", STAB, "Zot")
    assert table.shows("zot", fortitude=17).game.state["seq"] == 1
    table.tap("Apply", "Apply it").at_table().shows("zot", fortitude=17)
    assert table.game.state["players"][1]["debuffs"] == []
    table.tap("Undo").shows("zot", fortitude=20)


def test_in_a_game_a_scene_opens_on_the_card_that_waits_and_its_verdict_replaces_that(sit_down):
    table = sit_down("gerki", "zot", "fiona").plays("Gerki", STAB, "Zot").tap("More", "Settle an argument")
    verdict_is(verdict_is(table, "Zot loses 2 Fortitude.").plays("Zot", "Now you see me"), "Nothing changes.")
    table.tap("Apply", "Apply it").sees("Log").shows("zot", fortitude=20)
    assert table.game.state["stack"] == []


def test_from_the_start_page_a_scene_knows_the_partys_cards(phone, party):
    party.add({"title": "Jab", "owner": "natyli", "like": STAB})
    verdict_is(begin(phone.enter(party), "Natyli", "Zot").tap("Jab"), "Zot loses 2 Fortitude.")


def test_a_card_can_be_told_in_words_with_no_game(phone):
    begin(phone, "Natyli", "Zot").cards_of("Natyli").tap("Another card").say("hit 3")
    verdict_is(phone.tap("Action", "Play it"), "Zot loses 3 Fortitude.")
