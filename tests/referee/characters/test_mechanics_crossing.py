"""Rulings where two mechanics cross. Cards described here are stand-ins."""

import pytest

from tests.support.ally_cards import (
    ABSOLUTION,
    ALERTNESS,
    BRIBES,
    GAMBLING,
    PURSES,
    RAGE,
    RAGING,
    ZOT_HITS_FOR_1,
    action,
    alcohol,
    draw,
    fortitude,
    pay,
    power_up,
    totem,
)
from tests.support.game import Game

JINXED = {"debuffs": ["power_jinx"]}
SWIPE = "Swipe the tip!"
TWIN = totem("Twin", "mind", "mind", fortitude("target", -1)) | {"picks": {"up_to": 2}}
END = totem("End", "mind")


def counter(name, by, who="self"):
    return {"do": "counter", "who": who, "name": name, "by": by}


def fortitudes(game):
    return [player.fortitude for player in game.view.players]


# A Power Jinx lowers every numeral, and nothing else


@pytest.mark.rules("DEBUFF-7", "MARK-2")
def test_a_jinxed_remy_still_marks():
    game = Game(remy=JINXED, natyli={})
    game.play("remy", "Take this as a warning! Next time it'll be the brig", "natyli")
    game.settle()
    assert (game.natyli.fortitude, game.natyli.counters) == (19, {"marks": 1})


@pytest.mark.rules("DEBUFF-7", "PIETY-3")
def test_serenas_arrows_are_no_numerals_but_another_counters_number_is():
    game = Game(serena=JINXED, natyli={})
    game.play("serena", action(counter("piety", -1), counter("heat", 3)))
    game.settle()
    assert game.serena.counters == {"piety": 7, "heat": 2}


@pytest.mark.rules("DEBUFF-5", "DEBUFF-7", "CARD-10")
@pytest.mark.parametrize(("spelled", "left"), [(False, 1), (True, 0)])
def test_a_jinx_lowers_a_cost_unless_it_is_a_word(spelled, left):
    cost = {"gold": 2, "counter": "heat", "amount": 2, "spelled": spelled}
    game = Game(zot={"gold": 2, "counters": {"heat": 2}, **JINXED}, natyli={})
    game.play("zot", action(draw(1), cost=cost))
    assert (game.zot.gold, game.zot.counters) == (left, {"heat": left})


@pytest.mark.rules("DEBUFF-5", "CARD-10")
def test_the_lowered_cost_is_all_that_one_must_hold():
    game = Game(bastian={"counters": {"prayer_tokens": 3}, **JINXED}, natyli={})
    game.play("bastian", "Prayer of Purifying Fire")
    game.settle()
    assert (game.natyli.fortitude, game.bastian.counters) == (18, {"prayer_tokens": 0})


# "Up to" allows fewer


@pytest.mark.rules("TOTEM-8")
@pytest.mark.parametrize(
    ("row", "targets", "after"),
    [
        (["Twin", "End"], ["zot"], [20, 19, 20]),
        (["Twin", "End"], [], [20, 20, 20]),
        (["Twin", ALERTNESS, RAGING], ["zot", "gog"], [20, 19, 19]),
        (["Twin", ALERTNESS, RAGING], ["zot", "gog", "gog"], [20, 19, 18]),
        (["Twin", ALERTNESS, RAGING], ["|", "gog"], [20, 20, 19]),
        (["Twin", "Twin", "End"], ["zot", "zot", "gog"], [20, 18, 19]),
        (["Twin", "Twin", "End"], ["zot", "|", "gog", "zot"], [20, 18, 19]),
    ],
)
def test_a_totem_that_picks_up_to_two_may_pick_fewer(row, targets, after):
    game = Game(cards=[TWIN, END], halden={"totems": row}, zot={}, gog={})
    game.move("combo", player="halden", totems=row, targets=targets)
    game.settle()
    assert fortitudes(game) == after


@pytest.mark.rules("TOTEM-8")
@pytest.mark.parametrize("targets", [["zot"], ["zot", "gog", "zot", "gog"], ["zot", "|", "|"]])
def test_a_combo_with_too_few_or_too_many_targets_says_how_many(targets):
    row = ["Twin", ALERTNESS, RAGING]
    game = Game(cards=[TWIN], halden={"totems": row}, zot={}, gog={})
    with game.refused("TOTEM-8", code="needs_target"):
        game.combo("halden", row, *targets)
    assert "2 to 3 targets" in game.refusal.detail


