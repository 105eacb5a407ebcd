"""Drinking, Chasers, Drink Events, and the Drink Deck."""

import pytest

from tests.support.base_cards import (
    AMBROSIA,
    CHALLENGE,
    CONTEST,
    DEIRDRE_HEALS,
    DEIRDRE_INN_PAYS,
    DEIRDRE_TOASTS,
    EVE_WAIVES,
    FIONA_FORCES_ANOTHER,
    FIONA_HEALS,
    FLECK_SINGS,
    GERKI_SPIKES,
    GERKI_VANISHES,
    MORE_DRINKS,
    ON_THE_HOUSE,
    TIP,
    ZOT_FORCES_DRINK,
    ZOT_HITS_2,
    ZOT_PASSES_DRINK,
    ZOT_SKIPS_DRINK,
    card,
    drinking,
    each,
    pay,
    titles,
    turn_up,
)
from tests.support.game import Game


@pytest.mark.rules("DRINK-1", "DRINK-2")
def test_a_drink_is_seen_and_answered_before_it_changes_anything():
    game = drinking("Wizard's Brew", zot={"fortitude": 10}, gerki={})
    assert (game.zot.fortitude, game.zot.alcohol, game.waiting) == (10, 0, ("responses", "zot"))
    game.resolve()
    assert (game.zot.fortitude, game.zot.alcohol) == (12, 2)


@pytest.mark.rules("DRINK-1")
def test_only_a_drink_or_an_event_comes_off_a_drink_me_pile():
    game = Game(phase="drink", zot={}, gerki={})
    with game.refused():
        game.drink("zot", ZOT_HITS_2)


@pytest.mark.parametrize(("before", "after"), [(5, 4), (0, 0)])
@pytest.mark.rules("DRINK-3")
def test_an_empty_pile_sobers_you_up(before, after):
    game = drinking(None, zot={"drink_me": 0, "alcohol": before}, gerki={})
    game.settle()
    assert game.zot.alcohol == after


@pytest.mark.rules("DRINK-3")
def test_a_forced_drink_from_an_empty_pile_sobers_you_up_too():
    game = Game(zot={}, gerki={"drink_me": 0, "alcohol": 5})
    game.play("zot", ZOT_FORCES_DRINK, "gerki")
    game.settle()
    assert (game.gerki.alcohol, game.waiting) == (4, ("turn", "zot"))


@pytest.mark.parametrize(
    ("player", "title", "targets"),
    [("gerki", GERKI_SPIKES, ()), ("zot", ZOT_SKIPS_DRINK, ()), ("zot", ZOT_PASSES_DRINK, ("gerki",))],
)
@pytest.mark.rules("DRINK-4")
def test_sobering_up_is_not_a_drink(player, title, targets):
    game = drinking(None, zot={"drink_me": 0, "alcohol": 5}, gerki={})
    with game.refused("DRINK-4"):
        game.play(player, title, *targets)


@pytest.mark.rules("DRINK-5")
def test_a_forced_drink_has_its_own_chasers_and_responses():
    game = Game(zot={}, gerki={"drink_me": 2}, deirdre={})
    game.play("zot", ZOT_FORCES_DRINK, "gerki")
    game.reveal("gerki", "Wine with a Chaser")
    game.reveal("gerki", "Light Ale")
    game.play("deirdre", "Water into Wine")
    game.settle()
    assert (game.gerki.alcohol, game.gerki.drink_me, game.view.turn.phase) == (5, 0, "action")


@pytest.mark.rules("DRINK-5", "Q-19")
def test_an_extra_drink_comes_before_the_one_that_waits_and_losses_are_checked_after_both():
    game = drinking("Holy Water", zot={"drink_me": 2, "fortitude": 10, "alcohol": 8}, fiona={})
    game.play("fiona", FIONA_FORCES_ANOTHER)
    game.reveal("zot", "Elven Wine")
    game.resolve()
    assert (game.zot.alcohol, titles(game)) == (11, ["Holy Water"])
    game.settle()
    assert (game.zot.fortitude, game.zot.out) == (12, None)


