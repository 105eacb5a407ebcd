"""Codes, tokens and seats."""

import io

import pytest
import segno

from api.routes import RESOURCES
from tests.support.api_checks import STAB, problem
from tests.support.live_server import Client, Game

GAME_ROUTES = [
    (operation.method, operation.path.removeprefix("/games/<id>").replace("<int:n>", "1"))
    for resource in RESOURCES
    for operation in resource.operations
    if operation.path.startswith("/games/<id>")
]


@pytest.mark.parametrize("token", [None, "", "nonsense", "é", "of another game"])
def test_every_route_of_a_game_needs_its_token(api, game, token):
    stranger = Client(api.url, game.base, api.new_game().token if token == "of another game" else token)
    for method, path in GAME_ROUTES:
        response = stranger.call(method, path)
        problem(response, 401)
        assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_seat_makes_its_own_moves_and_the_tables(game):
    zot = game.join("Zot")
    problem(zot.post("/moves", {"type": "play", **STAB}), 403)
    game.join("gerki").move("play", **STAB)
    zot.move("resolve")
    zot.post("/undo", status=201)
    assert [entry["by"] for entry in zot.get("/log").json()["entries"]] == [None, "gerki", "zot", "zot"]


def test_a_watcher_reads_and_writes_nothing(game):
    game.move("play", **STAB)
    watcher = game.join()
    assert watcher.state == game.state
    watcher.post("/validate", {"type": "settle"}, 200)
    writes = {
        "/moves": {"type": "settle"},
        "/undo": {},
        "/redo": {},
        "/code": {},
        "/revoke": {},
        "/rematch": {},
    }
    writes |= {"/amend": {"seq": 2, "drop": True}, "/disputes": {"seq": 2, "drop": True, "claim": "No"}}
    for path, body in writes.items():
        problem(watcher.post(path, body), 403)
    for path in ("/invite", "/invite.svg"):
        problem(watcher.get(path, None), 403)


def test_a_token_is_told_what_it_is(game):
    def holder(phone):
        return [phone.get("/me").json()[key] for key in ("role", "player", "code")]

    assert holder(game) == holder(game.join(table=True)) == ["table", None, game.code]
    assert holder(game.join("zot")) == ["seat", "zot", game.code]
    assert holder(game.join()) == ["watcher", None, None]


def test_a_code_works_as_people_type_it(api, game):
    assert api.post("/join", {"code": f" {game.code.lower()} "}, 200).json()["id"] == game.id
    problem(api.post("/join", {"code": game.code, "player": "nobody"}), 404, "unknown_player")


def test_the_table_changes_the_code(api, game):
    zot = game.join("zot")
    problem(zot.post("/code"), 403)
    code = game.post("/code", status=200).json()["code"]
    problem(api.post("/join", {"code": game.code}), 404, "unknown_code")
    assert Game(api.url, api.post("/join", {"code": code}, 200).json()).state == zot.state


def test_the_table_revokes_tokens(game):
    zot, fiona, watcher = game.join("zot"), game.join("fiona"), game.join()
    problem(zot.post("/revoke"), 403)
    assert game.post("/revoke", {"player": "zot"}, 200).json() == {"revoked": 1}
    assert [phone.get(status=None).status_code for phone in (zot, fiona, watcher)] == [401, 200, 200]
    game.post("/revoke", status=200)
    assert [phone.get(status=None).status_code for phone in (game, fiona, watcher)] == [200, 401, 401]


def test_a_revoked_token_that_has_made_moves_is_told_nothing_but_401(game):
    key, moves = {"Idempotency-Key": "tap"}, [{"type": "settle"}]
    moves += [{"type": "nap"}, {"type": "end_turn", "player": "gerki"}, {"type": "drink", "player": "zot"}]
    for move in moves:
        for headers in ({}, key, {"If-Match": '"1"'}):
            zot = game.join("zot")
            seq = zot.move("settle", headers=key)["seq"]
            game.post("/revoke", status=200)
            problem(zot.post("/moves", move, headers=headers), 401)
            assert game.state["seq"] == seq


def test_the_invitation_links_to_the_address_that_was_asked(game):
    host = {"Host": "inn.example:8000"}
    link = game.get("/invite", headers=host).json()["link"]
    assert link == f"http://inn.example:8000/#join={game.code}"
    wanted = io.BytesIO()
    segno.make_qr(link, error="m").save(wanted, kind="svg", scale=8, light="#fff")
    picture = game.get("/invite.svg", headers=host)
    assert picture.headers["Content-Type"] == "image/svg+xml"
    assert picture.text.rpartition(" d=")[2] == wanted.getvalue().decode().rpartition(" d=")[2]


def test_no_secret_is_exported_logged_or_printed(server, game):
    game.move("play", headers={"Idempotency-Key": "a-secret-key"}, **STAB)
    game.get(f"/nowhere?token={game.token}", 404)
    told = game.get("/export").text + game.get("/log").text + server.output
    assert not [secret for secret in (game.token, game.code, "a-secret-key") if secret in told]
