"""From photos of a deck to cards that the game knows."""

import pytest
from playwright.sync_api import expect

from tests.browser.photos import HATS, SMUDGED, TOTEM, StandInReader
from tests.support.drawn_cards import BUSK, DODGE, JAB, TOAST, DrawnCard, on_a_table

STITCH = "Uh oh, your doll has a loose stitch!"
EFFECTS = [
    ("Action", "Pick another player. They lose 7 Fortitude."),
    ("Action", "Each other player loses 5 Fortitude."),
    ("Anytime", "Gain 6 Fortitude."),
    ("Action", "Pick another player. They gain 5 Alcohol Content."),
    ("Sometimes", "Ignore a Drink. Draw 3 cards."),
    ("Cheating", "Take control of a Round of Gambling. Draw 5 cards."),
]
TITLES = """
Mind the ladle! | Mad goose | Soup cures all | Try my nettle wine | Not on a school night | Five aces
Badger attack | Everybody duck! | A short nap | On the cat | I lost my mug | Look over there!
Sorry about your foot | Slippery floor | Warm socks | Down the hatch | It smells of cabbage | Loaded dice
Flying turnip | Bagpipe solo | Granny knows best | Just a thimble more | Feed it to the fern | Lucky sleeve
"""
DECK = [
    DrawnCard(title, *effect)
    for line in TITLES.strip().splitlines()
    for title, effect in zip(line.split(" | "), EFFECTS, strict=True)
]


@pytest.fixture
def reader(phone):
    return StandInReader(phone)


def found(phone):
    return phone.reach.locator(".found h4")


def taught(phone):
    return {card["title"]: card for card in phone.game.get("/pack").json()}


def test_a_deck_of_24_cards_takes_30_taps_at_most_from_photos_to_accepted_and_no_typing(seat, tmp_path):
    marked = DECK[::3]
    for number, cards in enumerate((DECK[:12], DECK[12:])):
        on_a_table(cards).save(tmp_path / f"{number}.jpg")
    phone = seat("halden").tap("Scan a deck", "Halden")
    phone.photograph("Take a photo", tmp_path / "0.jpg").photograph("Next photo", tmp_path / "1.jpg")
    expect(found(phone)).to_have_count(24, timeout=240_000)
    expect(phone.reach.locator(".found img")).to_have_count(24)
    for card in marked:
        phone.tap("Totem mark", within=card.title)
    phone.tap("Accept 24 cards").sees("25 of 40 cards known")
    assert phone.taps == 17
    cards = taught(phone)
    assert set(cards) == {card.title for card in DECK} == {card["title"] for card in phone.stored("cards")}
    with_marks = {title for title, card in cards.items() if card["effects"][-1]["do"] == "reveal"}
    assert with_marks == {card.title for card in marked}
    phone.tap("Close", "Bagpipe solo", "Nobody responds").shows("zot", fortitude=15)


def test_doubtful_cards_come_first_and_none_is_accepted_until_it_is_settled(seat, reader):
    phone = seat("halden").tap("Scan a deck", "Halden")
    glare = (TOAST, {"doubts": ["There is glare on it."]})
    reader.photograph("Take a photo", JAB, HATS, SMUDGED, glare, (TOTEM, {"needs_hint": "damage"}))
    expect(found(phone)).to_have_text([card.title for card in (HATS, SMUDGED, TOAST, TOTEM, JAB)])
    phone.sees("4 left").tap("Accept the 1 ready").sees("1 card accepted")
    assert list(taught(phone)) == [JAB.title]
    phone.tap("We enter the outcome").tap("3", within=SMUDGED.title)
    phone.tap("It is read right", "Damage, by its colour", "Accept 4 cards").sees("Drinks and other cards")
    cards = taught(phone)
    assert cards[HATS.title]["effects"][-1]["do"] == "manual"
    assert (cards[SMUDGED.title]["effects"][0]["by"], cards[TOTEM.title]["needs"]) == (-3, "damage")


