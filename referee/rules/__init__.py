"""The rules that the referee cites, in a player's words."""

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

__all__ = ["Rule", "Standing", "Topic", "all_rules", "rule", "rules_about", "topics", "weakest_standing"]
