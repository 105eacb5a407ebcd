"""The notes on Melvyn's cards. Where a card is known in part, the note holds however the rest is given."""

from functools import partial

import pytest

from tests.support.ally_cards import (
    BOOKS,
    BULLISH,
    BULLS,
    CHAOS_RUNE,
    CHARTS,
    GAMBLING,
    GERKI_HITS_FOR_2,
    HAPPY_RUNES,
    HELMET,
    NEGATE_AN_ACTION,
    OLD_CLASSIC,
    SCROLLS,
    SOBERING,
    WIDDLYTINKS,
    ZOT_HITS_BACK,
    ZOT_HITS_FOR_2,
    ZOT_IGNORES,
    action,
    alcohol,
    anytime,
    described_as,
    draw,
    fortitude,
    paying,
    power_up,
    reveal,
    said,
)
from tests.support.game import Game

SHIELDED = {"in_play": [HAPPY_RUNES]}


described = partial(described_as, owner="melvyn")


@pytest.mark.rules("NOTE-8", "RUNE-4", "CARD-15")
def test_fiona_and_zot_pay_and_happy_little_runes_stays_as_a_shield():
    game = Game(melvyn={"runes": ["fire"]}, fiona={}, zot={}, gog={})
    game.play("melvyn", HAPPY_RUNES, "fiona", "zot", power_ups=paying("fire"))
    game.settle()
    assert [seat.gold for seat in game.view.players] == [12, 9, 9, 10]
    assert game.melvyn.in_play == (HAPPY_RUNES,)


@pytest.mark.rules("NOTE-8")
def test_without_a_fire_rune_happy_little_runes_is_discarded():
    game = Game(melvyn={"runes": ["fire"]}, fiona={}, zot={})
    game.play("melvyn", HAPPY_RUNES, "fiona")
    game.settle()
    assert (game.melvyn.gold, game.melvyn.in_play, game.melvyn.runes) == (11, (), ("fire",))


@pytest.mark.rules("NOTE-8")
@pytest.mark.parametrize("targets", [["fiona", "zot", "gog"], ["zot", "zot"], ["melvyn"]])
def test_happy_little_runes_picks_up_to_two_different_other_players(targets):
    game = Game(melvyn={}, fiona={}, zot={}, gog={})
    with game.refused("NOTE-8"):
        game.play("melvyn", HAPPY_RUNES, *targets)


@pytest.mark.rules("NOTE-8")
def test_happy_little_runes_may_pick_nobody_and_still_shield():
    game = Game(melvyn={"runes": ["fire"]}, zot={})
    game.move("play", player="melvyn", card=HAPPY_RUNES, targets=[], power_ups=paying("fire"))
    game.settle()
    assert (game.melvyn.gold, game.melvyn.in_play) == (8, (HAPPY_RUNES,))


@pytest.mark.rules("NOTE-8", "IGNORE-7")
def test_the_shield_goes_up_even_when_the_target_ignores_the_card():
    game = Game(melvyn={"runes": ["fire"]}, zot={})
    game.play("melvyn", HAPPY_RUNES, "zot", power_ups=paying("fire"))
    game.play("zot", ZOT_IGNORES)
    game.settle()
    assert (game.melvyn.gold, game.melvyn.in_play) == (8, (HAPPY_RUNES,))


@pytest.mark.rules("NOTE-8", "AFFECT-8")
def test_the_shield_waits_through_an_ignored_hit_for_a_real_one():
    game = Game(zot={}, gerki={}, melvyn=SHIELDED)
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "ice")
    game.finish_turn()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (20, (HAPPY_RUNES,))
    game.play("gerki", GERKI_HITS_FOR_2, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (19, ())


@pytest.mark.rules("NOTE-8")
@pytest.mark.parametrize(
    ("drink", "left", "in_play"),
    [("Orcish Rotgut", 14, ()), ("Dirty Dishwater", 15, ()), ("Holy Water", 17, (HAPPY_RUNES,))],
)
def test_the_shield_softens_a_drink_that_costs_fortitude(drink, left, in_play):
    game = Game(phase="drink", melvyn={"fortitude": 15, **SHIELDED}, zot={})
    game.drink("melvyn", drink)
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (left, in_play)


@pytest.mark.rules("NOTE-8")
def test_two_shields_both_go_on_the_next_loss():
    game = Game(zot={}, melvyn={"in_play": [HAPPY_RUNES, HAPPY_RUNES]})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.in_play) == (20, ())


