"""Each variant is chosen and used by taps alone."""

from playwright.sync_api import expect

from tests.browser.tour import STAB


def ruling_says(phone, text):
    """What lies in the middle of the table is behind the red sign."""
    return phone.press(phone.page.locator(".sign .why")).sees(text).tap("Close")


def test_a_team_defends_its_own_and_wins_together(phone):
    phone.start("Gerki", "Zot", "Fiona", "Deirdre").tap("Variants")
    for name, team in {"Gerki": "A", "Zot": "B", "Fiona": "A", "Deirdre": "B"}.items():
        phone.tap(team, within=f"{name}'s team")
    phone.tap("Start with 4").sees("Team B").tap(STAB, "Deirdre")
    phone.cards_of("Zot").tap("Now you see me", "Nobody responds")
    phone.shows("deirdre", fortitude=20)
    phone.tap("More", "Someone goes home", "Zot").sees("Went home").tap(
        "More", "Someone goes home", "Deirdre"
    )
    phone.prompts("Gerki and Fiona win!")


def test_a_boss_plays_with_the_values_entered(phone):
    phone.start("Gerki", "Zot", "Fiona").tap("Variants").pick("The Boss", "Gerki")
    phone.tap(*(f"Boss's {value}: more" for value in ("Fortitude", "Gold", "hand size", "Actions a turn")))
    phone.tap("Start with 3").shows("gerki", fortitude=21, gold=11)
    phone.tap(STAB, "Zot").cards_of("Gerki").tap(STAB, "Fiona", "Nobody responds")
    phone.shows("zot", fortitude=18).shows("fiona", fortitude=18)
    assert phone.game.state["players"][0]["hand_size"] == 8


def test_a_prize_is_staked_won_described_and_played(phone):
    phone.start("Gerki", "Zot").tap(
        "Variants", "Add a Prize", "The Disjunctionator", "Add a Prize", "Type its title"
    )
    phone.type("Title", "Lucky Mug").tap("Add", "Start with 2")
    ruling_says(phone, "Lucky Mug is at the Inn").tap("Gambling? I'm in!", "Lucky Mug")
    ruling_says(phone, "Lucky Mug is in the pot")
    phone.tap("Everyone passes", "Nobody responds")
    expect(phone.badge("gerki", "Lucky Mug")).to_be_visible()
    phone.cards_of("Gerki").tap("Lucky Mug", "Add what it does", "Gain Alcohol", "Play it", "Nobody responds")
    ruling_says(phone.shows("zot", alcohol=1), "Lucky Mug is in the Bin")


def test_a_pub_crawl_moves_on_and_meets_a_tavern_event(phone):
    phone.start("Gerki", "Zot").tap("Variants").type("Pub Crawl", "The Red Dragon Inn").tap("Start with 2")
    ruling_says(phone, "Tavern: The Red Dragon Inn").tap("More", "Crawl to").type(
        "The next tavern", "The Rusty Anchor"
    )
    ruling_says(phone.tap("Crawl"), "Tavern: The Rusty Anchor").drink("The Swozzled Sorcerer")
    phone.drink("Wine").tap("Nobody responds").shows("gerki", alcohol=2).shows("zot", alcohol=2)


def test_the_sea_clock_runs_down_to_an_event_that_the_table_describes(phone):
    phone.start("Gerki", "Zot").tap("Variants", "Sea Events", "Start with 2")
    ruling_says(phone, "Sea Events: 2 counters").drink("Water").drink("Water")
    ruling_says(phone, "Sea Events: 1 counter")
    phone.tap("Another Sea Event", "Describe it").type("Title", "Squall")
    phone.tap(*["Encounter Level: more"] * 3, "Add what it does", "Lose Fortitude").pick("Who", "Everyone")
    ruling_says(phone.tap("Turn it up", "Nobody responds"), "Sea Events: 3 counters").shows(
        "zot", fortitude=18
    )


def test_otto_takes_a_seat_and_house_rules_are_recorded(phone):
    phone.start("Gerki", "Zot").tap("Variants", "Give Otto a seat", "House rules", "Others may play while")
    phone.tap("Cards in the Drink Deck: more", "Start with 3", STAB, "Otto", "Nobody responds")
    phone.shows("otto", fortitude=18)
    settings = phone.game.state["settings"]
    assert (settings["play_before_refill"], settings["drink_deck_size"]) == (False, 31)


def test_gizmos_and_minions_come_are_hit_and_go(phone, app_server):
    phone.join(app_server.client.new_game("gerki", "wrench")).player("wrench").tap("Gizmos", "Add a Gizmo")
    phone.tap(
        "Gizmo 1: more", "Gizmo 1: more", "Add a Minion", "Put it right", STAB, "Gizmo 1", "Nobody responds"
    )
    assert phone.game.state["players"][1]["companions"] == {"gizmo-1": 1, "minion-1": 1}
    phone.player("wrench").tap("Gizmos", "Remove Minion 1", "Put it right")
    expect(phone.badge("wrench", "Minion")).to_have_count(0)


def test_counters_and_traits_are_set_by_hand(phone, app_server):
    phone.join(app_server.client.new_game("serena", "zot")).player("serena").tap(
        "Gizmos", "Piety: less", "Add a counter"
    )
    phone.type("Its name", "Lucky Charms").tap("Add", "Traits", "Troll", "Put it right").sees(
        "Piety 7", "Lucky Charms 1"
    )
    phone.tap("Order a Drink").drink("Troll Swill").tap("Nobody responds").shows(
        "serena", alcohol=2, fortitude=20
    )
