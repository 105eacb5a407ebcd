import pytest

import referee
from referee import limits
from referee.refusal import Malformed
from tests.support.base_cards import GAMBLE
from tests.support.game import Game

POKE = {"title": "Poke", "type": "action", "effects": [{"do": "fortitude", "who": "target", "by": -1}]}


def sit(game, character="gog", after=None, cards=None, **seat):
    game.move("sit", seat={"character": character, **seat}, after=after, cards=cards)


def ids(game):
    return [player.id for player in game.view.players]


@pytest.mark.rules("Q-26")
def test_a_latecomer_starts_as_in_a_new_game_and_that_is_shown_as_our_reading():
    game = Game(zot={}, gerki={})
    sit(game, name=" Cy ")
    assert ids(game) == ["zot", "gerki", "cy"]
    assert (game.cy.fortitude, game.cy.alcohol, game.cy.gold, game.cy.hand) == (20, 0, 10, 7)
    assert (game.state.inn, game.cy.drink_me, game.view.drink_deck) == (-10, 1, 27)
    assert game.cited == {"Q-26"} and game.warned == {"assumed"}


@pytest.mark.rules("Q-26")
def test_a_latecomer_has_the_values_given_and_the_turn_when_it_reaches_their_seat():
    game = Game(zot={}, gerki={})
    sit(game, after="zot", fortitude=14, gold=5)
    assert (ids(game), game.gog.fortitude, game.gog.gold) == (["zot", "gog", "gerki"], 14, 5)
    assert game.view.turn.player == "zot" and not game.warned
    game.finish_turn()
    assert game.view.turn.player == "gog"


@pytest.mark.rules("Q-26")
def test_sitting_down_resolves_nothing_and_a_waiting_card_does_not_reach_the_latecomer():
    game = Game(zot={}, gerki={})
    game.play("zot", POKE | {"effects": [{"do": "fortitude", "who": "others", "by": -1}]})
    sit(game)
    assert len(game.view.stack) == 1
    game.settle()
    assert (game.gerki.fortitude, game.gog.fortitude) == (19, 20)


@pytest.mark.rules("Q-26")
def test_a_latecomer_is_no_part_of_a_round_under_way():
    game = Game(zot={}, gerki={}, fiona={})
    game.play("zot", GAMBLE)
    game.resolve()
    sit(game, after="zot")
    game.settle()
    assert game.view.round.gamblers == ("zot", "gerki", "fiona") and game.waiting == ("gamble", "gerki")
    game.passes()
    game.settle()
    assert (game.zot.gold, game.gog.gold) == (12, 10)


@pytest.mark.rules("Q-26")
def test_a_latecomer_neither_drinks_nor_pays_in_a_contest_under_way():
    game = Game(phase="drink", zot={}, gerki={})
    game.drink("zot", "Drinking Contest!")
    game.reveal("zot", "Wine")
    sit(game)
    game.reveal("gerki", "Water")
    game.settle()
    assert (game.zot.gold, game.gerki.gold, game.gog.gold) == (9, 7, 10)


@pytest.mark.rules("Q-26")
def test_a_latecomer_joins_a_team_from_its_next_turn():
    game = Game(zot={"team": "red"}, gerki={"team": "blue"})
    sit(game, team="Red")
    assert game.view.turn.players == ("zot",)
    game.finish_turn()
    game.finish_turn()
    assert game.view.turn.players == ("zot", "gog")


@pytest.mark.rules("Q-26")
def test_in_a_boss_battle_a_latecomer_is_a_challenger():
    game = Game(zot={"boss": True}, gerki={})
    with game.refused("Q-26", code="not_allowed"):
        sit(game, boss=True)
    sit(game)
    assert game.gog.team == game.gerki.team == "challengers"


