"""Naming a card, and describing one that the catalogue lacks."""

import pytest

from referee.refusal import Malformed
from tests.support.base_cards import (
    TIP,
    ZOT_HITS_2,
    ZOT_HITS_BACK,
    card,
    drinking,
    each,
    fortitude,
    pay,
    titles,
)
from tests.support.game import Game


@pytest.mark.parametrize("name", ["DOWN  pooky", "down pooky!", "zot/down-pooky"])
def test_a_card_is_named_by_its_title_however_typed_or_by_its_id(name):
    game = Game(zot={}, gerki={})
    game.play("zot", name, "gerki")
    assert titles(game) == ["Down Pooky!"]


def test_a_name_that_fits_no_card_is_refused_with_suggestions():
    game = Game(zot={}, gerki={})
    with game.refused():
        game.play("zot", "Down Pokey boy", "gerki")
    assert "Down Pooky!" in game.refusal.suggestions


def test_a_title_is_read_among_the_players_own_cards_first():
    game = Game(fiona={}, dimli={})
    with game.refused():
        game.play("dimli", "Drink up, friend!", "fiona")
    game.play("fiona", "Drink up, friend!", "dimli")
    game.settle()
    assert game.waiting == ("reveal", "dimli")


def test_a_described_card_replaces_its_owners_card_and_nobody_elses():
    game = Game(zot={}, gerki={}, fiona={})
    game.describe(title=TIP, owner="zot", **card("anytime", pay("target", "inn", 3)))
    game.play("zot", TIP, "fiona")
    game.play("gerki", TIP, "zot")
    game.settle()
    assert each(game, "gold") == [9, 10, 7]


def test_a_card_described_on_the_spot_is_known_by_its_title_afterwards():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("anytime", fortitude("target", -1), title="Flick"), "zot")
    game.play("kaylin", "flick", "zot")
    game.settle()
    assert game.zot.fortitude == 18


def test_a_card_can_be_like_another_with_other_amounts():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", {"like": "Down Pooky!", "amount": 5}, "zot")
    game.settle()
    assert game.zot.fortitude == 15


def test_describing_a_card_in_mid_stack_resolves_nothing():
    game = Game(zot={}, bryn={})
    game.play("zot", ZOT_HITS_2, "bryn")
    game.describe(title="Duck!", owner="bryn", like="Hide in shadows")
    game.play("bryn", "Duck!")
    game.settle()
    assert game.bryn.fortitude == 20


def test_a_drink_can_be_described_as_it_is_turned_up():
    game = drinking(
        {"title": "House Stout", "type": "drink", "alcohol": 2, "fortitude": 0, "chaser": True},
        {"type": "drink", "alcohol": 1},
        zot={"drink_me": 2},
        gerki={},
    )
    game.settle()
    assert game.zot.alcohol == 3


def test_the_referee_asks_for_a_number_that_it_lacks_and_never_guesses():
    game = Game(phase="drink", zot={}, gerki={})
    with game.refused(code="card_incomplete"):
        game.drink("zot", "Grog")
    assert "alcohol" in game.refusal.missing
    game.describe(title="Grog", alcohol=2, fortitude=0, chaser=False)
    game.drink("zot", "Grog")
    game.settle()
    assert game.zot.alcohol == 2


def test_the_table_enters_the_outcome_of_a_manual_card_when_it_resolves():
    game = Game(kaylin={}, zot={})
    game.play("kaylin", card("action", {"do": "manual"}))
    game.settle()
    assert game.waiting == ("choice", "kaylin")
    game.choose("kaylin", results=[{"player": "zot", "fortitude": -3, "gold": -1}])
    game.play("zot", ZOT_HITS_BACK)
    game.settle()
    assert (each(game, "fortitude"), game.zot.gold) == ([18, 17], 7)


def test_one_move_teaches_several_cards_in_order_or_none_of_them():
    game = Game(halden={}, zot={})
    butt = {"title": "Headbutt", "like": "Down Pooky!", "amount": 3}
    with pytest.raises(Malformed) as mistake:
        game.move("describe", player="halden", cards=[butt, {"title": "Kick", "type": "sideways"}])
    assert mistake.value.field == "cards[1].type"
    game.move("describe", player="halden", cards=[butt, {"title": "Kick", "like": "Headbutt"}])
    assert [event.card.id for event in game.events] == ["halden/headbutt", "halden/kick"]


@pytest.mark.parametrize("given", [{}, {"card": {"title": "One"}, "cards": [{"title": "Two"}]}])
def test_a_description_is_of_one_card_or_of_several(given):
    with pytest.raises(Malformed) as mistake:
        Game(halden={}, zot={}).move("describe", **given)
    assert mistake.value.field == "card"


def test_a_refusal_quotes_the_sentence_that_could_not_be_read():
    unread = {"type": "action", "effects": [{"do": "unknown"}], "unknown": ["what “Juggle.” means"]}
    game = Game(halden={}, zot={})
    with game.refused(code="card_incomplete"):
        game.play("halden", unread)
    assert "it needs what “Juggle.” means" in game.refusal.detail


@pytest.mark.rules("CARD-16")
def test_printed_words_stand_in_for_a_description_in_a_play_and_for_a_drink():
    game = Game(natyli={}, zot={})
    game.play("natyli", {"type": "Acton", "text": "hit 5 and mind hex"})
    game.order("natyli", "zot")
    game.drink("natyli", {"text": "Gain 5 Alcohol Content."})
    game.settle()
    assert (game["zot"].fortitude, game["zot"].debuffs, game["natyli"].alcohol) == (15, ("mind_hex",), 5)


@pytest.mark.rules("CARD-16")
def test_a_card_with_a_sentence_that_was_not_understood_cannot_be_played_as_if_it_had_none():
    game = Game(natyli={}, zot={})
    with game.refused():
        game.play("natyli", {"type": "action", "text": "Draw 3 cards. Swap seats."})
    assert (game.refusal.code, game.refusal.missing) == ("card_incomplete", ("effects",))
