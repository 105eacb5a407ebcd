"""Every card of the nine whole decks is played, and its result checked against decks.yaml."""

from pathlib import Path

import pytest
import yaml

from tests.support.base_cards import (
    DEIRDRE_INN_PAYS,
    FIONA_HITS_3,
    FLECK_TAKES_2,
    GAMBLE,
    GERKI_CHEATS,
    GERKI_SPIKES,
    TIP,
    WINNING_HAND,
    alcohol,
    card,
    drinking,
    each,
    fortitude,
    gambling,
    pay,
    turn_up,
)
from tests.support.game import Game

TABLE = yaml.safe_load(Path(__file__).with_name("decks.yaml").read_text(encoding="utf-8"))
HURT = {"fortitude": 12, "alcohol": 5}


def every(mechanic):
    """Run a test on each owner's copy of each card with this mechanic."""
    rows = [(owner, title, *rest) for title, owners, *rest in TABLE[mechanic] for owner in owners]
    return pytest.mark.parametrize(("owner", "title", "fact")[: len(rows[0])], rows)


def first(owner):
    return {owner: HURT, "kaylin": HURT, "bryn": HURT}


def second(owner):
    return {"kaylin": HURT, owner: HURT, "bryn": HURT}


def played(game, owner, title, *targets):
    game.play(owner, title, *targets)
    game.settle()
    return game


@every("open_or_lead")
@pytest.mark.rules("GAMBLE-1")
def test_gambling_im_in_starts_a_round_or_takes_control(owner, title):
    game = played(Game(**first(owner)), owner, title)
    assert (each(game, "gold"), game.view.round.controller) == ([9, 9, 9], owner)
    game = played(gambling(**second(owner)), owner, title)
    assert (each(game, "gold"), game.view.round.controller) == ([9, 9, 9], owner)


@every("raise_ante")
@pytest.mark.rules("GAMBLE-10")
def test_a_raise_takes_control_for_one_more_ante(owner, title):
    game = played(gambling(**second(owner)), owner, title)
    assert (each(game, "gold"), game.view.round.controller) == ([8, 8, 8], owner)


@every("best_hand")
@pytest.mark.rules("GAMBLE-11")
def test_a_winning_hand_yields_only_to_cheating(owner, title):
    game = played(gambling(**second(owner)), owner, title)
    assert (game.view.round.controller, game.view.round.only_cheating) == (owner, True)


@every("cheat")
@pytest.mark.rules("GAMBLE-12")
def test_a_cheat_beats_a_winning_hand(owner, title):
    game = gambling(kaylin={}, bryn={}, **{owner: {}})
    game.play("bryn", WINNING_HAND)
    played(game, owner, title)
    assert (game.view.round.controller, game.view.round.only_cheating, game.view.pot) == (owner, False, 3)


@every("cheat_eject")
@pytest.mark.rules("GAMBLE-18")
def test_a_cheat_can_put_a_rival_out(owner, title):
    game = played(gambling(**second(owner)), owner, title, "bryn")
    assert (game.view.round.controller, game.view.round.gamblers, game.view.pot) == (
        owner,
        ("kaylin", owner),
        3,
    )


@every("catch_cheat")
@pytest.mark.rules("GAMBLE-27")
def test_catching_a_cheat_wins_the_pot(owner, title):
    game = gambling(**first(owner))
    game.play("kaylin", GERKI_CHEATS)
    assert each(played(game, owner, title), "gold") == [12, 9, 9]


@every("pot_to_inn")
@pytest.mark.rules("GAMBLE-28")
def test_the_wench_takes_the_pot(owner, title):
    game = played(gambling(**second(owner)), owner, title)
    assert (each(game, "gold"), game.view.pot, game.view.round) == ([9, 9, 9], 0, None)


@every("steal_pot")
@pytest.mark.rules("GAMBLE-30")
def test_a_won_pot_can_be_stolen(owner, title):
    game = gambling(**second(owner))
    game.passes()
    assert each(played(game, owner, title), "gold") == [9, 12, 9]


@every("rematch")
@pytest.mark.rules("GAMBLE-31")
def test_a_won_round_can_be_played_on(owner, title):
    game = gambling(**second(owner))
    game.passes()
    played(game, owner, title)
    assert (game.view.pot, game.view.round.controller, game.waiting) == (6, owner, ("gamble", "bryn"))


