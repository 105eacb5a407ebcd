"""One effect as one clause, addressed to the card's player."""

from msgspec.structs import replace

from referee import limits
from referee.cards import effects as fx
from referee.cards.card import Picks
from referee.cards.effects import AnyEffect, CardType, Condition
from referee.text import capitalized, counted, listed

TYPE_NAMES: dict[CardType, str] = {
    "action": "Action",
    "sometimes": "Sometimes",
    "anytime": "Anytime",
    "gambling": "Gambling",
    "cheating": "Cheating",
    "drink": "Drink",
    "drink_event": "Drink Event",
    "totem": "Totem",
    "prize": "Prize",
    "sea_event": "Sea Event",
    "tavern_event": "Tavern Event",
    "gear": "Gear",
}
_SUBJECTS = {
    "self": "you",
    "others": "each other player",
    "all": "everyone",
    "attacker": "the attacker",
    "drinker": "the drinker",
    "gamblers": "everyone in the Round",
    "responders": "each player who answers with a Sometimes Card",
}
_CONDITIONS: dict[Condition, str] = {
    "lost_gold": "if {they} lost Gold to this card",
    "kept_gold": "if {they} lost no Gold to this card",
    "lost_fortitude": "if {they} lost Fortitude to this card",
    "holds_malediction": "if {they} hold a Malediction",
    "gambler_holds_malediction": "if anyone in the Round holds a Malediction",
    "player_called_ante": "if a player called for the ante",
    "marked": "if {they} are marked",
    "unmarked": "if {they} are not marked",
}
_OWN_CONDITIONS: dict[Condition, str] = {
    "lost_gold": "if anyone lost Gold to this card",
    "kept_gold": "if nobody lost Gold to this card",
    "lost_fortitude": "if anyone lost Fortitude to this card",
    "marked": "if the player picked (or you, with no pick) is marked",
    "unmarked": "if the player picked (or you, with no pick) is not marked",
}
"""On an effect for the card's own player, these go by whoever the card reaches."""
_FIXED: dict[type[fx.Effect], str] = {
    fx.ReturnToHand: "this card returns to your hand",
    fx.EndTurn: "the turn ends, and whatever is waiting is discarded",
    fx.Manual: "the table enters the outcome",
    fx.Unknown: "it does something that is not known",
    fx.Fight: "each player may play an Action Card against it, and everyone Ignores those cards",
    fx.IgnoreDrink: "Ignore a Drink that you are about to drink",
    fx.DrinkToFortitude: "your Drink gives you Fortitude in place of its Alcohol",
    fx.ShareLoss: "you and your attacker each take half of your Fortitude loss, rounded up",
    fx.InnPays: "the Inn pays for you when you are about to lose Gold",
    fx.Waive: "a payment of yours is not made",
    fx.LeaveRound: "skip an ante that you owe, and leave the Round of Gambling",
    fx.WinRound: "you win the Round",
    fx.EndRound: "the Round ends with no winner, and the Inn takes the pot",
    fx.ResumeRound: "a Round that another player has just won goes on, with you in control",
}


def clause(effect: AnyEffect, picks: Picks, picked: bool) -> str:
    """`picked` says that an earlier clause has already introduced the target."""
    target = _target(picks, picked)
    subject = _SUBJECTS.get(effect.who, target)
    if deed := _deed(effect, target):
        verb, _, rest = deed.partition(" ")
        plural = effect.who == "self" or (effect.who == "target" and picks.up_to != 1)
        each = " each" if plural and effect.who == "target" else ""
        text = f"{subject}{each} {verb if plural or verb == 'may' else verb + 's'} {rest}"
    else:
        text = _FIXED.get(type(effect)) or _answer(effect, subject) or _table_effect(effect)
    return _range(effect.only_at) + text + _provisos(effect, target)


