from playwright.sync_api import expect

from tests.browser.tour import STAB, TOTEMS


def test_search_narrows_the_cards_however_it_is_typed(table):
    table.cards_of("Gerki").type("Find Gerki's card", "STUCK your bäck")
    expect(table.page.get_by_role("group", name="Gerki's cards").get_by_role("button")).to_have_count(1)


def test_a_refusal_gives_its_reason_and_rule_and_can_be_overruled(table, game):
    table.cards_of("Zot").tap("Down Pooky!", within="Not legal now").sees("It is Gerki's turn")
    assert game.state["seq"] == 1
    table.tap("Play it anyway", "Fiona").shows("fiona", fortitude=19)
    assert game.get("/log").json()["entries"][1]["move"]["overrule"]


def test_the_line_is_one_sentence_with_its_rules_one_tap_behind(table):
    table.tap(STAB, "Zot").prompts("Zot loses 2 Fortitude").lacks("TURN-5")
    table.press(table.page.locator(".why")).tap("Rule TURN-5")
    expect(table.reach.locator(".rule .source")).to_contain_text("TURN-5")


def test_a_card_that_several_could_hold_is_nobodys_until_a_name_is_tapped(table, game):
    table.tap(STAB, "Zot", "Now you see me", "I don't think so!").prompts("Whose?")
    assert len(game.state["stack"]) == 2
    table.tap("Fiona").prompts("Fiona: I don't think so!")


def test_a_mistaken_card_is_dropped_by_cancel_or_back(table, game):
    table.tap(STAB).prompts("On whom?").tap("Cancel", STAB).prompts("On whom?").page.go_back()
    table.prompts("Gerki's turn")
    assert game.state["seq"] == 1


def test_an_assumption_is_a_question_that_is_asked_once(sit_down):
    table = sit_down("marah", "zot").plays("Marah", "Fool-seeking").sees("Is this an Action Card?")
    table.tap("Yes").lacks("Is this an Action Card?").shows("zot", fortitude=19)


def test_correcting_an_assumed_type_ends_the_doubt_and_plays_the_card_as_corrected(sit_down):
    table = (
        sit_down("marah", "zot").plays("Marah", "Fool-seeking").tap("Change", "Anytime", "Teach the referee")
    )
    table.lacks("Is this a").shows("zot", fortitude=19)
    (played,) = [entry for entry in table.game.get("/log").json()["entries"] if not entry["undone"]][-1:]
    assert (played["move"]["type"], played["warnings"]) == ("play", [])


def test_a_play_that_may_be_an_action_is_asked_its_type_and_then_follows_the_last_drink(sit_down):
    table = sit_down("zot", "natyli", "fiona").turns_up("Wine")
    table.plays("Natyli", "Just a token", "Zot", riders=["Mind Hex"]).prompts("Which type?").tap("Action")
    expect(table.shows("zot", alcohol=2).badge("zot", "1 Mind Hex")).to_be_visible()


def test_a_staple_that_does_not_fit_is_listed_for_a_deck_known_in_part_and_is_refused(sit_down):
    table = sit_down("gerki", "marah", "zot").plays("Gerki", STAB, "Marah").cards_of("Marah")
    by_effect = table.reach.get_by_role("group", name="Not listed?")
    expect(by_effect).to_contain_text("Ignore")
    expect(by_effect).not_to_contain_text("Negate")
    table.tap("I don't think so!", within="Not legal now").sees("The rules say no")


def test_a_card_that_does_two_things_is_one_play_with_a_rider_tapped_twice(sit_down):
    table = sit_down("marah", "zot", "fiona").plays("Marah", "Hit 1", "Zot", riders=["Take Gold"] * 2)
    table.shows("zot", fortitude=19, gold=8).shows("marah", gold=12)


