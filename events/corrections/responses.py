"""Making a response or a `resolve` again, against the card that it first met."""

from collections.abc import Sequence

from msgspec.structs import replace

import referee
from events.entry import Step
from referee.model.events import Outcome
from referee.model.evolve import advance
from referee.model.moves import Move, Play, Resolve
from referee.model.pending import AnyFrame, Drinks, Played
from referee.model.state import State
from referee.refusal import Refusal


def gone(detail: str) -> Refusal:
    return Refusal(code="no_longer_fits", detail=detail, rules=())


_GONE = gone("What it answered is no longer there.")


class ResponseReplay:
    def __init__(self) -> None:
        self._successors: dict[str, str] = {}
        """For the stack id of a card that was put right, the id of the right card."""

    def pass_on(self, instead_of: Sequence[Step], right: Step) -> None:
        """The responses to a wrong card go to the same player's right one."""
        for wrong in instead_of:
            if wrong.stamp not in self._successors and _same_act(wrong, right):
                self._successors[wrong.stamp] = right.stamp
                return

    def answer_again(self, state: State, move: Play, step: Step) -> tuple[Move, Outcome | Refusal]:
        """A response answers the card that it first answered, or nothing at all."""
        first = answered(step.outcome)
        wanted = first and self._successor(first)
        if wanted:
            move = replace(move, answering=wanted)
        outcome = referee.decide(state, move, step.stamp)
        if wanted and isinstance(outcome, Outcome) and answered(outcome) != wanted:
            return move, _GONE
        if wanted and isinstance(outcome, Refusal) and outcome.code == "no_window":
            return move, replace(_GONE, rules=outcome.rules)
        if not wanted and isinstance(outcome, Outcome) and answered(outcome):
            return move, gone("It would now answer a card that it did not answer then.")
        return move, outcome

    def resolve_again(self, state: State, move: Resolve, step: Step, played: State) -> Outcome | Refusal:
        """Resolve what was first resolved, and on the way whatever now lies on top of it."""
        wanted = self._successor(_first_resolved(step, played))
        outcome: Outcome | Refusal = _GONE
        while wanted in (waiting := [_identity(frame) for frame in state.pending.frames]):
            more = referee.decide(state, move, step.stamp)
            if isinstance(more, Refusal):
                return more
            outcome = more if isinstance(outcome, Refusal) else _joined(outcome, more)
            if waiting[-1] == wanted:
                break
            state = advance(state, more)
        return outcome

    def _successor(self, stack_id: str) -> str:
        """The ids of a Drink's copies and halves follow the id that they are made from."""
        for wrong, right in self._successors.items():
            if f"{stack_id}.".startswith(f"{wrong}."):
                return right + stack_id.removeprefix(wrong)
        return stack_id


def answered(outcome: Outcome) -> str | None:
    """The stack id of what a card was played in answer to."""
    return next((event.answering for event in outcome.events if event.type == "card_played"), None)


def _identity(frame: AnyFrame) -> str:
    if isinstance(frame, Played):
        return frame.id
    return frame.drinks[0].id if isinstance(frame, Drinks) and frame.drinks else type(frame).__name__


def _first_resolved(step: Step, played: State) -> str:
    """After an earlier correction, a `resolve` may have got there through what was put on top."""
    count = sum(event.type == "no_response" for event in step.outcome.events)
    *lower, top = played.pending.frames[-max(count, 1) :]
    still_waiting = step.outcome.pending.frames
    return _identity(next((frame for frame in lower if frame not in still_waiting), top))


def _joined(first: Outcome, then: Outcome) -> Outcome:
    return replace(then, events=first.events + then.events, warnings=first.warnings + then.warnings)


def _same_act(wrong: Step, right: Step) -> bool:
    """Whether the same player put a card on the stack in the same way."""
    actors = [
        [(event.type, event.player) for event in step.outcome.events if event.id == step.stamp][:1]
        for step in (wrong, right)
    ]
    return bool(actors[0]) and actors[0] == actors[1]
