"""The four allies, from the start page to a winner, by taps alone."""

from playwright.sync_api import expect


def more(phone, label, times):
    phone.tap(*[f"{label}: more"] * times)


def first_round(phone):
    phone.tap("Turn up a totem", "Alertness Totem", "I commune with spirits", "Marah")
    phone.tap(
        "Turn up a totem", "Raging Totem", "Totem Combo", "Alertness", "Raging", "Play this row", "Natyli"
    )
    phone.order("Melvyn").shows("marah", fortitude=19).shows("natyli", fortitude=19).drink(
        "Wine with a Chaser"
    )
    # His pile is empty, so there is no Chaser.
    phone.tap("Fire", "Happy little runes! + power-up", "Halden", "Marah").order("Marah")
    phone.shows("melvyn", gold=12)
    expect(phone.badge("melvyn", "Happy little runes!")).to_be_visible()
    phone.drink("Light Ale with a Chaser").tap("Turn up the Chaser", "Dark Ale")

    phone.tap("Fool-seeking missiles!", "Halden", "Natyli").order("Natyli").drink("Elven Wine")
    expect(phone.badge("halden", "1 Malediction")).to_be_visible()

    phone.tap("Uh oh, your doll", "Halden").order("Halden").drink("Dragon Breath Ale")
    expect(phone.badge("halden", "Power Jinx")).to_be_visible()


def second_round(phone):
    phone.tap("Halden: Turn up a totem", "Leave it unnamed", "Gambling? I'm in!", "Nobody responds")
    phone.sees("The pot: 4 Gold").tap("I raise!", "Everyone passes").order("Marah").drink("Water")
    phone.shows("melvyn", gold=18)

    phone.tap("Ice", "Another card", "Hit everyone").type("Title", "Runic blast")
    more(phone, "Lose Fortitude", 13)
    phone.tap("Play it").cards_of("Halden").tap("Another card", "Ignore a card", "Play it", "Nobody responds")
    phone.shows("halden", fortitude=18).sees("Natyli passes out").order("Marah")
    phone.tap("Sober up")

    phone.order("Melvyn").drink("Wine").tap("Nobody responds").sees("Marah passes out")


def the_last_two(phone):
    phone.tap("Turn up a totem", "Leave it unnamed").order("Melvyn").tap("Sober up", "Shield")
    phone.tap("Runic blast").order("Halden").drink("Water")
    phone.tap("Halden: Turn up a totem", "Leave it unnamed").order("Melvyn").drink("Dragon Breath Ale")
    phone.tap("Nobody responds")


def test_a_whole_game_with_the_four_allies(phone):
    phone.start("Halden", "Melvyn", "Marah", "Natyli").tap("Start with 4").at_table()
    first_round(phone)
    second_round(phone)
    the_last_two(phone)
    phone.prompts("Melvyn wins!")
    assert phone.game.state["winners"] == ["melvyn"]

    phone.tap("See the recap").sees("Melvyn wins", "Marah lost 14 Fortitude in turn 6", "8 Gold, in turn 5")
    expect(phone.page.locator(".chart > svg")).to_have_count(4)

    phone.tap("Table", "Same table again").prompts("Halden must turn up a totem")
    assert "Runic blast" in [card["title"] for card in phone.game.get("/pack").json()]