def test_a_late_ally_brings_their_side_deck():
    game = Game(zot={}, gerki={})
    sit(game, "melvyn", after="zot")
    sit(game, "marah", after="melvyn")
    game.finish_turn()
    assert game.waiting == ("reveal", "melvyn")
    game.reveal("melvyn", "fire")
    game.finish_turn()
    game.play("marah", POKE | {"effects": [{"do": "malediction", "who": "target", "amount": 2}]}, "zot")
    deck = game.state.malediction_deck
    game.settle()
    assert (game.melvyn.runes, game.zot.maledictions, game.state.malediction_deck) == (("fire",), 2, deck - 2)


def test_a_latecomer_brings_cards_but_changes_none_that_the_game_has():
    game = Game(zot={}, gerki={}, cards=[POKE | {"owner": "gog"}])
    harder = POKE | {"effects": [{"do": "fortitude", "who": "target", "by": -4}]}
    sit(game, cards=[harder, harder | {"title": "Thump"}])
    assert [(card.title, card.owner, card.effects[0].by) for card in game.state.cards] == [
        ("Poke", "gog", -1),
        ("Thump", "gog", -4),
    ]


@pytest.mark.parametrize(
    ("seat", "code"),
    [
        ({"name": "ZOT"}, "duplicate_player"),
        ({"character": "nobody at all"}, "unknown_character"),
        ({"fortitude": 21}, "out_of_range"),
        ({"after": "eve"}, "unknown_player"),
        ({"name": "Wolf"}, "duplicate_id"),
    ],
)
def test_a_seat_that_cannot_exist_is_refused(seat, code):
    game = Game(zot={}, gerki={"companions": {"wolf": 3}})
    with game.refused(code=code):
        sit(game, **seat)


def test_a_name_with_no_letter_is_named_as_the_mistake():
    game = Game(zot={}, gerki={})
    with pytest.raises(Malformed, match=r"^seat\.name"):
        sit(game, name="?!")
    with pytest.raises(Malformed, match=r"^name"):
        game.move("rename", player="zot", name="?!")


def test_a_full_table_seats_nobody():
    game = Game(**{f"p{at}": {"character": "zot"} for at in range(limits.PLAYERS)})
    with game.refused(code="limit"):
        sit(game)


def test_a_finished_game_seats_nobody_but_a_name_can_be_put_right():
    game = Game(zot={}, gerki={})
    game.move("leave", player="gerki")
    with game.refused(code="game_over"):
        sit(game)
    game.move("rename", player="zot", name="Ana")
    assert (game.view.winners, game.zot.name) == (("zot",), "Ana")


def test_a_renamed_player_answers_to_the_new_name_and_to_their_id():
    game = Game(zot={}, gerki={}, fiona={})
    game.move("rename", player="gerki", name="Zoë  B")
    assert {referee.find_player(game.state, one).id for one in ("gerki", "Zoë B", "zoë b")} == {"gerki"}
    game.play("zot", POKE, "Zoë B")
    game.settle()
    assert game.events[-1].text.startswith("Zoë B loses 1")
    with game.refused(code="duplicate_player"):
        game.move("rename", player="fiona", name="ZOË B")
    game.move("rename", player="gerki", name="ZOË B")


def test_a_latecomer_may_have_the_old_name_of_a_renamed_player():
    game = Game(zot={}, ben={"character": "gerki"})
    game.move("rename", player="ben", name="Cy")
    sit(game, name="Ben")
    assert [referee.find_player(game.state, one).id for one in ("Ben", "ben", "Cy")] == [
        "ben-2",
        "ben",
        "ben",
    ]


def test_a_rematch_has_the_latecomer_with_fresh_values_and_the_new_names():
    game = Game(zot={}, gerki={})
    sit(game, after="zot", name="Cy", gold=3, fortitude=9, hand_size=5)
    game.move("rename", player="gerki", name="Ben")
    again = referee.start(referee.rematch(game.opening.table, game.state)).table
    assert [(one.id, one.gold, one.fortitude, one.hand) for one in again.players] == [
        (id, 10, 20, 7) for id in ("zot", "cy", "ben")
    ]
