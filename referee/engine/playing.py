"""Playing a card: whose it is, which of its uses fits, what it costs, and onto the stack."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES, Card, Mode
from referee.cards.gaps import missing_in
from referee.cards.roster import find_character
from referee.engine import binding, drink_deck, gold, hand, resolving, targets, vitals
from referee.engine.amounts import amount_of, with_amount
from referee.engine.draft import Draft
from referee.engine.forbidden import NO_WINDOW, Forbidden, Wait, assumptions, final, incomplete, notes
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import Play
from referee.model.pending import INN, Played, Round
from referee.model.state import Player
from referee.text import listed, name_key

_DEFENCES = (effects.Ignore, effects.Reduce, effects.ShareLoss)


def play(table: Table, move: Play) -> None:
    player = table.playing(move.player)
    card = table.card(move.card, player.character, CHARACTER_TYPES)
    draft = prepare(table, move, player, card)
    try:
        draft.drinks_for = drink_deck.aimed_on_play(table, draft)
        aims = () if draft.free or draft.drinks_for else targets.pick(table, draft)
    except Forbidden as objection:
        raise objection.citing(*card.rules) from None
    _put_on_stack(table, draft, aims)


def prepare(table: Table, move: Play, player: Player, card: Card) -> Draft:
    """Every check but the targets. It changes nothing."""
    modes = _modes(table, move, card)
    if table.overruled is not None and len(modes) > 1:
        modes = _modes_that_need_no_overrule(table, move, player, card, modes) or modes
    drafts, objections = [], []
    for mode in modes:
        try:
            drafts.append(_draft(table, move, player, card, mode))
        except Forbidden as objection:
            objections.append(objection)
    if not drafts:
        raise _no_use_fits(table, objections)
    drafts = [draft for draft in drafts if draft.answers(table)] or drafts
    if len(drafts) > 1:
        names = tuple(mode.name for mode in modes if mode)
        raise final(
            "needs_mode",
            f"Say how “{card.title}” is used: {listed(names, 'or')}.",
            "CARD-9",
            suggestions=names,
        )
    return drafts[0]


def _modes(table: Table, move: Play, card: Card) -> list[Mode | None]:
    if not card.modes:
        return [None]
    if move.mode is not None:
        names = tuple(mode.name for mode in card.modes)
        chosen: list[Mode | None] = [
            mode for mode in card.modes if name_key(mode.name) == name_key(move.mode)
        ]
        if not chosen:
            detail = f"“{card.title}” has no use called “{move.mode}”."
            raise final("needs_mode", detail, "CARD-9", suggestions=names)
        return chosen[:1]
    return [mode for mode in card.modes if _suits_table(table, mode)] or [card.modes[0]]


def _suits_table(table: Table, mode: Mode) -> bool:
    return mode.players is None or (len(table.around(table.turn.player)) <= 2) == (mode.players == "two")


def _modes_that_need_no_overrule(
    table: Table, move: Play, player: Player, card: Card, modes: list[Mode | None]
) -> list[Mode | None]:
    """Of an overruled card's uses, the one that has a meaning and breaks the fewest rules."""
    assert table.overruled is not None
    scored = []
    for mode in modes:
        try:
            _draft(table, move, player, card, mode)
            scored.append((len(table.overruled), mode))
        except Forbidden:
            pass
        table.overruled.clear()
    return [min(scored, key=lambda pair: pair[0])[1]] if scored else []


def _no_use_fits(table: Table, objections: list[Forbidden]) -> Forbidden:
    if len(objections) == 1:
        return objections[0]
    likely = (
        objections[::-1] if table.nearest(Round) and objections[0].refusal.code == "not_yet" else objections
    )
    first = min(likely, key=lambda objection: objection.early)
    others = [objection for objection in likely if first.early or objection.refusal.code != "not_yet"]
    first = first.citing(*(rule for objection in others for rule in objection.refusal.rules))
    both = first.early and all(objection.refusal.code == NO_WINDOW for objection in likely)
    detail = (
        " ".join(dict.fromkeys(objection.refusal.detail for objection in likely))
        if both
        else first.refusal.detail
    )
    return Forbidden(
        replace(first.refusal, detail=detail), max(objection.wait for objection in objections), first.early
    )


