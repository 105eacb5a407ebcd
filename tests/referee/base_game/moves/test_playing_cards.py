"""Card types, targets, costs, and the order within one card."""

import msgspec
import pytest

from tests.support.base_cards import (
    DEIRDRE_HEALS,
    GAMBLE,
    GERKI_CHEATS,
    GERKI_HITS_2,
    GERKI_TAKES_1,
    MORE_DRINKS,
    NEGATE,
    POT_TO_INN,
    RAISE,
    ROWDY_SONG,
    TIP,
    WINNING_HAND,
    ZOT_HITS_2,
    ZOT_HITS_BACK,
    ZOT_IGNORES_ANYTHING,
    ZOT_MEDITATES,
    ZOT_SKIPS_DRINK,
    alcohol,
    card,
    each,
    fortitude,
    gambling,
    pay,
    titles,
)
from tests.support.game import Game


@pytest.mark.rules("CARD-1")
def test_a_drink_is_not_a_card_that_a_character_plays():
    game = Game(gerki={}, zot={})
    with game.refused():
        game.play("gerki", "Wine", "zot")


@pytest.mark.rules("CARD-2", "GAMBLE-1")
def test_one_card_can_be_both_an_action_and_a_gambling_card():
    game = gambling(gerki={}, zot={})
    game.play("zot", GAMBLE)
    game.settle()
    assert (game.view.round.controller, game.view.pot) == ("zot", 2)


@pytest.mark.parametrize(
    "title",
    [
        ZOT_SKIPS_DRINK,
        ZOT_HITS_BACK,
        NEGATE,
        ZOT_MEDITATES,
        POT_TO_INN,
        MORE_DRINKS,
        ZOT_IGNORES_ANYTHING,
        "Transmute peanuts to gold",
    ],
)
@pytest.mark.rules("CARD-3")
def test_a_sometimes_card_needs_its_condition(title):
    game = Game(gerki={}, zot={})
    with game.refused("CARD-3"):
        game.play("zot", title)


@pytest.mark.rules("CARD-4")
def test_an_anytime_card_interrupts_on_anyones_turn():
    game = Game(gerki={}, zot={}, deirdre={"fortitude": 10})
    game.play("gerki", GERKI_HITS_2, "zot")
    game.play("deirdre", DEIRDRE_HEALS)
    game.resolve()
    assert (each(game, "fortitude"), titles(game)) == ([20, 20, 12], [GERKI_HITS_2])


@pytest.mark.rules("CARD-5")
def test_sometimes_and_anytime_cards_leave_the_action_unused():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", TIP, "zot")
    game.play("gerki", GERKI_TAKES_1, "zot")
    game.play("zot", ZOT_IGNORES_ANYTHING)
    game.play("gerki", NEGATE)
    game.play("gerki", GERKI_HITS_2, "zot")
    game.settle()
    assert (game.zot.gold, game.zot.fortitude) == (8, 18)


@pytest.mark.parametrize("title", [RAISE, WINNING_HAND, GERKI_CHEATS])
@pytest.mark.rules("CARD-6")
def test_gambling_and_cheating_cards_need_a_round(title):
    game = Game(gerki={}, zot={})
    with game.refused("CARD-6"):
        game.play("gerki", title)


@pytest.mark.rules("CARD-7")
def test_a_target_must_be_named_as_the_card_is_played():
    game = Game(gerki={}, zot={}, fiona={})
    with game.refused("CARD-7"):
        game.play("gerki", GERKI_HITS_2)
    with game.refused():
        game.play("gerki", GERKI_HITS_2, "zot", "fiona")
    game.play("gerki", GERKI_HITS_2, "zot")
    assert game.view.stack[0].targets == ("zot",)


@pytest.mark.rules("CARD-8")
def test_another_player_is_never_the_cards_own_but_a_player_may_be():
    game = Game(gerki={}, zot={}, fiona={})
    with game.refused("CARD-8"):
        game.play("gerki", GERKI_HITS_2, "gerki")
    game.play("gerki", TIP, "gerki")
    game.settle()
    assert game.gerki.gold == 9


@pytest.mark.rules("CARD-8")
def test_each_player_includes_the_cards_own_and_each_other_player_does_not():
    game = Game(deirdre={"fortitude": 10}, zot={"fortitude": 10}, fiona={"fortitude": 10})
    game.play("deirdre", "Mass Heal!")
    game.settle()
    assert (each(game, "fortitude"), each(game, "gold")) == ([11, 11, 11], [12, 9, 9])


@pytest.mark.rules("CARD-9")
def test_a_card_with_two_uses_does_one_of_them():
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GAMBLE)
    game.play("zot", ZOT_MEDITATES)
    game.settle()
    assert (game.view.round.gamblers, each(game, "gold")) == (("gerki", "fiona"), [9, 10, 9])