@every("skim_pot")
@pytest.mark.rules("GAMBLE-32")
def test_a_coin_can_be_taken_from_the_pot(owner, title):
    game = played(gambling(**second(owner)), owner, title)
    assert (each(game, "gold"), game.view.pot, game.view.round.controller) == ([9, 10, 9], 2, "kaylin")


@every("fold")
@pytest.mark.rules("GAMBLE-16")
def test_a_card_that_leaves_a_round_skips_the_ante(owner, title):
    game = Game(**second(owner))
    game.play("kaylin", GAMBLE)
    played(game, owner, title)
    assert (each(game, "gold"), game.view.round.gamblers) == ([9, 10, 9], ("kaylin", "bryn"))


@every("inn_pays")
@pytest.mark.rules("GOLD-2")
def test_the_inn_pays_for_you(owner, title):
    game = Game(**second(owner))
    game.play("kaylin", FLECK_TAKES_2, owner)
    assert each(played(game, owner, title), "gold") == [12, 10, 10]


@every("waive_payment")
@pytest.mark.rules("GOLD-3")
def test_a_payment_can_be_an_illusion(owner, title):
    game = Game(**second(owner))
    game.play("kaylin", FLECK_TAKES_2, owner)
    assert each(played(game, owner, title), "gold") == [10, 10, 10]


@every("skip_drink")
@pytest.mark.rules("DRINK-17")
def test_a_drink_can_be_ignored(owner, title):
    game = played(drinking("Dragon Breath Ale", **first(owner)), owner, title)
    assert (each(game, "alcohol"), each(game, "gold")) == ([5, 5, 5], [10, 10, 10])


@every("pass_drink")
@pytest.mark.rules("DRINK-18")
def test_a_drink_can_be_passed(owner, title):
    assert each(played(drinking("Elven Wine", **first(owner)), owner, title, "bryn"), "alcohol") == [5, 5, 8]


@every("split_drink")
@pytest.mark.rules("DRINK-19")
def test_a_drink_can_be_split(owner, title):
    assert each(played(drinking("Elven Wine", **first(owner)), owner, title, "bryn"), "alcohol") == [7, 5, 7]


@every("drink_to_fortitude")
@pytest.mark.rules("DRINK-16")
def test_a_drink_can_give_fortitude_in_place_of_alcohol(owner, title):
    game = played(drinking("Elven Wine", **first(owner)), owner, title)
    assert (game[owner].fortitude, game[owner].alcohol) == (15, 5)


@every("spike")
@pytest.mark.rules("DRINK-13")
def test_a_drink_can_be_spiked(owner, title, fact):
    assert played(drinking("Elven Wine", **second(owner)), owner, title).kaylin.alcohol == 8 + fact


@every("dilute")
@pytest.mark.rules("DRINK-13")
def test_a_drink_can_be_watered_down(owner, title, fact):
    assert played(drinking("Elven Wine", **second(owner)), owner, title).kaylin.alcohol == 8 - fact


@every("swap_drink")
@pytest.mark.rules("DRINK-15")
def test_a_drink_can_be_swapped(owner, title, fact):
    game = played(drinking("Holy Water", **second(owner)), owner, title)
    assert (game.kaylin.fortitude, game.kaylin.alcohol) == (12, 5 + fact)


@every("order_more")
@pytest.mark.rules("DRINK-32")
def test_the_wench_brings_two_more_drinks_for_a_coin(owner, title):
    game = played(Game(**first(owner)), owner, title)
    for _ in range(3):
        game.order(owner, "bryn")
    with game.refused():
        game.order(owner, "bryn")
    assert (game[owner].gold, game.bryn.drink_me) == (9, 4)


@every("extra_drink_in_phase")
@pytest.mark.rules("DRINK-5")
def test_a_player_can_be_made_to_drink_more_in_their_drink_phase(owner, title):
    game = played(Game(phase="drink", **second(owner)), owner, title)
    game.reveal("kaylin", "Wine")
    game.settle()
    assert (game.kaylin.alcohol, game.kaylin.drink_me) == (7, 0)


@every("extra_drink_on_reveal")
@pytest.mark.rules("DRINK-5")
def test_a_player_who_has_turned_up_a_drink_can_be_made_to_take_another(owner, title):
    game = played(drinking("Wine", kaylin={"drink_me": 2}, **{owner: {}}), owner, title)
    game.reveal("kaylin", "Elven Wine")
    game.settle()
    assert (game.kaylin.alcohol, game.kaylin.drink_me) == (5, 0)


