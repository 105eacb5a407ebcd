"""A Fortitude loss is sent on to someone else."""

import pytest

from tests.support.ally_cards import (
    BRYN_HITS_BACK,
    FUN_AND_GAMES,
    GERKI_HITS_FOR_2,
    HELMET,
    I_DONT_THINK_SO,
    LOOSE_STITCH,
    STOP_HITTING,
    ZOT_HITS_BACK,
    ZOT_HITS_EVERYONE,
    ZOT_HITS_FOR_2,
    action,
    alcohol,
    anytime,
    fortitude,
)
from tests.support.game import Game

DRAKE = "I won't stand idly by while you insult the Drake!"
NOT_EVE = "I'm not Eve! She's over there!"
SHARE_PAIN = "I've been working on a new spell. It's called Share Pain!"


def fortitudes(game):
    return [seat.fortitude for seat in game.view.players]


@pytest.mark.rules("REDIRECT-1", "HIT-6")
def test_bryn_hits_back_at_the_captain_not_at_natyli():
    game = Game(whitehawk={}, natyli={}, bryn={})
    game.play("whitehawk", DRAKE, "natyli")
    game.play("natyli", FUN_AND_GAMES, "bryn")
    game.settle()
    with game.refused("REDIRECT-1"):
        game.play("bryn", BRYN_HITS_BACK, "natyli")
    game.play("bryn", BRYN_HITS_BACK)
    game.settle()
    assert fortitudes(game) == [18, 20, 17]


@pytest.mark.rules("REDIRECT-1", "HIT-2")
def test_whoever_redirected_the_loss_has_nothing_to_hit_back_for():
    game = Game(whitehawk={}, natyli={}, bryn={})
    game.play("whitehawk", DRAKE, "natyli")
    game.play("natyli", FUN_AND_GAMES, "bryn")
    game.settle()
    with game.refused("HIT-2"):
        game.play("natyli", {"like": BRYN_HITS_BACK})
    assert game.refusal.code != "too_late"


@pytest.mark.rules("REDIRECT-1", "HIT-2")
def test_a_loss_sent_back_is_the_attackers_own_and_gives_no_hit_back():
    game = Game(zot={}, bryn={}, natyli={})
    game.play("zot", ZOT_HITS_FOR_2, "bryn")
    game.play("bryn", STOP_HITTING)
    game.settle()
    assert fortitudes(game) == [18, 20, 20]
    with game.refused("REDIRECT-1"):
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.rules("REDIRECT-2", "HIT-7")
def test_gog_loses_the_fortitude_but_natyli_is_marked():
    game = Game(remy={}, natyli={}, gog={})
    game.play("remy", "Take this as a warning! Next time it'll be the brig", "natyli")
    game.play("natyli", FUN_AND_GAMES, "gog")
    game.settle()
    assert (fortitudes(game), game.natyli.counters, game.gog.counters) == ([20, 20, 18], {"marks": 1}, {})


@pytest.mark.rules("REDIRECT-2", "HIT-10")
def test_the_new_victims_ignore_does_not_spare_the_first_target_the_rest():
    game = Game(sera={}, natyli={}, dimli={})
    game.play("sera", "Does this taste like poison to you?", "natyli")
    game.play("natyli", FUN_AND_GAMES, "dimli")
    game.play("dimli", HELMET)
    game.settle()
    assert (fortitudes(game), game.natyli.alcohol) == ([20, 20, 20], 1)


@pytest.mark.rules("REDIRECT-2", "IGNORE-2")
def test_the_first_target_may_ignore_what_is_left_and_the_loss_still_lands():
    game = Game(sera={}, natyli={}, dimli={})
    game.play("sera", "Does this taste like poison to you?", "natyli")
    game.play("natyli", FUN_AND_GAMES, "dimli")
    game.resolve()
    game.play("natyli", {"like": "Hide in shadows"})
    game.settle()
    assert (fortitudes(game), game.natyli.alcohol) == ([20, 20, 19], 0)


