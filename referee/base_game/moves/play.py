"""Playing a card: its targets are fixed, its costs are paid, and it goes on the stack."""

from msgspec.structs import replace

from referee.base_game.drinks import drink_deck
from referee.base_game.stack import binding, resolving, targets
from referee.base_game.stack.modes import prepare
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES
from referee.engine import vitals
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection
from referee.engine.table import Table
from referee.model.moves import Play
from referee.model.pending import Aim, Bound, Played
from referee.text import listed

_DEFENCES = (effects.Ignore, effects.Reduce, effects.ShareLoss)


def play(table: Table, move: Play) -> None:
    player = table.playing(move.player)
    card = table.card(move.card, player.character, CHARACTER_TYPES, as_played=True)
    draft = prepare(table, move, player, card)
    try:
        aims = aim(table, draft)
    except Objection as objection:
        raise objection.citing(*card.rules) from None
    for implied in draft.before_play:
        implied()
    table.learn(move.card, card)
    with table.caused_by(draft.title):
        _announce(table, draft, aims)
        for consequence in draft.on_play:
            consequence()
    if draft.joins is None:
        _put_on_stack(table, draft, aims)
    else:
        _join(table, draft.joins, draft, aims)


def aim(table: Table, draft: Draft) -> tuple[Aim, ...]:
    """Settle whom the move's `targets` stand for: those picked, or those who get the card's Drinks."""
    draft.drinks_for = drink_deck.aimed_on_play(table, draft)
    return () if draft.drinks_for else targets.pick(table, draft)


def bound_effects(
    table: Table, draft: Draft, aims: tuple[Aim, ...], first_step: int = 0
) -> tuple[Bound, ...]:
    cast = binding.Cast(draft.player.id, aims, draft.attacker, draft.drinker, draft.subject, draft.drinks_for)
    return binding.bind(table, cast, draft.as_played(), first_step)


def for_responders(draft: Draft) -> tuple[effects.AnyEffect, ...]:
    return tuple(effect for effect in draft.as_played() if effect.who == "responders")


def _picked(draft: Draft, aims: tuple[Aim, ...]) -> tuple[Aim, ...] | None:
    """A card that picks nobody may still be aimed by its window, as a hit-back is at the attacker."""
    if targets.picks_a_target(draft.as_played() if aims else draft.effects):
        return aims
    only = draft.only_targets or ()
    return (Aim(only[0]),) if len(only) == 1 else None


def _put_on_stack(table: Table, draft: Draft, aims: tuple[Aim, ...]) -> None:
    card = draft.card
    assert draft.type is not None
    frame = Played(
        id=table.stamp,
        player=draft.player.id,
        title=card.title,
        type=draft.type,
        card=None if card.by_effect else card.id,
        effects=bound_effects(table, draft, aims),
        on_response=for_responders(draft),
        rules=(*card.rules, *draft.changed_by),
        cannot_be=card.cannot_be,
        family=card.family,
        only_affected_by=card.only_affected_by,
        picked=_picked(draft, aims),
        attacker=draft.attacker,
        drinker=draft.drinker,
        added=tuple(one.title for one in draft.added),
        answering=draft.answering,
        ignored_by=draft.ignored_by,
    )
    if isinstance(beneath := table.top, Played):
        beneath.interrupted = True
    table.push(frame)
    _note_response(table, draft)


def _join(table: Table, host: Played, draft: Draft, aims: tuple[Aim, ...]) -> None:
    step = 1 + max((bound.step for bound in host.effects), default=0)
    host.effects = binding.merged(
        (*host.effects, *bound_effects(table, draft, aims, step)), netted=host.combo
    )
    host.on_response += for_responders(draft)
    host.picked = _picked(draft, aims) if host.picked is None else host.picked
    if not host.combo and targets.picks_a_target([bound.effect for bound in host.effects]):
        host.effects = tuple(binding.by_marks_of(host.picked or (), bound) for bound in host.effects)
    host.added += (draft.card.title, *(one.title for one in draft.added))
    host.rules += (*draft.card.rules, *(rule for one in draft.added for rule in one.rules))


def _announce(table: Table, draft: Draft, aims: tuple[Aim, ...]) -> None:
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
        changes=draft.leave_hand(table, draft.player, draft.card) if draft.leave_hand else (),
        id=table.stamp,
        answering=draft.answering,
        card=replace(draft.card, note=None),
    )
    table.warn_of(() if draft.card.by_effect else draft.doubts)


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
