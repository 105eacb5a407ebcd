import json

import pytest
from playwright.sync_api import expect

from tests.browser.tour import STAB
from tests.support.live_server import LiveServer
from tests.support.parties import hit


def test_names_turn_order_and_the_position_on_the_table(phone):
    phone.start("Gerki").type("Find a character", "wrench").tap("Wrench").type("Who plays Gerki?", "Ana")
    phone.tap("Move Wrench earlier", "Start in mid-game").pick("Whose turn is it?", "Ana")
    phone.tap("Order", "Ana", "Fortitude: less", "Alcohol: more", "Start with 2")
    phone.prompts("Ana").shows("ana", fortitude=19, alcohol=1, gold=8)
    assert phone.game.state["turn"]["phase"] == "order"
    assert [player["id"] for player in phone.game.state["players"]] == ["wrench", "ana"]


def test_a_refused_setup_says_why_and_keeps_what_was_entered(phone):
    phone.start("Gerki", "Zot").type("Who plays Gerki?", "zot").tap("Start with 2").sees("Two players")
    phone.type("Who plays Gerki?", "Ana").tap("Start with 2").prompts("Ana")


def test_a_second_phone_joins_with_the_code_on_the_first(table, new_phone):
    table.tap("Invite other phones")
    expect(table.reach.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    code = table.reach.locator(".code").inner_text()
    guest = (
        new_phone()
        .open()
        .tap("Join a game")
        .type("code", "nonsense")
        .tap("Find")
        .sees("No game has that code")
    )
    guest.type("code", code.lower()).tap("Find", "Zot").at_table()

    table.tap("New code").sees("must join again")
    guest.page.reload()
    guest.sees("This phone is not let in")


def test_recent_games_reopen_and_start_the_same_table_again(table, game):
    table.tap(STAB, "Zot").open().tap("Gerki, Zot and Fiona").prompts("Zot loses 2")
    table.open().tap("Same table again").prompts("The game begins")
    assert table.game.id != game.id


def test_a_game_is_exported_and_imported_and_a_cut_off_file_is_refused(table, new_phone, tmp_path):
    whole = table.tap(STAB, "Zot", "Nobody responds", "More").download("Export", tmp_path / "game.json")
    (cut := tmp_path / "cut.json").write_bytes(whole.read_bytes()[:500])
    other = new_phone().open().upload("Import a game", cut)
    expect(other.page.get_by_role("alert")).to_be_visible()
    other.upload("Import a game", whole).shows("zot", fortitude=18)


def test_a_card_described_in_one_game_is_known_in_the_next(phone):
    phone.start("Natyli", "Zot").tap("Start with 2").at_table().cards_of("Natyli")
    phone.tap("Another card").sees("Or start from").tap("Hit").type("Title", "Pin prick").tap("Play it")
    phone.start("Natyli", "Fiona").tap("Start with 2", "Pin prick", "Nobody responds").shows(
        "fiona", fortitude=18
    )


def test_the_deck_editor_edits_downloads_and_uploads_packs(phone, new_phone, tmp_path):
    phone.open().tap("My cards", "Describe a card", "Heal").type("Title", "Poultice").pick(
        "Whose card", "Natyli"
    )
    phone.tap("Save").sees("gain 2 Fortitude").tap("Poultice", "Gain Fortitude: more", "Save").sees(
        "gain 3 Fortitude"
    )
    phone.tap("Remove Poultice", "Put back Poultice")
    pack = phone.download("Download a pack", tmp_path / "cards.json")
    assert json.loads(pack.read_text())[0]["effects"] == [{"do": "fortitude", "who": "self", "by": 3}]

    (notepad := tmp_path / "pack.yaml").write_text(
        "- {title: Olé, owner: halden, like: Hide in shadows}", "utf-16"
    )
    (bad := tmp_path / "bad.yaml").write_text("- {title: Oops, type: action, effects: [{do: explode}]}")
    other = (
        new_phone()
        .open("#/deck")
        .upload("Upload a pack", bad)
        .sees("Nothing was loaded", "Oops")
        .tap("Close")
    )
    (workbook := tmp_path / "cards.xlsx").write_bytes(b"PK\x03\x04\x14\x00")
    other.upload("Upload a pack", workbook).sees("Save a spreadsheet as CSV")
    other.upload("Upload a pack", pack).sees("Poultice").upload("Upload a pack", notepad).sees("Olé")
    other.tap("Olé", "Save").sees("My cards")
    assert [card["title"] for card in other.stored("cards")] == ["Poultice", "Olé"]


def test_a_server_with_a_host_key_asks_for_it_once(new_phone, tmp_path):
    with LiveServer(tmp_path, "--host-key", "sésame") as server:
        phone = new_phone(server).start("Gerki", "Zot").tap("Start with 2")
        phone.type("Host key", "sésame").tap("Start").prompts("Gerki")
        phone.start("Zot", "Fiona").tap("Start with 2").prompts("Zot")


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1252"), (",", "utf-8-sig"), ("\t", "utf-16")])
def test_a_spreadsheet_is_a_pack_however_excel_saved_it(phone, separator, encoding):
    rows = [["Title", "Type", "Text"], ["Olé", "Action", "Pick another player. They lose 7 Fortitude."]]
    saved = "".join(separator.join(row) + "\r\n" for row in rows).encode(encoding)
    phone.open("#/deck").upload("Upload a pack", {"name": "a.csv", "mimeType": "text/csv", "buffer": saved})
    phone.sees("Whose card").tap("Halden").sees("Olé", "loses 7 Fortitude")
    assert [(card["owner"], card["title"]) for card in phone.stored("cards")] == [("halden", "Olé")]


def test_cards_that_an_earlier_release_saved_still_start_a_game(phone):
    needle = {"title": "Needle", "owner": "natyli", "like": "Pin prick"}
    orphan = {"title": "Orphan", "like": "A card that was removed"}
    phone.open().store("cards", [hit("Pin prick", 1), hit("Pin prick", 3), needle, orphan])
    phone.tap("My cards").sees("Cards that do not load").tap("Remove Pin prick").sees("Put back")
    phone.start("Natyli", "Zot").tap("Start with 2").sees("could not load “Orphan”")
    phone.tap("Needle", "Nobody responds").shows("zot", fortitude=17)
