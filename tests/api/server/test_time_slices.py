"""A long request takes turns with the others, though nothing in it asks to."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from events.stores.sqlite import FILE_NAME
from tests.support.api_checks import problem
from tests.support.checkout import ROOT
from tests.support.live_server import Gunicorn, LiveServer, referee_after, setup_of
from tests.support.other_table import beside_another_table

UNKNOWN = [{"type": "play", "player": "zot", "card": f"No such card as this {each}"} for each in range(200)]


def sheet(sentence, rows):
    cards = (f"Jab {amount},zot,Action,{sentence.format(amount)}" for amount in range(1, rows + 1))
    return {"text": "\n".join(("title,owner,type,text", *cards))}


@pytest.mark.parametrize("system", ["as-here", "as-on-windows"])
def test_a_request_is_stopped_only_where_that_is_safe(system):
    command = [sys.executable, "-m", "tests.api.server.sliced", system]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    assert json.loads(run.stdout) == {
        "holding a lock": False,
        "in a collection": False,
        "in logging": False,
        "in a socket's recv": True,
        "freeing a long list": True,
        "in a route": True,
        "in a stream": True,
    }


def check_a_long_what_if_holds_up_nobody(server):
    asked = {"setup": setup_of("gerki", "zot"), "moves": 2 * UNKNOWN[:100]}
    answer = beside_another_table(server.client, lambda: server.client.post("/queries/what-if", asked, 200))
    assert {ruling["code"] for ruling in answer.json()["rulings"]} == {"unknown_card"}


def test_a_long_what_if_holds_up_nobody(server):
    check_a_long_what_if_holds_up_nobody(server)


def test_nor_does_it_under_gunicorn(tmp_path, redis_url):
    with Gunicorn(tmp_path, redis_url, processes=1) as server:
        check_a_long_what_if_holds_up_nobody(server)
    assert "Traceback" not in server.output


def test_a_request_that_takes_too_long_is_refused_and_the_server_goes_on(tmp_path):
    impatient = referee_after("import api.limits; api.limits.PROCESSOR_SECONDS = 0.05")
    with LiveServer(tmp_path, program=impatient) as server:
        asked = {"setup": setup_of("gerki", "zot"), "moves": UNKNOWN}
        assert (
            "0.05 seconds"
            in problem(server.client.post("/queries/what-if", asked), 400, "too_large")["detail"]
        )
        server.client.post("/queries/what-if", asked | {"moves": [{"type": "settle"}]}, 200)


def test_long_requests_that_take_turns_each_get_their_own_answer(sqlite_server):
    sentences = {
        "fortitude": "Pick another player. They lose {} Fortitude.",
        "alcohol": "Each other player gains {} Alcohol Content.",
        "pay": "Pick another player. They pay you {} Gold.",
    }

    def effects(sentence):
        checked = sqlite_server.client.post("/packs/check", sheet(sentence, 30), 200).json()
        return [card["effects"][0] for card in checked["cards"]]

    with ThreadPoolExecutor(3) as pool:
        packs = beside_another_table(
            sqlite_server.client, lambda: list(pool.map(effects, sentences.values()))
        )
    for kind, pack in zip(sentences, packs, strict=True):
        read = [(effect["do"], abs(effect.get("by") or effect["amount"])) for effect in pack]
        assert read == [(kind, amount) for amount in range(1, 31)]


def test_a_move_that_waits_for_another_programs_lock_holds_up_no_reader(tmp_path):
    with LiveServer(tmp_path) as server:
        game = server.client.new_game()

        def move_while_locked():
            with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as other_program:
                other_program.execute("BEGIN IMMEDIATE")
                return game.post("/moves", {"type": "settle"})

        problem(beside_another_table(server.client, move_while_locked, "/validate"), 503, "store_unavailable")
        assert game.move("settle")["seq"] == 2
