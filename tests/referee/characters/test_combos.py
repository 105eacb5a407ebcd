"""Halden chains totems into a Totem Combo."""

import pytest

from tests.support.ally_cards import (
    ALERTNESS,
    COMMUNE,
    DIMLI_HITS_BACK,
    EXHILARATING,
    GAMBLING,
    HEARTY,
    HELMET,
    HIT_FOR_ONE,
    HIT_TWICE,
    HIT_TWICE_AND_A_DRINK,
    I_DONT_THINK_SO,
    INCENDIARY,
    NEGATE_AN_ACTION,
    RAGING,
    SAVAGE,
    UNCOMFORTABLE,
    VIOLENT,
    ZOT_HITS_BACK,
    action,
    alcohol,
    draw,
    fortitude,
    pay,
    totem,
)
from tests.support.game import Game

CANCELLING = [HEARTY, SAVAGE, UNCOMFORTABLE]
CANCELLING_STAND_INS = [
    totem(HEARTY, "health", "damage", fortitude("all", 1), pay("others", "self", 1)),
    totem(SAVAGE, "damage", "mind", fortitude("all", -1)),
    totem(UNCOMFORTABLE, "mind"),
]


@pytest.mark.rules("TOTEM-4")
def test_the_violent_totem_draws_a_card_when_a_mind_totem_follows_it():
    game = Game(halden={"hand": 5, "totems": [VIOLENT, ALERTNESS, RAGING]}, zot={})
    with game.refused("TOTEM-5"):
        game.combo("halden", [VIOLENT, RAGING])
    game.combo("halden", [VIOLENT, ALERTNESS])
    game.settle()
    assert (game.halden.hand, game.zot.fortitude) == (6, 20)


@pytest.mark.rules("TOTEM-4", "TOTEM-5")
def test_a_totem_with_no_effect_can_only_end_a_row():
    game = Game(cards=[totem("Plain", "damage")], halden={"totems": ["Plain", ALERTNESS]}, zot={})
    with game.refused("TOTEM-5"):
        game.combo("halden", ["Plain", ALERTNESS])
    game.combo("halden", [ALERTNESS, "Plain"], "zot")
    game.settle()
    assert game.zot.fortitude == 19


@pytest.mark.rules("TOTEM-5")
@pytest.mark.parametrize(
    "row",
    [
        [],
        [ALERTNESS],
        [RAGING, ALERTNESS],
        [ALERTNESS, RAGING, INCENDIARY],
        [RAGING, INCENDIARY, EXHILARATING],
    ],
)
def test_a_combo_is_two_or_more_totems_with_every_link_matching(row):
    game = Game(halden={"totems": [ALERTNESS, RAGING, INCENDIARY, EXHILARATING]}, zot={})
    with game.refused("TOTEM-5"):
        game.combo("halden", row, "zot")


