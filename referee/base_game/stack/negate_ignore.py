"""Negating and Ignoring a waiting card."""

from referee.base_game.stack import affects
from referee.base_game.stack.windows import answered_card
from referee.cards import effects
from referee.cards.card import EVENT_TYPES
from referee.cards.effects import CardType, Stat
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Occasion, for_each
from referee.engine.objections import Objection, incomplete, misfit
from referee.engine.table import Table
from referee.model.pending import POT, Bound, Played
from referee.rules.book import card_notes
from referee.text import capitalized, listed, name_key

_STAT_NAMES: dict[Stat, str] = {"fortitude": "Fortitude", "alcohol": "Alcohol Content", "gold": "Gold"}


def type_name(kind: CardType) -> str:
    name = kind.replace("_", " ").title() + ("" if kind in (*EVENT_TYPES, "prize", "drink") else " Card")
    return f"{'an' if name[0] == 'A' else 'a'} {name}"


def wrong_type(draft: Draft, card: Played, vs: tuple[CardType, ...], *rules: str) -> Objection:
    what = "A Totem Combo counts as" if card.combo else f"“{card.title}” is"
    detail = (
        f"{what} {type_name(card.type)}, and {draft.title} answers only {listed(map(type_name, vs), 'or')}."
    )
    about = {"drink_event": "DRINK-26", "sea_event": "SEA-5", "prize": "VQ-9"}.get(card.type)
    return misfit(detail, *rules, *((about,) if about else ()), *card_notes(card.rules))


def does(card: Played, *kinds: type) -> bool:
    return any(isinstance(bound.effect, kinds) and not bound.dormant for bound in card.effects)


def calls_for_antes(card: Played) -> bool:
    return does(card, effects.Ante) or any(bound.payee == POT for bound in affects.live(card))


# Negate


def _negate_rules(negate: effects.Negate) -> tuple[str, ...]:
    if negate.only_drink_changes:
        return ("NEGATE-6", "NEGATE-7")
    if negate.vs == ("cheating",):
        return ("GAMBLE-27",)
    return ("NEGATE-4",) if negate.vs == ("sometimes",) else ("CARD-3",)


def _negate_window(table: Table, draft: Draft) -> None:
    kind = top.type if isinstance(top := table.top, Played) else None
    # A power-up may add a wider Negate to the card's own.
    negates = (effect for effect in draft.effects if isinstance(effect, effects.Negate))
    negate = max(negates, key=lambda one: (kind in one.vs, not one.only_drink_changes))
    rules = _negate_rules(negate)
    card = answered_card(table, draft, *rules)
    if "negated" in card.cannot_be:
        table.object(misfit(f"“{card.title}” cannot be Negated.", "NEGATE-8", *rules, *card.rules))
    if not affects.may_be_one_of(card, negate.vs):
        table.object(wrong_type(draft, card, negate.vs, *rules))
    elif negate.only_drink_changes and not does(card, *effects.DRINK_ANSWERS):
        table.object(misfit(f"“{card.title}” does not directly change a Drink.", *rules, "AFFECT-7"))
    elif draft.effect(effects.WinRound) and card.player == draft.player.id:
        table.object(misfit(f"{draft.title} catches another player's cheating, not your own.", "GAMBLE-27"))


def _negate(table: Table, frame: Played, bound: Bound) -> None:
    card = table.waiting_card(frame.answering)
    if card is None:
        return
    table.remove(card)
    rules = ["NEGATE-1", *frame.rules]
    rules += ["TOTEM-9", "TOTEM-10"] if card.combo else ["NEGATE-2"] if card.type == "action" else []
    rules += ["GAMBLE-14", "Q-13"] if card.type in ("gambling", "cheating") else []
    rules += ["NEGATE-3"] if card.answering else []
    rules += ["GAMBLE-5"] if does(card, effects.StartRound) else []
    rules += ["Q-24"] if does(card, effects.Reveal) else []
    rules += card_notes(card.rules)
    text = f"{table.name(card.player)}'s “{card.title}” is Negated, and does nothing."
    table.tell("negated", text, *rules, player=card.player, source=frame.player, id=card.id)


# Ignore


def _ignore_window(table: Table, draft: Draft) -> None:
    card = answered_card(table, draft, "IGNORE-4", "IGNORE-3")
    player = draft.subject
    ignores = (effect for effect in draft.effects if isinstance(effect, effects.Ignore))
    ignore = max(ignores, key=lambda one: _fit(one, card, player))
    if "ignored" in card.cannot_be:
        table.object(misfit(f"“{card.title}” cannot be Ignored.", "NEGATE-8", *card.rules))
    if any(bound.locked for bound in affects.losses(card, player)):
        table.object(misfit(f"{table.name(player)} shared this loss, so cannot Ignore it.", "HIT-11"))
    if player in card.ignored_by:
        table.object(
            misfit(f"{table.name(player)} is already Ignoring “{card.title}”.", "IGNORE-3", "IGNORE-2")
        )
    if name_key(card.title) not in map(name_key, ignore.shown_against):
        _check_cover(table, draft, ignore, card)


