"""Altering, Ignoring, passing and splitting a waiting Drink."""

from typing import Any, Final

from msgspec.structs import replace

from referee.base_game.drinks import drink_value
from referee.base_game.stack.targets import picks_a_target
from referee.base_game.stack.windows import is_named
from referee.cards import effects
from referee.cards.card import EVENT_TYPES
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, for_each
from referee.engine.objections import NO_WINDOW, Objection, final, misfit, no_window
from referee.engine.table import Table
from referee.model.event_types import EventType
from referee.model.pending import Bound, Drink, Drinks, Edit, Played

NEEDS_ANSWERING: Final = "needs_answering"
_RULES: dict[type, str] = {
    effects.AlterDrink: "DRINK-13",
    effects.SwapDrink: "DRINK-15",
    effects.DrinkToFortitude: "DRINK-16",
    effects.IgnoreDrink: "DRINK-17",
    effects.PassDrink: "DRINK-18",
    effects.SplitDrink: "DRINK-19",
}
_CONTEST_RULES: dict[type, tuple[str, ...]] = {
    effects.IgnoreDrink: ("CONTEST-4",),
    effects.PassDrink: ("CONTEST-4",),
    effects.DrinkToFortitude: ("Q-16",),
}
_OWN_DRINK = (effects.IgnoreDrink, effects.PassDrink, effects.SplitDrink, effects.DrinkToFortitude)


def _waiting_drinks(table: Table, draft: Draft, rule: str) -> list[Drink]:
    top, frame = table.top, table.nearest(Drinks)
    if frame is None or frame is not top or table.awaits != "responses":
        objection = _no_drink(draft, top, bool(frame and frame.drinks), rule)
        if frame is None or not frame.drinks:
            raise objection
        table.object(objection)
    drinks = [drink for drink in frame.drinks if is_named(table, draft, drink.id, drink.drinker)]
    drinks = drinks or [drink for drink in frame.drinks if is_named(table, draft, None, drink.revealer)]
    if draft.move.targets and not picks_a_target(draft.effects):
        named = [table.seated(name).id for name in draft.move.targets]
        theirs = [drink for drink in drinks if drink.drinker in named]
        # The targets may be those of a card that is attached to this one.
        drinks = theirs or (drinks if draft.move.attach else [])
    if not drinks:
        events = ("CONTEST-2", "DRINK-26") if frame.contest else ()
        raise misfit("No such Drink is waiting.", "TIMING-7", rule, *events, code=NO_WINDOW)
    return drinks


def _no_drink(draft: Draft, top: object, drink_beneath: bool, rule: str) -> Objection:
    if isinstance(top, Played) and top.type in EVENT_TYPES:
        return misfit(f"“{top.title}” is an Event, and {draft.title} works only on Drinks.", "DRINK-26", rule)
    if isinstance(top, Played) and not drink_beneath:
        return misfit(
            f"{draft.title} answers a Drink, not a card.", "IGNORE-4", rule, "DRINK-2", code=NO_WINDOW
        )
    if isinstance(top, Played):
        return no_window(
            f"{draft.title} answers a Drink, and “{top.title}” must resolve first.", "TIMING-7", rule
        )
    return no_window(f"No Drink is waiting for {draft.title}.", rule, "TIMING-7", "DRINK-4", "CARD-3")


def _pick(
    table: Table, draft: Draft, drinks: list[Drink], fitting: list[Drink], objection: Objection
) -> Drink:
    if not fitting:
        table.object(objection)
    drinks = sorted(fitting or drinks, key=lambda drink: drink.revealer != drink.drinker)
    alike = len({(drink.drinker, drink.cards, drink.edits) for drink in drinks}) == 1
    if not alike and (draft.move.answering is None or len({drink.drinker for drink in drinks}) > 1):
        ids = tuple(drink.id for drink in drinks)
        whose = table.names(dict.fromkeys(drink.drinker for drink in drinks))
        detail = f"Several Drinks are waiting, for {whose}. Say which one {draft.title} answers."
        raise final(NEEDS_ANSWERING, detail, "DRINK-20", "TIMING-11", suggestions=ids)
    draft.answering, draft.drinker = drinks[0].id, drinks[0].drinker
    return drinks[0]


def _others_drink(table: Table, draft: Draft, rule: str) -> Drink:
    drinks = _waiting_drinks(table, draft, rule)
    theirs = [drink for drink in drinks if drink.drinker in table.opponents(draft.player.id)]
    return _pick(
        table, draft, drinks, theirs, misfit(f"{draft.title} is for another player's Drink.", rule, "CARD-8")
    )


def _own_drink(table: Table, draft: Draft, rule: str) -> Drink:
    drinks, name = _waiting_drinks(table, draft, rule), table.name(draft.subject)
    own = [drink for drink in drinks if drink.drinker == draft.subject]
    objection = misfit(f"{draft.title} is for a Drink that {name} is about to drink.", rule, "DRINK-17")
    if own:
        objection = misfit(f"{name} is already Ignoring that Drink.", "Q-18", rule, "DRINK-17")
    return _pick(table, draft, drinks, [drink for drink in own if not drink.ignored], objection)


