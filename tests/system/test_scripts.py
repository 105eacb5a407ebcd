"""How the scripts get what they need, and what they say when they cannot."""

import os
import shutil
import socket
import subprocess
import sys

from tests.support.checkout import ROOT

SCRIPTS = ROOT / "scripts"


def require_redis(folder, apt_get):
    """With nothing on PATH but this apt-get, and a sudo that lets anyone in."""
    for name, body in {"apt-get": apt_get, "sudo": '[ "$1" = -n ] || exec "$@"'}.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    command = [sys.executable, "-c", "import system_packages; system_packages.require('Redis')"]
    return subprocess.run(command, cwd=SCRIPTS, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_a_missing_program_is_installed(tmp_path):
    installs = f'[ "$1" = update ] || {shutil.which("cp")} "$0" "{tmp_path}/redis-server"'
    assert require_redis(tmp_path, installs).returncode == 0
    assert (tmp_path / "redis-server").exists()


def test_where_it_cannot_be_installed_the_command_is_given(tmp_path):
    result = require_redis(tmp_path, "exit 100")
    assert result.returncode == 1
    assert "apt-get install -y -qq --no-install-recommends redis-server" in result.stderr


def test_a_first_run_that_fails_blames_the_internet_only_when_that_is_the_cause(tmp_path):
    (tmp_path / "scripts").mkdir()
    for name in ("scripts/run", "scripts/environment.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / name)

    def last_words(**pip_settings):
        """With the real pip, which has no other place to look for packages."""
        environment = {"PATH": os.defpath, "PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", **pip_settings}
        command = [sys.executable, tmp_path / "scripts" / "run"]
        run = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert run.returncode == 1
        return run.stderr.splitlines()[-1]

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "needs the internet" in last_words(PIP_INDEX_URL=f"http://127.0.0.1:{deaf.getsockname()[1]}")
    with_no_version = last_words(PIP_NO_INDEX="1")
    assert f"Python {sys.version.split()[0]}" in with_no_version and "internet" not in with_no_version
