"""A Negate stops a card for everyone. An Ignore spares one player."""

import pytest

from tests.support.base_cards import (
    BRIBES,
    CONTEST,
    DEIRDRE_IGNORES,
    EVE_SWAPS_DRINK,
    FIONA_HITS_3,
    FIONA_IGNORES,
    FIONA_SKIPS_DRINK,
    FIONA_SPLITS,
    GAMBLE,
    GERKI_CHEATS,
    GERKI_COLLECTS,
    GERKI_HITS_2,
    GERKI_SKIPS_DRINK,
    GERKI_VANISHES,
    LIQUID_COURAGE,
    MORE_DRINKS,
    NEGATE,
    RAISE,
    ROWDY_SONG,
    STOP_PLAYING,
    TIP,
    ZOT_HITS_ALL,
    ZOT_IGNORES_ANYTHING,
    ZOT_MEDITATES,
    ZOT_SKIPS_DRINK,
    card,
    drinking,
    each,
    fortitude,
    gambling,
)
from tests.support.game import Game

NEGATES_ACTIONS = card("sometimes", {"do": "negate", "vs": ["action"]})


@pytest.mark.rules("NEGATE-1", "NEGATE-2")
def test_a_negated_action_does_nothing_and_is_still_the_turns_action():
    game = Game(fleck={}, kaylin={}, zot={})
    game.play("fleck", ROWDY_SONG)
    game.play("kaylin", NEGATES_ACTIONS)
    game.settle()
    assert (each(game, "fortitude"), each(game, "alcohol"), game.fleck.gold) == ([20] * 3, [0] * 3, 10)
    with game.refused("TURN-5"):
        game.play("fleck", ROWDY_SONG)


@pytest.mark.rules("Q-24")
def test_a_negated_card_turns_up_no_totem():
    game = Game(halden={}, kaylin={})
    game.play("halden", "I commune with spirits, I don't command them!", "kaylin")
    game.play("kaylin", NEGATES_ACTIONS)
    game.settle()
    assert game.waiting == ("turn", "halden")


@pytest.mark.parametrize(
    ("negates", "left"), [(["fiona"], 17), (["fiona", "zot"], 20), (["fiona", "zot", "gerki"], 17)]
)
@pytest.mark.rules("NEGATE-3", "NEGATE-5")
def test_each_negate_undoes_the_one_before(negates, left):
    game = Game(fiona={}, deirdre={}, zot={}, gerki={})
    game.play("fiona", FIONA_HITS_3, "deirdre")
    game.play("deirdre", DEIRDRE_IGNORES)
    for player in negates:
        game.play(player, NEGATE)
    game.settle()
    assert game.deirdre.fortitude == left


@pytest.mark.parametrize("title", [GERKI_HITS_2, TIP])
@pytest.mark.rules("NEGATE-4")
def test_i_dont_think_so_cannot_touch_an_action_or_an_anytime_card(title):
    game = Game(gerki={}, zot={})
    game.play("gerki", title, "zot")
    with game.refused("NEGATE-4"):
        game.play("zot", NEGATE)


@pytest.mark.parametrize("title", [RAISE, GERKI_CHEATS, GAMBLE])
@pytest.mark.rules("NEGATE-4")
def test_i_dont_think_so_cannot_touch_a_gambling_or_cheating_card(title):
    game = gambling(zot={}, gerki={})
    game.play("gerki", title)
    with game.refused("NEGATE-4"):
        game.play("zot", NEGATE)


@pytest.mark.parametrize("title", ["Wine", CONTEST])
@pytest.mark.rules("NEGATE-4")
def test_i_dont_think_so_cannot_touch_a_drink_or_an_event(title):
    game = drinking(title, zot={}, gerki={})
    with game.refused("NEGATE-4"):
        game.play("zot", NEGATE)


@pytest.mark.rules("NEGATE-5")
def test_only_its_own_kind_can_answer_i_dont_think_so_whatever_the_title():
    game = drinking("Wine", zot={}, gog={}, gerki={})
    game.play("zot", ZOT_SKIPS_DRINK)
    game.play("gog", "Gog not think so!")
    with game.refused("NEGATE-5"):
        game.play("zot", STOP_PLAYING)
    with game.refused("NEGATE-5"):
        game.play("zot", card("sometimes", {"do": "negate", "vs": ["sometimes"]}))
    game.play("zot", NEGATE)
    game.play("gog", "Gog not think so!")
    game.settle()
    assert game.zot.alcohol == 2


