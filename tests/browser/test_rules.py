from playwright.sync_api import expect

from tests.browser.tour import STAB


def pick(phone, slot, title):
    return phone.tap(slot).type("Find a card", title).tap(title)


def test_questions_cards_and_topics_with_no_game(phone):
    phone.open().tap("Ask the rules").type("Ask in your own words", "marah's out, what about my curses")
    phone.page.keyboard.press("Enter")
    phone.sees("Maledictions stay in players' hands", "Official").tap("Rule MAL-6").sees("rulebook").tap(
        "Close"
    )
    phone.type("Ask in your own words", "best pizza in naples").page.keyboard.press("Enter")
    phone.sees("Nothing that the referee knows covers that")

    phone.tap("Cards").type("Find a card", "any brbies").tap("Any bribes?").sees(
        "a rulebook shows it", "NOTE-1"
    )
    phone.tap("What can answer it?").sees("Swipe the tip!").tap("Close", "Topics", "Halden").sees("TOTEM-1")


def test_the_two_card_check_takes_circumstances(phone):
    pick(pick(phone.open("#/rules").tap("Two cards"), "They play", STAB), "Can I answer", "Now you see me")
    expect(phone.page.locator(".verdict")).to_contain_text("Yes")
    phone.tap("Circumstances", "Someone else")
    expect(phone.page.locator(".verdict")).to_contain_text("It depends")
    phone.tap("More", within="Players left")
    expect(phone.page.locator(".verdict")).to_contain_text("No:")


def test_inside_a_game_the_check_knows_its_described_cards(table, game):
    game.move("describe", card={"title": "Duck!", "owner": "halden", "like": "Hide in shadows"})
    pick(pick(table.tap("Rules", "Two cards"), "They play", STAB), "Can I answer", "Duck!")
    expect(table.page.locator(".verdict")).to_contain_text("Yes")


def test_a_cards_page_corrects_its_number_for_this_game_and_the_next(table):
    table.tap("Rules", "Cards").type("Find a card", STAB).tap(STAB, "My card says otherwise")
    table.tap("Lose Fortitude: more", "Teach the referee").sees(
        "loses 3 Fortitude", "as the table described it"
    )
    table.tap("Close", "Table", STAB, "Zot", "Nobody responds").shows("zot", fortitude=17)
    table.open("#/deck").tap(STAB, "Lose Fortitude: more", "Save").sees("loses 4 Fortitude")
    table.start("Gerki", "Fiona").tap("Start with 2", STAB, "Nobody responds").shows("fiona", fortitude=16)