@pytest.mark.rules("CARD-9")
def test_the_mode_picks_a_use_when_the_position_leaves_two():
    modes = [
        {"name": "heal", "effects": [fortitude("self", 2)]},
        {"name": "sober", "effects": [alcohol("self", -1)]},
    ]
    game = Game(kaylin={"fortitude": 10, "alcohol": 5}, zot={})
    game.describe(title="Nap", owner="kaylin", type="anytime", modes=modes)
    with game.refused("CARD-9"):
        game.play("kaylin", "Nap")
    game.play("kaylin", "Nap", mode="sober")
    game.settle()
    assert (game.kaylin.fortitude, game.kaylin.alcohol) == (10, 4)


@pytest.mark.rules("CARD-10")
def test_a_cost_that_cannot_be_met_stops_the_card():
    game = Game(kaylin={"gold": 2}, zot={})
    with game.refused("CARD-10"):
        game.play("kaylin", card("action", fortitude("others", -1), cost={"gold": 3}))


@pytest.mark.rules("CARD-10")
def test_a_plain_payment_is_not_made_when_the_card_is_negated():
    game = Game(phase="order", gerki={}, zot={})
    game.play("gerki", MORE_DRINKS)
    game.play("zot", NEGATE)
    game.order("gerki", "zot")
    with game.refused():
        game.order("gerki", "zot")
    assert game.gerki.gold == 8


@pytest.mark.rules("CARD-11")
def test_runes_stay_spent_when_the_card_is_ignored():
    game = Game(melvyn={"runes": ["fire", "ice"]}, zot={})
    game.play("melvyn", "Happy little runes!", "zot", power_ups=[{"number": 1, "pay": ["fire"]}])
    game.play("zot", ZOT_IGNORES_ANYTHING)
    game.settle()
    assert (game.melvyn.runes, game.zot.gold) == (("ice",), 8)


@pytest.mark.rules("CARD-12")
def test_a_cost_stays_paid_when_the_card_is_negated():
    game = Game(kaylin={"fortitude": 10}, zot={})
    game.play("kaylin", card("sometimes", fortitude("self", 3), when="any_time", cost={"gold": 2}))
    assert game.kaylin.gold == 6
    game.play("zot", NEGATE)
    game.settle()
    assert (game.kaylin.gold, game.kaylin.fortitude) == (6, 10)


@pytest.mark.rules("CARD-13", "CARD-14")
def test_a_cards_steps_happen_in_the_order_written_and_pause_for_a_drink():
    game = Game(kaylin={}, zot={})
    game.play(
        "kaylin",
        card("action", fortitude("target", -1), {"do": "drink", "who": "target"}, pay("target", "inn", 1)),
        "zot",
    )
    game.settle()
    assert (game.zot.fortitude, game.zot.gold, game.waiting) == (19, 8, ("reveal", "zot"))
    game.reveal("zot", "Wine")
    game.settle()
    assert (game.zot.alcohol, game.zot.gold) == (2, 7)


@pytest.mark.rules("CARD-14")
def test_no_window_opens_between_a_cards_instructions():
    game = Game(fleck={}, zot={}, gerki={})
    game.play("fleck", ROWDY_SONG)
    game.resolve()
    assert (each(game, "fortitude"), each(game, "alcohol"), each(game, "gold")) == (
        [20, 19, 19],
        [1, 1, 1],
        [9, 10, 10],
    )


@pytest.mark.rules("CARD-15")
def test_a_card_can_stay_in_play_and_be_discarded_later():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", {"do": "stay", "amount": 1}, title="Ward"))
    game.finish_turn()
    assert game.kaylin.in_play == ("Ward",)
    game.play("zot", ZOT_HITS_2, "kaylin")
    game.settle()
    assert (game.kaylin.fortitude, game.kaylin.in_play) == (19, ())


@pytest.mark.rules("CARD-16")
def test_a_card_that_grants_another_action_beats_the_rule_of_one_a_turn():
    game = Game(sera={}, zot={})
    game.play("sera", "You can't block what you can't see!", "zot")
    game.play("sera", "Time for some combat training!", "zot")
    with game.refused("TURN-5"):
        game.play("sera", "Time for some combat training!", "zot")
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("Q-25")
def test_gold_changes_hands_only_by_a_card_so_no_gift_is_on_offer():
    game = Game(gerki={}, zot={})
    assert {option.move["type"] for option in game.options("zot")} <= {"play", "leave", "resolve", "settle"}
    with pytest.raises(msgspec.ValidationError, match="give"):
        game.move("give", player="zot", target="gerki")
