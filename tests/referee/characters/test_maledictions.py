"""Maledictions are drawn, held, played and got rid of."""

import pytest

from tests.support.ally_cards import (
    CHARTS,
    ENFEEBLEMENT,
    EVERLASTING,
    GAMBLING,
    HELMET,
    I_DONT_THINK_SO,
    MISSILES,
    NEGATE_AN_ACTION,
    RAGE,
    RECKLESSNESS,
    SACRIFICE,
    THIRST,
    TORMENT,
    ZOT_HITS_BACK,
    ZOT_HITS_FOR_1,
    ZOT_HITS_FOR_2,
    action,
    alcohol,
    anytime,
    described_as,
    fortitude,
    malediction,
)
from tests.support.game import Game


@pytest.mark.rules("MAL-2", "DRAW-5")
def test_a_drawn_malediction_joins_the_hand():
    game = Game(marah={}, zot={})
    game.play("marah", MISSILES, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.hand, game.zot.maledictions) == (19, 8, 1)


@pytest.mark.rules("MAL-1")
def test_no_more_than_fifteen_maledictions_are_ever_held():
    game = Game(marah={}, zot={"hand": 14, "maledictions": 14}, gog={})
    game.play("marah", action(malediction("target", 3)), "gog")
    game.settle()
    assert (game.gog.maledictions, game.gog.hand) == (1, 8)
    assert "MAL-1" in game.cited


@pytest.mark.rules("MAL-1")
def test_played_and_discarded_maledictions_refill_the_deck():
    game = Game(zot={"hand": 15, "maledictions": 15}, marah={}, gog={})
    game.play("zot", SACRIFICE, count=1)
    game.settle()
    game.play("marah", anytime(malediction("target", 3)), "gog")
    game.settle()
    assert (game.zot.maledictions, game.gog.maledictions) == (13, 2)


@pytest.mark.rules("MAL-2", "TURN-2")
@pytest.mark.parametrize(("hand", "discard", "after"), [(4, 1, 7), (9, 1, 8), (7, 4, 7)])
def test_maledictions_count_towards_a_full_hand(hand, discard, after):
    game = Game(phase="draw", zot={"hand": hand, "maledictions": 3}, marah={})
    game.draw("zot", discard)
    assert (game.zot.hand, game.zot.maledictions) == (after, 3)


@pytest.mark.rules("MAL-3")
def test_maledictions_are_not_discarded_in_discard_and_draw():
    game = Game(phase="draw", zot={"hand": 7, "maledictions": 3}, marah={})
    with game.refused("MAL-3"):
        game.draw("zot", 5)


@pytest.mark.rules("MAL-3", "DRAW-6")
def test_a_forced_discard_takes_only_other_cards():
    game = Game(marah={}, zot={"hand": 4, "maledictions": 3})
    game.play("marah", action({"do": "discard", "who": "target", "amount": 3}), "zot")
    game.settle()
    assert (game.zot.hand, game.zot.maledictions) == (3, 3)


@pytest.mark.rules("MAL-3", "PETRIFY-2")
def test_petrify_takes_no_malediction():
    petrify = anytime({"do": "discard", "who": "self", "amount": 1}, title="Petrify", ability=True)
    game = Game(nerodia={"hand": 2, "maledictions": 2}, marah={})
    game.play("nerodia", petrify)
    game.settle()
    assert (game.nerodia.hand, game.nerodia.maledictions) == (2, 2)


@pytest.mark.rules("MAL-2")
def test_an_ordinary_card_from_a_hand_of_maledictions_is_only_doubted():
    game = Game(zot={"hand": 2, "maledictions": 2}, marah={})
    game.play("zot", ZOT_HITS_FOR_1, "marah")
    assert game.warnings
    assert (game.zot.hand, game.zot.maledictions) == (2, 2)


@pytest.mark.rules("MAL-4")
def test_an_action_malediction_is_the_turns_action():
    game = Game(zot={"maledictions": 2}, marah={}, gog={"maledictions": 1})
    with game.refused():
        game.play("gog", SACRIFICE, count=0)
    game.play("zot", SACRIFICE, count=0)
    game.settle()
    assert (game.zot.fortitude, game.zot.hand, game.zot.maledictions) == (20, 6, 1)
    with game.refused("TURN-5"):
        game.play("zot", ZOT_HITS_FOR_1, "marah")


@pytest.mark.rules("MAL-4")
@pytest.mark.parametrize("owner", [{}, {"owner": "marah"}])
def test_a_described_malediction_is_played_by_whoever_holds_it(owner):
    card = anytime(alcohol("self", 1), title="Malediction of Hiccups", **owner)
    game = Game(cards=[card], marah={}, zot={"maledictions": 1})
    game.play("zot", "Malediction of Hiccups")
    game.settle()
    assert (game.zot.alcohol, game.zot.maledictions, game.zot.hand) == (1, 0, 6)


