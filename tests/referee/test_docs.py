"""The examples in the manual run as written."""

import re
from typing import get_args

import msgspec
import pytest

import referee
from referee.model.event_types import EventType, WarningCode
from referee.model.events import Opening
from referee.model.moves import Move, Play, Setup
from referee.model.state import Settings
from referee.refusal import RefusalCode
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
    assert names.keys() & {"state", "schema", "MECHANIC"}


def test_every_move_field_and_setting_is_documented():
    moves = [kind.__struct_config__.tag for kind in get_args(Move)]
    words = {*moves, *Play.__struct_fields__, *Settings.__struct_fields__} - {"overrule"}
    assert {word for word in words if f"`{word}`" not in text("moves.md")} == set()


def listed_under(heading, page):
    """The words in the first column of each table that has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n((?:\|.*\n)+)", text(page), re.MULTILINE)
    cells = [row.split("|")[1] for table in tables for row in table.splitlines()]
    return sorted(re.findall(r"`(\w+)`", " ".join(cells)))


@pytest.mark.parametrize(
    ("typed", "heading", "page"),
    [
        (EventType, "`type`", "events.md"),
        (RefusalCode, "refusal `code`", "moves.md"),
        (WarningCode, "warning `code`", "moves.md"),
    ],
    ids=["events", "refusals", "warnings"],
)
def test_each_type_and_code_is_listed_once(typed, heading, page):
    assert listed_under(heading, page) == sorted(get_args(typed))
