"""Natyli's tokens come and go, and Pain Curses and Mind Hexes bite."""

import pytest

from tests.support.ally_cards import (
    GERKI_HITS_FOR_2,
    LOOSE_STITCH,
    ZOT_HITS_BACK,
    ZOT_HITS_FOR_1,
    ZOT_IGNORES,
    action,
    alcohol,
    anytime,
    debuff,
    fortitude,
    pay,
)
from tests.support.game import Game, Refused

CURSED = {"debuffs": ["pain_curse"]}
HEXED = {"debuffs": ["mind_hex"]}
TOKENS = ["pain_curse", "mind_hex", "power_jinx"]


@pytest.mark.rules("DEBUFF-1")
@pytest.mark.parametrize("token", TOKENS)
def test_with_both_tokens_out_her_card_gives_none_and_does_the_rest(token):
    game = Game(natyli={}, zot={"debuffs": [token, token]}, gog={})
    game.play("natyli", action(pay("target", "self", 1), debuff(token)), "gog")
    game.settle()
    assert (game.gog.gold, game.gog.debuffs, game.zot.debuffs) == (9, (), (token, token))
    assert "DEBUFF-1" in game.cited


@pytest.mark.rules("DEBUFF-1")
def test_no_position_has_a_third_token_of_a_kind():
    with pytest.raises(Refused, match="DEBUFF-1"):
        Game(natyli={}, zot={"debuffs": ["mind_hex", "mind_hex"]}, gog=HEXED)


@pytest.mark.rules("DEBUFF-1")
def test_a_card_for_three_players_gives_out_just_the_two_tokens():
    game = Game(natyli={}, zot={}, gog={}, eve={})
    game.play("natyli", action(debuff("mind_hex", "others")))
    game.settle()
    assert sum(len(seat.debuffs) for seat in game.view.players) == 2


@pytest.mark.rules("DEBUFF-1", "DEBUFF-2")
def test_a_token_that_has_returned_can_be_given_again():
    game = Game(natyli={}, zot={"debuffs": ["pain_curse", "pain_curse"]}, gog={})
    game.play("natyli", action(fortitude("target", -1)), "zot")
    game.settle()
    game.play("natyli", anytime(debuff("pain_curse")), "gog")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs, game.gog.debuffs) == (17, (), ("pain_curse",))


