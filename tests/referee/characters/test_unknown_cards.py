"""A card that the referee does not know never stops play."""

import pytest

from tests.support.ally_cards import (
    ABSOLUTION,
    ALERTNESS,
    ATTENTIVE,
    BOOKS,
    BRIBES,
    BULLS,
    CHAOS_RUNE,
    CHARTS,
    COMMUNE,
    CURSE_YOU_ALL,
    FLOURISH,
    GAMBLING,
    GERKI_HITS_FOR_2,
    HAPPY_RUNES,
    HELMET,
    LOOSE_STITCH,
    MISFORTUNE,
    MISSILES,
    NEGATE_AN_ACTION,
    OLD_CLASSIC,
    POOR_THING,
    PURSES,
    RAGING,
    SCROLLS,
    SOBERING,
    THIRST,
    TWO_HANDS,
    VIOLENT,
    ZOT_HITS_BACK,
    ZOT_HITS_FOR_1,
    ZOT_HITS_FOR_2,
    action,
    alcohol,
    debuff,
    fortitude,
    pay,
    paying,
    reveal,
    totem,
)
from tests.support.game import Game

MANUAL = {"do": "manual"}


@pytest.mark.rules("CARD-16")
@pytest.mark.parametrize("ally", ["halden", "melvyn", "marah", "natyli"])
def test_a_card_with_no_title_is_played_from_its_description(ally):
    game = Game(**{ally: {}}, zot={})
    game.play(ally, action(fortitude("target", -2)), "zot")
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.zot.fortitude, game[ally].fortitude, game[ally].hand) == (18, 18, 6)


@pytest.mark.rules("CARD-16")
def test_a_card_described_in_a_move_is_known_by_its_title_next_turn():
    game = Game(natyli={}, zot={})
    game.play("natyli", action(fortitude("target", -2), title="Pins & needles"), "zot")
    game.finish_turn()
    game.finish_turn()
    game.play("natyli", "pins & needles", "zot")
    game.settle()
    assert game.zot.fortitude == 16


@pytest.mark.rules("CARD-16", "IGNORE-3")
def test_duck_works_like_hide_in_shadows():
    game = Game(cards=[{"title": "Duck!", "owner": "halden", "like": "Hide in shadows"}], zot={}, halden={})
    game.play("zot", "Tip the Wench.", "halden")
    with game.refused():
        game.play("halden", "Duck!")
    game.play("zot", ZOT_HITS_FOR_2, "halden")
    game.play("halden", "Duck!")
    game.settle()
    assert (game.halden.fortitude, game.halden.gold) == (20, 7)


@pytest.mark.rules("CARD-16")
@pytest.mark.parametrize(
    "change", [{"amount": 3}, {"amounts": [3]}, {"by": -3}, {"effects": [fortitude("target", -3)]}]
)
def test_like_takes_other_amounts(change):
    game = Game(halden={}, zot={})
    game.play("halden", {"like": ZOT_HITS_FOR_1, **change}, "zot")
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("CARD-16", "HIT-1")
def test_a_hit_back_like_another_with_its_own_number():
    game = Game(zot={}, natyli={}, gog={})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.play("natyli", {"like": ZOT_HITS_BACK, "effects": [fortitude("target", -3), debuff("mind_hex")]})
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (17, ("mind_hex",))


@pytest.mark.rules("CARD-16")
def test_a_sometimes_card_described_with_no_condition_is_taken_on_trust():
    game = Game(zot={}, natyli={}, gog={})
    game.play("zot", ZOT_HITS_FOR_1, "natyli")
    game.settle()
    game.play("natyli", {"type": "sometimes", "effects": [debuff("mind_hex")]}, "zot")
    game.settle()
    assert game.zot.debuffs == ("mind_hex",)


@pytest.mark.rules("CARD-16", "DEBUFF-1")
def test_one_description_can_hit_hex_and_collect():
    card = action(fortitude("target", -2), debuff("mind_hex"), pay("others", "self", 1, spelled=True))
    game = Game(natyli={}, zot={}, gog={})
    game.play("natyli", card, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs, game.natyli.gold) == (18, ("mind_hex",), 12)


