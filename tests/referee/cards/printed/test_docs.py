"""docs/reading.md says what the reader does."""

import re

import pytest

from referee.cards.descriptions.packs import load_pack, read_pack
from referee.cards.gaps import status
from referee.cards.printed import read_card
from tests.support.checkout import ROOT

PAGE = (ROOT / "docs" / "reading.md").read_text(encoding="utf-8")
SHORTHAND_ROWS = re.findall(
    r"^\| (`.*?) \| (.*)", PAGE.partition("## Shorthand")[2].partition("##")[0], re.MULTILINE
)


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_pack_loads_and_is_read_in_full():
    cards, mistakes = load_pack(read_pack(example("yaml")))
    assert (mistakes, [status(card) for card in cards]) == ([], ["automated"] * 3)


def test_the_program_runs():
    names = {}
    exec(example("python"), names)
    assert "reading" in names


@pytest.mark.parametrize(("cell", "meaning"), SHORTHAND_ROWS)
def test_all_the_shorthand_is_read(cell, meaning):
    for text in re.findall("`(.*?)`", cell):
        assert read_card(text, type="Drink" if meaning.startswith("A Drink") else None).unread == (), text
