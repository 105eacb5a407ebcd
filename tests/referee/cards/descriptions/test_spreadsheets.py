"""A spreadsheet of titles, types and printed words is a pack."""

import csv
import io

import pytest

from referee import Malformed
from referee.cards.descriptions.packs import load_pack, read_pack
from referee.cards.summary import summary

HEADER = ["title", "type", "text"]
ROWS = [
    ['Zoë says, "Duck!"', "Action", "Pick another player.\nThey lose 5 Fortitude, and draw 3 cards."],
    ["007", "Mind Totem", "Needs Damage. Draw 3 cards."],
]


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def cards_in(data):
    cards, mistakes = load_pack(read_pack(data))
    assert mistakes == []
    return cards


def test_each_row_is_a_card():
    duck, totem = cards_in(saved([HEADER, *ROWS]))
    assert (duck.title, totem.title) == ('Zoë says, "Duck!"', "007")
    assert summary(duck) == "Action Card. Another player loses 5 Fortitude. That player draws 3 cards."
    assert summary(totem) == "Mind Totem. If a Damage Totem follows it: You draw 3 cards."


@pytest.mark.parametrize(
    "data",
    [
        *(saved([HEADER, *ROWS], delimiter=separator) for separator in ";\t|"),
        saved([HEADER, *ROWS]).encode("utf-8-sig"),
        saved([HEADER, *ROWS]).encode("cp1252"),
        saved([HEADER, *ROWS], delimiter="\t").encode("utf-16"),
        saved([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
        "sep=;\r\n" + saved([HEADER, *ROWS], delimiter=";"),
        saved(
            [["Our deck: Friday, late", "", ""], [], [" TITLE ", "Card Type", "Text"], ["", "", ""], *ROWS]
        ),
        saved([["", *row, ""] for row in (HEADER, *ROWS)]),
        saved([row[::-1] for row in (HEADER, *ROWS)]),
        saved([HEADER, ROWS[0], ROWS[0], HEADER, ROWS[1], ["Total"]]),
    ],
)
def test_it_loads_alike_however_it_was_saved(data):
    assert cards_in(data) == cards_in(saved([HEADER, *ROWS]))


def test_other_columns_are_fields_or_are_kept_as_a_note():
    header = ["Name", "Type", "Effect", "Character", "Qty", "Power-up", "Box"]
    (card,) = cards_in(
        saved([header, ["Spark", "Action", "hit 5", "Melvyn", "2", "Ice: Draw 3 cards", "red"]])
    )
    assert (card.owner, card.copies, card.note) == ("melvyn", 2, "Box: red")
    assert (card.effects[0].by, card.power_ups[0].cost) == (-5, ("ice",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title,type,text\nA,Action,hit 2, draw 1", "line 2: this row has more cells than the header"),
        ("title,name,text\nA,B,hit 2", "line 1: two columns give the title"),
        (
            'title,type,text\n"A,Action,hit 2\nB,Action,hit 3\n',
            "line 2: a quote is opened here and never closed",
        ),
        ("Thump,Action,hit 2\nWhack,Action,hit 3\n", "a header row such as title, type, text"),
    ],
)
def test_a_sheet_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_pack(text)
