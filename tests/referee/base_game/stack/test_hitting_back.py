"""Hit-backs, and losses that are redirected, shared or reduced."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    DEIRDRE_HITS_BACK,
    DEIRDRE_PASSES_DRINK,
    EVE_REDIRECTS,
    FIONA_HITS_3,
    FIONA_HITS_BACK,
    FIONA_IGNORES,
    GERKI_HITS_2,
    NATYLI_REDIRECTS,
    NEGATE,
    SHARE_PAIN,
    ZOT_HITS_ALL,
    ZOT_HITS_BACK,
    card,
    drinking,
    each,
    fortitude,
)
from tests.support.game import Game


def shielded_zot_is_hit(**settings):
    game = Game(zot={}, gerki={}, settings=settings)
    game.play("zot", card("action", {"do": "stay", "amount": 1}))
    game.finish_turn()
    game.play("gerki", GERKI_HITS_2, "zot")
    game.settle()
    assert game.zot.fortitude == 19
    return game


def negated_ignore(**settings):
    game = Game(gerki={}, fiona={}, settings=settings)
    game.play("gerki", GERKI_HITS_2, "fiona")
    game.play("fiona", FIONA_IGNORES)
    game.play("gerki", NEGATE)
    return game


@pytest.mark.parametrize(("title", "left"), [(FIONA_HITS_3, 17), ("You wanna arm wrestle?", 19)])
@pytest.mark.rules("HIT-1")
def test_a_hit_back_costs_two_whatever_the_first_hit_was(title, left):
    game = Game(fiona={}, zot={}, gerki={})
    game.play("fiona", title, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [18, left, 20]


@pytest.mark.rules("HIT-1")
def test_a_hit_back_strikes_the_attacker_and_nobody_else():
    game = Game(fiona={}, zot={}, gerki={})
    game.play("fiona", FIONA_HITS_3, "zot")
    with game.refused():
        game.play("zot", ZOT_HITS_BACK, "gerki")
    game.play("zot", ZOT_HITS_BACK, "fiona")
    game.settle()
    assert game.fiona.fortitude == 18


@pytest.mark.parametrize("between", [None, "resolve", "settle"])
@pytest.mark.rules("HIT-1")
def test_everyone_who_was_hurt_by_one_card_may_hit_back(between):
    game = Game(zot={}, fiona={}, deirdre={})
    game.play("zot", ZOT_HITS_ALL)
    for player, title in (("deirdre", DEIRDRE_HITS_BACK), ("fiona", FIONA_HITS_BACK)):
        if between:
            game.move(between)
        game.play(player, title)
    game.settle()
    assert each(game, "fortitude") == [16, 19, 19]


@pytest.mark.rules("HIT-1", "TIMING-6")
def test_one_loss_can_be_hit_back_twice():
    game = Game(gerki={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "fiona")
    game.play("fiona", FIONA_HITS_BACK)
    game.play("fiona", FIONA_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [16, 18]


@pytest.mark.rules("HIT-2")
def test_a_bystander_has_nothing_to_hit_back_for():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "zot")
    with game.refused("HIT-2"):
        game.play("fiona", FIONA_HITS_BACK)


@pytest.mark.rules("HIT-2")
def test_a_drink_gives_no_hit_back_even_when_another_player_passed_it():
    game = drinking("Orcish Rotgut", deirdre={}, zot={})
    game.play("deirdre", DEIRDRE_PASSES_DRINK, "zot")
    game.settle()
    assert game.zot.fortitude == 18
    with game.refused("HIT-2"):
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.rules("HIT-2")
def test_your_own_card_gives_no_hit_back():
    game = Game(zot={}, gerki={})
    game.play("zot", card("action", fortitude("all", -1)))
    game.settle()
    with game.refused("HIT-2"):
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.rules("HIT-3")
def test_a_loss_that_you_reduced_cannot_be_hit_back():
    game = Game(fiona={}, sera={})
    game.play("fiona", FIONA_HITS_3, "sera")
    game.play("sera", "Cat-like reflexes")
    game.settle()
    assert each(game, "fortitude") == [19, 19]
    with game.refused("HIT-3"):
        game.play("sera", "Swift counterattack")


@pytest.mark.rules("HIT-3", "Q-3")
def test_a_player_whose_ignore_was_negated_may_still_hit_back():
    game = negated_ignore()
    game.play("fiona", FIONA_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [18, 18]


@pytest.mark.rules("HIT-3", "Q-3")
def test_a_stricter_table_bars_the_hit_back_after_any_defence():
    game = negated_ignore(hit_back_after_negated_defence=False)
    with game.refused("HIT-3"):
        game.play("fiona", FIONA_HITS_BACK)


@pytest.mark.rules("Q-4")
def test_a_shield_counts_as_reducing_the_loss():
    game = shielded_zot_is_hit()
    with game.refused("HIT-3", "Q-4"):
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.rules("Q-4")
def test_a_table_may_allow_a_hit_back_through_a_shield():
    game = shielded_zot_is_hit(shield_bars_hit_back=False)
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert game.gerki.fortitude == 18


@pytest.mark.rules("HIT-4")
def test_a_totem_combo_can_be_hit_back():
    game = Game(halden={"totems": ["Alertness Totem", "Raging Totem"]}, zot={})
    game.combo("halden", ["Alertness Totem", "Raging Totem"], "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [18, 19]


@pytest.mark.rules("HIT-4")
def test_nobody_is_to_blame_for_a_pain_curse():
    game = drinking("Dirty Dishwater", zot={"debuffs": ["pain_curse"]}, natyli={})
    game.settle()
    assert game.zot.fortitude == 18
    with game.refused():
        game.play("zot", ZOT_HITS_BACK)


@pytest.mark.parametrize(
    ("answer", "left"), [(NEGATE, [20, 17]), (FIONA_IGNORES, [20, 17]), (FIONA_HITS_BACK, [18, 15])]
)
@pytest.mark.rules("HIT-5")
def test_a_hit_back_can_be_negated_or_ignored_or_hit_back(answer, left):
    game = Game(fiona={}, zot={})
    game.play("fiona", FIONA_HITS_3, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.play("fiona", answer)
    game.settle()
    assert each(game, "fortitude") == left


@pytest.mark.rules("HIT-5")
def test_a_hit_back_can_be_redirected():
    game = Game(eve={}, zot={}, fiona={})
    game.play("eve", "Whoa! Careful! That's real fire!", "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.play("eve", EVE_REDIRECTS, "fiona")
    game.settle()
    assert each(game, "fortitude") == [20, 17, 18]


@pytest.mark.rules("HIT-6", "HIT-7")
def test_only_the_loss_is_redirected_and_the_attacker_is_still_to_blame():
    game = Game(remy={}, eve={}, zot={})
    game.play("remy", "Take this as a warning! Next time it'll be the brig", "eve")
    game.play("eve", EVE_REDIRECTS, "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [18, 20, 18]
    assert (game.eve.counters.get("marks"), game.zot.counters.get("marks", 0)) == (1, 0)


@pytest.mark.rules("HIT-8", "HIT-10")
def test_a_loss_can_be_redirected_back_and_forth_and_each_redirect_applies_once():
    game = Game(gerki={}, eve={}, natyli={})
    game.play("gerki", GERKI_HITS_2, "eve")
    game.play("eve", EVE_REDIRECTS, "natyli")
    game.play("natyli", NATYLI_REDIRECTS, "eve")
    game.settle()
    assert each(game, "fortitude") == [20, 18, 20]


@pytest.mark.rules("HIT-6")
def test_a_redirected_share_of_a_card_that_hits_everyone_adds_to_the_victims_own():
    game = Game(zot={}, eve={}, fiona={})
    game.play("zot", ZOT_HITS_ALL)
    game.play("eve", EVE_REDIRECTS, "fiona")
    game.settle()
    assert each(game, "fortitude") == [20, 20, 18]


@pytest.mark.rules("HIT-9")
def test_a_redirect_cannot_pick_the_attacker():
    game = Game(gerki={}, eve={}, zot={})
    game.play("gerki", GERKI_HITS_2, "eve")
    with game.refused("HIT-9"):
        game.play("eve", EVE_REDIRECTS, "gerki")
    with game.refused():
        game.play("eve", EVE_REDIRECTS, "eve")


@pytest.mark.rules("HIT-9")
def test_with_two_players_left_a_redirect_is_an_ignore():
    game = Game(sera={}, natyli={}, zot={"out": "left"})
    game.play("sera", "Does this taste like poison to you?", "natyli")
    game.play("natyli", NATYLI_REDIRECTS)
    game.settle()
    assert (game.natyli.fortitude, game.natyli.alcohol) == (20, 0)


@pytest.mark.rules("HIT-9")
def test_stop_hitting_yourself_sends_the_loss_back_to_the_attacker():
    game = Game(gerki={}, bryn={}, zot={})
    game.play("gerki", GERKI_HITS_2, "bryn")
    game.play("bryn", "Stop hitting yourself!")
    game.settle()
    assert each(game, "fortitude") == [18, 20, 20]


@pytest.mark.rules("HIT-10")
def test_the_new_victim_may_ignore_the_loss():
    game = Game(gerki={}, eve={}, fiona={})
    game.play("gerki", GERKI_HITS_2, "eve")
    game.play("eve", EVE_REDIRECTS, "fiona")
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert each(game, "fortitude") == [20, 20, 20]


@pytest.mark.rules("HIT-11")
def test_eve_shares_a_loss_half_each_rounded_up_and_cannot_dodge_her_half():
    game = Game(fiona={}, eve={}, zot={})
    game.play("fiona", FIONA_HITS_3, "eve")
    game.play("eve", SHARE_PAIN)
    game.resolve()
    with game.refused("HIT-11"):
        game.play("eve", "I attempt to disbelieve.")
    game.settle()
    assert each(game, "fortitude") == [18, 18, 20]


@pytest.mark.parametrize("resolves_first", [False, True])
@pytest.mark.rules("HIT-11")
def test_the_attacker_may_ignore_their_half_of_a_shared_loss(resolves_first):
    game = Game(fiona={}, eve={}, zot={})
    game.play("fiona", FIONA_HITS_3, "eve")
    game.play("eve", SHARE_PAIN)
    if resolves_first:
        game.resolve()
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert each(game, "fortitude") == [20, 18, 20]


@pytest.mark.rules("Q-23")
def test_only_the_final_victims_pain_curse_fires():
    game = Game(gerki={}, eve={"debuffs": ["pain_curse"]}, zot={"debuffs": ["pain_curse"]}, natyli={})
    game.play("gerki", GERKI_HITS_2, "eve")
    game.play("eve", EVE_REDIRECTS, "zot")
    game.settle()
    assert (each(game, "fortitude"), game.eve.debuffs, game.zot.debuffs) == (
        [20, 20, 17, 20],
        ("pain_curse",),
        (),
    )


@pytest.mark.rules("HIT-9")
def test_with_two_players_a_redirect_still_cannot_pick_the_attacker():
    game = Game(gerki={}, eve={})
    game.play("gerki", GERKI_HITS_2, "eve")
    with game.refused("HIT-9"):
        game.play("eve", EVE_REDIRECTS, "gerki")


@pytest.mark.rules("HIT-1", "LOSE-4")
def test_a_doomed_player_can_heal_and_then_still_hit_back():
    game = Game(gerki={}, deirdre={"fortitude": 10, "alcohol": 9})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.resolve()
    game.play("deirdre", DEIRDRE_HEALS)
    game.play("deirdre", DEIRDRE_HITS_BACK)
    game.settle()
    assert (each(game, "fortitude"), game.deirdre.out) == ([18, 10], None)


@pytest.mark.rules("HIT-6", "HIT-10")
def test_the_new_victims_reflexes_sting_the_first_attacker():
    game = Game(gog={}, eve={}, sera={})
    game.play("gog", "Dance with Gog!", "eve")
    game.play("eve", EVE_REDIRECTS, "sera")
    game.play("sera", "Cat-like reflexes")
    game.settle()
    assert each(game, "fortitude") == [19, 20, 19]