@pytest.mark.rules("TOTEM-5", "TOTEM-11")
@pytest.mark.parametrize("row", [[ALERTNESS, INCENDIARY], [ALERTNESS, RAGING, EXHILARATING, ALERTNESS]])
def test_each_totem_of_a_combo_is_face_up_and_used_once(row):
    game = Game(halden={"totems": [ALERTNESS, RAGING, EXHILARATING]}, zot={})
    with game.refused():
        game.combo("halden", row, *["zot"] * (len(row) // 2))
    assert {"TOTEM-5", "TOTEM-11"} <= set(game.refusal.rules)


@pytest.mark.rules("TOTEM-5", "TOTEM-6", "TOTEM-11")
def test_the_exhilarating_totem_does_nothing_at_the_end_of_the_row():
    game = Game(halden={"alcohol": 3, "totems": [EXHILARATING, VIOLENT, RAGING, ALERTNESS]}, zot={}, gog={})
    game.combo("halden", [ALERTNESS, RAGING, EXHILARATING], "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.gog.alcohol) == (19, 0, 0)
    assert (game.halden.alcohol, game.halden.totems) == (2, (VIOLENT,))


@pytest.mark.rules("TOTEM-6", "TOTEM-8")
def test_the_last_totem_picks_nobody():
    game = Game(halden={"totems": [ALERTNESS, RAGING, EXHILARATING]}, zot={}, gog={})
    with game.refused("TOTEM-6", "TOTEM-8"):
        game.combo("halden", [ALERTNESS, RAGING, EXHILARATING], "zot", "gog")


@pytest.mark.rules("TOTEM-7")
def test_the_action_card_may_follow_the_combo():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={})
    game.combo("halden", HIT_FOR_ONE, "zot")
    game.play("halden", COMMUNE, "zot")
    game.reveal("halden", VIOLENT)
    assert (game.zot.fortitude, game.halden.hand) == (18, 6)
    with game.refused("TURN-5"):
        game.play("halden", COMMUNE, "zot")


@pytest.mark.rules("TOTEM-7")
def test_he_plays_one_combo_a_turn():
    game = Game(halden={"totems": [ALERTNESS, RAGING, INCENDIARY, EXHILARATING]}, zot={})
    game.combo("halden", HIT_FOR_ONE, "zot")
    with game.refused("TOTEM-7"):
        game.combo("halden", [INCENDIARY, EXHILARATING], "zot")
    game.finish_turn()
    game.finish_turn()
    game.reveal("halden", VIOLENT)
    game.combo("halden", [INCENDIARY, EXHILARATING], "zot")
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("TOTEM-7")
def test_both_the_card_and_the_combo_are_optional():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={})
    game.finish_turn()
    assert (game.view.turn.player, game.halden.totems) == ("zot", (ALERTNESS, RAGING))


@pytest.mark.rules("TOTEM-7")
@pytest.mark.parametrize("phase", ["order", "drink"])
def test_no_combo_is_played_after_the_action_phase(phase):
    game = Game(phase=phase, halden={"totems": HIT_FOR_ONE}, zot={})
    with game.refused("TOTEM-7"):
        game.combo("halden", HIT_FOR_ONE, "zot")


@pytest.mark.rules("TOTEM-7")
def test_no_combo_is_played_on_another_players_turn():
    game = Game(zot={}, gog={}, halden={"totems": HIT_FOR_ONE})
    with game.refused("TOTEM-7"):
        game.combo("halden", HIT_FOR_ONE, "zot")


@pytest.mark.rules("TOTEM-7", "GAMBLE-6")
def test_a_combo_waits_for_the_round_of_gambling_to_end():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={}, gog={})
    game.play("halden", GAMBLING)
    game.settle()
    with game.refused():
        game.combo("halden", HIT_FOR_ONE, "zot")
    game.passes()
    game.combo("halden", HIT_FOR_ONE, "zot")
    game.settle()
    assert (game.halden.gold, game.zot.fortitude) == (12, 19)


@pytest.mark.rules("TOTEM-8")
def test_every_effect_that_picks_needs_its_target_up_front():
    game = Game(halden={"totems": HIT_TWICE}, zot={}, gog={})
    with game.refused("TOTEM-8", code="needs_target"):
        game.combo("halden", HIT_TWICE, "zot")
    assert game.refusal.detail == f"Say whom “{HIT_TWICE[1]}” picks. The combo has 2 targets."
    assert game.refusal.suggestions == ("zot", "gog")


@pytest.mark.rules("TOTEM-8", "CARD-8")
def test_a_totem_that_picks_another_player_cannot_pick_halden():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={}, gog={})
    with game.refused("CARD-8"):
        game.combo("halden", HIT_FOR_ONE, "halden")


@pytest.mark.rules("TOTEM-8")
def test_one_totem_with_two_effects_picks_one_player_for_both():
    card = totem("Greedy", "health", "mind", fortitude("target", -1), pay("target", "self", 1))
    game = Game(cards=[card], halden={"totems": ["Greedy", *HIT_FOR_ONE]}, zot={}, gog={})
    game.combo("halden", ["Greedy", *HIT_FOR_ONE], "zot", "gog")
    game.settle()
    assert (game.zot.fortitude, game.zot.gold, game.gog.fortitude, game.gog.gold) == (19, 9, 19, 10)


@pytest.mark.rules("TOTEM-8", "CARD-7")
def test_a_declared_combo_cannot_be_added_to_after_a_response():
    game = Game(halden={"totems": [ALERTNESS, RAGING, INCENDIARY, EXHILARATING]}, dimli={})
    game.combo("halden", HIT_FOR_ONE, "dimli")
    game.play("dimli", HELMET)
    with game.refused("TOTEM-7", "TOTEM-8"):
        game.combo("halden", [INCENDIARY, EXHILARATING], "dimli")


@pytest.mark.rules("TOTEM-7", "TOTEM-8", "TOTEM-9", "TOTEM-10", "IGNORE-2")
def test_dimlis_helmet_spares_him_the_whole_combo_but_not_fiona():
    game = Game(halden={"totems": HIT_TWICE_AND_A_DRINK}, fiona={}, dimli={})
    game.play("halden", action(draw(1)))
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "fiona", "dimli", "dimli")
    assert (game.fiona.fortitude, len(game.view.stack)) == (20, 1)
    game.play("dimli", HELMET)
    game.settle()
    assert (game.fiona.fortitude, game.dimli.fortitude, game.dimli.alcohol) == (19, 20, 0)
    assert game.halden.totems == ()


