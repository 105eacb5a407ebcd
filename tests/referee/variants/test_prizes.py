import pytest

from tests.support.game import Game, Refused

DISJUNCTIONATOR, CODEX = "The Disjunctionator", "Foyle's Codex of Cards"
GAMBLE = "Gambling? I'm in!"
# Stand-ins for what the catalogue does not know.
DISCARDS_ALL = {"title": DISJUNCTIONATOR, "effects": [{"do": "discard", "who": "self", "amount": 20}]}
HALF = {
    "title": "Half is mine",
    "owner": "whitehawk",
    "type": "sometimes",
    "effects": [{"do": "take_pot", "half": "down"}],
}
BRAWL = {"title": "Dice night", "type": "drink_event", "effects": [{"do": "start_round"}]}


def with_prizes(*prizes, cards=(), **players):
    return Game(variants={"prizes": prizes}, cards=[DISCARDS_ALL, *cards], **players)


@pytest.mark.rules("PRIZE-1")
def test_no_two_prizes_are_alike():
    with pytest.raises(Refused, match="PRIZE-1"):
        with_prizes(CODEX, "foyles codex of cards", zot={}, gerki={})


@pytest.mark.rules("PRIZE-2", "PRIZE-3", "PRIZE-12")
def test_the_starter_picks_a_prize_before_the_antes_and_the_winner_takes_it():
    game = with_prizes(DISJUNCTIONATOR, CODEX, zot={}, gerki={})
    game.play("zot", GAMBLE)
    game.settle()
    assert (game.waiting, game.view.pot) == (("choice", "zot"), 0)
    game.choose("zot", CODEX)
    game.play("gerki", "I raise!")
    game.passes()
    game.settle()
    assert (game.gerki.prizes, game.gerki.hand) == ((CODEX,), 6)
    assert game.view.prizes == {DISJUNCTIONATOR: "inn"}


@pytest.mark.rules("PRIZE-4", "PRIZE-11", "NOTE-4", "VQ-9")
def test_the_disjunctionator_leaves_maledictions_draws_eight_and_goes_to_the_bin():
    game = with_prizes(zot={"maledictions": 3, "prizes": [DISJUNCTIONATOR]}, gerki={}, marah={})
    with game.refused("PRIZE-3"):
        game.play("gerki", DISJUNCTIONATOR)
    game.play("zot", DISJUNCTIONATOR)
    with game.refused("VQ-9"):
        game.play("gerki", "I don't think so!")
    game.settle()
    assert (game.zot.hand, game.zot.maledictions) == (11, 3)
    assert (game.zot.prizes, game.view.prizes) == ((), {DISJUNCTIONATOR: "bin"})


@pytest.mark.rules("VQ-10")
def test_a_prize_that_the_referee_does_not_know_is_described_by_the_table():
    game = with_prizes(zot={"prizes": [CODEX, "Gilded Mug"], "alcohol": 5}, gerki={})
    with game.refused(code="card_incomplete"):
        game.play("zot", CODEX)
    game.play(
        "zot",
        {"title": "gilded mug", "type": "prize", "effects": [{"do": "alcohol", "who": "self", "by": -2}]},
    )
    game.settle()
    assert (game.zot.alcohol, game.zot.prizes) == (3, (CODEX,))


@pytest.mark.rules("PRIZE-5")
def test_the_bin_refills_an_empty_inn_and_with_both_empty_there_is_no_prize():
    game = with_prizes(zot={"prizes": [DISJUNCTIONATOR]}, gerki={"prizes": [CODEX]})
    game.play("zot", GAMBLE)
    game.settle()
    assert (game.waiting, game.view.prizes) == (("gamble", "gerki"), {})
    game.passes()
    game.settle()
    game.play("zot", DISJUNCTIONATOR)
    game.finish_turn()
    game.play("gerki", GAMBLE)
    game.settle()
    assert game.view.prizes == {DISJUNCTIONATOR: "pot"}


@pytest.mark.rules("PRIZE-6")
def test_the_inn_takes_the_prize_back_with_the_pot():
    game = with_prizes(CODEX, zot={}, gerki={})
    game.play("zot", GAMBLE)
    game.play("gerki", "Oh, I guess the Wench thought that was her tip...")
    game.settle()
    assert game.view.prizes == {CODEX: "inn"}


@pytest.mark.rules("PRIZE-7")
def test_pinching_the_last_coin_does_not_take_the_prize():
    game = with_prizes(CODEX, gerki={}, eve={})
    game.play("gerki", GAMBLE)
    game.play("gerki", "Grab a coin while no one's lookin'!")
    game.play("eve", "Sleight of hand...")
    game.settle()
    assert (game.view.pot, game.view.prizes) == (0, {CODEX: "pot"})


@pytest.mark.rules("PRIZE-8")
def test_whoever_takes_the_pot_takes_the_prize():
    game = with_prizes(CODEX, zot={}, gerki={})
    game.play("zot", GAMBLE)
    game.passes()
    game.play("gerki", "Um... I know you think you won, but...")
    game.settle()
    assert (game.gerki.prizes, game.zot.prizes) == ((CODEX,), ())


@pytest.mark.rules("PRIZE-9")
@pytest.mark.parametrize(("choice", "holder"), [("keep", "zot"), ("give", "whitehawk")])
def test_when_the_pot_is_halved_the_winner_decides_who_gets_the_prize(choice, holder):
    game = with_prizes(CODEX, cards=[HALF], zot={}, whitehawk={})
    game.play("zot", GAMBLE)
    game.passes()
    game.play("whitehawk", "Half is mine")
    game.choose("zot", choice)
    game.settle()
    assert (game[holder].prizes, game.zot.gold, game.whitehawk.gold) == ((CODEX,), 8, 8)


@pytest.mark.rules("PRIZE-10")
def test_the_active_player_picks_when_an_event_starts_the_round():
    game = with_prizes(DISJUNCTIONATOR, CODEX, cards=[BRAWL], zot={}, gerki={})
    game.play("zot", "Pooky thinks you look thirsty...")
    game.reveal("gerki", "Dice night")
    game.settle()
    assert game.waiting == ("choice", "zot")


@pytest.mark.rules("VQ-8", "PRIZE-12")
def test_a_prize_does_not_save_a_broke_player_and_goes_to_the_bin():
    game = with_prizes(zot={}, gerki={"gold": 1, "prizes": [CODEX]}, eve={})
    game.play("zot", "Tip the Wench.", "gerki")
    game.settle()
    assert (game.gerki.out, game.view.prizes) == ("broke", {CODEX: "bin"})
