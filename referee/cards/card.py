"""A card: its type, when it may be played, whom it picks, what it costs and does, and how we know."""

from typing import Annotated, Literal

from msgspec import Meta

from referee import limits
from referee.cards.effects import Amount, CardType, Effects, Fact, Signed, Title, Word

Sentence = Annotated[str, Meta(max_length=limits.SENTENCE)]
Words = Annotated[tuple[Word, ...], Meta(max_length=limits.LIST)]
Phrases = Annotated[tuple[Title, ...], Meta(max_length=limits.LIST)]

TotemType = Literal["damage", "health", "mind"]
Rune = Literal["fire", "shield", "ice", "chaos"]
Price = Literal["fire", "shield", "ice", "chaos", "any", "card"]
Protection = Literal["negated", "ignored", "reduced"]
Evidence = Literal["rulebook", "two_sources", "one_source", "partial", "described"]
When = Literal[
    "any_time",
    "after_hit",
    "after_loss",
    "own_order_phase",
    "others_drink_phase",
    "others_drink_revealed",
    "in_round",
    "during_round",
    "ante_due",
    "fee_due",
    "attached",
    "as_rune",
    "never",
]
"""A card's printed condition, where its type and effects do not already say it.

`after_hit` is a hit-back's window, and `after_loss` follows any Fortitude loss. `in_round` is for players
still in the Round, `during_round` for anyone. On `others_drink_phase` and `others_drink_revealed` the
drinker is the target.
"""

CHARACTER_TYPES: tuple[CardType, ...] = ("action", "sometimes", "anytime", "gambling", "cheating")
DRINK_DECK_TYPES: tuple[CardType, ...] = ("drink", "drink_event", "tavern_event")
TOTEM: tuple[CardType, ...] = ("totem",)
SEA_EVENT: tuple[CardType, ...] = ("sea_event",)
EVENT_TYPES: tuple[CardType, ...] = ("drink_event", "tavern_event", "sea_event")


class Picks(Fact, frozen=True, kw_only=True):
    """Whom `target` stands for. The default is one other player."""

    up_to: Amount = 1
    spelled: bool = False
    anyone: bool | None = False
    """Whether the card's own player may be picked; `None` when that is unknown."""
    unsure: bool = False
    """The printed card may allow more than `up_to`."""


class Cost(Fact, frozen=True, kw_only=True):
    """Paid as the card is played, and never given back."""

    gold: Amount = 0
    counter: Word | None = None
    amount: Amount = 0
    spelled: bool = False
    discard: Literal["maledictions", "maledictions_and_more_cards"] | None = None
    """Any number of Maledictions, given as the move's `count`."""


class PowerUp(Fact, frozen=True, kw_only=True):
    cost: Annotated[tuple[Price, ...], Meta(max_length=limits.RUNES_IN_A_PRICE)] | None = None
    effects: Effects | None = None
    instead: bool = False
    """These effects replace the card's own."""
    picks: Picks | None = None


class Mode(Fact, frozen=True, kw_only=True):
    """One of a card's alternative uses. The card's own `effects` follow whichever is used."""

    name: Word
    effects: Effects
    type: CardType | None = None
    when: When | None = None
    players: Literal["two", "more"] | None = None


class ForTraits(Fact, frozen=True, kw_only=True):
    """A Drink's numbers for a drinker with one of these traits."""

    traits: Words
    alcohol: Signed
    fortitude: Signed


class Card(Fact, frozen=True, kw_only=True):
    id: Annotated[str, Meta(min_length=1, max_length=2 * limits.TITLE)]
    title: Title
    owner: Word | None = None
    type: CardType | None = None
    also: CardType | None = None
    """A second printed type, as on an Action that is a Gambling Card too."""
    when: When | None = None
    picks: Picks = Picks()
    cost: Cost | None = None
    effects: Effects | None = None
    modes: Annotated[tuple[Mode, ...], Meta(max_length=limits.MODES)] = ()
    power_ups: Annotated[tuple[PowerUp, ...], Meta(max_length=limits.POWER_UPS)] = ()
    cannot_be: Annotated[tuple[Protection, ...], Meta(max_length=3)] = ()
    family: Word | None = None
    """Shared by retitled copies of one card."""
    only_affected_by: Word | None = None
    """The one family whose cards can answer this card."""
    malediction: bool = False
    ability: bool = False
    """Something that a character can do with no card from the hand."""
    boss: bool = False
    staple: bool = False
    by_effect: bool = False
    """It stands for an unknown card, for one play. It is never kept, and says only what that card does."""

    alcohol: Signed | None = None
    fortitude: Signed | None = None
    chaser: bool | None = None
    instead: ForTraits | None = None
    splits: bool = False
    """Mead's built-in split."""

    totem: TotemType | None = None
    needs: TotemType | None = None
    shown_before: Title | None = None
    """A totem that a rulebook shows firing this one, though their types are unknown."""
    level: Amount | None = None
    """A Sea Event's Encounter Level."""

    copies: Amount | None = None
    rules: Words = ()
    """Ids of the notes and rules about this card, cited whenever it is ruled on."""
    evidence: Evidence = "described"
    sources: Words = ()
    assumed: Phrases = ()
    """Facts above that no source states. Playing the card warns of them."""
    unknown: Phrases = ()
    """What else nobody knows, where it does not stop the card being played."""
    note: Sentence | None = None