@pytest.mark.rules("REDIRECT-3", "REDIRECT-2", "HIT-8")
def test_fleck_loses_the_fortitude_and_bryn_keeps_the_jinx():
    game = Game(natyli={}, bryn={}, fleck={})
    game.play("natyli", LOOSE_STITCH, "bryn")
    game.play("bryn", STOP_HITTING)
    game.play("natyli", FUN_AND_GAMES, "fleck")
    game.settle()
    assert fortitudes(game) == [20, 20, 19]
    assert [seat.debuffs for seat in game.view.players] == [(), ("power_jinx",), ()]


@pytest.mark.rules("REDIRECT-3")
def test_a_redirect_applies_once_so_the_loss_can_come_back():
    game = Game(gerki={}, natyli={}, eve={})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    game.play("natyli", FUN_AND_GAMES, "eve")
    game.play("eve", NOT_EVE, "natyli")
    game.settle()
    assert fortitudes(game) == [20, 18, 20]


@pytest.mark.rules("REDIRECT-3", "REDIRECT-1")
def test_stop_hitting_yourself_after_a_redirect_finds_the_first_attacker():
    game = Game(whitehawk={}, natyli={}, bryn={})
    game.play("whitehawk", DRAKE, "natyli")
    game.play("natyli", FUN_AND_GAMES, "bryn")
    game.play("bryn", STOP_HITTING)
    game.settle()
    assert fortitudes(game) == [17, 20, 20]


@pytest.mark.rules("REDIRECT-3", "NEGATE-3")
def test_a_negated_second_redirect_leaves_the_first_in_force():
    game = Game(gerki={}, natyli={}, eve={}, zot={})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    game.play("natyli", FUN_AND_GAMES, "eve")
    game.play("eve", NOT_EVE, "zot")
    game.play("zot", I_DONT_THINK_SO)
    game.settle()
    assert fortitudes(game) == [20, 20, 18, 20]


@pytest.mark.rules("REDIRECT-4", "HIT-9")
@pytest.mark.parametrize("target", ["gerki", "natyli"])
def test_fun_and_games_picks_neither_the_attacker_nor_natyli(target):
    game = Game(gerki={}, natyli={}, zot={})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    with game.refused("REDIRECT-4"):
        game.play("natyli", FUN_AND_GAMES, target)


@pytest.mark.rules("REDIRECT-4")
@pytest.mark.parametrize("others", [{}, {"zot": {}}])
def test_fun_and_games_does_not_answer_a_drink(others):
    game = Game(phase="drink", natyli={}, gog={}, **others)
    game.drink("natyli", "Dirty Dishwater")
    with game.refused("REDIRECT-4"):
        game.play("natyli", FUN_AND_GAMES, *others)


@pytest.mark.rules("REDIRECT-4")
def test_fun_and_games_does_not_answer_an_event():
    game = Game(phase="drink", gog={}, natyli={}, zot={})
    game.drink("gog", {"title": "Cave-in", "type": "drink_event", "effects": [fortitude("all", -1)]})
    with game.refused("REDIRECT-4"):
        game.play("natyli", FUN_AND_GAMES, "zot")


@pytest.mark.rules("REDIRECT-4")
@pytest.mark.parametrize(
    ("card", "target"), [("Prayer of Healing", "natyli"), ("My Goddess made me do it!", "zot")]
)
def test_fun_and_games_answers_only_a_loss_of_her_own(card, target):
    game = Game(deirdre={}, natyli={}, zot={}, gog={})
    game.play("deirdre", card, target)
    with game.refused("REDIRECT-4"):
        game.play("natyli", FUN_AND_GAMES, "gog")


