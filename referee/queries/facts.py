"""Finding cards, and all that is known of one."""

from typing import Any, Literal

from msgspec import Struct

from referee.cards.briefs import brief
from referee.cards.card import Card, Evidence
from referee.cards.descriptions.describe import as_description
from referee.cards.effects import AnyEffect, CardType
from referee.cards.gaps import Status, missing, missing_in_power_ups, status
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.roster import find_character
from referee.cards.search import search_cards
from referee.cards.summary import UNNAMED, summary
from referee.rules import Rule, Standing, rule, rules_about
from referee.text import listed

Kind = Literal[CardType, "malediction"]
MOST_CARDS = 2000
EVIDENCE: dict[Evidence, tuple[Standing | None, str]] = {
    "rulebook": ("official", "a rulebook that shows the card"),
    "two_sources": ("second_hand", "two fan sources that agree"),
    "one_source": ("second_hand", "one fan source"),
    "partial": ("inferred", "sources that give only part of the card"),
    "described": (None, "this table's own description"),
}
"""How sure each kind of evidence makes a card, and its source in words."""

_TYPE_RULES: dict[CardType | None, tuple[str, ...]] = {
    "action": ("TURN-5",),
    "sometimes": ("CARD-3",),
    "anytime": ("CARD-4",),
    "gambling": ("GAMBLE-8",),
    "cheating": ("GAMBLE-8", "GAMBLE-12"),
    "drink": ("DRINK-2",),
    "drink_event": ("DRINK-25", "DRINK-26"),
    "totem": ("TOTEM-4", "TOTEM-5"),
    "prize": ("PRIZE-3",),
    "sea_event": ("SEA-2",),
    "tavern_event": ("CRAWL-4",),
    "gear": ("GUEST-1",),
}
_EFFECT_RULES = {
    "ignore": ("IGNORE-3", "IGNORE-2", "IGNORE-4"),
    "ignore_drink": ("DRINK-17",),
    "leave_round": ("GAMBLE-16",),
    "negate": ("NEGATE-1",),
    "redirect": ("REDIRECT-1", "REDIRECT-2"),
    "reduce": ("HIT-3",),
    "order": ("DRINK-33",),
    "malediction": ("MAL-2",),
    "debuff": ("DEBUFF-1",),
}


class CardRow(Struct, frozen=True, kw_only=True, gc=False):
    """A card, as a list shows it."""

    id: str
    title: str
    owner: str | None
    owners: tuple[str, ...]
    """Every character known to have a card of this title that works the same way."""
    type: CardType | None
    summary: str
    """What it does and when, in the referee's own words."""
    brief: str = ""
    """What it does, in a few words."""
    nameless: bool = False
    """Nobody has said what it is called, so its title stands for a different card in each game."""
    status: Status
    evidence: Evidence
    missing: tuple[str, ...]
    """The paths of the facts that the table is asked for when it is played."""
    description: dict[str, Any]
    """The whole card, as a `describe` move, a setup's `cards` and a pack take it."""


class CardPage(CardRow, frozen=True, kw_only=True):
    """All that is known of a card."""

    copies: int | None
    sources: tuple[str, ...]
    assumed: tuple[str, ...]
    """Facts that no source states."""
    unknown: tuple[str, ...]
    """What else nobody knows, where it does not stop the card being played."""
    caveats: tuple[str, ...] = ()
    """`assumed` and `unknown` as sentences."""
    note: str | None
    rules: tuple[Rule, ...]
    """The rulebooks' notes on this card, then the rules that it works by."""


def find_cards(
    library: Library,
    query: str = "",
    character: str | None = None,
    kind: Kind | None = None,
    limit: int = MOST_CARDS,
) -> list[CardRow]:
    """Best match first. With no `query`, every card."""
    found = search_cards(query, library, character, MOST_CARDS)
    fitting = [card for card in found if kind is None or _is_of(card, kind)]
    return [CardRow(**_row(card, library)) for card in fitting[:limit]]


def described_rows(library: Library) -> list[CardRow]:
    return [CardRow(**_row(card, library)) for card in library.described]


def card_page(card: Card, library: Library) -> CardPage:
    return CardPage(
        **_row(card, library),
        copies=card.copies,
        sources=card.sources,
        assumed=card.assumed,
        unknown=card.unknown,
        caveats=caveats(card),
        note=card.note,
        rules=rules_for(card),
    )


def caveats(card: Card) -> tuple[str, ...]:
    assumed = [f"The referee assumes {listed(card.assumed)}."] if card.assumed else []
    return (*assumed, *([f"The sources leave open {listed(card.unknown)}."] if card.unknown else []))


def rules_for(card: Card) -> tuple[Rule, ...]:
    """Those about this very card first, then those that it works by."""
    tags = (str(effect.__struct_config__.tag) for effect in effects_of(card))
    ids = [
        *card.rules,
        *(each.id for each in rules_about(card.title)),
        *(id_ for tag in tags for id_ in _EFFECT_RULES.get(tag, ())),
        *(("DRINK-8",) if card.chaser else ()),
        *(("MAL-4", "MAL-3") if card.malediction else ()),
        *(("RUNE-4", "RUNE-5") if card.power_ups and card.owner == "melvyn" else ()),
        *(("NEGATE-8",) if card.cannot_be else ()),
        *_TYPE_RULES.get(card.type, ()),
    ]
    return tuple(dict.fromkeys(filter(None, map(rule, ids))))


def effects_of(card: Card) -> list[AnyEffect]:
    """Those of all its uses."""
    return [*(card.effects or ()), *(effect for mode in card.modes for effect in mode.effects)]


def owner_name(card: Card) -> str | None:
    character = find_character(card.owner or "")
    return character.short_name if character else card.owner


def _is_of(card: Card, kind: Kind) -> bool:
    return card.malediction if kind == "malediction" else kind in (card.type, card.also)


def _row(card: Card, library: Library) -> dict[str, Any]:
    alike = [other for other in library.titled(card.title) if workings(other) == workings(card)]
    return {
        "id": card.id,
        "title": card.title,
        "owner": card.owner,
        "owners": tuple(other.owner for other in alike if other.owner),
        "type": card.type,
        "summary": summary(card),
        "brief": brief(card),
        "nameless": card.title.startswith(UNNAMED),
        "status": status(card),
        "evidence": card.evidence,
        "missing": (*missing(card), *missing_in_power_ups(card)),
        "description": as_description(card),
    }
