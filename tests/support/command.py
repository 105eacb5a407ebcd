"""The `referee` command, run in this process. That works for all but `serve`, which monkey-patches."""

import os

from click.testing import CliRunner

from api.cli import main


def referee(*arguments, status=0, input=None):
    """What it prints, with any escape codes left in, as they are on a terminal."""
    unset = dict.fromkeys(name for name in os.environ if name.startswith("REFEREE_"))
    result = CliRunner().invoke(
        main, list(map(str, arguments)), input=input, env=unset, catch_exceptions=False, color=True
    )
    assert result.exit_code == status, result.output
    return result.output