@pytest.mark.rules("DEBUFF-2")
def test_zot_loses_2_to_gerki_then_1_to_his_pain_curse_and_returns_it():
    game = Game(gerki={}, zot=CURSED, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (17, ())


@pytest.mark.rules("DEBUFF-2", "CARD-14")
def test_a_curse_given_after_the_cards_own_hit_waits_for_the_next():
    game = Game(natyli={}, zot={})
    game.play("natyli", action(fortitude("target", -2), debuff("pain_curse")), "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (18, ("pain_curse",))


@pytest.mark.rules("DEBUFF-2", "DEBUFF-1")
def test_a_card_that_hits_and_curses_sets_off_the_old_curse_and_leaves_a_new_one():
    game = Game(natyli={}, zot=CURSED)
    game.play("natyli", action(fortitude("target", -2), debuff("pain_curse")), "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (17, ("pain_curse",))


@pytest.mark.rules("DEBUFF-2", "HIT-5")
def test_a_hit_back_sets_off_a_pain_curse():
    game = Game(gerki=CURSED, zot={}, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.gerki.fortitude, game.gerki.debuffs) == (17, ())


@pytest.mark.rules("DEBUFF-3", "DEBUFF-10")
def test_fleck_gains_2_from_wine_then_2_from_his_two_mind_hexes():
    game = Game(phase="drink", fleck={"debuffs": ["mind_hex", "mind_hex"]}, natyli={})
    game.drink("fleck", "Wine")
    game.settle()
    assert (game.fleck.alcohol, game.fleck.debuffs) == (4, ())


@pytest.mark.rules("DEBUFF-3")
def test_alcohol_from_a_card_sets_off_a_mind_hex():
    game = Game(eve={}, zot=HEXED, natyli={})
    game.play("eve", "Look in to my eyes... you are getting... Drunker!", "zot")
    game.settle()
    assert (game.zot.alcohol, game.zot.debuffs) == (3, ())


@pytest.mark.rules("DEBUFF-3", "DEBUFF-15", "DRINK-19")
def test_a_mind_hex_is_not_split_with_the_drink():
    game = Game(phase="drink", fleck=HEXED, natyli={})
    game.drink("fleck", "Dragon Breath Ale")
    game.play("fleck", "I do so hate to drink alone...", "natyli")
    game.settle()
    assert (game.fleck.alcohol, game.natyli.alcohol) == (3, 2)


@pytest.mark.rules("DEBUFF-4", "HIT-4")
def test_the_extra_point_comes_from_no_player():
    game = Game(gerki={}, zot=CURSED, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "zot")
    game.settle()
    assert [event.source for event in game.events if event.type == "fortitude"] == ["gerki", None]
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.gerki.fortitude, game.natyli.fortitude) == (18, 20)


@pytest.mark.rules("DEBUFF-4", "HIT-4")
@pytest.mark.parametrize("answer", [ZOT_HITS_BACK, ZOT_IGNORES])
def test_a_curse_set_off_by_a_drink_cannot_be_hit_back_or_ignored(answer):
    game = Game(phase="drink", zot=CURSED, natyli={})
    game.drink("zot", "Dirty Dishwater")
    game.settle()
    assert game.zot.fortitude == 18
    with game.refused("DEBUFF-4"):
        game.play("zot", answer)


@pytest.mark.rules("DEBUFF-10", "DEBUFF-2", "DEBUFF-3")
def test_troll_swill_sets_off_all_three_of_gogs_tokens():
    game = Game(phase="drink", gog={"debuffs": ["pain_curse", "pain_curse", "mind_hex"]}, natyli={})
    game.drink("gog", "Troll Swill")
    game.settle()
    assert (game.gog.alcohol, game.gog.fortitude, game.gog.debuffs) == (2, 17, ())
    kinds = [event.type for event in game.events if event.type in ("alcohol", "fortitude", "debuff_fired")]
    assert kinds[:3] == ["alcohol", "fortitude", "debuff_fired"]


@pytest.mark.rules("DEBUFF-11", "AFFECT-8")
def test_deirdres_curse_waits_through_an_ignored_hit_for_her_next_loss():
    game = Game(gerki={}, deirdre=CURSED, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "deirdre")
    game.play("deirdre", "Stop being silly!")
    game.finish_turn()
    assert (game.deirdre.fortitude, game.deirdre.debuffs) == (20, ("pain_curse",))
    game.order("deirdre", "gerki")
    game.drink("deirdre", "Dirty Dishwater")
    game.settle()
    assert (game.deirdre.fortitude, game.deirdre.debuffs) == (18, ())


@pytest.mark.rules("DEBUFF-11")
@pytest.mark.parametrize(
    ("drink", "answer"),
    [
        ("Water", None),
        ("Holy Water", None),
        ("We're Cutting You Off!", None),
        ("Wine", "My mother gave me stronger stuff when I was a baby!"),
        ("Wine", "You have this. I'm waiting for the good stuff!"),
        ("Wine", "Uuurp! That hit the spot!"),
    ],
)
def test_tokens_stay_when_a_drink_brings_no_real_loss_or_gain(drink, answer):
    game = Game(phase="drink", dimli={"alcohol": 3, "debuffs": ["pain_curse", "mind_hex"]}, natyli={})
    game.drink("dimli", drink)
    if answer:
        game.play("dimli", answer)
    game.settle()
    assert (game.dimli.fortitude, game.dimli.debuffs) == (20, ("pain_curse", "mind_hex"))
    assert game.dimli.alcohol <= 3


@pytest.mark.rules("DEBUFF-11", "DRINK-9")
def test_a_chaser_that_cancels_its_drink_leaves_the_mind_hex():
    game = Game(phase="drink", zot={"drink_me": 2, "alcohol": 2, **HEXED}, natyli={})
    game.drink("zot", "Light Ale with a Chaser")
    game.reveal("zot", "We're Cutting You Off!")
    game.settle()
    assert (game.zot.alcohol, game.zot.debuffs) == (2, ("mind_hex",))


@pytest.mark.rules("DEBUFF-11")
def test_putting_a_number_right_by_hand_sets_off_no_token():
    game = Game(zot={"debuffs": ["pain_curse", "mind_hex"]}, natyli={})
    game.adjust("zot", fortitude=15, alcohol=3)
    assert (game.zot.fortitude, game.zot.alcohol, len(game.zot.debuffs)) == (15, 3, 2)


@pytest.mark.rules("DEBUFF-2", "LIMIT-1")
def test_a_curse_that_can_take_nothing_more_is_not_returned():
    game = Game(gerki={}, fiona={"fortitude": 2, **CURSED}, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "fiona")
    game.resolve()
    game.play("fiona", "I'm a quick healer.")
    game.settle()
    assert (game.fiona.fortitude, game.fiona.out, game.fiona.debuffs) == (2, None, ("pain_curse",))


@pytest.mark.rules("DEBUFF-12")
def test_natyli_is_passed_over_by_a_token_for_everyone():
    game = Game(natyli={}, zot={})
    game.play("natyli", action(debuff("pain_curse", "all")))
    game.settle()
    assert (game.natyli.debuffs, game.zot.debuffs) == ((), ("pain_curse",))


@pytest.mark.rules("DEBUFF-12")
def test_a_token_that_lies_before_natyli_does_nothing_to_her():
    game = Game(natyli={"debuffs": TOKENS}, zot={})
    game.play("natyli", action(fortitude("all", -2), alcohol("all", 2)))
    game.settle()
    assert (game.natyli.fortitude, game.natyli.alcohol, game.zot.fortitude) == (18, 2, 18)


@pytest.mark.rules("DEBUFF-13", "LOSE-14")
def test_a_losers_tokens_return_to_be_given_again():
    game = Game(natyli={}, zot={"gold": 1, "debuffs": ["power_jinx", "power_jinx"]}, gog={})
    game.play("natyli", "Tip the Wench.", "zot")
    game.settle()
    assert (game.zot.out, game.zot.debuffs) == ("broke", ())
    game.play("natyli", LOOSE_STITCH, "gog")
    game.settle()
    assert game.gog.debuffs == ("power_jinx",)


@pytest.mark.rules("DEBUFF-14", "LOSE-3", "LOSE-7")
def test_dimlis_curse_still_bites_as_natyli_passes_out():
    game = Game(
        kaylin={}, dimli={"fortitude": 10, "alcohol": 8, **CURSED}, natyli={"fortitude": 10, "alcohol": 9}
    )
    game.play("kaylin", "Do not mess with me!")
    game.settle()
    assert (game.dimli.fortitude, game.dimli.out, game.natyli.out) == (8, "passed_out", "passed_out")
    assert game.view.winners == ("kaylin",)


@pytest.mark.rules("DEBUFF-14", "LOSE-14")
def test_her_tokens_leave_the_game_with_her():
    game = Game(zot={}, gog={"debuffs": TOKENS}, natyli={"fortitude": 10, "alcohol": 9})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.finish_turn()
    assert (game.natyli.out, game.gog.debuffs) == ("passed_out", ())
    game.play("gog", "Dance with Gog!", "zot")
    game.settle()
    assert game.zot.fortitude == 16


@pytest.mark.rules("DEBUFF-14", "LOSE-5")
def test_her_tokens_work_through_her_last_chance():
    game = Game(zot=CURSED, natyli={"fortitude": 10, "alcohol": 9}, gog={})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.resolve()
    game.play("natyli", {"like": ZOT_HITS_BACK})
    game.settle()
    assert (game.zot.fortitude, game.natyli.out) == (17, "passed_out")


@pytest.mark.rules("DEBUFF-14", "LOSE-4")
def test_her_tokens_stay_when_she_is_rescued():
    game = Game(zot=HEXED, natyli={"fortitude": 10, "alcohol": 9}, gog={})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.resolve()
    game.play("natyli", anytime(fortitude("self", 2)))
    game.settle()
    assert (game.natyli.out, game.zot.debuffs) == (None, ("mind_hex",))


@pytest.mark.rules("DEBUFF-14")
def test_her_tokens_go_home_with_her():
    game = Game(zot={"debuffs": TOKENS}, natyli={}, gog={})
    game.move("leave", player="natyli")
    assert game.zot.debuffs == ()


@pytest.mark.rules("DEBUFF-15", "CONTEST-5", "DRINK-6")
def test_fiona_gains_5_alcohol_but_deirdre_wins_the_contest():
    game = Game(phase="drink", fiona={"debuffs": ["mind_hex", "mind_hex"]}, deirdre={}, natyli={})
    game.drink("fiona", "Drinking Contest!")
    game.reveal("fiona", "Elven Wine")
    game.reveal("deirdre", "Dwarven Firewater")
    game.reveal("natyli", "Water")
    game.settle()
    assert (game.fiona.alcohol, game.fiona.gold, game.deirdre.gold) == (5, 9, 12)


@pytest.mark.rules("DEBUFF-15", "CONTEST-7")
def test_a_mind_hex_breaks_no_tie_and_bites_only_in_the_first_heat():
    game = Game(phase="drink", fiona=HEXED, natyli={})
    game.drink("fiona", "Drinking Contest!")
    for player, drink in [("fiona", "Wine"), ("natyli", "Wine"), ("fiona", "Light Ale"), ("natyli", "Wine")]:
        game.reveal(player, drink)
    game.settle()
    assert (game.fiona.alcohol, game.natyli.gold) == (4, 9)
