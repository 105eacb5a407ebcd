"""Other people's web clients."""

import pytest

from tests.support.command import referee
from tests.support.live_server import Client, LiveServer

CLUB = "https://club.example"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture(scope="module")
def open_server(tmp_path_factory):
    flags = "--cors", "HTTPS://Club.example:443/", "--cors", "http://[::1]:5173"
    with LiveServer(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server


@pytest.mark.parametrize("origin", [CLUB, "http://[::1]:5173"])
def test_a_listed_origin_may_move_follow_and_read_errors(open_server, origin):
    game, page = open_server.client.new_game(), {"Origin": origin}
    wanted = "authorization, content-type, idempotency-key, if-match"
    asking = page | {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": wanted}
    preflight = open_server.client.call("OPTIONS", f"/games/{game.id}/moves", 200, headers=asking).headers
    assert (preflight[ALLOWED], preflight["Access-Control-Allow-Headers"]) == (origin, wanted)

    moved = game.post("/moves", {"type": "settle"}, 201, headers=page).headers
    assert "ETag" in moved["Access-Control-Expose-Headers"] and "Origin" in moved["Vary"]
    assert "Access-Control-Allow-Credentials" not in moved
    assert moved[ALLOWED] == game.post("/moves", {}, 400, headers=page).headers[ALLOWED] == origin
    with game.stream(Origin=origin) as stream:
        assert stream.response.headers[ALLOWED] == origin


def test_no_other_origin_or_path_is_opened(open_server, sqlite_server):
    for origin in (f"{CLUB}.test", f"{CLUB}:8443", "https://clubxexample", "http://club.example", "null"):
        assert ALLOWED not in open_server.client.get("/health", headers={"Origin": origin}).headers
    assert ALLOWED not in Client(open_server.url, "").get("/", headers={"Origin": CLUB}).headers
    assert ALLOWED not in sqlite_server.client.get("/health", headers={"Origin": CLUB}).headers


def test_a_star_lets_every_origin_in(tmp_path):
    with LiveServer(tmp_path, env={"REFEREE_CORS": "*"}) as server:
        assert server.client.get("/health", headers={"Origin": CLUB}).headers[ALLOWED] == CLUB


@pytest.mark.parametrize("typed", ["club.example", f"{CLUB}/app", "https://*.example"])
def test_what_is_no_origin_is_refused(typed):
    assert "no origin" in referee("serve", "--cors", typed, status=2)
