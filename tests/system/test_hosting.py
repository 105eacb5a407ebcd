"""The Dockerfile, compose.yaml and the Caddyfile, as far as they can be run with no container engine."""

import json
import re
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import pytest

from api import limits
from events.limits import FAILED_JOINS
from tests.support.api_checks import STAB, problem
from tests.support.checkout import ROOT
from tests.support.live_server import Client, is_up, setup_of
from tests.support.services import free_port, wait_until
from tests.system.compose import Services, changed, compose_config
from workers.photos.limits import BYTES as PHOTO_BYTES

PAGE = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
(DOT_ENV,) = re.findall(r"^```ini\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
HOST_KEY = re.search("REFEREE_HOST_KEY='(.+)'", DOT_ENV)[1]


@pytest.mark.parametrize("variable", ["REFEREE_HOST_NAME", "REFEREE_HOST_KEY"])
def test_compose_does_not_start_without_either_setting(tmp_path, variable):
    run = compose_config(tmp_path, re.sub(f"{variable}=.*", f"{variable}=", DOT_ENV))
    assert run.returncode != 0
    assert variable in run.stderr and "in the file .env" in run.stderr


def test_the_services_together(tmp_path):
    address = f"127.0.0.1:{free_port()}"
    services = Services(tmp_path, changed(DOT_ENV, {"referee.example.org": address}))

    def trusting(client):
        client.session.verify = services.certificate
        return client

    api = trusting(Client(f"https://{address}"))
    with services.all_but_web():
        api.post("/games", {}, 502, headers={"Host-Key": HOST_KEY})
        with services.web():
            wait_until(lambda: is_up(api), seconds=60)
            problem(api.post("/games", setup_of("gerki", "zot")), 403, "host_key_needed")
            api.session.headers["Host-Key"] = HOST_KEY
            game = trusting(api.new_game())
            assert game.get("/invite").json()["link"] == f"{api.url}/#join={game.code}"
            assert "/js/main.js" in trusting(Client(api.url, "")).get("/").text
            check_a_stream_is_not_held_back(game)
            check_the_largest_requests_arrive(api, game)
            check_wrong_codes_count_against_their_own_sender(game)
            wait_until(lambda: game.get("/recap").json()["status"] == "done", seconds=60)

    assert '"status":502' in services.log_of("caddy")
    logs = "".join(map(services.log_of, ("caddy", "web", "worker")))
    assert not [text for text in (HOST_KEY, game.token, game.code, "Traceback", "Redis has") if text in logs]


def check_a_stream_is_not_held_back(game):
    """Over HTTP/2 and with compression on offer, as a browser asks for it."""
    command = ["curl", "--silent", "--http2", "--compressed", "--no-buffer", "--include", "--max-time", "30"]
    command += ["--noproxy", "*", "--cacert", game.session.verify, "--oauth2-bearer", game.token]
    with subprocess.Popen([*command, f"{game.url}{game.base}/stream"], stdout=subprocess.PIPE) as curl:
        try:
            assert next(curl.stdout).startswith(b"HTTP/2 200")
            assert b": open\n" in curl.stdout
            state = game.move("play", headers={"Connection": "upgrade"}, **STAB)["state"]
            data = next(line for line in curl.stdout if line.startswith(b"data: "))
            assert json.loads(data[6:])["state"] == state
        finally:
            curl.kill()
    assert game.call("HEAD", "/stream", 200).content == b""


def check_the_largest_requests_arrive(api, game):
    export, as_json = game.get("/export").content.ljust(PHOTO_BYTES), {"Content-Type": "application/json"}
    for body in (export, iter([export])):
        api.call("POST", "/games/import", 201, data=body, headers=as_json)
    problem(api.get("/" + "a" * (limits.URL_BYTES - len("GET /v1/ HTTP/1.1")), 404), 404, "not_found")


def check_wrong_codes_count_against_their_own_sender(game):
    def join(source, code, claimed):
        trust = ssl.create_default_context(cafile=game.session.verify)
        headers = {"Content-Type": "application/json", "X-Forwarded-For": claimed}
        with closing(
            HTTPSConnection(urlsplit(game.url).netloc, source_address=(source, 0), context=trust)
        ) as phone:
            phone.request("POST", "/v1/join", json.dumps({"code": code}), headers)
            return phone.getresponse().status

    guesses = [join("127.0.0.2", "WRONG", f"192.0.2.{each}") for each in range(FAILED_JOINS + 1)]
    assert guesses == [404] * FAILED_JOINS + [429]
    assert join("127.0.0.3", game.code, "127.0.0.2") == 200
