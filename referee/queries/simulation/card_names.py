"""From the names and descriptions in a question to the cards that they stand for."""

from collections.abc import Sequence

from referee.cards.card import TOTEM, Card
from referee.cards.descriptions.describe import describe
from referee.cards.effects import CardType
from referee.cards.identity import workings
from referee.cards.library import Library, NoSuchCard
from referee.engine.objections import final
from referee.engine.table import unknown_card
from referee.model.moves import CardRef
from referee.queries.simulation.positions import Impossible
from referee.queries.simulation.situations import HARSH_TOTEM, LAST_TOTEM, MILD_TOTEM
from referee.queries.simulation.unknowns import Row
from referee.refusal import Malformed

REST_OF_THE_COMBO = "the other totems in the combo"
Named = CardRef | Card
Against = Named | Sequence[Named]


def cards_meant(named: Named, library: Library, field: str, kind: CardType | None = None) -> list[Card]:
    """Several where characters have different cards of one title. Raises `Impossible` or `Malformed`."""
    try:
        if isinstance(named, Card):
            return [named]
        if isinstance(named, str):
            return [library.find(named, None, kind and (kind,))]
        return [describe(named, library, None, kind)]
    except Malformed as error:
        raise error.within(field) from None
    except NoSuchCard as error:
        if not (error.ambiguous and isinstance(named, str)):
            raise Impossible(unknown_card(error).refusal) from None
        return list({workings(card): card for card in map(library.find, error.suggestions)}.values())


def rows_meant(against: Against, library: Library) -> list[Row]:
    """A totem by itself stands for any combo that has it: first for one in which it alone fires."""
    if isinstance(against, str | dict | Card):
        cards = cards_meant(against, library, "against")
        return _combos_with(cards[0]) if cards[0].type in TOTEM else [(card,) for card in cards]
    if not against:
        raise Malformed("against", "A combo needs its totems.")
    row = tuple(cards_meant(one, library, f"against[{at}]", "totem")[0] for at, one in enumerate(against))
    for card in row:
        if card.type not in TOTEM:
            raise Impossible(final("not_a_totem", f"“{card.title}” is not a totem.", "TOTEM-4").refusal)
    return [row] if len(row) > 1 else _combos_with(row[0])


def _combos_with(totem: Card) -> list[Row]:
    """It may come last, and so do nothing, behind a totem that does little or one that does every harm."""
    return [(first, LAST_TOTEM) for first in (totem, MILD_TOTEM, HARSH_TOTEM)]


def is_one_totem(rows: Sequence[Row]) -> bool:
    return rows[0][-1] is LAST_TOTEM


def title_of(row: Row) -> str:
    return " → ".join(card.title for card in row if card is not LAST_TOTEM)


def name_of(row: Row) -> str:
    return f"a Totem Combo with {title_of(row)}" if len(row) > 1 else f"“{row[0].title}”"
