"""A group of friends, week after week, on whichever phones they have."""

import json
import re

from playwright.sync_api import expect

from tests.browser.photos import SMUDGED, StandInReader
from tests.support.drawn_cards import JAB
from tests.support.live_server import LiveServer
from tests.support.parties import Party, hit


def seat_of(phone):
    return phone.stored("games")[0]["player"]


def test_the_printed_link_opens_last_weeks_table_at_another_address(new_phone, tmp_path):
    with LiveServer(tmp_path) as server:
        party = Party(server, server.party_code)
        party.add(hit("Pin prick", 3))
        party.finished_game("Ben")
    with LiveServer(tmp_path) as server:
        phone = new_phone(server).enter(party).sees("Our table", "The last table", "Ben won")
        assert party.code not in phone.page.url
        phone.reload().tap("Same table again", "Pin prick", "Ben", "Nobody responds").shows(
            "ben", fortitude=17
        )
        phone.open().sees("Playing now", "Game 2, a rematch of 1")


def test_one_box_takes_either_code_and_a_right_one_is_no_guess(phone, party, game, app_server):
    for _ in range(12):
        assert app_server.client.post("/join", {"code": party.code}).json()["code"] == "party_code"
    phone.open("#/join").type("code", party.code.lower()).tap("Find").sees("Thursdays")
    phone.tap("Join with a code").type("code", game.code).tap("Find", "Zot").at_table()
    phone.open().sees("Thursdays", "Other games on this phone", "Gerki, Zot and Fiona")


def test_a_party_takes_the_host_key_and_its_games_do_not(new_phone, tmp_path):
    with LiveServer(tmp_path, "--host-key", "sesame") as server:
        host = new_phone(server).open().tap("Start a party").type("called", "Fridays").tap("Start it")
        host.type("Host key", "sesame").tap("Start", "Invite a friend")
        code = host.reach.locator(".code").inner_text()
        guest = new_phone(server).open(f"#party={code}").sees("Fridays")
        guest.start("Gerki", "Zot").tap("Start with 2").at_table()
        host.tap("Close").sees("Playing now")


def test_renaming_shutting_out_and_leaving(phone, new_phone, party):
    guest = new_phone().enter(party)
    phone.enter(party).tap("The party", "Rename").type("called", "Fridays").tap("Rename it").sees("Fridays")
    phone.tap("Shut the other phones out", "Shut them out").sees("code is now")
    guest.sees("no longer let in to Thursdays", "My cards").open(f"#party={party.code}").sees("No party has")
    code = phone.tap("Leave the party").reach.locator(".code").inner_text()
    phone.tap("Leave the party").sees("Start a party").lacks("Fridays")
    guest.type("code", code).tap("Find").sees("Fridays")


def test_the_running_game_is_one_tap_away_and_taken_seats_are_marked(phone, party):
    game = party.new_game()
    game.join("ben")
    expect(phone.enter(party).find("Ben", within="Seats")).to_contain_text("taken")
    phone.tap("Ana", within="Seats").at_table().tap("More", "Change this phone's seat")
    expect(phone.find("Ana")).to_contain_text("this phone")
    expect(phone.find("Ben")).to_contain_text("taken")
    with phone.page.expect_response("**/sign-out"):
        phone.tap("Cat")
    phone.at_table().tap("More", "Change this phone's seat")
    expect(phone.find("Ana")).to_have_text("Ana Natyli")

    game.post("/revoke", {}, 200)
    game.post("/code", {}, 200)
    phone.open(f"#/game/{game.id}").sees("not let in").tap("Join again", "Cat").at_table()


def test_a_rematch_is_offered_to_the_other_phones_which_keep_their_seats(new_phone, party):
    game = party.finished_game("Ana")
    ana, ben, cat = (new_phone().join(game, name) for name in ("Ana", "Ben", "Cat"))
    tablet = new_phone().enter(party).join(game, "Just watching")
    ana.tap("Same table again", wait=False)
    ben.tap("Same table again", wait=False)
    for phone in (cat, tablet):
        phone.sees("A rematch has begun").tap("Join it")
    phones = [phone.prompts("The game begins") for phone in (ana, ben, cat, tablet)]
    rematch, _ = party.games
    assert {phone.game.id for phone in phones} == {rematch["id"]}
    assert [seat_of(phone) for phone in phones] == ["ana", "ben", "cat", None]


def test_a_rematch_that_was_removed_is_listed_again_when_it_is_played(phone, party):
    party.finished_game("Ana")
    phone.enter(party).tap("Same table again").at_table().open().tap("Remove the game of Ana, Ben and Cat")
    phone.sees("The last table").tap("Same table again").at_table()
    assert [game["number"] for game in party.games] == [2, 1]


