"""Several phones, and Wi-Fi that comes and goes."""

from playwright.sync_api import expect

from tests.browser.links import moves_in
from tests.browser.phone import TABLET
from tests.browser.tour import STAB
from tests.support.live_server import LiveServer

STALE = "Out of touch with the referee"


def test_the_app_runs_on_an_origin_that_is_not_secure(table):
    assert table.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    table.order("Zot").prompts("Which Drink, Gerki?")


def test_two_phones_and_a_tablet_keep_in_step(new_phone, game):
    gerki, zot = new_phone().join(game, "Gerki"), new_phone().join(game, "Zot")
    tablet = new_phone(viewport=TABLET).join(game, "Just watching")
    zot.lacks(STAB)
    gerki.tap(STAB, "Zot")
    zot.prompts("Zot loses 2").tap("No, Pooky!")
    gerki.prompts("No, Pooky!").tap("Nobody responds")
    for each in (gerki, zot, tablet):
        each.shows("gerki", fortitude=18).shows("zot", fortitude=18)
    expect(tablet.page.locator(".card, .undo")).to_have_count(0)


def test_a_live_update_keeps_the_focus_and_a_half_made_choice(table, game):
    table.cards_of("Zot").type("Find Zot's card", "tip the")
    game.move("adjust", player="fiona", set={"gold": 3})
    table.shows("fiona", gold=3)
    table.page.keyboard.type(" wench")
    expect(table.page.get_by_label("Find Zot's card")).to_have_value("tip the wench")

    table.tap("Tip the Wench")
    game.move("adjust", player="fiona", set={"gold": 5})
    table.shows("fiona", gold=5).tap("Fiona", "Nobody responds").shows("fiona", gold=4)


def test_offline_shows_as_stale_and_coming_back_catches_up(table, game):
    table.context.set_offline(True)
    table.sees(STALE)
    game.move("adjust", player="zot", set={"gold": 3})
    table.context.set_offline(False)
    table.shows("zot", gold=3).at_table()


def test_a_phone_that_wakes_catches_up(table, game):
    def set_hidden(hidden):
        table.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
            }""",
            hidden,
        )

    set_hidden(True)
    game.move("adjust", player="zot", set={"gold": 3})
    table.sees(STALE).shows("zot", gold=10)
    set_hidden(False)
    table.shows("zot", gold=3).at_table()


def test_a_server_restart_loses_nothing(new_phone, tmp_path):
    with LiveServer(tmp_path) as server:
        game = server.client.new_game()
        phone = new_phone(server).join(game).tap(STAB, "Zot")
        server.kill()
        phone.sees(STALE).tap("Nobody responds", wait=False)
        server.start()
        expect(phone.page.locator(".game:not([data-sending])")).to_have_attribute("data-seq", "3")
        assert [move["type"] for move in moves_in(phone.game)] == ["play", "settle"]