@pytest.mark.parametrize(
    ("player", "title", "targets"),
    [
        ("fiona", FIONA_SKIPS_DRINK, ()),
        ("fiona", FIONA_SPLITS, ("eve",)),
        ("fiona", LIQUID_COURAGE, ()),
        ("deirdre", "Water into Wine", ()),
        ("deirdre", "Wine into Water", ()),
        ("eve", EVE_SWAPS_DRINK, ()),
    ],
)
@pytest.mark.rules("NEGATE-6")
def test_the_wench_stops_any_card_that_changes_a_drink(player, title, targets):
    game = drinking("Elven Wine", fiona={}, deirdre={}, eve={}, zot={})
    game.play(player, title, *targets)
    game.play("zot", STOP_PLAYING)
    game.settle()
    assert each(game, "alcohol") == [3, 0, 0, 0]


@pytest.mark.rules("NEGATE-6")
def test_the_wench_stops_a_two_use_card_only_when_it_is_used_on_a_drink():
    game = Game(zot={}, gerki={}, fiona={})
    game.play("zot", GAMBLE)
    game.play("zot", ZOT_MEDITATES)
    with game.refused("NEGATE-6"):
        game.play("gerki", STOP_PLAYING)
    game = drinking("Wine", zot={}, gerki={})
    game.play("zot", ZOT_MEDITATES)
    game.play("gerki", STOP_PLAYING)
    game.settle()
    assert game.zot.alcohol == 2


@pytest.mark.rules("NEGATE-7")
def test_the_wench_cannot_stop_ordering_or_forcing_a_drink():
    game = Game(phase="order", zot={}, dimli={})
    game.play("zot", MORE_DRINKS)
    with game.refused("NEGATE-7"):
        game.play("dimli", STOP_PLAYING)
    game = drinking("Wine", zot={}, dimli={})
    game.play("dimli", "Drink up, friend!")
    with game.refused("NEGATE-7"):
        game.play("zot", STOP_PLAYING)


@pytest.mark.rules("NEGATE-7")
def test_only_i_dont_think_so_stops_the_wench():
    game = drinking("Wine", zot={}, gerki={})
    game.play("zot", ZOT_SKIPS_DRINK)
    game.play("gerki", STOP_PLAYING)
    with game.refused("NEGATE-7"):
        game.play("zot", STOP_PLAYING)
    game.play("zot", NEGATE)
    game.settle()
    assert game.zot.alcohol == 0


@pytest.mark.rules("NEGATE-8")
def test_some_cards_can_be_neither_negated_nor_ignored():
    game = Game(sera={}, fiona={}, kaylin={})
    game.play("sera", "A true rogue gets the job done undetected!", "fiona")
    with game.refused("NEGATE-8"):
        game.play("fiona", FIONA_IGNORES)
    with game.refused("NEGATE-8"):
        game.play("kaylin", NEGATES_ACTIONS)
    game.settle()
    assert game.fiona.fortitude == 19


@pytest.mark.rules("IGNORE-1", "IGNORE-2", "IGNORE-7")
def test_an_ignored_card_skips_one_player_whole_and_reaches_the_rest():
    game = Game(fleck={}, fiona={}, zot={}, gerki={})
    game.play("fleck", ROWDY_SONG)
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert (each(game, "fortitude"), each(game, "alcohol"), game.fleck.gold) == (
        [20, 20, 19, 19],
        [1, 0, 1, 1],
        9,
    )


@pytest.mark.rules("IGNORE-1")
def test_several_players_may_ignore_one_card_one_after_another():
    game = Game(zot={}, fiona={}, deirdre={}, gerki={}, dimli={})
    game.play("zot", ZOT_HITS_ALL)
    game.play("gerki", "Hide in shadows")
    game.play("fiona", FIONA_IGNORES)
    game.play("deirdre", DEIRDRE_IGNORES)
    game.play("zot", NEGATE)
    game.settle()
    assert each(game, "fortitude") == [20, 20, 19, 20, 19]


@pytest.mark.rules("IGNORE-3")
def test_an_ignore_card_must_name_an_attribute_that_the_card_affects():
    game = Game(gerki={}, fiona={})
    game.play("gerki", GERKI_COLLECTS)
    with game.refused("IGNORE-3"):
        game.play("fiona", FIONA_IGNORES)


