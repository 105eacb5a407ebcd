"""The services of compose.yaml, as programs on 127.0.0.1. No container engine is needed, or used."""

import json
import os
import re
import shlex
import shutil
import subprocess
import venv
from contextlib import ExitStack, contextmanager

import yaml

from tests.support.checkout import ROOT
from tests.support.live_server import clean_environment
from tests.support.services import free_port, wait_until
from tests.system.server_page import running

DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8")
# Caddy is its own certificate authority here, and tells nobody of it.
LOCAL_CADDY = """{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
"""


def compose_config(folder, dot_env):
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text(dot_env)
    assert shutil.which("docker-compose"), "The tests need docker-compose: run scripts/test."
    command = ["docker-compose", "config"]
    return subprocess.run(command, cwd=folder, env=clean_environment(), capture_output=True, text=True)


def instruction(name):
    (argument,) = re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)
    return argument


def build_image(folder):
    """Runs the Dockerfile's command in an empty environment, on the files that Docker is given.

    It leaves out the extra `camera`, which takes a minute. Gives the PATH to run its programs with.
    """
    (source := folder / "source").mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(encoding="utf-8"), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(folder / "image", symlinks=True, with_pip=True)
    path = os.pathsep.join([str(folder / "image" / "bin"), os.defpath])
    environment = clean_environment(PATH=path, PYTHONPATH="")
    install = changed(instruction("RUN"), {",camera": "", "--no-cache-dir": "--no-compile"})
    run = subprocess.run(install, shell=True, cwd=source, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    shutil.rmtree(source)
    return path


def changed(text, changes):
    for written, here in changes.items():
        assert written in text
        text = text.replace(written, here)
    return text


class Services:
    """Each has the command and the variables that Compose would give it, but for their addresses."""

    def __init__(self, folder, dot_env):
        self.folder = folder
        self._config = yaml.safe_load(compose_config(folder, dot_env).stdout)["services"]
        self._path = build_image(folder)
        self._redis, self._web = free_port(), f"127.0.0.1:{free_port()}"
        self.certificate = str(folder / "caddy" / "pki" / "authorities" / "local" / "root.crt")

    def log_of(self, service):
        return (self.folder / f"{service}.log").read_text()

    @contextmanager
    def all_but_web(self):
        with ExitStack() as programs:
            redis = f"{self._command('redis')} --bind 127.0.0.1 --port {self._redis}"
            programs.enter_context(running(redis, self.folder, "redis"))
            wait_until(lambda: "ready to accept" in self.log_of("redis").lower())
            programs.enter_context(self._from_image("worker", self._command("worker")))
            programs.enter_context(self._caddy())
            wait_until(lambda: "certificate obtained" in self.log_of("caddy"), seconds=60)
            yield

    def web(self):
        command = shlex.join(json.loads(instruction("CMD")))
        return self._from_image("web", changed(command, {"0.0.0.0:8000": self._web}))

    def _command(self, service):
        command = self._config[service]["command"]
        return command if isinstance(command, str) else shlex.join(command)

    def _from_image(self, service, command):
        variables = self._config[service]["environment"] | {"PYTHONPATH": "", "HOME": "/nonexistent"}
        address = {"//redis:6379": f"//127.0.0.1:{self._redis}"}
        variables["REFEREE_REDIS"] = changed(variables["REFEREE_REDIS"], address)
        return running(command, self.folder, service, self._path, **variables)

    def _caddy(self):
        assert shutil.which("caddy"), "The tests need caddy: run scripts/test."
        written = (ROOT / "Caddyfile").read_text(encoding="utf-8")
        here = changed(written, {"\n{\n": f"\n{LOCAL_CADDY}", "web:8000": self._web})
        (self.folder / "Caddyfile").write_text(here)
        own_files = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        return running("caddy run", self.folder, "caddy", **own_files, **self._config["caddy"]["environment"])
