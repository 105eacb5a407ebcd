"""Melvyn turns up runes and spends them on power-ups."""

import pytest

from tests.support.ally_cards import (
    BULLISH,
    CHARTS,
    FLOURISH,
    GAMBLING,
    HAPPY_RUNES,
    HELMET,
    I_DONT_THINK_SO,
    NEGATE_AN_ACTION,
    ZOT_HITS_FOR_2,
    ZOT_IGNORES,
    action,
    anytime,
    draw,
    fortitude,
    pay,
    paying,
    power_up,
    reveal,
)
from tests.support.game import Game

ALL_TWELVE = ["fire", "shield", "ice", "chaos"] * 3
BLAST = action(
    fortitude("target", -1),
    title="Rune blast",
    owner="melvyn",
    power_ups=[power_up(["fire"], fortitude("target", -2)), power_up(["any", "ice"], draw(1))],
)


@pytest.mark.rules("RUNE-1", "RUNE-2", "TURN-4")
@pytest.mark.parametrize("colour", ["fire", "shield", "ice", "chaos"])
def test_a_rune_comes_up_as_his_turn_starts(colour):
    game = Game(phase="draw", melvyn={"runes": ["fire"]}, zot={})
    with game.refused("RUNE-2"):
        game.draw("melvyn")
    game.reveal("melvyn", colour)
    assert game.melvyn.runes == ("fire", colour)


@pytest.mark.rules("RUNE-1")
@pytest.mark.parametrize("typed", ["Fire", " FIRE ", "Fire Rune"])
def test_a_rune_is_named_as_people_type_it(typed):
    game = Game(phase="draw", melvyn={}, zot={})
    game.reveal("melvyn", typed)
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying(typed))
    assert game.melvyn.runes == ()


@pytest.mark.rules("RUNE-1")
@pytest.mark.parametrize("colour", ["any", "lightning", None])
def test_a_rune_has_one_of_four_colours(colour):
    game = Game(phase="draw", melvyn={}, zot={})
    with game.refused("RUNE-1"):
        game.reveal("melvyn", colour)


@pytest.mark.rules("RUNE-2")
def test_a_card_turns_up_a_rune_on_another_players_turn():
    game = Game(zot={}, melvyn={"runes": ALL_TWELVE[:11]})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "chaos")
    game.settle()
    assert (game.melvyn.fortitude, len(game.melvyn.runes)) == (20, 12)


@pytest.mark.rules("RUNE-2", "NEGATE-1")
def test_a_negated_card_turns_up_no_rune():
    game = Game(zot={}, melvyn={})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", CHARTS)
    game.play("zot", I_DONT_THINK_SO)
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.runes, game.waiting) == (18, (), ("turn", "zot"))


@pytest.mark.rules("RUNE-3")
def test_with_all_twelve_face_up_none_comes_up_until_one_is_spent():
    game = Game(phase="draw", melvyn={"runes": ALL_TWELVE}, zot={})
    assert game.waiting == ("turn", "melvyn")
    assert "RUNE-3" in game.cited
    with game.refused("RUNE-3"):
        game.reveal("melvyn", "fire")
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying("fire"))
    game.finish_turn()
    game.finish_turn()
    game.reveal("melvyn", "fire")
    assert len(game.melvyn.runes) == 12


@pytest.mark.rules("RUNE-3")
def test_with_all_twelve_face_up_a_card_that_calls_for_a_rune_still_does_the_rest():
    game = Game(zot={}, melvyn={"runes": ALL_TWELVE})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", CHARTS)
    game.settle()
    assert (game.melvyn.fortitude, game.waiting) == (20, ("turn", "zot"))


@pytest.mark.rules("RUNE-3", "RUNE-1")
def test_the_rune_deck_is_refilled_from_its_discards():
    cycle = anytime(title="Cycle", owner="melvyn", power_ups=[power_up(["any"], reveal("rune"), draw(1))])
    game = Game(cards=[cycle], melvyn={"runes": ["ice"], "hand": 20}, zot={})
    cited = set()
    for _ in range(14):
        game.play("melvyn", "Cycle", power_ups=paying("ice"))
        game.settle()
        cited |= game.cited
        game.reveal("melvyn", "ice")
        cited |= game.cited
    assert game.melvyn.runes == ("ice",)
    assert "RUNE-3" in cited


