import pytest

from tests.support.game import Game

SORCERER = "The Swozzled Sorcerer"
# Stand-ins for what the catalogue does not know.
SKIP_EVENT = {
    "title": "Not my scene",
    "type": "sometimes",
    "effects": [{"do": "ignore", "vs": ["tavern_event", "sea_event"]}],
}
SQUALL = {
    "title": "Squall",
    "type": "sea_event",
    "level": 3,
    "effects": [{"do": "fortitude", "who": "all", "by": -1}],
}
MERCHANT = {
    "title": "Merchant Ship",
    "type": "sea_event",
    "level": 3,
    "effects": [{"do": "pay", "who": "self", "to": "inn", "amount": 4, "one_by_one": True}],
}


def crawling():
    return Game(
        phase="drink", variants={"tavern": SORCERER}, cards=[SKIP_EVENT], zot={"drink_me": 2}, gerki={}
    )


@pytest.mark.rules("CRAWL-1", "CRAWL-2", "CRAWL-3", "VQ-11")
def test_a_chaser_reminds_the_table_to_crawl_and_the_table_says_where():
    game = crawling()
    game.drink("zot", "Wine with a Chaser")
    assert "crawl_due" in game.warned
    game.move("crawl", tavern="The  Next One")
    game.reveal("zot", "Wine")
    game.settle()
    assert (game.view.tavern, game.zot.alcohol, game.zot.gold) == ("The Next One", 4, 8)
    plain = Game(zot={}, gerki={})
    with plain.refused("CRAWL-1"):
        plain.move("crawl", tavern="Elsewhere")


@pytest.mark.rules("NOTE-19", "CRAWL-4", "CRAWL-5")
def test_whoever_ignores_the_sorcerer_does_not_drink_and_no_chaser_comes():
    game = crawling()
    game.drink("zot", SORCERER)
    game.play("gerki", "Not my scene")
    game.reveal("zot", "Wine with a Chaser")
    assert "CRAWL-5" in game.cited and "crawl_due" not in game.warned
    game.settle()
    assert (game.zot.alcohol, game.gerki.alcohol, game.waiting) == (2, 0, ("turn", "zot"))


@pytest.mark.rules("NOTE-19", "CRAWL-4")
def test_nothing_happens_when_everyone_ignores_the_sorcerer():
    game = crawling()
    game.drink("zot", SORCERER)
    game.play("gerki", "Not my scene")
    game.play("zot", "Not my scene")
    game.settle()
    assert (game.waiting, game.view.drink_deck) == (("turn", "zot"), 27)


def at_sea(**players):
    """Two turns on, with the first Sea Event about to be turned up by the first player."""
    game = Game(variants={"sea_events": True}, cards=[SKIP_EVENT], **players)
    assert game.view.sea_counters == 2
    game.finish_turn()
    assert game.view.sea_counters == 1
    game.finish_turn()
    return game


@pytest.mark.rules("SEA-1", "SEA-2", "SEA-3")
def test_the_clock_runs_down_a_counter_a_turn_and_the_event_winds_it_up():
    game = at_sea(zot={}, gerki={})
    assert (game.waiting, game.view.waiting.what) == (("reveal", "zot"), "sea_event")
    game.reveal("zot", SQUALL)
    game.settle()
    assert (game.view.sea_counters, game.zot.fortitude, game.gerki.fortitude) == (3, 19, 19)
    for _ in range(3):
        assert game.waiting[0] == "turn"
        game.finish_turn()
    assert (game.view.turn.number, game.waiting[0]) == (6, "reveal")


@pytest.mark.rules("SEA-4", "SEA-5")
def test_a_sea_event_is_nobodys_card():
    game = at_sea(deirdre={}, fiona={})
    game.reveal("deirdre", SQUALL)
    with game.refused("SEA-5"):
        game.play("deirdre", "My Goddess protects me!")
    game.play("deirdre", "Not my scene")
    game.draw("deirdre")
    assert (game.deirdre.fortitude, game.fiona.fortitude) == (20, 19)
    with game.refused("HIT-2"):
        game.play("fiona", "Sorry about that, I just instinctively aim for the head...")


@pytest.mark.rules("SEA-9")
def test_one_card_covers_only_one_of_four_separate_payments():
    game = at_sea(gerki={}, zot={})
    game.reveal("gerki", MERCHANT)
    game.play("gerki", "Swipe the tip!")
    game.settle()
    assert game.gerki.gold == 5


@pytest.mark.rules("VQ-13")
def test_a_counter_comes_off_when_the_active_player_loses():
    game = Game(variants={"sea_events": True}, zot={"gold": 1}, gerki={}, eve={})
    game.play("gerki", "Tip the Wench.", "zot")
    game.settle()
    assert (game.view.turn.player, game.view.sea_counters) == ("gerki", 1)


@pytest.mark.rules("NOTE-10", "SEA-6", "SEA-7", "VQ-12")
def test_maledictions_are_shed_on_leviathan_and_nobody_loses_fortitude():
    game = at_sea(zot={"maledictions": 3}, gerki={"maledictions": 4}, fiona={}, marah={})
    with game.refused(code="card_incomplete"):
        game.reveal("fiona", "Leviathan")
    assert game.refusal.missing == ("level",)
    game.reveal("fiona", {"title": "Leviathan", "level": 4})
    game.play("fiona", "Who says I'm not a lady?")
    game.choose("marah", "pass")
    game.play("zot", "Malediction of Sacrifice", count=2)
    with game.refused("NOTE-10", "SEA-7"):
        game.play("gerki", "Malediction of Absolution", count=2, discard=2)
    game.play("gerki", "Malediction of Absolution", count=2, discard=3)
    game.settle()
    assert [player.fortitude for player in game.view.players] == [20] * 4
    assert (game.zot.maledictions, game.gerki.maledictions, game.gerki.hand) == (0, 1, 1)
    game.choose("fiona", results=[{"player": "marah", "gold": -1}])
    game.play("fiona", "Who says I'm not a lady?", "zot")
    assert game.marah.gold == 9
