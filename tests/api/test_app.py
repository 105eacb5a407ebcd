"""What is easier to see from inside the process: limits made small, faults brought about, other settings."""

import os
from contextlib import ExitStack, closing
from ipaddress import IPv4Address

import msgspec
import pytest

from api import limits, network
from api.app import create_app
from api.http.resource import encoded
from api.service import Service
from api.settings import ServerSettings
from events import Games, LogEntry
from referee.model.events import Doubt, Event
from tests.support.live_server import setup_of


@pytest.fixture
def client_with(tmp_path):
    with ExitStack() as services:

        def client(**settings):
            service = services.enter_context(
                closing(Service(ServerSettings(data=tmp_path / "data", **settings)))
            )
            return create_app(service).test_client()

        yield client


def new_game(client):
    created = client.post("/v1/games", json=setup_of("gerki", "zot")).json
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {created['token']}"
    return f"/v1/games/{created['id']}"


def test_what_rests_on_an_open_question_is_marked_as_a_default():
    events = [
        Event(type="gold", text="", rules=rules) for rules in [("LOSE-1", "Q-3"), ("VQ-2",), ("LOSE-1",)]
    ]
    warnings = (Doubt(code="", text="", rules=("Q-1",)),)
    heading = {"seq": 2, "kind": "move", "turn": 1, "at": "", "by": None, "label": "", "undone": False}
    shown = msgspec.json.decode(
        encoded(LogEntry(**heading, move={}, events=tuple(events), warnings=warnings))
    )
    assert [each.get("default") for each in shown["events"] + shown["warnings"]] == [True, True, None, True]


def test_streams_have_a_limit_and_a_closed_one_gives_up_its_place(client_with, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_PER_GAME", 2)
    client = client_with()
    path = f"{new_game(client)}/stream"
    with client.get(path), client.get(path):
        refused = client.get(path)
    assert (refused.status_code, refused.json["code"]) == (429, "too_many_streams")
    with client.get(path) as again:
        assert again.status_code == 200


def test_wrong_codes_are_rate_limited_for_each_client_behind_a_proxy(client_with):
    client = client_with(proxies=1)

    def guess(address):
        return client.post("/v1/join", json={"code": "WRONG"}, headers={"X-Forwarded-For": address})

    guesses = [guess("192.0.2.1") for _ in range(30)]
    assert (guesses[0].status_code, guesses[-1].status_code) == (404, 429)
    assert int(guesses[-1].headers["Retry-After"]) > 0
    assert guess("192.0.2.2").status_code == 404


def test_guesses_at_the_host_key_are_rate_limited_apart_from_joins(client_with):
    client = client_with(proxies=1, host_key="sesame")

    def start(key, address="192.0.2.1"):
        headers = {"Host-Key": key, "X-Forwarded-For": address}
        return client.post("/v1/games", json=setup_of("gerki", "zot"), headers=headers)

    assert {start("").status_code for _ in range(20)} == {403}
    code = start("sesame").json["code"]
    assert [start("barley").status_code for _ in range(11)] == [403] * 10 + [429]
    assert start("sesame").json["code"] == "too_many_host_keys"
    assert start("sesame", "192.0.2.2").status_code == 201
    joined = client.post("/v1/join", json={"code": code}, headers={"X-Forwarded-For": "192.0.2.1"})
    assert joined.status_code == 200


def test_with_no_proxy_a_forwarded_address_is_not_believed(client_with):
    client = client_with()
    for n in range(30):
        guess = client.post("/v1/join", json={"code": "WRONG"}, headers={"X-Forwarded-For": f"192.0.2.{n}"})
    assert guess.status_code == 429


def test_a_fault_of_ours_is_a_problem_and_logs_no_token(client_with, monkeypatch, caplog):
    client = client_with()
    game = new_game(client)
    token = client.environ_base["HTTP_AUTHORIZATION"].split()[1]
    monkeypatch.setattr(Games, "log", lambda *_: 1 / 0)
    response = client.get(f"{game}/log?token={token}")
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "ZeroDivisionError" in caplog.text
    assert token not in caplog.text


@pytest.mark.parametrize(("host", "linked"), [("0.0.0.0", "192.0.2.7"), ("127.0.0.1", "localhost")])
def test_an_invitation_asked_for_on_loopback_links_to_the_lan_if_served(
    client_with, monkeypatch, host, linked
):
    monkeypatch.setattr(network, "lan_address", lambda: "192.0.2.7")
    client = client_with(host=host)
    link = client.get(f"{new_game(client)}/invite", base_url="http://localhost:8000").json["link"]
    assert link.startswith(f"http://{linked}:8000/#join=")


def test_the_lan_address_is_that_of_a_real_interface():
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "VirtualBox Host-Only": "192.168.56.1"}
    found |= {"eth0": "169.254.3.3", "wlan0": "10.0.0.5"}
    interfaces = [(name, IPv4Address(address)) for name, address in found.items()]
    assert network.likeliest(interfaces) == "10.0.0.5"
    assert network.likeliest(interfaces[:1]) is None


@pytest.fixture
def phone_app(client_with, tmp_path):
    folder = tmp_path / "static"
    folder.mkdir()
    for name in ("index.html", "app.js", "app.css"):
        (folder / name).write_text("one")
    client = client_with()
    client.application.config["PHONE_APP"] = folder
    return client, folder


def test_the_apps_files_have_their_types_and_a_strict_policy(phone_app):
    client, _ = phone_app
    for path, mimetype in {
        "/": "text/html",
        "/static/app.js": "text/javascript",
        "/static/app.css": "text/css",
    }.items():
        with client.get(path) as response:
            assert (response.status_code, response.mimetype) == (200, mimetype)
            assert response.headers["X-Content-Type-Options"] == "nosniff"
            assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
            assert "unsafe" not in response.headers["Content-Security-Policy"]
    for path in ("/static/none.js", "/static/../data", "/static/a%00", "/static/" + "x" * 5000):
        assert client.get(path).json["code"] == "not_found"


def test_an_upgrade_is_seen_even_when_a_file_keeps_its_size_and_date(phone_app):
    client, folder = phone_app
    with client.get("/static/app.js") as first:
        assert first.headers["Cache-Control"] == "no-cache"
        cached = {"If-None-Match": first.headers["ETag"]}
    with client.get("/static/app.js", headers=cached) as unchanged:
        assert unchanged.status_code == 304
    before = (folder / "app.js").stat()
    (folder / "new.js").write_text("two")
    os.utime(folder / "new.js", ns=(before.st_atime_ns, before.st_mtime_ns))
    (folder / "new.js").replace(folder / "app.js")
    with client.get("/static/app.js", headers=cached) as upgraded:
        assert upgraded.text == "two"
