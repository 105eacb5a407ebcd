"""No tap is lost or doubled, whatever the link does."""

import pytest
from playwright.sync_api import expect

from tests.browser.links import MOVES, Impatient, moves_in, send_on
from tests.browser.phone import SMALL
from tests.browser.player import FEWEST_TAPS
from tests.browser.scorer import FIVE, KEEP_SCORE, values

TIP = {"type": "play", "player": "gerki", "card": "Tip the Wench", "targets": ["zot"]}


@pytest.fixture
def phone(new_phone):
    return new_phone(holder=Impatient, viewport=SMALL)


@pytest.fixture
def offline(table):
    return table.lose_signal()


def targets_in(game):
    return [target for move in moves_in(game) for target in move["targets"]]


def types_in(game):
    return [move["type"] for move in moves_in(game)]


def drinks(phone, player, title):
    return phone.drink(title).prompts("Whose?").press(phone.row(player))


def test_a_tap_is_one_request_and_so_is_hearing_of_it(phone, new_phone, game):
    mine, other = phone.join(game).tip("Zot").caught_up(2), new_phone().join(game, "Just watching")
    asked = {mine: [], other: []}
    for each, urls in asked.items():
        each.page.on("request", lambda request, urls=urls: urls.append(request.url))
    mine.tip("Fiona").caught_up(3)
    expect(other.page.locator(".game")).to_have_attribute("data-seq", "3")
    assert [url.split("/")[-1] for url in asked[mine] if "/v1/" in url] == ["moves?after=2"]
    assert [url.split("/")[-1] for url in asked[other] if "/table?" in url] == ["table?after=2"]


def test_taps_made_offline_are_listed_and_one_can_be_taken_out(offline, game):
    scores = offline.page.locator(".players").bounding_box()
    offline.tip("Zot").tip("Fiona").tip("Zot").prompts("3 taps waiting")
    assert offline.page.locator(".players").bounding_box() == scores
    offline.open_queue().tap("Take out Gerki: Tip the Wench. → Fiona", "Play on").prompts("2 taps waiting")
    offline.find_signal().caught_up()
    assert targets_in(game) == ["zot", "zot"]
    expect(offline.page.locator("dialog, .connection, .queued")).to_have_count(0)


def test_whole_turns_with_orders_and_a_chaser_are_entered_with_no_signal(phone, game):
    game.move("adjust", player="gerki", set={"drink_me": 2})
    offline = phone.join(game).lose_signal()
    offline.play("Gerki", "How did this get stuck", "Zot").play("Zot", "No, Pooky!")
    offline.tap("Order a Drink").press(offline.row("Gerki")).press(offline.row("Zot"))
    drinks(drinks(offline, "Gerki", "Wine with a Chaser"), "Gerki", "Light Ale")
    offline.play("Zot", "Gambling? I'm in!").play("Fiona", "I raise!").tap("Everyone passes")
    offline.find_signal().caught_up(10).shows("gerki", fortitude=18, alcohol=3).shows("fiona", gold=14)
    assert types_in(game)[1:] == ["play", "play", "order", "drink", "reveal", "play", "play", "pass"]


def test_the_allies_play_staples_power_ups_and_unknown_cards_with_no_signal(phone, app_server):
    game = app_server.client.new_game("natyli", "melvyn", "halden", settings=FEWEST_TAPS)
    phone.join(game).lose_signal().play("Natyli", "Hit 2").tap("+ Pain Curse").press(phone.row("Halden"))
    phone.cards_of("Halden").press(phone.reach.get_by_role("button", name="Ignore Halden")).tap("+ Totem")
    phone.drink("Raging").play("Melvyn", "Tip the Wench", "Natyli")
    drinks(phone, "Natyli", "Wine").drink("Fire").cards_of("Melvyn").tap("Happy little runes! + power-up")
    phone.press(phone.row("Natyli")).press(phone.row("Halden")).find_signal().caught_up(8)
    game.move("settle")
    assert values(game, "fortitude", "alcohol", "gold", "totems") == {
        "natyli": (20, 2, 8, []),
        "melvyn": (20, 0, 12, []),
        "halden": (20, 0, 9, ["Raging Totem"]),
    }


