"""What a card goes by is read as it resolves: Maledictions, Piety and marks. The cards are stand-ins."""

import pytest

from tests.support.ally_cards import (
    FUN_AND_GAMES,
    ZOT_IGNORES,
    action,
    alcohol,
    anytime,
    fortitude,
    malediction,
    pay,
)
from tests.support.game import Game

FOR_EACH = action(fortitude("target", -1, per_malediction="own"))


def counter(name, by, who="self"):
    return {"do": "counter", "who": who, "name": name, "by": by}


def at_piety(least, most, effect):
    return {**effect, "only_at": {"counter": "piety", "least": least, "most": most}}


@pytest.mark.rules("MAL-2")
def test_each_player_reached_counts_their_own_maledictions():
    game = Game(marah={}, zot={"maledictions": 2}, gog={"maledictions": 1}, eve={})
    game.play("marah", action(pay("others", "self", 2, per_malediction="own")))
    game.settle()
    assert [player.gold for player in game.view.players] == [16, 6, 8, 10]


@pytest.mark.rules("CARD-8")
def test_an_effect_on_oneself_may_count_the_hand_of_the_player_picked():
    game = Game(marah={"fortitude": 10}, zot={"maledictions": 3}, gog={"maledictions": 1})
    card = action(fortitude("self", 1, per_malediction="target"))
    with game.refused(code="needs_target"):
        game.play("marah", card)
    game.play("marah", card, "zot")
    game.settle()
    assert game.marah.fortitude == 13


@pytest.mark.rules("CARD-7", "AFFECT-1")
def test_the_count_follows_the_hand_while_the_card_waits():
    game = Game(marah={}, zot={})
    game.play("marah", FOR_EACH)
    with game.refused("IGNORE-3"):
        game.play("zot", ZOT_IGNORES)
    game.play("marah", anytime(malediction("target", 2)))
    game.resolve()
    assert game.view.stack[0].text == "Zot loses 2 Fortitude."
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("CARD-14")
def test_maledictions_that_the_card_has_just_dealt_are_counted():
    game = Game(marah={}, zot={"maledictions": 1})
    game.play("marah", action(malediction("target"), fortitude("target", -1, per_malediction="own")))
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("REDIRECT-2")
def test_a_redirected_loss_still_goes_by_the_first_targets_hand():
    game = Game(marah={}, natyli={"maledictions": 3}, zot={"maledictions": 1})
    game.play("marah", FOR_EACH, "natyli")
    game.play("natyli", FUN_AND_GAMES)
    game.settle()
    assert (game.natyli.fortitude, game.zot.fortitude) == (20, 17)


@pytest.mark.rules("DEBUFF-5")
def test_a_power_jinx_lowers_the_numeral_before_it_is_multiplied():
    game = Game(marah={"debuffs": ["power_jinx"]}, zot={"maledictions": 3})
    game.play("marah", action(fortitude("target", -2, per_malediction="own")))
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("CARD-7", "PIETY-1", "PIETY-3")
def test_piety_is_read_as_the_card_resolves_and_before_its_own_arrow():
    ranges = at_piety(1, 4, fortitude("target", -3)), at_piety(5, 8, fortitude("target", -1))
    game = Game(serena={"counters": {"piety": 5}}, zot={})
    game.play("serena", action(counter("piety", 1), *ranges))
    game.play("serena", anytime(counter("piety", -1)))
    game.settle()
    assert (game.zot.fortitude, game.serena.counters) == (17, {"piety": 5})


@pytest.mark.rules("CARD-7", "PIETY-5")
def test_the_table_enters_a_range_that_the_referee_does_not_know():
    game = Game(serena={"counters": {"piety": 3}}, zot={})
    game.play("serena", "Blasphemer!", "zot")
    game.play("serena", anytime(counter("piety", -1)))
    game.settle()
    assert (game.zot.fortitude, game.view.waiting.what) == (20, "outcome")


@pytest.mark.rules("CARD-7", "MARK-3")
def test_a_mark_given_while_the_card_waits_counts():
    game = Game(remy={}, zot={})
    game.play("remy", action(fortitude("target", -1), fortitude("target", -2, only_if="marked")))
    game.play("remy", anytime(counter("marks", 1, "target")))
    game.settle()
    assert [event.text for event in game.events if event.type == "fortitude"] == [
        "Zot loses 3 Fortitude (20 → 17)."
    ]


@pytest.mark.rules("DRINK-13")
def test_the_drinker_is_whoever_has_the_drink_that_is_answered():
    spike = {"type": "sometimes", "effects": [{"do": "alter_drink", "by": 1}, fortitude("drinker", -1)]}
    game = Game(phase="drink", zot={}, gog={}, natyli={})
    game.drink("zot", "Wine")
    game.play("natyli", spike)
    game.settle()
    assert (game.zot.alcohol, game.zot.fortitude) == (3, 19)


@pytest.mark.rules("CARD-3", "TIMING-11")
def test_a_card_that_only_names_the_drinker_needs_a_drink_and_asks_which():
    card = {"type": "sometimes", "effects": [alcohol("drinker", 1)]}
    game = Game(phase="drink", zot={}, gog={}, natyli={})
    with game.refused(code="no_window"):
        game.play("natyli", card)
    game.drink("zot", "Round on the House!")
    game.reveal("zot", "Water")
    with game.refused(code="needs_answering"):
        game.play("natyli", card)
    game.play("natyli", card, answering="gog")
    game.settle()
    assert [player.alcohol for player in game.view.players] == [0, 1, 0]


def test_an_effect_on_oneself_says_that_anyones_loss_sets_it_off():
    game = Game(marah={}, zot={})
    game.play("marah", action(fortitude("target", -2), fortitude("self", 2, only_if="lost_fortitude")))
    assert game.view.stack[0].text.endswith("Marah gains 2 Fortitude if anyone lost Fortitude to this card.")