@pytest.mark.rules("RUNE-4")
@pytest.mark.parametrize(
    "runes",
    [[], ["shield"], ["fire", "ice"], ["shield", "shield"], ["shield", "chaos"], ["shield", "fire", "ice"]],
)
def test_a_power_up_takes_just_the_runes_that_it_lists_from_those_face_up(runes):
    game = Game(melvyn={"runes": ["shield", "fire", "ice"]}, zot={})
    with game.refused("RUNE-4"):
        game.play("melvyn", BULLISH, power_ups=paying(*runes))


@pytest.mark.rules("RUNE-4", "NOTE-23")
@pytest.mark.parametrize("other", ["fire", "shield", "ice", "chaos"])
def test_any_colour_pays_for_the_four_colour_scroll(other):
    game = Game(melvyn={"alcohol": 5, "runes": ["shield", other]}, fiona={}, zot={})
    game.play("melvyn", BULLISH, power_ups=paying(other, "shield"))
    game.settle()
    assert (game.melvyn.alcohol, game.melvyn.runes, game.view.pot) == (3, (), 3)


@pytest.mark.rules("RUNE-4")
def test_the_referee_picks_the_runes_only_where_one_way_fits():
    game = Game(melvyn={"runes": ["shield", "fire", "ice"]}, zot={})
    with game.refused("RUNE-4"):
        game.play("melvyn", BULLISH, power_ups=[{"number": 1}])
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=[{"number": 1}])
    assert game.melvyn.runes == ("shield", "ice")


@pytest.mark.rules("RUNE-5", "NOTE-23")
def test_he_may_not_pay_again_to_lose_another_2_alcohol():
    game = Game(melvyn={"runes": ["shield", "shield", "fire", "ice"]}, zot={})
    with game.refused("RUNE-5"):
        game.play("melvyn", BULLISH, power_ups=paying("shield", "fire") + paying("shield", "ice"))


@pytest.mark.rules("RUNE-5")
def test_he_may_buy_every_power_up_of_a_card():
    game = Game(cards=[BLAST], melvyn={"runes": ["fire", "ice", "ice"]}, zot={})
    game.play("melvyn", "Rune blast", "zot", power_ups=paying("ice", "ice", number=2) + paying("fire"))
    game.settle()
    assert (game.zot.fortitude, game.melvyn.hand, game.melvyn.runes) == (17, 7, ())


@pytest.mark.rules("RUNE-5")
def test_he_may_buy_the_second_power_up_alone():
    game = Game(cards=[BLAST], melvyn={"runes": ["fire", "ice"]}, zot={})
    game.play("melvyn", "Rune blast", "zot", power_ups=paying("fire", "ice", number=2))
    game.settle()
    assert (game.zot.fortitude, game.melvyn.hand) == (19, 7)


@pytest.mark.rules("RUNE-5")
def test_one_rune_cannot_pay_towards_two_power_ups():
    game = Game(cards=[BLAST], melvyn={"runes": ["fire", "ice"]}, zot={})
    with game.refused("RUNE-4", "RUNE-5"):
        game.play("melvyn", "Rune blast", "zot", power_ups=paying("fire") + paying("fire", "ice", number=2))


@pytest.mark.rules("RUNE-5")
def test_a_power_up_that_the_card_lacks_cannot_be_bought():
    game = Game(melvyn={"runes": ["fire"]}, zot={})
    with game.refused():
        game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying("fire", number=2))
    with game.refused():
        game.play("melvyn", GAMBLING, power_ups=paying("fire"))


@pytest.mark.rules("RUNE-6")
def test_runes_are_discarded_as_the_card_is_played():
    game = Game(melvyn={"runes": ["fire", "ice"]}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying("fire"))
    assert (game.melvyn.runes, game.melvyn.in_play, game.waiting[0]) == (("ice",), (), "responses")


