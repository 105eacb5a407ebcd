"""Gaps that open when a correction changes who is in the game.

The table never played what is missing, so there is nothing to ask. The replay steps over it, and says so.
"""

from typing import Any, NamedTuple

import referee
from events.entry import Step
from referee.model.events import Outcome
from referee.model.moves import EndTurn, Move, Settle, Sync, TurnAt
from referee.model.state import State
from referee.refusal import Refusal


class Skip(NamedTuple):
    moves: list[Move]
    why: str
    amended: dict[str, Any]
    """Fields to add to the move that lies beyond the gap."""


def over_unplayed_turn(claimed: State, played: State, step: Step, refusal: Refusal) -> Skip | None:
    """Past the turn of a player who is now in the game, but had gone out when `step` was made."""
    were_out = {player.id for player in played.players if player.out}
    going_on, turn = step.outcome.pending.turn, claimed.pending.turn
    waits_for_a_turn = refusal.code in ("not_yet", "not_your_turn") or turn.phase == "draw"
    if not waits_for_a_turn or going_on.player == turn.player or claimed.over:
        return None
    first: Move = Settle() if turn.player in were_out else EndTurn(player=turn.player)
    outcome = referee.decide(claimed, first)
    if not isinstance(outcome, Outcome) or outcome.pending.turn.player not in were_out:
        return None
    absent = next(player for player in claimed.players if player.id == outcome.pending.turn.player)
    catch_up = Sync(turn=TurnAt(player=going_on.player), reason=f"{absent.name} never took this turn")
    return Skip([first, catch_up], f"The turns that {absent.name} never took are skipped.", {})


def over_lost_order(claimed: State, step: Step, refusal: Refusal) -> Skip | None:
    """To the Drink that followed an order for a player who is now out."""
    own_turn = step.outcome.pending.turn.player == claimed.pending.turn.player
    if step.move["type"] != "drink" or refusal.code != "not_yet" or not own_turn:
        return None
    why = "Drinks that were ordered for a player who is out go to nobody."
    return Skip([Settle()], why, {"overrule": "the order was for a player who is out"})
