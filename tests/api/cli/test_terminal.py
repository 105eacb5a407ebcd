"""What reaches the terminal."""

import json
import os
import pty
import re
import subprocess
from contextlib import suppress

import cv2
import numpy as np
import pytest

from tests.support.checkout import ROOT
from tests.support.command import referee
from tests.support.live_server import REFEREE, LiveServer, clean_environment

STEERING = "\x1b]0;x\x07\x1b[2J\x9b1m\u202e"
SHOWN = r"\u001b]0;x\u0007\u001b[2J\u009b1m\u202e"


def is_shown_as_text(output):
    return SHOWN in output and not re.search("[\x07\x1b\x9b\u202e]", output)


@pytest.fixture
def exported(sqlite_server, tmp_path):
    """An import is not judged again, so its names can hold anything."""
    document = sqlite_server.client.new_game().get("/export").text
    (tmp_path / "game.json").write_text(document.replace("Gerki", f"Ger{SHOWN}ki"), encoding="utf-8")
    return tmp_path / "game.json"


def test_a_name_is_shown_as_text(exported, tmp_path):
    place = "--data", tmp_path / "data"
    game = referee("games", "import", exported, *place).split()[2].rstrip(".")
    assert is_shown_as_text(referee("games", "list", *place))
    assert is_shown_as_text(referee("games", "delete", game, *place, input="n\n", status=1))
    assert not set("\x07\x1b\x9b\u202e") & set(referee("replay", exported))

    reader, terminal = pty.openpty()
    command = [*REFEREE, "games", "export", game, *place]
    with subprocess.Popen(command, stdout=terminal, env=clean_environment(PYTHONUTF8="1")):
        os.close(terminal)
        printed = b""
        with suppress(OSError):
            while more := os.read(reader, 65536):
                printed += more
    os.close(reader)
    assert is_shown_as_text(printed.decode())
    assert json.loads(printed) == json.loads(exported.read_bytes())


def test_so_is_whatever_an_error_quotes(tmp_path):
    assert is_shown_as_text(referee("pack", "check", tmp_path / STEERING, status=1))
    assert is_shown_as_text(referee("card", STEERING + "qqqq" * 9, status=1))
    assert is_shown_as_text(referee("serve", "--cors", STEERING, status=2))


def test_no_command_prints_text_by_another_way():
    """`demo` prints only its own script, and `files` sends bytes to a pipe."""
    printing = re.compile(r"\b(click\.(s?echo|confirm|prompt)|print)\(")
    direct = {
        file.name for file in (ROOT / "api" / "cli").glob("*.py") if printing.search(file.read_text("utf-8"))
    }
    assert direct == {"terminal.py", "demo.py", "files.py"}


def test_the_qr_code_scans_on_a_console_with_no_block_characters(tmp_path):
    with LiveServer(tmp_path, env={"PYTHONIOENCODING": "cp1252"}) as server:
        printed = server.output
    assert "?" not in printed
    backgrounds = (re.findall(r"\x1b\[(40|107)m", line) for line in printed.splitlines())
    cells = np.array([[255 * (colour == "107") for colour in row] for row in backgrounds if row], np.uint8)
    scanned = cv2.QRCodeDetector().detectAndDecode(cells.repeat(10, 0).repeat(10, 1))[0]
    assert scanned.startswith(f"{server.url}/#party=") and scanned in printed