def _draft(table: Table, move: Play, player: Player, card: Card, mode: Mode | None) -> Draft:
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
        notes=notes(card.rules),
    )
    _check_owner(table, draft)
    try:
        if mode and not _suits_table(table, mode):
            table.object(
                final(
                    "needs_mode", f"{draft.title} cannot be used that way with this many players.", "CARD-9"
                )
            )
        _shape(table, draft)
        _check_timing(table, draft)
        _check_facts(draft)
        _check_cost(table, draft)
        for hook in table.rules.card_checked:
            hook(table, draft)
    except Forbidden as objection:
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
    if counts(draft):
        _apply_count(draft)


def _pay_cost(table: Table, player: str, amount: int) -> None:
    gold.pay(table, player, INN, amount, None, "CARD-10", "CARD-12")


def counts(draft: Draft) -> bool:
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


def _as_played(draft: Draft) -> Iterator[effects.AnyEffect]:
    for effect in draft.effects:
        if getattr(effect, "per_count", False):
            effect = with_amount(effect, amount_of(effect) * draft.count)
        yield effect


def _put_on_stack(table: Table, draft: Draft, aims: tuple[binding.Aim, ...]) -> None:
    card, player = draft.card, draft.player
    table.learn(draft.move.card, card)
    _announce(table, draft, aims)
    for consequence in draft.on_play:
        consequence()
    card_effects = tuple(_as_played(draft))
    if draft.joins is not None:
        _join(table, draft.joins, card_effects, card.rules)
        return
    assert draft.type is not None
    cast = binding.Cast(player.id, aims, draft.attacker, draft.subject, draft.drinks_for)
    frame = Played(
        id=table.stamp,
        player=player.id,
        title=card.title,
        type=draft.type,
        card=card.id,
        effects=binding.bind(table, cast, card_effects),
        on_response=tuple(effect for effect in card_effects if effect.who == "responders"),
        rules=(*card.rules, *draft.changed_by),
        cannot_be=card.cannot_be,
        family=card.family,
        only_affected_by=card.only_affected_by,
        answering=draft.answering,
    )
    table.push(frame)
    _note_response(table, draft)


def _join(table: Table, host: Played, added: tuple[effects.AnyEffect, ...], rules: tuple[str, ...]) -> None:
    picked = (binding.Aim(b.player, b.companion) for b in host.effects if b.effect.who == "target")
    cast = binding.Cast(host.player, tuple(dict.fromkeys(picked)))
    step = 1 + max((bound.step for bound in host.effects), default=0)
    host.effects = binding.merged((*host.effects, *binding.bind(table, cast, added, step)), netted=host.combo)
    host.rules += rules


def _announce(table: Table, draft: Draft, aims: tuple[binding.Aim, ...]) -> None:
    names = [aim.companion or table.name(aim.player) for aim in aims]
    text = f"{draft.player.name} plays {draft.title}"
    text += f" on {listed(names)}" if names else ""
    if draft.drinker and draft.drinker != draft.subject and not names:
        text += f" on {table.name(draft.drinker)}'s Drink"
    text += f" for {table.name(draft.subject)}" if draft.subject != draft.player.id else ""
    table.tell(
        "card_played",
        f"{text}.",
        vitals.rule_for(draft.type),
        *draft.card.rules,
        *draft.changed_by,
        player=draft.player.id,
        changes=draft.leave_hand(table, draft) if draft.leave_hand else (),
        id=table.stamp,
        answering=draft.answering,
        card=replace(draft.card, note=None),
    )
    for doubt in draft.doubts:
        table.warn(doubt.code, doubt.text, *doubt.rules)


def _note_response(table: Table, draft: Draft) -> None:
    if draft.type != "sometimes":
        return
    if draft.hit is not None:
        resolving.note_late_response(table, draft.hit)
    elif answered := table.waiting_card(draft.answering):
        if draft.player.id not in (*answered.responders, answered.player):
            answered.responders += (draft.player.id,)
        if any(isinstance(effect, _DEFENCES) for effect in draft.effects):
            answered.defended += (draft.subject,)


MECHANIC = Mechanic(moves={Play: play})
