"""No tap is lost or doubled, whatever the link does."""

import pytest
from playwright.sync_api import expect

from tests.browser.links import MOVES, moves_in, send_on

TIP = {"type": "play", "player": "gerki", "card": "Tip the Wench", "targets": ["zot"]}


def gains(player, gold):
    return {"type": "change", "player": player, "by": {"gold": gold}}


def enter(phone, *moves):
    """Puts moves in the phone's queue as another of its tabs would, whatever its tray offers."""
    script = """([id, moves]) => {
        const seq = Number(document.querySelector(".game").dataset.seq);
        for (const body of moves) {
            const place = (window.lastPlace = Math.max(Date.now(), (window.lastPlace ?? 0) + 1));
            const tap = {path: "/moves", body, label: body.card ?? body.type, key: `k${place}`, seq, place};
            localStorage.setItem(`referee.tap.${id}.${tap.key}`, JSON.stringify(tap));
        }
    }"""
    phone.page.evaluate(script, [phone.game.id, moves])
    return phone.reload()


def strip(phone):
    return phone.page.locator(".connection")


def open_list(phone):
    return phone.press(strip(phone).get_by_role("button"), wait=False)


def tip(phone, player):
    return phone.tap("Tip the Wench", player, wait=False)


@pytest.fixture
def offline(table):
    table.context.set_offline(True)
    return table.sees("Out of touch")


def back_online(phone):
    phone.context.set_offline(False)
    expect(phone.page.locator(".game:not([data-stale], [data-sending])")).to_be_attached()
    return phone


def test_a_tap_is_one_request_and_so_is_hearing_of_it(new_phone, game):
    mine, other = new_phone().join(game), new_phone().join(game, "Just watching")
    asked = {mine: [], other: []}
    for phone, paths in asked.items():
        phone.page.on("request", lambda request, paths=paths: paths.append(request.url))
    mine.tap("Tip the Wench", "Zot")
    expect(other.page.locator(".game")).to_have_attribute("data-seq", "2")
    assert [[url.split("/")[-1] for url in urls if "/v1/" in url] for urls in asked.values()] == [
        ["moves?after=1"],
        ["table?after=1"],
    ]


def test_taps_made_offline_are_listed_and_one_can_be_taken_out(offline, game):
    tip(tip(tip(offline, "Zot"), "Fiona"), "Zot").sees("3 taps waiting")
    open_list(offline).press(offline.reach.locator(".queue button").nth(1), wait=False).tap(
        "Play on", wait=False
    )
    back_online(offline.sees("2 taps waiting"))
    assert [move["targets"] for move in moves_in(game)] == [["zot"], ["zot"]]
    expect(offline.page.locator("dialog, .connection")).to_have_count(0)


def test_taps_outlive_the_page_and_two_tabs_enter_them_once(table, game):
    table.context.route(MOVES, lambda route: route.abort())
    tip(tip(table, "Zot"), "Fiona").sees("2 taps")
    tabs = [table.context.new_page(), table.context.new_page()]
    table.page.close()
    for tab in tabs:
        tab.goto(f"{table.url}/#/game/{game.id}")
        expect(tab.locator(".connection")).to_contain_text("2 taps")
    table.context.unroute(MOVES)
    for tab in tabs:
        expect(tab.locator(".game:not([data-sending])")).to_have_attribute("data-seq", "3")
        expect(tab.locator("dialog")).to_have_count(0)
    assert [move["targets"] for move in moves_in(game)] == [["zot"], ["fiona"]]


def test_a_tap_that_the_last_release_left_unsent_is_entered(table, game):
    table.store(f"unsent.{game.id}", {"path": "/moves", "body": TIP, "label": "Tip", "key": "1-2", "seq": 1})
    expect(table.reload().page.locator(".game")).to_have_attribute("data-seq", "2")
    assert table.stored(f"unsent.{game.id}") is None


def test_a_request_that_hangs_is_sent_again_and_entered_once(table, game):
    table.page.route(MOVES, lambda route: send_on(game, route), times=1)
    tip(tip(table, "Zot"), "Fiona")
    expect(table.page.locator(".game:not([data-sending])")).to_have_attribute("data-seq", "3")
    assert [move["targets"] for move in moves_in(game)] == [["zot"], ["fiona"]]