@pytest.mark.rules("DRINK-5")
def test_ignoring_an_extra_drink_leaves_the_first_to_be_drunk():
    game = drinking("Wine", zot={"drink_me": 2}, fiona={})
    game.play("fiona", FIONA_FORCES_ANOTHER)
    game.reveal("zot", "Dragon Breath Ale")
    game.play("zot", ZOT_SKIPS_DRINK)
    game.settle()
    assert game.zot.alcohol == 2


@pytest.mark.rules("DRINK-6")
def test_a_mind_hex_raises_what_the_drinker_gains_and_not_the_drink():
    game = drinking("Wine", zot={"debuffs": ["mind_hex"]}, natyli={})
    assert game.view.stack[0].alcohol == 2
    game.settle()
    assert game.zot.alcohol == 3


@pytest.mark.rules("DRINK-7")
def test_a_drink_with_a_lasting_effect_stays_in_front_of_its_drinker():
    game = drinking(card("drink", {"do": "stay"}, title="Slow Gin", alcohol=1), zot={}, gerki={})
    game.settle()
    game.move("reshuffle")
    game.end_turn("zot")
    assert (game.zot.alcohol, game.zot.in_play) == (1, ("Slow Gin",))


@pytest.mark.rules("DRINK-8", "DRINK-9", "DRINK-11")
def test_an_event_ends_a_chain_of_chasers_and_does_nothing():
    game = drinking("Wine with a Chaser", "Light Ale with a Chaser", CONTEST, zot={"drink_me": 4}, gerki={})
    game.settle()
    assert (each(game, "alcohol"), game.zot.drink_me, game.waiting) == ([3, 0], 1, ("turn", "zot"))


@pytest.mark.rules("DRINK-9", "DRINK-17")
def test_one_ignore_covers_the_whole_chain():
    game = drinking("Wine with a Chaser", "Troll Swill", zot={"drink_me": 2}, gerki={})
    game.play("zot", ZOT_SKIPS_DRINK)
    game.settle()
    assert (game.zot.alcohol, game.zot.fortitude) == (0, 20)


@pytest.mark.parametrize(
    ("player", "title"),
    [
        ("zot", ZOT_SKIPS_DRINK),
        ("gerki", GERKI_SPIKES),
        ("gerki", GERKI_VANISHES),
        ("fiona", FIONA_HEALS),
        ("fiona", FIONA_FORCES_ANOTHER),
    ],
)
@pytest.mark.rules("DRINK-10")
def test_nobody_responds_until_the_chain_is_complete(player, title):
    game = drinking("Wine with a Chaser", zot={"drink_me": 2}, gerki={}, fiona={})
    with game.refused("DRINK-10"):
        game.play(player, title)


@pytest.mark.rules("DRINK-12")
def test_a_chaser_from_an_empty_pile_adds_nothing_and_does_not_sober():
    game = drinking("Wine with a Chaser", zot={"alcohol": 5}, gerki={})
    game.settle()
    assert (game.zot.alcohol, game.waiting) == (7, ("turn", "zot"))


@pytest.mark.rules("DRINK-8", "DRINK-12")
def test_a_chaser_from_the_drink_deck_goes_on_past_a_reshuffle():
    game = drinking(ON_THE_HOUSE, "Wine with a Chaser", zot={"drink_me": 3}, gerki={})
    game.move("reshuffle")
    game.reveal("zot", "Light Ale")
    game.settle()
    assert (each(game, "alcohol"), each(game, "gold"), game.zot.drink_me) == ([3, 3], [7, 7], 2)


@pytest.mark.rules("DRINK-25")
def test_an_event_is_carried_out_in_place_of_a_forced_drink():
    game = Game(zot={}, gerki={"fortitude": 10})
    game.play("zot", ZOT_FORCES_DRINK, "gerki")
    game.reveal("gerki", AMBROSIA)
    game.settle()
    assert (game.gerki.fortitude, game.gerki.alcohol, each(game, "gold")) == (14, 1, [8, 6])


