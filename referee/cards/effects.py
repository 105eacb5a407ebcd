"""What a card can do. Built-in and described cards are written in this one vocabulary.

A number that is `None` is unknown: the referee asks for it when the card is played.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee import limits

Amount = Annotated[int, Meta(ge=0, le=limits.AMOUNT)]
Signed = Annotated[int, Meta(ge=-limits.AMOUNT, le=limits.AMOUNT)]
Word = Annotated[str, Meta(min_length=1, max_length=limits.NAME)]
Title = Annotated[str, Meta(min_length=1, max_length=limits.TITLE)]

CardType = Literal[
    "action",
    "sometimes",
    "anytime",
    "gambling",
    "cheating",
    "drink",
    "drink_event",
    "totem",
    "prize",
    "sea_event",
    "tavern_event",
    "gear",
]
CardTypes = Annotated[tuple[CardType, ...], Meta(max_length=limits.LIST)]
Stat = Literal["fortitude", "alcohol", "gold"]
Token = Literal["pain_curse", "mind_hex", "power_jinx"]
Who = Literal["self", "target", "others", "all", "attacker", "drinker", "gamblers", "responders"]
"""`attacker` played the card being answered, or called the ante. `drinker` has the Drink being answered.
`responders` answer this card with a Sometimes Card, before it resolves or just after. On a Drink or an
Event, `self` drinks or reveals it."""
Holder = Literal["own", "target"]
"""Whose hand is counted: that of the player whom the effect reaches, or that of the player picked."""
Condition = Literal[
    "lost_gold",
    "kept_gold",
    "lost_fortitude",
    "holds_malediction",
    "gambler_holds_malediction",
    "player_called_ante",
    "marked",
    "unmarked",
]
"""Tested for each player whom the effect reaches, on what really happened. On an effect for `self`, a loss or
a mark may be that of anyone whom the card reaches."""


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Part of a card."""


class Range(Fact, frozen=True, kw_only=True):
    """A span of one of the player's own counters, such as Piety. Its ends are not numerals."""

    counter: Word
    least: Amount = 0
    most: Amount = limits.AMOUNT


class Effect(Fact, frozen=True, kw_only=True, tag_field="do"):
    who: Who = "self"
    only_if: Condition | None = None
    only_at: Range | None = None
    despite_ignore: bool = False


class Counted(Effect, frozen=True, kw_only=True):
    amount: Amount | None = None
    spelled: bool = False
    per_count: bool = False
    per_malediction: Holder | None = None


class Shift(Effect, frozen=True, kw_only=True):
    by: Signed | None = None
    spelled: bool = False
    per_count: bool = False
    per_malediction: Holder | None = None


# On players


class Fortitude(Shift, frozen=True, kw_only=True, tag="fortitude"):
    """Gain or lose Fortitude."""


class Alcohol(Shift, frozen=True, kw_only=True, tag="alcohol"):
    """Gain or lose Alcohol Content."""


class Counter(Shift, frozen=True, kw_only=True, tag="counter"):
    """Move a named counter, such as `piety` or `marks`."""

    name: Word


class Pay(Counted, frozen=True, kw_only=True, tag="pay"):
    """Pay Gold. `self` as payee is the card's player. With `one_by_one` each Gold is a payment of its own."""

    to: Literal["self", "target", "inn", "pot"]
    one_by_one: bool = False


class GainGold(Counted, frozen=True, kw_only=True, tag="gain_gold"):
    """Take Gold from the Inn."""


class Draw(Counted, frozen=True, kw_only=True, tag="draw"):
    """Draw from one's own Character Deck."""


class Discard(Counted, frozen=True, kw_only=True, tag="discard"):
    """Discard cards other than Maledictions."""


class Malediction(Counted, frozen=True, kw_only=True, tag="malediction"):
    """Draw Maledictions."""


class DiscardMalediction(Counted, frozen=True, kw_only=True, tag="discard_malediction"):
    """Discard Maledictions."""


class Debuff(Effect, frozen=True, kw_only=True, tag="debuff"):
    """Get one of Natyli's tokens. A `chosen` one is named by the card's player, as the card is played."""

    token: Literal[Token, "chosen"]


class Reveal(Effect, frozen=True, kw_only=True, tag="reveal"):
    """Turn up one totem or rune."""

    what: Literal["totem", "rune"]


