"""Where the origin is secure: installing, opening with no signal, and moving to a new release."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.links import MOVES, Impatient, load_table, moves_in
from tests.support.checkout import ROOT
from tests.support.live_server import LiveServer, referee_after


@pytest.fixture
def app(tmp_path):
    return shutil.copytree(ROOT / "api" / "static", tmp_path / "app" / "static")


@pytest.fixture
def server(tmp_path, app):
    """It serves a copy of the app, which a test may change."""
    copy = f"import api.pages, pathlib\napi.pages._PACKAGE = pathlib.Path({str(app.parent)!r})"
    with LiveServer(tmp_path, program=referee_after(copy)) as started:
        yield started


def installed(phone, game):
    phone.url = f"http://localhost:{phone.server.port}"
    phone.join(game).page.wait_for_function("() => navigator.serviceWorker.controller")
    return phone


def release_of(phone):
    return phone.page.locator("script[type=module]").get_attribute("src").split("/")[2]


def test_the_last_game_its_taps_and_the_rules_open_with_the_server_gone(new_phone, server):
    game, topic = server.client.new_game(), server.client.get("/rules").json()["topics"][0]
    phone = installed(new_phone(server, Impatient), game)
    server.kill()
    phone.tip("Zot").prompts("1 tap waiting").page.close()

    phone.page = phone.context.new_page()
    phone.context.set_offline(True)
    phone.open().prompts("1 tap waiting").tap("Change numbers", "Fiona's Gold: more")
    phone.sees("The referee will still count these", "Tip the Wench").tap("Count both", "Cards")
    phone.shows("fiona", gold=11).tap("Rules", topic["title"]).sees(topic["rules"][0]["text"])
    read = "path => fetch(path).then(answer => answer.json())"
    assert phone.page.evaluate(read, "/v1/rules/DRINK-8")["id"] == "DRINK-8"

    server.start()
    phone.tap("Close", "Table").find_signal().caught_up(3).shows("zot", gold=9).shows("fiona", gold=11)


def test_an_installed_app_asks_for_none_of_its_files(new_phone, game):
    load = load_table(installed(new_phone(), game), game)
    assert load.answers
    assert load.of_the_app.answers == []


def test_a_new_release_takes_over_whole_once_no_tap_waits(new_phone, server, app):
    game = server.client.new_game()
    phone = installed(new_phone(server, Impatient), game)
    old = release_of(phone)
    phone.context.route(MOVES, lambda route: route.abort())
    phone.tip("Zot")
    with (app / "js" / "main.js").open("a") as main:
        main.write('document.title = "Upgraded";\n')
    server.kill()
    server.start()
    phone.page.evaluate("new Promise(done => navigator.serviceWorker.oncontrollerchange = done)")
    phone.tap("Log").sees("Every tap")
    assert release_of(phone) == old

    phone.context.unroute(MOVES)
    expect(phone.page).to_have_title("Upgraded")
    loaded = phone.at_table().page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert {url.split("/")[4] for url in loaded if "/app/" in url} == {release_of(phone)} != {old}
    assert len(moves_in(phone.game)) == 1


def test_nothing_that_took_a_token_is_cached_and_no_game_shows_for_another(new_phone, game, app_server):
    other = app_server.client.new_game("deirdre", "dimli")
    phone = installed(new_phone(), other).join(game)
    kept = phone.page.evaluate("""async () => {
        const names = await caches.keys();
        const all = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
        return all.flat().map(({url}) => new URL(url).pathname).filter(path => !path.startsWith("/app/"));
    }""")
    assert sorted(kept) == ["/v1/characters", "/v1/rules"]
    assert phone.stored("games")[0]["token"] not in str([phone.stored("table"), phone.stored("tableCards")])
    phone.context.set_offline(True)
    phone.open(f"#/game/{other.id}").reload().sees("Looking for the table").lacks("Fiona")


def test_it_can_be_installed_and_keeps_the_screen_awake_at_the_table(new_phone, game):
    phone = new_phone()
    # A browser with no screen gives no lock.
    phone.context.add_init_script("""navigator.wakeLock.request = async () => {
        document.documentElement.dataset.awake = true;
        return {release: () => (document.documentElement.dataset.awake = false)};
    }""")
    expect(installed(phone, game).page.locator("html")).to_have_attribute("data-awake", "true")
    devtools = phone.context.new_cdp_session(phone.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    expect(phone.open("#/").page.locator("html")).to_have_attribute("data-awake", "false")
