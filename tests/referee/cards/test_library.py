import pytest

from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import describe
from referee.cards.library import Library, NoSuchCard

LIBRARY = Library()


def knowing(*descriptions):
    return Library(describe(description, LIBRARY) for description in descriptions)


def test_every_card_is_found_by_id_and_by_title_among_its_owners():
    for card in all_cards():
        assert LIBRARY.find(card.id) is card
        assert LIBRARY.find(card.title, card.owner) is card


@pytest.mark.parametrize(
    "name", ["Gambling, I'm in", "GAMBLING?  I’M IN!", "gambling im in", "Zot/Gambling-Im-In"]
)
def test_case_spacing_and_punctuation_do_not_matter(name):
    assert LIBRARY.find(name, "zot").id == "zot/gambling-im-in"


def test_one_title_with_one_effect_is_one_card():
    assert LIBRARY.find("Hide in shadows", "halden").id == "gerki/hide-in-shadows"


def test_one_title_with_two_effects_needs_an_owner_or_a_type():
    with pytest.raises(NoSuchCard) as raised:
        LIBRARY.find("Drink up, friend!", "halden")
    assert raised.value.ambiguous
    assert raised.value.suggestions == ("fiona/drink-up-friend", "dimli/drink-up-friend")
    assert LIBRARY.find("Drink up, friend!", types=["sometimes"]).owner == "dimli"


def test_types_are_no_filter():
    assert LIBRARY.find("Down Pooky!", types=["drink"]).type == "action"


def test_an_unknown_title_gets_suggestions():
    with pytest.raises(NoSuchCard) as raised:
        LIBRARY.find("Elvn Wine", types=["drink"])
    assert not raised.value.ambiguous
    assert raised.value.suggestions[0] == "Elven Wine"


@pytest.mark.rules("NEGATE-5")
def test_a_retitled_copy_answers_to_the_usual_title():
    assert LIBRARY.find("I don't think so!", "gog").title == "Gog not think so!"


def test_a_described_card_replaces_only_its_owners_card():
    library = knowing({"title": "tip the wench", "owner": "deirdre", "amount": 2})
    assert library.find("Tip the Wench.", "deirdre").effects[0].amount == 2
    assert library.find("deirdre/tip-the-wench").effects[0].amount == 2
    assert library.find("Tip the Wench.", "zot").effects[0].amount == 1
    assert library.find("Tip the Wench.", "halden").effects[0].amount == 1
    assert len(library.all()) == len(all_cards())
    assert len(library.offered_to("deirdre")) == len(LIBRARY.offered_to("deirdre"))


def test_a_character_card_may_share_a_title_with_a_drink():
    library = knowing({"title": "Water", "owner": "ozrik", "like": "Down Pooky!"})
    assert library.find("Water", "ozrik", ["drink"]).type == "drink"
    assert library.find("Water", "ozrik", ["action"]).type == "action"


def test_a_partly_known_deck_is_offered_the_staples_but_no_side_deck():
    titles = [card.title for card in LIBRARY.offered_to("halden")]
    assert titles[0] == "I commune with spirits, I don't command them!"
    assert len(titles) == 9
    assert "Gambling? I'm in!" in titles
    assert not any(card.malediction for card in LIBRARY.offered_to("marah"))
    assert {card.owner for card in LIBRARY.offered_to("sera")} == {"sera"}


def test_described_cards_are_offered_to_their_owner_or_else_to_everyone():
    library = knowing(
        {"title": "Duck!", "owner": "bryn", "like": "Hide in shadows"},
        {"title": "Dive!", "like": "Hide in shadows"},
        {"title": "Malediction of Gloom", "like": "Down Pooky!"},
        {"title": "House Stout", "alcohol": 2},
    )
    described = {
        name: [card.title for card in library.offered_to(name) if card.evidence == "described"]
        for name in ("bryn", "zot")
    }
    assert described == {"bryn": ["Duck!", "Dive!"], "zot": ["Dive!"]}
    assert len(library.maledictions()) == 9
    assert library.of_type("drink")[-1].title == "House Stout"


def test_adding_a_card_leaves_the_first_library_as_it_was():
    first = knowing({"title": "Duck!", "like": "Down Pooky!"})
    second = first.with_card(describe({"title": "Duck!", "amount": 3}, first))
    assert [library.find("Duck!").effects[0].by for library in (first, second)] == [-1, -3]
    assert len(second.described) == 1
