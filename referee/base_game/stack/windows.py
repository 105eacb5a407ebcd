"""When Sometimes and Anytime Cards may be played."""

from referee.cards import effects
from referee.cards.summary import family_name
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Occasion
from referee.engine.objections import NO_WINDOW, Objection, final, misfit, no_window, not_yet
from referee.engine.table import Table, find_player, side
from referee.model.pending import Drinks, Hit, Payments, Played, Reveal


def interrupt(table: Table, draft: Draft) -> None:
    _check_open(table, draft)
    checks = [table.rules.windows[draft.when]] if draft.when else []
    checks += filter(None, (table.rules.windows.get(type(effect)) for effect in draft.effects))
    if any(effect.who == "drinker" for effect in draft.effects):
        checks.append(table.rules.windows["drinker"])
    for check in dict.fromkeys(checks):
        check(table, draft)
    if not checks and draft.type == "sometimes":
        text = f"The referee has not been told when {draft.title} may be played, and takes the table's word."
        draft.doubt("condition_unchecked", text, "CARD-3")
        if isinstance(top := table.top, Played):
            draft.answering, draft.attacker = top.id, top.player


def _check_open(table: Table, draft: Draft) -> None:
    if table.awaits in ("reveal", "choice") and not _may_come_first(table, draft):
        table.object(no_window(f"{draft.title} cannot be played just now.", "TIMING-1"))
    elif not table.frames and (drawing := [go.player for go in table.turn.goes if not go.drawn]):
        if table.go(draft.player.id) is not None:
            table.object(not_yet(f"{draft.player.name} must discard and draw first.", "TURN-3"))
        elif not table.state.settings.play_before_refill:
            detail = f"No card can be played until {table.names(drawing)} has discarded and drawn."
            table.object(no_window(detail, "Q-1", "TURN-3"))


def _may_come_first(table: Table, draft: Draft) -> bool:
    """A card for just after a loss need not wait for the totem or rune that the card to blame turns up.

    That card must have done all else that it does. The totem or rune is asked for again afterwards.
    """
    unfinished = any(card.resolving and card.effects for card in table.each(Played))
    is_side_card = isinstance(table.top, Reveal) and table.top.cause is not None
    return draft.when in ("after_hit", "after_loss") and is_side_card and not unfinished


def is_named(table: Table, draft: Draft, stack_id: str | None, player: str | None) -> bool:
    """Whether `answering`, if it was given, names this item or its player."""
    named = draft.move.answering
    if named is None or named == stack_id:
        return True
    seated = find_player(table.state, named)
    return seated is not None and seated.id == player


def answered_card(table: Table, draft: Draft, *rules: str) -> Played:
    """The card on top, which is the only one that can be answered. Overruled, any waiting card will do."""
    waiting = [
        card
        for card in table.each(Played)
        if not card.resolving and is_named(table, draft, card.id, card.player)
    ]
    top = table.top
    if not waiting or waiting[0] is not top:
        objection = _not_a_card(table, draft, rules)
        if not waiting:
            raise objection
        table.object(objection)
    card = waiting[0]
    draft.over_own_response = card.player == draft.player.id and bool(
        card.answering and not draft.move.answering
    )
    if card.only_affected_by and card.only_affected_by != draft.card.family:
        detail = f"Only {family_name(card.only_affected_by, table.library)} can affect “{card.title}”."
        table.object(misfit(detail, "NEGATE-5", *card.rules))
    draft.answering = card.id
    draft.attacker = card.player if card.type in table.rules.timing else None
    return card


def _not_a_card(table: Table, draft: Draft, rules: tuple[str, ...]) -> Objection:
    if isinstance(table.top, Drinks) and table.awaits == "responses":
        return misfit(f"{draft.title} answers a card, not a Drink.", *rules, code=NO_WINDOW)
    if isinstance(top := table.top, Payments) and draft.effect(effects.Ignore):
        rules = ("AFFECT-4" if top.reason == "ante" else "TIMING-13", *rules)
        return misfit(
            f"{draft.title} answers a card, and is no way out of this payment.", *rules, code=NO_WINDOW
        )
    return no_window(
        f"The card that {draft.title} answers is not waiting."
        if draft.move.answering
        else f"No card that {draft.title} could answer is waiting.",
        "TIMING-7",
        *rules,
        "CARD-3",
        *table.remark(Occasion("nothing_to_answer", draft.subject)).rules,
    )