@pytest.mark.rules("REDIRECT-4", "HIT-5")
def test_a_hit_back_can_be_redirected():
    game = Game(natyli={}, zot={}, gog={})
    game.play("natyli", LOOSE_STITCH, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.play("natyli", FUN_AND_GAMES, "gog")
    game.settle()
    assert fortitudes(game) == [20, 19, 18]


@pytest.mark.rules("REDIRECT-4", "DEBUFF-2")
def test_her_share_of_a_hit_on_everyone_is_added_to_the_new_victims():
    game = Game(zot={}, natyli={}, gog={"debuffs": ["pain_curse"]})
    game.play("zot", ZOT_HITS_EVERYONE)
    game.play("natyli", FUN_AND_GAMES, "gog")
    game.settle()
    assert fortitudes(game) == [20, 20, 17]


@pytest.mark.rules("REDIRECT-4", "REDIRECT-1", "IGNORE-2")
def test_a_loss_sent_to_someone_who_has_ignored_the_card_is_ignored_too():
    game = Game(zot={}, natyli={}, dimli={})
    game.play("zot", ZOT_HITS_EVERYONE)
    game.play("dimli", HELMET)
    game.play("natyli", FUN_AND_GAMES, "dimli")
    game.settle()
    assert fortitudes(game) == [20, 20, 20]


@pytest.mark.rules("REDIRECT-4", "NEGATE-8")
def test_a_loss_that_cannot_be_ignored_can_still_be_redirected():
    game = Game(sera={}, natyli={}, zot={})
    game.play("sera", "A true rogue gets the job done undetected!", "natyli")
    game.play("natyli", FUN_AND_GAMES, "zot")
    game.settle()
    assert fortitudes(game) == [20, 20, 19]


@pytest.mark.rules("REDIRECT-4", "HIT-9", "IGNORE-2")
@pytest.mark.parametrize("kind", [action, anytime])
@pytest.mark.parametrize("by", [-2, 2])
def test_with_two_players_fun_and_games_ignores_the_whole_card(kind, by):
    game = Game(bryn={}, natyli={"fortitude": 15})
    game.play("bryn", kind(fortitude("target", by), alcohol("target", 1)), "natyli")
    game.play("natyli", FUN_AND_GAMES)
    game.settle()
    assert (fortitudes(game), game.natyli.alcohol) == ([20, 15], 0)


@pytest.mark.rules("REDIRECT-4", "LOSE-13")
def test_players_who_are_out_do_not_count_for_fun_and_games():
    game = Game(gerki={}, natyli={}, zot={"out": "passed_out"})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    with game.refused("REDIRECT-4"):
        game.play("natyli", FUN_AND_GAMES, "zot")
    game.play("natyli", FUN_AND_GAMES)
    game.settle()
    assert (game.gerki.fortitude, game.natyli.fortitude) == (20, 20)


@pytest.mark.rules("Q-23", "DEBUFF-11")
def test_only_the_final_victims_pain_curse_bites():
    cursed = {"debuffs": ["pain_curse"]}
    game = Game(gerki={}, eve=cursed, zot=cursed, natyli={})
    game.play("gerki", GERKI_HITS_FOR_2, "eve")
    game.play("eve", NOT_EVE, "zot")
    game.settle()
    assert (fortitudes(game), game.eve.debuffs) == ([20, 20, 17, 20], ("pain_curse",))


@pytest.mark.rules("REDIRECT-1", "HIT-11")
def test_eve_shares_a_redirected_loss_with_its_first_source():
    game = Game(whitehawk={}, natyli={}, eve={})
    game.play("whitehawk", DRAKE, "natyli")
    game.play("natyli", FUN_AND_GAMES, "eve")
    game.play("eve", SHARE_PAIN)
    game.settle()
    assert fortitudes(game) == [18, 20, 18]


@pytest.mark.rules("REDIRECT-4", "GIZMO-4")
def test_a_loss_can_be_redirected_to_a_gizmo():
    game = Game(gerki={}, natyli={}, wrench={"companions": {"gizmo-1": 3}})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    game.play("natyli", FUN_AND_GAMES, "gizmo-1")
    game.settle()
    assert (fortitudes(game), game.wrench.companions) == ([20, 20, 20], {"gizmo-1": 1})
