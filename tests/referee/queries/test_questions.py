import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import describe
from referee.cards.library import Library
from referee.queries import ask, card_page, find_cards
from referee.rules import rule


def test_the_answer_comes_with_its_rule_source_and_standing():
    first = ask("marah's out, what about my curses")[0]
    assert (first.kind, first.rules, first.standing) == ("rule", ("MAL-6",), "official")
    assert (first.text, first.source) == (rule("MAL-6").text, rule("MAL-6").source)


def test_our_default_is_shown_as_one():
    assert ask("can i lend someone gold")[0].standing == "default"


@pytest.mark.parametrize(
    ("question", "card", "verdict"),
    [
        ("can the wench thinks stop idts", "The Wench thinks", "no"),
        ("can idts stop the wench thinks", "I don't think so", "yes"),
        ("can idts be cancelled by the wench thinks", "The Wench thinks", "no"),
        ("he played dump it on the floor, can i use wench thinks", "The Wench thinks", "yes"),
        ("i have hide in shadows, can i use it against swift counterattack", "Hide in shadows", "yes"),
        ("can i dont think so stop a totem combo", "I don't think so", "no"),
        ("down pooky and hide in shadows?", "Hide in shadows", "yes"),
        ("can helmet block alertness totem and raging totem", "Good thing", "yes"),
        ("fun and games vs prayer of healing", "It's all fun", "depends"),
        ("fun and games vs prayer of healing with 2 players", "It's all fun", "yes"),
        ("zot used teleport beverage. can i answer that with the wench thinks?", "The Wench thinks", "yes"),
        ("could the helmet have stopped any bribes? nobody thought of it at the time", "Good thing", "no"),
        ("can the helmet block a combo that does damage", "Good thing", "yes"),
        ("can the helmet block hearty totem", "Good thing", "depends"),
        ("can i idts dimli's drink up friend", "I don't think so", "yes"),
    ],
)
def test_two_cards_named_run_the_interaction_the_way_round_that_was_meant(question, card, verdict):
    ruling = ask(question)[0].interaction
    assert ruling.card.startswith(card) and ruling.verdict == verdict


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("what does hapy little runes do", "Up to 2 other players"),
        ("how much alcohol is in dragon breath ale", "4 Alcohol"),
        ("Malediction of Rage", "not known"),
    ],
)
def test_what_a_card_does_is_answered_from_its_facts(question, fact):
    first = ask(question)[0]
    assert first.kind == "card" and fact in first.text


def test_what_stops_a_card_is_answered_in_the_way_asked():
    assert ask("can i negate tip the wench")[0].text.startswith("No card that the referee knows can Negate")
    blocks = ask("can i block down pooky")[0]
    assert "Stop being silly!" in blocks.text and "My Goddess doesn't like that!" not in blocks.text


@pytest.mark.parametrize(
    "question",
    [
        "is the everlasting malediction discarded by any bribes",
        "does the helmet work on a malediction",
        "if idts hits my combo do i get the totems back",
    ],
)
def test_naming_cards_is_not_always_asking_whether_one_answers_another(question):
    first = ask(question)[0]
    assert (first.kind, first.verdict) == ("rule", None)


def test_a_cards_note_does_not_hide_the_general_rule():
    assert ask("can i bin malediction of rage in my discard phase")[0].rules == ("MAL-3", "NOTE-12")


def test_a_weak_match_is_not_sure_and_only_the_first_answer_can_be():
    assert [reply.sure for reply in ask("does the last totem do anything")][:2] == [True, False]
    assert {reply.sure for reply in ask("somebody saw my hand by accident")} == {False}


@pytest.mark.parametrize("question", ["when does my turn end", "can i play a card at the end of my turn"])
def test_the_usual_end_of_a_turn_is_not_taken_for_an_effect_that_ends_it(question):
    assert ask(question)[0].rules[0].startswith("TURN-")


def test_the_note_on_a_named_card_comes_before_the_general_rule():
    assert ask("is flourish enough for a power up that costs two runes")[0].rules == ("NOTE-2",)


def test_a_described_card_is_known_and_claims_no_standing():
    library = Library([describe({"title": "Quack attack!", "like": "Down Pooky!"}, Library())])
    assert ask("does hide in shadows stop quack attack", library)[0].interaction.verdict == "yes"
    assert ask("what does quack attack do", library)[0].standing is None


@pytest.mark.parametrize(
    "question", ["how do i castle in chess", "recipe for mead", "is water wet", "", "🍺"]
)
def test_a_question_that_nothing_covers_gets_no_answer(question):
    assert ask(question) == []


PIECES = st.sampled_from([card.title for card in all_cards()]) | st.sampled_from(
    ["vs", "by", "block", "what"]
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(PIECES | st.text(max_size=8), max_size=4).map(" ".join))
def test_any_text_gets_at_most_five_answers_that_cite_real_rules(question):
    replies = ask(question)
    assert len(replies) <= 5
    assert all(reply.text and reply.source and all(map(rule, reply.rules)) for reply in replies)


def test_every_card_has_a_page_whose_description_gives_the_card_back():
    library = Library()
    for card in all_cards():
        page = card_page(card, library)
        assert page.summary and describe(page.description, library) == card
        assert set(card.rules) <= {each.id for each in page.rules}


def test_cards_are_filtered_by_type_and_character():
    cheats = find_cards(Library(), character="zot", kind="cheating")
    assert len(cheats) == 4 and {(row.owner, row.type) for row in cheats} == {("zot", "cheating")}
    assert "Everlasting Malediction" in [row.title for row in find_cards(Library(), kind="malediction")]