def _fit(ignore: effects.Ignore, card: Played, player: str) -> tuple[bool, bool]:
    """A power-up may add a wider Ignore to the card's own, and the one that fits best is used."""
    return card.type in ignore.vs, not ignore.stats or bool(
        affects.affected(card, player) & set(ignore.stats)
    )


def _check_cover(table: Table, draft: Draft, ignore: effects.Ignore, card: Played) -> None:
    vs = ignore.vs
    if table.state.settings.ignores_cover_anytime and {"action", "sometimes"} <= set(vs):
        vs = (*vs, "anytime")
    unsure_type = "vs" in ignore.unsure and card.type not in EVENT_TYPES
    if not affects.may_be_one_of(card, vs) and not unsure_type:
        objection = wrong_type(draft, card, vs, "IGNORE-4", *(("Q-5",) if card.type == "anytime" else ()))
        table.object(objection.citing(*_why_unaffected(table, draft, card)))
    stats = affects.affected(card, draft.subject)
    covered = stats & set(ignore.stats)
    if any(
        isinstance(bound.effect, effects.Manual) and not bound.effect.stats for bound in affects.live(card)
    ):
        text = f"The referee does not know what “{card.title}” affects, and takes the table's word."
        draft.doubt("condition_unchecked", text, "IGNORE-3")
    elif not ignore.stats:
        if not affects.reaches(card, draft.subject):
            detail = f"“{card.title}” does nothing to {table.name(draft.subject)}."
            table.object(misfit(detail, "IGNORE-3", *_why_unaffected(table, draft, card)))
    elif stats and not covered and "stats" in ignore.unsure:
        table.object(_unsure(draft, ignore, "stats"))
    elif not covered:
        table.object(_unaffected(table, draft, ignore, card))
    elif covered == {"gold"} and card.player == draft.subject and affects.costs_its_player(card):
        table.object(misfit("Nobody can Ignore their way out of a payment on their own card.", "IGNORE-6"))
    if not affects.may_be_one_of(card, vs) and unsure_type:
        table.object(_unsure(draft, ignore, "vs"))


def _unsure(draft: Draft, ignore: effects.Ignore, field: str) -> Objection:
    at = (draft.card.effects or draft.effects).index(ignore) if ignore in (draft.card.effects or ()) else 0
    return incomplete(draft.card, (f"effects[{at}].{field}",), "IGNORE-3", "IGNORE-4")


def _unaffected(table: Table, draft: Draft, ignore: effects.Ignore, card: Played) -> Objection:
    stats = listed((_STAT_NAMES[stat] for stat in ignore.stats), "or")
    detail = f"“{card.title}” does not affect {table.name(draft.subject)}'s {stats}."
    if condition := table.remark(Occasion("unaffected", draft.subject, card)).condition:
        detail = f"{capitalized(condition)}, {detail}"
    if card.combo and affects.touched(card, draft.subject) & set(ignore.stats):
        detail = f"Added up, the Totem Combo does not affect {table.name(draft.subject)}'s {stats}."
        return misfit(detail, "TOTEM-13", "AFFECT-6", "IGNORE-3")
    return misfit(detail, "IGNORE-3", *_why_unaffected(table, draft, card), "AFFECT-1")


def _why_unaffected(table: Table, draft: Draft, card: Played) -> tuple[str, ...]:
    if does(card, effects.StartRound) or calls_for_antes(card):
        return ("AFFECT-4",)
    if does(card, effects.TakeDrink, effects.OrderMore, effects.PassDrink, effects.SplitDrink):
        return ("AFFECT-5",)
    if does(card, *effects.DRINK_ANSWERS, effects.Negate, effects.TakeControl, effects.TakePot):
        return ("AFFECT-3",)
    remark = table.remark(Occasion("unaffected", draft.subject, card))
    return remark.rules or (("TOTEM-9", "TOTEM-13") if card.combo else ())


def _ignore(table: Table, frame: Played, bound: Bound) -> None:
    card = table.waiting_card(frame.answering)
    if card is None or bound.player in card.ignored_by:
        return
    card.ignored_by += (bound.player,)
    rules = ["IGNORE-1", "IGNORE-2"]
    rules += ["IGNORE-5"] if card.player == bound.player else []
    rules += ["IGNORE-8"] if any(one.effect.despite_ignore for one in card.effects) else []
    rules += ["TEAM-2"] if bound.player != frame.player else []
    rules += card_notes(card.rules)
    text = f"{table.name(bound.player)} Ignores {'the Totem Combo' if card.combo else f'“{card.title}”'}."
    table.tell("ignored", text, *rules, player=bound.player, id=card.id)


MECHANIC = Mechanic(
    windows={effects.Negate: _negate_window, effects.Ignore: _ignore_window},
    effects={effects.Negate: for_each(_negate), effects.Ignore: for_each(_ignore)},
)
