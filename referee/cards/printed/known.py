"""A card that has been read, set beside the cards that are known already."""

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from referee.cards.card import Card, Picks
from referee.cards.effects import AnyEffect, Counted, Effects, Shift
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.printed.blanks import as_card
from referee.cards.printed.reading import Reading
from referee.text import name_key

_ALIKE = 85
"""Of 100. The titles are in blackletter, and about one in five is misread in a letter or two."""


def recognise(title: str, owner: str | None, library: Library) -> Card | None:
    """The known card whose title this is: `owner`'s own if there is one, and otherwise anyone's."""
    cards = sorted(library.all(), key=lambda card: (card.owner != owner, card.owner is not None))
    keys = [name_key(card.title) for card in cards]
    nearest = process.extractOne(name_key(title), keys, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return cards[nearest[2]] if nearest and title.strip() else None


def agrees(reading: Reading, card: Card) -> bool:
    """Whether the words are read in full, and the card that they describe plays just as `card` does."""
    return not (reading.unread or reading.missing) and _play(as_card(reading.description)) == _play(card)


def _play(card: Card) -> Card:
    """Less what no ruling depends on."""
    jinxable = card.type == "action"
    return replace(
        workings(card),
        effects=_effects(card.effects, jinxable),
        picks=card.picks if jinxable else Picks(up_to=card.picks.up_to, anyone=card.picks.anyone),
        modes=tuple(replace(mode, name="", effects=_effects(mode.effects, jinxable)) for mode in card.modes),
        power_ups=tuple(replace(one, effects=_effects(one.effects, jinxable)) for one in card.power_ups),
    )


def _effects(effects: Effects | None, jinxable: bool) -> tuple[AnyEffect, ...]:
    return tuple(
        replace(effect, spelled=False) if isinstance(effect, Counted | Shift) and not jinxable else effect
        for effect in effects or ()
    )
