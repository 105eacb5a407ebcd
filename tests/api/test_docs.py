"""docs/api.md says what the server does."""

import pkgutil
import re
import subprocess
from typing import get_args

from api.http.problems import ErrorCode
from referee.refusal import RefusalCode
from tests.support.checkout import ROOT
from tests.support.live_server import clean_environment

PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))


def test_the_examples_print_what_the_page_shows(sqlite_server):
    environment = clean_environment(API=f"{sqlite_server.url}/v1", no_proxy="127.0.0.1")
    run = subprocess.run(["bash", "-c", blocks("sh")], env=environment, capture_output=True, timeout=60)
    assert (run.stdout.decode(), run.stderr.decode()) == (blocks("text"), "")


def test_the_limits_are_those_in_force():
    stated = re.findall(r"\| ([\d,]+) \| `([\w.]+)\.(\w+)` \|", PAGE)
    assert len(stated) > 20
    for number, module, name in stated:
        assert number == f"{pkgutil.resolve_name(f'{module}:{name}'):,}", name


def test_every_error_code_is_listed():
    listed = set(re.findall(r"`(\w+)`", PAGE.partition("## Errors")[2]))
    assert set(get_args(ErrorCode)) - set(get_args(RefusalCode)) - listed == set()