@pytest.mark.rules("MAL-5", "NOTE-26", "IGNORE-5")
def test_melvyn_discards_three_to_a_sacrifice_and_ignores_the_loss():
    game = Game(melvyn={"maledictions": 4}, marah={})
    game.play("melvyn", SACRIFICE, count=3)
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "ice")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.maledictions, game.melvyn.hand) == (20, 0, 2)
    assert game.melvyn.runes == ("ice",)


@pytest.mark.rules("MAL-5", "NOTE-26", "CARD-12")
def test_a_negated_sacrifice_has_still_cost_its_discards():
    game = Game(zot={"maledictions": 3}, marah={})
    game.play("zot", SACRIFICE, count=2)
    game.play("marah", NEGATE_AN_ACTION)
    game.settle()
    assert (game.zot.fortitude, game.zot.maledictions) == (20, 0)


@pytest.mark.rules("NOTE-26", "HIT-2")
def test_a_sacrifice_costs_1_fortitude_for_each_other_malediction_and_gives_no_hit_back():
    game = Game(zot={"maledictions": 4}, marah={})
    game.play("zot", SACRIFICE, count=2)
    assert (game.zot.maledictions, game.zot.fortitude) == (1, 20)
    game.settle()
    assert (game.zot.fortitude, game.zot.hand) == (18, 4)
    with game.refused("HIT-2"):
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.rules("NOTE-26")
def test_a_lone_sacrifice_needs_no_count():
    game = Game(zot={"maledictions": 1}, marah={})
    game.play("zot", SACRIFICE)
    game.settle()
    assert (game.zot.fortitude, game.zot.maledictions) == (20, 0)


@pytest.mark.rules("NOTE-26", "CARD-10")
def test_a_sacrifice_cannot_discard_itself():
    game = Game(zot={"maledictions": 3}, marah={})
    with game.refused("NOTE-26"):
        game.play("zot", SACRIFICE, count=3)


@pytest.mark.rules("NOTE-25", "GAMBLE-15")
def test_recklessness_antes_1_gold_and_takes_no_control():
    game = Game(marah={}, zot={}, gog={"maledictions": 1})
    game.play("marah", GAMBLING)
    game.settle()
    game.play("gog", RECKLESSNESS)
    game.settle()
    assert (game.view.pot, game.gog.gold, game.gog.maledictions) == (4, 8, 0)
    assert (game.view.round.controller, game.waiting) == ("marah", ("gamble", "zot"))


@pytest.mark.rules("NOTE-25")
def test_recklessness_is_only_for_a_round_that_one_has_not_left():
    game = Game(marah={}, zot={"maledictions": 1}, gog={})
    with game.refused("NOTE-25"):
        game.play("zot", RECKLESSNESS)
    game.play("marah", GAMBLING)
    game.play("zot", "Not now, I'm meditating.")
    game.settle()
    with game.refused("NOTE-25"):
        game.play("zot", RECKLESSNESS)


@pytest.mark.rules("NOTE-25", "MAL-5", "NEGATE-4")
def test_i_dont_think_so_negates_recklessness_which_is_gone_all_the_same():
    game = Game(marah={}, zot={"maledictions": 1}, gog={})
    game.play("marah", GAMBLING)
    game.play("zot", RECKLESSNESS)
    game.play("marah", I_DONT_THINK_SO)
    game.settle()
    assert (game.view.pot, game.zot.maledictions) == (3, 0)


@pytest.mark.rules("NOTE-25", "GOLD-2", "MAL-5")
def test_the_inn_can_cover_a_reckless_ante():
    game = Game(marah={}, gerki={"maledictions": 1}, gog={})
    game.play("marah", GAMBLING)
    game.settle()
    game.play("gerki", RECKLESSNESS)
    game.play("gerki", "Swipe the tip!")
    game.settle()
    assert (game.view.pot, game.gerki.gold) == (4, 9)


@pytest.mark.rules("MAL-6", "LOSE-14")
def test_maledictions_stay_and_can_be_played_when_marah_is_out():
    game = Game(zot={"maledictions": 1}, gog={"maledictions": 2}, marah={"fortitude": 5, "alcohol": 4})
    game.play("zot", ZOT_HITS_FOR_1, "marah")
    game.finish_turn()
    assert (game.marah.out, game.zot.maledictions) == ("passed_out", 1)
    game.play("gog", SACRIFICE, count=1)
    game.settle()
    assert (game.gog.fortitude, game.gog.maledictions) == (19, 0)


