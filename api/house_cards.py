"""The packs that a server was started with. Each new game gets those cards that its table could play."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from api.settings import CannotStart
from referee import limits
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description
from referee.cards.descriptions.packs import Mistake, load_pack, read_pack
from referee.cards.roster import find_character
from referee.model.moves import Move, Setup, Sit
from referee.refusal import Malformed

log = logging.getLogger(__name__)
_CARD_NUMBER = re.compile(r"^cards\[(\d+)\]")


class HouseCards:
    def __init__(self, packs: Iterable[Path]) -> None:
        """Where two packs describe one card, the later wins."""
        self._cards = {card.id: card for pack in packs for card in _sound_cards(pack)}
        if len(self._cards) > limits.DESCRIBED_CARDS:
            raise CannotStart(f"The packs may hold {limits.DESCRIBED_CARDS} cards in all.")

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self._cards.values())

    def with_them(self, setup: Setup) -> Setup:
        """For a setup whose own cards are known to be sound."""
        with self.added_to(setup) as laid:
            return laid

    def brought_to(self, move: Move) -> Move:
        """A latecomer gets their character's cards. Their own come first, and so win."""
        if not isinstance(move, Sit) or not (found := find_character(move.seat.character)):
            return move
        theirs = (as_description(card) for card in self._cards.values() if card.owner == found.id)
        return replace(move, cards=(*move.cards, *theirs))

    @contextmanager
    def added_to(self, setup: Setup) -> Iterator[Setup]:
        """The setup's own cards come last, and so win. A mistake in one keeps its own number."""
        owners = {None, *(found.id for seat in setup.players if (found := find_character(seat.character)))}
        added = [as_description(card) for card in self._cards.values() if card.owner in owners]
        if len(added) + len(setup.cards) > limits.DESCRIBED_CARDS:
            room = limits.DESCRIBED_CARDS - len(added)
            raise Malformed("cards", f"Beside this server's own packs, there is room for {room}.")
        try:
            yield replace(setup, cards=(*added, *setup.cards))
        except Malformed as mistake:
            field = _CARD_NUMBER.sub(lambda found: f"cards[{int(found[1]) - len(added)}]", mistake.field)
            raise Malformed(field, mistake.detail) from None


def open_pack(
    path: Path, warn: Callable[[str], object] = log.warning
) -> tuple[tuple[Card, ...], list[Mistake]]:
    """Raises `CannotStart` when the file is no pack at all."""
    warnings: list[str] = []
    try:
        with path.open("rb") as file:
            descriptions = read_pack(file.read(limits.PACK_BYTES + 1), warnings)
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
    except Malformed as error:
        raise CannotStart(f"{path}: {error}") from None
    for warning in warnings:
        warn(f"{path}: {warning}")
    return load_pack(descriptions)


def _sound_cards(path: Path) -> tuple[Card, ...]:
    cards, mistakes = open_pack(path)
    if mistakes:
        more = f" (`referee pack check` lists all {len(mistakes)} mistakes)" if mistakes[1:] else ""
        raise CannotStart(f"{path}: {mistakes[0]}{more}")
    return cards
