"""The rules that the referee cites, in a player's words, and the search over them."""

from referee.rules.book import (
    Rule,
    Standing,
    Topic,
    all_rules,
    rule,
    rules_about,
    topics,
    weakest_standing,
)
from referee.rules.search.ranking import Hit, search_rules

__all__ = [
    "Hit",
    "Rule",
    "Standing",
    "Topic",
    "all_rules",
    "rule",
    "rules_about",
    "search_rules",
    "topics",
    "weakest_standing",
]
