import pytest

from tests.support.game import Game, Refused

# Every Boss value and card here is a stand-in: the official ones are unknown.
BOSS = {"boss": True, "fortitude": 30, "gold": 25, "hand_size": 9, "actions": 2}
CRUSH = {
    "title": "Crush them all",
    "owner": "marah",
    "type": "action",
    "boss": True,
    "cannot_be": ["negated", "ignored"],
    "effects": [
        {"do": "fortitude", "who": "others", "by": -1},
        {"do": "discard", "who": "others", "amount": 1},
    ],
}
DOOM = {
    "title": "Malediction of Doom",
    "type": "anytime",
    "boss": True,
    "effects": [{"do": "alcohol", "who": "self", "by": 1}],
}


@pytest.mark.rules("BOSS-1", "BOSS-6", "BOSS-7", "BOSS-8", "VQ-1")
def test_the_boss_plays_with_the_values_that_the_table_entered_and_turns_alternate():
    game = Game(cards=[CRUSH], marah=BOSS, zot={}, deirdre={})
    assert "VQ-1" in game.cited
    assert (game.marah.fortitude, game.marah.max_fortitude, game.marah.hand) == (30, 30, 9)
    game.play("marah", "Crush them all")
    game.play("marah", "Crush them all")
    with game.refused("TURN-5"):
        game.play("marah", "Crush them all")
    game.finish_turn()
    assert game.view.turn.players == ("zot", "deirdre")


@pytest.mark.rules("BOSS-5")
def test_a_boss_card_that_nobody_can_ignore():
    game = Game(cards=[CRUSH], marah=BOSS, deirdre={}, zot={})
    game.play("marah", "Crush them all")
    with game.refused("NEGATE-8"):
        game.play("deirdre", "My Goddess protects me!")
    game.settle()
    assert (game.deirdre.fortitude, game.deirdre.hand) == (19, 6)


@pytest.mark.rules("MAL-11", "BOSS-2", "SETUP-10")
def test_boss_cards_and_boss_maledictions_are_refused_in_other_games():
    game = Game(cards=[CRUSH, DOOM], marah={}, zot={"maledictions": 1})
    assert not any("Crush" in option.label or "Doom" in option.label for option in game.options())
    with game.refused("MAL-11", "SETUP-10"):
        game.play("marah", "Crush them all")
    with game.refused("MAL-11"):
        game.play("zot", "Malediction of Doom")


@pytest.mark.rules("MAL-11", "BOSS-3")
def test_marah_as_boss_has_twenty_maledictions_and_fifteen_more_cards():
    cursed = {"hand": 10, "maledictions": 10}
    game = Game(cards=[DOOM], marah=BOSS, zot=cursed, gerki=cursed)
    assert game.state.players[0].deck_size == 55
    game.play("zot", "Malediction of Doom")
    game.play("marah", "Fool-seeking missiles!", "zot", "gerki")
    game.settle()
    assert (game.zot.alcohol, game.zot.maledictions + game.gerki.maledictions) == (1, 20)
    with pytest.raises(Refused, match="only 15 Maledictions"):
        Game(marah={}, zot=cursed, gerki=cursed)


@pytest.mark.rules("BOSS-9")
def test_the_challengers_win_together_when_the_boss_loses():
    game = Game(zot={}, gerki={}, marah={**BOSS, "alcohol": 29})
    game.play("zot", "Down Pooky!")
    game.settle()
    assert game.view.winners == ("zot", "gerki")
    assert "BOSS-9" in game.cited
