"""How `scripts/test` gets the programs that it needs, against a stand-in package manager."""

import shutil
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