class Look(Effect, frozen=True, kw_only=True, tag="look"):
    """Show one's hand to the card's player alone."""


class Companion(Counted, frozen=True, kw_only=True, tag="companion"):
    """Bring a Gizmo or Minion with `amount` Fortitude into play."""

    kind: Literal["gizmo", "minion"]


class ExtraAction(Effect, frozen=True, kw_only=True, tag="extra_action"):
    """Play one more Action Card in this Action Phase, if it is one's own."""


class EndTurn(Effect, frozen=True, kw_only=True, tag="end_turn"):
    """The turn ends, whoever's it is. Whatever is still waiting is discarded."""


class Stay(Counted, frozen=True, kw_only=True, tag="stay"):
    """The card stays in play. With an `amount` it takes that much off the next Fortitude loss, and goes."""

    amount: Amount | None = 0
    until_loss: bool = False
    """It goes at the next Fortitude loss even with no `amount` to take off."""


class ReturnToHand(Effect, frozen=True, kw_only=True, tag="return_to_hand"):
    """The card goes back to its player's hand."""


class Offer(Effect, frozen=True, kw_only=True, tag="offer"):
    """Ask whether to go on. Whoever declines is left out of the rest of the card."""


class Manual(Effect, frozen=True, kw_only=True, tag="manual"):
    """The table enters the outcome when the card resolves. With `stats`, it affects only those."""

    stats: Annotated[tuple[Stat, ...], Meta(max_length=3)] = ()


class Unknown(Effect, frozen=True, kw_only=True, tag="unknown"):
    """The card does more here, and nobody has told the referee what."""


# Drinking


class TakeDrink(Effect, frozen=True, kw_only=True, tag="drink"):
    """Drink once, all together. `shared` turns up one Drink and gives everyone a copy."""

    source: Literal["pile", "deck"] = "pile"
    shared: bool = False
    chasers: bool = True


class OrderMore(Counted, frozen=True, kw_only=True, tag="order"):
    """Order extra Drinks in this Order a Drink Phase."""


class GiveDrinks(Counted, frozen=True, kw_only=True, tag="give_drinks"):
    """Put face-down Drinks on other players' piles, split at will. With no `amount`, any number."""

    source: Literal["pile", "deck"] = "deck"


class ReplacePile(Effect, frozen=True, kw_only=True, tag="replace_pile"):
    """Shuffle a Drink Me! Pile that is not empty into the Drink Deck, and take one new card."""


class Contest(Counted, frozen=True, kw_only=True, tag="contest"):
    """Hold a Drinking Contest. Everyone else pays its winner `amount`."""


class CollectIfAwake(Counted, frozen=True, kw_only=True, tag="collect_if_awake"):
    """After a last chance, if still awake, collect `amount` from everyone else."""


class Fight(Effect, frozen=True, kw_only=True, tag="fight"):
    """Each player may play one Action Card against this Event. Everyone Ignores those cards."""


# Answers to a Drink


class IgnoreDrink(Effect, frozen=True, kw_only=True, tag="ignore_drink"):
    """Ignore a Drink that one is about to drink."""


class PassDrink(Effect, frozen=True, kw_only=True, tag="pass_drink"):
    """Hand one's Drink to another player."""

    who: Who = "target"


class SplitDrink(Effect, frozen=True, kw_only=True, tag="split_drink"):
    """Share one's Drink with another player, half each, rounded up."""

    who: Who = "target"


class AlterDrink(Shift, frozen=True, kw_only=True, tag="alter_drink"):
    """Change the Alcohol of anyone's Drink. Taking away stops at 0."""


class SwapDrink(Counted, frozen=True, kw_only=True, tag="swap_drink"):
    """Replace the printed effects of another player's Drink with `amount` Alcohol."""


class DrinkToFortitude(Effect, frozen=True, kw_only=True, tag="drink_to_fortitude"):
    """One's Drink gives Fortitude in place of its Alcohol."""


# Answers to a card or a payment


class Negate(Effect, frozen=True, kw_only=True, tag="negate"):
    """Negate a card of one of these types."""

    vs: CardTypes
    only_drink_changes: bool = False