def sentence_about(name: str, effect: AnyEffect) -> str:
    """An effect that has been bound to a player, said of them by name."""
    bound = replace(effect, who="target", only_at=None)
    if deed := _deed(bound, "that player"):
        verb, _, rest = deed.partition(" ")
        provisos = _provisos(effect if effect.only_if in _OWN_CONDITIONS else bound, "that player")
        return f"{name} {verb if verb == 'may' else verb + 's'} {rest}{provisos}."
    text = clause(effect, Picks(), picked=False)
    return f"{capitalized(text)}."


def number(amount: int | None) -> str:
    return "an unknown amount of" if amount is None else str(amount)


def named(word: str) -> str:
    return word.replace("_", " ").replace("-", " ").title()


def a(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def _things(amount: int | None, noun: str) -> str:
    return f"an unknown number of {noun}s" if amount is None else counted(amount, noun)


def _target(picks: Picks, picked: bool) -> str:
    if picks.up_to == 1:
        return "that player" if picked else "any one player" if picks.anyone else "another player"
    return "those players" if picked else f"up to {picks.up_to} {'' if picks.anyone else 'other '}players"


def _shift(by: int | None, what: str) -> str:
    if by is None:
        return f"see {what} change by an unknown amount"
    return f"{'lose' if by < 0 else 'gain'} {abs(by)} {what}"


def _deed(effect: AnyEffect, target: str) -> str | None:
    """What the players whom the effect reaches do, starting with a bare verb."""
    match effect:
        case fx.Fortitude():
            return _shift(effect.by, "Fortitude")
        case fx.Alcohol():
            return _shift(effect.by, "Alcohol")
        case fx.Counter():
            name = named(effect.name)
            return _shift(effect.by, name.removesuffix("s") if effect.by in (1, -1) else name)
        case fx.Pay():
            payee = {"self": "you", "target": target, "inn": "the Inn", "pot": "the pot"}[effect.to]
            return f"pay {payee} {number(effect.amount)} Gold{', one at a time' if effect.one_by_one else ''}"
        case fx.GainGold():
            return f"take {number(effect.amount)} Gold from the Inn"
        case fx.Skim():
            return f"take {number(effect.amount)} Gold from the pot"
        case fx.Ante():
            return f"ante {number(effect.amount)} Gold"
        case fx.Draw() | fx.Discard():
            return f"{'draw' if isinstance(effect, fx.Draw) else 'discard'} {_things(effect.amount, 'card')}"
        case fx.Malediction():
            return f"draw {_things(effect.amount, 'Malediction')}"
        case fx.DiscardMalediction():
            return f"discard {_things(effect.amount, 'Malediction')}"
        case fx.Debuff(token="chosen"):
            return "get a Debuff of your choice"
        case fx.Debuff():
            return f"get a {named(effect.token)}"
        case fx.Reveal():
            return f"turn up a {effect.what}"
        case fx.Look():
            return "show their hand to you alone" if effect.who != "self" else "look at your hand"
        case fx.Companion():
            return f"bring a {named(effect.kind)} with {number(effect.amount)} Fortitude into play"
        case fx.ExtraAction():
            return "may play one more Action Card in this Action Phase"
        case fx.Offer():
            return "may decline any part in the rest of this card"
        case fx.Eject():
            return "leave the Round"
    return _drinking(effect)


def _drinking(effect: AnyEffect) -> str | None:
    their = "your" if effect.who == "self" else "their"
    sources = {"pile": f"{their} Drink Me! Pile", "deck": "the Drink Deck"}
    match effect:
        case fx.TakeDrink():
            what = "a copy of one Drink " if effect.shared else ""
            return f"drink {what}from {sources[effect.source]}{'' if effect.chasers else ', with no Chaser'}"
        case fx.OrderMore():
            return f"order {_things(effect.amount, 'extra Drink')} in {their} Order a Drink Phase"
        case fx.GiveDrinks():
            return f"give other players {_things(effect.amount, 'Drink')} from {sources[effect.source]}"
        case fx.ReplacePile():
            return f"swap {sources['pile']}, unless it is empty, for one new card"
    return None


def _card_of(types: fx.CardTypes) -> str:
    return a(f"{listed((TYPE_NAMES[type] for type in types), 'or')} Card")


def _answer(effect: AnyEffect, whom: str) -> str | None:
    match effect:
        case fx.PassDrink():
            return f"pass your Drink to {whom}"
        case fx.SplitDrink():
            return f"split your Drink with {whom}, half each, rounded up"
        case fx.AlterDrink():
            return "any one Drink " + _shift(effect.by, "Alcohol").replace(" ", "s ", 1)
        case fx.SwapDrink():
            return f"another player's Drink gives {number(effect.amount)} Alcohol in place of its own effects"
        case fx.Negate():
            return (
                f"Negate {_card_of(effect.vs)}{' that changes a Drink' if effect.only_drink_changes else ''}"
            )
        case fx.Ignore():
            what = f"your {listed(map(named, effect.stats), 'or')}" if effect.stats else "you"
            more = " (perhaps more)" if effect.unsure else ""
            return f"Ignore {_card_of(effect.vs)} that affects {what}{more}"
        case fx.Redirect():
            barred = " who is not the attacker" if effect.who == "target" else ""
            return f"send your Fortitude loss to {whom}{barred}"
        case fx.Reduce():
            less = f"only {number(effect.amount)}" if effect.down_to else f"{number(effect.amount)} less"
            return f"lose {less} Fortitude to {_card_of(effect.vs)}"
    return None


def _table_effect(effect: AnyEffect) -> str:
    match effect:
        case fx.Stay(amount=0, until_loss=False):
            return "this card stays in play"
        case fx.Stay():
            return f"this card stays in play, and takes {number(effect.amount)} Fortitude off your next loss"
        case fx.Contest():
            stake = f"{number(effect.amount)} Gold from each other player"
            return f"everyone drinks from the Drink Deck, and the strongest Drink wins {stake}"
        case fx.CollectIfAwake():
            return f"if you are still awake, each other player pays you {number(effect.amount)} Gold"
        case fx.TakePot():
            share = f"half, rounded {effect.half}, of " if effect.half else ""
            return f"take {share}the pot that another player has just won"
        case fx.StartRound():
            return f"start a Round of Gambling{' that nobody may leave' if effect.no_leaving else ''}"
        case fx.TakeControl(only_cheating_beats=True):
            return "take control of the Round, which only a Cheating Card can then take from you"
        case fx.TakeControl():
            return "take control of the Round"
    raise NotImplementedError(f"no words for {effect!r}")


def _range(span: fx.Range | None) -> str:
    if span is None:
        return ""
    if span.most == limits.AMOUNT:
        ends = f"{span.least} or more"
    elif span.least == span.most:
        ends = str(span.least)
    else:
        ends = f"{span.least} to {span.most}" if span.least else f"{span.most} or less"
    return f"at {named(span.counter)} {ends}, "


def _multipliers(effect: AnyEffect, target: str) -> str:
    if not isinstance(effect, fx.Shift | fx.Counted):
        return ""
    text = " for each one counted" if effect.per_count else ""
    if effect.per_malediction == "target" and effect.who != "target":
        return f"{text} for each Malediction held by {target}"
    if effect.per_malediction:
        return f"{text} for each Malediction in {'your' if effect.who == 'self' else 'their'} hand"
    return text


def _provisos(effect: AnyEffect, target: str) -> str:
    they = "you" if effect.who == "self" else "they"
    text = _multipliers(effect, target)
    if effect.only_if:
        own = _OWN_CONDITIONS.get(effect.only_if) if effect.who == "self" else None
        text += " " + (own or _CONDITIONS[effect.only_if].format(they=they))
    return text + (f", even if {they} Ignore it" if effect.despite_ignore else "")
