"""What a replay needs and nobody reported, so that the table must be asked."""

from collections.abc import Sequence

from msgspec.structs import replace

import referee
from events.corrections import unplayed
from events.entry import Step
from referee.model.events import Outcome
from referee.model.moves import Settle
from referee.model.state import State
from referee.model.view import Waiting
from referee.refusal import Refusal

_NEVER_ASSUMED = ("reveal", "choice", "gamble")


def awaited_before(
    step: Step, ruling: Outcome | Refusal, claimed: State, played: State, so_far: Sequence[Step]
) -> Waiting | None:
    """What must be reported before `step`, which was made in `played` and gets `ruling` in `claimed`."""
    # `settle` is always legal, but would come too soon if something must first be turned up.
    is_stuck = isinstance(ruling, Refusal) or (step.move["type"] == "settle" and _is_blocked(claimed))
    if not is_stuck or unplayed.goes_with_its_player(claimed, step):
        return None
    if awaited := _newly_awaited(claimed, played):
        return awaited
    if not isinstance(ruling, Refusal) or ruling.code != "not_yet":
        return None
    # The moves of a later turn must not slide into this one.
    later_turn = step.outcome.pending.turn.player != claimed.pending.turn.player
    is_due = later_turn or (step.move["type"] == "drink" and _has_extra_orders(claimed, so_far))
    return _order_or_drink(claimed) if is_due else None


def _is_blocked(state: State) -> bool:
    waiting = referee.view(state).waiting
    return waiting is not None and waiting.for_ in ("reveal", "choice")


def _newly_awaited(claimed: State, played: State) -> Waiting | None:
    """What silence cannot get past, unless the table had to report the same at this point anyway."""
    now, then = _where_silence_stops(claimed), _where_silence_stops(played)
    if now is None or now.for_ not in _NEVER_ASSUMED:
        return None
    return None if then and (then.for_, then.what) == (now.for_, now.what) else now


def _has_extra_orders(claimed: State, so_far: Sequence[Step]) -> bool:
    """Whether the replay has given more Drinks to order in this turn, or will once nobody responds."""
    outcomes = [step.outcome for step in so_far if step.turn == claimed.pending.turn.number]
    if isinstance(silence := referee.decide(claimed, Settle()), Outcome):
        outcomes.append(silence)
    return any(event.type == "extra_orders" for outcome in outcomes for event in outcome.events)


def _order_or_drink(claimed: State) -> Waiting | None:
    now = _where_silence_stops(claimed)
    if now is None or now.for_ != "turn" or now.what == "end":
        return None
    if now.what in ("order", "drink"):
        return now
    name = next(player.name for player in claimed.players if player.id == now.player)
    return replace(now, what="order", prompt=f"{name} must order a Drink.", rules=("TURN-6", "TURN-7"))


def _where_silence_stops(state: State) -> Waiting | None:
    return referee.view(unplayed.settled(state)).waiting