def test_a_forgotten_drink_can_be_skipped_so_that_the_next_is_the_right_players(sit_down):
    table = sit_down("gerki", "zot", "fiona").plays("Gerki", STAB, "Fiona").cards_of("Zot")
    table.tap("Down Pooky!").sees("Gerki must turn up a Drink").tap("Skip to Zot's turn", "Gerki")
    table.turns_up("Wine").shows("zot", alcohol=2).shows("gerki", fortitude=19).shows("fiona", fortitude=18)


def test_a_late_play_by_effect_can_be_slipped_in(sit_down):
    table = sit_down("gerki", "marah", "zot").plays("Gerki", STAB, "Marah").turns_up("Wine").cards_of("Marah")
    table.tap("Ignore Marah", within="A late answer, by what it does").tap("Slip it in")
    table.shows("marah", fortitude=20).shows("gerki", alcohol=2)


def test_a_card_never_stands_in_for_a_rune_unasked(sit_down):
    table = sit_down({"character": "melvyn", "runes": ["ice"]}, "zot")
    table.tap("Happy little runes! + power-up").sees("Which runes pay?", "Calligraphic flourish")


def test_a_phone_with_one_seat_can_take_over_for_those_who_have_none(phone, game):
    phone.join(game, "Zot").tap("Play for everyone", "The whole table").at_table().tap(STAB, "Fiona")
    phone.shows("fiona", fortitude=18)


def test_a_rider_can_follow_its_play_and_the_play_can_be_named(sit_down):
    table = sit_down("natyli", "zot", "fiona").plays("Natyli", "Hit 2", "Zot").tap("+ Mind Hex")
    expect(table.badge("zot", "1 Mind Hex")).to_be_visible()
    table.tap("Name it").type("Title", "Pin prick").tap("Keep it").shows("zot", fortitude=18)
    (card,) = table.game.get("/pack").json()
    assert (card["title"], [effect["do"] for effect in card["effects"]]) == (
        "Pin prick",
        ["fortitude", "debuff"],
    )


def test_a_card_known_in_part_asks_for_just_what_is_missing(seat):
    phone = seat("marah").cards_of("Marah").tap("Curse you all!").sees("Read this off the card")
    phone.tap("Action", "Add what it does", "Lose Fortitude").pick("Who", "Everyone else")
    phone.tap("That is what it says", "Nobody responds").shows("zot", fortitude=18).shows(
        "fiona", fortitude=18
    )
    (card,) = phone.game.get("/pack").json()
    assert {"do": "malediction", "who": "responders", "amount": 1} in card["effects"]


def test_a_missing_number_is_never_guessed_and_the_response_keeps_its_moment(phone, app_server):
    phone.join(app_server.client.new_game("gerki", "marah", "zot")).tap(STAB, "Marah")
    phone.cards_of("Marah").tap("Misfortune favors")
    expect(phone.find("That is what it says")).to_be_disabled()
    phone.tap("Draw Maledictions: more", "That is what it says", "Zot")
    phone.tap("Nobody responds").shows("zot", fortitude=18).shows("marah", fortitude=20)
    expect(phone.badge("zot", "1 Malediction")).to_be_visible()


def test_a_warning_is_shown_with_the_ruling(seat):
    phone = seat("gerki", hand=0).tap(STAB, "Zot")
    expect(phone.page.locator(".doubt.warning")).to_contain_text("no such card")


def test_an_add_on_malediction_is_described_and_then_attached(seat):
    phone = seat("gerki", maledictions=1).cards_of("Gerki")
    phone.tap("Malediction of Rage", "Add what it does", "Lose Fortitude", "That is what it says")
    phone.tap(STAB, "+ Malediction of Rage", "Zot", "Nobody responds")
    phone.shows("zot", fortitude=16)
    expect(phone.badge("gerki", "Malediction")).to_have_count(0)


def test_the_rune_picker_pays_any_with_the_rune_picked(seat):
    phone = seat("melvyn", runes=["shield", "fire", "ice"], alcohol=3)
    phone.tap("I'm feeling bullish about this round! + power-up", "Fire", "Ice", "Pay")
    assert phone.game.state["players"][0]["runes"] == ["fire"]


