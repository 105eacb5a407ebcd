"""What the table can tell the referee: a setup, then moves."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from referee import limits
from referee.cards.card import Phrases, Sentence, Words
from referee.cards.effects import Amount, Signed, Title, Word
from referee.model.pending import Phase
from referee.model.state import Out, Settings

Description = dict[str, Any]
CardRef = Annotated[str, Meta(min_length=1, max_length=2 * limits.TITLE)] | Description
"""A card's id or title, or its description on the spot."""
CardRefs = Annotated[tuple[CardRef, ...], Meta(max_length=limits.LIST)]
Who = Annotated[str, Meta(min_length=1, max_length=limits.TITLE)]
Targets = Annotated[tuple[Who, ...], Meta(max_length=limits.TARGETS)]
Held = Annotated[int, Meta(ge=0, le=limits.CARDS_HELD)]
Gold = Annotated[int, Meta(ge=0, le=limits.GOLD)]
SignedGold = Annotated[int, Meta(ge=-limits.GOLD, le=limits.GOLD)]


class Input(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class Values(Input, frozen=True, kw_only=True):
    """Any of a player's tracked values. In `counters` and `companions`, `None` removes an item."""

    fortitude: Amount | UnsetType = UNSET
    alcohol: Amount | UnsetType = UNSET
    gold: Gold | UnsetType = UNSET
    hand: Held | UnsetType = UNSET
    maledictions: Held | UnsetType = UNSET
    drink_me: Held | UnsetType = UNSET
    out: Out | UnsetType | None = UNSET
    debuffs: Words | UnsetType = UNSET
    runes: Words | UnsetType = UNSET
    totems: Phrases | UnsetType = UNSET
    in_play: Phrases | UnsetType = UNSET
    traits: Words | UnsetType = UNSET
    prizes: Phrases | UnsetType = UNSET
    counters: Annotated[dict[Word, Signed | None], Meta(max_length=limits.LIST)] | UnsetType = UNSET
    companions: Annotated[dict[Word, Amount | None], Meta(max_length=limits.LIST)] | UnsetType = UNSET
    max_fortitude: Annotated[int, Meta(ge=1, le=limits.AMOUNT)] | UnsetType = UNSET
    hand_size: Amount | UnsetType = UNSET
    actions: Amount | UnsetType = UNSET


class Seat(Values, frozen=True, kw_only=True):
    character: Title
    name: Word | None = None
    """The character's short name, unless given."""
    id: Who | None = None
    """Accepted so that a state's player can be sent back. The id always follows from the name."""
    team: Word | None = None
    boss: bool = False


class Synced(Values, frozen=True, kw_only=True):
    """Whom these values are for is given as `id`, `player` or `name`."""

    id: Who | None = None
    player: Who | None = None
    name: Who | None = None


class TurnAt(Input, frozen=True, kw_only=True):
    player: Who | None = None
    phase: Phase = "draw"
    number: Annotated[int, Meta(ge=1, le=100_000)] | None = None


class Variants(Input, frozen=True, kw_only=True):
    """Team games and Boss Battle are chosen on the seats, with `team` and `boss`."""

    prizes: Phrases = ()
    tavern: Title | None = None
    """Pub Crawl: where the party starts."""
    sea_events: bool = False


class Setup(Input, frozen=True, kw_only=True):
    players: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=limits.PLAYERS)]
    turn: TurnAt = TurnAt()
    cards: Annotated[tuple[Description, ...], Meta(max_length=limits.DESCRIBED_CARDS)] = ()
    settings: Settings = Settings()
    variants: Variants = Variants()


class BaseMove(Input, frozen=True, kw_only=True, tag_field="type"):
    overrule: Annotated[str, Meta(min_length=1, max_length=limits.SENTENCE)] | None = None


class PlayerMove(BaseMove, frozen=True, kw_only=True):
    """A move that only its player, or the whole table, may send."""

    player: Who


class TableMove(BaseMove, frozen=True, kw_only=True):
    player: Who | None = None
    """Who says so, if that matters to you. A card described with no `owner` is theirs."""


class Draw(PlayerMove, frozen=True, kw_only=True, tag="draw"):
    """Discard and Draw."""

    discard: Held = 0