def _drink_window(table: Table, draft: Draft) -> None:
    effect = next(effect for effect in draft.effects if isinstance(effect, effects.DRINK_ANSWERS))
    rule = _RULES[type(effect)]
    if isinstance(effect, _OWN_DRINK):
        drink = _own_drink(table, draft, rule)
    elif isinstance(effect, effects.SwapDrink):
        drink = _others_drink(table, draft, rule)
    else:
        drinks = _waiting_drinks(table, draft, rule)
        drink = _pick(table, draft, drinks, drinks, misfit("", rule))
    mead = next((card for card in drink.cards if card.splits), None)
    if mead and not drink_value.is_swapped(drink) and draft.effect(effects.SplitDrink):
        table.object(misfit(f"No card can split {mead.title}.", "DRINK-24"))


def _others_drink_revealed(table: Table, draft: Draft) -> None:
    if draft.move.targets and draft.move.answering is None:
        draft.move = replace(draft.move, answering=draft.move.targets[0])
    draft.only_targets = (_others_drink(table, draft, "DRINK-5").drinker,)


def _drinker(table: Table, draft: Draft) -> None:
    """A card that acts on "the drinker" answers a Drink, unless its window has already said whose."""
    if draft.when == "others_drink_phase" and len(draft.only_targets or ()) == 1:
        draft.drinker = draft.drinker or (draft.only_targets or ())[0]
    if draft.drinker is None:
        drinks = _waiting_drinks(table, draft, "DRINK-2")
        _pick(table, draft, drinks, drinks, misfit("", "DRINK-2"))


def find_drink(table: Table, stack_id: str | None) -> tuple[Drinks, Drink] | None:
    return next(((f, drink) for f in table.each(Drinks) for drink in f.drinks if drink.id == stack_id), None)


def put_back(frame: Drinks, old: Drink, *new: Drink) -> None:
    frame.drinks = tuple(drink for one in frame.drinks for drink in (new if one.id == old.id else (one,)))


def split(table: Table, frame: Drinks, drink: Drink, other: str, half_id: str, *rules: str) -> None:
    score = drink_value.value_for(table[drink.revealer], drink).score if drink.score is None else drink.score
    kept = replace(
        drink, edits=(*drink.edits, Edit(kind="halve")), may_split=False, cut_short=False, score=score
    )
    given = replace(kept, id=half_id, drinker=other)
    put_back(frame, drink, kept, given)
    text = f"{table.name(drink.drinker)} splits {drink_value.title_of(drink)} with {table.name(other)}."
    text = f"{text} {drink_value.in_words(table, kept)} {drink_value.in_words(table, given)}"
    rules = (*rules, "DRINK-19", "DRINK-20", *(("CONTEST-4", "Q-15") if frame.contest else ()))
    table.tell("drink_split", text, *rules, player=drink.drinker, id=drink.id)


def _changes(drink: Drink, bound: Bound, title: str) -> tuple[dict[str, Any], str]:
    def edited(edit: Edit) -> dict[str, Any]:
        return {"edits": (*drink.edits, replace(edit, card=title))}

    amount = amount_of(bound.effect)
    match bound.effect:
        case effects.IgnoreDrink():
            return {"ignored": True}, "is Ignored"
        case effects.PassDrink():
            return {"drinker": bound.player, "ignored": False, "cut_short": False}, "is passed on"
        case effects.SwapDrink():
            return {
                **edited(Edit(kind="swap", by=amount)),
                "may_split": False,
            }, "turns out to be something else"
        case effects.DrinkToFortitude():
            return edited(Edit(kind="to_fortitude")), "gives Fortitude in place of Alcohol"
    return edited(Edit(kind="add", by=amount)), "is spiked" if amount > 0 else "is watered down"


def _answer_drink(table: Table, frame: Played, bound: Bound) -> None:
    found = find_drink(table, frame.answering)
    if found is None:
        return
    drinks, drink = found
    if isinstance(bound.effect, effects.SplitDrink):
        split(table, drinks, drink, bound.player, f"{frame.id}.{bound.player}")
        return
    fields, happens = _changes(drink, bound, frame.title)
    changed = replace(drink, **fields)
    put_back(drinks, drink, changed)
    text = f"{table.name(drink.drinker)}'s {drink_value.title_of(drink)} {happens}."
    text += "" if changed.ignored else f" {drink_value.in_words(table, changed)}"
    rules = [_RULES[type(bound.effect)], *(("DRINK-14",) if amount_of(bound.effect) < 0 else ())]
    rules += _CONTEST_RULES.get(type(bound.effect), ("CONTEST-3",)) if drinks.contest else ()
    kind: EventType = "ignored" if isinstance(bound.effect, effects.IgnoreDrink) else "drink_changed"
    table.tell(kind, text, *rules, player=changed.drinker, source=frame.player, id=drink.id)


MECHANIC = Mechanic(
    windows={
        "others_drink_revealed": _others_drink_revealed,
        "drinker": _drinker,
        **dict.fromkeys(effects.DRINK_ANSWERS, _drink_window),
    },
    effects=dict.fromkeys(effects.DRINK_ANSWERS, for_each(_answer_drink)),
)
