"""Whom a card may pick, and why not somebody else."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.base_game.stack.binding import is_loss
from referee.cards import effects
from referee.cards.effects import AnyEffect
from referee.engine.draft import Draft
from referee.engine.objections import Objection, final, incomplete, misfit
from referee.engine.table import Table, find_player
from referee.model.pending import Aim, Round
from referee.model.state import Player
from referee.text import counted, name_key


class Wanted(NamedTuple):
    candidates: tuple[Aim, ...]
    least: int
    most: int


def picks_a_target(card_effects: Sequence[AnyEffect]) -> bool:
    return any(map(effects.names_the_target, card_effects))


def may_be_aimed(draft: Draft) -> bool:
    """An effect for another Piety need not be aimed, but it can only be aimed now."""
    return picks_a_target(draft.out_of_range) and not draft.effect(effects.GiveDrinks)


def label(aim: Aim) -> str:
    return aim.companion or aim.player


def aim_at(table: Table, name: str) -> Aim:
    if find_player(table.state, name) is None:
        for owner in table.state.players:
            for companion in owner.companions:
                if name_key(companion) == name_key(name) and owner.out is None:
                    return Aim(owner.id, companion)
    return Aim(table.playing(name).id)


def is_gizmo(owner: Player, companion: str) -> bool:
    return companion.startswith("gizmo") or (
        owner.character == "wrench" and not companion.startswith("minion")
    )


def _companions(table: Table, players: Sequence[str]) -> list[Aim]:
    return [Aim(player, companion) for player in players for companion in table[player].companions]


def wanted(table: Table, draft: Draft) -> Wanted | None:
    """The picks that the card calls for. `None` when there is nothing to pick."""
    everyone = table.around(draft.player.id)
    needed = picks_a_target(draft.effects)
    if not needed and not may_be_aimed(draft):
        minions = _minions_swept(table, draft)
        return Wanted(minions, 0, len(minions)) if minions else None
    if _already_picked(draft) is not None:
        return None
    aims = [*map(Aim, everyone), *_companions(table, everyone)]
    candidates = tuple(aim for aim in aims if _objection(table, draft, aim) is None)
    most = min(draft.picks.up_to, len(candidates))
    if needed and not candidates and draft.picks.up_to:
        table.object(misfit(f"There is nobody for {draft.title} to pick.", "CARD-8", code="bad_target"))
    return Wanted(candidates, min(1, most) if needed else 0, most)


def _minions_swept(table: Table, draft: Draft) -> tuple[Aim, ...]:
    """The Minions that the table may count among "each other player". Such a card misses Gizmos."""
    sweeps = any(is_loss(effect) and effect.who in ("others", "all") for effect in draft.effects)
    aims = _companions(table, table.opponents(draft.player.id)) if sweeps else []
    return tuple(aim for aim in aims if not is_gizmo(table[aim.player], aim.companion or ""))


def _objection(table: Table, draft: Draft, aim: Aim) -> Objection | None:
    player, name = draft.player, aim.companion or table.name(aim.player)
    redirect = draft.effect(effects.Redirect)
    if aim.companion and not (redirect or any(is_loss(e) and e.who == "target" for e in draft.effects)):
        return _bad(f"{name} can only be picked by a card that takes Fortitude.", "GIZMO-4", "VQ-17")
    if draft.only_targets is not None:
        if aim.companion is None and aim.player in draft.only_targets:
            return None
        return _bad(f"{draft.title} can only pick {table.names(draft.only_targets)} now.", "CARD-3")
    if aim.companion and aim.player == player.id and is_gizmo(player, aim.companion):
        return _bad(f"{player.name} cannot pick his own {name}.", "GIZMO-4")
    if redirect:
        return _not_a_different_player(table, draft, aim)
    if draft.effect(effects.Eject):
        running = table.nearest(Round)
        if aim.player == player.id:
            return _bad(f"{name} cannot force themselves out of the Round.", "GAMBLE-18", "Q-11", "CARD-8")
        if running is not None and aim.player not in running.gamblers:
            return _bad(f"{name} is not in the Round.", "GAMBLE-18", "GAMBLE-17")
    return None if draft.picks.anyone else _not_another_player(table, draft, aim)


def _not_a_different_player(table: Table, draft: Draft, aim: Aim) -> Objection | None:
    """A redirect asks for no "another player", so a teammate will do (VQ-25), or the attacker's Gizmo."""
    at_attacker = aim.player == draft.attacker and not is_gizmo(table[aim.player], aim.companion or "minion")
    if aim.player == draft.player.id or (at_attacker and draft.picks.anyone is False):
        return _bad("The loss must go to somebody other than you and the attacker.", "REDIRECT-4", "HIT-9")
    return None


