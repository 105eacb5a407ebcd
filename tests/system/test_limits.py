"""At each stated limit a request works. Past it, it is refused and nothing changes."""

import json
import socket

import pytest

import events
from api import limits as api_limits
from referee import limits
from referee.queries.what_ifs import WHAT_IF_MOVES
from tests.support.api_checks import problem
from tests.support.live_server import Game, LiveServer, referee_after, setup_of
from tests.support.long_game import exported_game
from tests.support.other_table import beside_another_table

JSON = {"Content-Type": "application/json"}
SETTLE = {"type": "settle"}
HIT = {"do": "fortitude", "who": "target", "by": -1}


def table(*names, **more):
    return {"players": [{"name": name, "character": "zot"} for name in names], **more}


def card(**fields):
    return {"title": "Jab", "owner": "zot", "type": "action", "effects": [HIT], **fields}


def adjust(**fields):
    return {"type": "adjust", "player": "zot", "set": {"gold": 1}, **fields}


SIZED = {
    "name": (limits.NAME, "/games", lambda n: table("a" * n, "b")),
    "players": (limits.PLAYERS, "/games", lambda n: table(*(f"p{seat}" for seat in range(n)))),
    "cards": (
        limits.DESCRIBED_CARDS,
        "/games",
        lambda n: table("a", "b", cards=[card(title=f"Jab {each}") for each in range(n)]),
    ),
    "title": (limits.TITLE, "/moves", lambda n: {"type": "describe", "card": card(title="a" * n)}),
    "effects": (limits.EFFECTS, "/moves", lambda n: {"type": "describe", "card": card(effects=[HIT] * n)}),
    "by": (limits.AMOUNT, "/moves", lambda n: {"type": "describe", "card": card(effects=[HIT | {"by": -n}])}),
    "reason": (limits.SENTENCE, "/moves", lambda n: adjust(reason="a" * n)),
    "gold": (limits.GOLD, "/moves", lambda n: adjust(set={"gold": n})),
    "moves": (WHAT_IF_MOVES, "/queries/what-if", lambda n: {"moves": [SETTLE] * n}),
    "insert": (events.limits.INSERTED, "/amend", lambda n: {"seq": 2, "insert": [adjust()] * n}),
}


@pytest.mark.parametrize("field", SIZED)
def test_a_size_is_taken_at_its_limit_and_refused_past_it(sqlite_server, field):
    most, path, body_of = SIZED[field]
    game = sqlite_server.client.new_game()
    game.move("settle")
    client = sqlite_server.client if path == "/games" else game
    assert problem(client.post(path, body_of(most + 1)), 400)["field"].endswith(field)
    assert game.state["seq"] == 2
    answer = client.post(path, body_of(most))
    assert answer.ok, answer.text


@pytest.mark.parametrize(
    ("path", "most"), [("/games", api_limits.CARDS_BODY_BYTES), ("/games/import", events.limits.IMPORT_BYTES)]
)
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(sqlite_server, path, most):
    head = f"POST /v1{path} HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: {most + 2}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", sqlite_server.port), timeout=20) as connection:
        connection.sendall(head.encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_flood_of_values_or_fields_is_refused_unread(sqlite_server):
    api, setup = sqlite_server.client, setup_of("gerki", "zot")
    for flood in ([0] * api_limits.VALUES, [float("nan")] * api_limits.VALUES):
        body = json.dumps(setup | {"cards": flood})
        problem(api.call("POST", "/games", data=body, headers=JSON), 400, "too_large")
    fields = {f"field {n}": 1 for n in range(api_limits.VALUES - 100)}
    errors = problem(api.post("/games", fields | setup), 400, "malformed")["errors"]
    assert {error["field"] for error in errors} == set(list(fields)[: api_limits.FAULTS_NAMED])


def test_a_move_of_too_many_engine_steps_is_refused(tmp_path):
    with LiveServer(
        tmp_path, program=referee_after("from referee import limits; limits.ENGINE_STEPS = 9")
    ) as server:
        game = server.client.new_game(cards=[card(type="anytime")])
        for _ in range(12):
            game.move("play", player="zot", card="Jab", targets=["fiona"], overrule="A test of the limit")
        assert "9 steps" in problem(game.post("/moves", SETTLE), 422, "limit")["detail"]
        game.move("resolve")


def test_a_game_of_ten_thousand_entries_is_imported_and_played_on_beside_others(server):
    document = exported_game(10_000, quiet=True)
    imported = beside_another_table(
        server.client, lambda: server.client.call("POST", "/games/import", 201, data=document, headers=JSON)
    )
    game = Game(server.url, imported.json())
    assert game.get("/export").content == document
    assert len(game.get("/history?player=zot&field=gold").json()["changes"]) == 9999
    assert game.move("settle")["seq"] == 10_001
    assert (
        game.post("/undo", {"to": 1}, 201).json()["state"]["players"] == game.get("?at=1").json()["players"]
    )


def test_an_import_of_rubbish_holds_up_nobody(sqlite_server):
    entries = b"[]," * 3_000_000
    document = b'{"format": "rdi-referee-game", "version": 1, "seq": 1, "entries": [%b"\\u0000"]}' % entries
    api = sqlite_server.client
    refused = beside_another_table(
        sqlite_server.client, lambda: api.call("POST", "/games/import", data=document, headers=JSON)
    )
    problem(refused, 400)
