"""The examples in the manual run as written."""

import re
from typing import get_args

import msgspec
import pytest

import referee
from referee.model.events import Opening
from referee.model.moves import Move, Play, Setup
from referee.model.state import Settings
from tests.support.checkout import ROOT


def text(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("setup", [*examples("moves.md", "json"), *examples("variants.md", "json")])
def test_each_setup_starts_a_game(setup):
    assert isinstance(referee.start(msgspec.json.decode(setup, type=Setup)), Opening)


@pytest.mark.parametrize("program", examples("architecture.md", "python"))
def test_each_program_runs(program):
    names = {}
    exec(program, names)
    assert "state" in names or "MECHANIC" in names


def test_every_move_field_setting_and_refusal_code_is_documented():
    source = "".join(
        path.read_text(encoding="utf-8")
        for part in ("engine", "base_game", "decider", "characters", "variants")
        for path in (ROOT / "referee" / part).rglob("*.py")
    )
    codes = re.findall(r'(?:final\(\s*|Refusal\(code=|, code=)"([a-z_]+)"', source)
    moves = [kind.__struct_config__.tag for kind in get_args(Move)]
    words = {*codes, *moves, *Play.__struct_fields__, *Settings.__struct_fields__} - {"overrule"}
    assert {word for word in words if f"`{word}`" not in text("moves.md")} == set()