@pytest.mark.rules("NOTE-8", "NEGATE-8")
def test_the_shield_does_not_soften_a_loss_that_cannot_be_reduced():
    game = Game(sera={}, melvyn=SHIELDED)
    game.play("sera", "A true rogue gets the job done undetected!", "melvyn")
    game.settle()
    assert game.melvyn.fortitude == 19


@pytest.mark.rules("NOTE-8", "Q-4", "HIT-3")
def test_a_loss_that_the_shield_softened_gives_no_hit_back():
    game = Game(zot={}, melvyn=SHIELDED)
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.settle()
    with game.refused("HIT-3", "Q-4"):
        game.play("melvyn", BULLS)


@pytest.mark.rules("NOTE-23", "GAMBLE-3")
def test_feeling_bullish_has_everyone_ante_with_or_without_runes():
    game = Game(melvyn={"alcohol": 4}, fiona={}, zot={})
    game.play("melvyn", BULLISH)
    game.settle()
    assert (game.view.pot, game.melvyn.alcohol, game.view.round.controller) == (3, 4, "melvyn")


@pytest.mark.rules("NOTE-9", "NOTE-23", "GAMBLE-2")
@pytest.mark.parametrize(
    ("player", "title", "note"),
    [("melvyn", BULLISH, "NOTE-23"), ("melvyn", OLD_CLASSIC, "NOTE-9"), ("marah", OLD_CLASSIC, "NOTE-9")],
)
def test_a_card_that_only_starts_a_round_cannot_take_control(player, title, note):
    game = Game(zot={}, **{player: {}})
    game.play("zot", GAMBLING)
    game.settle()
    with game.refused(note, "GAMBLE-2"):
        game.play(player, title)


@pytest.mark.rules("NOTE-9")
@pytest.mark.parametrize("player", ["melvyn", "marah"])
def test_an_old_classic_starts_a_round(player):
    game = Game(**{player: {}}, zot={})
    game.play(player, OLD_CLASSIC)
    game.settle()
    assert (game.view.pot, game.view.round.controller) == (2, player)


@pytest.mark.rules("NOTE-9")
@described(OLD_CLASSIC, {"type": "action"}, action(draw(1)), {"like": BULLISH})
def test_an_old_classic_takes_no_control_however_it_is_described(card):
    game = Game(cards=[card], melvyn={}, zot={})
    game.play("melvyn", OLD_CLASSIC)
    game.play("zot", GAMBLING)
    game.settle()
    with game.refused("NOTE-9"):
        game.play("melvyn", OLD_CLASSIC)


@pytest.mark.rules("NOTE-24", "HIT-1")
def test_the_bulls_hit_back_for_1_with_no_runes():
    game = Game(zot={}, melvyn={})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", BULLS)
    game.settle()
    assert (game.melvyn.fortitude, game.zot.fortitude) == (18, 19)


@pytest.mark.rules("NOTE-24", "RUNE-4")
@described(
    BULLS,
    {"power_ups": [{"cost": ["fire"]}]},
    {
        "type": "sometimes",
        "effects": [fortitude("target", -1)],
        "power_ups": [power_up(["fire"], fortitude("target", -2))],
    },
    {"like": ZOT_HITS_BACK, "amount": 1, "power_ups": [power_up(["fire"], fortitude("target", -2))]},
    {"like": ZOT_HITS_BACK, "amount": 1, "power_ups": [power_up(["fire"])]},
)
@pytest.mark.parametrize("targets", [[], ["zot"]])
def test_the_bulls_hit_back_for_3_when_powered_up(card, targets):
    game = Game(cards=[card], zot={}, melvyn={"runes": ["fire"]}, gog={})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.settle()
    game.play("melvyn", BULLS, *targets, power_ups=paying("fire"))
    game.settle()
    assert (game.zot.fortitude, game.melvyn.runes) == (17, ())


