"""The OpenAPI document: current, true to its examples, and true to the server."""

import shutil
import subprocess
import sys

import jsonschema_rs
import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from api import openapi
from tests.support.api_checks import STAB
from tests.support.checkout import ROOT
from tests.support.live_server import LiveServer, clean_environment

SPEC = ROOT / "openapi.yaml"
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


@pytest.fixture(scope="module")
def document():
    return openapi.document()


def faults(document, schema, value):
    validator = jsonschema_rs.Draft202012Validator({**schema, "components": document["components"]})
    return [error.message for error in validator.iter_errors(value)]


def test_openapi_yaml_is_current():
    is_current = SPEC.read_text(encoding="utf-8") == openapi.as_yaml()
    assert is_current, "openapi.yaml is stale. Run: referee openapi --output openapi.yaml"


def test_the_server_gives_the_same_document(sqlite_server):
    assert sqlite_server.client.get("/openapi.json").json() == yaml.load(openapi.as_yaml(), yaml.CSafeLoader)


def test_moves_and_effects_are_true_unions(document):
    for name, tag in [("Move", "type"), ("Effect", "do")]:
        union = document["components"]["schemas"][name]
        assert union["discriminator"]["propertyName"] == tag
        assert [each["$ref"] for each in union["oneOf"]] == list(union["discriminator"]["mapping"].values())
    move = {"$ref": "#/components/schemas/Move"}
    assert faults(document, move, {"type": "settle", "card": "Wine"})
    assert faults(document, move, {"type": "describe", "card": {"effects": [{"do": "dance"}]}})


def test_each_example_fits_its_schema(document):
    for name, schema in document["components"]["schemas"].items():
        for example in schema.get("examples", ()):
            assert not faults(document, schema, example), name
    for name, response in document["components"]["responses"].items():
        (content,) = response["content"].values()
        assert not faults(document, content["schema"], content["example"]), name


def test_the_example_setups_and_moves_are_accepted(document, sqlite_server):
    schemas, api = document["components"]["schemas"], sqlite_server.client
    created, *_ = (api.post("/games", setup, 201).json() for setup in schemas["Setup"]["examples"])
    token = {"Authorization": f"Bearer {created['token']}"}
    first, second, *rest = schemas["Move"]["examples"]
    assert api.post(f"/games/{created['id']}/validate", second, 200, headers=token).json()["legal"]
    for move in (first, *rest):
        api.post(f"/games/{created['id']}/moves", move, 201, headers=token)


def test_a_streamed_entry_fits_its_schema(document, game):
    with game.stream() as stream:
        game.move("play", **STAB)
        assert not faults(document, {"$ref": "#/components/schemas/StreamedEntry"}, stream.next_entry())


def test_schemathesis_finds_no_500_and_no_answer_off_the_spec(store_place, tmp_path):
    with LiveServer(tmp_path, redis_url=store_place.get("redis_url")) as server:
        game = server.client.new_game()
        game.move("play", **STAB)
        game.move("settle")
        dispute = game.post("/disputes", {"seq": 2, "drop": True, "claim": "No"}, 202).json()["id"]
        (tmp_path / "schemathesis.toml").write_text(
            f'headers = {{ Authorization = "Bearer {game.token}" }}\n'
            f'parameters = {{ "path.id" = "{game.id}", "path.dispute" = "{dispute}" }}\n'
        )
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/v1/openapi.json"]
        command += ["--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "5", "--seed", "1"]
        command += ["--suppress-health-check", "too_slow"]
        # A stream never ends.
        command += ["--exclude-operation-id", "follow_game", "--generation-database", "none", "--no-color"]
        run = subprocess.run(
            command, cwd=tmp_path, env=clean_environment(NO_PROXY="127.0.0.1"), capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert game.state["seq"] > 3, "no generated write got through"
        assert "Traceback" not in server.output


def test_the_explorer_works_with_nothing_but_this_server(sqlite_server):
    chromium = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome")))
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        asked, complaints = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(f"{sqlite_server.url}/docs")
        page.get_by_text("Start a game", exact=True).click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text(
            "201", timeout=20_000
        )
    assert [url for url in asked if not url.startswith((sqlite_server.url, "data:"))] == []
    assert complaints == []
