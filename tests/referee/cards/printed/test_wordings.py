"""Every kind of sentence is read into the vocabulary."""

from pathlib import Path

import pytest
import yaml

from referee.cards.descriptions.describe import describe
from referee.cards.library import Library
from referee.cards.printed import read_card, read_type
from referee.cards.printed.blanks import as_card
from referee.cards.printed.clauses import EFFECTS

KINDS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_bytes())
WORDINGS = [wording for kind in KINDS.values() for wording in kind]


@pytest.mark.parametrize(("type", "text", "expected"), WORDINGS, ids=[text[:60] for _, text, _ in WORDINGS])
def test_a_wording_is_read_in_full(type, text, expected):
    reading = read_card(text, type=type)
    assert (reading.unread, reading.missing, reading.questions) == ((), (), ())
    assert as_card(reading.description) == as_card((read_type(type or "") or {}) | expected)


def test_each_reading_is_a_description_that_says_what_its_summary_says():
    for type, text, _ in WORDINGS:
        reading = read_card(text, type=type, title="Made up")
        described = describe(reading.description, Library())
        assert described == describe({"title": "Made up", "type": type, "text": text}, Library())
        assert described.effects == as_card(reading.description).effects


def test_the_wordings_show_every_effect_of_the_vocabulary():
    cards = [expected for _, _, expected in WORDINGS]
    parts = [part for card in cards for part in (card, *card.get("modes", ()), *card.get("power_ups", ()))]
    assert set(EFFECTS) - {effect["do"] for part in parts for effect in part.get("effects", ())} == {
        "unknown"
    }