WIDDLYTINKS_WAYS = described(
    WIDDLYTINKS,
    {
        "type": "sometimes",
        "effects": [{"do": "leave_round"}],
        "power_ups": [power_up(["ice"], fortitude("attacker", -2))],
    },
    {"like": "Not now, I'm meditating.", "power_ups": [power_up(["ice"], fortitude("target", -2))]},
    {"type": "sometimes", "effects": [], "power_ups": [power_up(["ice"], fortitude("target", -2))]},
)


@pytest.mark.rules("NOTE-5")
@WIDDLYTINKS_WAYS
def test_widdlytinks_powered_up_strikes_whoever_called_the_ante(card):
    game = Game(cards=[card], zot={}, melvyn={"runes": ["ice"]}, gog={})
    game.play("zot", GAMBLING)
    game.play("melvyn", WIDDLYTINKS, "zot", power_ups=paying("ice"))
    game.settle()
    assert game.zot.fortitude == 18


@pytest.mark.rules("NOTE-5", "GAMBLE-2")
@WIDDLYTINKS_WAYS
def test_widdlytinks_powered_up_strikes_nobody_when_an_event_called_the_ante(card):
    game = Game(phase="drink", cards=[card], zot={}, melvyn={"runes": ["ice"]}, gog={})
    game.drink("zot", {"title": "Card night", "type": "drink_event", "effects": [{"do": "start_round"}]})
    game.play("melvyn", WIDDLYTINKS, power_ups=paying("ice"))
    game.settle()
    assert [seat.fortitude for seat in game.view.players] == [20, 20, 20]
    assert game.melvyn.runes == ()


SCROLLS_WAYS = described(
    SCROLLS,
    action(fortitude("target", -2), power_ups=[{"cost": ["chaos"]}]),
    action(fortitude("target", -2), power_ups=[power_up(["chaos"])]),
    {"like": ZOT_HITS_FOR_2, "power_ups": [power_up(["chaos"])]},
)


@pytest.mark.rules("NOTE-6")
@SCROLLS_WAYS
@pytest.mark.parametrize(
    ("answer", "hand", "left"), [(None, 7, 18), (ZOT_IGNORES, 7, 20), (NEGATE_AN_ACTION, 6, 20)]
)
def test_the_scrolls_powered_up_return_to_the_hand_unless_negated(card, answer, hand, left):
    game = Game(cards=[card], melvyn={"runes": ["chaos"]}, zot={})
    game.play("melvyn", SCROLLS, "zot", power_ups=paying("chaos"))
    if answer:
        game.play("zot", answer)
    game.settle()
    assert (game.melvyn.hand, game.zot.fortitude, game.melvyn.runes) == (hand, left, ())


@pytest.mark.rules("NOTE-6")
@SCROLLS_WAYS
def test_the_scrolls_are_discarded_when_not_powered_up(card):
    game = Game(cards=[card], melvyn={}, zot={})
    game.play("melvyn", SCROLLS, "zot")
    game.settle()
    assert game.melvyn.hand == 6


@pytest.mark.rules("NOTE-18", "CARD-13")
@described(
    BOOKS,
    {"type": "action", "power_ups": [{"cost": ["ice"]}]},
    action(power_ups=[power_up(["ice"])]),
    {"like": "Pooky thinks you look thirsty...", "power_ups": [power_up(["ice"])]},
)
def test_melvyn_alone_sees_the_hand_and_before_the_drink(card):
    game = Game(cards=[card], melvyn={"runes": ["ice"]}, zot={}, gog={})
    game.play("melvyn", BOOKS, "zot", power_ups=paying("ice"))
    game.settle()
    assert "Melvyn, and nobody else, looks" in said(game)
    assert game.waiting == ("reveal", "zot")
    game.reveal("zot", {"title": "Muse Ale", "type": "drink", "alcohol": 1, "effects": [draw(2)]})
    game.settle()
    assert "looks" not in said(game)
    assert (game.zot.alcohol, game.zot.hand, game.zot.drink_me) == (1, 9, 0)


CHAOS_RUNE_WAYS = described(
    CHAOS_RUNE,
    action(fortitude("all", -1)),
    action(fortitude("all", -1), reveal("rune")),
    anytime(reveal("rune"), fortitude("all", -1)),
)


