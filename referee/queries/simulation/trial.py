"""One card tried against another, on one table: at which moment, if any, does it answer that very card?"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from referee.cards import effects as fx
from referee.cards.card import Card, When
from referee.engine.objections import Objection
from referee.game import decide, objection_to, view
from referee.model.events import Event, Outcome
from referee.model.evolve import advance
from referee.model.moves import Play, Resolve
from referee.model.pending import Played
from referee.model.state import State
from referee.queries.simulation.moments import Window
from referee.queries.simulation.positions import RIVAL, YOU, LaidTable, holding, made, play_of, uses
from referee.refusal import Refusal

How = Literal["itself", "interrupt", "hit", "payment", "win", "control", "loss", "fight"]
"""What a card answers: the other card `itself`, or the `hit`, `payment`, `win`, `control` of a Round,
redirected `loss` or `fight` that comes of it. An `interrupt` is only played while it waits."""

_MADE_FOR: dict[str, tuple[type, ...]] = {
    "payment": (fx.InnPays, fx.Waive, fx.LeaveRound),
    "win": (fx.TakePot, fx.ResumeRound),
    "loss": (fx.Ignore, *fx.LOSS_ANSWERS),
}
_MOST_STEPS = 20
_PARTS = {YOU: "your character", RIVAL: "the other player"}


class Accepted(NamedTuple):
    window: Window
    state: State
    outcome: Outcome
    how: How | None
    """None when the card was legal here, but answered something else."""

    @property
    def is_unchecked(self) -> bool:
        """The engine took the table's word for it that this was the card's moment."""
        played = next(event.card for event in self.outcome.events if event.type == "card_played")
        any_prize = played is not None and played.type == "prize" and not played.when
        doubted = any(doubt.code == "condition_unchecked" for doubt in self.outcome.warnings)
        return doubted or (any_prize and self.how == "interrupt")

    def what_follows(self) -> tuple[Event, ...]:
        """With no more responses, until the table has to be asked something."""
        state, events = advance(self.state, self.outcome), self.outcome.events
        for _ in range(_MOST_STEPS):
            waiting = view(state).waiting
            if waiting is None or waiting.for_ != "responses":
                break
            state, more = made(state, Resolve())
            events += more
        return events


class Trial(NamedTuple):
    scene: LaidTable
    accepted: Accepted | None
    refusals: tuple[Refusal, ...] = ()
    """Why not: one for each use of the card."""
    later: Accepted | None = None


def try_card(card: Card, power_ups: tuple[int, ...], scene: LaidTable, windows: tuple[Window, ...]) -> Trial:
    objections: dict[str | None, list[Objection]] = {}
    later = None
    for window in windows:
        state = holding(window.state, YOU, (card,), power_ups)
        for move, when, objection in _attempts(state, card, power_ups):
            if objection is None:
                accepted = _accepted(scene, window, state, move, card)
                if accepted.how:
                    return Trial(scene, accepted)
                later = later or (accepted if window.waiting.for_ != "turn" or _answering(accepted) else None)
            elif window.opened or (when == "after_hit" and _has_hit(scene, state)):
                objections.setdefault(move.mode, []).append(objection)
    return Trial(scene, None, tuple(_most_telling(each).refusal for each in objections.values()), later)


def _attempts(
    state: State, card: Card, power_ups: tuple[int, ...]
) -> Iterator[tuple[Play, When | None, Objection | None]]:
    """Each use of the card, aimed at the rival or else at whomever the engine lets it pick."""
    state = _as_the_asker_sees_it(state)
    for mode in uses(card, len(state.players)) or (None,):
        move = play_of(YOU, card, mode, RIVAL, power_ups)
        objection = objection_to(state, move)
        if objection and objection.refusal.code == "bad_target" and len(state.players) > 2:
            move = play_of(YOU, card, mode, state.players[-1].id, power_ups)
            objection = objection_to(state, move)
        yield move, (mode and mode.when) or card.when, objection


def _as_the_asker_sees_it(state: State) -> State:
    """A refusal comes with no example to introduce the made-up names, so it must not use them."""
    players = tuple(replace(one, name=_PARTS.get(one.id, "a third player")) for one in state.players)
    return replace(state, players=players)


def _has_hit(scene: LaidTable, state: State) -> bool:
    return any(hit.id == scene.id for hit in state.pending.hits)


def _most_telling(objections: list[Objection]) -> Objection:
    """The first fault that is more than being too early."""
    return next((objection for objection in objections if not objection.early), objections[0])


def _accepted(scene: LaidTable, window: Window, state: State, move: Play, card: Card) -> Accepted:
    outcome = decide(state, move)
    assert isinstance(outcome, Outcome), outcome
    accepted = Accepted(window, state, outcome, None)
    return accepted._replace(how=_how(scene, accepted, card))


def _answering(accepted: Accepted) -> str | None:
    return next(event.answering for event in accepted.outcome.events if event.type == "card_played")


def _how(scene: LaidTable, accepted: Accepted, card: Card) -> How | None:
    opened, answering = accepted.window.opened, _answering(accepted)
    if answering == scene.id:
        return "itself" if opened == "itself" else "hit" if _has_hit(scene, accepted.state) else None
    if opened == "itself":
        return None if answering else "interrupt"
    if opened is None or opened == "fight":
        return opened
    played = next(frame for frame in reversed(accepted.outcome.pending.frames) if isinstance(frame, Played))
    if opened == "control":
        return opened if played.type in ("gambling", "cheating") else None
    is_for_it = any(isinstance(bound.effect, _MADE_FOR[opened]) for bound in played.effects)
    return opened if is_for_it or (opened == "payment" and card.when in ("ante_due", "fee_due")) else None
