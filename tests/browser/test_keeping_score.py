import pytest
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.scorer import FIVE, KEEP_SCORE, Scorer, values
from tests.browser.tour import STAB


@pytest.fixture
def game(app_server):
    return app_server.client.new_game(*FIVE, settings=KEEP_SCORE)


@pytest.fixture
def phone(new_phone):
    return new_phone(holder=Scorer, viewport=SMALL)


@pytest.fixture
def quick(phone, game):
    """A table whose clock stands still, so that all its taps are quick ones until `pause`."""
    phone.page.clock.install()
    phone.join(game).page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    return phone


def pause(phone):
    phone.page.clock.run_for(1300)
    return phone.rest()


def entered(game):
    return game.state["seq"] - 1


def test_quick_taps_show_at_once_and_make_one_entry(quick, game):
    quick.step("Zot", fortitude=-3).step("Zot", fortitude=1).step("Marah", gold=1).reads("zot", fortitude=18)
    expect(quick.page.locator(".tapped")).to_have_text(["+1", "−2"])
    assert entered(game) == 0
    pause(quick).reads("zot", fortitude=18).reads("marah", gold=11)
    assert entered(game) == 1


def test_a_slip_fires_no_pain_curse_but_a_loss_and_a_later_gain_do(quick, game):
    quick.give("Pain Curse", "Zot").step("Zot", fortitude=-1).step("Zot", fortitude=1)
    pause(quick)
    assert entered(game) == 1
    quick.step("Zot", fortitude=-1).step("Halden", alcohol=1).step("Zot", fortitude=1)
    pause(quick)
    assert values(game, "fortitude", "debuffs")["zot"] == (19, [])


def test_held_taps_go_before_a_token_an_undo_and_the_end_of_the_page(quick, game):
    quick.step("Zot", fortitude=-1).give("Pain Curse", "Zot").rest()
    assert values(game, "fortitude", "debuffs")["zot"] == (19, ["pain_curse"])
    quick.step("Marah", gold=2).tap("Undo").rest().reads("marah", gold=10)
    quick.step("Melvyn", alcohol=2).page.clock.resume()
    quick.reload().at_table().rest().reads("melvyn", alcohol=2)
    assert values(game, "alcohol", "gold", "debuffs")["zot"] == (0, 10, ["pain_curse"])
    assert values(game, "alcohol")["melvyn"] == (2,)


def test_undo_names_the_held_taps_even_as_a_games_first(quick, game):
    quick.step("Zot", gold=-1).tap("Undo Zot −1 Gold").rest().reads("zot", gold=10)
    assert values(game, "gold")["zot"] == (10,)


def test_a_fired_pain_curse_is_told_with_its_rule_a_tap_behind(table):
    table.give("Pain Curse", "Zot").step("Zot", fortitude=-1).rest().reads("zot", fortitude=18)
    expect(table.page.locator(".headline")).to_contain_text("Pain Curse")
    table.press(table.page.locator(".headline")).sees("DEBUFF-2")


def test_a_shield_takes_a_loss_and_a_mind_hex_adds_to_a_drink(table, game):
    table.tap("Shield", "Zot gets a shield").give("Mind Hex", "Zot").step(
        "Zot", fortitude=-1, alcohol=1
    ).rest()
    assert values(game, "fortitude", "alcohol", "in_play", "debuffs")["zot"] == (20, 2, [], [])


def test_the_numbers_and_the_pot_go_on_with_no_signal(table, game):
    table.context.set_offline(True)
    table.step("Zot", fortitude=-2)
    table.tap("All ante", "Pot 5", "Marah wins the pot", "Mind Hex", "Zot gets a Mind Hex", wait=False)
    table.step("Zot", alcohol=1).reads("zot", fortitude=18, alcohol=1, gold=9).reads("marah", gold=14)
    assert table.swipes == 0
    table.context.set_offline(False)
    table.rest().reads("zot", fortitude=18, alcohol=2, gold=9)
    assert values(game, "gold")["marah"] == (14,)


def test_tokens_come_and_go_in_two_taps(table, game):
    table.give("Malediction", "Zot").tap("Shield", "Melvyn gets a shield", "Runes", "Ice", "Totems", "Raging")
    held = values(game, "maledictions", "in_play", "runes", "totems")
    assert (held["zot"][0], held["melvyn"][1:3]) == (1, (["Shield"], ["ice"]))
    assert held["halden"][3] == ["Raging Totem"]
    table.tap("Malediction", "Take off Zot's Malediction", "Shield", "Take off Melvyn's shield")
    table.tap("Runes", "Take away Ice Rune", "Totems", "Take away Raging Totem")
    assert not any(map(any, values(game, "maledictions", "in_play", "runes", "totems").values()))


def test_a_combo_is_found_and_resolves_at_once(table, game):
    table.tap("Totems", "Alertness", "Totems", "Raging", "Combo", "Alertness → Raging", "Zot")
    table.reads("zot", fortitude=19)
    assert values(game, "totems")["halden"] == ([],)


def test_a_fold_lasts_one_round_and_nobody_antes_gold_that_they_lack(table, game):
    game.move("adjust", player="zot", set={"gold": 1})
    table.reads("zot", gold=1).tap("All ante", "Fold", "Marah folds").reload().at_table().sees("Folded")
    table.tap("All ante", "Pot 8", "Zot wins the pot", "All ante", "Pot 5", "The Inn takes it")
    assert list(values(game, "gold").values()) == [(7,), (7,), (8,), (7,), (7,)]
    assert game.state["pot"] == 0