@pytest.mark.rules("MAL-7", "MAL-8")
def test_neither_marah_nor_otto_ever_draws_one():
    game = Game(marah={}, otto={}, zot={})
    game.play("marah", action(malediction("all", 2)))
    game.settle()
    assert [seat.maledictions for seat in game.view.players] == [0, 0, 2]
    assert game.marah.hand == 6
    assert {"MAL-7", "MAL-8"} <= game.cited


@pytest.mark.rules("MAL-7")
def test_marah_has_no_malediction_to_play():
    game = Game(marah={}, zot={})
    with game.refused("MAL-7"):
        game.play("marah", SACRIFICE, count=0)


@pytest.mark.rules("MAL-9")
@pytest.mark.parametrize(("owner", "kind"), [("wrench", "gizmo"), ("torglesnarf", "minion")])
def test_missiles_at_two_companions_give_their_owner_one_malediction(owner, kind):
    game = Game(marah={}, **{owner: {"companions": {f"{kind}-1": 3, f"{kind}-2": 3}}})
    game.play("marah", MISSILES, f"{kind}-1", f"{kind}-2")
    game.settle()
    assert (game[owner].fortitude, game[owner].maledictions) == (20, 1)
    assert list(game[owner].companions.values()) == [2, 2]


@pytest.mark.rules("MAL-9", "GIZMO-8")
def test_wrench_draws_once_when_he_and_a_gizmo_are_both_hit():
    game = Game(marah={}, wrench={"companions": {"gizmo-1": 3}})
    game.play("marah", MISSILES, "gizmo-1", "wrench")
    game.settle()
    assert (game.wrench.fortitude, game.wrench.maledictions) == (19, 1)


@pytest.mark.rules("MAL-9")
def test_wrench_and_torglesnarf_each_draw_for_their_own():
    game = Game(marah={}, wrench={"companions": {"gizmo-1": 1}}, torglesnarf={"companions": {"minion-1": 2}})
    game.play("marah", MISSILES, "gizmo-1", "minion-1")
    game.settle()
    assert (game.wrench.maledictions, game.torglesnarf.maledictions) == (1, 1)


@pytest.mark.rules("MAL-9")
def test_once_per_effect_is_the_effects_whole_number():
    game = Game(marah={}, wrench={"companions": {"gizmo-1": 3, "gizmo-2": 3}})
    card = action(fortitude("target", -1), malediction("target", 2), title=MISSILES)
    game.play("marah", card, "gizmo-1", "gizmo-2")
    game.settle()
    assert game.wrench.maledictions == 2


@pytest.mark.rules("NOTE-7", "MAL-3")
def test_the_everlasting_malediction_only_leaves_by_an_effect_that_names_maledictions():
    game = Game(zot={"maledictions": 2}, marah={})
    with game.refused("NOTE-7"):
        game.play("zot", EVERLASTING)
    game.play("zot", SACRIFICE, count=1)
    assert game.zot.maledictions == 0


@pytest.mark.rules("NOTE-7")
@described_as(EVERLASTING, {"type": "anytime"}, anytime(owner="marah"))
def test_the_everlasting_malediction_cannot_be_played_whatever_its_type(card):
    game = Game(cards=[card], zot={"maledictions": 1}, marah={})
    with game.refused("NOTE-7"):
        game.play("zot", EVERLASTING)


ADD_ONS = [
    pytest.param({"title": title, **facts}, note, left, id=f"{title}, {way}")
    for title, note, effect, left in [
        (ENFEEBLEMENT, "NOTE-11", fortitude("target", 1), (20, 19)),
        (RAGE, "NOTE-12", fortitude("self", -1), (19, 18)),
    ]
    for way, facts in [
        ("missing facts", {"effects": [effect]}),
        ("whole", {"owner": "marah", "type": "sometimes", "effects": [effect]}),
    ]
]


@pytest.mark.rules("NOTE-11", "NOTE-12")
@pytest.mark.parametrize(("card", "note", "left"), ADD_ONS)
def test_an_add_on_malediction_joins_a_card_as_it_is_played(card, note, left):
    game = Game(cards=[card], zot={"maledictions": 1}, marah={"fortitude": 20})
    game.play("zot", ZOT_HITS_FOR_2, "marah", attach=[card["title"]])
    assert note in game.cited
    game.settle()
    assert (game.zot.fortitude, game.marah.fortitude) == left
    assert (game.zot.hand, game.zot.maledictions) == (5, 0)


@pytest.mark.rules("NOTE-11", "NOTE-12")
@pytest.mark.parametrize(("card", "note", "left"), ADD_ONS)
def test_an_add_on_malediction_may_be_reported_straight_after_its_card(card, note, left):
    game = Game(cards=[card], zot={"maledictions": 1}, marah={})
    game.play("zot", ZOT_HITS_FOR_2, "marah")
    game.play("zot", card["title"])
    assert note in game.cited
    game.settle()
    assert (game.zot.fortitude, game.marah.fortitude, game.zot.maledictions) == (*left, 0)


