"""Has a release write a data folder and a Redis, and saves both with what it answered.

    python -m tests.system.make_released_stores CHECKOUT VERSION

CHECKOUT holds that release's source. Run this once for each release, and never again for an old one.
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.game_in_store import HIT_DEIRDRE, ORDER, PROTECT, SETTLE, drink, quiet_turns
from tests.support.live_server import Game, LiveServer, setup_of
from tests.support.parties import Party
from tests.support.services import RedisServer, wait_until

FOLDER = Path(__file__).parent / "released_stores"
JAB = {
    "title": "Jab",
    "owner": "zot",
    "type": "action",
    "effects": [{"do": "fortitude", "who": "target", "by": -1}],
}
CLAIM = {"seq": 3, "insert": [PROTECT], "claim": "I would have Ignored that"}


def finished(game, path):
    return wait_until(lambda: (report := game.get(path).json())["status"] in ("done", "failed") and report)


def played(server):
    """A game with each kind of token, a changed code, a dispute and a snapshot; and its rematch."""
    created = server.client.post("/games", setup_of("fiona", "deirdre", "zot", cards=[JAB]), 201).json()
    game, keyed = Game(server.url, created), []

    def with_key(path, body):
        key = f"key-{len(keyed)}"
        answer = game.post(path, body, headers={"Idempotency-Key": key})
        assert answer.ok, answer.text
        keyed.append(
            {"key": key, "path": path, "body": body, "status": answer.status_code, "answer": answer.json()}
        )
        return answer.json()

    tokens = {"table": game.token, "seat": game.join("deirdre").token, "watcher": game.join().token}
    revoked = game.join("zot").token
    with_key("/revoke", {"player": "zot"})
    with_key("/moves", HIT_DEIRDRE)
    others = quiet_turns(("deirdre", "zot"), ("zot", "fiona"), ("fiona", "deirdre")) * 2
    for move in (SETTLE, ORDER, drink("Wine"), *others):
        game.post("/moves", move, 201)
    with_key("/undo", {})
    with_key("/redo", {})
    with_key("/amend", {"seq": 5, "drop": True, "insert": [drink("Light Ale")]})
    finished(game, f"/disputes/{with_key('/disputes', CLAIM)['id']}")
    finished(game, "/recap")
    code, rematch = with_key("/code", {})["code"], with_key("/rematch", {})
    return {
        "id": game.id,
        "format": game.get("/export").json()["version"],
        "code": code,
        "old_code": game.code,
        "tokens": tokens,
        "revoked": revoked,
        "keyed": keyed,
        "states": [game.get(f"?at={seq}").json() for seq in range(1, game.state["seq"] + 1)],
        "reads": {path: game.get(path).json() for path in ("/log", "/disputes", "/pack")},
        "rematch": rematch,
        "party": home_party(server),
    }


def home_party(server):
    """With a card, a new name and a finished game."""
    party = Party(server, server.party_code)
    party.add(JAB)
    party.post("/name", {"name": "Thursday’s table"}).raise_for_status()
    game = party.finished_game("Ben")
    reads = {path: party.get(path).json() for path in ("", "/cards", "/games", "/standings", "/log")}
    return {"code": party.code, "token": party.token, "game": game.id, "reads": reads}


def keys_of(client):
    """The commands that make each lasting key again, since an older Redis cannot read a newer dump."""
    for key in sorted(key for key in client.scan_iter() if client.ttl(key) < 0):
        match client.type(key):
            case b"string":
                yield b"SET", key, client.get(key)
            case b"hash":
                yield from ((b"HSET", key, *item) for item in client.hgetall(key).items())
            case b"stream":
                for id, fields in client.xrange(key):
                    yield b"XADD", key, id, *(part for item in fields.items() for part in item)
            case b"list":
                yield b"RPUSH", key, *client.lrange(key, 0, -1)
            case b"set":
                yield b"SADD", key, *client.smembers(key)
            case b"zset":
                yield from (
                    (b"ZADD", key, b"%f" % score, one)
                    for one, score in client.zrange(key, 0, -1, withscores=True)
                )


def save(path, content):
    path.write_bytes(
        gzip.compress(content if isinstance(content, bytes) else json.dumps(content).encode(), mtime=0)
    )


def main(checkout, version):
    saved, release = FOLDER / version, {"PYTHONPATH": checkout}
    saved.mkdir(parents=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        with LiveServer(folder, env=release) as server:
            answers = {"sqlite": played(server)}
        for file in (folder / "data").iterdir():
            save(saved / f"{file.name}.gz", file.read_bytes())
        redis = RedisServer(folder, durable=False).start()
        try:
            with LiveServer(folder, env=release, redis_url=redis.url) as server:
                answers["redis"] = game = played(server)
            with LiveServer(folder, "--no-worker", env=release, redis_url=redis.url) as server:
                rematch = Game(server.url, game["rematch"])
                rematch.move("draw", player="fiona")
                game["queued"] = rematch.post(
                    "/disputes", {"seq": 2, "drop": True, "claim": "No"}, 202
                ).json()["id"]
            commands = [[part.decode("latin-1") for part in command] for command in keys_of(redis.client())]
        finally:
            redis.kill()
    save(saved / "redis.json.gz", commands)
    save(saved / "answers.json.gz", answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
