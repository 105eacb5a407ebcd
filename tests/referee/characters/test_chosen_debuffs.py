"""A Debuff of the player's choice. The cards are stand-ins."""

import pytest

from referee.refusal import Malformed
from tests.support.ally_cards import RAGING, ZOT_IGNORES, action, debuff, fortitude, paying, power_up, totem
from tests.support.game import Game

CHOSEN = debuff("chosen")
HEX = action(fortitude("target", -1), CHOSEN, title="Pick your poison", owner="natyli")


@pytest.mark.rules("CARD-7", "DEBUFF-1")
def test_it_is_asked_for_before_anyone_may_respond():
    game = Game(natyli={}, zot={})
    game.play("natyli", HEX)
    assert (game.waiting, game.view.waiting.what) == (("choice", "natyli"), "debuff")
    with game.refused():
        game.play("zot", ZOT_IGNORES)
    game.choose("natyli", "Mind Hex")
    assert "Zot gets a Mind Hex." in game.view.stack[0].text
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (19, ("mind_hex",))


@pytest.mark.rules("CARD-7", "DEBUFF-10")
def test_those_named_on_the_move_are_not_asked_for():
    game = Game(natyli={}, zot={})
    game.play("natyli", action(CHOSEN, CHOSEN), debuffs=["Power Jinx"])
    game.choose("natyli", "pain_curse")
    game.settle()
    assert game.zot.debuffs == ("power_jinx", "pain_curse")


def test_a_token_that_is_not_wanted_or_does_not_exist_is_refused():
    game = Game(natyli={}, zot={})
    with game.refused("CARD-7", code="too_many"):
        game.play("natyli", HEX, debuffs=["mind_hex", "mind_hex"])
    with pytest.raises(Malformed, match=r"debuffs\[0\]"):
        game.play("natyli", HEX, debuffs=["chosen"])


def test_its_option_has_a_slot_that_says_which_tokens_are_out():
    game = Game(cards=[HEX], natyli={}, zot={"debuffs": ["mind_hex", "mind_hex"]})
    (slot,) = next(one for one in game.options("natyli") if one.label == HEX["title"]).slots
    assert slot.field == "debuffs"
    assert [pick.label for pick in slot.choices] == ["Pain Curse", "Mind Hex (both are out)", "Power Jinx"]


@pytest.mark.rules("RUNE-6", "CARD-9")
def test_a_power_up_or_one_use_of_a_card_may_give_it():
    modes = [{"name": "hex", "effects": [CHOSEN]}, {"name": "hit", "effects": [fortitude("target", -1)]}]
    card = {"type": "action", "modes": modes, "power_ups": [power_up(["ice"], CHOSEN)]}
    game = Game(melvyn={"runes": ["ice"]}, zot={})
    game.play("melvyn", card, mode="hex", power_ups=paying("ice"), debuffs=["mind_hex", "power_jinx"])
    game.settle()
    assert game.zot.debuffs == ("mind_hex", "power_jinx")


@pytest.mark.rules("TOTEM-8")
def test_each_totem_of_a_combo_has_its_own():
    cards = [totem(title, "damage", "damage", CHOSEN) for title in ("Sly", "Slier")]
    row = ["Sly", "Slier", RAGING]
    game = Game(cards=cards, halden={"totems": row}, zot={}, gog={})
    game.combo("halden", row, "zot", "gog", debuffs=["mind_hex"])
    game.choose("halden", "power_jinx")
    game.settle()
    assert (game.zot.debuffs, game.gog.debuffs) == (("mind_hex",), ("power_jinx",))


def test_one_for_whoever_responds_is_fixed_before_they_do():
    game = Game(natyli={}, zot={})
    game.play("natyli", action(fortitude("target", -1), debuff("chosen", "responders")))
    game.choose("natyli", "mind_hex")
    game.play("zot", ZOT_IGNORES)
    game.settle()
    assert game.zot.debuffs == ("mind_hex",)
