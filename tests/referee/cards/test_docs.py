import re

import pytest
from msgspec import inspect

from referee.cards.card import Card
from referee.cards.descriptions.packs import load_pack, read_pack
from referee.cards.descriptions.validation import NEEDS_WHO
from referee.cards.gaps import missing
from tests.support.checkout import ROOT

PAGE = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def vocabulary(shape):
    if isinstance(shape, inspect.StructType):
        yield from [shape.tag] if shape.tag else []
        for field in shape.fields:
            yield field.name
            yield from vocabulary(field.type)
    elif isinstance(shape, inspect.UnionType):
        for kind in shape.types:
            yield from vocabulary(kind)
    elif isinstance(shape, inspect.VarTupleType):
        yield from vocabulary(shape.item_type)
    elif isinstance(shape, inspect.LiteralType):
        yield from shape.values


def test_every_effect_field_and_keyword_is_documented():
    words = set(vocabulary(inspect.type_info(Card)))
    assert {"ignore_drink", "despite_ignore", "after_hit"} <= words
    assert sorted(word for word in words if f"`{word}`" not in PAGE) == []


def test_the_effects_that_need_who_are_the_starred_ones():
    assert set(re.findall(r"`(\w+)` \*", PAGE)) == NEEDS_WHO


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_load_and_can_be_played(example):
    cards, mistakes = load_pack(read_pack(example))
    assert mistakes == []
    assert cards
    assert [card.title for card in cards if missing(card) and card.title != "Blasphemer!"] == []
