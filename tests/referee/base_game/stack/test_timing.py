"""Cards wait for responses, and the newest resolves first."""

import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    DEIRDRE_IGNORES,
    DEIRDRE_TOASTS,
    GAMBLE,
    GERKI_HITS_2,
    GERKI_SKIPS_DRINK,
    GERKI_SPIKES,
    NEGATE,
    TIP,
    ZOT_HITS_BACK,
    ZOT_SKIPS_DRINK,
    alcohol,
    card,
    drinking,
    each,
    fortitude,
    titles,
    turn_up,
)
from tests.support.game import Game


@pytest.mark.rules("TIMING-1", "TIMING-5")
def test_a_card_does_nothing_until_everyone_has_declined():
    game = Game(gerki={}, zot={})
    game.play("gerki", GERKI_HITS_2, "zot")
    assert (game.zot.fortitude, titles(game)) == (20, [GERKI_HITS_2])
    game.resolve()
    assert (game.zot.fortitude, titles(game)) == (18, [])


@pytest.mark.rules("TIMING-2")
def test_the_first_chance_to_respond_is_the_cards_own_players():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("fiona", TIP, "zot")
    assert game.waiting == ("responses", "fiona")


@pytest.mark.rules("Q-2")
def test_responses_are_taken_as_they_are_called():
    game = drinking("Wine", zot={}, gerki={}, deirdre={})
    game.play("deirdre", "Water into Wine")
    game.play("gerki", GERKI_SPIKES)
    game.settle()
    assert game.zot.alcohol == 6


@pytest.mark.rules("TIMING-3")
def test_the_newest_card_resolves_first():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.play("deirdre", DEIRDRE_HEALS)
    assert titles(game) == [GERKI_HITS_2, DEIRDRE_HEALS]
    game.settle()
    assert game.deirdre.fortitude == 18


@pytest.mark.rules("TIMING-2", "TIMING-4", "TIMING-6")
def test_a_second_ignore_can_follow_one_that_was_negated():
    game = drinking("Light Ale", gerki={}, deirdre={}, zot={})
    game.play("deirdre", "Water into Wine")
    game.resolve()
    assert (game.waiting, game.view.stack[0].alcohol) == (("responses", "gerki"), 3)
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.play("zot", NEGATE)
    game.resolve()
    assert game.waiting == ("responses", "gerki")
    game.play("gerki", GERKI_SKIPS_DRINK)
    game.settle()
    assert game.gerki.alcohol == 0


@pytest.mark.rules("TIMING-6")
def test_a_second_ignore_may_be_called_straight_after_the_negate():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.play("deirdre", DEIRDRE_IGNORES)
    game.play("gerki", NEGATE)
    game.play("deirdre", DEIRDRE_IGNORES)
    game.settle()
    assert game.deirdre.fortitude == 20


@pytest.mark.rules("TIMING-7")
def test_a_card_that_has_resolved_can_no_longer_be_ignored():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    game.resolve()
    with game.refused("TIMING-7", code="too_late"):
        game.play("deirdre", DEIRDRE_IGNORES)


@pytest.mark.rules("TIMING-7")
def test_answering_a_buried_card_lets_what_lies_on_it_resolve_first():
    game = Game(gerki={}, deirdre={"fortitude": 10})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    hit = game.view.stack[0].id
    game.play("deirdre", DEIRDRE_HEALS)
    game.play("deirdre", DEIRDRE_IGNORES, answering=hit)
    assert (game.deirdre.fortitude, titles(game)) == (12, [GERKI_HITS_2, DEIRDRE_IGNORES])


@pytest.mark.rules("TIMING-7")
def test_answering_an_id_that_is_not_waiting_says_so():
    game = Game(gerki={}, deirdre={})
    game.play("gerki", GERKI_HITS_2, "deirdre")
    with game.refused("TIMING-7"):
        game.play("deirdre", DEIRDRE_IGNORES, answering="#99")
    assert game.refusal.detail == f"The card that “{DEIRDRE_IGNORES}” answers is not waiting."


@pytest.mark.rules("TIMING-8")
def test_a_hit_back_comes_after_the_hit_has_landed():
    game = Game(gerki={}, zot={})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("zot", ZOT_HITS_BACK)
    assert (each(game, "fortitude"), titles(game)) == ([20, 18], [ZOT_HITS_BACK])


@pytest.mark.rules("TIMING-9")
def test_a_card_drawn_from_a_hit_can_answer_that_hit():
    game = Game(marah={}, zot={"hand": 0})
    game.describe(title="Malediction of Torment", type="sometimes", effects=[alcohol("self", 1)])
    game.play("marah", "Fool-seeking missiles!", "zot")
    game.resolve()
    game.play("zot", "Malediction of Torment")
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.maledictions) == (19, 1, 0)


@pytest.mark.rules("TIMING-10")
def test_a_curse_fires_and_then_comes_the_hit_back_and_then_the_drink_beneath():
    game = drinking("Wine", zot={"debuffs": ["pain_curse"]}, natyli={})
    game.play("natyli", card("anytime", fortitude("target", -1)), "zot")
    game.resolve()
    assert game.zot.fortitude == 18
    game.play("zot", ZOT_HITS_BACK)
    game.resolve()
    assert (game.natyli.fortitude, game.zot.alcohol, titles(game)) == (18, 0, ["Wine"])


@pytest.mark.rules("TIMING-11", "TIMING-12")
def test_several_drinks_are_all_turned_up_and_then_answered_and_then_drunk_together():
    game = Game(deirdre={}, zot={}, gerki={})
    game.play("deirdre", DEIRDRE_TOASTS)
    turn_up(game, deirdre="Wine", zot="Elven Wine")
    with game.refused("TIMING-11"):
        game.play("zot", ZOT_SKIPS_DRINK)
    game.reveal("gerki", "Light Ale")
    assert (game.waiting, each(game, "alcohol")) == (("responses", "deirdre"), [0, 0, 0])
    game.resolve()
    assert each(game, "alcohol") == [2, 3, 1]


@pytest.mark.rules("TIMING-13")
def test_an_ante_and_a_win_and_the_fee_and_a_last_chance_are_windows_with_no_card():
    game = Game(gerki={}, zot={"gold": 2}, fiona={})
    game.play("gerki", GAMBLE)
    game.resolve()
    assert (game.waiting[0], game.view.waiting.what, game.view.stack) == ("responses", "ante", ())
    game.passes()
    assert (game.waiting[0], game.view.waiting.what, game.view.stack) == ("responses", "win", ())
    game.settle()
    game.move("reshuffle")
    assert (game.waiting[0], game.view.waiting.what, game.view.stack) == ("responses", "fee", ())
    game.resolve()
    assert (game.waiting[0], game.view.waiting.what, game.view.stack) == ("responses", "last_chance", ())
