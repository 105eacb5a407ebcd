"""The examples of docs/server.md, and running them in a shell."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.checkout import ROOT
from tests.support.live_server import clean_environment

PAGE = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
SEARCH_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])


def example(holding, changes=()):
    (text,) = [text for text in re.findall(r"^```\w+\n(.*?)^```", PAGE, re.S | re.M) if holding in text]
    for written, here in dict(changes).items():
        assert written in text
        text = text.replace(written, str(here))
    return text


def shell(script, folder, **variables):
    environment = clean_environment(PATH=SEARCH_PATH, **variables)
    run = subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


@contextmanager
def running(script, folder, name, path=SEARCH_PATH, **variables):
    """Everything that the script starts is in one process group, and ends with the block."""
    environment = clean_environment(PATH=path, **variables)
    with (folder / f"{name}.log").open("wb") as log:
        process = subprocess.Popen(
            ["bash", "-ec", script],
            cwd=folder,
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
