"""Describing a card in play: from its words, and by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.photos import UNREAD


def another_card(phone, player):
    return phone.cards_of(player).tap("Another card").sees("Photo")


@pytest.fixture
def describing(seat):
    """Natyli's Action Phase, with the sheet for an unknown card of hers open."""
    return another_card(seat("natyli"), "Natyli")


def only_card(phone):
    (card,) = phone.game.get("/pack").json()
    return card


def test_shorthand_is_read_as_it_is_typed_and_played_in_five_taps(describing):
    phone = describing.say("hit 2 and pain curse").sees("loses 2 Fortitude")
    assert phone.tap("Action", "Play it", "Zot").taps == 5
    phone.tap("Nobody responds").shows("zot", fortitude=18)
    expect(phone.badge("zot", "Pain Curse")).to_be_visible()


def test_what_was_typed_in_the_search_is_the_cards_words_or_else_its_title(seat):
    phone = (
        seat("natyli")
        .cards_of("Natyli")
        .type("Find Natyli's card", "hit 3")
        .tap("Another card")
        .sees("loses 3 Fortitude")
    )
    phone.tap("Close").type("Find Natyli's card", "Pin prick").tap("Another card").sees("Photo")
    phone.tap("Hit", "Play it", "Zot")
    assert only_card(phone)["title"] == "Pin prick"


def test_a_known_title_typed_as_words_offers_that_card(describing):
    phone = describing.type("What the card says", "loose stitch")
    phone.tap("Uh oh", "Zot", "Nobody responds").shows("zot", fortitude=19)
    assert phone.game.get("/pack").json() == []


def test_a_lost_number_is_asked_for_and_a_wrong_tap_on_it_can_be_mended(describing):
    phone = describing.say("Action\nPick another player. They lose Fortitude.")
    expect(phone.tap("Answer the questions first").find("Play it")).to_have_count(0)
    phone.tap("4").sees("loses 4").tap("3", "Play it", "Zot", "Nobody responds").shows("zot", fortitude=17)


def test_a_card_with_an_unread_sentence_is_played_by_entering_that_outcome(describing):
    phone = describing.say(f"Action\nPick another player. They lose 1 Fortitude. {UNREAD}")
    expect(phone.reach.locator(".unread")).to_contain_text(UNREAD)
    expect(phone.tap("Answer the questions first").find("Play it")).to_have_count(0)
    phone.tap("We enter the outcome", "Play it", "Zot", "Nobody responds", "Enter the outcome")
    phone.tap("Fiona's Gold: less", "That is all").shows("zot", fortitude=19).shows("fiona", gold=9)


