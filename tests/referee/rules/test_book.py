import re

import pytest

from referee.rules import all_rules, rule, rules_about, topics, weakest_standing

# Ids are cited in stored games, so a series may grow but never loses or renumbers a rule.
SERIES = {
    "SETUP": 14, "TURN": 11, "DRAW": 6, "CARD": 16, "LIMIT": 5, "AFFECT": 8, "TIMING": 13, "NEGATE": 8,
    "IGNORE": 9, "HIT": 11, "GOLD": 4, "LOSE": 15, "GAMBLE": 34, "DRINK": 33, "CONTEST": 11, "MENU": 5,
    "Q": 26, "TOTEM": 13, "RUNE": 7, "MAL": 11, "DEBUFF": 15, "REDIRECT": 4, "NOTE": 26, "TEAM": 13,
    "DRAGON": 2, "BOSS": 9, "PRIZE": 12, "CRAWL": 5, "SEA": 9, "EXTRA": 4, "OTTO": 3, "GIZMO": 8,
    "MINION": 3, "PIETY": 5, "MARK": 4, "KEET": 5, "LICH": 6, "BOMB": 2, "PETRIFY": 3, "TRAIT": 7,
    "GUEST": 4, "VQ": 25, "END": 4,
}  # fmt: skip


def test_every_id_of_every_series_is_there_once():
    expected = [f"{series}-{number}" for series, last in SERIES.items() for number in range(1, last + 1)]
    assert sorted(each.id for each in all_rules()) == sorted(expected)


@pytest.mark.parametrize("typed", ["RUNE-7", "rune-7", " Rune 7 ", "rune7", "RUNE – 7", "ＲＵＮＥ-７"])
def test_an_id_is_found_however_it_is_typed(typed):
    assert rule(typed).id == "RUNE-7"


@pytest.mark.parametrize("typed", ["", "-", "RUNE", "RUNE-8", "7"])
def test_an_unknown_id_finds_nothing(typed):
    assert rule(typed) is None


def test_a_rule_says_where_it_comes_from():
    pain_curse = rule("DEBUFF-2")
    assert (pain_curse.standing, pain_curse.source) == ("official", "Natyli's rulebook")
    assert (pain_curse.title, pain_curse.topic) == ("Pain Curse", "debuffs")


def test_rules_read_without_shorthand_or_ids():
    shorthand = re.compile(r"\b(F|AC|[A-Z]{3,}\d?|[A-Z]+-\d+)\b|\[[ABC]\]")
    assert [
        each.id for each in all_rules() if shorthand.search(f"{each.title} {each.text} {each.source}")
    ] == []


def test_titles_are_short_and_tell_rules_apart():
    titles = [each.title for each in all_rules()]
    assert len(set(titles)) == len(titles)
    assert max(map(len, titles)) <= 60


SETTLED = {"Q-6", "Q-11", "VQ-15", "VQ-16", "VQ-19", "VQ-20"}


def test_open_questions_and_nothing_else_are_defaults_and_say_so():
    for each in all_rules():
        is_open = each.id.startswith(("Q-", "VQ-")) and each.id not in SETTLED
        assert (each.standing == "default") == ("Our default" in each.text) == is_open, each.id


def test_related_rules_exist_and_point_back():
    for each in all_rules():
        for other in each.related:
            assert other != each.id
            assert each.id in rule(other).related, (each.id, other)


def test_topics_hold_their_own_rules():
    for topic in topics():
        assert {each.topic for each in topic.rules} == {topic.id}


def test_rules_about_a_card_come_best_attested_first():
    assert [each.id for each in rules_about("happy  little RUNES")] == ["AFFECT-8", "NOTE-8", "Q-4"]
    assert "NEGATE-4" in [each.id for each in rules_about("I DON’T THINK SO")]
    assert rules_about("No such card") == ()


@pytest.mark.parametrize(
    ("ids", "standing"),
    [
        (["RUNE-7"], "official"),
        (["RUNE-7", "TURN-6"], "second_hand"),
        (["CARD-12", "HIT-1"], "inferred"),
        (["RUNE-7", "Q-3", "CARD-12"], "default"),
        (["RUNE-7", "no such rule"], "official"),
        ([], None),
    ],
)
def test_a_ruling_is_as_sure_as_its_weakest_rule(ids, standing):
    assert weakest_standing(ids) == standing
