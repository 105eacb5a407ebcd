"""What can answer this card? Every card that the referee knows is tried, and listed by character."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from referee.cards.card import CHARACTER_TYPES, Card
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.roster import find_character
from referee.model.state import Settings
from referee.queries.circumstances import Circumstances
from referee.queries.facts import owner_name
from referee.queries.interactions import NO_CIRCUMSTANCES, USUAL_SETTINGS, findings, verdict_of
from referee.queries.simulation.card_names import (
    REST_OF_THE_COMBO,
    Against,
    is_one_totem,
    rows_meant,
    title_of,
)
from referee.queries.simulation.positions import Impossible
from referee.queries.simulation.trial import How
from referee.queries.simulation.unknowns import Row
from referee.queries.simulation.verdicts import Verdict
from referee.refusal import Refusal

_ANYONE = "Anyone"
Pace = Callable[[Iterable[Card]], Iterable[Card]]
"""Hands over the cards to try one by one. A server uses it to take turns with other requests."""


class Responder(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    verdict: Verdict
    how: How | None
    depends_on: str | None


class CharacterResponses(Struct, frozen=True, kw_only=True):
    character: str | None
    """Null for cards that anyone may hold, such as Maledictions."""
    name: str
    whole_deck: bool
    """When false, the character has other cards that the referee does not know."""
    cards: tuple[Responder, ...]
    """Those that answer it, then those that only interrupt, then those of which it is unknown."""


class Responses(Struct, frozen=True, kw_only=True):
    against: str
    characters: tuple[CharacterResponses, ...]


def responses_to(
    against: Against,
    library: Library | None = None,
    given: Circumstances = NO_CIRCUMSTANCES,
    settings: Settings = USUAL_SETTINGS,
    character: str | None = None,
    pace: Pace = iter,
) -> Responses | Refusal:
    """With a `character`'s id, only their cards and anyone's. Raises `Malformed`."""
    library = library or Library()
    try:
        rows = rows_meant(against, library)
        judge = _Judge(rows, replace(given, power_ups=()), settings)
        hands = [_of(owner, cards, judge, pace) for owner, cards in _hands(library, character).items()]
    except Impossible as impossible:
        return replace(impossible.refusal, can_overrule=False)
    return Responses(against=title_of(rows[0]), characters=tuple(hand for hand in hands if hand.cards))


class _Judge:
    """Cards that work alike are tried once."""

    def __init__(self, rows: list[Row], given: Circumstances, settings: Settings) -> None:
        self.rows, self.given, self.settings = rows, given, settings
        self._tried: dict[object, Responder] = {}

    def responder(self, card: Card) -> Responder:
        key = workings(card), card.staple, card.owner in (None, *(row[0].owner for row in self.rows))
        if key not in self._tried:
            first, *others = (self._against(card, row) for row in self.rows)
            if any(other.verdict != first.verdict for other in others):
                factor = REST_OF_THE_COMBO if is_one_totem(self.rows) else "whose card it is"
                first = replace(first, verdict="depends", depends_on=factor)
            self._tried[key] = first
        return replace(self._tried[key], id=card.id, title=card.title)

    def _against(self, card: Card, row: Row) -> Responder:
        no = Responder(id=card.id, title=card.title, verdict="no", how=None, depends_on=None)
        try:
            found = findings(card, row, self.given, self.settings)
        except Impossible as impossible:
            if impossible.refusal.code != "not_playable":
                raise
            return no
        verdict, first = verdict_of(found), found[0]
        if verdict == "unknown" or first.trial.accepted is None:
            return replace(no, verdict=verdict)
        factor = first.others[0][0].factor if verdict == "depends" else None
        return replace(no, verdict=verdict, how=first.trial.accepted.how, depends_on=factor)


def _hands(library: Library, character: str | None) -> dict[str | None, list[Card]]:
    held = [card for card in library.all() if card.type in (None, *CHARACTER_TYPES)]
    owners = [character] if character else dict.fromkeys(card.owner for card in held if card.owner)
    hands: dict[str | None, list[Card]] = {
        owner: [
            card for card in library.offered_to(owner) if card.owner == owner or (character and card.owner)
        ]
        for owner in owners
    }
    return hands | {None: [card for card in held if card.owner is None]}


def _of(owner: str | None, cards: list[Card], judge: _Judge, pace: Pace) -> CharacterResponses:
    known = find_character(owner or "")
    responders = [each for each in map(judge.responder, pace(cards)) if each.verdict != "no"]
    responders.sort(
        key=lambda each: (each.verdict == "unknown", each.how == "interrupt", each.verdict != "yes")
    )
    return CharacterResponses(
        character=owner,
        name=known.short_name if known else (cards and owner_name(cards[0])) or _ANYONE,
        whole_deck=bool(known and known.whole_deck),
        cards=tuple(responders),
    )
