"""A data folder and a Redis that a release wrote open whole.

`make_released_stores.py` made each folder of `released_stores`: it ran that release's own `referee serve` on
each store and played over HTTP. The folder has the data folder's files as they were left, every lasting Redis
key, and what the release answered. 1.0.0 is commit e4919a6. Never edit or regenerate them.
"""

import gzip
import json
from contextlib import closing

import pytest

from events import Games, Parties, open_store
from tests.support.live_server import Client, Game, LiveServer, setup_of
from tests.system.make_released_stores import FOLDER, finished

STORES = [(folder, kind) for folder in sorted(FOLDER.iterdir()) for kind in ("sqlite", "redis")]
SENTENCES = {"prompt", "text", "undo", "redo"}
"""In a state. They are made as it is read, so a later release may improve them."""


def unpacked(path):
    return gzip.decompress(path.read_bytes())


def as_much_as(then, now, but=frozenset()):
    """`now`, without the fields that were added since `then`, and with those in `but` as they were."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: old if key in but else as_much_as(old, now[key], but) for key, old in then.items()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_much_as(old, new, but) for old, new in zip(then, now, strict=True)]
    return now


@pytest.fixture(params=STORES, ids=lambda store: f"{store[0].name}-{store[1]}")
def released(request, tmp_path):
    """Today's server on the release's store, and what the release said of it."""
    (folder, kind), url = request.param, None
    if kind == "sqlite":
        (tmp_path / "data").mkdir()
        for file in folder.glob("games.*"):
            (tmp_path / "data" / file.stem).write_bytes(unpacked(file))
    else:
        redis = request.getfixturevalue("own_redis")
        url = redis.url
        with redis.client() as client:
            for command in json.loads(unpacked(folder / "redis.json.gz")):
                client.execute_command(command[0], *(part.encode("latin-1") for part in command[1:]))
    with LiveServer(tmp_path, redis_url=url) as server:
        yield (
            server,
            json.loads(unpacked(folder / "answers.json.gz"))[kind],
            {"data": tmp_path / "data", "redis_url": url},
        )
    assert "Traceback" not in server.output


def test_it_opens_whole_and_keeps_its_home_party_or_gets_one(released):
    server, then, place = released
    game = Game(server.url, {"id": then["id"], "token": then["tokens"]["table"]})
    check_the_past(game, then)
    check_codes_and_tokens(server, then)
    check_repeats(game, then)
    check_disputes(server, game, then)
    check_home_party(server, then, place)
    export = game.get("/export").json()
    assert export["entries"][0]["version"] == then["format"]
    assert server.client.post("/games/import", export, 201).json()["state"] == game.state


def check_the_past(game, then):
    for state in then["states"]:
        assert as_much_as(state, game.get(f"?at={state['seq']}").json(), SENTENCES) == state
    for path, answer in then["reads"].items():
        assert as_much_as(answer, game.get(path).json()) == answer, path
    recap = finished(game, "/recap")
    assert recap["story"] and len(recap["players"]) == 3


def check_codes_and_tokens(server, then):
    for role, token in then["tokens"].items():
        assert Game(server.url, {"id": then["id"], "token": token}).get("/me").json()["role"] == role
    Game(server.url, {"id": then["id"], "token": then["revoked"]}).get("/me", 401)
    for game in (then, then["rematch"]):
        assert server.client.post("/join", {"code": game["code"]}, 200).json()["id"] == game["id"]
    server.client.post("/join", {"code": then["old_code"]}, 404)


def check_repeats(game, then):
    """Each gets its first answer, and nothing is done again."""
    for sent in then["keyed"]:
        headers = {"Idempotency-Key": sent["key"]}
        answer = game.post(sent["path"], sent["body"], sent["status"], headers=headers).json()
        first = {"id": sent["answer"]["id"]} if sent["path"] == "/disputes" else sent["answer"]
        assert as_much_as(first, answer, SENTENCES | {"link"}) == first, sent["path"]
    game.move("settle", 409, headers=headers)
    assert game.state["seq"] == len(then["states"])


def check_disputes(server, game, then):
    (dispute,) = game.get("/disputes").json()["disputes"]
    accepted = game.post(f"/disputes/{dispute['id']}/accept", status=201).json()["state"]
    assert [state["players"][1]["fortitude"] for state in (then["states"][-1], accepted)] == [18, 20]
    if "queued" in then:
        assert finished(Game(server.url, then["rematch"]), f"/disputes/{then['queued']}")["status"] == "done"


def check_home_party(server, then, place):
    """Release 1.0.0 had no parties."""
    kept = then.get("party", {"reads": {}})
    with closing(open_store(**place)) as store, closing(Games(store)) as games:
        stored = {one.id for one in games.summaries()}
        (home,) = Parties(games).summaries()
    assert stored == {then["id"], then["rematch"]["id"], kept.get("game")} - {None}
    assert home.code in server.output and home.code == kept.get("code", home.code)
    joined = server.client.post("/parties/join", {"code": home.code}, 200).json()
    party = Client(server.url, f"/v1/parties/{home.id}", kept.get("token", joined["token"]))
    for path, answer in kept["reads"].items():
        assert as_much_as(answer, party.get(path).json()) == answer, path
    party.post("/games", setup_of("gerki", "zot"), 201)
    assert party.get().json()["games"] == 1 + ("game" in kept)
