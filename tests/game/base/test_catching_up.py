import pytest

from tests.game.table import Game


@pytest.mark.parametrize("key", ["id", "player", "name"])
def test_a_sync_names_its_players_in_any_of_the_usual_ways(key):
    game = Game(gerki={}, zot={})
    game.move("sync", players=[{key: "Zot", "gold": 3}])
    assert game.zot.gold == 3


def test_a_sync_to_the_very_same_turn_does_not_repeat_its_drink():
    game = Game(phase="drink", gerki={}, zot={})
    game.drink("gerki", "Wine")
    game.settle()
    game.move("sync", turn={"player": "gerki", "phase": "drink", "number": 1})
    assert game.view.waiting.what == "end"


def test_a_sync_that_drops_a_pot_warns_of_it():
    game = Game(gerki={}, zot={})
    game.play("gerki", "Gambling? I'm in!")
    game.settle()
    game.move("sync")
    assert (game.view.pot, game.warned) == (0, {"pot_dropped"})


def test_a_card_described_by_a_player_is_theirs():
    game = Game(halden={}, zot={})
    game.move("describe", player="halden", card={"title": "Duck!", "like": "Hide in shadows"})
    assert [card.owner for card in game.state.cards] == ["halden"]
