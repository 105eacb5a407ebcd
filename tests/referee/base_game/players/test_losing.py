"""Passing out, going broke, last chances and ties."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    GAMBLE,
    GERKI_COLLECTS,
    GERKI_HITS_2,
    GERKI_TAKES_1,
    MORE_DRINKS,
    ON_THE_HOUSE,
    ROWDY_SONG,
    TIP,
    ZOT_HITS_2,
    ZOT_HITS_ALL,
    ZOT_HITS_BACK,
    card,
    drinking,
    each,
    fortitude,
    pay,
)
from tests.support.game import Game

NEARLY_OUT = {"fortitude": 10, "alcohol": 9}
HURTS_AND_BILLS = card("action", fortitude("others", -1), pay("others", "inn", 1))


@pytest.mark.parametrize(("drunk", "out"), [(7, None), (8, "passed_out"), (9, "passed_out")])
@pytest.mark.rules("LOSE-1")
def test_a_player_passes_out_when_alcohol_reaches_fortitude(drunk, out):
    game = drinking("Wine", zot={"fortitude": 10, "alcohol": drunk}, gerki={}, fiona={})
    game.settle()
    assert game.zot.out == out


@pytest.mark.rules("LOSE-2")
def test_paying_the_last_coin_is_enough_to_be_thrown_out():
    game = Game(gerki={}, zot={"gold": 1}, fiona={})
    game.play("gerki", GERKI_COLLECTS)
    game.settle()
    assert (each(game, "gold"), game.zot.out) == ([12, 0, 9], "broke")


@pytest.mark.rules("LOSE-3")
def test_whatever_is_pending_finishes_before_anyone_passes_out():
    game = drinking("Holy Water", zot=NEARLY_OUT, sera={})
    game.play("sera", "Sorry, I had to test my knockout darts!", "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.out) == (12, 10, None)


@pytest.mark.rules("LOSE-3")
def test_anyone_at_the_table_may_come_to_the_rescue():
    game = drinking("Light Ale", zot=NEARLY_OUT, kaylin={})
    game.resolve()
    game.play("kaylin", card("anytime", fortitude("target", 1)), "zot")
    game.settle()
    assert game.zot.out is None


@pytest.mark.parametrize(("title", "out"), [("Elven Wine", None), ("Dragon Breath Ale", "passed_out")])
@pytest.mark.rules("LOSE-4")
def test_a_last_chance_heal_works_only_if_it_is_enough(title, out):
    game = drinking(title, deirdre={"fortitude": 11, "alcohol": 9}, zot={}, gerki={})
    game.resolve()
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert (game.deirdre.fortitude, game.deirdre.out) == (13, out)


@pytest.mark.rules("LOSE-4")
def test_a_player_with_no_gold_has_a_last_chance_to_find_some():
    game = Game(zot={}, gerki={"gold": 1})
    game.play("zot", TIP, "gerki")
    game.resolve()
    game.play("gerki", GERKI_TAKES_1, "zot")
    game.settle()
    assert (each(game, "gold"), game.gerki.out) == ([7, 1], None)


@pytest.mark.rules("LOSE-5", "LOSE-11")
def test_a_parting_hit_back_can_take_the_attacker_out_too():
    game = Game(gerki=NEARLY_OUT, zot=NEARLY_OUT)
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (each(game, "out"), game.view.winners) == (["passed_out"] * 2, ("gerki", "zot"))


@pytest.mark.rules("LOSE-5")
def test_a_doomed_player_can_still_be_robbed():
    game = Game(gerki={}, zot={**NEARLY_OUT, "gold": 8}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.resolve()
    game.play("gerki", GERKI_TAKES_1, "zot")
    game.settle()
    assert each(game, "gold") == [12, 0, 11]


@pytest.mark.parametrize(("stash", "share"), [(9, 1), (5, 0), (6, 1), (11, 1), (12, 2)])
@pytest.mark.rules("LOSE-6")
def test_half_of_a_sleepers_gold_is_shared_and_the_inn_keeps_the_rest(stash, share):
    game = drinking("Wine", zot={**NEARLY_OUT, "gold": stash}, gerki={}, fiona={}, deirdre={})
    game.settle()
    assert each(game, "gold") == [0, 10 + share, 10 + share, 10 + share]


@pytest.mark.rules("LOSE-7", "LOSE-8", "LOSE-9")
def test_two_who_pass_out_together_are_shared_out_separately_among_the_rest():
    game = Game(zot={}, gerki={**NEARLY_OUT, "gold": 7}, fiona={**NEARLY_OUT, "gold": 7}, deirdre={})
    game.play("zot", ZOT_HITS_ALL)
    game.settle()
    assert (each(game, "out"), each(game, "gold")) == (
        [None, "passed_out", "passed_out", None],
        [12, 0, 0, 12],
    )


@pytest.mark.rules("LOSE-10", "LOSE-15", "Q-6")
def test_a_share_of_a_sleepers_gold_saves_a_player_with_none():
    game = Game(kaylin={}, zot={**NEARLY_OUT, "gold": 9}, gerki={"gold": 1})
    game.play("kaylin", HURTS_AND_BILLS)
    game.settle()
    assert (each(game, "out"), each(game, "gold")) == ([None, "passed_out", None], [12, 0, 2])


@pytest.mark.rules("Q-6")
def test_a_player_with_no_gold_counts_among_the_sharers_and_goes_out_if_the_share_is_nothing():
    game = Game(kaylin={}, zot={**NEARLY_OUT, "gold": 4}, gerki={"gold": 1})
    game.play("kaylin", HURTS_AND_BILLS)
    game.settle()
    assert (each(game, "out"), each(game, "gold")) == ([None, "passed_out", "broke"], [10, 0, 0])


@pytest.mark.rules("Q-6")
def test_a_table_may_leave_players_with_no_gold_out_of_the_share():
    game = Game(
        kaylin={}, zot={**NEARLY_OUT, "gold": 9}, gerki={"gold": 1}, settings={"broke_players_share": False}
    )
    game.play("kaylin", HURTS_AND_BILLS)
    game.settle()
    assert (each(game, "out"), each(game, "gold")) == ([None, "passed_out", "broke"], [14, 0, 0])


@pytest.mark.rules("LOSE-11", "LOSE-15")
def test_a_tie_is_among_those_who_went_out_last():
    game = Game(fleck={"gold": 1}, zot={**NEARLY_OUT, "gold": 1}, gerki={"out": "broke", "gold": 0})
    game.play("fleck", ROWDY_SONG)
    game.settle()
    assert (each(game, "out"), game.view.winners) == (["broke", "passed_out", "broke"], ("fleck", "zot"))


@pytest.mark.rules("LOSE-15")
def test_each_card_played_in_a_last_chance_opens_another():
    game = drinking("Dragon Breath Ale", deirdre=NEARLY_OUT, zot={})
    game.resolve()
    game.play("deirdre", DEIRDRE_HEALS)
    game.resolve()
    assert (game.deirdre.out, game.view.waiting.what) == (None, "last_chance")
    game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert (game.deirdre.fortitude, game.deirdre.out) == (14, None)


@pytest.mark.rules("LOSE-13")
def test_a_loser_is_no_longer_a_player():
    game = Game(gerki={}, zot={"gold": 1, "drink_me": 3}, fiona={})
    game.play("gerki", TIP, "zot")
    game.settle()
    assert (game.zot.hand, game.zot.drink_me, game.zot.alcohol) == (0, 0, 0)
    with game.refused("LOSE-13"):
        game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("LOSE-13"):
        game.order("gerki", "zot")
    with game.refused("LOSE-13"):
        game.play("zot", ZOT_HITS_2, "gerki")
    game.play("gerki", GAMBLE)
    game.settle()
    assert (game.view.pot, game.waiting) == (2, ("gamble", "fiona"))


@pytest.mark.rules("LOSE-14")
def test_natylis_debuffs_go_with_her_and_marahs_maledictions_stay():
    game = Game(
        gerki={}, natyli={"gold": 1}, marah={"gold": 1}, zot={"debuffs": ["mind_hex"], "maledictions": 2}
    )
    game.play("gerki", GERKI_COLLECTS)
    game.settle()
    assert (game.natyli.out, game.marah.out, game.zot.debuffs, game.zot.maledictions) == (
        "broke",
        "broke",
        (),
        2,
    )


@pytest.mark.rules("LOSE-4", "DRINK-32")
def test_the_drinks_bought_with_a_last_coin_are_still_ordered():
    game = Game(phase="order", zot={"gold": 1}, gerki={}, fiona={})
    game.play("zot", MORE_DRINKS)
    game.order("zot", "gerki")
    game.order("zot", "fiona")
    game.settle()
    assert (game.zot.out, each(game, "drink_me")) == ("broke", [0, 2, 2])


@pytest.mark.parametrize(("kind", "fields"), [("end_turn", {"player": "zot"}), ("draw", {"player": "gerki"})])
@pytest.mark.rules("LOSE-1", "TURN-10")
def test_a_drinker_who_passes_out_hands_over_the_turn_just_once(kind, fields):
    game = drinking("Wine", zot=NEARLY_OUT, gerki={}, fiona={})
    game.move(kind, **fields)
    assert (game.zot.out, game.view.turn.player, game.view.turn.number) == ("passed_out", "gerki", 2)


@pytest.mark.rules("LOSE-7", "LOSE-11")
def test_a_round_on_the_house_that_floors_everyone_is_a_tie():
    game = drinking(ON_THE_HOUSE, "Wine", zot=NEARLY_OUT, gerki=NEARLY_OUT)
    game.settle()
    assert game.view.winners == ("zot", "gerki")
