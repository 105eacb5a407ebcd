"""A real server, and phones in a real Chromium."""

import pytest

from tests.browser.phone import SMALL, Phone, chromium
from tests.browser.player import FEWEST_TAPS, Player
from tests.support.live_server import LiveServer
from tests.support.parties import Party


@pytest.fixture(scope="session")
def app_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("app_server")) as server:
        yield server


# Playwright keeps an event loop running, which must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_phone(browser, app_server):
    """Any script error, or breach of the content security policy, fails the test."""
    phones = []

    def pick_up(server=app_server, holder=Phone, **settings):
        phones.append(holder(browser, server, **settings))
        return phones[-1]

    yield pick_up
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def game(app_server):
    """Gerki, Zot and Fiona, in Gerki's Action Phase."""
    return app_server.client.new_game()


@pytest.fixture
def party(app_server):
    return Party(app_server)


@pytest.fixture
def table(phone, game):
    """One phone, passed round that game."""
    return phone.join(game)


@pytest.fixture
def seat(phone, app_server):
    """Start with this player in their Action Phase, against Zot and Fiona."""

    def sit(character, **values):
        players = [{"character": character, **values}, {"character": "zot"}, {"character": "fiona"}]
        return phone.join(app_server.client.new_game(character, players=players))

    return sit


@pytest.fixture
def sit_down(new_phone, app_server):
    """A person with a small phone, at a game with the phone's own house rules, in the first Action Phase."""

    def sit(*players, viewport=SMALL, **setup):
        seats = [{"character": each} if isinstance(each, str) else each for each in players]
        turn = {"player": seats[0].get("name", seats[0]["character"]), "phase": "action"}
        game = app_server.client.new_game(players=seats, turn=turn, settings=FEWEST_TAPS, **setup)
        person = new_phone(holder=Player, viewport=viewport).join(game)
        person.swipes = 0
        return person

    return sit
