import doctest
import re
from typing import get_args

import msgspec

import referee
from referee.model.moves import Move, Setup
from referee.queries import Circumstances, what_if
from referee.queries.simulation.trial import How
from tests.support.checkout import ROOT

PATH = ROOT / "docs" / "questions.md"
PAGE = PATH.read_text(encoding="utf-8")


def test_the_python_examples_hold():
    result = doctest.testfile(str(PATH), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_what_if_example_plays():
    body = msgspec.json.decode(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
    state = referee.begin(referee.start(msgspec.convert(body["setup"], Setup)))
    *_, last = what_if(state, msgspec.convert(body["moves"], list[Move]))
    assert [player.fortitude for player in last.state.players] == [20, 19]


def test_every_circumstance_and_way_of_answering_is_documented():
    assert [
        word for word in (*Circumstances.__struct_fields__, *get_args(How)) if f"`{word}`" not in PAGE
    ] == []