def _not_another_player(table: Table, draft: Draft, aim: Aim) -> Objection | None:
    if table.is_opponent(aim.player, of=draft.player.id):
        return None
    if draft.picks.anyone is None:
        return incomplete(draft.card, ("picks.anyone",), "CARD-8")
    if aim.player != draft.player.id:
        return _bad(f"{table.name(aim.player)} is a teammate, not “another player”.", "TEAM-5", "CARD-8")
    passing = draft.effect(effects.PassDrink) or draft.effect(effects.SplitDrink)
    return _bad(
        f"{draft.title} must pick another player.", "CARD-8", *(("DRINK-18", "DRINK-19") if passing else ())
    )


def _bad(detail: str, *rules: str) -> Objection:
    return final("bad_target", detail, *rules)


def pick(table: Table, draft: Draft) -> tuple[Aim, ...]:
    named = draft.move.targets
    aims = tuple(aim_at(table, name) for name in named or ())
    if (picked := _already_picked(draft)) is not None:
        return _those_of(table, draft, picked, aims)
    if not picks_a_target(draft.effects):
        if not may_be_aimed(draft):
            return () if draft.ignored_by else _besides(table, draft, aims)
        if not named:
            want = wanted(table, draft)
            return (
                want.candidates if named is None and want and len(want.candidates) == want.most == 1 else ()
            )
    if named is None or not (named or draft.may_pick_none):
        return _obvious(table, draft)
    if len(set(aims)) < len(aims):
        table.object(_bad(f"{draft.title} cannot pick the same player twice.", "CARD-8", "CARD-7"))
    if len(aims) > draft.picks.up_to:
        table.object(_too_many(draft))
    for aim in aims:
        if objection := _objection(table, draft, aim):
            table.object(_with_choices(table, draft, objection))
    return aims


def _already_picked(draft: Draft) -> tuple[Aim, ...] | None:
    """By the card that this one joins. A combo, or a card of format 1, shows it only in its effects."""
    host = draft.joins
    if host is None or host.picked is not None:
        return host.picked if host else None
    aims = (Aim(bound.player, bound.companion) for bound in host.effects if bound.effect.who == "target")
    return tuple(dict.fromkeys(aims)) or None


def _those_of(table: Table, draft: Draft, picked: tuple[Aim, ...], aims: tuple[Aim, ...]) -> tuple[Aim, ...]:
    """An added card picks nobody of its own, once the card that it joins has picked."""
    if not set(aims) <= {*picked, Aim(draft.player.id)}:
        table.object(_bad(f"{draft.title} goes with the targets of the card that it is added to.", "CARD-7"))
        return aims
    return picked if picks_a_target(draft.as_played()) else ()


def _with_choices(table: Table, draft: Draft, objection: Objection) -> Objection:
    players = [
        player for player in table.around(draft.player.id) if _objection(table, draft, Aim(player)) is None
    ]
    return Objection(replace(objection.refusal, suggestions=tuple(players)))


def _too_many(draft: Draft) -> Objection:
    if draft.picks.unsure:
        return incomplete(draft.card, ("picks.up_to",))
    why = f", {draft.picks_cut}" if draft.picks_cut else ""
    return _bad(
        f"{draft.title} picks {counted(draft.picks.up_to, 'player')} at most{why}.",
        *draft.changed_by,
        "CARD-7",
        "CARD-8",
    )


def _obvious(table: Table, draft: Draft) -> tuple[Aim, ...]:
    want = wanted(table, draft)
    if want is None or want.most == 0:
        return ()
    if len(want.candidates) > 1:
        names = tuple(map(label, want.candidates))
        raise final("needs_target", f"Say whom {draft.title} picks.", "CARD-7", "CARD-8", suggestions=names)
    return want.candidates


def _is_redirect_turned_ignore(draft: Draft) -> bool:
    return any(isinstance(effect, effects.Redirect) for mode in draft.card.modes for effect in mode.effects)


def _besides(table: Table, draft: Draft, aims: tuple[Aim, ...]) -> tuple[Aim, ...]:
    """A card that picks nobody may still be sent with the players whom it reaches anyway."""
    reaches = {effect.who for effect in draft.effects}
    obvious = {draft.player.id, draft.subject} if "self" in reaches else set()
    obvious |= {draft.attacker} if draft.attacker and "attacker" in reaches else set()
    obvious |= {draft.drinker} if draft.drinker else set()
    if reaches & {"others", "all", "gamblers"}:
        obvious |= set(table.around(draft.player.id))
    for aim in aims:
        if aim.companion and aim not in _minions_swept(table, draft):
            detail = f"{draft.title} picks nobody, so it misses {aim.companion}."
            table.object(_bad(detail, "GIZMO-4", "VQ-16"))
        elif aim.player not in obvious and _is_redirect_turned_ignore(draft):
            detail = f"With only two in the game, {draft.title} is an Ignore, and picks nobody."
            table.object(_bad(detail, "REDIRECT-4", "HIT-9"))
        elif aim.player not in obvious:
            table.object(
                _bad(f"{draft.title} does not pick {table.name(aim.player)} here.", "CARD-7", "CARD-8")
            )
    return tuple(aim for aim in aims if aim.companion)
