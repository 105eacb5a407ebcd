"""Where a game stands. A hidden zone is a count."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.cards.card import Card, Rune
from referee.cards.effects import Token
from referee.model.pending import Pending

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Out = Literal["passed_out", "broke", "left"]
PrizePlace = Literal["inn", "pot", "bin"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    """The open questions on which tables differ. The first entry records every one."""

    play_before_refill: bool = False
    """Q-1: other players may play cards while the active player discards and draws."""
    hit_back_after_negated_defence: bool = True
    """Q-3: a player whose Ignore or reduction was Negated may still hit back."""
    shield_bars_hit_back: bool = True
    """Q-4: an automatic shield counts as reducing the loss."""
    ignores_cover_anytime: bool = False
    """Q-5: cards that Ignore Action and Sometimes Cards also Ignore Anytime Cards."""
    broke_players_share: bool = True
    """Q-6: a player at 0 Gold shares in the Gold of one who passes out at the same time."""
    inn_pays_whole: bool = True
    """Q-14: a pay-from-the-Inn card covers the whole payment, not just 1 Gold."""
    drink_deck_size: Annotated[int, Meta(ge=1, le=1000)] = 30
    track_drink_piles: bool = True
    """When false, no order need be reported, and no warning comes of a count of hidden cards."""
    assume_passes: bool = False
    """A Gambling or Cheating Card passes for those who sit before its player."""
    keep_score: bool = False
    """There are no turns: the table enters changes, and nothing waits but a last chance."""


class InPlay(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    title: str
    shield: Count | None = None
    """What it takes off the next Fortitude loss, at which it goes."""


class Player(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    id: str
    name: str
    character: str
    fortitude: Count
    alcohol: Count
    gold: Count
    hand: Count
    maledictions: Count
    drink_me: Count
    out: Out | None
    debuffs: tuple[Token, ...]
    runes: tuple[Rune, ...]
    totems: tuple[str, ...]
    in_play: tuple[InPlay, ...]
    traits: tuple[str, ...] | None
    counters: dict[str, int]
    companions: dict[str, Count]
    prizes: tuple[str, ...]
    team: str | None
    boss: bool
    max_fortitude: Count
    hand_size: Count
    actions: Count
    deck_size: Count
    decks: dict[str, Count]
    """Cards left in the `character`, `totem` and `rune` decks."""
    played: dict[str, Count]
    """Copies of each card played since the Character Deck was last shuffled."""


class State(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    seq: int
    players: tuple[Player, ...]
    pending: Pending
    pot: Count
    inn: int
    """What the Inn has taken in, less what it has paid out. Stashes, pot and Inn keep one total."""
    over: bool
    winners: tuple[str, ...]
    drink_deck: Count
    malediction_deck: Count
    prizes: dict[str, PrizePlace]
    """The Prizes that no player holds."""
    tavern: str | None
    sea_counters: Count | None
    cards: tuple[Card, ...]
    """What the table has described."""
    settings: Settings
