"""What a card does and when, in plain words for players, worked out from its data."""

from collections.abc import Sequence

from referee.cards import effects as fx
from referee.cards.briefs import brief
from referee.cards.card import CHARACTER_TYPES, Card, Cost, Mode, Picks, PowerUp, When
from referee.cards.effects import AnyEffect
from referee.cards.library import Library
from referee.cards.phrases import TYPE_NAMES, a, clause, named, number
from referee.text import capitalized, listed

UNNAMED = "Unnamed"
_MADE_UP_TITLE = 44
WHEN: dict[When, str] = {
    "any_time": "Play it at any time.",
    "after_hit": "Play it just after another player's card costs you Fortitude.",
    "after_loss": "Play it just after you lose Fortitude.",
    "own_order_phase": "Play it in your Order a Drink Phase.",
    "others_drink_phase": "Play it in another player's Drink Phase.",
    "others_drink_revealed": "Play it when another player has turned up a Drink.",
    "in_round": "Play it in a Round of Gambling that you are still in.",
    "during_round": "Play it during a Round of Gambling.",
    "ante_due": "Play it when you must ante.",
    "fee_due": "Play it when the Drink Deck runs out.",
    "attached": "Add it to another card as you play that card.",
    "as_rune": "It stands in for one rune of a power-up.",
    "never": "It can never be played.",
}
_GONE = {"negated": "Negated", "ignored": "Ignored", "reduced": "reduced"}
_ONE_OTHER = Picks()


def summary(card: Card) -> str:
    parts = [f"{_kind(card)}.", WHEN[card.when] if card.when else "", _cost(card.cost), _body(card)]
    if card.ability:
        parts.append("It takes no card from your hand.")
    if card.cannot_be:
        parts.append(f"It cannot be {listed((_GONE[way] for way in card.cannot_be), 'or')}.")
    if card.only_affected_by:
        parts.append(f"Only {family_name(card.only_affected_by, Library())} can affect it.")
    parts += [_power_up(power_up, card.picks) for power_up in card.power_ups]
    return " ".join(part for part in parts if part)


def family_name(family: str, library: Library) -> str:
    """By the title of the card that the family is named after, if there is one."""
    namesakes = library.titled(family)
    return f"“{namesakes[0].title}”" if namesakes else f"{a(named(family))} card"


def effects_text(effects: Sequence[AnyEffect] | None, picks: Picks = _ONE_OTHER) -> str:
    return _sentences(effects, picks, picked=False)


def made_up_title(card: Card) -> str:
    """For a card described with no title, such as "Hit 2 · Totem" or "Drink: Gain 2 Alcohol"."""
    kind = _kind(card).removesuffix(" Card") if card.type or card.malediction else "Card"
    if card.effects is None and not card.modes and card.alcohol is None:
        return f"{UNNAMED} {kind}"
    if card.type == "drink":
        return f"Drink: {_numbers(card.alcohol, card.fortitude)}{', with a Chaser' * bool(card.chaser)}"
    does = brief(card, _MADE_UP_TITLE)
    if card.malediction:
        return f"Malediction: {does}"
    return does if card.type in CHARACTER_TYPES else f"{kind}: {does}"


def _sentences(effects: Sequence[AnyEffect] | None, picks: Picks, picked: bool) -> str:
    if effects is None:
        return "What it does is not known."
    sentences = []
    for effect in effects:
        text = clause(effect, picks, picked)
        sentences.append(f"{capitalized(text)}.")
        picked = picked or fx.names_the_target(effect)
    return " ".join(sentences) or "It does nothing."


def _kind(card: Card) -> str:
    if card.type == "totem":
        return f"{named(card.totem)} Totem" if card.totem else "Totem"
    if card.type is None:
        return "Malediction" if card.malediction else "A card of unknown type"
    types = " and ".join(TYPE_NAMES[type] for type in (card.type, card.also) if type)
    if card.malediction:
        return f"{types} Malediction"
    is_card = card.type in ("action", "sometimes", "anytime", "gambling", "cheating", "gear")
    return f"{types} Card" if is_card else types


def _body(card: Card) -> str:
    if card.when in ("never", "as_rune") and not card.effects:
        return ""
    drinker_is_target = card.when in ("others_drink_phase", "others_drink_revealed")
    own = _sentences(card.effects, card.picks, drinker_is_target)
    extra = f" {own}" if card.effects else ""
    if card.type == "drink":
        return _drink(card) + extra
    if card.modes:
        uses = " Or: ".join(_mode(mode, card.picks) for mode in card.modes)
        return f"{uses} Either way:{extra}" if extra else uses
    if card.type == "totem" and card.effects:
        needs = a(f"{named(card.needs)} Totem") if card.needs else "the right totem (which is not known)"
        return f"If {needs} follows it: {own}"
    if card.type == "sea_event":
        return f"{own} Its Encounter Level is {'not known' if card.level is None else card.level}."
    return own


def _mode(mode: Mode, picks: Picks) -> str:
    table = {"two": "With two players left: ", "more": "With three or more players: ", None: ""}[mode.players]
    return table + (f"{WHEN[mode.when]} " if mode.when else "") + effects_text(mode.effects, picks)


def _drink(card: Card) -> str:
    chaser = {True: ", with a Chaser", False: "", None: ", perhaps with a Chaser"}[card.chaser]
    text = f"{_numbers(card.alcohol, card.fortitude)}{chaser}."
    if card.instead:
        drinker = a(listed(card.instead.traits, "or"))
        text += f" For {drinker} instead: {_numbers(card.instead.alcohol, card.instead.fortitude)}."
    return text + (" You may split it with another player." if card.splits else "")


def _numbers(alcohol: int | None, fortitude: int | None) -> str:
    """A loss is said in words: titles that differ only by a sign would count as one title."""
    parts = [
        f"{name} not known" if by is None else f"{'Gain' if by > 0 else 'Lose'} {abs(by)} {name}"
        for name, by in (("Alcohol", alcohol), ("Fortitude", fortitude))
        if by != 0
    ]
    return ", ".join(parts).replace(", Gain", ", gain").replace(", Lose", ", lose") or "No Alcohol"


def _cost(cost: Cost | None) -> str:
    if cost is None:
        return ""
    parts = [f"pay {cost.gold} Gold"] if cost.gold else []
    if cost.counter:
        parts.append(f"spend {number(cost.amount)} {named(cost.counter)}")
    if cost.discard:
        more = "" if cost.discard == "maledictions" else " and a greater number of other cards"
        parts.append(f"discard any number of Maledictions{more}")
    return f"To play it, {listed(parts)}." if parts else ""


def _power_up(power_up: PowerUp, picks: Picks) -> str:
    prices = {"any": "any rune", "card": "a card from your hand"}
    cost = "cost not known"
    if power_up.cost is not None:
        cost = " + ".join(prices.get(price) or f"{named(price)} rune" for price in power_up.cost) or "free"
    instead = ", instead" if power_up.instead else ""
    return f"Power-up ({cost}){instead}: {effects_text(power_up.effects, power_up.picks or picks)}"
