"""A card that the rules forbid, one that came too late, and one whose outcome the table enters."""

from playwright.sync_api import expect

from tests.browser.tour import STAB


def fortitudes(game):
    return [player["fortitude"] for player in game.state["players"]]


def play_unoffered(phone, player, title):
    return phone.cards_of(player).tap(title, within="Not legal now")


def test_a_refusal_is_one_sentence_with_its_rules_a_tap_behind(table):
    play_unoffered(table, "Zot", "Down Pooky!").sees("It is Gerki's turn").lacks("TURN-1")
    table.tap("Why?").sees("TURN-1")


def test_a_late_response_lists_the_moves_since_keeps_them_and_is_one_undo(phone, game):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    game.move("order", player="gerki", target="fiona")
    game.move("drink", player="gerki", card="Wine")
    game.move("settle")
    before = game.state
    play_unoffered(phone.join(game), "Zot", "Now you see me").sees("Too late")
    since = phone.reach.get_by_role("list", name="The moves since")
    expect(since).to_contain_text("Wine” stays")
    phone.lacks("entry").tap("Slip it in").shows("zot", fortitude=20).shows("gerki", alcohol=2)
    assert game.state["turn"] == before["turn"]
    phone.tap("Undo").shows("zot", fortitude=18)
    assert game.state["players"] == before["players"]


def test_a_late_response_asks_for_the_rune_that_it_turns_up(phone, app_server):
    game = app_server.client.new_game("gerki", "melvyn", "zot")
    game.move("play", player="gerki", card=STAB, targets=["melvyn"])
    game.move("order", player="gerki", target="zot")
    play_unoffered(phone.join(game), "Melvyn", "Leave me alone").tap("Answer", "Fire", "Slip it in")
    phone.shows("melvyn", fortitude=20)
    assert game.state["players"][1]["runes"] == ["fire"]


def test_an_undo_of_several_moves_lists_them_first_and_is_one_redo(table, game):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    game.move("order", player="gerki", target="fiona")
    game.move("drink", player="gerki", card="Wine")
    table.log_line(STAB).tap("Undo to here").sees("Take these back?", "orders", "Wine").tap("Close")
    before = game.state
    assert before["seq"] == 4
    table.tap("Undo to here", "Undo 2 moves", "Redo").lacks("Undone")
    assert [game.state[part] for part in ("players", "stack")] == [before["players"], before["stack"]]


def test_an_unknown_ignore_of_a_drink_is_the_drinkers_and_not_the_next_players(phone, app_server):
    game = app_server.client.new_game("natyli", "halden", "zot", settings={"track_drink_piles": False})
    phone.join(game).drink("Wine").tap("Ignore a Drink").prompts("Natyli: ").tap("Nobody responds")
    assert game.get("/log").json()["entries"][2]["move"]["player"] == "natyli"
    assert game.state["players"][0]["alcohol"] == 0


def test_an_outcome_is_not_left_empty_by_one_tap(phone, game):
    card = {"title": "Mischief", "type": "action", "effects": [{"do": "manual"}]}
    game.move("play", player="gerki", card=card)
    game.move("resolve")
    phone.join(game).tap("Enter the outcome", "Zot's Fortitude: less", "Zot's Fortitude: more")
    phone.lacks("That is all").tap("It did nothing", "Go back", "Zot's Fortitude: less", "That is all")
    assert fortitudes(game) == [20, 19, 20]
