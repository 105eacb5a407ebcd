import pytest
from playwright.sync_api import expect

from tests.browser.tour import STAB
from tests.support.ally_cards import HIT_FOR_ONE

STARS = {"type": "play", "player": "zot", "card": "The stars say No"}


@pytest.fixture
def played(phone, game):
    """Gerki has hit Zot, ordered and drunk Wine, and Zot has ordered."""
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    game.move("order", player="gerki", target="fiona")
    game.move("drink", player="gerki", card="Wine")
    game.move("order", player="zot", target="fiona")
    return phone.join(game)


@pytest.fixture
def ignored_late(played, game):
    """Zot's Ignore is put in afterwards, and Fiona has since hit him again."""
    game.move("drink", player="zot", card="Water")
    game.move("play", player="fiona", card="Who says I'm not a lady?", targets=["zot"])
    game.move("settle")
    game.post("/amend", {"seq": 3, "insert": [STARS]}, 201)
    return played.shows("zot", fortitude=18)


def texts(phone, selector=".entry"):
    return phone.page.locator(selector)


def test_a_dispute_shows_both_sides_and_is_open_again_once_undone(played):
    played.log_line(STAB).tap("Wait, I respond").sees("Who responds?")
    played.tap("Zot", "Now you see me", "Dispute it")
    played.type("What do you claim?", "I would have blocked that").tap("Put it to the referee")
    played.sees("I would have blocked that", "That would have been legal")
    expect(played.reach.locator("td.differs:first-child")).to_contain_text("Zot loses 2 Fortitude")
    expect(played.reach.locator("td.differs:last-child").last).to_contain_text("Zot Ignores")

    played.tap("Leave it", "I would have blocked that", "Accept the claim").shows("zot", fortitude=20)
    played.tap("Log").sees("Accepted").tap("Undo").sees("Open")
    played.tap("I would have blocked that", "Accept the claim").shows("zot", fortitude=20)


def test_every_phone_is_told_of_a_dispute_at_once(played, new_phone, game):
    other = new_phone().join(game, "Fiona")
    game.join("zot").post("/disputes", {"seq": 3, "claim": "I had the stars", "insert": [STARS]}, 202)
    played.sees("Zot disputes: I had the stars").tap("Not now")
    expect(texts(played, ".disputed")).to_have_count(0)
    other.tap("Look", "Accept the claim")
    expect(other.page.locator("dialog[open]")).to_have_count(0)
    played.shows("zot", fortitude=20)


def test_a_dispute_that_the_game_has_passed_is_worked_out_again(played, game):
    game.post("/disputes", {"seq": 3, "claim": "I had the stars", "insert": [STARS]}, 202)
    game.move("adjust", player="zot", set={"gold": 3})
    played.shows("zot", gold=3).tap("Log", "I had the stars", "Work it out again", "Accept the claim")
    played.shows("zot", fortitude=20, gold=3)
    assert len(game.get("/disputes").json()["disputes"]) == 1


def test_a_wrong_target_is_put_right_turns_later(played):
    played.log_line(STAB).tap("Wrong card", "It was another card", STAB, "Fiona").sees("As claimed")
    played.tap("All agree").shows("zot", fortitude=20).shows("fiona", fortitude=18)
    played.log_line("Corrected").tap("Wrong card", "It was on someone else", "Zot", "All agree")
    played.shows("zot", fortitude=18).shows("fiona", fortitude=20)


def test_a_combos_target_is_put_right(phone, app_server):
    seats = [{"character": "halden", "totems": HIT_FOR_ONE}, {"character": "zot"}, {"character": "fiona"}]
    game = app_server.client.new_game(players=seats, turn={"phase": "action"})
    game.move("combo", player="halden", totems=HIT_FOR_ONE, targets=["zot"])
    game.move("settle")
    phone.join(game).log_line("Combo").tap("Wrong card", "It was on someone else", "Fiona", "All agree")
    phone.shows("zot", fortitude=20).shows("fiona", fortitude=19)