@pytest.mark.parametrize("event", [CONTEST, ON_THE_HOUSE, AMBROSIA, CHALLENGE])
@pytest.mark.rules("DRINK-26")
def test_cards_for_drinks_do_not_work_on_an_event(event):
    game = drinking(event, zot={}, gerki={})
    with game.refused("DRINK-26"):
        game.play("zot", ZOT_SKIPS_DRINK)
    with game.refused("DRINK-26"):
        game.play("zot", ZOT_PASSES_DRINK, "gerki")
    with game.refused("DRINK-26"):
        game.play("gerki", GERKI_SPIKES)


@pytest.mark.rules("DRINK-26", "DRINK-27")
def test_a_round_on_the_house_skips_events_and_gives_everyone_a_separate_copy():
    game = drinking(ON_THE_HOUSE, CONTEST, "Wine with a Chaser", "Light Ale", zot={}, gerki={}, deirdre={})
    game.play("zot", ZOT_SKIPS_DRINK)
    game.play("gerki", GERKI_SPIKES, answering="deirdre")
    game.settle()
    assert (each(game, "alcohol"), each(game, "drink_me")) == ([0, 3, 5], [0, 1, 1])


@pytest.mark.rules("DRINK-27")
def test_nothing_alters_a_round_on_the_house_before_it_is_copied():
    game = drinking(ON_THE_HOUSE, "Wine with a Chaser", zot={}, gerki={})
    with game.refused():
        game.play("gerki", GERKI_SPIKES)


@pytest.mark.rules("DRINK-28")
def test_in_a_toast_everyone_turns_up_their_own_drink_and_skips_events():
    game = Game(deirdre={}, zot={}, gerki={})
    game.play("deirdre", DEIRDRE_TOASTS)
    turn_up(game, deirdre="Wine", zot=CONTEST)
    turn_up(game, zot="Dark Ale with a Chaser")
    turn_up(game, zot=ON_THE_HOUSE, gerki="Elven Wine")
    game.settle()
    assert (each(game, "alcohol"), each(game, "drink_me")) == ([2, 1, 3], [1, 1, 1])


@pytest.mark.rules("DRINK-29", "DRINK-30")
def test_the_drink_decks_fee_can_be_answered_and_can_leave_a_player_broke():
    game = Game(zot={"gold": 1}, deirdre={}, fleck={}, eve={}, gerki={"drink_me": 3})
    game.move("reshuffle")
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.play("fleck", FLECK_SINGS)
    game.play("eve", EVE_WAIVES)
    game.settle()
    assert (each(game, "gold"), game.zot.out, game.gerki.drink_me) == ([0, 10, 10, 10, 9], "broke", 3)


@pytest.mark.rules("DRINK-30")
def test_flecks_song_pays_the_fee_and_no_other_debt():
    game = Game(gerki={}, fleck={})
    game.play("gerki", TIP, "fleck")
    with game.refused():
        game.play("fleck", FLECK_SINGS)


@pytest.mark.rules("DRINK-31", "Q-8")
def test_the_deck_has_run_out_when_its_last_card_is_taken_and_waiting_drinks_stay_out_of_it():
    game = Game(zot={}, gerki={}, settings={"drink_deck_size": 4})
    game.finish_turn()
    game.order("gerki", "zot")
    assert "drink_deck_empty" in game.warned
    assert each(game, "gold") == [8, 8]
    game.move("reshuffle")
    game.settle()
    assert (each(game, "gold"), game.view.drink_deck) == ([7, 7], 1)


@pytest.mark.parametrize("orders_first", [False, True])
@pytest.mark.rules("DRINK-32", "DRINK-33")
def test_the_wench_brings_two_more_drinks_before_or_after_the_usual_order(orders_first):
    game = Game(zot={}, gerki={}, fiona={})
    if orders_first:
        game.order("zot", "gerki")
    game.play("zot", MORE_DRINKS)
    if not orders_first:
        game.order("zot", "gerki")
    with game.refused("DRINK-33"):
        game.order("zot", "zot")
    game.order("zot", "gerki")
    game.order("zot", "fiona")
    with game.refused():
        game.order("zot", "fiona")
    assert (game.zot.gold, each(game, "drink_me")) == (9, [1, 3, 2])


