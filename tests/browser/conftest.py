"""A real server, and phones in a real Chromium."""

import pytest

from tests.api.live import LiveServer
from tests.browser.phone import Phone, chromium


@pytest.fixture(scope="session")
def tavern(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("tavern")) as server:
        yield server


# Playwright keeps an event loop running, which must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_phone(browser, tavern):
    """Any script error, or breach of the content security policy, fails the test."""
    phones = []

    def pick_up(server=tavern, **settings):
        phones.append(Phone(browser, server, **settings))
        return phones[-1]

    yield pick_up
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def game(tavern):
    """Gerki, Zot and Fiona, in Gerki's Action Phase."""
    return tavern.client.new_game()


@pytest.fixture
def table(phone, game):
    """One phone, passed round that game."""
    return phone.join(game)