@pytest.mark.rules("TOTEM-9", "IGNORE-3")
def test_the_helmet_is_no_use_when_the_combo_only_gives_dimli_alcohol():
    game = Game(halden={"totems": HIT_TWICE_AND_A_DRINK}, fiona={}, dimli={})
    game.combo("halden", HIT_TWICE_AND_A_DRINK, "fiona", "fiona", "dimli")
    with game.refused("IGNORE-3"):
        game.play("dimli", HELMET)


@pytest.mark.rules("TOTEM-9", "TOTEM-10", "NEGATE-1")
def test_a_negated_combo_does_nothing_and_its_totems_are_discarded():
    row = [ALERTNESS, RAGING, EXHILARATING]
    game = Game(halden={"alcohol": 3, "totems": [*row, VIOLENT]}, bryn={})
    game.combo("halden", row, "bryn")
    game.play("bryn", NEGATE_AN_ACTION)
    game.settle()
    assert (game.bryn.fortitude, game.halden.alcohol, game.halden.totems) == (20, 3, (VIOLENT,))


@pytest.mark.rules("TOTEM-9", "NEGATE-4")
def test_i_dont_think_so_cannot_negate_a_combo_but_can_negate_its_ignore():
    game = Game(halden={"totems": HIT_FOR_ONE}, dimli={})
    game.combo("halden", HIT_FOR_ONE, "dimli")
    with game.refused("NEGATE-4"):
        game.play("dimli", I_DONT_THINK_SO)
    game.play("dimli", HELMET)
    game.play("halden", I_DONT_THINK_SO)
    game.settle()
    assert game.dimli.fortitude == 19


@pytest.mark.rules("TOTEM-9", "IGNORE-7")
def test_halden_keeps_his_own_part_of_a_combo_that_its_target_ignores():
    row = [ALERTNESS, RAGING, EXHILARATING]
    game = Game(halden={"alcohol": 3, "totems": row}, dimli={})
    game.combo("halden", row, "dimli")
    game.play("dimli", HELMET)
    game.settle()
    assert (game.dimli.fortitude, game.halden.alcohol) == (20, 2)


@pytest.mark.rules("TOTEM-9")
def test_a_reduction_counts_two_totems_as_one_loss():
    game = Game(halden={"totems": HIT_TWICE}, sera={})
    game.combo("halden", HIT_TWICE, "sera", "sera")
    game.play("sera", "Cat-like reflexes")
    game.settle()
    assert (game.sera.fortitude, game.halden.fortitude) == (19, 19)


@pytest.mark.rules("TOTEM-9", "GOLD-2")
def test_two_totems_that_charge_one_player_make_one_payment():
    cards = [totem(title, "damage", "damage", pay("target", "self", 1)) for title in ("Toll", "Tithe")]
    game = Game(cards=cards, halden={"totems": ["Toll", "Tithe", RAGING]}, gerki={}, zot={})
    game.combo("halden", ["Toll", "Tithe", RAGING], "gerki", "gerki")
    game.play("gerki", "Swipe the tip!")
    game.settle()
    assert (game.gerki.gold, game.halden.gold) == (10, 12)


@pytest.mark.rules("TOTEM-10", "LIMIT-5")
def test_a_combo_is_added_up_before_any_limit_applies():
    cards = [
        totem("Balm", "mind", "damage", fortitude("all", 2)),
        totem("Blast", "damage", "damage", fortitude("all", -3)),
    ]
    game = Game(cards=cards, halden={"totems": ["Balm", "Blast", RAGING]}, zot={})
    game.combo("halden", ["Balm", "Blast", RAGING])
    game.settle()
    assert (game.halden.fortitude, game.zot.fortitude) == (19, 19)


@pytest.mark.rules("TOTEM-10", "LIMIT-5")
@pytest.mark.parametrize("order", [("Toll", "Tithe"), ("Tithe", "Toll")])
@pytest.mark.parametrize(
    ("toll", "tithe", "stashes"),
    [
        (pay("self", "inn", 2), pay("others", "self", 3), (1, 0)),
        (pay("self", "inn", 2), {"do": "gain_gold", "who": "self", "amount": 3}, (2, 2)),
        (pay("self", "target", 4), pay("others", "self", 5), (2, 1)),
    ],
)
def test_a_combos_gold_is_added_up_before_a_stash_runs_dry(order, toll, tithe, stashes):
    cards = [totem("Toll", "mind", "mind", toll), totem("Tithe", "mind", "mind", tithe)]
    row = [*order, ALERTNESS]
    game = Game(cards=cards, halden={"totems": row, "gold": 1}, zot={"gold": 2})
    game.combo("halden", row)
    game.settle()
    assert (game.halden.gold, game.zot.gold) == stashes


