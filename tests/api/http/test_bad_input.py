"""Whatever is wrong with a request, the answer is a problem that names it, and nothing changes."""

import json

import pytest

from api import limits
from tests.support.api_checks import STAB, problem
from tests.support.live_server import raw_request, setup_of

JSON = {"Content-Type": "application/json"}
HIT = {"do": "fortitude", "who": "target", "by": "lots"}
BAD_MOVES = [
    ([], ""),
    ({}, "type"),
    ({"type": "dance"}, "type"),
    ({"type": ["play"]}, "type"),
    ({"type": "draw"}, "player"),
    ({"type": "draw", "player": None}, "player"),
    ({"type": "draw", "player": ""}, "player"),
    ({"type": "draw", "player": "x" * 201}, "player"),
    ({"type": "draw", "player": "ger\0ki"}, "player"),
    ({"type": "draw", "player": "\ud83c"}, "player"),
    ({"type": "draw", "player": "gerki", "\ud83c": 1}, "\ufffd"),
    ({"type": "draw", "player": "gerki", "_schema": 1}, "_schema"),
    *[
        ({"type": "draw", "player": "gerki", "discard": number}, "discard")
        for number in (1.9, True, "1", -1, 10**30, float("nan"), float("inf"))
    ],
    ({"type": "pass", "all": 1}, "all"),
    ({"type": "adjust", "player": "zot", "set": {"counters": {"_schema": "x"}}}, "set.counters._schema"),
    ({"type": "adjust", "player": "zot", "set": 3}, "set"),
    ({"type": "adjust", "player": "zot", "set": {"value": 3}}, "set.value"),
    ({"type": "play", **STAB, "card": 7}, "card"),
    ({"type": "play", **STAB, "targets": "zot"}, "targets"),
    ({"type": "play", **STAB, "targets": ["zot", 7]}, "targets[1]"),
    ({"type": "play", **STAB, "targets": ["zot"] * 61}, "targets"),
    ({"type": "play", **STAB, "power_ups": [{"number": 0}]}, "power_ups[0].number"),
    ({"type": "play", **STAB, "card": {"title": "a\0b"}}, "card.title"),
    ({"type": "adjust", "player": "zot", "set": {"counters": {"piety": "x"}}}, "set.counters.piety"),
    ({"type": "describe", "card": {"title": "X", "type": "action", "effects": [HIT]}}, "card.effects[0].by"),
]


def test_a_malformed_move_names_its_field(game):
    for move, field in BAD_MOVES:
        for path in ("/moves", "/validate"):
            answer = problem(game.call("POST", path, data=json.dumps(move), headers=JSON), 400, "malformed")
            assert answer["field"] == field, move
            assert field in answer["detail"]
    assert game.state["seq"] == 1


def test_a_misspelt_field_is_told_the_right_one(game):
    answer = problem(game.post("/moves", {"type": "play", "player": "gerki", "card": "x", "target": []}), 400)
    assert answer["detail"] == "target: Unknown field. Did you mean targets?"


def test_a_malformed_setup_names_its_field(api):
    setup = setup_of("gerki", "zot")
    for bad, field in [
        ({"players": setup["players"][:1]}, "players"),
        ({"players": setup["players"] * 11}, "players"),
        ({"players": [setup["players"][0], {"character": "zot", "gold": "4"}]}, "players[1].gold"),
        ({"turn": {"phase": "nap"}}, "turn.phase"),
        ({"cards": [{"title": "X", "type": "action", "effects": [HIT]}]}, "cards[0].effects[0].by"),
    ]:
        assert problem(api.post("/games", setup | bad), 400)["field"] == field


def test_a_malformed_query_or_header_is_named(game):
    for path, field in [
        ("?at=soon", "at"),
        ("?at=0", "at"),
        ("?at=1.5", "at"),
        ("?at=" + "9" * 5000, "at"),
        ("/log?limit=0", "limit"),
        ("/log?after=-1", "after"),
        ("/history", "field"),
        ("/options?player=a%00", "player"),
        ("/disputes/a%00", "dispute"),
    ]:
        assert problem(game.get(path, None), 400)["field"] == field
    for header, value in [("If-Match", '"soon"'), ("If-Match", '"1", "2"'), ("Idempotency-Key", "k" * 256)]:
        assert game.move("settle", 400, {header: value})["field"] == header
    assert problem(game.get("/stream", None, headers={"Last-Event-ID": "x"}), 400)["field"] == "Last-Event-ID"


@pytest.mark.parametrize("path", ["/games", "/games/import", "/join", "/packs/check"])
def test_a_body_that_is_not_json(api, path):
    for content_type in ("text/plain", "application/x-www-form-urlencoded", None):
        problem(api.call("POST", path, data=b"{}", headers={"Content-Type": content_type}), 415)
    for body in (b'{"players": [', b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 5000, b"null", b""):
        problem(api.call("POST", path, data=body, headers=JSON), 400)


def test_json_with_a_byte_order_mark_or_a_charset_is_read(game):
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    game.call("POST", "/moves", 201, data='\ufeff{"type": "settle"}'.encode(), headers=headers)


def test_nesting_has_a_limit(game):
    card = {"title": "Deep"}
    for _ in range(limits.NESTING):
        card = {"like": card}
    assert f"{limits.NESTING} deep" in game.move("describe", 400, card=card)["detail"]


def test_a_body_has_a_limit_however_it_is_sent(game):
    largest = b'{"type": "settle"}'.ljust(limits.BODY_BYTES)
    game.call("POST", "/validate", 200, data=largest, headers=JSON)
    game.call("POST", "/validate", 200, data=iter([largest]), headers=JSON)
    for too_large in (largest + b" ", largest * 3, iter([largest, b" "]), iter([largest] * 3)):
        problem(game.call("POST", "/moves", data=too_large, headers=JSON), 413, "too_large")
    assert game.state["seq"] == 1


def test_flasks_own_errors_are_problems_too(api, game):
    for path in ("/nowhere", "//health", "/games/", "/rules/NOPE-1"):
        problem(api.get(path, None), 404)
    for path in ("/turns/x", "/turns/0", "/turns/" + "9" * 30, "/turns/" + "9" * 5000):
        problem(game.get(path, None), 404)
    response = game.call("DELETE", "/moves")
    problem(response, 405, "method_not_allowed")
    assert "POST" in response.headers["Allow"]


def test_the_longest_request_line_is_the_stated_one(sqlite_server):
    for extra, status in (0, b"404"), (1, b"400"):
        line = b"GET /%b HTTP/1.0" % (b"a" * (limits.URL_BYTES - len("GET / HTTP/1.0") + extra))
        assert raw_request(sqlite_server, line + b"\r\n\r\n").split()[1] == status


def test_what_is_not_http_gets_a_problem_and_stays_out_of_the_log(sqlite_server):
    for request in (
        b"GET /v1/health?token=my-token and more HTTP/1.1\r\n\r\n",
        b"GET /v1/health HTTP/1.1\r\nContent-Length: my-token\r\n\r\n",
        b"GET /v1/health HTTP/1.1\r\n%b\r\n" % (b"Via: my-token\r\n" * 200),
        b"GET /v1/games/x/log?after=\xff HTTP/9.9\r\n\r\n",
        b"GET /" + b"a" * limits.URL_BYTES + b" HTTP/1.1\r\n\r\n",
    ):
        head, _, body = raw_request(sqlite_server, request).partition(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 400")
        assert b"application/problem+json" in head
        assert json.loads(body)["code"]
    assert "my-token" not in sqlite_server.output
    assert "Traceback" not in sqlite_server.output
