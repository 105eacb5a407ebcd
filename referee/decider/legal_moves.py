"""What could be done now. Each candidate meets the very checks that its move would, step by quiet step."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from referee.base_game.drinks.drink_responses import NEEDS_ANSWERING, find_drink
from referee.base_game.gambling import rounds
from referee.base_game.stack import modes, targets
from referee.base_game.turn import silence
from referee.cards.briefs import brief_of
from referee.cards.card import Card, Picks
from referee.cards.effects import AnyEffect
from referee.cards.summary import effects_text
from referee.engine.amounts import is_void
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Probe
from referee.engine.objections import Objection, Wait
from referee.engine.slots import number_slot, option, player_slot
from referee.engine.table import Table, find_player
from referee.model.moves import Play, Resolve, Settle
from referee.model.options import Kind, Option, Slot
from referee.model.pending import Payments, Round
from referee.model.state import Player, State

_ORDER: tuple[Kind, ...] = ("reveal", "choice", "response", "gamble", "combo", "card", "turn", "table")
_MOST_OFFERED_COUNT = 12


def options(rules: Mechanic, state: State, player: str | None) -> tuple[Option, ...]:
    if state.over:
        return ()
    seated = state.players if player is None else filter(None, [find_player(state, player)])
    found = [one for who in seated if who.out is None for one in _for_player(Table(state, rules), who)]
    table = Table(state, rules)
    found += walk(table, None, [_nobody_responds, rounds.offer_all_pass])
    return tuple(sorted(found, key=lambda one: (one.waits, _ORDER.index(one.kind))))


def _for_player(table: Table, player: Player) -> Iterator[Option]:
    probes = [probe for offer in table.rules.probes for probe in offer(table, player)]
    if table.state.settings.keep_score:
        return (one for one in walk(table, player.id, probes) if one.kind in ("combo", "choice"))
    return walk(table, player.id, [*probes, *_card_probes(table, player)])


def walk(table: Table, mover: str | None, probes: list[Probe]) -> Iterator[Option]:
    try:
        for waits in silence.bounded():
            needed, hopeful = Wait.RESPONSES if table.frames else Wait.TURN, []
            for probe in probes:
                try:
                    yield from [replace(found, waits=waits) if waits else found for found in probe(table)]
                except Objection as objection:
                    if objection.caught().wait >= needed:
                        hopeful.append(probe)
            probes = hopeful
            if not probes or not silence.quiet_step(table, mover, needed) or table.state.over:
                return
    except Objection:
        return  # A limit stopped the silence, as it would stop any move that needed it.


def _nobody_responds(table: Table) -> Iterator[Option]:
    if table.awaits == "responses":
        yield option("Nobody responds", "table", Settle())
        yield option("Resolve just the top", "table", Resolve())


def _card_probes(table: Table, player: Player) -> Iterator[Probe]:
    own = (card for card in table.library.offered_to(player.character) if player.boss or not card.boss)
    for card in (*own, *(card for held in table.rules.cards_held for card in held(table, player))):
        modes: list[str | None] = [mode.name for mode in card.modes]
        for mode in modes or [None]:
            plain = Play(player=player.id, card=card.id, mode=mode)
            yield partial(offer_card, plain, card, "")
            for more in table.rules.plays_of:
                yield from (
                    partial(offer_card, move, card, how) for move, how in more(table, player, card, plain)
                )


def offer_card(move: Play, card: Card, how: str, table: Table) -> Iterable[Option]:
    player = table.playing(move.player)
    try:
        draft = modes.prepare(table, move, player, card)
    except Objection as objection:
        if objection.caught().refusal.code == NEEDS_ANSWERING:
            return _for_each_drink(move, card, how, table, objection.refusal.suggestions)
        if objection.refusal.code == "needs_count" and not (card.cost and card.cost.discard):
            slot = number_slot("count", "How many?", _MOST_OFFERED_COUNT, least=1)
            return [
                _card_option(
                    table, modes.prepare(table, replace(move, count=1), player, card), move, how, slot
                )
            ]
        raise
    return [_card_option(table, draft, move, how)]


def _for_each_drink(move: Play, card: Card, how: str, table: Table, ids: tuple[str, ...]) -> Iterator[Option]:
    for stack_id in ids:
        found = find_drink(table, stack_id)
        assert found is not None
        whose = f" on {table.name(found[1].drinker)}'s Drink"
        try:
            yield from offer_card(replace(move, answering=stack_id), card, how + whose, table)
        except Objection as objection:
            objection.caught()


def _card_option(table: Table, draft: Draft, move: Play, how: str, *slots: Slot) -> Option:
    want = targets.wanted(table, draft)
    if want is not None and (len(want.candidates) > 1 or want.least == 0) and want.most:
        otherwise = "On whom, should it come to that?" if targets.may_be_aimed(draft) else "Any Minions too?"
        prompt = "On whom?" if want.least else otherwise
        names = map(targets.label, want.candidates)
        slots = (*slots, player_slot(table, "targets", prompt, names, least=want.least, most=want.most))
    kind: Kind = "gamble" if draft.type in ("gambling", "cheating") else "card"
    in_window = table.awaits == "responses" and isinstance(table.top, Payments | Round)
    if draft.type == "sometimes" and (draft.answering or in_window) and not _unchecked(draft):
        kind = "response"
    effects = draft.effects if move.count is None else draft.multiplied(draft.effects)
    return option(
        draft.card.title + how,
        kind,
        move,
        *slots,
        *draft.slots,
        card=draft.card.id,
        preview=preview(effects, draft.picks),
        title=draft.card.title,
        brief=_brief(effects, draft.picks, draft.type),
        how=how.lstrip(", ") or None,
    )


_brief = lru_cache(maxsize=1024)(brief_of)


def _unchecked(draft: Draft) -> bool:
    return any(doubt.code == "condition_unchecked" for doubt in draft.doubts)


@lru_cache(maxsize=1024)
def preview(effects: tuple[AnyEffect, ...], picks: Picks) -> str:
    return effects_text([effect for effect in effects if not is_void(effect)], picks)
