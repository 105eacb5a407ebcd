"""Everything in flight: the turn, the stack of frames, and what has just happened.

Each log entry stores this whole, so a game stops and resumes anywhere. The engine edits a copy of each frame
in place, which is safe because every value inside a frame is immutable.
"""

from typing import Literal

from msgspec import Struct

from referee.cards.card import Card, Protection
from referee.cards.effects import AnyEffect, CardType, Signed

Phase = Literal["draw", "action", "order", "drink"]
PHASES: tuple[Phase, ...] = ("draw", "action", "order", "drink")
Cover = Literal["inn", "waived"]
INN, POT = "#inn", "#pot"
"""Payees that are not players. No player's id holds a `#`."""


class Value(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """It cannot hold itself, so the garbage collector need not go through a whole log of them."""


class Go(Value, frozen=True, kw_only=True):
    """What one active player has left to do this turn. Teammates share a turn and have a go each."""

    player: str
    drawn: bool = False
    actions: int = 1
    combos: int = 1
    orders: int = 1
    drunk: bool = False


class Turn(Value, frozen=True, kw_only=True):
    number: int
    player: str
    phase: Phase
    goes: tuple[Go, ...]


class Aim(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A player, or one of their Gizmos or Minions."""

    player: str
    companion: str | None = None


class Bound(Value, frozen=True, kw_only=True):
    """One effect on one player, with its number as it stands now."""

    step: int
    effect: AnyEffect
    player: str
    companion: str | None = None
    payee: str | None = None
    cover: Cover | None = None
    reduced: bool = False
    locked: bool = False
    """Can no longer be reduced or Ignored."""
    dormant: bool = False
    """It goes by a Piety range or a mark, and would not happen as things stand."""
    each: Signed | None = None
    """Its number for one Malediction, while it still goes by how many are held."""
    holders: tuple[str, ...] = ()
    """Whose Maledictions those are."""
    bearers: tuple[str, ...] = ()
    """Whose marks it goes by. A redirect changes neither these nor the holders."""


class Edit(Value, frozen=True, kw_only=True):
    """A change made to a Drink. They apply in order, on top of its printed numbers."""

    kind: Literal["add", "halve", "swap", "to_fortitude"]
    by: Signed = 0
    card: str | None = None
    """The title of the card that made it."""


class Drink(Value, frozen=True, kw_only=True):
    id: str
    revealer: str
    drinker: str
    cards: tuple[Card, ...]
    edits: tuple[Edit, ...] = ()
    ignored: bool = False
    may_split: bool = False
    cut_short: bool = False
    """A Chaser was due from a pile that by our count was empty."""
    score: int | None = None
    """A contest entry's score, once a split has frozen it."""


class Due(Value, frozen=True, kw_only=True):
    player: str
    amount: int
    cover: Cover | None = None


class Hit(Value, frozen=True, kw_only=True):
    """A Fortitude loss that has just happened, or just failed to: what a hit-back looks at."""

    victim: str
    lost: int
    title: str
    attacker: str | None = None
    id: str | None = None
    reduced: bool = False
    on_response: tuple[AnyEffect, ...] = ()


class Frame(
    Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="frame", gc=False
):
    pass


class Played(Frame, kw_only=True, tag="card"):
    """A card, combo or Event: waiting for responses, then working through its effects."""

    id: str
    player: str
    title: str
    type: CardType
    effects: tuple[Bound, ...]
    card: str | None = None
    rules: tuple[str, ...] = ()
    cannot_be: tuple[Protection, ...] = ()
    family: str | None = None
    only_affected_by: str | None = None
    combo: bool = False
    picked: tuple[Aim, ...] | None = None
    """Whom `target` stands for, on this card and on any added to it. `None` if it has had no one to pick."""
    attacker: str | None = None
    drinker: str | None = None
    added: tuple[str, ...] = ()
    """The titles of the cards added to it."""
    answering: str | None = None
    on_response: tuple[AnyEffect, ...] = ()
    interrupted: bool = False
    """Another card has been played on top of this one."""
    responders: tuple[str, ...] = ()
    defended: tuple[str, ...] = ()
    """Who has played a card to Ignore or reduce this one, Negated or not."""
    ignored_by: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    resolving: bool = False
    lost_gold: tuple[str, ...] = ()
    kept_gold: tuple[str, ...] = ()
    """Those whose Gold a combo does not lower, all told, whatever they pay on the way."""
    lost_fortitude: tuple[str, ...] = ()


class Drinks(Frame, kw_only=True, tag="drinks"):
    """Drinks that are turned up one by one, wait together and are drunk together."""

    source: Literal["pile", "deck"]
    to_reveal: tuple[str, ...] = ()
    drinks: tuple[Drink, ...] = ()
    chaser_due: bool = False
    chasers: bool = True
    shared_by: tuple[str, ...] = ()
    contest: bool = False
    from_event: bool = False
    cause: str | None = None
    """The card or Event that calls for them."""


class Payments(Frame, kw_only=True, tag="payments"):
    """Gold about to be lost to something other than a waiting card."""

    reason: Literal["ante", "fee", "winnings"]
    dues: tuple[Due, ...]
    rules: tuple[str, ...]
    caller: str | None = None
    payee: str | None = None
    cause: str | None = None
    """The card or Event that calls for them."""


class Round(Frame, kw_only=True, tag="round"):
    """A Round of Gambling. With a `winner` it is over, and waits for cards that react to a win."""

    gamblers: tuple[str, ...]
    controller: str | None
    last: str
    passed: tuple[str, ...] = ()
    only_cheating: bool = False
    no_leaving: bool = False
    winner: str | None = None
    taker: str | None = None
    claimed_with: str | None = None
    """The card by which the `taker` has the pot."""


class Contest(Frame, kw_only=True, tag="contest"):
    """A Drinking Contest between heats. `leaders` are those who may still win."""

    stake: int
    leaders: tuple[str, ...]
    stage: Literal["pour", "scored", "waking", "woken"] = "pour"
    cause: str | None = None
    """The Event whose stake it is, where it is no Drinking Contest."""
    ignored_by: tuple[str, ...] = ()


class LastChance(Frame, kw_only=True, tag="last_chance"):
    players: tuple[str, ...]
    final: bool = True
    """False between the heats of a contest, where nobody is removed yet."""


class Reveal(Frame, kw_only=True, tag="reveal"):
    """A card from a side deck that the table must report."""

    player: str
    what: str
    rules: tuple[str, ...] = ()
    cause: str | None = None
    """The card that calls for it."""


class Choice(Frame, kw_only=True, tag="choice"):
    player: str
    kind: str
    title: str
    about: str | None = None
    amount: int = 0


AnyFrame = Played | Drinks | Payments | Round | Contest | LastChance | Reveal | Choice


class Pending(Value, frozen=True, kw_only=True):
    turn: Turn
    frames: tuple[AnyFrame, ...] = ()
    hits: tuple[Hit, ...] = ()
