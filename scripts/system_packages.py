"""The programs that the tests need, from the system's package manager."""

import os
import shlex
import shutil
import subprocess
import sys

from environment import say

# The names that each program goes by. The first is its package's too, unless PACKAGES says otherwise.
NAMES = {
    "Redis": ("redis-server",),
    "Chromium": ("chromium", "chromium-browser", "google-chrome", "chrome"),
    "nginx": ("nginx", "/usr/sbin/nginx"),
    "Caddy": ("caddy",),
    "Compose": ("docker-compose",),
    "openssl": ("openssl",),
    "git": ("git",),
    "curl": ("curl",),
    "jq": ("jq",),
    "ps": ("ps",),
    "Node.js": ("npm",),
}
PACKAGES = {
    "apt-get": {"ps": "procps", "Node.js": "nodejs npm"},
    "dnf": {"Redis": "redis", "ps": "procps-ng", "Node.js": "nodejs npm"},
    "pacman": {"Redis": "valkey", "ps": "procps-ng", "Node.js": "nodejs npm"},
    "apk": {"Redis": "redis", "ps": "procps", "Node.js": "nodejs npm"},
    "brew": {"Redis": "redis", "Node.js": "node"},
}
INSTALL = {
    "apt-get": ("apt-get update -qq", "apt-get install -y -qq --no-install-recommends {}"),
    "dnf": ("dnf install -y {}",),
    "pacman": ("pacman -S --needed --noconfirm {}",),
    "apk": ("apk add {}",),
    "brew": ("brew install {}",),
}


def require(*programs: str) -> None:
    """Install those that are missing, or stop and say what to run. Never asks for a password."""
    missing = _missing(programs)
    if not missing:
        return
    manager = next(filter(shutil.which, INSTALL), None)
    if manager is None:
        sys.exit(f"The tests need {', '.join(missing)}. Install that, put it on PATH and run this again.")
    packages = " ".join(PACKAGES[manager].get(program, NAMES[program][0]) for program in missing)
    commands = [command.format(packages) for command in INSTALL[manager]]
    sudo = "" if manager == "brew" or _is_root() else "sudo "
    if not sudo or (shutil.which("sudo") and _runs("sudo -n true", quietly=True)):
        say(f"Installing {', '.join(missing)} with {manager}.")
        if servers := [program for program in missing if program in ("Redis", "nginx", "Caddy")]:
            say(f"That may also start {' and '.join(servers)} as a service, which the tests do not need.")
        if all(_runs(sudo + command) for command in commands) and not _missing(programs):
            return
    steps = "\n".join(f"    {sudo}{command}" for command in commands)
    sys.exit(f"The tests need {', '.join(missing)}. Run this, then scripts/test again:\n\n{steps}\n")


def _missing(programs: tuple[str, ...]) -> list[str]:
    return [program for program in programs if not any(map(shutil.which, NAMES[program]))]


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _runs(command: str, quietly: bool = False) -> bool:
    return not subprocess.call(
        shlex.split(command),
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL if quietly else None,
    )