@pytest.mark.rules("TOTEM-12", "HIT-4")
def test_each_victim_of_a_combo_may_hit_halden_back():
    game = Game(halden={"totems": HIT_TWICE}, dimli={}, zot={}, gog={})
    game.combo("halden", HIT_TWICE, "dimli", "zot")
    game.settle()
    with game.refused():
        game.play("gog", "That not hurt! This hurt!")
    game.play("dimli", DIMLI_HITS_BACK)
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert game.halden.fortitude == 16


@pytest.mark.rules("TOTEM-12", "HIT-2")
def test_alcohol_from_a_combo_gives_no_hit_back():
    game = Game(halden={"totems": [EXHILARATING, ALERTNESS]}, dimli={})
    game.combo("halden", [EXHILARATING, ALERTNESS], "dimli")
    game.settle()
    with game.refused():
        game.play("dimli", DIMLI_HITS_BACK)


@pytest.mark.rules("TOTEM-13", "AFFECT-6")
def test_the_helmet_cannot_ignore_effects_that_cancel_out_but_poof_can_for_the_gold():
    game = Game(cards=CANCELLING_STAND_INS, halden={"totems": CANCELLING}, dimli={}, kaylin={})
    game.combo("halden", CANCELLING)
    with game.refused("TOTEM-13", "AFFECT-6"):
        game.play("dimli", HELMET)
    game.play("kaylin", "Poof!")
    game.settle()
    assert [(seat.fortitude, seat.gold) for seat in game.view.players] == [(20, 11), (20, 9), (20, 10)]


@pytest.mark.rules("TOTEM-13", "TOTEM-5")
def test_the_rulebooks_cancelling_combo_needs_no_description():
    game = Game(halden={"totems": CANCELLING}, dimli={"fortitude": 15}, kaylin={})
    game.combo("halden", CANCELLING)
    with game.refused("TOTEM-13"):
        game.play("dimli", HELMET)


@pytest.mark.rules("TOTEM-13", "TOTEM-12")
def test_a_loss_that_was_cancelled_out_gives_no_hit_back():
    game = Game(cards=CANCELLING_STAND_INS, halden={"totems": CANCELLING}, dimli={}, kaylin={})
    game.combo("halden", CANCELLING)
    game.settle()
    with game.refused():
        game.play("dimli", DIMLI_HITS_BACK)


@pytest.mark.rules("TOTEM-13")
def test_effects_cancel_out_player_by_player():
    row = ["Balm", *HIT_FOR_ONE]
    balm = totem("Balm", "health", "mind", fortitude("all", 1))
    game = Game(cards=[balm], halden={"totems": row}, dimli={"fortitude": 15}, fiona={"fortitude": 15})
    game.combo("halden", row, "dimli")
    with game.refused("TOTEM-13"):
        game.play("dimli", HELMET)
    game.play("fiona", "Luckily for me, I was wearing my armor!")
    game.settle()
    assert (game.dimli.fortitude, game.fiona.fortitude) == (15, 15)


@pytest.mark.rules("TOTEM-13")
def test_alcohol_cancels_out_too():
    row = ["Coffee", EXHILARATING, ALERTNESS]
    coffee = totem("Coffee", "damage", "health", alcohol("target", -1))
    game = Game(cards=[coffee], halden={"totems": row}, gerki={})
    game.combo("halden", row, "gerki", "gerki")
    with game.refused("TOTEM-13"):
        game.play("gerki", "Hide in shadows")
    game.settle()
    assert game.gerki.alcohol == 0


@pytest.mark.rules("TOTEM-13")
def test_haldens_gold_is_not_affected_when_he_collects_as_much_as_he_pays():
    row = ["Toll", "Tip", RAGING]
    cards = [
        totem("Toll", "mind", "damage", pay("target", "self", 1)),
        totem("Tip", "damage", "damage", pay("self", "inn", 1)),
    ]
    game = Game(cards=cards, halden={"totems": row, "gold": 1}, zot={}, gog={})
    game.combo("halden", row, "zot")
    game.settle()
    assert (game.halden.gold, game.halden.out, game.zot.gold) == (1, None, 9)
