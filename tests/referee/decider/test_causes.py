"""Every change names its cause, in a few words for people."""

from tests.support.ally_cards import GAMBLING, HAPPY_RUNES, HIT_FOR_ONE, RAGE, ZOT_HITS_FOR_1, fortitude
from tests.support.game import Game


def causes(game, player, field):
    """Of the last move's changes to one value."""
    return [
        event.cause
        for event in game.events
        if any((change.player, change.field) == (player, field) for change in event.changes)
    ]


def test_a_card_then_a_pain_curse():
    game = Game(zot={}, gog={"debuffs": ["pain_curse"]})
    game.play("zot", ZOT_HITS_FOR_1)
    assert causes(game, "zot", "hand") == ["“Down Pooky!”"]
    game.settle()
    assert causes(game, "gog", "fortitude") == ["“Down Pooky!”", "a Pain Curse"]


def test_a_card_with_another_added_and_a_shield():
    cards = [{"title": RAGE, "effects": [fortitude("target", -1)]}]
    game = Game(cards=cards, zot={"maledictions": 1}, melvyn={"in_play": [HAPPY_RUNES]})
    game.play("zot", ZOT_HITS_FOR_1, attach=[RAGE])
    game.settle()
    assert causes(game, "melvyn", "in_play") == ["“Happy little runes!”"]
    assert causes(game, "melvyn", "fortitude") == ["“Down Pooky!” with “Malediction of Rage”"]


def test_a_combo():
    game = Game(halden={"totems": HIT_FOR_ONE}, zot={})
    game.combo("halden", HIT_FOR_ONE)
    game.order("halden")
    assert causes(game, "zot", "fortitude") == ["a Totem Combo"]
    assert causes(game, "zot", "drink_me") == ["ordering a Drink"]


def test_a_spiked_drink_with_a_chaser_then_a_mind_hex():
    game = Game(phase="drink", zot={"drink_me": 2, "debuffs": ["mind_hex"]}, gerki={})
    game.drink("zot", "Light Ale with a Chaser")
    game.reveal("zot", "Wine")
    game.play("gerki", "A little somethin' extra")
    game.settle()
    assert causes(game, "zot", "alcohol") == [
        "Light Ale and Wine (a Chaser), changed by “A little somethin' extra”",
        "a Mind Hex",
    ]


def test_round_on_the_house():
    game = Game(phase="drink", zot={}, gog={})
    game.drink("zot", "Round on the House!")
    game.reveal("zot", "Wine")
    game.settle()
    assert causes(game, "gog", "alcohol") == ["Wine, from Round on the House"]


def test_each_drink_of_a_contest_and_its_stake():
    game = Game(phase="drink", zot={}, gog={})
    game.drink("zot", "Drinking Contest!")
    game.reveal("zot", "Light Ale")
    game.reveal("gog", "Wine")
    game.settle()
    assert causes(game, "zot", "alcohol") == ["Light Ale, from the Drinking Contest"]
    assert causes(game, "zot", "gold") == ["the Drinking Contest"]


def test_an_ante_and_the_pot():
    game = Game(zot={}, gog={})
    game.play("zot", GAMBLING)
    game.passes()
    assert causes(game, "gog", "gold") == ["the ante for “Gambling? I'm in!”"]
    game.settle()
    assert causes(game, "zot", "gold") == ["winning the Round of Gambling"]


def test_sobering_up_and_the_fee():
    game = Game(phase="drink", zot={"alcohol": 2, "drink_me": 0}, gog={})
    game.drink("zot")
    assert causes(game, "zot", "alcohol") == ["sobering up"]
    game.move("reshuffle")
    game.settle()
    assert causes(game, "zot", "gold") == ["the Drink Deck fee"]


def test_a_change_by_hand_and_the_gold_of_whoever_passes_out():
    game = Game(zot={}, gog={}, eve={})
    game.adjust("gog", alcohol=20)
    assert causes(game, "gog", "alcohol") == ["a change by hand"]
    game.settle()
    assert causes(game, "eve", "gold") == ["Gog passing out"]
