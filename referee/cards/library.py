"""The cards that one game knows: the catalogue, and what its table has described."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property

from rapidfuzz import fuzz, process

from referee.cards.card import CHARACTER_TYPES, DRINK_DECK_TYPES, Card
from referee.cards.catalogue import all_cards
from referee.cards.effects import CardType
from referee.cards.identity import place, workings
from referee.cards.roster import find_character
from referee.text import listed, name_key

SUGGESTIONS = 5


class NoSuchCard(Exception):
    """A name that fits no card, or several. Each suggestion is a name that fits one."""

    def __init__(self, name: str, suggestions: tuple[str, ...] = (), ambiguous: bool = False) -> None:
        if ambiguous:
            detail = f'"{name}" could be {listed(suggestions, "or")}.'
        else:
            hint = f' Did you mean "{suggestions[0]}"?' if suggestions else ""
            detail = f'No card called "{name}" is known.{hint}'
        super().__init__(detail)
        self.name = name
        self.suggestions = suggestions
        self.ambiguous = ambiguous


class Library:
    """Building one costs nothing: the described cards are indexed on first use."""

    def __init__(self, described: Iterable[Card] = ()) -> None:
        self.described = tuple(described)

    def find(self, name: str, owner: str | None = None, types: Collection[CardType] | None = None) -> Card:
        """By id or title, among `owner`'s cards first. `types` only settles a clash between titles."""
        card = self.by_id(name)
        if card is not None:
            return card
        cards = self.titled(name) or (self.titled(f"{name} Totem") if "totem" in (types or ()) else ())
        if not cards:
            return self._by_loose_id(name, owner, types)
        if len(cards) > 1:
            cards = _preferred(cards, owner, types)
        if len(cards) > 1 and not _count_as_one(cards):
            raise NoSuchCard(name, tuple(card.id for card in cards), ambiguous=True)
        return self._own_printing(cards[0], owner)

    def by_id(self, id: str) -> Card | None:
        if "/" not in id:
            return None
        card = _catalogue().by_id.get(id)
        if card is None:
            return self._index.by_id.get(id)
        return self._index.by_place.get(place(card), card)

    def titled(self, title: str) -> Sequence[Card]:
        """Every card of this title, whoever owns it, described ones first."""
        key = name_key(title)
        built_in = _catalogue().by_title.get(key, ())
        described = self._index.by_title.get(key)
        return self._with(described, built_in) if described else built_in

    def offered_to(self, character: str) -> tuple[Card, ...]:
        """The cards that this character may hold, apart from Maledictions."""
        own, staples = _deck(character)
        described = [card for card in self._index.cards if card.owner in (character, None) and _held(card)]
        if not described:
            return (*own, *staples)
        # A card of one's own hides an ownerless one of the same title, and either hides a staple.
        cards = sorted(self._with(described, own), key=lambda card: card.owner is None)
        by_title: dict[str, Card] = {}
        for card in (*cards, *staples):
            by_title.setdefault(name_key(card.title), card)
        return tuple(by_title.values())

    def of_type(self, *types: CardType) -> tuple[Card, ...]:
        return tuple(card for card in self.all() if card.type in types)

    def maledictions(self) -> tuple[Card, ...]:
        return tuple(self._with([card for card in self._index.cards if card.malediction], _maledictions()))

    def all(self) -> tuple[Card, ...]:
        if not self.described:
            return all_cards()
        return tuple((_catalogue().by_place | self._index.by_place).values())

    def with_card(self, card: Card) -> "Library":
        """This library and one more card, without indexing the others again."""
        index = _Index(())
        index.by_place, index.by_id = dict(self._index.by_place), dict(self._index.by_id)
        index.by_title = dict(self._index.by_title)
        index.add(card)
        library = Library(index.cards)
        library._index = index
        return library

    @cached_property
    def _index(self) -> "_Index":
        return _Index(self.described)

    def _with(self, described: Sequence[Card], built_in: Sequence[Card]) -> list[Card]:
        replaced = self._index.by_place
        return [*described, *(card for card in built_in if not replaced or place(card) not in replaced)]

    def _own_printing(self, card: Card, owner: str | None) -> Card:
        """Retitled copies are one card, so Gog's "I don't think so!" is his "Gog not think so!"."""
        if owner is None or card.family is None or card.owner in (owner, None):
            return card
        return next((own for own in self.offered_to(owner) if workings(own) == workings(card)), card)

    def _by_loose_id(self, name: str, owner: str | None, types: Collection[CardType] | None) -> Card:
        if "/" in name:
            for card in self.all():
                if name_key(card.id) == name_key(name):
                    return card
        # A Drink's title may run on after a comma, as "Fine Ambrosia, Nectar of the Gods" does.
        short = [
            c
            for c in self.of_type(*DRINK_DECK_TYPES)
            if name_key(c.title.partition(",")[0]) == name_key(name)
        ]
        if len(short) == 1:
            return short[0]
        raise NoSuchCard(name, self._suggestions(name, owner, types))

    def _suggestions(
        self, name: str, owner: str | None, types: Collection[CardType] | None
    ) -> tuple[str, ...]:
        cards = self.all()
        keys = [name_key(card.title) for card in cards]
        near = process.extract(name_key(name), keys, scorer=fuzz.WRatio, score_cutoff=70, limit=None)
        ranked = sorted(
            (-score - 6 * (cards[at].owner == owner) - 6 * (cards[at].type in (types or ())), at)
            for _, score, at in near
        )
        return tuple(dict.fromkeys(cards[at].title for _, at in ranked))[:SUGGESTIONS]


class _Index:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.by_place: dict[tuple[str, str], Card] = {}
        self.by_id: dict[str, Card] = {}
        self.by_title: dict[str, tuple[Card, ...]] = {}
        for card in cards:
            self.add(card)

    @property
    def cards(self) -> Iterable[Card]:
        return self.by_place.values()

    def add(self, card: Card) -> None:
        at = place(card)
        replaced, key = self.by_place.get(at), at[1]
        self.by_place[at] = self.by_id[card.id] = card
        self.by_title[key] = (*(other for other in self.by_title.get(key, ()) if other is not replaced), card)


@cache
def _catalogue() -> _Index:
    return _Index(all_cards())


@cache
def _maledictions() -> tuple[Card, ...]:
    return tuple(card for card in all_cards() if card.malediction)


def _deck(character: str) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    known = find_character(character)
    return _deck_of(known.id, known.whole_deck) if known else _deck_of("", False)


@cache
def _deck_of(owner: str, whole: bool) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A character's own catalogue cards, and the staples that they are likely to have besides."""
    own = tuple(card for card in all_cards() if card.owner == owner and _held(card))
    staples: dict[Card, Card] = {}
    for card in all_cards():
        if card.staple and not whole:
            staples.setdefault(workings(card), card)
    return own, tuple(staples.values())


def _held(card: Card) -> bool:
    return not card.malediction and (card.type is None or card.type in CHARACTER_TYPES)


def _preferred(
    cards: Sequence[Card], owner: str | None, types: Collection[CardType] | None
) -> Sequence[Card]:
    if types is not None:
        cards = [card for card in cards if card.type in types or card.type is None] or cards
    own = [card for card in cards if card.owner == owner] or [card for card in cards if card.owner is None]
    if own:
        return own
    # One player's own wording of a well-known card must not make its title ambiguous for everyone else.
    return [card for card in cards if card.evidence != "described"] or cards


def _count_as_one(cards: Sequence[Card]) -> bool:
    first = workings(cards[0])
    return all(workings(card) == first for card in cards[1:])