@pytest.mark.rules("TOTEM-8", "DEBUFF-5")
def test_a_jinxed_combo_says_why_it_picks_fewer():
    game = Game(cards=[TWIN, END], halden={"totems": ["Twin", "End"], **JINXED}, zot={}, gog={})
    with game.refused("DEBUFF-5"):
        game.combo("halden", ["Twin", "End"], "zot", "gog")


@pytest.mark.rules("TOTEM-8", "NOTE-22")
def test_a_totems_drinks_may_be_given_out_as_the_combo_is_played():
    row = ["Pour", ALERTNESS, RAGING]
    cards = [totem("Pour", "mind", "mind", {"do": "give_drinks", "amount": 2})]
    game = Game(cards=cards, halden={"totems": row}, zot={}, gog={})
    game.combo("halden", row, "zot", "zot", "gog")
    game.settle()
    assert (game.zot.drink_me, game.gog.fortitude) == (3, 19)


def test_a_combos_option_marks_where_one_totems_picks_end():
    game = Game(cards=[TWIN], halden={"totems": ["Twin", ALERTNESS, RAGING]}, zot={}, gog={})
    slots = next(option for option in game.options("halden") if option.kind == "combo").slots
    assert [(slot.least, slot.most, slot.choices[0].value) for slot in slots] == [
        (1, 2, "zot"),
        (1, 1, "|"),
        (1, 1, "zot"),
    ]


@pytest.mark.rules("DEBUFF-5")
def test_up_to_two_lowered_to_one_may_still_be_nobody():
    game = Game(melvyn=JINXED, zot={})
    game.play("melvyn", action(fortitude("target", -3), picks={"up_to": 2}), targets=[])
    game.settle()
    assert game.zot.fortitude == 20


# Every power-up that is paid for happens


@pytest.mark.rules("RUNE-5")
def test_a_power_up_that_says_instead_replaces_only_the_cards_own_effects():
    instead = power_up(["fire"], fortitude("target", -3)) | {"instead": True}
    card = action(fortitude("target", -1), power_ups=[power_up(["ice"], alcohol("self", -1)), instead])
    game = Game(melvyn={"alcohol": 5, "runes": ["ice", "fire"]}, zot={})
    game.play("melvyn", card, power_ups=[{"number": 1}, {"number": 2}])
    game.settle()
    assert (game.zot.fortitude, game.melvyn.alcohol) == (17, 4)


@pytest.mark.rules("RUNE-5")
def test_a_later_power_up_takes_away_no_pick_that_an_earlier_one_bought():
    wider = [power_up([rune]) | {"picks": {"up_to": most}} for rune, most in (("ice", 3), ("fire", 2))]
    game = Game(melvyn={"runes": ["ice", "fire"]}, zot={}, gog={}, eve={})
    card = action(fortitude("target", -1), power_ups=wider)
    game.play("melvyn", card, "zot", "gog", "eve", power_ups=[{"number": 1}, {"number": 2}])
    game.settle()
    assert fortitudes(game) == [20, 19, 19, 19]


@pytest.mark.rules("RUNE-5", "IGNORE-4")
@pytest.mark.parametrize("answer", ["ignore", "negate"])
def test_a_power_up_may_widen_what_a_card_answers(answer):
    wider = power_up(["ice"], {"do": answer, "vs": ["action"]})
    card = {"type": "sometimes", "effects": [{"do": answer, "vs": ["sometimes"]}], "power_ups": [wider]}
    game = Game(zot={}, melvyn={"runes": ["ice"]})
    game.play("zot", ZOT_HITS_FOR_1)
    game.play("melvyn", card, power_ups=[{"number": 1}])
    game.settle()
    assert game.melvyn.fortitude == 20


@pytest.mark.rules("RUNE-5", "NOTE-22")
def test_a_power_ups_drinks_are_all_given_though_the_card_itself_has_no_number():
    give = {"do": "give_drinks"}
    game = Game(melvyn={"runes": ["ice"]}, zot={})
    card = action(give, power_ups=[power_up(["ice"], give | {"amount": 2})])
    game.play("melvyn", card, "zot", power_ups=[{"number": 1}])
    game.settle()
    assert game.zot.drink_me == 3


# Two ways of entering one play


