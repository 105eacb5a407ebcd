import pytest

from tests.support.game import Game, Refused

STAB = "How did this get stuck in your back?"
RAMPAGE = "Oh no! Not again! Pooky's on a drunken rampage!"
GUARD = "My Goddess protects me!"


def two_against_two(**more):
    red, blue = {"team": "red"}, {"team": "blue"}
    seats = {"zot": red, "gerki": red, "deirdre": blue, "fiona": blue}
    return Game(**{name: {**seat, **more.pop(name, {})} for name, seat in seats.items()}, **more)


@pytest.mark.rules("TEAM-6", "TEAM-7", "TEAM-8")
def test_teammates_share_a_turn_and_each_has_an_action_an_order_and_a_drink():
    game = two_against_two(phase="draw")
    assert game.view.turn.players == ("zot", "gerki")
    game.play("gerki", STAB, "fiona")
    game.play("zot", "Down Pooky!", "fiona")
    game.order("zot", "deirdre")
    with game.refused("TURN-7"):
        game.drink("zot", "Wine")
    game.order("gerki", "deirdre")
    game.drink("zot", "Wine")
    with game.refused("TURN-8"):
        game.end_turn("zot")
    game.drink("gerki", "Light Ale")
    game.draw("fiona")
    assert (game.zot.alcohol, game.gerki.alcohol, game.fiona.fortitude) == (2, 1, 17)
    assert (game.deirdre.drink_me, game.fiona.drink_me) == (3, 1)
    assert game.view.turn.players == ("deirdre", "fiona")


@pytest.mark.rules("TEAM-5", "TEAM-12", "VQ-7")
def test_a_teammate_is_not_another_player():
    game = two_against_two()
    with game.refused("TEAM-5"):
        game.play("gerki", STAB, "zot")
    with game.refused("TEAM-12"):
        game.order("zot", "gerki")
    game.play("zot", RAMPAGE)
    game.settle()
    assert [player.fortitude for player in game.view.players] == [20, 20, 19, 19]


@pytest.mark.rules("TEAM-5")
def test_a_drink_cannot_be_passed_to_a_teammate():
    game = two_against_two(phase="drink")
    game.drink("zot", "Wine")
    with game.refused("TEAM-5"):
        game.play("zot", "Teleport beverage!", "gerki")


@pytest.mark.rules("TEAM-2", "TEAM-4")
def test_an_ignore_spent_on_a_teammate_protects_only_the_teammate():
    game = two_against_two()
    game.play("zot", RAMPAGE)
    assert any(option.move.get("protects") == "fiona" for option in game.options("deirdre"))
    game.play("deirdre", GUARD, protects="fiona")
    game.settle()
    assert (game.deirdre.fortitude, game.fiona.fortitude, game.deirdre.hand) == (19, 20, 6)


@pytest.mark.rules("TEAM-3")
def test_a_teammates_card_has_the_inn_cover_a_payment():
    game = two_against_two()
    game.play("gerki", "Well... I don't see your name on it!", "fiona")
    game.play("deirdre", "My Goddess provides!", protects="fiona")
    game.settle()
    assert (game.fiona.gold, game.gerki.gold) == (10, 11)


@pytest.mark.rules("VQ-3", "VQ-4", "TEAM-2")
def test_only_defences_can_be_played_for_a_teammate_and_only_for_a_teammate():
    game = two_against_two(deirdre={"maledictions": 1})
    game.play("gerki", STAB, "fiona")
    with game.refused("VQ-3"):
        game.play("deirdre", "My Goddess doesn't like that!", protects="fiona")
    with game.refused("VQ-4"):
        game.play("deirdre", "Malediction of Recklessness", protects="fiona")
    with game.refused("TEAM-2"):
        game.play("zot", "Now you see me... Now you don't!", protects="fiona")


@pytest.mark.rules("TEAM-9")
def test_an_extra_drink_in_a_teams_drink_phase_is_for_one_chosen_player():
    game = Game(phase="drink", zot={"team": "a"}, gerki={"team": "a", "alcohol": 3}, dimli={})
    with game.refused(code="needs_target"):
        game.play("dimli", "Drink up, friend!")
    game.play("dimli", "Drink up, friend!", "zot")
    game.reveal("zot", "Wine")
    game.settle()
    assert (game.zot.alcohol, game.gerki.alcohol, game.gerki.drink_me) == (2, 3, 1)


@pytest.mark.rules("TEAM-10", "VQ-6")
def test_players_drop_out_one_by_one_and_the_last_team_wins_together():
    game = two_against_two(gerki={"out": "left"}, deirdre={"alcohol": 19, "gold": 8}, fiona={"alcohol": 17})
    game.play("zot", RAMPAGE)
    game.settle()
    assert (game.deirdre.out, game.zot.gold, game.fiona.gold) == ("passed_out", 12, 12)
    game.play("zot", "I told you not to distract me!", overrule="one more")
    game.settle()
    assert game.view.winners == ("zot", "gerki")


@pytest.mark.rules("VQ-5")
def test_teammates_gamble_as_individuals():
    game = two_against_two()
    game.play("zot", "Gambling? I'm in!")
    game.play("gerki", "Gambling? I'm in!")
    game.passes()
    game.settle()
    assert [player.gold for player in game.view.players] == [9, 13, 9, 9]


@pytest.mark.rules("MAL-10", "TEAM-13")
def test_no_malediction_passes_through_when_a_teammate_helps_wrench_ignore():
    wrench = {"team": "a", "companions": {"gizmo-1": 3, "gizmo-2": 3}}
    game = Game(marah={}, wrench=wrench, deirdre={"team": "a"})
    game.play("marah", "Fool-seeking missiles!", "gizmo-1", "gizmo-2")
    game.play("deirdre", GUARD, protects="wrench")
    game.settle()
    assert (game.wrench.maledictions, game.wrench.companions) == (0, {"gizmo-1": 3, "gizmo-2": 3})


def test_one_team_is_no_game():
    with pytest.raises(Refused, match="two players or teams"):
        Game(zot={"team": "Red"}, gerki={"team": " red "})


@pytest.mark.rules("VQ-25", "REDIRECT-4")
def test_two_against_one_natyli_redirects_to_her_teammate():
    game = Game(zot={}, natyli={"team": "red"}, gog={"team": "red"})
    game.play("zot", "Down Pooky!", "natyli")
    game.play("natyli", "It's all fun and games until someone else gets hurt")
    game.settle()
    assert (game.natyli.fortitude, game.gog.fortitude) == (20, 19)
    assert "VQ-25" in game.cited


@pytest.mark.rules("TURN-4", "TEAM-7")
@pytest.mark.parametrize("order", [("halden", "melvyn"), ("melvyn", "halden")])
def test_teammates_report_their_start_of_turn_cards_in_either_order(order):
    game = Game(phase="draw", halden={"team": "red"}, melvyn={"team": "red"}, zot={})
    for player in order:
        assert any(option.kind == "reveal" for option in game.options(player))
        game.reveal(player, {"halden": "Raging Totem", "melvyn": "ice"}[player])
    assert (game.halden.totems, game.melvyn.runes, game.waiting[0]) == (("Raging Totem",), ("ice",), "turn")


@pytest.mark.rules("RUNE-3")
def test_a_teammate_with_every_rune_face_up_is_not_asked_out_of_order_either():
    game = Game(phase="draw", halden={"team": "red"}, melvyn={"team": "red", "runes": ["ice"] * 12}, zot={})
    with game.refused():
        game.reveal("melvyn", "fire")
