"""The `referee` command."""

import json
import os
import signal
import socket
import subprocess

import pytest
import rq

from tests.support.api_checks import STAB, problem
from tests.support.command import referee
from tests.support.live_server import REFEREE, Game, LiveServer, clean_environment, setup_of
from tests.support.services import wait_until

DUCK = "- {title: Duck!, owner: halden, like: Hide in shadows}\n"


def failure_to_serve(tmp_path, *flags):
    command = [*REFEREE, "serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path, *map(str, flags)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=30, env=clean_environment())
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def workers_on(redis):
    with redis.client() as connection:
        return [worker.pid for worker in rq.Worker.all(connection=connection) if is_running(worker.pid)]


def is_running(pid):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()
    return state[:1] not in ("", "Z")


def test_serve_prints_its_address_and_a_qr_code(sqlite_server):
    assert f"The referee is at {sqlite_server.url}" in sqlite_server.output
    assert "█▀▀▀▀▀█" in sqlite_server.output


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in failure_to_serve(tmp_path, "--port", port)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "a-file").touch()
    assert "a-file" in failure_to_serve(tmp_path / "a-file" / "data")


def test_an_unreachable_redis_gets_one_line_without_its_password(tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        line = failure_to_serve(
            tmp_path, "--redis", f"redis://:hunter2@127.0.0.1:{unanswered.getsockname()[1]}"
        )
    assert "Redis" in line
    assert "hunter2" not in line


def test_a_bad_pack_gets_one_line_and_changes_nothing(tmp_path):
    (tmp_path / "bad.yaml").write_text("- {title: Oops, type: sorcery}")
    assert '"Oops"), type' in failure_to_serve(tmp_path / "data", "--pack", tmp_path / "bad.yaml")
    assert not (tmp_path / "data").exists()


def test_ctrl_c_stops_it_with_streams_open_and_the_games_are_kept(tmp_path):
    with LiveServer(tmp_path) as server:
        game = server.client.new_game()
        state = game.move("play", **STAB)["state"]
        with game.stream():
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(5) == 0
        assert "Traceback" not in server.output
        server.start()
        assert game.state == state


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_the_worker_goes_with_its_server(tmp_path, own_redis, ending):
    with LiveServer(tmp_path, redis_url=own_redis.url) as server:
        (worker,) = wait_until(lambda: workers_on(own_redis))
        server.process.send_signal(ending)
        wait_until(lambda: not is_running(worker))


def test_a_worker_that_dies_is_replaced(tmp_path, own_redis):
    with LiveServer(tmp_path, redis_url=own_redis.url) as server:
        (worker,) = wait_until(lambda: workers_on(own_redis))
        os.kill(worker, signal.SIGKILL)
        game = server.client.new_game()
        wait_until(lambda: game.get("/recap").json()["status"] == "done")
        assert worker not in workers_on(own_redis)


def test_with_redis_down_it_answers_503_and_resumes_by_itself(tmp_path, own_redis):
    with LiveServer(tmp_path, "--no-worker", redis_url=own_redis.url) as server:
        game = server.client.new_game()
        own_redis.kill()
        problem(server.client.get("/health", None), 503, "store_unavailable")
        refused = game.post("/moves", {"type": "settle"})
        problem(refused, 503)
        assert refused.headers["Retry-After"]
        own_redis.start()
        wait_until(lambda: server.client.get("/health", None).ok)
        assert game.move("settle")["seq"] == 2

        assert game.get("/recap").json()["status"] == "queued"
        subprocess.run([*REFEREE, "worker", "--burst", "--redis", own_redis.url], check=True, timeout=60)
        assert game.get("/recap").json()["status"] == "done"


def test_packs_and_a_host_key_from_the_environment(tmp_path):
    (tmp_path / "pack.yaml").write_text(DUCK + "- {title: Boo!, owner: natyli, like: Hide in shadows}")
    env = {"REFEREE_PACK": str(tmp_path / "pack.yaml"), "REFEREE_HOST_KEY": "sésame"}
    with LiveServer(tmp_path, env=env) as server:
        api = server.client
        assert api.get("/health").json()["needs_host_key"]
        for path in ("/games", "/games/import"):
            problem(api.post(path, setup_of("halden", "zot"), headers={"Host-Key": "barley"}), 403)
        api.session.headers["Host-Key"] = "sésame"
        assert [card["title"] for card in api.new_game("halden", "zot").get("/pack").json()] == ["Duck!"]
        own = {"title": "Duck!", "owner": "halden", "type": "action", "effects": []}
        assert [card["type"] for card in api.new_game("halden", "zot", cards=[own]).get("/pack").json()] == [
            "action"
        ]
        mistaken = setup_of("halden", "zot", cards=[own | {"type": "sorcery"}])
        assert problem(api.post("/games", mistaken), 400)["field"] == "cards[0].type"


def test_the_demo_shows_rulings_a_refusal_and_their_rules():
    output = referee("demo")
    assert output.count("Refused:") == 1
    assert "NEGATE-4" in output
    assert "Deirdre: 20 Fortitude" in output
    assert "Fiona: 20 Fortitude, 2 Alcohol" in output


def test_pack_check(tmp_path):
    pack = tmp_path / "pack.yaml"
    assert "Cannot read" in referee("pack", "check", pack, status=1)
    pack.write_text(DUCK)
    assert "1 card, and no mistakes" in referee("pack", "check", pack)
    pack.write_text("- title: Potion #9\n  type: drink\n  alcohol: 2\n")
    listed, warning, verdict = referee("pack", "check", pack).splitlines()
    assert listed.startswith('1. "Potion": ') and "2 Alcohol" in listed
    assert "Potion" in warning and "#9" in warning
    assert verdict.endswith("1 card, and 1 warning.")
    pack.write_text(DUCK + "- {title: A, type: sorcery}\n- {title: B, colour: red}")
    output = referee("pack", "check", pack, status=1)
    assert 'card 2 ("A"), type' in output
    assert 'card 3 ("B"), colour' in output


@pytest.fixture
def exported(sqlite_server, tmp_path):
    game = sqlite_server.client.new_game()
    game.move("play", **STAB)
    game.move("settle")
    (tmp_path / "game.json").write_bytes(game.get("/export").content)
    return tmp_path / "game.json"


def test_replay(exported):
    assert "20 → 18" in referee("replay", exported)
    assert "20 → 18" in referee("replay", exported, "--turn", 1)
    assert referee("replay", exported, "--turn", 9, status=1).count("\n") == 1
    exported.write_bytes(exported.read_bytes()[:500])
    assert referee("replay", exported, status=1).count("\n") == 1


def test_games_are_imported_listed_exported_and_deleted(store_place, exported):
    place = (
        ["--redis", store_place["redis_url"]]
        if "redis_url" in store_place
        else ["--data", store_place["data"]]
    )
    referee("games", "import", exported, *place)
    listed = referee("games", "list", *place)
    assert "Gerki, Zot and Fiona, turn 1" in listed
    game, code = listed.split()[:2]
    copy = json.loads(referee("games", "export", code.lower(), *place))
    assert copy["entries"] == json.loads(exported.read_bytes())["entries"]
    referee("games", "delete", game, *place, input="n\n", status=1)
    referee("games", "delete", game, *place, input="y\n")
    assert "no games" in referee("games", "list", *place)
    assert "no game" in referee("games", "export", game, *place, status=1)


def test_an_import_takes_no_nul_but_takes_text_that_spells_one(exported, tmp_path):
    document, place = exported.read_text(encoding="utf-8"), ("--data", tmp_path / "imported")
    exported.write_text(document.replace("Gerki", r"Ger\u0000ki"), encoding="utf-8")
    assert "NUL" in referee("games", "import", exported, *place, status=1)
    exported.write_text(document.replace("the setup", r"the \\u0000"), encoding="utf-8")
    referee("games", "import", exported, *place)


def test_a_backup_needs_a_new_folder(tmp_path):
    assert "already there" in referee("games", "backup", tmp_path, "--data", tmp_path, status=1)
    assert "no folder" in referee("games", "backup", tmp_path / "a", "--data", tmp_path / "b", status=1)


def test_games_move_from_sqlite_to_redis_and_their_tokens_still_work(tmp_path, redis_url):
    with LiveServer(tmp_path) as server:
        created = server.client.post("/games", setup_of("gerki", "zot"), 201).json()
    assert "Moved 1 game" in referee("games", "move", "--data", tmp_path / "data", "--redis", redis_url)
    with LiveServer(tmp_path, "--no-worker", redis_url=redis_url) as server:
        assert Game(server.url, created).state == created["state"]


@pytest.mark.parametrize(
    "command", ["games list", "games export x", "games delete x", "parties list", "parties cards x"]
)
def test_a_mistyped_folder_is_an_error_and_is_left_as_it_was(command, tmp_path):
    assert "no folder" in referee(*command.split(), "--data", tmp_path / "dta", status=1)
    (tmp_path / "notes.txt").touch()
    assert "no data folder" in referee(*command.split(), "--data", tmp_path, status=1)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
