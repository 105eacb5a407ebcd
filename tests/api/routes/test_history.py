"""The log, replays, corrections, disputes, the recap, and export and import."""

import json

import pytest

from tests.support.api_checks import STAB, position, problem, seat
from tests.support.live_server import Game
from tests.support.services import wait_until

BLOCK = {"type": "play", "player": "deirdre", "card": "My Goddess protects me!"}
MISSED_BLOCK = {"seq": 3, "insert": [BLOCK]}


@pytest.fixture
def stabbed(api):
    """Gerki has hit Deirdre for 2 (entries 2 and 3), and ordered her a Drink (4)."""
    game = api.new_game("gerki", "deirdre", "zot")
    game.move("play", **STAB | {"targets": ["deirdre"]})
    game.move("settle")
    game.move("order", player="gerki", target="deirdre")
    return game


def finished(game, path):
    return wait_until(lambda: (job := game.get(path).json())["status"] in ("done", "failed") and job)


def test_the_log_is_paged_and_keeps_what_was_undone(stabbed):
    stabbed.post("/undo", status=201)
    entries = stabbed.get("/log?after=&limit=").json()["entries"]
    assert [entry["undone"] for entry in entries] == [False, False, False, True, False]
    assert {"seq", "turn", "at", "by", "move", "events", "undone"} <= set(entries[1])
    assert stabbed.get("/log?after=1&limit=2").json()["entries"] == entries[1:3]
    assert stabbed.get("/log?limit=1000000").json()["entries"] == entries
    assert stabbed.get("/log?after=99").json()["entries"] == []


def test_a_turn_step_by_step_and_one_numbers_history(stabbed):
    turn = stabbed.get("/turns/1").json()
    assert [seat(turn[end], "deirdre")["fortitude"] for end in ("before", "after")] == [20, 18]
    assert [step["seq"] for step in turn["steps"]][-3:] == [2, 3, 4]
    problem(stabbed.get("/turns/2", None), 404)
    (change,) = stabbed.get("/history?player=deirdre&field=fortitude").json()["changes"]
    assert (change["seq"], change["before"], change["after"]) == (3, 20, 18)
    problem(stabbed.get("/history?player=deirdre&field=charm", None), 404)


def test_a_late_response_is_told_how_far_to_undo(stabbed):
    late = problem(stabbed.post("/moves", BLOCK), 422, "too_late")
    stabbed.post("/undo", {"to": late["undo_to"]}, 201)
    stabbed.post("/moves", BLOCK, 201)


def test_an_amendment_is_previewed_then_applied_as_one_entry(stabbed):
    preview = stabbed.post("/amend?preview=1", MISSED_BLOCK, 200).json()
    assert seat(preview["as_claimed"], "deirdre")["fortitude"] == 20
    assert stabbed.state["seq"] == 4
    amended = stabbed.post("/amend", MISSED_BLOCK, 201).json()
    assert (amended["seq"], position(amended["state"])) == (5, position(preview["as_claimed"]))


def test_a_dispute_is_worked_out_and_accepted(stabbed):
    opened = stabbed.post("/disputes", MISSED_BLOCK | {"claim": "I would have blocked that"}, 202)
    path = opened.headers["Location"].removeprefix(stabbed.base)
    report = finished(stabbed, path)
    assert report["status"] == "done"
    assert [seat(report[side], "deirdre")["fortitude"] for side in ("as_played", "as_claimed")] == [18, 20]
    assert report["differences"] and report["fallen"] == []
    assert stabbed.get("/disputes").json()["disputes"] == [report]
    accepted = stabbed.post(f"{path}/accept", status=201).json()
    assert position(accepted["state"]) == position(report["as_claimed"])
    problem(stabbed.post(f"{path}/accept"), 409)
    problem(stabbed.get("/disputes/none", None), 404)


def test_the_recap_says_who_hit_whom(stabbed):
    (hits,) = finished(stabbed, "/recap")["hits"]
    assert (hits["attacker"], hits["victim"], hits["fortitude"]) == ("gerki", "deirdre", 2)


def test_an_export_imports_on_either_store_and_plays_on(stabbed, sqlite_server, redis_backed_server):
    document = stabbed.get("/export").json()
    for server in (sqlite_server, redis_backed_server):
        copy = Game(server.url, server.client.post("/games/import", document, 201).json())
        assert copy.id != stabbed.id
        assert copy.state == stabbed.state
        copy.move("drink", player="gerki", card="Wine")


def test_a_damaged_export_is_400(api, stabbed):
    document = stabbed.get("/export").json()
    text = json.dumps(document)
    for damaged in (
        text[: len(text) // 2],
        json.dumps(document | {"version": 999}),
        json.dumps(document | {"entries": document["entries"][1:]}),
        text.replace("Gerki", "Ger\\u0000ki"),
        text.replace("Gerki", "Ger\\ud83cki"),
    ):
        problem(
            api.call("POST", "/games/import", data=damaged, headers={"Content-Type": "application/json"}), 400
        )


def test_the_line_of_play_is_read_corrected_and_gone_back_along(stabbed):
    moment = stabbed.get("/line/options", params={"step": "#3", "responding": 1}).json()
    assert BLOCK["card"] in [option["label"] for option in moment["options"]]
    stabbed.post("/amend", MISSED_BLOCK | {"step": "#3", "fit": True}, 201)
    (turn,) = stabbed.get("/line?last=3").json()["turns"]
    assert [(line["step"], line["mark"]) for line in turn["lines"]] == [
        ("#5.1", "inserted"),
        ("#3", None),
        ("#4", None),
    ]
    for back in ({"step": "#3"}, {"to": 3}):
        assert seat(stabbed.post("/undo", back, 201).json()["state"], "deirdre")["fortitude"] == 20
        stabbed.post("/redo", status=201)
    for back in ({"to": 4}, {"to": 3, "keep_corrections": False}):
        assert seat(stabbed.post("/undo", back, 201).json()["state"], "deirdre")["fortitude"] == 18
        stabbed.post("/redo", status=201)
    problem(stabbed.post("/undo", {"step": "#3", "to": 3}), 400)
    problem(stabbed.get("/line/options?step=%2399", None), 409, "entry_undone")


def test_a_dispute_is_announced_to_streams_and_is_worked_out_again(stabbed):
    with stabbed.stream() as stream:
        dispute = stabbed.post("/disputes", MISSED_BLOCK | {"claim": "I would have"}, 202).json()["id"]
        wait_until(lambda: stream.next_block() == [": disputes"])
    finished(stabbed, f"/disputes/{dispute}")
    stabbed.move("settle")
    stabbed.post(f"/disputes/{dispute}/rework", status=202)
    assert finished(stabbed, f"/disputes/{dispute}")["as_of"] == 5
    problem(stabbed.post("/disputes/none/rework"), 404)