@pytest.mark.rules("NOTE-11", "NOTE-12", "CARD-7")
@pytest.mark.parametrize(("title", "note"), [(ENFEEBLEMENT, "NOTE-11"), (RAGE, "NOTE-12")])
@pytest.mark.parametrize("known", [False, True])
def test_an_add_on_malediction_cannot_wait_for_a_response(title, note, known):
    cards = [{"title": title, "type": "sometimes", "effects": [fortitude("self", -1)]}] if known else []
    game = Game(cards=cards, zot={"maledictions": 1}, dimli={}, marah={})
    game.play("zot", ZOT_HITS_FOR_2, "dimli")
    game.play("dimli", HELMET)
    with game.refused(note):
        game.play("zot", title)
    game.resolve()
    with game.refused(note):
        game.play("zot", title)


@pytest.mark.rules("NOTE-11", "MAL-4")
def test_only_an_add_on_malediction_can_be_attached():
    game = Game(zot={"maledictions": 1}, marah={})
    with game.refused():
        game.play("zot", ZOT_HITS_FOR_2, "marah", attach=[RECKLESSNESS])


THIRST_WAYS = described_as(THIRST, {"type": "anytime"}, anytime(owner="marah"), action(owner="marah"))


@pytest.mark.rules("NOTE-13", "DRINK-3")
@THIRST_WAYS
def test_thirst_with_an_empty_pile_sobers_its_player_up(card):
    game = Game(cards=[card], zot={"maledictions": 1, "drink_me": 0, "alcohol": 4}, marah={})
    game.play("zot", THIRST)
    game.settle()
    assert (game.zot.alcohol, game.zot.maledictions) == (3, 0)


@pytest.mark.rules("NOTE-13", "DRINK-5")
@THIRST_WAYS
def test_thirst_has_its_player_drink_from_their_pile(card):
    game = Game(cards=[card], zot={"maledictions": 1}, marah={})
    game.play("zot", THIRST)
    game.reveal("zot", "Wine")
    game.settle()
    assert (game.zot.alcohol, game.zot.drink_me, game.view.turn.phase) == (2, 0, "action")


@pytest.mark.rules("NOTE-14", "TIMING-9")
@described_as(
    TORMENT,
    {"type": "sometimes", "effects": [fortitude("self", -1)]},
    {"type": "sometimes", "owner": "marah", "effects": [fortitude("self", -1)]},
)
def test_torment_drawn_from_a_hit_can_be_played_at_once(card):
    game = Game(cards=[card], marah={}, zot={}, gog={"maledictions": 1})
    game.play("marah", MISSILES, "zot")
    game.settle()
    with game.refused("NOTE-14"):
        game.play("gog", TORMENT)
    game.play("zot", TORMENT)
    assert not game.warnings
    game.settle()
    assert (game.zot.fortitude, game.zot.maledictions, game.zot.hand) == (18, 0, 7)


@pytest.mark.rules("MAL-4")
@pytest.mark.parametrize(
    "card",
    [{"title": "Woe", "like": SACRIFICE}, action(fortitude("self", -1), title="Lingering Malediction")],
)
def test_a_card_like_a_malediction_or_called_one_is_one(card):
    game = Game(cards=[{"owner": "marah", **card}], zot={"maledictions": 1}, marah={})
    game.play("zot", card["title"], count=0 if "like" in card else None)
    assert (game.zot.maledictions, game.zot.hand) == (0, 6)


@pytest.mark.rules("NOTE-12", "CARD-7")
def test_an_anytime_card_in_response_also_makes_an_add_on_too_late():
    rage = {"title": RAGE, "type": "sometimes", "effects": [fortitude("self", -1)]}
    game = Game(cards=[rage], zot={"maledictions": 1}, fiona={})
    game.play("zot", ZOT_HITS_FOR_2, "fiona")
    game.play("fiona", "I'm a quick healer.")
    game.resolve()
    with game.refused("NOTE-12"):
        game.play("zot", RAGE)


@pytest.mark.rules("AFFECT-1", "IGNORE-3")
@pytest.mark.parametrize(("ignores", "fortitude", "held"), [(True, 20, 0), (False, 17, 3)])
def test_a_loss_for_maledictions_that_the_card_itself_deals_can_be_ignored(ignores, fortitude, held):
    game = Game(marah={}, zot={})
    game.play("marah", {"type": "action", "text": "3 maledictions then hit 1 per malediction in hand"})
    if ignores:
        game.play("zot", "Now you see me... Now you don't!")
    game.settle()
    assert (game["zot"].fortitude, game["zot"].maledictions) == (fortitude, held)
