"""A player's sheet, Catch up, and the settings of a game."""

from playwright.sync_api import expect

from tests.browser.scorer import values
from tests.browser.tour import STAB


def last_move(game):
    return game.get("/log").json()["entries"][-1]["move"]


def test_a_change_by_hand_is_kept_on_top_of_another_phones(table, game):
    table.player("zot").tap("Gold: more", "Debuffs", "Mind Hex: more")
    game.move("adjust", player="zot", by={"gold": -1}, gains={"debuffs": ["pain_curse"]})
    table.sees("Why\N{NO-BREAK SPACE}9?").tap("Put it right")
    assert values(game, "gold", "debuffs")["zot"] == (10, ["pain_curse", "mind_hex"])


def test_a_player_has_up_to_two_of_a_debuff_and_totems_are_offered(table, game):
    table.player("gerki").tap("Debuffs", *["Pain Curse: more"] * 3, "Add a totem", "Uncomfortable")
    table.tap("Add a totem", "Unnamed totem", "Put it right")
    table.prompts("puts Gerki right: a Pain Curse ×2 added")
    debuffs, (named, nameless) = values(game, "debuffs", "totems")["gerki"]
    assert debuffs == ["pain_curse"] * 2
    assert named.startswith("Uncomfortable") and nameless.startswith("Unnamed totem")
    table.player("gerki").tap("Debuffs", "Pain Curse: less", f"Remove {nameless}", "Put it right")
    assert values(game, "debuffs", "totems")["gerki"] == (["pain_curse"], [named])


def test_a_waiting_hit_is_not_entered_again_unawares(table, game):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    table.shows("zot", fortitude=18).player("zot").tap("Fortitude: less", "Put it right")
    table.sees("Zot's Fortitude from 20 to 18").tap("Leave mine out")
    assert game.state["seq"] == 2
    table.tap("Put it right", "Count both").shows("zot", fortitude=17)


def test_what_waits_is_noted_above_its_number_and_does_not_cover_it(table, game):
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    table.shows("zot", fortitude=18).tap("Change numbers")
    number = table.page.locator("[data-player=zot] .score-number.fortitude")
    expect(number.locator("i")).to_have_text("\N{MINUS SIGN}2 waits")
    assert number.locator("i").bounding_box()["height"] < number.bounding_box()["height"] / 4


def test_catching_up_sends_only_what_changed_and_leaves_a_round_alone(table, game):
    game.move("play", player="gerki", card="Gambling? I'm in!")
    game.move("play", player="zot", card="I raise!")
    game.move("pass", player="fiona")
    before = game.state
    table.tap("More", "Catch up").reach.get_by_role("textbox", name="Zot's Fortitude").fill("14")
    table.tap("Fiona's Gold: more", "Fiona's Gold: less")
    table.tap("Debuffs", "Gerki").tap("Power Jinx: more", "Catch up").shows("zot", fortitude=14)
    changed = [{"id": "gerki", "debuffs": ["power_jinx"]}, {"id": "zot", "fortitude": 14}]
    assert last_move(game) == {"type": "sync", "players": changed, "pot": before["pot"]}
    assert [game.state[part] for part in ("round", "pot", "turn")] == [
        before[part] for part in ("round", "pot", "turn")
    ]


def test_a_new_game_spares_taps_and_a_rematch_keeps_the_house_rules_as_changed(phone):
    first = phone.start("Zot", "Fiona").tap("Start with 2").at_table().game
    spared = {"track_drink_piles": False, "assume_passes": True, "keep_score": False}
    assert spared.items() <= first.state["settings"].items()
    phone.tap("More", "House rules", "Count the Drinks", "Play by these").at_table()
    assert last_move(first)["set"] == {"track_drink_piles": True}
    phone.tap("More", "Same table again")
    expect(phone.page.locator(".game[data-seq='1']")).to_be_visible()
    assert phone.game.state["settings"] == first.state["settings"]
