"""Installed into an empty environment outside the checkout, the referee is whole."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.api_checks import STAB
from tests.support.checkout import ROOT
from tests.support.live_server import Client, LiveServer

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, folder=None):
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The tree as it is now, committed or not."""
    left_out = shutil.ignore_patterns(
        ".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "node_modules"
    )
    return shutil.copytree(ROOT, tmp_path / "source", ignore=left_out)


def wheel_of(source):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", source / "dist", source)
    (wheel,) = (source / "dist").glob("*.whl")
    return wheel


def git_url_of(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "--no-verify", "--message", "All of it")):
        run(*git, *step, folder=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def install(source, tmp_path, monkeypatch):
    """Installs into an empty environment, and gives the folder of its programs."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create("environment", symlinks=True)

    def installed(requirement):
        pinned = ("--constraint", source / "constraints.txt")
        run(*PIP, "--python", "environment", "install", "--no-compile", *pinned, requirement)
        return tmp_path / "environment" / "bin"

    return installed


@pytest.mark.parametrize("packaged", [wheel_of, git_url_of], ids=["wheel", "git"])
def test_it_serves_the_app_the_cards_and_the_api(source, packaged, install, tmp_path):
    referee = install(packaged(source)) / "referee"
    static = source / "api" / "static"
    files = {path.relative_to(static): path.read_bytes() for path in static.rglob("*") if path.is_file()}
    shutil.rmtree(source)

    with LiveServer(tmp_path, program=[referee]) as server:
        pages, api = Client(server.url, ""), server.client
        assert "/js/main.js" in pages.get("/").text
        assert {name: pages.get(f"/static/{name.as_posix()}").content for name in files} == files
        pages.get("/docs/swagger/swagger-ui-bundle.js")
        assert "/games" in str(api.get("/openapi.json").json()["paths"])
        assert api.get("/cards?q=stuck in your back").json()["cards"][0]["title"] == STAB["card"]
        assert api.get("/queries/ask?q=what is a chaser").json()["answers"]
        game = api.new_game()
        game.move("play", **STAB)
        assert game.move("settle")["state"]["players"][1]["fortitude"] == 18
    assert "Refused:" in run(referee, "demo")
    typed = {path.parent.name for path in tmp_path.glob("environment/lib/*/site-packages/*/py.typed")}
    assert typed >= {"referee", "events", "workers", "api"}
