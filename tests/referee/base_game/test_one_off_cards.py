"""The cards of the nine whole decks that share their mechanic with no other."""

import pytest

from tests.support.base_cards import (
    FIONA_HITS_3,
    FIONA_HITS_BACK,
    FLECK_SINGS,
    GAMBLE,
    POOKYS_ACCIDENT,
    ROWDY_SONG,
    SHARE_PAIN,
    ZOT_IGNORES_ANYTHING,
    drinking,
    each,
    gambling,
)
from tests.support.game import Game

HURT = {"fortitude": 12, "alcohol": 5}
# Owner, title, targets, and then the Fortitude, Alcohol Content and Gold of the owner, Kaylin and Bryn.
ON_YOUR_TURN = [
    ("deirdre", "Prayer of Healing", ["bryn"], [12, 12, 14], [5, 5, 5], [11, 10, 9]),
    ("deirdre", "Mass Heal!", [], [13, 13, 13], [5, 5, 5], [12, 9, 9]),
    (
        "eve",
        "Look in to my eyes... you are getting... Drunker!",
        ["bryn"],
        [12, 12, 12],
        [5, 5, 7],
        [10, 10, 10],
    ),
    ("fleck", ROWDY_SONG, [], [12, 11, 11], [6, 6, 6], [9, 10, 10]),
    ("fleck", "And now I'm going to play something really sad.", [], [12, 12, 12], [4, 4, 4], [12, 9, 9]),
    ("gog", "Sorry, Gog not see you sitting there...", ["bryn"], [12, 12, 9], [5, 5, 5], [9, 10, 10]),
    ("sera", "A true rogue gets the job done undetected!", ["bryn"], [12, 12, 11], [5, 5, 5], [10, 10, 10]),
    ("sera", "Does this taste like poison to you?", ["bryn"], [12, 12, 11], [5, 5, 6], [10, 10, 10]),
    ("sera", "You can't block what you can't see!", ["bryn"], [12, 12, 11], [5, 5, 5], [10, 10, 10]),
    (
        "sera",
        "You get a knife, and you get a knife, and you get a knife...",
        ["kaylin", "bryn"],
        [12, 11, 11],
        [5, 5, 5],
        [10, 10, 10],
    ),
    ("sera", "Sorry, I had to test my knockout darts!", ["bryn"], [12, 12, 12], [5, 5, 6], [10, 10, 10]),
]


@pytest.mark.parametrize("row", ON_YOUR_TURN, ids=lambda row: row[1])
def test_a_card_does_what_is_printed_on_it(row):
    owner, title, targets, *after = row
    game = Game(**{owner: HURT}, kaylin=HURT, bryn=HURT)
    game.play(owner, title, *targets)
    game.settle()
    assert [each(game, value) for value in ("fortitude", "alcohol", "gold")] == after


@pytest.mark.parametrize(
    "title", ["You can't block what you can't see!", "Sorry, I had to test my knockout darts!"]
)
@pytest.mark.rules("DRAW-5", "IGNORE-7")
def test_sera_draws_her_card_even_when_her_target_ignores_her(title):
    game = Game(sera={}, zot={})
    game.play("sera", title, "zot")
    game.play("zot", ZOT_IGNORES_ANYTHING)
    game.settle()
    assert (game.sera.hand, game.zot.fortitude, game.zot.alcohol) == (7, 20, 0)


@pytest.mark.rules("CARD-7")
def test_seras_knives_go_to_three_different_players_at_most():
    knives = "You get a knife, and you get a knife, and you get a knife..."
    game = Game(sera={}, zot={}, gerki={}, fiona={}, eve={})
    with game.refused():
        game.play("sera", knives, "zot", "gerki", "fiona", "eve")
    with game.refused():
        game.play("sera", knives, "zot", "zot")
    game.play("sera", knives, "zot", "gerki", "eve")
    game.settle()
    assert each(game, "fortitude") == [20, 19, 19, 20, 19]


@pytest.mark.rules("GAMBLE-12", "DRAW-5")
def test_seras_warning_cheats_and_draws_two():
    game = gambling(zot={}, sera={})
    game.play("sera", "I should warn you. I'm pretty good at this game.")
    game.play("zot", GAMBLE)
    assert (game.view.round.controller, game.sera.hand) == ("sera", 8)


@pytest.mark.parametrize(("pile", "after"), [(4, 1), (1, 0)])
@pytest.mark.rules("DRINK-17")
def test_seras_poisoned_drinks_are_ignored_and_what_is_left_of_her_pile_becomes_one_card(pile, after):
    game = drinking("Wine", sera={"drink_me": pile}, zot={})
    game.play("sera", "I think these drinks might have been poisoned!")
    game.settle()
    assert (game.sera.alcohol, game.sera.drink_me) == (0, after)


@pytest.mark.rules("HIT-1")
def test_cat_like_reflexes_cut_a_loss_to_one_and_sting_the_attacker_who_may_hit_back():
    game = Game(fiona={}, sera={})
    game.play("fiona", FIONA_HITS_3, "sera")
    game.play("sera", "Cat-like reflexes")
    game.play("fiona", FIONA_HITS_BACK)
    game.settle()
    assert each(game, "fortitude") == [19, 17]


@pytest.mark.rules("HIT-11")
def test_share_pain_halves_an_even_loss_exactly():
    game = Game(gog={}, eve={})
    game.play("gog", "Dance with Gog!", "eve")
    game.play("eve", SHARE_PAIN)
    game.settle()
    assert each(game, "fortitude") == [18, 18]


@pytest.mark.rules("CARD-9")
def test_pookys_accident_costs_a_coin_whichever_way_it_is_used():
    game = drinking("Wine", zot={}, gerki={}, fiona={})
    game.play("zot", POOKYS_ACCIDENT)
    game.play("gerki", GAMBLE)
    game.play("zot", POOKYS_ACCIDENT)
    game.settle()
    assert (game.zot.alcohol, game.zot.gold, game.view.round.gamblers) == (0, 8, ("gerki", "fiona"))


@pytest.mark.rules("DRINK-33")
def test_flecks_song_orders_two_more_drinks_for_nothing():
    game = Game(fleck={}, zot={})
    game.play("fleck", FLECK_SINGS)
    for _ in range(3):
        game.order("fleck", "zot")
    with game.refused():
        game.order("fleck", "zot")
    assert (game.fleck.gold, game.zot.drink_me) == (8, 4)