@pytest.mark.rules("CARD-16")
def test_a_description_replaces_a_known_card_of_its_owner_and_title():
    card = action(fortitude("target", -3), title=LOOSE_STITCH, owner="natyli")
    game = Game(cards=[card], natyli={}, zot={})
    game.play("natyli", LOOSE_STITCH, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.debuffs) == (17, ())


@pytest.mark.rules("CARD-16")
@pytest.mark.parametrize(("owner", "title"), [("halden", COMMUNE), ("marah", MISSILES)])
def test_a_whole_description_replaces_a_card_that_was_only_assumed(owner, title):
    game = Game(cards=[action(alcohol("target", 2), title=title, owner=owner)], **{owner: {}}, zot={})
    game.play(owner, title, "zot")
    game.settle()
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.maledictions) == (20, 2, 0)


@pytest.mark.rules("SETUP-6")
def test_an_ally_plays_a_staple_freely_and_any_other_known_card_with_a_warning():
    game = Game(halden={}, zot={})
    game.play("halden", "Tip the Wench.", "zot")
    assert not game.warnings
    game.play("halden", GERKI_HITS_FOR_2, "zot")
    assert game.warnings


@pytest.mark.rules("CARD-16", "DEBUFF-2", "HIT-1")
def test_the_table_enters_a_manual_outcome_and_the_rules_carry_on_from_it():
    game = Game(marah={}, zot={"debuffs": ["pain_curse"]}, natyli={})
    game.play("marah", action(MANUAL))
    game.settle()
    assert game.waiting == ("choice", "marah")
    results = [
        {"player": "zot", "fortitude": -2, "gold": -1, "maledictions": 1},
        {"player": "marah", "gold": 1},
    ]
    game.choose("marah", results=results)
    assert (game.zot.fortitude, game.zot.maledictions, game.zot.hand, game.marah.gold) == (17, 1, 8, 11)
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert game.marah.fortitude == 18


@pytest.mark.rules("CARD-16")
def test_a_manual_outcome_can_be_entered_with_adjust():
    game = Game(marah={}, zot={})
    game.play("marah", action(MANUAL))
    game.settle()
    game.adjust("zot", fortitude=17)
    game.choose("marah", "done")
    assert (game.zot.fortitude, game.waiting) == (17, ("turn", "marah"))


@pytest.mark.rules("CARD-16", "NEGATE-1")
def test_a_negated_manual_card_asks_for_nothing():
    game = Game(marah={}, zot={})
    game.play("marah", action(MANUAL))
    game.play("zot", NEGATE_AN_ACTION)
    game.settle()
    assert game.waiting == ("turn", "marah")


@pytest.mark.rules("CARD-16", "IGNORE-1")
def test_a_manual_card_can_be_ignored():
    game = Game(marah={}, dimli={})
    game.play("marah", action(MANUAL))
    game.play("dimli", HELMET)
    game.settle()
    assert game.waiting == ("choice", "marah")


@pytest.mark.rules("TOTEM-2", "TOTEM-4")
def test_a_nameless_totem_is_asked_about_only_when_it_is_used():
    game = Game(phase="draw", halden={"totems": [ALERTNESS]}, zot={})
    game.reveal("halden")
    nameless = game.halden.totems[-1]
    with game.refused(code="card_incomplete"):
        game.combo("halden", [ALERTNESS, nameless], "zot")
    assert game.refusal.missing == ("totem",)
    game.describe(**game.refusal.card, totem="damage")
    game.combo("halden", [ALERTNESS, nameless], "zot")
    game.settle()
    assert (game.zot.fortitude, game.halden.totems) == (19, ())