def test_back_cancels_a_token_that_has_no_player_yet(table):
    table.tap("Pain Curse").sees("Who gets a Pain Curse?").page.evaluate("history.back()")
    table.lacks("Who gets").step("Zot", gold=1).reads("zot", gold=11)


def test_a_player_is_saved_or_put_out_with_one_tap_and_the_last_one_wins(phone, app_server):
    players = [{"character": "zot", "alcohol": 19}, {"character": "fiona", "gold": 1}, {"character": "gerki"}]
    game = app_server.client.new_game("zot", players=players, settings=KEEP_SCORE)
    phone.join(game).lacks("Pain Curse").step("Zot", alcohol=1).sees("Zot is about to pass out")
    phone.step("Zot", alcohol=-1).rest().lacks("about to").step("Fiona", gold=-1)
    phone.tap("Fiona is out").sees("Out of Gold").step("Zot", fortitude=-1).tap("Zot is out").sees(
        "Gerki wins"
    )
    assert values(game, "out") == {"zot": ("passed_out",), "fiona": ("broke",), "gerki": (None,)}
    phone.reads("zot", gold=0).reads("gerki", gold=15).tap("See the recap").sees("Gerki wins")


def test_a_watcher_sees_the_numbers_and_no_buttons(phone, game):
    phone.join(game, "Just watching")
    game.move("change", player="zot", by={"gold": -1}, pot=1)
    phone.reads("zot", gold=9).sees("Pot 1")
    expect(phone.page.locator(".score-rows button, .score-tray")).to_have_count(0)


def test_a_table_goes_back_to_the_cards_on_a_turn_that_it_names(table, game):
    table.tap("Cards").sees("Whose turn is it?").tap("Zot")
    assert (game.state["settings"]["keep_score"], game.state["turn"]["player"]) == (False, "zot")
    table.tap("More", "Just keep score").step("Zot", gold=1).rest().reads("zot", gold=11)


def test_a_switch_in_mid_round_keeps_the_pot_and_who_has_left(phone, app_server):
    game = app_server.client.new_game("gerki", "zot", "fiona")
    game.move("play", player="gerki", card="Gambling? I'm in!")
    game.move("play", player="zot", card="I raise!")
    leave = {"type": "sometimes", "when": "ante_due", "effects": [{"do": "leave_round"}]}
    game.move("resolve")
    game.move("play", player="fiona", card=leave)
    phone.join(game).tap("More", "Just keep score").sees("Folded").tap("All ante").sees("Pot 7")
    phone.tap("Cards", "Zot").prompts("in control")
    assert (game.state["pot"], list(values(game, "gold").values())) == (7, [(7,), (7,), (9,)])


def test_a_switch_in_mid_card_asks_what_the_card_still_needs(phone, app_server):
    game = app_server.client.new_game()
    game.move("play", player="gerki", card={"type": "action", "effects": [{"do": "manual"}]})
    phone.join(game).tap("More", "Just keep score", "Answer", "Zot's Fortitude: less", "That is all")
    phone.reads("zot", fortitude=19).lacks("Answer")
    assert game.state["stack"] == []


def test_the_log_has_no_turns_and_drops_a_change_that_never_happened(table, game):
    table.step("Zot", fortitude=-2).tap("All ante", "Log").sees("The latest first").lacks("Turn 1")
    told = ["Everyone antes 1.", "Zot loses 2 Fortitude (20 → 18).", "The setup."]
    expect(table.page.locator(".entry summary b")).to_have_text(told)
    table.tap("Zot loses 2", "That is wrong", "It never happened", "All agree")
    table.reads("zot", fortitude=20, gold=9)


def test_eight_players_and_every_token_are_in_sight_on_a_small_phone(phone, app_server):
    tokens = {"debuffs": ["pain_curse", "mind_hex", "power_jinx"], "maledictions": 2, "in_play": ["Shield"]}
    players = [{"character": one} for one in (*FIVE, "gerki", "fiona")] + [{"character": "gog", **tokens}]
    phone.join(app_server.client.new_game("halden", players=players, settings=KEEP_SCORE))
    marks = phone.step("Halden", gold=1).step("Gog", gold=1).page.locator(".badge")
    expect(marks).to_have_count(5)
    for mark in marks.all():
        expect(mark).to_be_in_viewport(ratio=1)
    assert phone.swipes == 0


def test_in_a_game_of_cards_a_waiting_hit_shows_and_is_not_counted_twice(phone, app_server):
    game = app_server.client.new_game()
    game.move("play", player="gerki", card=STAB, targets=["zot"])
    phone.join(game).tap("Change numbers").reads("zot", fortitude=18).step("Zot", fortitude=-1).tap(
        "Leave mine out"
    )
    phone.step("Zot", fortitude=-1).tap("Count both").step("Zot", fortitude=-1).rest()
    phone.reads("zot", fortitude=16).tap("Cards").shows("zot", fortitude=16)


def test_a_hit_on_the_others_spares_a_teammate(phone, app_server):
    teams = {"gerki": "a", "natyli": "a", "zot": "b", "fiona": "b"}
    players = [{"character": character, "team": team} for character, team in teams.items()]
    game = app_server.client.new_game(players=players, settings=KEEP_SCORE)
    phone.join(game).tap("Hit the others", "Gerki hits everyone else").rest()
    assert values(game, "fortitude") == {"gerki": (20,), "natyli": (20,), "zot": (19,), "fiona": (19,)}
    expect(phone.page.locator(".score-marks")).to_have_text(["Team A", "Team A", "Team B", "Team B"])