def _hits_on(table: Table, draft: Draft) -> list[Hit]:
    hits = [hit for hit in reversed(table.hits) if hit.victim == draft.player.id]
    return [hit for hit in hits if is_named(table, draft, hit.id, hit.attacker)]


def _bar(table: Table, draft: Draft, hit: Hit) -> Objection | None:
    name, attacker = draft.player.name, hit.attacker
    if hit.lost == 0:
        return misfit(f"{name} lost no Fortitude to “{hit.title}”.", "HIT-2", "HIT-1", "HIT-3")
    if attacker is None:
        detail = f"Only another player's card gives a hit-back, and no player is to blame for “{hit.title}”."
        return misfit(
            detail, "HIT-2", "HIT-1", *table.remark(Occasion("nothing_to_answer", draft.subject)).rules
        )
    if attacker == hit.victim:
        return misfit(f"That loss came from {name}'s own card.", "HIT-2", "HIT-1", "HIT-6", "REDIRECT-1")
    if hit.reduced:
        return misfit(f"{name} defended against that loss, so cannot hit back.", "HIT-3", "Q-4", "Q-3")
    if not table.is_in(hit.attacker):
        return misfit("The attacker is out of the game.", "LOSE-13", "HIT-1")
    if side(table[attacker]) == side(draft.player):
        return misfit("A teammate is not “another player”.", "TEAM-5", "HIT-1")
    named = [table.seated(target).id for target in draft.move.targets or ()]
    if named and hit.attacker not in named:
        detail = f"A hit-back strikes whoever played the card: {table.name(attacker)}."
        return misfit(detail, "HIT-1", "HIT-6", "REDIRECT-1", code="bad_target")
    return None


def _after_hit(table: Table, draft: Draft) -> None:
    hits = _hits_on(table, draft)
    bars = [_bar(table, draft, hit) for hit in hits]
    if None in bars:
        draft.hit = hits[bars.index(None)]
        draft.attacker, draft.answering = draft.hit.attacker, draft.hit.id
    else:
        detail = (
            f"{draft.title} is for just after another player's card has cost {draft.player.name} Fortitude."
        )
        objection = next(filter(None, bars), None) or no_window(
            detail, "HIT-1", "HIT-2", "TIMING-8", "CARD-3"
        )
        table.object(objection)
        draft.attacker = _overruled_attacker(table, draft, hits, objection)
    draft.only_targets = table.still_in([draft.attacker or ""])


def _overruled_attacker(table: Table, draft: Draft, hits: list[Hit], objection: Objection) -> str:
    named = [table.playing(name).id for name in draft.move.targets or ()]
    recent = [hit.attacker for hit in hits if hit.attacker] + [card.player for card in table.each(Played)]
    others = table.opponents(draft.player.id)
    for player in (*named, *recent, *(others if len(others) == 1 else ())):
        if table.is_in(player) and (player in named or player != draft.player.id):
            return player
    raise final(
        "needs_target", f"{objection.refusal.detail} Say whom it strikes.", "HIT-1", suggestions=others
    )


def _after_loss(table: Table, draft: Draft) -> None:
    hit = next((hit for hit in _hits_on(table, draft) if hit.lost), None)
    if hit is None:
        detail = f"{draft.title} is for just after {draft.player.name} has lost Fortitude."
        table.object(no_window(detail, "TIMING-8", "TIMING-9", "CARD-3"))
    else:
        draft.hit, draft.attacker, draft.answering = hit, hit.attacker, hit.id


def _others_drink_phase(table: Table, draft: Draft) -> None:
    detail = f"{draft.title} is for another player's Drink Phase."
    if table.go(draft.player.id) is not None:
        table.object(final("phase_over", detail, "CARD-3", "DRINK-5"))
    elif table.turn.phase != "drink":
        table.object(not_yet(detail, "CARD-3", "DRINK-5"))
    else:
        draft.only_targets = table.still_in(go.player for go in table.turn.goes)


def _never(table: Table, draft: Draft) -> None:
    table.object(final("not_playable", f"{draft.title} can never be played.", *draft.card.rules, "CARD-16"))
    draft.type, draft.when, draft.effects = draft.type or "anytime", "any_time", ()


MECHANIC = Mechanic(
    timing={"sometimes": interrupt, "anytime": interrupt},
    windows={
        "any_time": lambda table, draft: None,
        "after_hit": _after_hit,
        "after_loss": _after_loss,
        "others_drink_phase": _others_drink_phase,
        "never": _never,
    },
)
