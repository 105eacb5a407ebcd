"""Every known Drink is drunk, and the referee asks about the rest."""

import pytest

from tests.support.base_cards import drinking
from tests.support.game import Game

# Title: Alcohol Content, Fortitude.
FIRST_BOX = {
    "Light Ale": (1, 0),
    "Dark Ale": (1, 0),
    "Wine": (2, 0),
    "Elven Wine": (3, 0),
    "Dragon Breath Ale": (4, 0),
    "Water": (0, 0),
    "Holy Water": (0, 2),
    "Dirty Dishwater": (0, -1),
    "Wizard's Brew": (2, 2),
    "We're Cutting You Off!": (-1, 0),
    "Orcish Rotgut": (0, -2),
    "Troll Swill": (1, -1),
}
SECOND_BOX = {"Dwarven Firewater": (4, 0), "Ogre Brew": (2, -1), "Mead": (3, 0)}
UNKNOWN = [
    "Gnomish Inspirational Ale",
    "Gambler's Grog",
    "Pixie Punch",
    "Grog",
    "Shot of Rum",
    "Bottle of Rum",
    "Pot of Tea",
    "Rice Wine",
    "Pixie Punch with a Chaser",
    "Grog with a Chaser",
    "Shot of Rum with a Chaser",
    "Barroom Brawl!",
    "Monster Attack!",
]
ZOT = {"fortitude": 12, "alcohol": 5, "drink_me": 2}


@pytest.mark.parametrize(("title", "changes"), (FIRST_BOX | SECOND_BOX).items())
@pytest.mark.rules("MENU-1", "MENU-2")
def test_a_drink_has_its_printed_effect(title, changes):
    game = drinking(title, zot=ZOT, gerki={})
    if title == "Mead":
        game.choose("zot", "keep")
    game.end_turn("zot")
    assert (game.zot.alcohol - 5, game.zot.fortitude - 12) == changes


@pytest.mark.parametrize("title", ["Light Ale", "Dark Ale", "Wine", "Elven Wine"])
@pytest.mark.rules("MENU-2", "DRINK-8")
def test_a_drink_with_a_chaser_is_as_strong_and_brings_the_next_card(title):
    game = drinking(f"{title} with a Chaser", zot=ZOT, gerki={})
    assert game.waiting == ("reveal", "zot")
    game.reveal("zot", "Holy Water")
    game.settle()
    assert (game.zot.alcohol - 5, game.zot.fortitude, game.zot.drink_me) == (FIRST_BOX[title][0], 14, 0)


@pytest.mark.parametrize("title", UNKNOWN)
def test_a_drink_whose_facts_are_unknown_is_asked_about(title):
    game = Game(phase="drink", zot=ZOT, gerki={})
    with game.refused(code="card_incomplete"):
        game.drink("zot", title)
    assert game.refusal.missing


@pytest.mark.rules("MENU-1")
def test_gnomish_inspirational_ale_draws_cards_once_the_table_says_how_many():
    game = Game(phase="drink", zot={}, gerki={})
    game.describe(title="Gnomish Inspirational Ale", amounts=[1, 0, 2], chaser=False)
    game.drink("zot", "Gnomish Inspirational Ale")
    game.settle()
    assert (game.zot.alcohol, game.zot.hand) == (1, 9)


@pytest.mark.rules("MENU-5")
def test_fine_ambrosia_goes_by_its_short_name():
    game = drinking("Fine Ambrosia", zot=ZOT, gerki={})
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.gold) == (16, 6, 6)