def test_a_card_in_two_photos_is_one_card_and_the_better_reading_is_kept(seat, reader):
    phone = seat("natyli").tap("Scan a deck", "Natyli")
    reader.photograph("Take a photo", SMUDGED._replace(title="Mind the ladie!"), (BUSK, {"copies": 2}), TOAST)
    twin, misread = JAB._replace(title="Mind the spoon!"), TOAST._replace(text="Gain 7 Fortitude.")
    reader.photograph("Next photo", JAB, BUSK, twin, misread).sees("Another photo of it reads")
    phone.tap(f"Leave out {TOAST.title}", "Accept 3 cards").sees("Drinks and other cards")
    copies = {title: card["copies"] for title, card in taught(phone).items()}
    assert copies == {JAB.title: 1, BUSK.title: 2, twin.title: 1}


def test_a_print_that_differs_from_the_known_card_is_put_to_the_table(seat, reader):
    phone = seat("natyli").tap("Scan a deck", "Natyli")
    known = {"id": "natyli/uh-oh-your-doll-has-a-loose-stitch", "title": STITCH, "agrees": False}
    reader.photograph(
        "Take a photo", (JAB._replace(title="Uh oh, your doll has a loose stich"), {"known": known})
    )
    expect(phone.sees("The referee's card differs").find("Accept")).to_be_disabled()
    phone.tap("Use my card", "Accept 1 card").sees("Drinks and other cards")
    phone.tap("Close", STITCH, "Zot", "Nobody responds").shows("zot", fortitude=18)


def test_reading_goes_on_behind_a_closed_sheet_and_readings_outlast_a_reload(seat, reader):
    phone = seat("natyli").tap("Scan a deck", "Natyli")
    reader.holding = True
    reader.photograph("Take a photo", SMUDGED).sees("Reading photo 1")
    reader.photograph("Next photo", DODGE).sees("1 more waiting").tap("Close")
    reader.holding = False
    phone.sees("2 cards read").page.reload()
    phone.at_table().tap("More", "Scan a deck", "Natyli", "Mend").say("Action. Gain 8 Fortitude.")
    phone.tap("That is what it says", "Accept 2 cards").sees("Drinks and other cards")
    assert taught(phone)[SMUDGED.title]["effects"][0]["by"] == 8


def test_each_failure_says_why_and_offers_typing(seat, reader):
    phone = seat("natyli").tap("Scan a deck", "Natyli")
    phone.upload(
        "From the gallery", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"a shopping list"}
    )
    phone.sees("not a picture").tap("Drop photo 1")
    reader.photograph("Take a photo", error="No card was found.").sees("No card was found.").tap(
        "Drop photo 2"
    )
    phone.page.route("**/photos?*", lambda route: route.abort())
    reader.photograph("Take a photo", JAB).sees("cannot be reached", "Type instead")
    phone.page.unroute("**/photos?*")
    phone.page.route("**/photos/*", lambda route: route.abort(), times=1)
    phone.tap("Try it again")
    phone.sees(JAB.title).tap("Close")
    phone.page.route("**/health", lambda route: route.fulfill(json={"camera": False}))
    phone.tap("Natyli").sees("no photo reader").tap("Type a card").say("action hit 2").tap(
        "Teach the referee"
    )
    assert len(taught(phone.sees(JAB.title))) == 1


def test_one_card_is_photographed_as_it_is_played(seat, reader):
    phone = seat("natyli").cards_of("Natyli").tap("Another card")
    reader.photograph("Photo", JAB).sees("loses 2 Fortitude").tap("Play it", "Zot").prompts(JAB.title)
    expect(phone.find("Scan a deck")).to_have_count(0)


def test_my_cards_scans_with_a_games_token_and_teaches_only_the_next_game(phone, game, reader):
    phone.open("#/deck").tap("Scan a deck", "Natyli").sees("Start or join one first")
    phone.join(game).open("#/deck").tap("Scan a deck", "Natyli")
    reader.photograph("Take a photo", JAB).tap("Accept 1 card").sees("3 of 40 cards known")
    assert game.get("/pack").json() == []
    phone.start("Natyli", "Zot").tap("Start with 2", JAB.title, "Nobody responds").shows("zot", fortitude=18)