@pytest.mark.rules("IGNORE-4", "Q-5")
def test_an_ignore_card_must_name_the_cards_type():
    game = Game(sera={}, gerki={})
    game.play("sera", "Sorry, I had to test my knockout darts!", "gerki")
    with game.refused("IGNORE-4"):
        game.play("gerki", "Hide in shadows")
    game.play("gerki", GERKI_VANISHES)
    game.settle()
    assert game.gerki.alcohol == 0


@pytest.mark.rules("Q-5")
def test_a_table_may_let_every_ignore_card_cover_anytime_cards():
    game = Game(sera={}, gerki={}, settings={"ignores_cover_anytime": True})
    game.play("sera", "Sorry, I had to test my knockout darts!", "gerki")
    game.play("gerki", "Hide in shadows")
    game.settle()
    assert game.gerki.alcohol == 0


@pytest.mark.rules("IGNORE-4")
def test_a_card_that_ignores_cards_does_not_ignore_drinks_unless_it_has_both_uses():
    game = drinking("Wine", gerki={}, zot={})
    with game.refused("IGNORE-4"):
        game.play("gerki", "Hide in shadows")
    game.play("gerki", GERKI_VANISHES)
    game.settle()
    assert game.gerki.alcohol == 0


@pytest.mark.rules("IGNORE-4")
def test_a_card_that_ignores_drinks_does_not_ignore_cards():
    game = Game(eve={}, gerki={})
    game.play("eve", "Look in to my eyes... you are getting... Drunker!", "gerki")
    with game.refused("IGNORE-4"):
        game.play("gerki", GERKI_SKIPS_DRINK)


@pytest.mark.rules("IGNORE-5")
def test_a_player_may_ignore_their_own_card():
    game = Game(gerki={}, zot={})
    game.play("gerki", card("action", fortitude("all", -2)))
    game.play("gerki", "Hide in shadows")
    game.settle()
    assert each(game, "fortitude") == [20, 18]


@pytest.mark.rules("IGNORE-6")
def test_a_payment_on_your_own_card_cannot_be_ignored_but_the_inn_may_cover_it():
    game = Game(phase="order", zot={}, gerki={})
    game.play("zot", MORE_DRINKS)
    with game.refused("IGNORE-6"):
        game.play("zot", ZOT_IGNORES_ANYTHING)
    game.play("zot", "Transmute peanuts to gold")
    for _ in range(3):
        game.order("zot", "gerki")
    assert (game.zot.gold, game.gerki.drink_me) == (8, 4)


@pytest.mark.rules("IGNORE-7")
def test_gog_pays_the_inn_though_his_victim_ignores_him():
    game = Game(gog={}, fiona={})
    game.play("gog", "Sorry, Gog not see you sitting there...", "fiona")
    game.play("fiona", FIONA_IGNORES)
    game.settle()
    assert (game.fiona.fortitude, game.gog.gold) == (20, 7)


@pytest.mark.rules("IGNORE-8")
def test_a_cards_text_can_reach_through_an_ignore():
    game = Game(marah={}, zot={})
    game.play("marah", BRIBES)
    game.play("zot", ZOT_IGNORES_ANYTHING)
    game.settle()
    assert (game.zot.gold, game.zot.maledictions) == (8, 1)


@pytest.mark.rules("IGNORE-9")
def test_the_inn_does_not_make_up_an_ignored_payment():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GERKI_COLLECTS)
    game.play("zot", ZOT_IGNORES_ANYTHING)
    game.settle()
    assert each(game, "gold") == [11, 10, 9]


@pytest.mark.rules("NEGATE-5")
@pytest.mark.parametrize(
    ("known", "named"),
    [([], "a Royal Pardon card"), ([{"title": "Royal Pardon!", "type": "sometimes"}], "“Royal Pardon!”")],
)
def test_a_card_that_one_family_alone_can_affect_names_that_family(known, named):
    game = Game(zot={}, fiona={}, cards=known)
    decree = {"title": "Royal decree", "type": "sometimes", "only_affected_by": "royal_pardon", "effects": []}
    game.play("zot", decree)
    with game.refused("NEGATE-5"):
        game.play("fiona", "I don't think so!")
    assert game.refusal.detail == f"Only {named} can affect “Royal decree”."
