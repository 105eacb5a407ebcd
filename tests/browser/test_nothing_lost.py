"""Slips that must cost nothing, whether the cards and games are a party's or only this phone's."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.parties import hit

PRICK = hit("Pin prick", 3)


@pytest.fixture(params=["in a party", "with no party"])
def phone(request, new_phone):
    """It has one saved card."""
    phone = new_phone()
    if request.param == "in a party":
        phone.enter(request.getfixturevalue("party"))
    return upload(phone, PRICK).sees("Loaded 1 card")


def upload(phone, *cards):
    pack = {"name": "cards.json", "mimeType": "application/json", "buffer": json.dumps(cards).encode()}
    return phone.open("#/deck").upload("Upload a pack", pack)


def start(phone):
    return phone.start("Natyli", "Zot").tap("Start with 2").at_table()


def describe_again(game, phone):
    game.move("describe", card=hit("Pin prick", 5))
    expect(phone.page.locator(".game")).to_have_attribute("data-seq", "2")


def test_a_description_replaces_a_saved_card_only_while_it_stands(phone):
    game = start(phone).game
    describe_again(game, phone)
    phone.open("#/deck").sees("loses 5 Fortitude")
    game.post("/undo", {}, 201)
    phone.reload().sees("loses 3 Fortitude")
    game.post("/redo", {}, 201)
    phone.reload().sees("loses 5 Fortitude")


def test_watching_another_table_changes_no_saved_card(phone, game):
    describe_again(game, phone.join(game, "Just watching"))
    phone.open("#/deck").sees("loses 3 Fortitude")


def test_the_same_table_again_has_the_present_cards(phone):
    first = start(upload(phone, hit("Gone", 1)).sees("Gone")).game
    phone.open("#/deck").tap("Pin prick", "Lose Fortitude: more", "Save").sees("loses 4").tap("Remove Gone")
    upload(phone.sees("Put back"), hit("Needle", 1)).sees("Needle")
    phone.open().tap("Natyli and Zot", "More", "Same table again").prompts("Natyli's turn")
    assert phone.game.id != first.id
    assert {card["title"]: card["effects"][0]["by"] for card in phone.game.get("/pack").json()} == {
        "Pin prick": -4,
        "Needle": -1,
    }
    phone.open().sees("ematch")


def test_the_only_phone_comes_back_from_just_watching(phone):
    start(phone).tap("More", "Change this phone's seat", "Just watching").at_table().reload()
    phone.tap("More", "Take a seat", "The whole table", "Pin prick", "Nobody responds").shows(
        "zot", fortitude=17
    )


def test_a_removed_game_is_put_back_at_once_or_later(phone):
    remove = "Remove the game of Natyli and Zot"
    start(phone).open().tap(remove, "Put back", remove).sees("Put back").reload()
    phone.tap("Removed games", "Put back", "Natyli and Zot").at_table()


def test_a_card_that_was_removed_and_described_again_is_one_card(phone, tmp_path):
    phone.tap("Remove Pin prick").sees("Put back").tap("Describe a card", "Hit").type("Title", "Pin prick")
    phone.pick("Whose card", "Natyli").tap("Save").sees("Download a pack").lacks("Put back")
    pack = phone.download("Download a pack", tmp_path / "cards.json")
    assert [card["effects"][0]["by"] for card in json.loads(pack.read_text())] == [-2]


def test_a_card_outlasts_the_one_that_it_is_like(phone):
    upload(phone, PRICK, {"title": "Needle", "owner": "natyli", "like": "Pin prick"}).sees("Needle")
    start(phone.tap("Remove Pin prick").sees("Put back"))
    phone.tap("Needle", "Nobody responds").shows("zot", fortitude=17)


def test_an_upload_says_what_it_would_replace(phone):
    upload(phone, hit("Pin prick", 6)).sees("would replace 1 card", "loses 3", "loses 6").tap("Close")
    upload(phone.reload().sees("loses 3"), hit("Pin prick", 6)).tap("Replace").sees(
        "Loaded 1 card", "loses 6"
    )


def test_a_setup_outlasts_a_reload_and_goes_once_it_is_started(phone):
    phone.start("Natyli", "Zot").type("Who plays Zot?", "Ben").tap("Start in mid-game")
    phone.pick("Whose turn is it?", "Ben").reload().sees("where you left off").tap("Start with 2")
    phone.prompts("Ben's turn").start().sees("Pick two or more")
