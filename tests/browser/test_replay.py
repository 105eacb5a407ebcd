import pytest
from playwright.sync_api import expect

from tests.browser.tour import STAB


@pytest.fixture
def played(phone, game):
    """Gerki has hit Zot, ordered and drunk Wine, and Zot has ordered."""
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    game.move("order", player="gerki", target="fiona")
    game.move("drink", player="gerki", card="Wine")
    game.move("order", player="zot", target="fiona")
    return phone.join(game)


def test_a_dispute_shows_both_sides_and_is_accepted_and_undone(played):
    played.log_line(STAB).tap("Wait, I respond").sees("Who responds?").tap(
        "Zot", "Now you see me", "Dispute it"
    )
    played.type("What do you claim?", "I would have blocked that").tap("Put it to the referee")
    played.sees("I would have blocked that", "That would have been legal")
    expect(played.reach.get_by_role("region", name="As played")).to_contain_text("Zot loses 2 Fortitude")
    expect(played.reach.get_by_role("region", name="As claimed")).to_contain_text("Zot Ignores")

    played.tap("Leave it", "I would have blocked that", "Accept the claim").shows("zot", fortitude=20)
    played.tap("Undo").shows("zot", fortitude=18)


def test_a_dispute_that_the_game_has_passed_is_worked_out_again(played, game):
    response = {"type": "play", "player": "zot", "card": "The stars say No"}
    game.post("/disputes", {"seq": 3, "claim": "I had the stars", "insert": [response]}, 202)
    game.move("adjust", player="zot", set={"gold": 3})
    played.shows("zot", gold=3).tap("Log", "I had the stars", "Work it out again", "Accept the claim")
    played.shows("zot", fortitude=20, gold=3)


def test_a_wrong_target_is_put_right_turns_later(played):
    played.log_line(STAB).tap("Wrong card", "It was another card", STAB, "Fiona").sees("As claimed")
    played.tap("All agree").shows("zot", fortitude=20).shows("fiona", fortitude=18)


def test_a_correction_asks_for_the_chaser_that_nobody_reported(phone, game):
    game.move("adjust", player="gerki", set={"drink_me": 2})
    phone.join(game).order("Zot").drink("Wine").tap("Nobody responds")
    phone.log_line("turns up “Wine”").tap("Wrong card", "It was another card", "Wine with a Chaser")
    phone.tap("Answer", "Dark Ale", "All agree").shows("gerki", alcohol=3)


def test_undo_to_here_leaves_the_undone_moves_in_the_log(played):
    played.log_line(STAB).tap("Undo to here")
    expect(played.page.locator(".entry.undone")).to_have_count(3)
    played.tap("Table").prompts("Any responses")


def test_the_scrubber_steps_through_a_turn(played):
    played.tap("Log", "Replay turn 1").sees("As the turn began").shows("zot", fortitude=20)
    played.page.get_by_role("slider").fill("3")
    played.shows("zot", fortitude=18).sees("Nobody responds")
    played.tap("Step back").shows("zot", fortitude=20)


def test_a_number_tells_its_history(played):
    played.tap("Zot's Fortitude: 18").sees("It began at 20", STAB, "Zot loses 2 Fortitude")


def test_a_long_log_is_read_a_page_at_a_time(phone, game):
    for gold in range(1, 71):
        game.move("adjust", player="zot", set={"gold": gold})
    phone.join(game).tap("Log")
    expect(phone.page.locator(".entry")).to_have_count(60)
    phone.tap("Earlier")
    expect(phone.page.locator(".entry")).to_have_count(71)
