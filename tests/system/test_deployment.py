"""docs/server.md, run as it is written, but for its ports and paths."""

import json
import os
import re
import shutil
from contextlib import ExitStack

import pytest

from api.cli.serve import serve
from tests.support.api_checks import STAB, problem
from tests.support.live_server import Client, Game, LiveServer, is_up, setup_of
from tests.support.services import free_port, wait_until
from tests.system.phones import Tapper, Watcher, check_each_tap_is_there_once
from tests.system.server_page import PAGE, SEARCH_PATH, example, running, shell

NGINX = """
daemon off; pid nginx.pid; events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    {server}
}}
"""


@pytest.fixture
def deployed(tmp_path):
    """Redis, a worker, gunicorn and nginx. Gives nginx's URL and gunicorn's."""
    redis, web, front = free_port(), free_port(), free_port()
    (tmp_path / "redis.conf").write_text(example("appendonly", {"6379": redis, "/var/lib/redis": tmp_path}))
    site = example("proxy_pass", {"8000": web, "443 ": f"127.0.0.1:{front} ", "/etc/ssl/referee": tmp_path})
    as_root = "user root;" if os.geteuid() == 0 else ""
    (tmp_path / "nginx.conf").write_text(as_root + NGINX.format(server=site))
    certificate = (
        "-subj /CN=referee -addext subjectAltName=IP:127.0.0.1 -out fullchain.pem -keyout privkey.pem"
    )
    shell(f"openssl req -x509 -nodes -newkey rsa:2048 {certificate}", tmp_path)
    assert shutil.which("nginx", path=SEARCH_PATH), "The tests need nginx: run scripts/test."
    with ExitStack() as programs:
        programs.enter_context(running("redis-server redis.conf", tmp_path, "redis"))
        wait_until(lambda: "ready to accept" in (tmp_path / "redis.log").read_text().lower())
        script = example("gunicorn --config", {":6379/": f":{redis}/", ":8000 ": f":{web} "})
        programs.enter_context(running(script, tmp_path, "referee"))
        programs.enter_context(running("nginx -p . -c nginx.conf -e stderr", tmp_path, "nginx"))
        yield f"https://127.0.0.1:{front}", f"http://127.0.0.1:{web}"


def test_the_server_for_many_tables(deployed, tmp_path):
    front, web = deployed

    def trusting(client):
        client.session.verify = str(tmp_path / "fullchain.pem")
        return client

    api = trusting(Client(front))
    wait_until(lambda: is_up(api), seconds=60)
    problem(api.post("/games", setup_of("gerki", "zot")), 403, "host_key_needed")
    api.session.headers["Host-Key"] = "a long secret"
    game = trusting(api.new_game())
    assert game.get("/invite").json()["link"] == f"{front}/#join={game.code}"

    with ExitStack() as phones:
        tappers = [phones.enter_context(Tapper(game, f"Phone {n}", web)) for n in range(4)]
        watchers = [phones.enter_context(Watcher(game, web)) for _ in range(2)]
        tappers[0].wait_for_more(10)
        check_each_tap_is_there_once(game, tappers, watchers)
        for watcher in watchers:
            watcher.leaving.set()
        with game.get("/stream", stream=True) as stream:
            state = game.move("play", **STAB)["state"]
            data = next(line for line in stream.iter_lines(None) if line.startswith(b"data: "))
            assert json.loads(data[6:])["state"] == state
    wait_until(lambda: game.get("/recap").json()["status"] == "done", seconds=60)
    large = game.get("/export").content.ljust(3 * 2**20)
    api.call("POST", "/games/import", 201, data=large, headers={"Content-Type": "application/json"})

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert f"POST {game.base}/moves" in logs
    unwanted = game.token, game.code, "a long secret", "Traceback", "Redis has"
    assert not [text for text in unwanted if text in logs]


def variables_of(store_place):
    names = {"data": "REFEREE_DATA", "redis_url": "REFEREE_REDIS"}
    return {names[name]: str(value) for name, value in store_place.items()}


def test_looking_after_the_games(own_server, store_place, tmp_path):
    game = own_server.client.new_game()
    said = shell(example("games delete"), tmp_path, **variables_of(store_place))
    game.get(status=401)
    joined = own_server.client.post("/join", {"code": re.search(r"code is (.+)\.", said)[1]}, 200)
    assert joined.json()["state"]["players"][0]["name"] == "Gerki"


def test_a_backup_of_either_store_is_restored_to_either(own_server, store_place, own_redis, tmp_path):
    game = own_server.client.new_game()
    tap = {"Idempotency-Key": "before the backup"}
    kept = game.move("play", headers=tap, **STAB)
    assert "Copied 1 game" in shell(example("games backup"), tmp_path, **variables_of(store_place))
    game.move("settle")
    shell(re.search("`(referee games move .*?)`", PAGE)[1], tmp_path, REFEREE_REDIS=own_redis.url)
    (tmp_path / "restored").mkdir()
    for place in (("--data", tmp_path / "friday"), ("--redis", own_redis.url)):
        with LiveServer(tmp_path / "restored", "--no-worker", *place) as server:
            restored = Game(server.url, {"id": game.id, "token": game.token, "code": game.code})
            assert restored.move("play", headers=tap, **STAB) == kept
            assert restored.join("zot").state == kept["state"]


def test_each_flag_is_listed_with_its_variable():
    for option in serve.params:
        variable = option.envvar or f"REFEREE_{option.name.upper()}"
        assert re.search(rf"\| `{option.opts[0]}[ A-Z]*` \| `{variable}` \|", PAGE), option.name
