"""Playing a card: its targets are fixed, its costs are paid, and it goes on the stack."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.base_game.drinks import drink_deck
from referee.base_game.stack import binding, resolving, targets
from referee.base_game.stack.modes import prepare
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES
from referee.engine import vitals
from referee.engine.amounts import amount_of, with_amount
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection
from referee.engine.table import Table
from referee.model.moves import Play
from referee.model.pending import Played
from referee.text import listed

_DEFENCES = (effects.Ignore, effects.Reduce, effects.ShareLoss)


def play(table: Table, move: Play) -> None:
    player = table.playing(move.player)
    card = table.card(move.card, player.character, CHARACTER_TYPES)
    draft = prepare(table, move, player, card)
    try:
        draft.drinks_for = drink_deck.aimed_on_play(table, draft)
        aims = () if draft.free or draft.drinks_for else targets.pick(table, draft)
    except Objection as objection:
        raise objection.citing(*card.rules) from None
    _put_on_stack(table, draft, aims)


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
    if isinstance(beneath := table.top, Played):
        beneath.interrupted = True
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
    table.warn_of(draft.doubts)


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