def test_a_power_up_of_unknown_cost_is_asked_about_and_then_paid(phone, app_server):
    players = [{"character": "gerki"}, {"character": "melvyn", "runes": ["fire", "ice"]}]
    phone.join(app_server.client.new_game("gerki", players=players)).tap(STAB)
    phone.cards_of("Melvyn").tap("You really want to run with the bulls? + power-up 1", "Any")
    phone.tap("That is what it says", "Ice", "Pay", "Nobody responds").shows("gerki", fortitude=17)
    assert phone.game.state["players"][1]["runes"] == ["fire"]


def test_a_combo_is_picked_from_those_found_with_a_target_for_each_totem(seat):
    phone = seat("halden", totems=TOTEMS).tap("Totem Combo", "Exhilarating")
    phone.tap("Exhilarating → Alertness → Raging", "Zot", "Fiona", "Nobody responds")
    phone.shows("zot", alcohol=1).shows("fiona", fortitude=19)


def test_a_nameless_totem_is_asked_about_only_when_it_is_used(seat):
    phone = seat("halden", totems=["Unnamed totem 1", "Alertness Totem", "Raging Totem"])
    phone.tap("Totem Combo", "Unnamed totem 1", "Alertness", "Raging", "Play this row").type(
        "Title", "Loud Totem"
    )
    phone.tap("Mind", "Add what it does", "Gain Alcohol", "That is what it says", "Zot", "Fiona")
    phone.tap("Nobody responds").shows("zot", alcohol=1).shows("fiona", fortitude=19)
    assert [card["title"] for card in phone.stored("cards")] == ["Loud Totem"]


def test_a_card_works_like_another_with_its_own_number(seat):
    phone = seat("natyli").cards_of("Natyli").tap("Another card", "Works like")
    phone.type("Find a card", "stuck in yuor back")
    phone.tap(STAB, "Lose Fortitude: more", "Play it", "Fiona", "Nobody responds").shows(
        "fiona", fortitude=17
    )


def test_a_card_whose_outcome_the_table_enters_asks_for_it_before_anything_else(seat):
    phone = seat("natyli").cards_of("Natyli").tap("We enter the outcome", "Action", "Nobody responds")
    phone.prompts("What does the card do").lacks("Which Drink")
    phone.tap("Enter the outcome", "Zot's Fortitude: less", "Fiona's Alcohol: more", "That is all")
    phone.shows("zot", fortitude=19).shows("fiona", alcohol=1)


def test_an_unknown_drink_is_described_as_it_is_turned_up(table):
    table.order("Zot").tap("Another Drink").type("Find a Drink", "House Stout").tap("Describe it")
    table.tap("Alcohol: more", "Turn it up").prompts("House Stout").shows("gerki", alcohol=2)


def test_a_drink_known_only_by_name_asks_for_its_numbers(table):
    table.order("Zot").tap("Another Drink", "Grog")
    table.tap("Alcohol: more", "Fortitude: less", "No Chaser", "That is what it says")
    table.tap("Nobody responds").shows("gerki", alcohol=1, fortitude=19)


def test_a_choice_is_put_to_the_player(table):
    table.order("Zot").drink("Mead").tap("Split it", "Fiona", "Nobody responds")
    table.shows("gerki", alcohol=2).shows("fiona", alcohol=2)


def test_one_grid_catches_up_with_the_table(table, game):
    table.tap(STAB, "Zot", "More", "Catch up", "Zot's Gold: less", "Fiona's Alcohol: more")
    table.pick("Whose turn is it?", "Fiona").tap("Catch up").prompts("Fiona's turn")
    table.shows("zot", gold=9, fortitude=20).shows("fiona", alcohol=1)


def test_the_drink_deck_runs_out_someone_goes_home_and_the_table_stops(table):
    table.tap("More", "The Drink Deck ran out", "Nobody responds").shows("zot", gold=9)
    table.tap("More", "Someone goes home", "Fiona").sees("Went home")
    table.tap("More", "End the game", "Zot", "End it").prompts("Zot wins!")