@pytest.mark.rules("NOTE-20", "RUNE-2")
@CHAOS_RUNE_WAYS
def test_the_chaos_rune_card_turns_up_one_rune_though_another_player_ignores_it(card):
    game = Game(cards=[card], melvyn={}, dimli={})
    game.play("melvyn", CHAOS_RUNE)
    game.play("dimli", HELMET)
    game.reveal("melvyn", "fire")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.runes, game.waiting) == (19, ("fire",), ("turn", "melvyn"))


@pytest.mark.rules("NOTE-20", "IGNORE-5", "IGNORE-2")
@CHAOS_RUNE_WAYS
def test_the_chaos_rune_card_turns_up_no_rune_when_melvyn_ignores_it(card):
    game = Game(cards=[card], melvyn={}, zot={})
    game.play("melvyn", CHAOS_RUNE)
    game.play("melvyn", CHARTS)
    game.reveal("melvyn", "ice")
    game.settle()
    assert (game.melvyn.fortitude, game.zot.fortitude) == (20, 19)
    assert (game.melvyn.runes, game.waiting) == (("ice",), ("turn", "melvyn"))


SOBERING_FACTS = {
    "title": SOBERING,
    "type": "action",
    "amount": 2,
    "power_ups": [power_up(["ice"], alcohol("self", -1)), power_up(["fire"], draw(1))],
}


@pytest.mark.rules("NOTE-22")
@pytest.mark.parametrize(("targets", "piles"), [(["zot", "gog"], [1, 2, 2]), (["zot", "zot"], [1, 3, 1])])
def test_the_sobering_drinks_go_to_other_players_in_any_split(targets, piles):
    game = Game(cards=[SOBERING_FACTS], melvyn={}, zot={}, gog={})
    game.play("melvyn", SOBERING)
    game.settle()
    with game.refused("NOTE-22"):
        game.choose("melvyn", None, "zot", "melvyn")
    game.choose("melvyn", None, *targets)
    assert [seat.drink_me for seat in game.view.players] == piles


@pytest.mark.rules("NOTE-22")
def test_the_sobering_drinks_may_be_aimed_as_the_card_is_played():
    game = Game(cards=[SOBERING_FACTS], melvyn={}, zot={}, gog={})
    with game.refused("NOTE-22"):
        game.play("melvyn", SOBERING, "zot", "melvyn")
    game.play("melvyn", SOBERING, "zot", "zot")
    game.settle()
    assert game.zot.drink_me == 3


@pytest.mark.rules("NOTE-22", "RUNE-5")
@described(SOBERING, SOBERING_FACTS, action(alcohol("self", 0), power_ups=SOBERING_FACTS["power_ups"]))
def test_both_sobering_power_ups_may_be_bought(card):
    game = Game(cards=[card], melvyn={"alcohol": 3, "runes": ["ice", "fire"]}, zot={}, gog={})
    game.play("melvyn", SOBERING, power_ups=paying("ice") + paying("fire", number=2))
    game.settle()
    if game.waiting[0] == "choice":
        game.choose("melvyn", None, "zot", "gog")
    assert (game.melvyn.alcohol, game.melvyn.hand, game.melvyn.runes) == (2, 7, ())


@pytest.mark.rules("NOTE-6")
def test_the_scrolls_described_as_drawing_a_card_do_not_return_as_well():
    card = action(fortitude("target", -2), title=SCROLLS, power_ups=[power_up(["chaos"], draw(1))])
    game = Game(cards=[card], melvyn={"runes": ["chaos"]}, zot={})
    game.play("melvyn", SCROLLS, "zot", power_ups=paying("chaos"))
    game.settle()
    assert game.melvyn.hand == 7


@pytest.mark.rules("NOTE-22", "CARD-16")
def test_the_sobering_card_described_whole_without_drinks_does_just_what_was_described():
    card = action(alcohol("self", -2), title=SOBERING)
    game = Game(cards=[card], melvyn={"alcohol": 4}, zot={}, gog={})
    game.play("melvyn", SOBERING)
    game.settle()
    assert (game.melvyn.alcohol, game.waiting) == (2, ("turn", "melvyn"))