@pytest.mark.rules("TOTEM-2", "TOTEM-5")
@pytest.mark.parametrize(
    "named", [RAGING, totem("Loud Totem", "damage"), {"type": "totem", "totem": "damage"}]
)
def test_a_nameless_totem_is_named_in_the_combo_that_uses_it(named):
    game = Game(phase="draw", halden={"totems": [ALERTNESS]}, zot={})
    game.reveal("halden")
    game.combo("halden", [ALERTNESS, named], "zot")
    game.settle()
    assert (game.zot.fortitude, game.halden.totems) == (19, ())


@pytest.mark.rules("TOTEM-1", "TOTEM-11")
def test_nameless_totems_are_kept_apart_and_one_never_inherits_anothers_facts():
    game = Game(phase="draw", halden={"totems": [ALERTNESS, RAGING]}, zot={})
    game.reveal("halden")
    first = game.halden.totems[-1]
    game.describe(title=first, owner="halden", totem="health")
    game.combo("halden", [RAGING, first])
    game.play("halden", COMMUNE, "zot")
    game.reveal("halden")
    game.finish_turn()
    game.finish_turn()
    game.reveal("halden")
    assert len(set(game.halden.totems)) == 3
    with game.refused(code="card_incomplete"):
        game.combo("halden", [ALERTNESS, game.halden.totems[1]], "zot")


@pytest.mark.rules("TOTEM-2")
@pytest.mark.parametrize("card", [{"title": "Grumpy Totem"}, totem("Grumpy Totem", "mind")])
def test_a_totem_that_the_referee_never_heard_of_comes_up_described_by_as_little_as_its_title(card):
    game = Game(phase="draw", halden={}, zot={})
    game.reveal("halden", card)
    assert game.halden.totems == ("Grumpy Totem",)


@pytest.mark.rules("TOTEM-4", "TOTEM-6")
def test_a_totem_is_asked_only_for_what_its_place_in_the_row_needs():
    game = Game(halden={"totems": [ALERTNESS, VIOLENT, ATTENTIVE]}, zot={})
    with game.refused(code="card_incomplete"):
        game.combo("halden", [ALERTNESS, VIOLENT], "zot")
    assert game.refusal.missing == ("totem",)
    with game.refused(code="card_incomplete"):
        game.combo("halden", [ATTENTIVE, ALERTNESS])
    assert set(game.refusal.missing) == {"needs", "effects"}
    game.describe(title=VIOLENT, totem="damage")
    game.combo("halden", [ALERTNESS, VIOLENT, ATTENTIVE], "zot")
    game.settle()
    assert (game.zot.fortitude, game.halden.hand) == (19, 8)


@pytest.mark.rules("NOTE-24")
def test_the_bulls_ask_for_just_their_cost_and_only_when_powered_up():
    game = Game(zot={}, melvyn={"runes": ["fire"]})
    game.play("zot", ZOT_HITS_FOR_1, "melvyn")
    with game.refused(code="card_incomplete"):
        game.play("melvyn", BULLS, power_ups=paying("fire"))
    assert game.refusal.missing == ("power_ups[0].cost",)
    game.play("melvyn", {"title": BULLS, "power_ups": [{"cost": ["fire"]}]}, power_ups=paying("fire"))
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("NOTE-15")
def test_misfortune_asks_for_just_its_number():
    game = Game(gerki={}, marah={}, zot={})
    game.play("gerki", GERKI_HITS_FOR_2, "marah")
    with game.refused(code="card_incomplete"):
        game.play("marah", MISFORTUNE, "zot")
    assert game.refusal.missing == ("effects[1].amount",)
    assert "Malediction" in game.refusal.detail


@pytest.mark.rules("CARD-16")
@pytest.mark.parametrize(
    ("player", "title"),
    [("melvyn", title) for title in (SCROLLS, BOOKS, CHAOS_RUNE, SOBERING, ABSOLUTION)]
    + [("marah", title) for title in (CURSE_YOU_ALL, POOR_THING, PURSES)],
)
def test_no_number_is_guessed_for_a_card_known_by_its_note_alone(player, title):
    game = Game(**{player: {"maledictions": int(player == "melvyn")}}, zot={})
    with game.refused(code="card_incomplete"):
        game.play(player, title)
    assert game.refusal.missing


