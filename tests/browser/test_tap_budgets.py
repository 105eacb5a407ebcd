"""Taps decide whether a table keeps using the referee. Typing and scrolling are not counted.

Each test's name has the budget, and its body the count that docs/phone.md gives.
"""

from tests.browser.tour import STAB


def test_a_quiet_turn_takes_six_taps_at_most_and_so_does_the_next(table):
    table.tap(STAB, "Zot").order("Fiona").drink("Wine")
    assert table.taps == 5
    table.taps = 0
    table.tap("Down Pooky!", "Fiona").order("Gerki").drink("Light Ale")
    assert table.taps == 5
    table.shows("zot", fortitude=18).shows("gerki", alcohol=2).prompts("Zot's Light Ale")


def test_another_players_response_on_a_shared_phone_takes_three_at_most(table):
    table.tap(STAB, "Zot", "Now you see me")
    table.taps = 0
    table.cards_of("Fiona").tap("I don't think so!")
    assert table.taps == 2
    table.taps = 0
    table.cards_of("Gerki").tap("Tip the Wench", "Fiona")
    assert table.taps == 3
    table.tap("Nobody responds").shows("zot", fortitude=18).shows("fiona", gold=9)


def test_an_unknown_card_that_hits_for_two_takes_five_at_most(phone, app_server):
    phone.join(app_server.client.new_game("natyli", "zot", "fiona"))
    phone.tap("Another card", "Hit", "Play it", "Zot")
    assert phone.taps == 4
    phone.tap("Nobody responds").shows("zot", fortitude=18)


def test_undo_takes_one_and_names_what_it_takes_back(table):
    table.tap(STAB, "Zot").order("Fiona").shows("zot", fortitude=18)
    table.taps = 0
    table.tap("Undo Gerki's order for Fiona").shows("zot", fortitude=20)
    assert table.taps == 1
    table.tap("Redo").shows("zot", fortitude=18)


def test_from_the_start_page_to_a_four_player_game_takes_seven_at_most(phone):
    phone.start("Halden", "Melvyn", "Marah", "Natyli").tap("Start with 4")
    assert phone.taps == 6
    phone.prompts("Halden must turn up a totem")
