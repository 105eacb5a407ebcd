"""What the referee says about the allies' cards makes sense on a phone that is passed round."""

import pytest

from tests.support.ally_cards import (
    ALERTNESS,
    COMMUNE,
    EXHILARATING,
    HAPPY_RUNES,
    HIT_FOR_ONE,
    LOOSE_STITCH,
    MISSILES,
    SACRIFICE,
)
from tests.support.game import Game

JINXED = {"debuffs": ["power_jinx"]}


@pytest.mark.rules("TIMING-1")
@pytest.mark.parametrize(
    ("player", "title", "words"),
    [
        ("natyli", LOOSE_STITCH, "Zot gets a Power Jinx"),
        ("marah", MISSILES, "Zot draws 1 Malediction"),
        ("halden", COMMUNE, "Halden turns up a totem"),
    ],
)
def test_a_waiting_card_names_whom_each_effect_reaches(player, title, words):
    game = Game(**{player: {}}, zot={}, gog={})
    game.play(player, title, "zot")
    assert words in game.view.stack[0].text


@pytest.mark.rules("DEBUFF-5")
def test_an_effect_jinxed_to_nothing_goes_unsaid():
    game = Game(deirdre=JINXED, natyli={})
    game.play("deirdre", "Prayer of Healing", "natyli")
    assert game.view.stack[0].text == "Natyli gains 1 Fortitude."


@pytest.mark.rules("DEBUFF-5")
def test_a_refusal_that_a_jinx_caused_says_so():
    game = Game(melvyn=JINXED, natyli={}, zot={})
    with game.refused("DEBUFF-5"):
        game.play("melvyn", HAPPY_RUNES, "natyli", "zot")
    assert "Power Jinx" in game.refusal.detail


@pytest.mark.rules("TOTEM-7")
def test_the_prompt_reminds_halden_of_his_combo():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={})
    assert "Totem Combo" in game.view.waiting.prompt


@pytest.mark.rules("TOTEM-5")
def test_a_broken_link_is_named_with_both_of_its_types():
    game = Game(halden={"totems": [ALERTNESS, EXHILARATING]}, zot={})
    with game.refused("TOTEM-5"):
        game.combo("halden", [ALERTNESS, EXHILARATING], "zot")
    assert all(words in game.refusal.detail for words in (ALERTNESS, "Damage", EXHILARATING, "Health"))


@pytest.mark.rules("NOTE-26")
def test_an_ordinary_sacrifice_does_not_cite_leviathan():
    game = Game(zot={"maledictions": 2}, marah={})
    game.play("zot", SACRIFICE, count=1)
    assert game.cited & {"NOTE-26", "NOTE-10"} == {"NOTE-26"}
