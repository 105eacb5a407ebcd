"""What a card does in a few words, for a button: "Hit 2 · Pain Curse"."""

from collections.abc import Iterable, Sequence

from referee.cards import effects as fx
from referee.cards.card import Card, Picks
from referee.cards.effects import AnyEffect, CardType
from referee.cards.phrases import named
from referee.text import capitalized, signed

LONGEST = 28
_NOT_KNOWN = "Not known yet"
_FIXED: dict[type[fx.Effect], str] = {
    fx.Look: "See a hand",
    fx.ExtraAction: "Extra Action",
    fx.EndTurn: "End the turn",
    fx.ReturnToHand: "Back to hand",
    fx.Offer: "May decline",
    fx.Manual: "We enter the outcome",
    fx.Unknown: "?",
    fx.DiscardMalediction: "Lift a Malediction",
    fx.GiveDrinks: "Give Drinks",
    fx.ReplacePile: "New pile",
    fx.Contest: "Contest",
    fx.Fight: "Fight",
    fx.IgnoreDrink: "Ignore a Drink",
    fx.PassDrink: "Pass a Drink",
    fx.SplitDrink: "Split a Drink",
    fx.DrinkToFortitude: "Drink heals",
    fx.Negate: "Negate",
    fx.Ignore: "Ignore",
    fx.Redirect: "Redirect",
    fx.ShareLoss: "Share the loss",
    fx.InnPays: "The Inn pays",
    fx.Waive: "Pay nothing",
    fx.StartRound: "Start a Round",
    fx.LeaveRound: "Leave the Round",
    fx.Eject: "Throw one out",
    fx.WinRound: "Win the Round",
    fx.EndRound: "Pot to the Inn",
    fx.TakePot: "Take the pot",
    fx.ResumeRound: "Play on",
}
_NUMBERED: dict[type[fx.Effect], str] = {
    fx.GainGold: "Gain {} Gold",
    fx.Draw: "Draw {}",
    fx.Discard: "Discard {}",
    fx.OrderMore: "Order {} more",
    fx.CollectIfAwake: "Win {} from each",
    fx.SwapDrink: "Make a Drink {}",
    fx.Ante: "Ante {}",
    fx.Skim: "Take {} from the pot",
}
_CROWDS = {"others": "everyone else", "all": "everyone", "gamblers": "everyone"}


def brief(card: Card, longest: int = LONGEST) -> str:
    if card.type == "drink":
        return _fitted(_drink(card), longest)
    if card.when in ("never", "as_rune") and not card.effects:
        return "Cannot be played" if card.when == "never" else "Counts as a rune"
    if card.modes:
        uses = (" ".join(_parts(mode.effects, mode.type or card.type)[:1]) for mode in card.modes)
        return _fitted(dict.fromkeys(filter(None, uses)), longest, " / ")
    return _NOT_KNOWN if card.effects is None else brief_of(card.effects, card.picks, card.type, longest)


def brief_of(
    effects: Sequence[AnyEffect], picks: Picks, type: CardType | None, longest: int = LONGEST
) -> str:
    parts = _parts(effects, type)
    if parts == ["?"]:
        return _NOT_KNOWN
    several = picks.up_to > 1 and any(map(fx.names_the_target, effects))
    return _fitted([*parts, *[f"{picks.up_to} players"] * several], longest)


def _fitted(parts: Iterable[str], longest: int, gap: str = " · ") -> str:
    text, *rest = list(parts) or ["No effect"]
    for part in rest:
        if len(text + gap + part) > longest:
            return f"{text} …"
        text += gap + part
    return text


def _parts(effects: Sequence[AnyEffect], type: CardType | None) -> list[str]:
    """Going by the same words twice, such as two totems, shows as "×2"."""
    words = [word for effect in effects if (word := _words(effect, type))]
    return [word + f" ×{words.count(word)}" * (words.count(word) > 1) for word in dict.fromkeys(words)]


def _drink(card: Card) -> list[str]:
    if card.alcohol is None:
        return [_NOT_KNOWN]
    parts = [f"Alcohol {signed(card.alcohol)}"] if card.alcohol else []
    parts += [f"Fortitude {signed(card.fortitude)}"] if card.fortitude else []
    return [*(parts or ["No Alcohol"]), *["Chaser"] * bool(card.chaser), *_parts(card.effects or (), "drink")]


def _words(effect: AnyEffect, kind: CardType | None) -> str | None:
    if isinstance(effect, fx.Shift):
        return None if effect.by == 0 else _shift(effect)
    if fixed := _FIXED.get(type(effect)):
        return fixed
    match effect:
        case fx.Stay():
            return "Shield" if effect.amount else "Stays in play"
        case fx.Counted():
            return None if effect.amount == 0 else _counted(effect)
        case fx.TakeControl():
            best = "Best hand" if effect.only_cheating_beats else "Take control"
            return "Cheat" if kind == "cheating" else best
        case fx.Debuff():
            return "Any Debuff" if effect.token == "chosen" else named(effect.token)
        case fx.Reveal():
            return named(effect.what)
    crowd = _CROWDS.get(effect.who)
    return capitalized(f"{crowd} drinks") if crowd else "Drink" if effect.who == "self" else "Make one drink"


def _each(effect: fx.Shift | fx.Counted) -> str:
    return " each" if effect.per_count or effect.per_malediction else ""


def _shift(effect: fx.Shift) -> str:
    crowd, by = _CROWDS.get(effect.who), effect.by
    size = ("?" if by is None else str(abs(by))) + _each(effect)
    change = ("?" if by is None else signed(by)) + _each(effect)
    if isinstance(effect, fx.AlterDrink):
        return f"{'Water down' if (by or 0) < 0 else 'Spike'} {change}"
    if not isinstance(effect, fx.Fortitude):
        what = f"{named(effect.name) if isinstance(effect, fx.Counter) else 'Alcohol'} {change}"
        return f"{what} for {crowd}" if crowd else f"Own {what}" if effect.who == "self" else what
    if (by or 0) > 0:
        return f"Heal {size}" if effect.who == "self" else f"Heal {crowd or 'another'} {size}"
    if effect.who == "self":
        return f"Lose {size.removesuffix(' each')} Fortitude{_each(effect)}"
    return " ".join(filter(None, ("Hit", "back" if effect.who == "attacker" else crowd, size)))


def _counted(effect: fx.Counted) -> str:
    size = ("?" if effect.amount is None else str(effect.amount)) + _each(effect)
    match effect:
        case fx.Pay(who="self"):
            return f"Pay {size}"
        case fx.Pay() if effect.who in _CROWDS:
            return f"Everyone pays {'the Inn ' * (effect.to == 'inn')}{size}"
        case fx.Pay():
            return f"Take {size} Gold" if effect.to == "self" else f"Make one pay {size}"
        case fx.Malediction():
            return "Malediction" if size == "1" else f"{size} Maledictions"
        case fx.Companion():
            return named(effect.kind)
        case fx.Reduce():
            return f"Lose only {size}" if effect.down_to else f"Lose {size} less"
    return _NUMBERED[type(effect)].format(size)
