from referee.rules import all_rules
from tests.referee.coverage_page import PAGE, UNPLAYABLE, page, shown


def test_every_rule_is_shown_by_a_test_or_has_a_reason_not_to_be():
    assert shown() ^ set(UNPLAYABLE) == {rule.id for rule in all_rules()}


def test_the_coverage_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m tests.referee.coverage_page"