def test_a_step_that_nobody_entered_can_be_put_in_first(phone, app_server):
    game = app_server.client.new_game("zot", "gerki", settings=FEWEST_TAPS)
    phone.join(game).lose_signal().play("Zot", "Down Pooky!").play("Gerki", "How did this get stuck")
    drinks(phone, "Gerki", "Wine").find_signal().sees("A tap was not entered", "Gerki: Wine")
    phone.tap("Enter what came before").drink("Light Ale with a Chaser").caught_up(3).reload()
    phone.sees("Enter what came before", "Which Chaser").drink("Dark Ale").caught_up(6)
    assert types_in(game) == ["play", "drink", "reveal", "play", "drink"]
    phone.lacks("Enter what came before").shows("zot", fortitude=18, alcohol=2)


def test_a_drink_that_nobody_remembers_can_be_skipped(phone, app_server):
    game = app_server.client.new_game("zot", "gerki", settings=FEWEST_TAPS)
    phone.join(game).lose_signal().play("Zot", "Down Pooky!").play("Gerki", "How did this get stuck")
    drinks(phone, "Gerki", "Wine").find_signal().tap("Skip to Gerki's turn").caught_up(6)
    assert types_in(game) == ["play", "settle", "sync", "play", "drink"]
    phone.shows("zot", fortitude=18).shows("gerki", fortitude=19, alcohol=2)


def test_a_tap_that_needs_an_answer_holds_up_the_rest(table, game):
    tap = {"path": "/moves", "body": TIP | {"targets": []}, "label": "Tip", "key": "1", "seq": 1, "place": 1}
    table.store(f"tap.{game.id}.2", tap | {"body": {"type": "settle"}, "key": "2", "place": 2})
    table.store(f"tap.{game.id}.1", tap).reload().sees("About your tap")
    assert moves_in(game) == []
    table.tap("Fiona").caught_up(3).shows("fiona", gold=9)


@pytest.mark.parametrize(
    ("answer", "entered"),
    [(["Go on without it"], 2), (["Play it anyway"], 3), (["Drop all 2", "Drop them"], 1)],
)
def test_the_rest_wait_for_a_word_when_a_tap_does_not_fit(offline, game, answer, entered):
    offline.tip("Zot").play("Zot", "Down Pooky!", "Fiona").tip("Fiona").find_signal()
    offline.sees("A tap was not entered", "Waiting behind it: Gerki: Tip the Wench. → Fiona")
    assert len(moves_in(game)) == 1
    offline.tap(*answer).caught_up(1 + entered).lacks("not entered")


def test_taps_outlive_the_page_and_two_tabs_enter_them_once(table, game):
    table.context.route(MOVES, lambda route: route.abort())
    table.tip("Zot").tip("Fiona").prompts("2 taps")
    tabs = [table.context.new_page(), table.context.new_page()]
    table.page.close()
    for tab in tabs:
        tab.goto(f"{table.url}/#/game/{game.id}")
        expect(tab.locator(".sign")).to_contain_text("2 taps")
    table.context.unroute(MOVES)
    for tab in tabs:
        expect(tab.locator(".game:not([data-sending])")).to_have_attribute("data-seq", "3")
        expect(tab.locator("dialog")).to_have_count(0)
    assert targets_in(game) == ["zot", "fiona"]


def test_a_tap_that_the_last_release_left_unsent_is_entered(table, game):
    table.store(f"unsent.{game.id}", {"path": "/moves", "body": TIP, "label": "Tip", "key": "1-2", "seq": 1})
    assert table.reload().caught_up(2).stored(f"unsent.{game.id}") is None


def test_a_request_that_hangs_is_sent_again_and_entered_once(table, game):
    table.page.route(MOVES, lambda route: send_on(game, route), times=1)
    table.tip("Zot").tip("Fiona").caught_up(3)
    assert targets_in(game) == ["zot", "fiona"]


def test_another_phones_move_is_asked_about_once_for_all_that_wait(offline, game):
    offline.tip("Zot").tip("Fiona")
    game.move("adjust", player="zot", set={"gold": 3})
    offline.find_signal().sees("Another phone got in first").tap("Close").prompts("Needs an answer")
    assert len(moves_in(game)) == 1
    offline.open_queue().tap("Answer", "Enter mine too").caught_up(4).lacks("Another phone")


