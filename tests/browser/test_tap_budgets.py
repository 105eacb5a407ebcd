"""Taps decide whether a table keeps using the referee. These are the counts that docs/phone.md gives."""

from tests.browser.person import Effort
from tests.browser.tour import STAB


def test_a_quiet_turn_takes_three_taps_and_so_does_the_next(sit_down):
    table = sit_down("gerki", "zot", "fiona")
    table.plays("Gerki", STAB, "Zot").turns_up("Wine")
    table.plays("Zot", "Down Pooky!", "Fiona").turns_up("Light Ale")
    assert table.effort == Effort(taps=6, swipes=0, characters=0)
    table.shows("zot", fortitude=18, alcohol=1).shows("gerki", alcohol=2).shows("fiona", fortitude=19)


def test_a_response_takes_one_tap_or_two(sit_down):
    table = sit_down("gerki", "zot", "fiona").plays("Gerki", STAB, "Zot")
    table.taps = 0
    table.plays("Zot", "Now you see me").shows("zot", fortitude=20)
    assert table.taps == 1
    table.plays("Fiona", "I don't think so!").shows("zot", fortitude=18)
    assert table.taps == 3


def test_an_unknown_card_costs_what_a_known_one_does_and_a_rider_one_more(sit_down):
    table = sit_down("natyli", "zot", "fiona").plays("Natyli", "Hit 2", "Zot", riders=["Pain Curse"])
    assert table.effort == Effort(taps=3, swipes=0, characters=0)
    table.shows("zot", fortitude=18).prompts("gets a Pain Curse")


def test_undo_takes_one_and_names_what_it_takes_back(sit_down):
    table = sit_down("gerki", "zot", "fiona").plays("Gerki", STAB, "Zot").turns_up("Wine")
    table.tap("Undo Gerki's “Wine”").shows("gerki", alcohol=0).tap("Redo").shows("gerki", alcohol=2)


def test_from_the_start_page_to_a_four_player_game_takes_six(phone):
    phone.start("Halden", "Melvyn", "Marah", "Natyli").tap("Start with 4")
    assert phone.taps == 6
    phone.prompts("Which totem, Halden?")
