"""The notes on Marah's cards. Where a card is known in part, the note holds however the rest is given."""

from functools import partial

import pytest

from tests.support.ally_cards import (
    BRIBES,
    CURSE_YOU_ALL,
    FUN_AND_GAMES,
    GAMBLING,
    GERKI_HITS_FOR_2,
    HELMET,
    I_DONT_THINK_SO,
    MISFORTUNE,
    MISSILES,
    NEGATE_AN_ACTION,
    POOR_THING,
    PURSES,
    TWO_HANDS,
    ZOT_HITS_BACK,
    ZOT_HITS_EVERYONE,
    ZOT_IGNORES,
    action,
    described_as,
    draw,
    fortitude,
    malediction,
    said,
)
from tests.support.game import Game

HOLDS_TWO = {"maledictions": 2}


described = partial(described_as, owner="marah")


@pytest.mark.rules("NOTE-1", "MAL-3")
def test_whoever_pays_the_bribe_discards_a_malediction_if_they_have_one():
    game = Game(marah={}, fiona=HOLDS_TWO, zot={})
    game.play("marah", BRIBES)
    game.settle()
    assert [(seat.gold, seat.maledictions, seat.hand) for seat in game.view.players] == [
        (12, 0, 6),
        (9, 1, 6),
        (9, 0, 7),
    ]


@pytest.mark.rules("NOTE-1", "GOLD-4", "IGNORE-8")
@pytest.mark.parametrize(
    ("player", "dodge", "marahs_gold"),
    [
        ("zot", ZOT_IGNORES, 11),
        ("gerki", "Swipe the tip!", 12),
        ("eve", "Illusionary Coin", 11),
        ("nitrel", "Explosive gold piece", 11),
    ],
)
def test_whoever_loses_no_gold_to_the_bribe_draws_a_malediction(player, dodge, marahs_gold):
    game = Game(marah={}, fiona={}, **{player: HOLDS_TWO})
    game.play("marah", BRIBES)
    game.play(player, dodge)
    game.settle()
    assert (game[player].gold, game[player].maledictions, game.marah.gold) == (10, 3, marahs_gold)


@pytest.mark.rules("NOTE-1", "KEET-4", "LICH-6")
@pytest.mark.parametrize("player", ["keet", "lich"])
def test_an_artifact_or_a_finger_in_the_stash_is_gold_lost(player):
    game = Game(marah={}, fiona={}, **{player: HOLDS_TWO})
    game.play("marah", BRIBES)
    game.settle()
    assert (game[player].gold, game[player].maledictions) == (9, 1)


@pytest.mark.rules("NOTE-1", "NEGATE-3")
def test_a_dodge_that_is_negated_leaves_the_bribe_paid():
    game = Game(marah={}, gerki=HOLDS_TWO, zot={})
    game.play("marah", BRIBES)
    game.play("gerki", "Swipe the tip!")
    game.play("marah", I_DONT_THINK_SO)
    game.settle()
    assert (game.gerki.gold, game.gerki.maledictions) == (9, 1)


@pytest.mark.rules("NOTE-1", "NEGATE-1")
def test_negated_bribes_give_nobody_a_malediction():
    game = Game(marah={}, zot={}, gog=HOLDS_TWO)
    game.play("marah", BRIBES)
    game.play("zot", NEGATE_AN_ACTION)
    game.settle()
    assert (game.zot.maledictions, game.gog.maledictions, game.marah.gold) == (0, 2, 10)


@pytest.mark.rules("IGNORE-2", "MAL-2")
def test_ignoring_the_missiles_spares_the_malediction_too():
    game = Game(marah={}, dimli={}, zot={})
    game.play("marah", MISSILES, "dimli", "zot")
    game.play("dimli", HELMET)
    game.settle()
    assert (game.dimli.fortitude, game.dimli.maledictions, game.zot.maledictions) == (20, 0, 1)


CURSE_WAYS = described(
    CURSE_YOU_ALL,
    {"type": "action", "effects": [fortitude("others", -2), malediction("responders")]},
    action(fortitude("others", -2)),
    {"like": ZOT_HITS_EVERYONE, "amount": 2},
)


@pytest.mark.rules("NOTE-3")
@CURSE_WAYS
def test_whoever_ignores_reduces_or_hits_back_at_the_curse_draws_a_malediction(card):
    game = Game(cards=[card], marah={}, dimli={}, sera={}, zot={}, gog={})
    game.play("marah", CURSE_YOU_ALL)
    game.play("dimli", HELMET)
    game.play("sera", "Cat-like reflexes")
    game.settle()
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert [seat.maledictions for seat in game.view.players] == [0, 1, 1, 1, 0]
    assert [seat.fortitude for seat in game.view.players] == [17, 20, 19, 18, 18]


@pytest.mark.rules("NOTE-3")
@CURSE_WAYS
def test_several_answers_to_the_curse_draw_one_malediction(card):
    game = Game(cards=[card], marah={}, zot={}, gog={})
    game.play("marah", CURSE_YOU_ALL)
    game.play("zot", ZOT_IGNORES)
    game.play("marah", I_DONT_THINK_SO)
    game.settle()
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (game.zot.maledictions, game.marah.maledictions) == (1, 0)