def test_another_phones_move_is_asked_about_once_for_all_that_wait(offline, game):
    tip(tip(offline, "Zot"), "Fiona")
    game.move("adjust", player="zot", set={"gold": 3})
    back_online(offline).sees("Another phone got in first").tap("Close").sees("Needs an answer")
    assert len(moves_in(game)) == 1
    open_list(offline).tap("Answer", "Enter mine too").lacks("Another phone")
    assert len(moves_in(game)) == 3


def test_gains_and_losses_from_two_phones_add_up_with_no_question(table, game):
    table.page.route(MOVES, lambda route: route.abort())
    enter(table, gains("zot", 1)).sees("1 tap")
    game.move("change", player="zot", by={"gold": -3})
    table.page.unroute(MOVES)
    table.shows("zot", gold=8).at_table().lacks("Another phone")


def test_a_tap_that_needs_an_answer_holds_up_the_rest(table, game):
    enter(table, TIP | {"targets": []}, {"type": "settle"}).sees("About your tap")
    assert moves_in(game) == []
    table.tap("Fiona").shows("fiona", gold=9)
    assert [move["type"] for move in moves_in(game)] == ["play", "settle"]


def test_the_rest_wait_for_a_word_when_a_tap_is_refused(table, game):
    enter(table, {"type": "order", "player": "gerki", "target": "gerki"}, TIP).tap("Fair enough")
    table.sees("A tap was not entered", "Waiting behind it: Tip the Wench").tap("Go on without it")
    assert [move["type"] for move in moves_in(game)] == ["play"]


def test_a_queued_drink_is_sent_as_whichever_move_is_due(phone, app_server):
    game = app_server.client.new_game(settings={"track_drink_piles": False})
    game.move("order", player="gerki", target="zot")
    table = phone.join(game)
    first = {"type": "reveal", "player": "gerki", "card": "Wine with a Chaser"}
    enter(table, first, {"type": "drink", "player": "gerki", "card": "Light Ale"})
    expect(table.page.locator(".game")).to_have_attribute("data-seq", "4")
    assert [move["type"] for move in moves_in(game)] == ["order", "drink", "reveal"]


@pytest.mark.parametrize("arrived", [True, False])
def test_giving_up_says_so_if_the_move_did_arrive(table, game, arrived):
    table.page.route(MOVES, lambda route: (arrived and send_on(game, route), route.abort()))
    open_list(tip(table, "Zot")).tap("Give up", wait=False)
    table.page.unroute(MOVES)
    back_online(table)
    assert table.page.get_by_text("had reached the referee after all").count() == arrived
    assert len(moves_in(game)) == arrived


def test_a_tap_that_arrives_after_it_was_given_up_is_told_of(table, game):
    held = []
    table.page.route(MOVES, lambda route: (held.append(route), route.abort()), times=1)
    table.context.route(MOVES, lambda route: route.abort())
    open_list(tip(table, "Zot")).tap("Give up", wait=False)
    table.context.unroute(MOVES)
    back_online(table)
    send_on(game, held[0])
    table.sees("had reached the referee after all")


@pytest.mark.parametrize("arrived", [True, False])
def test_undo_takes_back_the_taps_that_wait_and_then_the_moves(table, game, arrived):
    table.tap("Tip the Wench", "Fiona")
    table.page.route(MOVES, lambda route: (arrived and send_on(game, route), route.abort()))
    tip(tip(table, "Zot"), "Zot").sees("2 taps").tap("Undo", "Undo", "Undo", wait=False)
    table.page.unroute(MOVES)
    back_online(table)
    assert [move["type"] for move in moves_in(game)] == ["play", *["play", "undo"] * arrived, "undo"]
    assert game.state["undo"] is None


def test_redo_brings_back_a_tap_that_was_never_sent(offline, game):
    tip(tip(offline, "Zot"), "Fiona").tap("Undo", "Redo", wait=False)
    back_online(offline)
    assert [move["targets"] for move in moves_in(game)] == [["zot"], ["fiona"]]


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
    assert phone.find("Tip the Wench").evaluate(taps, 2) == [True, False]
    assert phone.find("Zot").evaluate(taps, 1) == [True]
