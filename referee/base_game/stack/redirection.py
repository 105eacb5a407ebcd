"""Redirecting, sharing and reducing the Fortitude that a waiting card would cost."""

from collections.abc import Callable

from msgspec.structs import replace

from referee.base_game.stack import affects, binding, states
from referee.base_game.stack.negate_ignore import wrong_type
from referee.base_game.stack.windows import answered_card
from referee.cards import effects
from referee.engine import vitals
from referee.engine.amounts import amount_of, halved, with_amount
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Occasion, for_each
from referee.engine.objections import misfit
from referee.engine.table import Table
from referee.model.pending import Bound, Hit, Played


def _costly_card(table: Table, draft: Draft, *rules: str) -> Played:
    card = answered_card(table, draft, *rules)
    if draft.attacker is None:
        table.object(
            misfit(f"{draft.title} answers a player's card, and “{card.title}” is an Event.", *rules)
        )
    if not affects.losses(card, draft.subject):
        detail = f"“{card.title}” is not about to cost {table.name(draft.subject)} any Fortitude."
        table.object(misfit(detail, *rules, *(("TOTEM-13",) if card.combo else ()), "CARD-3"))
    return card


def _check_reducible(table: Table, draft: Draft, card: Played) -> None:
    if "reduced" in card.cannot_be:
        table.object(misfit(f"The loss from “{card.title}” cannot be reduced.", "NEGATE-8", "CARD-16"))
    if any(bound.locked for bound in affects.losses(card, draft.subject)):
        table.object(misfit(f"{table.name(draft.subject)} shared this loss, so cannot reduce it.", "HIT-11"))


def _redirect_window(table: Table, draft: Draft) -> None:
    _costly_card(table, draft, "HIT-9", "REDIRECT-4")


def _share_window(table: Table, draft: Draft) -> None:
    card = _costly_card(table, draft, "HIT-11")
    if card.player == draft.subject:
        table.object(misfit(f"{draft.title} answers another player's card.", "HIT-11"))
    _check_reducible(table, draft, card)


def _reduce_window(table: Table, draft: Draft) -> None:
    reduce = draft.effect(effects.Reduce)
    assert reduce is not None
    card = _costly_card(table, draft, "CARD-3")
    if not affects.may_be_one_of(card, reduce.vs):
        table.object(wrong_type(draft, card, reduce.vs, "CARD-3"))
    _check_reducible(table, draft, card)


def _rewrite(table: Table, frame: Played, victim: str, edit: Callable[[Bound, int], list[Bound]]) -> int:
    """Replace the victim's loss on the answered card with a fixed one, and say how large it was."""
    card = table.waiting_card(frame.answering)
    if card is None or not (loss := _loss(table, card, victim)):
        return 0
    old = affects.losses(card, victim)
    whole = replace(binding.fixed(old[0]), reduced=any(part.reduced for part in old))
    rewritten = []
    for bound in card.effects:
        if bound is old[0]:
            rewritten += edit(whole, loss)
        elif not _may_cost(card, bound, victim):
            rewritten.append(bound)
    _put_back(table, card, rewritten, victim)
    return loss


def _loss(table: Table, card: Played, victim: str) -> int:
    states.follow(table, card)
    return -sum(amount_of(bound.effect) for bound in affects.losses(card, victim))


def _may_cost(card: Played, bound: Bound, victim: str) -> bool:
    """Whether it is part of the victim's loss, or would be at another Piety or with another hand."""
    own = bound.player == victim and bound.companion is None and not affects.is_spared(card, bound)
    lowers = card.combo or (bound.each or amount_of(bound.effect)) < 0
    return own and lowers and isinstance(bound.effect, effects.Fortitude)


def _put_back(table: Table, card: Played, rewritten: list[Bound], victim: str) -> None:
    card.effects = binding.merged(rewritten, netted=card.combo)
    if not affects.losses(card, victim):
        missed = Hit(victim=victim, lost=0, title=card.title, attacker=card.player, id=card.id)
        vitals.record_hit(table, missed)


def _losing(bound: Bound, loss: int, **changes: str | bool | None) -> Bound:
    return replace(bound, effect=with_amount(bound.effect, -loss), **changes)


def _redirect(table: Table, frame: Played, bound: Bound) -> None:
    def moved(old: Bound) -> Bound:
        return replace(old, player=bound.player, companion=bound.companion, reduced=False, locked=False)

    card = table.waiting_card(frame.answering)
    if card is not None and (loss := _loss(table, card, frame.player)):
        rewritten = [moved(old) if _may_cost(card, old, frame.player) else old for old in card.effects]
        _put_back(table, card, rewritten, frame.player)
        victim = bound.companion or table.name(bound.player)
        text = f"{table.name(frame.player)}'s loss of {loss} Fortitude goes to {victim}."
        unspent = ("Q-23",) if any(card.shield for card in table[frame.player].in_play) else ()
        remark = table.remark(Occasion("loss_redirected", frame.player))
        teammate = bound.player not in (*table.opponents(frame.player), card.player, frame.player)
        ours = ("VQ-25",) if teammate else ()
        rules = ("REDIRECT-1", "REDIRECT-2", "REDIRECT-3", *ours, *frame.rules, *unspent, *remark.rules)
        table.tell("redirected", text, *rules, player=bound.player, source=frame.player, id=frame.answering)


def _share(table: Table, frame: Played, bound: Bound) -> None:
    card = table.waiting_card(frame.answering)
    if card is None:
        return

    def divide(old: Bound, loss: int) -> list[Bound]:
        return [
            _losing(old, halved(loss), reduced=True, locked=True),
            _losing(old, halved(loss), player=card.player),
        ]

    if loss := _rewrite(table, frame, bound.player, divide):
        text = f"{table.names((bound.player, card.player))} are each to lose {halved(loss)} Fortitude."
        table.tell("loss_shared", text, "HIT-11", player=bound.player, id=card.id)


def _reduce(table: Table, frame: Played, bound: Bound) -> None:
    effect = bound.effect
    assert isinstance(effect, effects.Reduce)

    def left_of(loss: int) -> int:
        return min(loss, amount_of(effect)) if effect.down_to else max(0, loss - amount_of(effect))

    def lessen(old: Bound, loss: int) -> list[Bound]:
        return (
            [_losing(old, left_of(loss), reduced=old.reduced or left_of(loss) < loss)]
            if left_of(loss)
            else []
        )

    if loss := _rewrite(table, frame, bound.player, lessen):
        text = f"{table.name(bound.player)} is to lose {left_of(loss)} Fortitude, not {loss}."
        table.tell("loss_reduced", text, "CARD-16", "HIT-3", player=bound.player, id=frame.answering)


MECHANIC = Mechanic(
    windows={
        effects.Redirect: _redirect_window,
        effects.ShareLoss: _share_window,
        effects.Reduce: _reduce_window,
    },
    effects={
        effects.Redirect: for_each(_redirect),
        effects.ShareLoss: for_each(_share),
        effects.Reduce: for_each(_reduce),
    },
)