class Purchase(Input, frozen=True, kw_only=True):
    """One power-up, counted from 1. With no `pay`, the referee picks the runes where only one way fits."""

    number: Annotated[int, Meta(ge=1, le=limits.AMOUNT)]
    pay: Phrases | None = None


class Play(PlayerMove, frozen=True, kw_only=True, tag="play"):
    """Play a card."""

    card: CardRef
    targets: Targets | None = None
    answering: Who | None = None
    power_ups: Annotated[tuple[Purchase, ...], Meta(max_length=limits.LIST)] = ()
    count: Amount | None = None
    discard: Held | None = None
    """Other cards discarded as a cost."""
    mode: Word | None = None
    attach: CardRefs = ()
    """Maledictions added to this card."""
    protects: Who | None = None
    """The teammate to defend."""
    debuffs: Words = ()
    """A token for each Debuff of the player's choice, in printed order. Any left out are asked for."""


class Combo(PlayerMove, frozen=True, kw_only=True, tag="combo"):
    """Play a Totem Combo."""

    totems: CardRefs
    targets: Targets | None = None
    """Left to right. `|` ends the picks of a totem that may pick fewer."""
    debuffs: Words = ()
    count: Amount | None = None


class Order(PlayerMove, frozen=True, kw_only=True, tag="order"):
    """Order one Drink."""

    target: Who | None = None


class Drink(PlayerMove, frozen=True, kw_only=True, tag="drink"):
    """Begin the Drink Phase by turning up a card; none when the pile is empty."""

    card: CardRef | None = None


class Reveal(PlayerMove, frozen=True, kw_only=True, tag="reveal"):
    """Report a card that the referee is waiting for. A totem may go unnamed."""

    card: CardRef | None = None


class Result(Input, frozen=True, kw_only=True):
    """What a card did to one player or companion, as gains and losses."""

    player: Who
    fortitude: Signed = 0
    alcohol: Signed = 0
    gold: Signed = 0
    hand: Signed = 0
    maledictions: Signed = 0


class Choose(PlayerMove, frozen=True, kw_only=True, tag="choose"):
    """Answer a choice that the referee is waiting for."""

    option: Title | None = None
    targets: Targets | None = None
    results: Annotated[tuple[Result, ...], Meta(max_length=limits.TARGETS)] = ()


class Pass(BaseMove, frozen=True, kw_only=True, tag="pass"):
    """Pass in a Round of Gambling."""

    player: Who | None = None
    all: bool = False


class EndTurn(PlayerMove, frozen=True, kw_only=True, tag="end_turn"):
    """Hand over to the next player."""


class Leave(PlayerMove, frozen=True, kw_only=True, tag="leave"):
    """Go home."""


class Reshuffle(TableMove, frozen=True, kw_only=True, tag="reshuffle"):
    """The Drink Deck ran out."""


class Resolve(TableMove, frozen=True, kw_only=True, tag="resolve"):
    """Nobody responds to the topmost thing."""


class Settle(TableMove, frozen=True, kw_only=True, tag="settle"):
    """Nobody responds to anything."""


class Crawl(TableMove, frozen=True, kw_only=True, tag="crawl"):
    """Pub Crawl: the party moves to another tavern."""

    tavern: Title


class Describe(TableMove, frozen=True, kw_only=True, tag="describe"):
    """Teach this game a `card`, or the facts that one lacks; or several `cards`, in order."""

    card: Description | None = None
    cards: Annotated[tuple[Description, ...], Meta(max_length=limits.DESCRIBED_CARDS)] = ()


class Sit(TableMove, frozen=True, kw_only=True, tag="sit"):
    """Seat a latecomer. Values that are left out are those of a new game."""

    seat: Seat
    after: Who | None = None
    """The player whose turn comes before theirs. The last one, unless given."""
    cards: Annotated[tuple[Description, ...], Meta(max_length=limits.DESCRIBED_CARDS)] = ()
    """Described cards that they bring. Any that this game has described already stay as they are."""


class Rename(BaseMove, frozen=True, kw_only=True, tag="rename"):
    """Put a player's name right. Their id stays."""

    player: Who
    name: Word


