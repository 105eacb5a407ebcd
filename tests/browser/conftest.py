"""A real server, and phones in a real Chromium."""

import pytest

from tests.browser.parties import Party
from tests.browser.phone import Phone, chromium
from tests.support.live_server import LiveServer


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
