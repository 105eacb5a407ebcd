"""Playing a card that the referee does not know by saying only what it does."""

import msgspec
import pytest

import referee
from referee.model.moves import Move
from tests.support.ally_cards import GAMBLING, I_DONT_THINK_SO
from tests.support.game import Game
from tests.support.night import LIGHT
from tests.support.random_player import with_riders

GENERAL = ["2 players", "Hit", "Alcohol", "Take Gold", "Heal"]


def offered(game, player):
    return {one.label: one for one in referee.outlook(game.state).plays if one.move["player"] == player}


def play(game, player, label, *riders, on=None):
    option, held = offered(game, player)[label], referee.outlook(game.state).riders.get(player, ())
    picked = [rider for wanted in riders for rider in held if rider.label == wanted]
    assert len(picked) == len(riders)
    move = msgspec.convert(option.move | {"targets": on}, Move)
    fields = msgspec.to_builtins(with_riders(move, option, picked))
    game.move(fields.pop("type"), **fields)
    assert (game.warned, game.state.cards) == (set(), ())
    return referee.outlook(game.state).line


def test_only_a_deck_that_is_not_known_whole_has_them_and_the_commonest_come_first():
    game = Game(natyli={}, zot={}, melvyn={"runes": ["ice", "ice"]})
    assert (list(offered(game, "natyli"))[:2], offered(game, "zot")) == (["Hit 2", "Hit 1"], {})
    assert "Hit 2" not in offered(game, "melvyn") and "Heal 2" in offered(game, "melvyn")
    assert {
        player: [rider.label for rider in riders]
        for player, riders in referee.outlook(game.state).riders.items()
    } == {
        "natyli": ["Pain Curse", "Mind Hex", "Power Jinx", *GENERAL],
        "melvyn": ["Rune", "Stay as a shield", "Spend Ice", *GENERAL],
    }


@pytest.mark.rules("DEBUFF-1")
def test_a_play_is_named_by_what_it_does_and_never_kept():
    game = Game(natyli={}, zot={}, gerki={})
    before = game.options()
    assert (
        play(game, "natyli", "Hit 2", "Pain Curse", on=["zot"])
        == "Zot loses 2 Fortitude and gets a Pain Curse"
    )
    assert game.headline == "Natyli plays “Hit 2 · Pain Curse” on Zot"
    assert game.state.players[0].played == {}
    assert not [one for one in (*before, *game.options()) if isinstance(one.move.get("card"), dict)]


def test_such_a_card_cannot_be_described_for_keeps():
    game = Game(natyli={}, zot={})
    with pytest.raises(referee.Malformed, match="by_effect"):
        game.describe(**offered(game, "natyli")["Hit 2"].move["card"])


@pytest.mark.rules("RUNE-4", "NOTE-8")
def test_melvyn_spends_a_rune_picks_two_and_gets_a_shield():
    game = Game(melvyn={"runes": ["fire"]}, zot={}, gerki={})
    play(game, "melvyn", "Take 1 Gold", "2 players", "Spend Fire", "Stay as a shield", on=["zot", "gerki"])
    game.settle()
    assert (game.melvyn.gold, game.melvyn.runes, game.melvyn.in_play) == (12, (), ("Shield",))


@pytest.mark.rules("IGNORE-3", "NEGATE-5")
def test_it_is_refused_for_no_fact_that_it_does_not_state():
    game = Game(marah={}, halden={}, zot={})
    play(game, "marah", "Just a token", "Malediction", on=["halden"])
    assert not {"Ignore", "Negate"} & offered(game, "marah").keys()
    assert play(game, "halden", "Ignore", "Totem") == "Halden Ignores it"
    game.play("zot", I_DONT_THINK_SO)
    play(game, "halden", "Negate")
    game.reveal("halden")
    play(game, "marah", "Alcohol +1", on=["zot"])
    game.play("zot", {"type": "sometimes", "effects": [{"do": "ignore", "vs": ["action"]}]})
    game.settle()
    assert (game.halden.maledictions, game.zot.alcohol) == (0, 0)


@pytest.mark.rules("TIMING-9", "MAL-4")
def test_anyone_who_holds_a_malediction_may_lose_one_more_while_the_hit_still_waits():
    game = Game(marah={}, zot={"maledictions": 1}, halden={})
    play(game, "marah", "Hit everyone else 1")
    assert {
        offered(game, "zot")["Lose 1 more Fortitude"].kind,
        offered(game, "halden")["Hit back 2"].kind,
    } == {"response"}
    play(game, "zot", "Lose 1 more Fortitude")
    play(game, "halden", "Hit back 2")
    game.settle()
    assert (game.zot.fortitude, game.zot.maledictions, game.marah.fortitude) == (18, 0, 18)


@pytest.mark.rules("GAMBLE-16", "GAMBLE-12")
def test_a_round_and_a_drink_by_effect():
    game = Game(settings=LIGHT, zot={}, marah={}, natyli={})
    game.play("zot", GAMBLING)
    play(game, "marah", "Leave the Round")
    assert play(game, "natyli", "Cheat") == "Natyli takes control"
    game.passes()
    game.drink("zot", "Wine")
    assert (
        play(game, "natyli", "Spike +1", "Mind Hex")
        == "Zot gains 4 Alcohol, gets a Mind Hex and sets off a Mind Hex"
    )
