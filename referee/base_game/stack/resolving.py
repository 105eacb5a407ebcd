"""A card on the stack: it waits for responses, then is carried out one instruction at a time."""

from collections.abc import Iterable

from msgspec.structs import replace

from referee.base_game.stack import binding, combo_gold
from referee.cards.effects import AnyEffect, CardType
from referee.engine import vitals
from referee.engine.mechanic import FrameRules, Mechanic
from referee.engine.table import Table
from referee.model.pending import Bound, Hit, Played, Round
from referee.model.view import Waiting
from referee.text import tidied


class PlayedRules(FrameRules[Played]):
    def go_on(self, table: Table, frame: Played) -> bool:
        if not frame.resolving:
            return False
        if not frame.effects:
            table.remove(frame)
            return True
        step = frame.effects[0].step
        instruction = [bound for bound in frame.effects if bound.step == step]
        frame.effects = tuple(bound for bound in frame.effects if bound.step != step)
        if reached := tuple(bound for bound in instruction if _happens(table, frame, bound)):
            table.rules.effects[type(reached[0].effect)](table, frame, reached)
        return True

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
        for bound in frame.effects:
            if binding.is_spared(frame, bound) and binding.is_loss(bound.effect) and bound.companion is None:
                missed = Hit(
                    victim=bound.player, lost=0, title=frame.title, attacker=frame.player, id=frame.id
                )
                vitals.record_hit(table, missed)
        live = combo_gold.gold_at_once(binding.live(frame)) if frame.combo else binding.live(frame)
        last = max((bound.step for bound in (*frame.effects, *live)), default=0)
        frame.effects = (*live, *_for(frame.responders, frame.on_response, last + 1))


def _for(players: tuple[str, ...], card_effects: Iterable[AnyEffect], first_step: int) -> list[Bound]:
    return [
        Bound(step=step, effect=effect, player=player)
        for step, effect in enumerate(card_effects, first_step)
        for player in players
    ]


def _happens(table: Table, frame: Played, bound: Bound) -> bool:
    if not table.is_in(bound.player) or bound.player in frame.declined:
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
            running = table.nearest(Round)
            return running is not None and any(table[player].maledictions for player in running.gamblers)
    return True


def carry_out(
    table: Table, stack_id: str, player: str, title: str, kind: CardType, bound: Iterable[Bound]
) -> None:
    """Effects that have had their window already."""
    table.push(
        Played(id=stack_id, player=player, title=title, type=kind, effects=tuple(bound), resolving=True)
    )


def note_late_response(table: Table, hit: Hit) -> None:
    """A hit-back is a response too, for a card that punishes responses; but it punishes each player once."""
    if hit.on_response and hit.attacker and hit.id:
        done = (
            replace(one, on_response=()) if (one.id, one.victim) == (hit.id, hit.victim) else one
            for one in table.hits
        )
        table.hits = tuple(done)
        carry_out(table, hit.id, hit.attacker, hit.title, "action", _for((hit.victim,), hit.on_response, 0))


MECHANIC = Mechanic(frames={Played: PlayedRules()})