@every("make_drink")
@pytest.mark.rules("DRINK-5")
def test_another_player_can_be_made_to_drink(owner, title):
    game = played(Game(**first(owner)), owner, title, "bryn")
    game.reveal("bryn", "Wine")
    game.settle()
    assert (each(game, "alcohol"), each(game, "drink_me")) == ([5, 5, 7], [1, 1, 0])


@every("toast")
@pytest.mark.rules("DRINK-28")
def test_a_toast_has_everyone_drink_from_the_deck(owner, title):
    game = played(Game(**first(owner)), owner, title)
    turn_up(game, **{owner: "Light Ale"}, kaylin="Wine", bryn="Elven Wine")
    game.settle()
    assert (each(game, "alcohol"), each(game, "drink_me")) == ([6, 7, 8], [1, 1, 1])


@every("counter")
@pytest.mark.rules("NEGATE-4")
def test_i_dont_think_so_negates_a_sometimes_card(owner, title):
    game = Game(**first(owner))
    game.play(owner, TIP, "bryn")
    game.play("bryn", DEIRDRE_INN_PAYS)
    assert played(game, owner, title).bryn.gold == 9


@every("counter_drink_change")
@pytest.mark.rules("NEGATE-6")
def test_the_wench_stops_a_spike(owner, title):
    game = drinking("Wine", **first(owner))
    game.play("bryn", GERKI_SPIKES)
    assert played(game, owner, title)[owner].alcohol == 7


@every("ignore_card")
@pytest.mark.parametrize("kind", ["action", "sometimes", "anytime"])
@pytest.mark.parametrize("stat", ["fortitude", "alcohol", "gold"])
@pytest.mark.rules("IGNORE-3", "IGNORE-4")
def test_an_ignore_card_answers_just_the_types_and_attributes_that_it_names(owner, title, fact, kind, stat):
    effect = {
        "fortitude": fortitude("others", -1),
        "alcohol": alcohol("others", 1),
        "gold": pay("others", "inn", 1),
    }
    game = Game(**second(owner))
    before = getattr(game[owner], stat)
    game.play("kaylin", card(kind, effect[stat], **({"when": "any_time"} if kind == "sometimes" else {})))
    if kind in fact and stat in fact:
        assert getattr(played(game, owner, title)[owner], stat) == before != getattr(game.bryn, stat)
    else:
        with game.refused():
            game.play(owner, title)


@every("hit")
@pytest.mark.rules("TURN-5")
def test_a_hit_costs_one_other_player_fortitude(owner, title, fact):
    assert each(played(Game(**first(owner)), owner, title, "bryn"), "fortitude") == [12, 12, 12 - fact]


@every("hit_others")
@pytest.mark.rules("CARD-8")
def test_some_cards_hit_every_other_player(owner, title, fact):
    assert each(played(Game(**first(owner)), owner, title), "fortitude") == [12, 12 - fact, 12 - fact]


@every("hit_back")
@pytest.mark.rules("HIT-1")
def test_a_hit_back_strikes_the_attacker(owner, title, fact):
    game = Game(**second(owner))
    game.play("kaylin", FIONA_HITS_3, owner)
    assert each(played(game, owner, title), "fortitude") == [12 - fact, 9, 12]


@every("redirect")
@pytest.mark.rules("HIT-9")
def test_a_loss_can_be_sent_elsewhere(owner, title):
    game = Game(**second(owner))
    game.play("kaylin", FIONA_HITS_3, owner)
    assert each(played(game, owner, title, "bryn"), "fortitude") == [12, 12, 9]


@every("heal_self")
@pytest.mark.rules("CARD-4")
def test_a_heal_can_be_played_on_anyones_turn(owner, title, fact):
    assert each(played(Game(**second(owner)), owner, title), "fortitude") == [12, 12 + fact, 12]


@every("collect")
@pytest.mark.rules("CARD-8")
def test_some_cards_collect_from_every_other_player(owner, title, fact):
    assert each(played(Game(**first(owner)), owner, title), "gold") == [10 + 2 * fact, 10 - fact, 10 - fact]


@every("take_gold")
def test_some_cards_take_gold_from_one_player(owner, title, fact):
    assert each(played(Game(**first(owner)), owner, title, "bryn"), "gold") == [10 + fact, 10, 10 - fact]


@every("tip")
@pytest.mark.rules("CARD-4")
def test_anyone_can_be_made_to_tip_the_wench_on_anyones_turn(owner, title):
    assert each(played(Game(**second(owner)), owner, title, "bryn"), "gold") == [10, 10, 9]