def test_a_response_on_the_line_that_shows_the_damage_goes_in_where_it_fits(phone, game):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    game.move("settle")
    phone.join(game).log_line("Zot loses 2").tap("Wait, I respond").sees("Who responds?")
    phone.tap("Zot", "Now you see me", "All agree").shows("zot", fortitude=20)


def test_a_missed_response_may_be_a_card_that_the_referee_has_never_seen(phone, app_server):
    game = app_server.client.new_game("gerki", "natyli", "zot")
    game.move("play", player="gerki", card=STAB, targets=["natyli"])
    game.move("settle")
    phone.join(game, "Natyli").log_line("Natyli loses 2").tap("Wait, I respond").sees("Which of Natyli's")
    phone.tap("Another card", "Ignore a card", "Play it", "All agree").shows("natyli", fortitude=20)


def test_the_log_shows_a_late_ignore_in_its_place_and_the_numbers_as_they_stand(ignored_late):
    ignored_late.tap("Log").sees("Zot loses 2 Fortitude (20 → 18)")
    expect(texts(ignored_late, ".turn-log").last.locator(".entry").nth(2)).to_contain_text("Put in later")
    expect(texts(ignored_late, ".turn-log").last).not_to_contain_text("Zot loses")
    ignored_late.tap("Every tap").sees("The correction that put in Zot's")
    expect(texts(ignored_late).filter(has_text="(18 → 16)")).to_have_count(1)


def test_undo_to_here_keeps_the_correction(ignored_late):
    ignored_late.log_line("turns up “Water”").tap("Undo to here", "Undo 2 moves")
    ignored_late.sees("Undone: 2 moves", "Put in later")
    ignored_late.tap("Table").shows("zot", fortitude=20).tap("Redo").shows("zot", fortitude=18)


def test_the_recap_follows_an_undo(played, game):
    game.move("end_game", winners=["gerki"])
    played.tap("Log", "Recap").sees("Gerki wins", "The hardest blow")
    expect(played.page.get_by_role("row", name="Gerki 2")).to_be_visible()
    played.tap("Undo").sees("3 players still in")


def test_a_correction_asks_for_the_chaser_that_nobody_reported(phone, game):
    game.move("adjust", player="gerki", set={"drink_me": 2})
    phone.join(game).order("Zot").drink("Wine").tap("Nobody responds")
    phone.log_line("turns up “Wine”").tap("Wrong card", "It was another card", "Wine with a Chaser")
    phone.tap("Answer", "Dark Ale", "All agree").shows("gerki", alcohol=3)


def test_undos_and_redos_read_as_what_they_are_among_the_raw_entries(played):
    played.log_line(STAB).tap("Undo to here", "Undo 3 moves").sees("Undone: 3 moves")
    expect(texts(played)).to_have_count(2)
    played.tap("Every tap").sees("Undid 3 moves")
    expect(texts(played, ".entry.undone")).to_have_count(3)
    played.tap("Redo").sees("Redid 3 moves")
    expect(texts(played, ".entry.undone, main h2")).to_have_count(0)


def test_the_scrubber_steps_through_a_turn(played):
    played.tap("Log", "Replay turn 1").sees("As the turn began").shows("zot", fortitude=20)
    played.page.get_by_role("slider").fill("2")
    played.shows("zot", fortitude=18).sees("Nobody responds")
    played.tap("Step back").shows("zot", fortitude=20)


def test_a_number_tells_its_history(played):
    played.player("zot").tap("Why 18 Fortitude?").sees("It began at 20", STAB, "Zot loses 2 Fortitude")


def test_a_long_log_is_read_a_page_at_a_time(phone, game):
    for gold in range(1, 71):
        game.move("adjust", player="zot", set={"gold": gold})
    phone.join(game).tap("Log")
    expect(phone.page.locator(".entry")).to_have_count(60)
    phone.tap("Earlier")
    expect(phone.page.locator(".entry")).to_have_count(71)
