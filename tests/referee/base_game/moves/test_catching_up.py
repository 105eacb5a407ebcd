import pytest

from tests.support.game import Game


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


def test_a_sync_puts_the_sea_event_counters_right():
    game = Game(variants={"sea_events": True}, gerki={}, zot={})
    game.move("sync", sea_counters=5)
    assert game.view.sea_counters == 5


def test_a_card_refused_before_it_has_a_target_can_still_be_overruled():
    game = Game(gerki={}, zot={}, fiona={})
    with game.refused(code="needs_target"):
        game.play("gerki", "How did this get stuck in your back?")
    assert not game.refusal.can_overrule
    with game.refused("TURN-5"):
        game.play("zot", "Down Pooky!")
    assert game.refusal.can_overrule


@pytest.mark.rules("TURN-10")
def test_a_turn_given_to_a_player_who_is_out_is_theirs_until_it_is_dropped():
    game = Game(zot={}, gog={}, eve={})
    game.move("sync", turn={"player": "gog", "phase": "action"}, players={"gog": {"out": "passed_out"}})
    assert [event.text for event in game.events if event.type.startswith("turn_")] == [
        "Turn 2: Gog.",
        "Gog's turn ends here.",
        "Turn 3: Eve.",
    ]


def test_a_sync_that_ends_the_game_leaves_the_turn_with_somebody():
    game = Game(zot={}, gog={})
    game.move("sync", turn={"player": "gog", "phase": "action"}, players={"gog": {"out": "passed_out"}})
    assert (game.view.winners, game.view.turn.players) == (("zot",), ("gog",))


@pytest.mark.rules("TEAM-7")
def test_a_turn_given_to_a_player_who_is_out_goes_to_their_teammate():
    game = Game(zot={"team": "red", "out": "left"}, gog={"team": "red"}, eve={})
    assert (game.view.turn.number, game.view.turn.player, game.events[-1].player) == (1, "gog", "gog")


@pytest.mark.rules("GAMBLE-7", "GAMBLE-17")
@pytest.mark.parametrize("more", [{}, {"turn": {"player": "gerki", "phase": "action"}}])
def test_catching_up_on_one_number_leaves_a_round_as_it_was(more):
    game = Game(gerki={}, zot={}, fiona={}, gog={})
    game.play("gerki", "Gambling? I'm in!")
    game.play("zot", "Not now, I'm meditating.")
    game.play("fiona", "I raise!")
    game.passes("gog")
    before = game.view.round
    game.move("sync", players={"gog": {"fortitude": 7}}, pot=6, **more)
    assert (game.view.round, game.view.pot, game.gog.fortitude, game.warned) == (before, 6, 7, set())
    assert (before.controller, before.passed, len(before.gamblers)) == ("fiona", ("gog",), 3)


@pytest.mark.rules("GAMBLE-10")
def test_a_raise_that_waits_is_part_of_the_round_that_goes_on():
    game = Game(gerki={}, zot={})
    game.play("gerki", "Gambling? I'm in!")
    game.play("zot", "I raise!")
    game.move("sync", players={"zot": {"gold": 3}}, pot=4)
    assert (game.view.round.controller, game.view.pot, game.zot.gold, game.view.stack) == ("zot", 4, 3, ())