def test_an_older_tab_follows_a_change_of_seat(phone, party):
    game = party.new_game()
    older = phone.join(game, "Ana").page
    phone.page = phone.context.new_page()
    phone.join(game, "Ben")
    phone.page = older
    phone.tap("More").sees("It plays for Ben")


def test_regulars_are_offered_a_latecomer_is_seated_and_a_name_put_right(phone, party):
    party.finished_game("Ana")
    phone.enter(party).start("Gerki", "Zot").tap("Ben", within="Names for Zot")
    phone.tap("Ana", within="Names for Gerki").tap("Start with 2").at_table()
    phone.tap("More", "Seat a latecomer", "Fiona", "Cat").pick("Sits after", "Ana").tap("Seat Cat")
    phone.shows("cat", fortitude=20).tap("More", "Put a name right", "Ben").type("Name", "Benno")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("[data-player=ben]")).to_contain_text("Benno")
    assert [seat["name"] for seat in party.games[0]["players"]] == ["Ana", "Cat", "Benno"]


def test_a_latecomer_whose_seat_is_undone_picks_another(phone, party):
    game = party.new_game()
    game.move("sit", seat={"name": "Dev", "character": "gog"})
    phone.join(game, "Dev")
    game.post("/undo", {}, 201)
    phone.sees("seat has gone").tap("Join again", "Cat").at_table()


def test_a_phone_that_is_shut_out_during_a_setup_is_told_so(phone, party):
    phone.enter(party).start("Gerki", "Zot")
    party.post("/revoke", {}, 200)
    phone.tap("Start with 2").sees("would be played outside it").tap("Start with 2").at_table()
    assert party.games == []


def test_standings_by_player_and_by_character(phone, party):
    phone.enter(party).tap("Standings").sees("No game has finished")
    party.finished_game("Ana", Ben={"alcohol": 20}, Cat={"gold": 0, "out": "broke"})
    party.finished_game("Ana", Ben={"alcohol": 20})
    lines = phone.reload().page.locator(".standings > li")
    expect(lines).to_contain_text(["Ana2 wins in 2 games", "Passed out: 2", "Out of Gold: 1"])
    phone.tap("By character")
    expect(lines.first).to_contain_text("Natyli2 wins")


def test_two_friends_scan_before_any_game_and_a_running_game_can_catch_up(phone, new_phone, party):
    friend = new_phone().enter(party).tap("Our cards", "Scan a deck", "Marah")
    StandInReader(friend).photograph("Take a photo", SMUDGED._replace(text=JAB.text))
    phone.enter(party).tap("Our cards", "Scan a deck", "Natyli")
    with phone.page.expect_request(re.compile("/parties/.*/photos")):
        StandInReader(phone).photograph("Take a photo", JAB)
    game = party.new_game()
    for each in (phone, friend):
        each.tap("Accept 1 card").sees("1 card accepted").tap("Close")
    phone.sees(JAB.title, SMUDGED.title, "3 of 40 cards known")
    phone.join(game).tap("More", "Take the party's latest", JAB.title, "Ben", "Nobody responds")
    phone.shows("ben", fortitude=18)


def test_cards_are_edited_and_changes_undone_and_the_rules_know_them(phone, party):
    party.add(hit("Pin prick", 3))
    phone.enter(party).tap("Ask the rules", "Cards").type("Find a card", "pin pri").sees("loses 3 Fortitude")
    phone.open("#/deck").tap("Describe a card", "Works like").type("Find a card", "pin pri").tap("Pin prick")
    phone.type("Title", "Nedle").tap("Save", "Nedle").type("Title", "Needle").tap("Save").sees("Our cards")
    assert sorted(party.cards) == ["Needle", "Pin prick"]
    phone.tap("Changes", "Undo: added “Pin prick”").sees("Put back")
    assert list(party.cards) == ["Needle"]
    phone.tap("Put back: added “Pin prick”").lacks("Put back").tap("Close").sees("Pin prick")


def test_this_phones_cards_are_offered_and_none_is_lost(phone, party, tmp_path):
    orphan = {"title": "Orphan", "owner": "natyli", "like": "A card that was removed"}
    as_released = [hit("Pin prick", 1), orphan, {"title": "Needle", "owner": "marah", "like": "Pin prick"}]
    party.add(hit("Pin prick", 3))
    phone.open().store("cards", as_released).enter(party).tap("Share my cards")
    phone.sees("would replace 1 card", "loses 3", "loses 1").tap("Add only the 1 new").sees(
        "could not load “Orphan”"
    )
    assert "loses 3" in party.cards["Pin prick"]
    assert "loses 1" in party.cards["Needle"]
    phone.reload().sees("Our cards").lacks("Share my cards")
    pack = phone.tap("Our cards").sees("Needle").download("Download a pack", tmp_path / "cards.json")
    assert len(json.loads(pack.read_text())) == 2
    phone.tap("This phone's own cards").sees("Cards that do not load", "Orphan")
    assert phone.stored("cards") == as_released