@pytest.mark.rules("NOTE-3")
@CURSE_WAYS
def test_an_anytime_card_in_answer_to_the_curse_draws_nothing(card):
    game = Game(cards=[card], marah={}, fiona={"fortitude": 10})
    game.play("marah", CURSE_YOU_ALL)
    game.play("fiona", "I'm a quick healer.")
    game.settle()
    assert (game.fiona.fortitude, game.fiona.maledictions) == (10, 0)


MISFORTUNE_WAYS = described(
    MISFORTUNE,
    {"amount": 2},
    {"type": "sometimes", "effects": [malediction("target", 2)]},
    {"like": FUN_AND_GAMES, "effects": [malediction("target", 2)]},
)


@pytest.mark.rules("NOTE-15", "HIT-10", "IGNORE-8")
@MISFORTUNE_WAYS
@pytest.mark.parametrize("ignores", [False, True])
def test_misfortunes_new_target_draws_maledictions_even_after_ignoring_the_loss(card, ignores):
    game = Game(cards=[card], gerki={}, marah={}, dimli={})
    game.play("gerki", GERKI_HITS_FOR_2, "marah")
    game.play("marah", MISFORTUNE, "dimli")
    if ignores:
        game.play("dimli", HELMET)
    game.settle()
    assert (game.marah.fortitude, game.dimli.maledictions) == (20, 2)
    assert game.dimli.fortitude == (20 if ignores else 18)


@pytest.mark.rules("NOTE-15", "NEGATE-3")
@MISFORTUNE_WAYS
def test_a_negated_misfortune_gives_no_maledictions(card):
    game = Game(cards=[card], gerki={}, marah={}, dimli={})
    game.play("gerki", GERKI_HITS_FOR_2, "marah")
    game.play("marah", MISFORTUNE, "dimli")
    game.play("dimli", I_DONT_THINK_SO)
    game.settle()
    assert (game.marah.fortitude, game.dimli.maledictions) == (18, 0)


@pytest.mark.rules("NOTE-16")
@described(POOR_THING, {"type": "action", "effects": []}, action(malediction("target")))
def test_marah_alone_sees_the_poor_things_hand(card):
    game = Game(cards=[card], marah={}, zot={}, gog={})
    game.play("marah", POOR_THING, "zot")
    game.settle()
    assert "Marah, and nobody else, looks" in said(game)
    assert "NOTE-16" in game.cited


def accept_every_offer(game):
    game.settle()
    while game.waiting[0] == "choice":
        game.choose(game.waiting[1], "accept")
        game.settle()


@pytest.mark.rules("NOTE-17", "GAMBLE-22")
@described(
    PURSES,
    {"type": "sometimes", "when": "during_round", "amount": 1},
    {"type": "anytime", "amount": 1},
    {"like": "I raise!", "type": "anytime"},
)
def test_a_gambler_with_no_gold_cannot_ante_to_lift_a_curse(card):
    game = Game(cards=[card], marah={}, zot={"gold": 1, **HOLDS_TWO}, gog=HOLDS_TWO)
    game.play("marah", GAMBLING)
    game.settle()
    game.play("marah", PURSES)
    accept_every_offer(game)
    assert (game.zot.gold, game.zot.maledictions, game.gog.gold, game.gog.maledictions) == (0, 2, 8, 1)


@pytest.mark.rules("NOTE-17")
def test_a_gambler_who_keeps_their_purse_shut_keeps_their_curse():
    game = Game(cards=[{"title": PURSES, "type": "anytime", "amount": 1}], marah={}, zot=HOLDS_TWO)
    game.play("marah", GAMBLING)
    game.settle()
    game.play("marah", PURSES)
    game.settle()
    while game.waiting[0] == "choice":
        game.choose(game.waiting[1], "decline")
    assert (game.view.pot, game.zot.maledictions) == (2, 2)


@pytest.mark.rules("NOTE-21")
@described(TWO_HANDS, {"type": "sometimes"}, {"type": "sometimes", "effects": [draw(4)]})
@pytest.mark.parametrize(("zots", "gogs", "drawn"), [(0, 0, 0), (1, 0, 4), (2, 3, 4)])
def test_two_hands_draws_four_however_many_gamblers_hold_maledictions(card, zots, gogs, drawn):
    game = Game(cards=[card], marah={}, zot={"maledictions": zots}, gog={"maledictions": gogs})
    game.play("marah", GAMBLING)
    game.settle()
    game.play("marah", TWO_HANDS)
    game.settle()
    assert game.marah.hand == 5 + drawn


@pytest.mark.rules("NOTE-21", "GAMBLE-17")
def test_two_hands_does_not_count_a_holder_who_left_the_round():
    game = Game(marah={}, zot=HOLDS_TWO, gog={})
    game.play("marah", GAMBLING)
    game.play("zot", "Not now, I'm meditating.")
    game.settle()
    game.play("marah", TWO_HANDS)
    game.settle()
    assert game.marah.hand == 5


@pytest.mark.rules("NOTE-15")
def test_misfortune_may_pick_the_attacker_since_no_source_forbids_it():
    game = Game(cards=[{"title": MISFORTUNE, "amount": 1}], gerki={}, marah={})
    game.play("gerki", GERKI_HITS_FOR_2, "marah")
    game.play("marah", MISFORTUNE, "gerki")
    assert "assumed" in game.warned
    game.settle()
    assert (game.gerki.fortitude, game.gerki.maledictions) == (18, 1)