@pytest.mark.rules("RUNE-6", "CARD-7")
def test_he_cannot_power_up_a_card_that_is_already_waiting():
    game = Game(melvyn={"runes": ["fire"]}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot")
    with game.refused("RUNE-6"):
        game.play("melvyn", FLOURISH)
    with game.refused("RUNE-6"):
        game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying("fire"))


@pytest.mark.rules("RUNE-7", "CARD-11")
@pytest.mark.parametrize("answer", [NEGATE_AN_ACTION, ZOT_IGNORES])
def test_runes_stay_spent_when_the_card_is_negated_or_ignored(answer):
    game = Game(cards=[BLAST], melvyn={"runes": ["fire"]}, zot={})
    game.play("melvyn", "Rune blast", "zot", power_ups=paying("fire"))
    game.play("zot", answer)
    game.settle()
    assert (game.zot.fortitude, game.melvyn.runes) == (20, ())


@pytest.mark.rules("RUNE-6", "IGNORE-3")
def test_a_power_up_counts_towards_what_the_card_affects():
    card = action(pay("target", "self", 1), power_ups=[power_up(["fire"], fortitude("target", -1))])
    game = Game(melvyn={"runes": ["fire"]}, dimli={}, zot={})
    game.play("melvyn", card, "dimli", power_ups=paying("fire"))
    game.play("dimli", HELMET)
    game.settle()
    assert (game.dimli.fortitude, game.dimli.gold) == (20, 10)


@pytest.mark.rules("RUNE-4", "RUNE-6")
def test_a_card_and_its_power_up_make_one_loss_for_a_reduction():
    game = Game(cards=[BLAST], melvyn={"runes": ["fire"]}, sera={})
    game.play("melvyn", "Rune blast", "sera", power_ups=paying("fire"))
    game.play("sera", "Cat-like reflexes")
    game.settle()
    assert game.sera.fortitude == 19


@pytest.mark.rules("NOTE-2")
def test_a_flourish_from_the_hand_pays_for_one_rune():
    game = Game(melvyn={"alcohol": 4, "runes": ["ice"]}, zot={})
    with game.refused("NOTE-2", "RUNE-4"):
        game.play("melvyn", BULLISH, power_ups=paying(FLOURISH))
    game.play("melvyn", BULLISH, power_ups=paying(FLOURISH, "ice"))
    game.settle()
    assert (game.melvyn.alcohol, game.melvyn.runes, game.melvyn.hand) == (2, (), 5)


@pytest.mark.rules("NOTE-2")
def test_a_flourish_helps_with_one_power_up_not_all():
    game = Game(cards=[BLAST], melvyn={"runes": ["ice"]}, zot={})
    with game.refused("NOTE-2"):
        game.play("melvyn", "Rune blast", "zot", power_ups=paying(FLOURISH) + paying("ice", number=2))


@pytest.mark.rules("NOTE-2", "NEGATE-8")
def test_a_flourish_cannot_be_negated():
    game = Game(melvyn={}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying(FLOURISH))
    with game.refused("NOTE-2"):
        game.play("zot", I_DONT_THINK_SO)
    game.settle()
    assert game.melvyn.in_play == (HAPPY_RUNES,)


@pytest.mark.rules("NOTE-2", "RUNE-7")
def test_the_card_that_a_flourish_powers_can_be_negated():
    game = Game(melvyn={}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying(FLOURISH))
    game.play("zot", NEGATE_AN_ACTION)
    game.settle()
    assert (game.melvyn.in_play, game.melvyn.hand, game.melvyn.gold) == ((), 5, 8)


@pytest.mark.rules("NOTE-2")
def test_a_flourish_described_as_a_sometimes_card_still_pays_for_a_rune():
    card = {"title": FLOURISH, "owner": "melvyn", "type": "sometimes", "effects": []}
    game = Game(cards=[card], melvyn={}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying(FLOURISH))
    game.settle()
    assert game.melvyn.in_play == (HAPPY_RUNES,)


@pytest.mark.rules("NOTE-2", "RUNE-4")
def test_no_other_card_stands_in_for_a_rune():
    game = Game(melvyn={}, zot={})
    with game.refused("RUNE-4"):
        game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying(CHARTS))