@pytest.mark.rules("NOTE-12", "HIT-1")
@pytest.mark.parametrize("attached", [True, False])
def test_rage_on_a_hit_back_strikes_the_attacker(attached):
    cards = [{"title": RAGE, "effects": [fortitude("target", -1)]}]
    game = Game(cards=cards, zot={}, fiona={"maledictions": 1}, gog={})
    game.play("zot", ZOT_HITS_FOR_1, "fiona")
    game.play("fiona", "Sorry about that, I just instinctively aim for the head...", attach=[RAGE] * attached)
    if not attached:
        with game.refused("CARD-7"):
            game.play("fiona", RAGE, "gog")
        game.play("fiona", RAGE)
    game.settle()
    assert fortitudes(game) == [17, 19, 20]


@pytest.mark.rules("NOTE-12")
def test_the_target_of_a_malediction_attached_to_a_spike_is_not_taken_for_the_drinker():
    cards = [{"title": RAGE, "effects": [fortitude("target", -1)]}]
    game = Game(phase="drink", cards=cards, zot={}, gerki={"maledictions": 1}, gog={})
    game.drink("zot", "Wine")
    game.play("gerki", "A little somethin' extra", "gog", attach=[RAGE])
    game.settle()
    assert (game.zot.alcohol, game.gog.fortitude) == (4, 19)


def fighting_leviathan(**players):
    game = Game(phase="drink", gog={}, **players)
    game.move("sync", sea_counters=1)
    game.drink("gog", "Water")
    game.end_turn("gog")
    game.reveal(next(iter(players)), {"title": "Leviathan", "level": 3})
    game.settle()
    return game


@pytest.mark.rules("NOTE-10", "SEA-7")
def test_absolution_asks_for_the_discards_that_are_left_out():
    game = fighting_leviathan(zot={"maledictions": 1})
    with game.refused("SEA-7", code="needs_count"):
        game.play("zot", ABSOLUTION, count=0)
    assert game.refusal.missing == ("discard",)


# What nets to nothing in a combo


def combo_of(*effects, **gerki):
    cards = [totem(f"Part {at}", "mind", "mind", effect) for at, effect in enumerate(effects)]
    row = [*(card["title"] for card in cards), "End"]
    game = Game(cards=[*cards, END], halden={"totems": row}, gerki=gerki)
    game.combo("halden", row)
    return game


GAIN = {"do": "gain_gold", "who": "others", "amount": 1}


@pytest.mark.rules("TOTEM-13", "AFFECT-6")
@pytest.mark.parametrize("answer", ["inn_pays", "waive", "ignore", "share_loss"])
def test_no_card_answers_a_combo_that_nets_to_nothing(answer):
    hit = fortitude("others", -1, despite_ignore=True)
    game = combo_of(GAIN, pay("others", "self", 1), hit, fortitude("others", 1))
    with game.refused("TOTEM-13"):
        game.play("gerki", {"type": "sometimes", "effects": [{"do": answer}]})


@pytest.mark.rules("TOTEM-13", "GOLD-2")
def test_the_inn_covers_a_payment_while_the_combo_still_costs_gold():
    game = combo_of(GAIN, pay("others", "self", 2))
    game.play("gerki", SWIPE)
    game.settle()
    assert (game.halden.gold, game.gerki.gold) == (10, 9)


@pytest.mark.rules("TOTEM-13", "DEBUFF-11")
def test_what_nets_to_nothing_sets_nothing_off():
    parts = GAIN, pay("others", "inn", 1), alcohol("others", 1, only_if="lost_gold")
    hit = fortitude("others", -1, per_malediction="own")
    game = combo_of(*parts, hit, fortitude("others", 2), maledictions=2, debuffs=["pain_curse"])
    game.settle()
    assert (game.gerki.alcohol, game.gerki.fortitude, game.gerki.debuffs) == (0, 20, ("pain_curse",))


# Ignoring, and anteing, are the same whatever causes them


@pytest.mark.rules("SEA-6", "IGNORE-8", "NOTE-1")
def test_bribes_against_leviathan_still_deal_maledictions():
    game = fighting_leviathan(marah={})
    game.play("marah", BRIBES)
    game.settle()
    assert (game.gog.maledictions, game.gog.gold) == (1, 8)