def test_a_tap_made_before_a_question_has_come_up_goes_behind_the_others(offline, game):
    held = []
    offline.page.route("**/play/halted.js", lambda route: held.append(route))
    game.move("adjust", player="zot", set={"gold": 3})
    offline.tip("Zot").find_signal().prompts("Needs an answer").shows("zot", gold=3)
    offline.tap("Gerki", "Tip the Wench", "Fiona", wait=False)
    held[0].continue_()
    offline.tap("Enter mine too").caught_up(4)
    assert [move.get("targets") for move in moves_in(game)] == [None, ["zot"], ["fiona"]]


def test_changes_by_hand_show_at_once_and_add_up_with_another_phones(table, game):
    table.tap("Change numbers", "Cards").lose_signal().tap("Change numbers", "Zot's Gold: more", "Cards")
    table.shows("zot", gold=11).prompts("1 tap waiting")
    game.move("change", player="zot", by={"gold": -3})
    table.find_signal().caught_up(3).shows("zot", gold=8).lacks("Another phone")


def test_score_is_kept_with_no_signal_and_the_referee_adds_what_it_sets_off(phone, app_server):
    game = app_server.client.new_game(*FIVE, settings=KEEP_SCORE)
    phone.join(game).sees("All ante").lose_signal().tap("Pain Curse", "Zot gets a Pain Curse", "All ante")
    phone.tap("Zot's Fortitude: less", "Zot's Fortitude: less").sees("3 taps waiting", "Pot 5")
    expect(phone.page.locator("[data-player=zot] .fortitude > b")).to_have_text("18")
    phone.tap("Cards", "Zot").prompts("4 taps waiting").shows("zot", fortitude=18, gold=9)
    phone.tap("Undo").find_signal().caught_up(4)
    assert values(game, "fortitude", "gold", "debuffs")["zot"] == (17, 9, [])


@pytest.mark.parametrize("arrived", [True, False])
def test_giving_up_says_so_if_the_move_did_arrive(table, game, arrived):
    table.page.route(MOVES, lambda route: (arrived and send_on(game, route), route.abort()))
    table.tip("Zot").tip("Fiona").open_queue().tap("Give up", "Keep them", "Give up", "Drop them")
    table.page.unroute(MOVES)
    assert table.caught_up().page.get_by_text("had reached the referee after all").count() == arrived
    assert len(moves_in(game)) == arrived


def test_a_tap_that_arrives_after_it_was_given_up_is_told_of(table, game):
    held = []
    table.page.route(MOVES, lambda route: (held.append(route), route.abort()))
    table.tip("Zot").open_queue().tap("Give up")
    table.page.unroute(MOVES)
    table.caught_up()
    send_on(game, held[0])
    table.sees("had reached the referee after all")


@pytest.mark.parametrize("arrived", [True, False])
def test_undo_takes_back_the_taps_that_wait_and_then_the_moves(table, game, arrived):
    table.tip("Fiona").caught_up(2)
    table.page.route(MOVES, lambda route: (arrived and send_on(game, route), route.abort()))
    table.tip("Zot").tip("Zot").prompts("2 taps").tap("Undo", "Undo", "Undo")
    table.page.unroute(MOVES)
    table.caught_up()
    assert types_in(game) == ["play", *["play", "undo"] * arrived, "undo"]
    assert game.state["undo"] is None


def test_redo_brings_back_a_tap_that_was_never_sent(offline, game):
    offline.tip("Zot").tip("Fiona").tap("Undo", "Redo").find_signal().caught_up()
    assert targets_in(game) == ["zot", "fiona"]


def test_quick_undos_all_count_and_a_double_tap_on_anything_else_is_one(new_phone, game):
    for gold in range(4):
        game.move("adjust", player="zot", set={"gold": gold})
    phone = new_phone(hurried=True).join(game)
    # As on iOS, `detail` stays at 1.
    taps = """(control, times) => {
        const {x, y, width, height} = control.getBoundingClientRect();
        const at = {clientX: x + width / 2, clientY: y + height / 2, detail: 1};
        const tap = () => new MouseEvent("click", {...at, bubbles: true, cancelable: true});
        return Array.from({length: times}, () => control.dispatchEvent(tap()));
    }"""
    assert phone.find("Undo").evaluate(taps, 3) == [True] * 3
    phone.shows("zot", gold=0)
    assert phone.find("Gambling?").evaluate(taps, 2) == [True, False]
    phone.prompts("ante")
    assert types_in(game)[4:] == ["undo", "undo", "undo", "play"]
