"""Checking one use of a card: whose it is, when it may be played, what is known of it, what it costs."""

from referee.base_game.players import gold, hand
from referee.cards import effects
from referee.cards.card import Card, Mode
from referee.cards.gaps import missing_in
from referee.cards.roster import find_character
from referee.engine import vitals
from referee.engine.draft import Draft
from referee.engine.objections import Objection, Wait, assumptions, final, incomplete
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import Play
from referee.model.pending import INN
from referee.model.state import Player
from referee.rules.book import card_notes


def suits_table(table: Table, mode: Mode) -> bool:
    return mode.players is None or (len(table.around(table.turn.player)) <= 2) == (mode.players == "two")


def draft_of(table: Table, move: Play, player: Player, card: Card, mode: Mode | None) -> Draft:
    own = card.effects if card.effects is not None else () if mode else (effects.Unknown(),)
    draft = Draft(
        move=move,
        player=player,
        card=card,
        type=(mode and mode.type) or card.type,
        when=(mode and mode.when) or card.when,
        effects=(*mode.effects, *own) if mode else own,
        picks=card.picks,
        subject=player.id,
        notes=card_notes(card.rules),
    )
    _check_owner(table, draft)
    try:
        if mode and not suits_table(table, mode):
            detail = f"{draft.title} cannot be used that way with this many players."
            table.object(final("needs_mode", detail, "CARD-9"))
        _shape(table, draft)
        _check_timing(table, draft)
        _check_facts(draft)
        _check_cost(table, draft)
        for hook in table.rules.card_checked:
            hook(table, draft)
    except Objection as objection:
        objection.early = objection.early or (draft.over_own_response and objection.wait > Wait.NEVER)
        raise objection.citing(*draft.notes) from None
    return draft


def _check_owner(table: Table, draft: Draft) -> None:
    card, player = draft.card, draft.player
    if card.boss and not (player.boss or card.malediction):
        detail = f"{draft.title} is a Boss card, and {player.name} is not the Boss of a Boss Battle."
        table.object(final("not_your_card", detail, "MAL-11", "SETUP-10", "BOSS-2"))
    if card.type is not None and card.type not in table.rules.timing:
        kind = card.type.replace("_", " ").title()
        rules = ("TOTEM-5", "TOTEM-7") if card.type == "totem" else ("DRINK-1",)
        raise final(
            "not_playable", f"{draft.title} is a {kind}: it is not played from the hand.", "CARD-1", *rules
        )
    for holds in table.rules.holds:
        if holds(table, draft):
            return
    draft.leave_hand = None if card.ability else _leave_hand
    if card.owner in (None, player.character):
        return
    character = find_character(player.character)
    if card.ability or (character is not None and character.whole_deck):
        table.object(final("not_your_card", f"{draft.title} is not in {player.name}'s deck.", "SETUP-6"))
    elif not card.staple:
        draft.doubt(
            "unattested_card", f"{draft.title} is not known to be in {player.name}'s deck.", "SETUP-6"
        )


def _leave_hand(table: Table, draft: Draft) -> tuple[Change, ...]:
    player, card = draft.player, draft.card
    played = player.played.get(card.id, 0)
    if card.copies and played >= card.copies and card.owner == player.character:
        text = f"{player.name}'s deck has only {card.copies} of {draft.title}, all played already."
        table.warn("extra_copy", text, "SETUP-6", "DRAW-2")
    counted = table.change(player.id, "played", played + 1, card.id)
    if hand.own_cards(player) == 0:
        table.warn("hand_empty", f"By the referee's count {player.name} had no such card to play.", "DRAW-4")
        return (counted,)
    return table.change(player.id, "hand", player.hand - 1), counted


def _shape(table: Table, draft: Draft) -> None:
    for hook in table.rules.card_shaped:
        hook(table, draft)
    counters = draft.player.counters
    if any(effect.only_at for effect in draft.effects):
        draft.effects = tuple(
            effect
            for effect in draft.effects
            if not (span := effect.only_at) or span.least <= counters.get(span.counter, 0) <= span.most
        )
        draft.changed_by += ("PIETY-1",) if "piety" in counters else ()


def _check_timing(table: Table, draft: Draft) -> None:
    if draft.when in ("never", "attached", "as_rune"):
        table.rules.windows[draft.when](table, draft)
    if draft.joins is not None:
        return
    if draft.type is None:
        raise incomplete(draft.card, ("type", *_gaps(draft)))
    if draft.type not in table.rules.timing:
        raise final("not_playable", f"{draft.title} is not played from the hand.", "CARD-1")
    for lets in table.rules.free_plays:
        draft.free = draft.free or lets(table, draft)
    if not draft.free:
        table.rules.timing[draft.type](table, draft)


def _gaps(draft: Draft) -> tuple[str, ...]:
    """Gaps in the effects in use, named as the card's own fields where they are the card's own."""
    if not missing_in(draft.effects, "effects"):
        return draft.missing
    own = () if draft.missing else missing_in(draft.card.effects or (effects.Unknown(),), "effects")
    return draft.missing or own or ("effects",)


def _check_facts(draft: Draft) -> None:
    if gaps := _gaps(draft):
        raise incomplete(draft.card, gaps)
    draft.doubts += assumptions(draft.card)


def _check_cost(table: Table, draft: Draft) -> None:
    cost, player = draft.card.cost, draft.player
    if cost is not None and cost.gold:
        if player.gold < cost.gold:
            table.object(final("cannot_pay", f"{draft.title} costs {cost.gold} Gold.", "CARD-10"))
        draft.on_play.append(lambda: _pay_cost(table, player.id, cost.gold))
    if cost is not None and (counter := cost.counter):
        held = player.counters.get(counter, 0)
        if held < cost.amount:
            detail = f"{draft.title} costs {cost.amount} of {player.name}'s {counter}, and they have {held}."
            table.object(final("cannot_pay", detail, "CARD-10"))
        left = max(0, held - cost.amount)
        draft.on_play.append(
            lambda: vitals.set_counter(table, player.id, counter, left, "CARD-10", "CARD-12")
        )
    if _is_any_number(draft):
        _apply_count(draft)


def _pay_cost(table: Table, player: str, amount: int) -> None:
    gold.pay(table, player, INN, amount, None, "CARD-10", "CARD-12")


def _is_any_number(draft: Draft) -> bool:
    """Whether this is an "any number" card."""
    discards = draft.card.cost is not None and draft.card.cost.discard is not None
    return discards or any(getattr(effect, "per_count", False) for effect in draft.effects)


def _apply_count(draft: Draft) -> None:
    cost = draft.card.cost
    none_to_count = cost is not None and cost.discard is not None and draft.player.maledictions <= 1
    matters = draft.free or any(getattr(effect, "per_count", False) for effect in draft.effects)
    if draft.move.count is None and matters and not none_to_count:
        raise final("needs_count", f"Say how many for {draft.title}.", "CARD-7")
    draft.count = draft.move.count or 0
