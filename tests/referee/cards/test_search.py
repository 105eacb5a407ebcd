import pytest

from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import describe
from referee.cards.library import Library
from referee.cards.search import cards_named_in, search_cards
from referee.text import name_key, words

LIBRARY = Library()
HELMET = "Good thing I was wearing my great-grandfather's helmet!"


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("grandfathers helmet", HELMET),
        ("helmut", HELMET),
        ("hapy litle runes", "Happy little runes!"),
        ("I DON’T THINK SO", "I don't think so!"),
        ("idontthink", "I don't think so!"),
        ("pooky down", "Down Pooky!"),
        ("goddes prot", "My Goddess protects me!"),
        ("wine", "Wine"),
        ("water into wine", "Water into Wine"),
        ("drink/mead", "Mead"),
    ],
)
def test_the_card_meant_comes_first(query, title):
    assert search_cards(query, LIBRARY)[0].title == title


@pytest.mark.parametrize("query", ["xyzzy", "how do i castle in chess", "🙂", "q" * 100_000], ids=len)
def test_nothing_fits(query):
    assert search_cards(query, LIBRARY) == []


def test_cards_that_count_as_one_are_one_row():
    assert [card.title for card in search_cards("i raise", LIBRARY)].count("I raise!") == 1
    assert [card.owner for card in search_cards("drink up friend", LIBRARY)[:2]] == ["fiona", "dimli"]
    assert search_cards("dimli's drink up", LIBRARY)[0].id == "dimli/drink-up-friend"


def test_a_character_narrows_the_search():
    assert search_cards("i raise", LIBRARY, "Sera")[0].id == "sera/i-raise"
    assert search_cards("down pooky", LIBRARY, "sera") == []
    assert len(search_cards("totem", LIBRARY, "halden")) == 9
    assert len(search_cards("", LIBRARY, "halden", limit=100)) == 18
    assert len(search_cards("", LIBRARY, limit=5)) == 5


def test_described_cards_are_found_and_named():
    library = Library(describe({"title": title, "like": "Wine"}, LIBRARY) for title in ("House Stout", "No"))
    assert search_cards("stuot", library)[0].title == "House Stout"
    assert [card.title for card in cards_named_in("is there no chaser on house stout", library)] == [
        "House Stout"
    ]


@pytest.mark.parametrize(
    ("question", "titles"),
    [
        ("can stop being silly block down pooky?", ["Stop being silly!", "Down Pooky!"]),
        ("wine into water on elven wine with a chaser", ["Wine into Water", "Elven Wine with a Chaser"]),
        ("can i dont think so stop an I DON’T THINK SO", ["I don't think so!"] * 2),
        ("does the helmet work on hapy litle runes", [HELMET, "Happy little runes!"]),
        ("good thing i was wearing my grandfathers helmet", [HELMET]),
        ("can you ignore any bribes and not draw a curse", ["Any bribes? I accept bribes!"]),
        ("who is hurt by the drunken rampage", ["Oh no! Not again! Pooky's on a drunken rampage!"]),
        ("can I wager later", []),
        ("what if a card falls on the floor", []),
        ("what are the ends of the piety chart", []),
        ("marah's out, what about my curses", []),
        ("do i get my runes back if the card is negated", []),
        ("nothing in my drink pile, what now", []),
        ("can someone else pay for me when i have to ante", []),
    ],
)
def test_the_cards_that_a_question_names(question, titles):
    assert [card.title for card in cards_named_in(question, LIBRARY)] == titles


def test_every_title_is_recognised_in_a_question():
    for title in {card.title for card in all_cards()}:
        named = cards_named_in(f"when can i play {words(title)} please", LIBRARY)
        assert [name_key(card.title) for card in named] == [name_key(title)]


def test_a_title_that_unfolds_into_hundreds_of_words_is_still_named():
    card = describe({"title": "ﷺ" * 150, "like": "Wine"}, LIBRARY)
    assert cards_named_in(card.title, Library([card]))[0] == card


def test_a_named_character_settles_whose_card_is_meant():
    assert cards_named_in("when is dimli's drink up friend played", LIBRARY)[0].owner == "dimli"
