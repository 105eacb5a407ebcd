"""Every moment for playing a card, from the one asked about until its consequences are over."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from referee.game import view
from referee.model import moves
from referee.model.events import Event
from referee.model.pending import Payments, Round
from referee.model.state import State
from referee.model.view import Waiting
from referee.queries.simulation.positions import RIVAL, YOU, Impossible, LaidTable, Layout, lay_table, made
from referee.queries.simulation.situations import ALE, WINE
from referee.queries.simulation.unknowns import Row

Opened = Literal["itself", "payment", "win", "control", "loss", "fight"]
_MOST_STEPS = 60


class Window(NamedTuple):
    state: State
    waiting: Waiting
    opened: Opened | None
    """What the card itself has opened here. None where play has merely gone on."""
    events: tuple[Event, ...]
    """Since the card was played."""


@lru_cache(maxsize=1024)
def windows_after(row: Row, layout: Layout) -> tuple[LaidTable, tuple[Window, ...]]:
    """Raises `Impossible`."""
    scene = lay_table(row, layout)
    return scene, tuple(_windows(scene))


def _windows(scene: LaidTable) -> Iterator[Window]:
    state = scene.state
    events: tuple[Event, ...] = ()
    for _ in range(_MOST_STEPS):
        waiting = view(state).waiting
        if waiting is None:
            return
        if waiting.for_ not in ("reveal", "choice") or (waiting.what, waiting.player) == ("fight", YOU):
            yield Window(state, waiting, _opened(scene, state, waiting, events), events)
        if waiting.for_ == "turn":
            return
        try:
            state, more = made(state, _next_step(waiting))
        except Impossible:
            return
        events += more


def _next_step(waiting: Waiting) -> moves.Move:
    """Nobody responds, everyone passes, and the rival wins any contest."""
    player = waiting.player
    if waiting.for_ == "reveal":
        cards = {"totem": None, "rune": "fire"}
        return moves.Reveal(
            player=player, card=cards.get(waiting.what or "", WINE if player == RIVAL else ALE)
        )
    if waiting.for_ == "choice":
        options = [str(pick.value) for pick in waiting.choices]
        option = "keep" if "keep" in options else next(iter(options), None)
        return moves.Choose(player=player, option=option)
    return moves.Pass(all=True) if waiting.for_ == "gamble" else moves.Resolve()


def _opened(scene: LaidTable, state: State, waiting: Waiting, events: tuple[Event, ...]) -> Opened | None:
    if not events:
        return "itself"
    happened = {event.type for event in events}
    if "passed" in happened or not state.pending.frames:
        return None
    top = state.pending.frames[-1]
    if isinstance(top, Payments):
        was_due = any(isinstance(frame, Payments) for frame in scene.before.pending.frames)
        return None if was_due else "payment"
    if isinstance(top, Round) and top.winner is not None:
        return "win" if happened & {"round_won", "pot_claimed"} else None
    if isinstance(top, Round):
        return "control" if happened & {"control_taken", "round_started"} else None
    if waiting.what == "fight":
        return "fight"
    return "loss" if waiting.what == "card" and happened & {"redirected", "loss_shared"} else None
