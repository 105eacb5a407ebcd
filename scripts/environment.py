"""The virtual environment that `scripts/run` and `scripts/test` share. Needs the standard library alone."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PIP_LOG = VENV / "pip.log"
OLDEST_PYTHON = (3, 11)
PINNED = ("-c", "constraints.txt")
WHEELS = "--only-binary=:all:"
_UNREACHABLE = re.compile(
    r"Could not fetch URL \S+ (connection error|timed out|There was a problem confirming)"
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fingerprint(*names: str) -> str:
    """Changes when one of these files does, or when the checkout moves."""
    contents = [(ROOT / name).read_bytes() for name in names if (ROOT / name).exists()]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *contents])).hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def prepare(extra: str = "") -> None:
    """Install the project, with an extra such as `dev`, unless that is already done."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The referee needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    wanted = fingerprint("pyproject.toml", "constraints.txt")
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and is_stamped(stamp, wanted):
        return
    say(f"Setting up {VENV}. This takes a minute, once.")
    if not _has_pip():
        _create()
    _install_libraries(extra)
    for done in (stamp, VENV / "installed-base"):
        done.write_text(wanted)


def _install_libraries(extra: str) -> None:
    """Where a pinned version has no wheel, another version's wheel is likelier to work than compiling."""
    for flags in ((WHEELS, *PINNED), (WHEELS,), PINNED):
        if _installs(extra, "--quiet", *flags):
            return
        if PIP_LOG.exists() and _UNREACHABLE.search(PIP_LOG.read_text(encoding="utf-8", errors="replace")):
            sys.exit("pip could not reach the package index. The first run needs the internet.")
    sys.exit(
        f"pip could not install the referee's libraries for {_this_python()}. If it says above that one has "
        f"no matching version, or failed to build, try another version of Python. Its log is {PIP_LOG}."
    )


def _this_python() -> str:
    return f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"


def prepare_camera(*, again: bool = False) -> bool:
    """Install the card reader, and say whether it is there. A failure is remembered, unless `again`.

    Otherwise a laptop with no internet would wait for pip at every start.
    """
    wanted = fingerprint("pyproject.toml", "constraints.txt")
    installed, failed = VENV / "installed-camera", VENV / "no-camera"
    if is_stamped(installed, wanted):
        return True
    if again or not is_stamped(failed, wanted):
        say("Installing the card reader, a download of about 150 MB, once. Ctrl-C goes on without it.")
        with suppress(KeyboardInterrupt):
            # Compiling would take an hour. An older system may have wheels of older versions alone.
            wheels = WHEELS, "--retries=1"
            if _installs("camera", *wheels, *PINNED) or _installs("camera", *wheels):
                installed.write_text(wanted)
                return True
        failed.write_text(wanted)
    say(
        f"Cards cannot be read from photos here. That takes the internet once, and an onnxruntime "
        f"that is built for {_this_python()}. To try installing it again, delete {failed}."
    )
    return False


def _installs(extra: str, *flags: str) -> bool:
    """The log is named in a variable, which also reaches the pip that fetches the build's own packages."""
    PIP_LOG.unlink(missing_ok=True)
    install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *flags]
    project = f".[{extra}]" if extra else "."
    environment = {**os.environ, "PIP_LOG": str(PIP_LOG)}
    return not subprocess.call([*install, "-e", project], cwd=ROOT, env=environment, stdout=sys.stderr)


def _has_pip() -> bool:
    return PYTHON.exists() and not subprocess.call(
        [str(PYTHON), "-c", "import pip"], stderr=subprocess.DEVNULL
    )


def _create() -> None:
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit(
            "This Python cannot make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv"
        )
    except OSError as error:
        sys.exit(f"Cannot create {VENV}: {error.strerror}.")
