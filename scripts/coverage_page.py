"""Writes docs/coverage.md from the catalogue, the rules and the tests' `rules` marks."""

from collections import Counter

import click
import pytest
from environment import ROOT

from referee.cards.card import Card
from referee.cards.catalogue import all_cards
from referee.cards.gaps import status
from referee.cards.roster import characters
from referee.rules import all_rules, topics

PAGE = ROOT / "docs" / "coverage.md"
ALLIES = ("halden", "melvyn", "marah", "natyli")

_UNKNOWN = "its rules or numbers are not known"
# The rules that no test shows, and why.
UNPLAYABLE = {
    "SETUP-11": "the table picks its first player as it likes",
    "MENU-3": "the referee only counts the Drink Deck",
    "TEAM-1": "a list of formats",
    "TEAM-11": "what teammates say and show happens at the table",
    "DRAGON-1": _UNKNOWN,
    "DRAGON-2": _UNKNOWN,
    "VQ-2": _UNKNOWN,
    "EXTRA-1": _UNKNOWN,
    "EXTRA-2": _UNKNOWN,
    "EXTRA-3": "the referee only counts the Drink Deck",
    "EXTRA-4": "the referee only counts the Drink Deck",
    "OTTO-3": "the table operates Otto",
    "KEET-3": _UNKNOWN,
    "BOSS-4": _UNKNOWN,
    "SEA-8": _UNKNOWN,
    "KEET-1": "Artifacts are counted as Gold, not told apart",
    "VQ-21": "Artifacts are counted as Gold, not told apart",
    "BOMB-1": _UNKNOWN,
    "PETRIFY-1": "says which box Nerodia is from",
    "GUEST-2": _UNKNOWN,
    "GUEST-3": _UNKNOWN,
    "GUEST-4": "says who has no mechanic",
}

# Topic id: its name here, what the table supplies, and what is not supported.
PARTS = {
    "totems": ("Halden", "most of his cards and totems", ""),
    "runes": ("Melvyn", "most of his cards, and most power-up costs", ""),
    "maledictions": ("Marah", "most of her cards, and most Maledictions", ""),
    "debuffs": ("Natyli", "most of her cards", ""),
    "card-notes": ("Notes on single cards", "the numbers that the rulebooks leave out", ""),
    "teams": ("Team games", "the sides", "Two-Headed Dragon and the other named formats"),
    "boss-battle": ("Boss Battle", "the Boss's values and every Boss card", "the official Boss setup"),
    "prizes": ("Prize Variant", "which Prizes are in, and what each does", ""),
    "pub-crawl": ("Pub Crawl", "each crawl, and each tavern's Drinks and effect", "picking the next tavern"),
    "sea-events": (
        "Sea Events",
        "each Event, its level, and how a fight ends",
        "Dungeon Events, the Bar Deck",
    ),
    "gizmos-and-minions": ("Gizmos and Minions", "their Fortitude and effects, and wages", ""),
    "guests": (
        "Otto, Serena, Remy, Keet, the Lich King, Nitrel, Nerodia",
        "Otto's moves, Piety ranges, and what Artifacts, Bombs and Petrify do",
        "other side decks: use named counters and described cards",
    ),
}


class _Marks:
    """A pytest plugin that notes the rule ids of each test that is expected to run and pass."""

    def __init__(self) -> None:
        self.rules: set[str] = set()

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if not any(mark.name in ("skip", "skipif", "xfail") for mark in item.iter_markers()):
            self.rules.update(rule for mark in item.iter_markers("rules") for rule in mark.args)


def shown() -> set[str]:
    marks = _Marks()
    if pytest.main(["--collect-only", "-qqq", str(ROOT / "tests" / "referee")], plugins=[marks]):
        raise click.ClickException("The tests could not be collected.")
    return marks.rules


def _table(*rows: tuple[object, ...]) -> str:
    head, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([head, "|" + " --- |" * len(rows[0]), *body])


def _rules_table(tested: set[str]) -> str:
    by_topic = {topic.id: [rule.id for rule in topic.rules] for topic in topics()}
    base = [rule for topic, rules in by_topic.items() if topic not in PARTS for rule in rules]
    parts = [(("Base game", "which cards are played and turned up", ""), base)]
    parts += [(part, by_topic[topic]) for topic, part in PARTS.items()]
    rows = [
        (name, f"{len(tested & set(rules))} of {len(rules)}", supplied, unsupported or "–")
        for (name, supplied, unsupported), rules in parts
    ]
    return _table(("Part", "Rules that a test shows", "The table supplies", "Not supported"), *rows)


def _group(card: Card, whole: set[str]) -> str:
    if card.owner in whole:
        return f"The {len(whole)} whole decks"
    if card.owner in ALLIES or card.malediction:
        return (card.owner or "marah").title()
    if card.owner is not None:
        return "Other characters"
    return (
        "Drinks and Drink Events" if card.type in ("drink", "drink_event") else "Prizes, Events and the rest"
    )


def _cards_table() -> str:
    whole = {character.id for character in characters() if character.whole_deck}
    counts = Counter((_group(card, whole), status(card)) for card in all_cards())
    groups = dict.fromkeys(group for group, _ in counts)
    rows = [
        (group, *(counts[group, kind] for kind in ("automated", "assumed", "incomplete"))) for group in groups
    ]
    return _table(("Different cards in the catalogue", "Automated", "Assumed in part", "Incomplete"), *rows)


def _unshown_table() -> str:
    reasons: dict[str, list[str]] = {}
    for rule, reason in UNPLAYABLE.items():
        reasons.setdefault(reason, []).append(rule)
    return _table(
        ("Rules that no test shows", "Why"), *((", ".join(ids), why) for why, ids in reasons.items())
    )


def page(tested: set[str]) -> str:
    return f"""# What the referee covers

Generated by `python scripts/coverage_page.py` from the catalogue, the rules and the tests' marks. A
rule counts when a test plays it through the engine, with stand-in numbers where the real ones are unknown.

{_rules_table(tested)}

All {len(characters())} characters can be seated, and any card can be [described](cards.md).

{_cards_table()}

{_unshown_table()}
"""


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if the page is out of date.")
def main(check: bool) -> None:
    """Fails unless each rule has either a test or a reason for having none."""
    tested = shown()
    if amiss := tested ^ set(UNPLAYABLE) ^ {rule.id for rule in all_rules()}:
        raise click.ClickException(f"No such rule, or not just one of a test and a reason: {sorted(amiss)}")
    if not check:
        PAGE.write_text(page(tested), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page(tested):
        raise click.ClickException("docs/coverage.md is out of date. Run python scripts/coverage_page.py")


if __name__ == "__main__":
    main()
