from playwright.sync_api import expect

from tests.browser.tour import STAB

HELMET = "Good thing I was wearing"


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


def ask(phone, question):
    phone.type("Ask in your own words", question).page.keyboard.press("Enter")
    return phone


def test_a_story_gets_its_verdict_its_reading_and_its_steps_and_can_be_corrected_by_taps(phone):
    ask(phone.open("#/rules"), "zot has a pain curse and gerki hits him for 2. does he lose 3?")
    expect(phone.page.locator(".verdict.yes")).to_have_text("Yes: Zot loses 3 Fortitude (20 → 17).")
    phone.sees("How I read it", "Zot has a Pain Curse.", "Step by step", "DEBUFF-2").lacks("The closest")
    phone.tap("Correct it by taps").sees("Zot loses 3 Fortitude and 1 Pain Curse")
    phone.page.go_back()
    phone.sees("Yes: Zot loses 3 Fortitude")


def test_a_story_that_is_understood_only_in_part_says_so(phone):
    ask(phone.open("#/rules"), "zot has a pain curse, gerki hits him for 2 and zot plays flying carpet")
    phone.sees("The closest that I found", "did not understand", "flying")


def test_the_two_card_check_takes_a_row_of_totems(phone):
    pick(pick(phone.open("#/rules").tap("Two cards"), "They play", "Hearty Totem"), "Can I answer", HELMET)
    verdict = phone.page.locator(".verdict")
    expect(verdict).to_contain_text("It depends on the other totems")
    phone.tap("Add a totem", "Savage Totem", "Add a totem", "Uncomfortable Totem")
    expect(verdict).to_contain_text("No:")
    phone.tap("Take one off")
    expect(verdict).to_contain_text("Yes:")


def test_the_two_card_check_takes_a_card_described_on_the_spot(phone):
    phone.open("#/rules").tap("Two cards", "They play", "Describe another card")
    phone.say("Action\nPick another player. They gain 2 Alcohol Content.").tap("Use this card")
    expect(pick(phone, "Can I answer", HELMET).page.locator(".verdict")).to_contain_text("No:")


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