@pytest.mark.rules("DRINK-32")
def test_the_wench_brings_drinks_only_in_your_own_order_phase():
    game = Game(phase="order", zot={}, gerki={})
    with game.refused("DRINK-32"):
        game.play("gerki", MORE_DRINKS)
    game.order("zot", "gerki")
    game.drink("zot", "Wine")
    with game.refused("DRINK-32"):
        game.play("zot", MORE_DRINKS)


@pytest.mark.rules("DRINK-32")
def test_two_such_cards_bring_four_more_drinks():
    game = Game(zot={}, gerki={})
    game.play("zot", MORE_DRINKS)
    game.play("zot", MORE_DRINKS)
    for _ in range(5):
        game.order("zot", "gerki")
    assert (game.zot.gold, game.gerki.drink_me) == (6, 6)


@pytest.mark.rules("MENU-4", "Q-21")
def test_a_challenger_who_stays_awake_through_two_drinks_collects_from_everyone():
    game = drinking(CHALLENGE, zot={}, gerki={}, fiona={})
    game.choose("zot", "accept")
    for title in (CONTEST, "Wine with a Chaser", "Light Ale", "Dragon Breath Ale"):
        game.reveal("zot", title)
    game.settle()
    assert (game.zot.alcohol, each(game, "gold")) == (7, [12, 9, 9])


@pytest.mark.rules("Q-21")
def test_declining_the_challenge_is_free():
    game = drinking(CHALLENGE, zot={}, gerki={})
    game.choose("zot", "decline")
    game.end_turn("zot")
    assert (each(game, "gold"), game.zot.alcohol) == ([8, 8], 0)


@pytest.mark.parametrize(("rescued", "gold"), [(True, [12, 9, 9]), (False, [0, 12, 12])])
@pytest.mark.rules("Q-21")
def test_a_challenger_who_would_pass_out_collects_only_if_rescued(rescued, gold):
    game = drinking(CHALLENGE, deirdre={"fortitude": 4}, gerki={}, fiona={})
    game.choose("deirdre", "accept")
    game.reveal("deirdre", "Wine")
    game.reveal("deirdre", "Wine")
    game.resolve()
    if rescued:
        game.play("deirdre", DEIRDRE_HEALS)
    game.settle()
    assert each(game, "gold") == gold


@pytest.mark.rules("MENU-5", "Q-22")
def test_fine_ambrosia_is_an_event_whose_price_the_inn_can_cover():
    game = drinking(AMBROSIA, deirdre={"fortitude": 10}, zot={})
    game.play("deirdre", DEIRDRE_INN_PAYS)
    game.settle()
    assert (game.deirdre.fortitude, game.deirdre.alcohol, game.deirdre.gold) == (14, 1, 8)


@pytest.mark.rules("Q-22")
def test_a_table_may_say_that_fine_ambrosia_is_a_drink():
    as_drink = card(
        "drink", pay("self", "inn", 2), title=AMBROSIA, alcohol=1, fortitude=4, whole=True, chaser=False
    )
    game = drinking(AMBROSIA, zot={}, gerki={"fortitude": 10}, cards=[as_drink])
    game.play("zot", ZOT_PASSES_DRINK, "gerki")
    game.settle()
    assert (game.gerki.fortitude, each(game, "alcohol"), each(game, "gold")) == (14, [0, 1], [8, 6])


@pytest.mark.rules("DRINK-30")
def test_flecks_song_answers_the_fee_even_in_his_own_order_phase():
    game = Game(phase="order", fleck={}, zot={})
    game.order("fleck", "zot")
    game.move("reshuffle")
    game.play("fleck", FLECK_SINGS)
    game.settle()
    assert each(game, "gold") == [8, 7]