class Holdings(Input, frozen=True, kw_only=True):
    """Things in front of a player. A null totem is a nameless one, and "Shield" in play stops 1 Fortitude."""

    debuffs: Words = ()
    runes: Words = ()
    totems: Annotated[tuple[Title | None, ...], Meta(max_length=limits.LIST)] = ()
    in_play: Phrases = ()


class Shifts(Input, frozen=True, kw_only=True):
    """Gains and losses. Each stops at the end of its track."""

    fortitude: Signed = 0
    alcohol: Signed = 0
    gold: SignedGold = 0
    maledictions: Signed = 0


class AnyShifts(Shifts, frozen=True, kw_only=True):
    hand: Signed = 0
    drink_me: Signed = 0
    max_fortitude: Signed = 0
    hand_size: Signed = 0
    actions: Signed = 0
    counters: Annotated[dict[Word, Signed], Meta(max_length=limits.LIST)] | UnsetType = UNSET
    companions: Annotated[dict[Word, Signed], Meta(max_length=limits.LIST)] | UnsetType = UNSET


class Adjust(BaseMove, frozen=True, kw_only=True, tag="adjust"):
    """Put tracked values right by hand. It sets nothing off."""

    player: Who
    set: Values | None = None
    by: AnyShifts | None = None
    gains: Holdings | None = None
    loses: Holdings | None = None
    reason: Sentence | None = None


class PlayerChange(Input, frozen=True, kw_only=True):
    player: Who
    by: Shifts = Shifts()
    gains: Holdings | None = None
    loses: Holdings | None = None


class GainOrLoss(BaseMove, frozen=True, kw_only=True, tag="change"):
    """What a card did that nobody entered. It sets off shields and Debuffs, as a real gain or loss does."""

    player: Who | None = None
    by: Shifts | None = None
    gains: Holdings | None = None
    loses: Holdings | None = None
    changes: Annotated[tuple[PlayerChange, ...], Meta(max_length=limits.TARGETS)] = ()
    """For several players at once."""
    pot: SignedGold = 0
    """A gain or loss of the pot. The Inn makes up any difference."""


class SomeSettings(Input, frozen=True, kw_only=True):
    """Any of a game's settings."""

    play_before_refill: bool | UnsetType = UNSET
    hit_back_after_negated_defence: bool | UnsetType = UNSET
    shield_bars_hit_back: bool | UnsetType = UNSET
    ignores_cover_anytime: bool | UnsetType = UNSET
    broke_players_share: bool | UnsetType = UNSET
    inn_pays_whole: bool | UnsetType = UNSET
    drink_deck_size: Annotated[int, Meta(ge=1, le=1000)] | UnsetType = UNSET
    track_drink_piles: bool | UnsetType = UNSET
    assume_passes: bool | UnsetType = UNSET
    keep_score: bool | UnsetType = UNSET


class HouseRules(TableMove, frozen=True, kw_only=True, tag="house_rules"):
    """Change settings in the middle of a game."""

    set: SomeSettings
    turn: TurnAt | None = None
    """The turn that starts, when `keep_score` is switched off."""


class Sync(BaseMove, frozen=True, kw_only=True, tag="sync"):
    """Catch up after play that nobody entered."""

    players: (
        Annotated[tuple[Synced, ...], Meta(max_length=limits.PLAYERS)]
        | Annotated[dict[Who, Values], Meta(max_length=limits.PLAYERS)]
    ) = ()
    turn: TurnAt | None = None
    pot: Gold | None = None
    """It means that a Round is running. In the same turn, one that was running goes on as it was."""
    sea_counters: Amount | None = None
    """Progress Counters left on the Sea Event Deck. Giving them brings that deck into the game."""
    reason: Sentence | None = None


class EndGame(TableMove, frozen=True, kw_only=True, tag="end_game"):
    """The table stops."""

    winners: Targets = ()


Move = (
    Draw
    | Play
    | Combo
    | Order
    | Drink
    | Reveal
    | Choose
    | Pass
    | EndTurn
    | Leave
    | Reshuffle
    | Resolve
    | Settle
    | Crawl
    | Describe
    | Adjust
    | Sync
    | EndGame
    | Sit
    | Rename
    | GainOrLoss
    | HouseRules
)
