"""The four allies, from the start page to a winner, by taps alone."""

from playwright.sync_api import expect

from tests.browser.player import Player


def first_round(phone):
    phone.turns_up("Alertness").plays("Halden", "I commune with spirits", "Marah").turns_up("Raging")
    phone.tap("Totem Combo", "Alertness", "Raging", "Play this row", "Natyli")
    phone.shows("marah", fortitude=19).shows("natyli", fortitude=19).turns_up(
        "Wine with a Chaser", "No Chaser"
    )

    phone.turns_up("Fire").plays("Melvyn", "Happy little runes!", "Halden", "Marah", power_up=True)
    expect(phone.shows("melvyn", gold=12).badge("melvyn", "Happy little runes!")).to_be_visible()
    phone.turns_up("Light Ale with a Chaser", "Dark Ale")

    phone.plays("Marah", "Fool-seeking missiles!", "Halden", "Natyli").turns_up("Elven Wine")
    expect(phone.badge("halden", "1 Malediction")).to_be_visible()

    phone.plays("Natyli", "Uh oh, your doll", "Halden").turns_up("Dragon Breath Ale")
    expect(phone.badge("halden", "Power Jinx")).to_be_visible()


def second_round(phone):
    phone.turns_up("Leave it unnamed").plays("Halden", "Gambling? I'm in!").plays("Melvyn", "I raise!")
    phone.tap("Everyone passes").turns_up("Water").shows("melvyn", gold=18)

    phone.turns_up("Ice").cards_of("Melvyn").tap("Another card", "Hit everyone").type("Title", "Runic blast")
    phone.tap(*["Lose Fortitude: more"] * 13, "Play it").plays("Halden", "Ignore")
    phone.shows("halden", fortitude=18).turns_up("Sober up").sees("Natyli passes out!")

    phone.turns_up("Wine").tap("Marah is out").sees("Marah passes out!")


def the_last_two(phone):
    phone.turns_up("Leave it unnamed", "Sober up", "Shield").plays("Melvyn", "Runic blast").turns_up("Water")
    phone.turns_up("Leave it unnamed", "Dragon Breath Ale").tap("Halden is out")


def test_a_whole_game_with_the_four_allies(new_phone):
    phone = new_phone(holder=Player)
    phone.start("Halden", "Melvyn", "Marah", "Natyli").tap("Start with 4").at_table()
    first_round(phone)
    second_round(phone)
    the_last_two(phone)
    phone.prompts("Melvyn wins!")
    assert phone.game.state["winners"] == ["melvyn"]

    phone.tap("See the recap").sees("Melvyn wins", "Marah lost 14 Fortitude in turn 6", "8 Gold, in turn 5")
    expect(phone.page.locator(".chart > svg")).to_have_count(4)

    phone.tap("Table", "Same table again").prompts("Which totem, Halden?")
    assert "Runic blast" in [card["title"] for card in phone.game.get("/pack").json()]
