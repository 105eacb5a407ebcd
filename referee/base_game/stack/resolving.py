"""A card on the stack: it waits for responses, then is carried out one instruction at a time."""

from collections.abc import Iterable

from msgspec.structs import replace

from referee.base_game.stack import affects, binding, combo_gold, states
from referee.cards.effects import AnyEffect, CardType
from referee.engine import vitals
from referee.engine.mechanic import FrameRules, Mechanic
from referee.engine.table import Table
from referee.model.pending import Aim, Bound, Hit, Played, Round
from referee.model.view import Waiting
from referee.text import tidied


class PlayedRules(FrameRules[Played]):
    def go_on(self, table: Table, frame: Played) -> bool:
        if not frame.resolving:
            states.follow(table, frame)
        if any(asks(table, frame) for asks in table.rules.card_asks):
            return True
        if not frame.resolving:
            return False
        if not frame.effects:
            table.remove(frame)
            return True
        step = frame.effects[0].step
        instruction = [states.counted(table, bound) for bound in frame.effects if bound.step == step]
        frame.effects = tuple(bound for bound in frame.effects if bound.step != step)
        if reached := tuple(bound for bound in instruction if _happens(table, frame, bound)):
            table.rules.effects[type(reached[0].effect)](table, frame, reached)
        return True

    def cause(self, table: Table, frame: Played) -> str:
        return vitals.in_words(frame)

    def waiting(self, table: Table, frame: Played) -> Waiting:
        prompt = tidied(f"Any responses to {self.subject(table, frame)}?")
        first = frame.player if table.is_in(frame.player) else table.turn.player
        return Waiting(
            for_="responses", player=first, prompt=prompt, rules=("TIMING-1", "TIMING-2"), what="card"
        )

    def subject(self, table: Table, frame: Played) -> str:
        if frame.combo:
            return f"{table.name(frame.player)}'s Totem Combo"
        whose = f"{table.name(frame.player)}'s " if vitals.source_of(frame) else ""
        return f"{whose}“{frame.title}”"

    def resolve(self, table: Table, frame: Played) -> None:
        frame.resolving = True
        cast = binding.Cast(frame.player, frame.picked or ())
        next_step = 1 + max((bound.step for bound in frame.effects), default=0)
        frame.effects += _for(cast, frame.responders, frame.on_response, next_step)
        happening = states.as_it_resolves(table, frame)
        _note_misses(table, frame)
        if frame.combo:
            players = (player.id for player in table.state.players)
            frame.kept_gold = tuple(one for one in players if sum(affects.gold_moved(frame, one)) >= 0)
        frame.effects = tuple(combo_gold.gold_at_once(list(happening))) if frame.combo else happening


def _note_misses(table: Table, frame: Played) -> None:
    for bound in frame.effects:
        own_loss = binding.is_loss(bound.effect) and bound.companion is None and not bound.dormant
        if own_loss and affects.is_spared(frame, bound):
            missed = Hit(victim=bound.player, lost=0, title=frame.title, attacker=frame.player, id=frame.id)
            vitals.record_hit(table, missed)


def _for(
    cast: binding.Cast, players: tuple[str, ...], card_effects: Iterable[AnyEffect], first_step: int
) -> tuple[Bound, ...]:
    return tuple(
        binding.bound_to(cast, Aim(player), effect, step, payee)
        for step, effect in enumerate(card_effects, first_step)
        for player in players
        for payee in binding.payees(cast, effect)
    )


def _happens(table: Table, frame: Played, bound: Bound) -> bool:
    if not table.is_in(bound.player) or bound.player in frame.declined:
        return False
    running = table.nearest(Round)
    if bound.effect.who == "gamblers" and running is not None and bound.player not in running.gamblers:
        return False
    own = bound.effect.who == "self"
    match bound.effect.only_if:
        case "lost_gold":
            return bool(frame.lost_gold) if own else bound.player in frame.lost_gold
        case "kept_gold":
            return not frame.lost_gold if own else bound.player not in frame.lost_gold
        case "lost_fortitude":
            return bool(frame.lost_fortitude) if own else bound.player in frame.lost_fortitude
        case "holds_malediction":
            return table[bound.player].maledictions > 0
        case "gambler_holds_malediction":
            return running is not None and any(table[player].maledictions for player in running.gamblers)
    return True


def carry_out(
    table: Table, stack_id: str, player: str, title: str, kind: CardType, bound: Iterable[Bound]
) -> None:
    """Effects that have had their window already."""
    frame = Played(id=stack_id, player=player, title=title, type=kind, effects=tuple(bound), resolving=True)
    frame.effects = states.as_it_resolves(table, frame)
    table.push(frame)


def note_late_response(table: Table, hit: Hit) -> None:
    """A hit-back is a response too, for a card that punishes responses; but it punishes each player once."""
    if hit.on_response and hit.attacker and hit.id:
        done = (
            replace(one, on_response=()) if (one.id, one.victim) == (hit.id, hit.victim) else one
            for one in table.hits
        )
        table.hits = tuple(done)
        bound = _for(binding.Cast(hit.attacker), (hit.victim,), hit.on_response, 0)
        carry_out(table, hit.id, hit.attacker, hit.title, "action", bound)


MECHANIC = Mechanic(frames={Played: PlayedRules()})