def test_a_slow_reading_of_earlier_words_is_neither_shown_nor_played(describing):
    phone = describing
    held = []
    phone.page.route("**/cards/read", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/cards/read"):
        phone.type("What the card says", "action hit 1")
    phone.say("action hit 2")
    with phone.page.expect_response("**/cards/read"):
        held[0].continue_()
    phone.sees("loses 2 Fortitude").type("What the card says", "action hit 3")
    phone.tap("Play it", "Zot", "Nobody responds").shows("zot", fortitude=17)


def test_a_description_outlasts_closed_sheets_and_a_reload_until_it_is_played(describing):
    phone = describing.say("action hit 3").tap("Play it").sees("On whom?")
    phone.tap("Close", "Close").page.reload()
    another_card(phone.at_table(), "Natyli").sees("where you left off", "loses 3 Fortitude")
    phone.tap("Play it", "Zot", "Nobody responds")
    expect(another_card(phone, "Natyli").reach.get_by_label("What the card says")).to_have_value("")


def test_a_card_begun_under_the_wrong_name_is_offered_to_the_right_one(seat):
    phone = seat("natyli").cards_of("Zot").tap("Another card").say("action hit 3").tap("Close")
    phone.cards_of("Natyli").tap("Another card", "Go on with the last card", "Play it", "Fiona").prompts(
        "Natyli:"
    )
    assert only_card(phone)["owner"] == "natyli"


def test_a_power_up_has_its_runes_tapped_and_is_offered(seat):
    phone = another_card(seat("melvyn", runes=["ice", "fire"]), "Melvyn")
    phone.say("Action\nPick another player. They lose 2 Fortitude. Power-up: They gain 1 Alcohol Content.")
    phone.tap("Fire", "Clear", "Ice", "Play it", "Pay Ice", "Zot", "Nobody responds")
    phone.shows("zot", fortitude=18, alcohol=1)
    assert phone.game.state["players"][0]["runes"] == ["fire"]


def test_a_drink_and_a_card_known_in_part_are_read_from_words_too(seat):
    phone = (
        seat("marah")
        .cards_of("Marah")
        .tap("Curse you all!")
        .say("Action\nEach other player loses 5 Fortitude.")
    )
    phone.tap("That is what it says", "Nobody responds").shows("zot", fortitude=15)
    assert {"do": "malediction", "who": "responders", "amount": 1} in only_card(phone)["effects"]
    phone.order("Zot").tap("Another Drink", "Describe it").say("Gain 7 Alcohol Content.")
    phone.tap("Turn it up", "Nobody responds").shows("marah", alcohol=7)


def test_changing_a_reading_by_hand_keeps_what_has_no_control(seat):
    words = (
        "Action\nPick another player. They pay you 1 Gold. If they have a Malediction, they lose 1 Fortitude."
    )
    phone = another_card(seat("marah"), "Marah").say(words).tap("Change it by hand").sees("That is kept")
    phone.tap("Pay Gold: more", "Play it", "Zot").prompts("Zot pays Marah 2")
    pay, loss = only_card(phone)["effects"]
    assert (pay["amount"], loss["only_if"]) == (2, "holds_malediction")


def test_by_hand_a_debuff_is_chosen_in_play_and_a_loss_counts_maledictions(phone, app_server):
    players = [{"character": "natyli"}, {"character": "zot", "maledictions": 3}, {"character": "marah"}]
    phone.join(app_server.client.new_game("natyli", players=players))
    another_card(phone, "Natyli").tap(
        "Debuff", "My choice", "And also", "Lose Fortitude for each Malediction"
    )
    phone.tap("Play it", "Zot", "Mind Hex", "Nobody responds").shows("zot", fortitude=17)
    expect(phone.badge("zot", "Mind Hex")).to_be_visible()


def test_by_hand_two_uses_are_joined_by_or(seat):
    phone = seat("natyli").order("Zot").drink("Wine")
    another_card(phone, "Natyli").tap(
        "Leave the Round", "Or instead", "Ignore a Drink", "Play it", "Nobody responds"
    )
    phone.shows("natyli", alcohol=0)
    assert [use["effects"][0]["do"] for use in only_card(phone)["modes"]] == ["leave_round", "ignore_drink"]


def test_by_hand_a_card_reaches_the_drinker_and_another_ends_the_turn(seat):
    phone = seat("gerki").order("Zot").drink("Wine")
    another_card(phone, "Zot").tap("Spike a Drink", "And also", "Get a Debuff").pick("Who", "The drinker")
    phone.tap("Play it", "Nobody responds").shows("gerki", alcohol=4)
    expect(phone.badge("gerki", "Pain Curse")).to_be_visible()
    phone.cards_of("Zot").tap("Another card", "Start from nothing", "Add what it does", "End the turn")
    phone.tap("Play it", "Nobody responds").prompts("Fiona")


def test_a_mistake_made_by_hand_is_told_without_a_field_path_and_nothing_is_lost(describing):
    phone = describing.tap("Take Gold").pick("Who", "Me").tap("And also", "Raise a counter")
    counter = phone.reach.get_by_role("textbox", name="Counter")
    counter.fill("")
    phone.tap("Play it").sees("cannot take that card. Its name is needed.")
    counter.fill("hats")
    phone.tap("Play it", "Nobody responds").shows("natyli", gold=9)