@pytest.mark.rules("SEA-6", "NEGATE-8")
def test_a_card_that_cannot_be_ignored_is_not_ignored_against_leviathan():
    game = fighting_leviathan(sera={})
    game.play("sera", "A true rogue gets the job done undetected!")
    game.settle()
    assert game.gog.fortitude == 19


@pytest.mark.rules("IGNORE-1", "IGNORE-2")
def test_whoever_ignores_a_drinking_contest_neither_drinks_nor_pays():
    game = Game(phase="drink", zot={}, gog={}, eve={})
    game.drink("zot", "Drinking Contest!")
    game.play("gog", {"type": "sometimes", "effects": [{"do": "ignore", "vs": ["drink_event"]}]})
    game.reveal("zot", "Wine")
    game.reveal("eve", "Water")
    game.settle()
    assert [player.gold for player in game.view.players] == [11, 10, 9]


@pytest.mark.rules("NOTE-17", "GOLD-2", "GOLD-3")
@pytest.mark.parametrize(("player", "card", "pot"), [("gerki", SWIPE, 3), ("eve", "Illusionary Coin", 2)])
def test_an_ante_that_a_card_covers_still_lifts_a_malediction(player, card, pot):
    purses = {"title": PURSES, "type": "sometimes", "when": "during_round", "amount": 1}
    game = Game(cards=[purses], marah={}, **{player: {"maledictions": 1}})
    game.play("marah", GAMBLING)
    game.settle()
    game.play("marah", PURSES)
    game.play(player, card)
    game.settle()
    game.choose("marah", "no")
    game.choose(player, "yes")
    assert (game.view.pot, game[player].gold, game[player].maledictions) == (pot, 7, 0)


@pytest.mark.rules("GOLD-2", "GAMBLE-22")
def test_a_card_that_calls_an_ante_and_goes_by_who_paid_waits_for_it():
    effects = [{"do": "ante", "who": "gamblers", "amount": 1}, draw(2, "gamblers") | {"only_if": "lost_gold"}]
    game = Game(marah={}, gerki={}, zot={"gold": 1})
    game.play("marah", GAMBLING)
    game.settle()
    game.play("marah", {"type": "sometimes", "when": "during_round", "effects": effects})
    game.play("gerki", SWIPE)
    game.settle()
    assert [(player.gold, player.hand) for player in game.view.players] == [(8, 7), (9, 8), (0, 7)]


# A counter has one name

SPELLINGS = ["prayer_tokens", "Prayer Tokens", "prayer-token", "PRAYERTOKENS"]


@pytest.mark.rules("CARD-10")
@pytest.mark.parametrize("name", SPELLINGS)
def test_a_counter_is_one_at_setup_by_hand_and_on_a_card(name):
    game = Game(bastian={"counters": {name: 1}}, zot={})
    game.adjust("bastian", counters={name.swapcase(): 3})
    ranged = counter(name, 2) | {"only_at": {"counter": name, "least": 3}}
    game.play("bastian", {"type": "anytime", "effects": [ranged]})
    game.play("bastian", "Prayer of Purifying Fire")
    assert game.bastian.counters == {"prayer_tokens": 1}


@pytest.mark.rules("VQ-19", "VQ-20")
def test_a_counter_keeps_its_limits_under_any_name_and_as_a_cost():
    game = Game(serena={"counters": {"Piety": 1}}, zot={})
    game.play("serena", action(counter("Mark", 3, "target"), cost={"counter": "PIETY", "amount": 1}))
    game.choose("serena", "gold")
    game.settle()
    assert (game.serena.counters, game.serena.gold, game.zot.counters) == ({"piety": 1}, 7, {"marks": 1})


@pytest.mark.rules("CARD-16")
def test_the_table_enters_what_an_event_does_to_a_player_who_is_picked():
    game = Game(phase="drink", zot={}, gog={})
    game.drink("zot", {"type": "drink_event", "effects": [alcohol("self", 1), fortitude("target", -1)]})
    game.settle()
    game.choose("zot", results=[{"player": "gog", "fortitude": -1}])
    assert (game.zot.alcohol, game.gog.fortitude) == (1, 19)


def test_a_counter_that_no_known_card_uses_keeps_the_name_that_it_is_first_given():
    game = Game(zakhan={"counters": {"Drunken Chi": 3}}, zot={})
    game.play("zakhan", action(draw(1), cost={"counter": "drunken_chi", "amount": 2}))
    assert game.zakhan.counters == {"drunken-chi": 1}