@pytest.mark.rules("CARD-16")
def test_the_charts_ask_before_ignoring_what_no_rulebook_shows():
    game = Game(marah={}, melvyn={})
    game.play("marah", BRIBES)
    with game.refused(code="card_incomplete"):
        game.play("melvyn", CHARTS)


@pytest.mark.rules("CARD-16")
def test_missiles_at_a_third_target_are_not_ruled_out():
    game = Game(marah={}, zot={}, gog={}, eve={})
    with game.refused(code="card_incomplete"):
        game.play("marah", MISSILES, "zot", "gog", "eve")
    game.play("marah", {"title": MISSILES, "picks": {"up_to": 3}}, "zot", "gog", "eve")
    game.settle()
    assert [seat.maledictions for seat in game.view.players] == [0, 1, 1, 1]


@pytest.mark.rules("NOTE-13")
def test_thirst_on_an_empty_pile_is_shown_by_the_rulebook_and_needs_no_description():
    game = Game(zot={"maledictions": 1, "drink_me": 0, "alcohol": 4}, marah={})
    game.play("zot", THIRST)
    game.settle()
    assert game.zot.alcohol == 3


@pytest.mark.rules("NOTE-2", "NOTE-9", "NOTE-21")
def test_a_flourish_an_old_classic_and_two_hands_need_no_description():
    game = Game(melvyn={"maledictions": 1}, marah={})
    game.play("melvyn", HAPPY_RUNES, "marah", power_ups=paying(FLOURISH))
    game.finish_turn()
    game.play("marah", OLD_CLASSIC)
    game.play("marah", TWO_HANDS)
    game.settle()
    assert game.marah.hand == 9


@pytest.mark.rules("CARD-16", "TOTEM-3", "IGNORE-1")
def test_like_an_ignore_with_effects_of_its_own_still_ignores():
    game = Game(zot={}, halden={})
    game.play("zot", ZOT_HITS_FOR_2, "halden")
    game.play("halden", {"title": "Duck!", "like": "Hide in shadows", "effects": [reveal("totem")]})
    game.reveal("halden", RAGING)
    game.settle()
    assert (game.halden.fortitude, game.halden.totems) == (20, (RAGING,))


@pytest.mark.rules("CARD-16", "RUNE-2", "IGNORE-1")
def test_the_charts_still_ignore_when_described_by_their_rune_alone():
    game = Game(zot={}, melvyn={})
    game.play("zot", ZOT_HITS_FOR_2, "melvyn")
    game.play("melvyn", {"title": CHARTS, "type": "sometimes", "effects": [reveal("rune")]})
    game.reveal("melvyn", "ice")
    game.settle()
    assert (game.melvyn.fortitude, game.melvyn.runes) == (20, ("ice",))


@pytest.mark.rules("DEBUFF-5")
def test_jinxed_missiles_at_two_targets_ask_how_many_the_card_picks():
    game = Game(marah={"debuffs": ["power_jinx"]}, zot={}, natyli={})
    with game.refused(code="card_incomplete"):
        game.play("marah", MISSILES, "zot", "natyli")


@pytest.mark.rules("CARD-16", "TOTEM-3", "GAMBLE-1")
def test_like_a_gambling_card_with_a_totem_icon_still_starts_a_round():
    game = Game(halden={}, zot={})
    game.play("halden", {"title": "Roll the bones", "like": GAMBLING, "effects": [reveal("totem")]})
    game.reveal("halden", RAGING)
    game.settle()
    assert (game.view.pot, game.halden.totems) == (2, (RAGING,))


@pytest.mark.rules("TOTEM-1", "TOTEM-2")
def test_two_totems_described_only_as_totems_are_kept_apart():
    game = Game(halden={}, zot={})
    game.play("halden", action(reveal("totem"), reveal("totem")))
    game.reveal("halden", {"type": "totem"})
    game.reveal("halden", {"type": "totem"})
    assert len(set(game.halden.totems)) == 2
