"""Checking one use of a card: whose it is, when it may be played, what is known of it, what it costs."""

from referee.base_game.players import gold, hand
from referee.base_game.stack import affects, states
from referee.cards import effects
from referee.cards.card import Card, Cost, Mode
from referee.cards.gaps import missing_in
from referee.cards.roster import find_character
from referee.engine import vitals
from referee.engine.counters import count_of, counter_name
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
    draft = blank_draft(move, player, card, mode)
    _check_owner(table, draft)
    try:
        if mode and not suits_table(table, mode):
            detail = f"{draft.title} cannot be used that way with this many players."
            table.object(final("needs_mode", detail, "CARD-9"))
        shape(table, draft)
        _check_timing(table, draft)
        check_use(table, draft)
    except Objection as objection:
        objection.early = objection.early or (draft.over_own_response and objection.wait > Wait.NEVER)
        raise objection.citing(*draft.notes) from None
    return draft


def blank_draft(move: Play, player: Player, card: Card, mode: Mode | None = None) -> Draft:
    own = card.effects if card.effects is not None else () if mode else (effects.Unknown(),)
    return Draft(
        move=move,
        player=player,
        card=card,
        type=(mode and mode.type) or card.type,
        when=(mode and mode.when) or card.when,
        effects=(*mode.effects, *own) if mode else own,
        picks=card.picks,
        subject=player.id,
        cost=card.cost,
        notes=card_notes(card.rules),
    )


def check_use(table: Table, draft: Draft) -> None:
    """All that a card and a totem have in common, once the moment is right for them."""
    _drop_what_is_ignored(draft)
    _check_facts(draft)
    for hook in table.rules.card_checked:
        hook(table, draft)
    _drop_what_is_ignored(draft)
    for cost, title in ((draft.cost, draft.title), *((one.cost, f"“{one.title}”") for one in draft.added)):
        if cost is not None:
            _check_cost(table, draft, cost, title)
    _apply_count(draft)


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
    draft.leave_hand = None if card.ability else leave_hand
    if card.owner in (None, player.character):
        return
    character = find_character(player.character)
    if card.ability or (character is not None and character.whole_deck):
        table.object(final("not_your_card", f"{draft.title} is not in {player.name}'s deck.", "SETUP-6"))
    elif not card.staple:
        draft.doubt(
            "unattested_card", f"{draft.title} is not known to be in {player.name}'s deck.", "SETUP-6"
        )


def leave_hand(table: Table, player: Player, card: Card) -> tuple[Change, ...]:
    played = player.played.get(card.id, 0)
    # A table that reports no orders reports no discards either, so these counts would only mislead it.
    warns = table.state.settings.track_drink_piles
    if warns and card.copies and played >= card.copies and card.owner == player.character:
        text = f"{player.name}'s deck has only {card.copies} of “{card.title}”, all played already."
        table.warn("extra_copy", text, "SETUP-6", "DRAW-2")
    counted = () if card.by_effect else (table.change(player.id, "played", played + 1, card.id),)
    if hand.own_cards(player):
        return table.change(player.id, "hand", player.hand - 1), *counted
    if warns:
        table.warn("hand_empty", f"By the referee's count {player.name} had no such card to play.", "DRAW-4")
    return counted


def shape(table: Table, draft: Draft) -> None:
    for hook in table.rules.card_shaped:
        hook(table, draft)
    draft.may_pick_none = draft.picks.up_to > 1
    if any(effect.only_at for effect in draft.effects):
        later = (effect for effect in draft.effects if not states.in_range(draft.player, effect))
        draft.out_of_range = tuple(
            effects.Manual(only_at=effect.only_at) if missing_in((effect,)) else effect for effect in later
        )
        draft.effects = tuple(effect for effect in draft.effects if states.in_range(draft.player, effect))
        draft.changed_by += ("PIETY-1",) if "piety" in draft.player.counters else ()


def _drop_what_is_ignored(draft: Draft) -> None:
    """Of a card that everyone Ignores from the start, nothing needs a target or a fact unless it happens."""
    if draft.ignored_by:
        draft.effects = tuple(filter(affects.outlasts_every_ignore, draft.effects))
        draft.out_of_range = tuple(filter(affects.outlasts_every_ignore, draft.out_of_range))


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


def _check_cost(table: Table, draft: Draft, cost: Cost, title: str) -> None:
    player = draft.player
    if cost.gold:
        if (held := player.gold - draft.spent[None]) < cost.gold:
            detail = f"{title} costs {cost.gold} Gold, and {player.name} has {max(0, held)} to spend."
            table.object(final("cannot_pay", detail, "CARD-10"))
        draft.spent[None] += cost.gold
        draft.on_play.append(lambda: _pay_cost(table, player.id, cost.gold))
    if (counter := cost.counter) and cost.amount:
        key = counter_name(counter, player.counters)
        if (held := count_of(player, key) - draft.spent[key]) < cost.amount:
            name = counter.replace("_", " ")
            detail = f"{title} costs {cost.amount} of {player.name}'s {name}, and they have {max(0, held)}."
            table.object(final("cannot_pay", detail, "CARD-10"))
        draft.spent[key] += cost.amount
        draft.on_play.append(
            lambda: vitals.move_counter(table, player.id, counter, -cost.amount, "CARD-10", "CARD-12")
        )


def _pay_cost(table: Table, player: str, amount: int) -> None:
    gold.pay(table, player, INN, amount, None, "CARD-10", "CARD-12")


def _apply_count(draft: Draft) -> None:
    """An "any number" card needs its number, unless its cost has already given one."""
    if not any(getattr(effect, "per_count", False) for effect in (*draft.effects, *draft.out_of_range)):
        return
    if draft.count is None:
        draft.count = draft.move.count
    if draft.count is None:
        raise final("needs_count", f"Say how many for {draft.title}.", "CARD-7")