class Ignore(Effect, frozen=True, kw_only=True, tag="ignore"):
    """Ignore a card of a type in `vs` that affects one of `stats`; with no `stats`, any that reaches one.

    `unsure` names the lists that may be longer on the printed card. `shown_against` names cards that a
    rulebook shows it Ignoring, whatever they turn out to affect.
    """

    vs: CardTypes = ("action", "sometimes", "anytime")
    stats: Annotated[tuple[Stat, ...], Meta(max_length=3)] = ()
    unsure: Annotated[tuple[Literal["vs", "stats"], ...], Meta(max_length=2)] = ()
    shown_against: Annotated[tuple[Title, ...], Meta(max_length=limits.LIST)] = ()


class Redirect(Effect, frozen=True, kw_only=True, tag="redirect"):
    """Send one's Fortitude loss to a `target`, who cannot be the attacker, or back to the `attacker`."""

    who: Who = "target"


class ShareLoss(Effect, frozen=True, kw_only=True, tag="share_loss"):
    """Divide one's Fortitude loss with the attacker, half each, rounded up."""


class Reduce(Counted, frozen=True, kw_only=True, tag="reduce"):
    """Lose `amount` less Fortitude to a card; with `down_to`, lose just `amount`."""

    vs: CardTypes = ("action", "sometimes", "anytime")
    down_to: bool = False


class InnPays(Effect, frozen=True, kw_only=True, tag="inn_pays"):
    """The Inn covers one payment."""


class Waive(Effect, frozen=True, kw_only=True, tag="waive"):
    """One payment is not made at all."""


# Gambling


class StartRound(Effect, frozen=True, kw_only=True, tag="start_round"):
    """Start a Round of Gambling, in control. Everyone antes."""

    no_leaving: bool = False


class TakeControl(Effect, frozen=True, kw_only=True, tag="take_control"):
    """Take control of the Round."""

    only_cheating_beats: bool = False


class Ante(Counted, frozen=True, kw_only=True, tag="ante"):
    """An ante falls due."""


class LeaveRound(Effect, frozen=True, kw_only=True, tag="leave_round"):
    """Skip the ante that one owes, and leave the Round."""


class Eject(Effect, frozen=True, kw_only=True, tag="eject"):
    """Be put out of the Round."""

    who: Who = "target"


class WinRound(Effect, frozen=True, kw_only=True, tag="win_round"):
    """Win the Round at once."""


class EndRound(Effect, frozen=True, kw_only=True, tag="end_round"):
    """End the Round with no winner. The Inn takes the pot."""


class TakePot(Effect, frozen=True, kw_only=True, tag="take_pot"):
    """Take the pot that someone else has just won, or `half` of it, rounded up or down."""

    half: Literal["up", "down"] | None = None


class ResumeRound(Effect, frozen=True, kw_only=True, tag="resume_round"):
    """Play on, in control, in a Round that someone else has just won."""


class Skim(Counted, frozen=True, kw_only=True, tag="skim"):
    """Take Gold out of the pot."""


AnyEffect = (
    Fortitude
    | Alcohol
    | Counter
    | Pay
    | GainGold
    | Draw
    | Discard
    | Malediction
    | DiscardMalediction
    | Debuff
    | Reveal
    | Look
    | Companion
    | ExtraAction
    | EndTurn
    | Stay
    | ReturnToHand
    | Offer
    | Manual
    | Unknown
    | TakeDrink
    | OrderMore
    | GiveDrinks
    | ReplacePile
    | Contest
    | CollectIfAwake
    | Fight
    | IgnoreDrink
    | PassDrink
    | SplitDrink
    | AlterDrink
    | SwapDrink
    | DrinkToFortitude
    | Negate
    | Ignore
    | Redirect
    | ShareLoss
    | Reduce
    | InnPays
    | Waive
    | StartRound
    | TakeControl
    | Ante
    | LeaveRound
    | Eject
    | WinRound
    | EndRound
    | TakePot
    | ResumeRound
    | Skim
)
Effects = Annotated[tuple[AnyEffect, ...], Meta(max_length=limits.EFFECTS)]

DRINK_ANSWERS = (IgnoreDrink, PassDrink, SplitDrink, AlterDrink, SwapDrink, DrinkToFortitude)
LOSS_ANSWERS = (Redirect, ShareLoss, Reduce)


def names_the_target(effect: AnyEffect) -> bool:
    """Whether the card must pick somebody for this effect's sake."""
    return "target" in (effect.who, getattr(effect, "to", None), getattr(effect, "per_malediction", None))
