"""A totem is aimed and paid for as a card is, and a Malediction played after a card is as if attached."""

import pytest

from tests.support.ally_cards import RAGE, RAGING, action, anytime, draw, fortitude, totem
from tests.support.game import Game

WHEN_ANGRY = fortitude("target", -3, only_at={"counter": "rage", "least": 1, "most": 6})
GET_ANGRY = {"title": "Grr", **anytime({"do": "counter", "who": "self", "name": "rage", "by": 1})}
LATE = totem("Late", "mind", "damage", draw(1), WHEN_ANGRY)
ONE = totem("One", "damage", "damage", fortitude("target", -1))


def halden_with(*totems, gold=10, **others):
    row = [*(one["title"] for one in totems), RAGING]
    return Game(halden={"totems": row, "gold": gold}, zot={}, **others, cards=totems), row


@pytest.mark.rules("CARD-7", "TOTEM-8")
@pytest.mark.parametrize("as_totem", [False, True])
@pytest.mark.parametrize(
    ("others", "targets", "left"), [({"gog": {}}, ["zot"], 17), ({"gog": {}}, [], 20), ({}, [], 17)]
)
def test_an_effect_that_is_out_of_range_may_be_aimed_and_finds_a_lone_opponent(
    as_totem, others, targets, left
):
    game, row = halden_with(LATE, **others)
    if as_totem:
        game.combo("halden", row, *targets)
    else:
        game.play("halden", {"title": "Later", **action(*LATE["effects"])}, *targets)
    game.play("halden", GET_ANGRY)
    game.settle()
    assert game.zot.fortitude == left


@pytest.mark.rules("TOTEM-8")
@pytest.mark.parametrize(
    ("targets", "left"), [(["zot", "gog"], (17, 19)), (["gog"], (20, 19)), (["|", "gog"], (20, 19))]
)
def test_a_totem_that_need_not_be_aimed_leaves_a_target_for_one_that_must(targets, left):
    game, row = halden_with(LATE, ONE, gog={})
    game.combo("halden", row, *targets)
    game.play("halden", GET_ANGRY)
    game.settle()
    assert (game.zot.fortitude, game.gog.fortitude) == left


def test_the_options_offer_to_aim_an_effect_that_is_out_of_range():
    game, _ = halden_with(LATE, gog={})
    game.describe(title="Later", owner="halden", **action(*LATE["effects"]))
    slots = [one.slots for one in game.options("halden") if one.label in ("Later", f"Late → {RAGING}")]
    assert [(slot.field, slot.least, slot.most) for (slot,) in slots] == [("targets", 0, 1)] * 2


@pytest.mark.rules("CARD-10")
def test_the_costs_of_a_combos_totems_must_be_met_together():
    dear = [ONE | {"title": title, "cost": {"gold": 2}} for title in ("Dear", "Dearer")]
    game, row = halden_with(*dear, gold=3)
    with game.refused("CARD-10", code="cannot_pay"):
        game.combo("halden", row)
    game.adjust("halden", gold=5)
    game.combo("halden", row)
    assert game.halden.gold == 1


@pytest.mark.rules("CARD-7")
@pytest.mark.parametrize("attached", [False, True])
@pytest.mark.parametrize("card_picks", [False, True])
def test_an_effect_on_oneself_goes_by_the_mark_of_whoever_the_two_cards_pick(attached, card_picks):
    strike, heal = fortitude("target", -1), fortitude("self", 2, only_if="marked")
    own, added = (strike, heal) if card_picks else (heal, strike)
    game = Game(
        zot={"fortitude": 10, "maledictions": 1},
        gog={"counters": {"marks": 1}},
        marah={},
        cards=[{"title": RAGE, "effects": [added]}],
    )
    card = {"title": "Feed", **action(own)}
    if attached:
        game.play("zot", card, "gog", attach=[RAGE])
    else:
        game.play("zot", card, *["gog"] * card_picks)
        game.play("zot", RAGE, *["gog"] * (not card_picks))
    game.settle()
    assert (game.zot.fortitude, game.gog.fortitude) == (12, 19)
