import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.rules import all_rules, search_rules
from referee.rules.search.index import read_phrases, the_index
from referee.rules.search.ranking import LONGEST_QUESTION
from referee.rules.search.vocabulary import FOREIGN


def found(question, limit=3):
    return [hit.rule.id for hit in search_rules(question, limit)]


@pytest.mark.parametrize(
    ("question", "rule_id"),
    [
        ("do i get my runes back if the card is negated", "RUNE-7"),
        ("can i throw away a malediction at the start of my turn", "MAL-3"),
        ("does mind hex count in a drinking contest", "DEBUFF-15"),
        ("does the last totem do anything", "TOTEM-6"),
        ("nothing in my drink pile, what now", "DRINK-3"),
        ("can you ignore any bribes and not draw a curse", "NOTE-1"),
        ("marah's out, what about my curses", "MAL-6"),
        ("booze caught up with my health", "LOSE-1"),
        ("witch doctor is dead, tokens?", "DEBUFF-14"),
        ("can i decide on runes after sarah says no response", "RUNE-6"),
    ],
)
def test_a_question_in_the_tables_words_finds_its_rule_first(question, rule_id):
    assert found(question)[0] == rule_id


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("MARAH’S  OUT… what about my CURSES?!", "marah's out what about my curses"),
        ("does the lást tótem do anything", "does the last totem do anything"),
        ("can i discrad a maladiction", "can i discard a malediction"),
        ("pian curse", "pain curse"),
        ("runedeck empty", "rune deck empty"),
        ("maledictioooon", "malediction"),
        ("can i have 2hexes", "can i have 2 hexes"),
    ],
)
def test_text_as_people_type_it_works_like_clean_text(typed, clean):
    assert found(typed) == found(clean) != []


@pytest.mark.parametrize("word", ["horse", "sell", "cat", "released", "21"])
def test_a_real_word_is_not_taken_for_a_typo_of_another(word):
    assert word.startswith(the_index().read(word)[0])


def test_part_of_a_cards_title_finds_the_rule_about_that_card():
    assert found("what does antidote brewed up do")[0] == "DRINK-17"
    assert found("what's that up your sleeve")[0] == "GAMBLE-18"


@pytest.mark.parametrize(
    "question",
    [
        "how do i castle in chess",
        "what is the capital of france",
        "what time is it",
        "cancel my subscription",
        "can totems fly",
        "can i sell my runes",
        "can i rent a room at the inn",
        "can i",
        "",
        "🍺🍺",
    ],
)
def test_a_question_that_no_rule_covers_gets_no_answer(question):
    assert search_rules(question) == []


def test_a_rule_id_finds_that_rule():
    assert found("rune 7") == ["RUNE-7"]
    assert found("why MAL-3, and not turn-2?") == ["MAL-3", "TURN-2"]


def test_the_limit_keeps_the_best():
    assert found("totems", 2) == found("totems", 5)[:2] != []
    assert found("totems", 0) == found("totems", -1) == []


def test_only_the_start_of_a_very_long_question_is_read():
    assert found("pain curse".ljust(LONGEST_QUESTION) + "chess " * 100_000) == found("pain curse")


def test_every_rule_is_found_by_its_title():
    assert [each.id for each in all_rules() if each.id not in found(each.title)] == []


def test_every_rule_has_phrases_and_is_found_by_them():
    phrases = read_phrases()
    assert set(phrases) == {each.id for each in all_rules()}
    assert [phrase for id, asked in phrases.items() for phrase in asked if id not in found(phrase)] == []


def test_no_rule_speaks_of_a_thing_listed_as_foreign_to_the_game():
    assert [entry.rule.id for entry in the_index().entries if FOREIGN in entry.terms] == []


WORDS = st.sampled_from(
    ["hit", "back", "totem", "out", "of", "gold", "i don't think so", "*", "2", "<foreign>"]
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(WORDS | st.text(max_size=12), max_size=10).map(" ".join))
def test_any_text_gives_distinct_rules_best_first(question):
    hits = search_rules(question)
    scores = [hit.score for hit in hits]
    assert scores == sorted(scores, reverse=True)
    assert all(0 < score <= 1 for score in scores)
    assert len({hit.rule.id for hit in hits}) == len(hits) <= 5
