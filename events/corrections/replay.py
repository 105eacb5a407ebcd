"""Playing a line of moves again, with some put in and some left out: for amendments and disputes alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import referee
from events.commands.make_move import as_sent, turn_of
from events.concurrency import paced
from events.corrections import unplayed
from events.corrections.questions import awaited_before
from events.corrections.types import Fallen, Question
from events.entry import Step
from events.labels import label_of
from referee.cards.card import Card
from referee.model.events import Outcome
from referee.model.evolve import advance, with_card
from referee.model.moves import Move, Play, Resolve, Sync
from referee.model.pending import AnyFrame, Drinks, Played
from referee.model.state import State
from referee.refusal import Malformed, Refusal

_GONE = unplayed.gone("What it answered is no longer there.")
_SKIPS = 2
"""Before one move: a turn that was never taken, and then an order that went to nobody."""


class Again(NamedTuple):
    """A move that was made, and the state in which it was."""

    step: Step
    before: State
    fell_before: bool = False
    """It is given another chance, and it is no news if it falls again."""


class Inserted(NamedTuple):
    """A move that was not made. `field` says where in the request it stands."""

    move: Move
    field: str
    place: int
    instead_of: Sequence[Step] = ()
    filler_for: str | None = None
    """Why the replay puts it in unasked."""


class Replay:
    """Runs a script from `start`, and stops early only at a `refusal` or a `question`.

    `cards` gives the cards described before each entry, so a move meets the cards that it first met.
    `seq` is the entry that the correction would be. With `answers` None, it never asks.
    """

    def __init__(
        self,
        start: State,
        cards: Mapping[int, tuple[Card, ...]],
        seq: int,
        answers: Iterable[Inserted] | None,
    ) -> None:
        self.state = start
        self.steps: list[Step] = []
        self.fallen: list[Fallen] = []
        self.fell: dict[str, str] = {}
        """Why each move fell, by its stamp."""
        self.refusal: Refusal | None = None
        self.question: Question | None = None
        self.taught: dict[str, Card] = {}
        """Cards that inserted moves describe."""
        self.skipped: list[str] = []
        """Sentences on what the table never played, because somebody was then out, or still in."""
        self._cards = cards
        self._seq = seq
        self._answers = None if answers is None else list(answers)
        self._inserted = 0
        self._lost_orders: set[str] = set()
        """Who ordered for a player who is now out, and has yet to drink."""
        self._successors: dict[str, str] = {}
        """For the stack id of a card that was put right, the id of the right card."""

    def run(self, script: Iterable[Again | Inserted]) -> "Replay":
        for line in paced(script):
            if isinstance(line, Inserted):
                self._insert(line)
            else:
                self._play_again(line)
            if self.refusal or self.question:
                return self
        while self._answers and not self.refusal:
            self._insert(self._answers.pop(0))
        return self

    def _insert(self, line: Inserted) -> None:
        self._inserted += 1
        stamp, before = f"#{self._seq}.{self._inserted}", self._with_cards_of(self._seq)
        try:
            outcome = referee.decide(before, line.move, stamp)
        except Malformed as error:
            raise error.within(line.field) from None
        if isinstance(outcome, Refusal):
            self.refusal = outcome
            return
        step = Step(
            seq=self._seq,
            place=line.place,
            stamp=stamp,
            turn=turn_of(line.move, before, outcome),
            label=(isinstance(line.move, Sync) and line.filler_for) or label_of(before, line.move, outcome),
            move=as_sent(line.move),
            outcome=unplayed.without_our_overrule(line.move, outcome),
            inserted=True,
            stands_in=any(wrong.holds_its_place for wrong in line.instead_of),
            filler=line.filler_for is not None,
        )
        for wrong in line.instead_of:
            if wrong.stamp not in self._successors and _same_act(wrong, step):
                self._successors[wrong.stamp] = stamp
                break
        self._take(before, step)

    def _play_again(self, line: Again) -> None:
        line = line._replace(step=unplayed.out_of_lost_turn(self.state, line.step))
        skips = 0
        while not self.refusal:
            step, before = line.step, self._with_cards_of(line.step.seq)
            move, outcome = self._decide_again(before, line)
            if (
                isinstance(outcome, Refusal)
                and skips < _SKIPS
                and (skip := self._skip(before, line, outcome))
            ):
                skips += 1
                line = line._replace(step=self._step_over(skip, step))
                continue
            awaited = awaited_before(step, outcome, before, line.before, self.steps)
            if awaited is None or self._answers is None:
                self._fall_or_take(line, before, move, outcome)
                return
            if not self._answers:
                self.question = Question(before=step.place, waiting=awaited)
                return
            self._insert(self._answers.pop(0)._replace(place=step.place))

    def _fall_or_take(
        self, line: Again, before: State, move: Move | None, outcome: Outcome | Refusal
    ) -> None:
        if isinstance(outcome, Refusal):
            self._fall(line, before, outcome)
        elif move is not None:
            turn, outcome = turn_of(move, before, outcome), unplayed.without_our_overrule(move, outcome)
            label = line.step.label if line.step.filler else label_of(before, move, outcome)
            self._take(
                before, replace(line.step, move=as_sent(move), outcome=outcome, turn=turn, label=label)
            )

    def _step_over(self, skip: unplayed.Skip, step: Step) -> Step:
        for filler in skip.moves:
            self._insert(Inserted(filler, "insert", step.place, filler_for=skip.why))
        self.skipped.append(skip.why)
        return replace(step, move=step.move | skip.amended)

    def _skip(self, state: State, line: Again, refusal: Refusal) -> unplayed.Skip | None:
        lost_order = unplayed.mover(state, line.step) in self._lost_orders
        return unplayed.over_unplayed_turn(state, line.before, line.step, refusal) or (
            unplayed.over_lost_order(state, line.step, refusal) if lost_order else None
        )

    def _decide_again(self, state: State, line: Again) -> tuple[Move | None, Outcome | Refusal]:
        try:
            move: Move = msgspec.convert(line.step.move, Move)
            if refusal := unplayed.out_of_place(state, line.before, line.step):
                return move, refusal
            if isinstance(move, Resolve) and line.before.pending.frames:
                return move, self._resolve_again(state, move, line)
            if isinstance(move, Play):
                return self._answer_again(state, move, line.step)
            return move, referee.decide(state, move, line.step.stamp)
        except (Malformed, msgspec.ValidationError) as error:
            return None, Refusal(code="malformed", detail=f"It can no longer be read: {error}.", rules=())

    def _answer_again(self, state: State, move: Play, step: Step) -> tuple[Move, Outcome | Refusal]:
        """A response answers the card that it first answered, or nothing at all."""
        first = unplayed.answered(step.outcome)
        wanted = first and self._successor(first)
        if wanted:
            move = replace(move, answering=wanted)
        outcome = referee.decide(state, move, step.stamp)
        if wanted and isinstance(outcome, Outcome) and unplayed.answered(outcome) != wanted:
            return move, _GONE
        if wanted and isinstance(outcome, Refusal) and outcome.code == "no_window":
            return move, replace(_GONE, rules=outcome.rules)
        if not wanted and isinstance(outcome, Outcome) and unplayed.answered(outcome):
            return move, unplayed.gone("It would now answer a card that it did not answer then.")
        return move, outcome

    def _resolve_again(self, state: State, move: Resolve, line: Again) -> Outcome | Refusal:
        """Resolve what was first resolved, and on the way whatever now lies on top of it."""
        wanted = self._successor(_first_resolved(line))
        outcome: Outcome | Refusal = _GONE
        while wanted in (waiting := [_identity(frame) for frame in state.pending.frames]):
            more = referee.decide(state, move, line.step.stamp)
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

    def _with_cards_of(self, seq: int) -> State:
        state = replace(self.state, cards=self._cards[seq])
        for card in self.taught.values():
            state = with_card(state, card)
        return state

    def _take(self, before: State, step: Step) -> None:
        self.state = advance(before, step.outcome, step.seq)
        self.steps.append(step)
        if step.move["type"] == "drink":
            self._lost_orders.discard(unplayed.mover(before, step) or "")
        for event in step.outcome.events:
            if event.type == "card_described" and event.card:
                self.taught.pop(event.card.id, None)
                if step.inserted:
                    self.taught[event.card.id] = event.card

    def _fall(self, line: Again, state: State, why: Refusal) -> None:
        step = line.step
        self.fell[step.stamp] = why.detail
        if orderer := unplayed.who_lost_an_order(state, step):
            self._lost_orders.add(orderer)
        if line.fell_before or step.filler:
            return
        self.fallen.append(
            Fallen(
                seq=step.seq,
                label=step.label,
                move=step.move,
                code=why.code,
                detail=why.detail,
                rules=why.rules,
            )
        )


def _identity(frame: AnyFrame) -> str:
    if isinstance(frame, Played):
        return frame.id
    return frame.drinks[0].id if isinstance(frame, Drinks) and frame.drinks else type(frame).__name__


def _first_resolved(line: Again) -> str:
    """After an earlier correction, a `resolve` may have got there through what was put on top."""
    count = sum(event.type == "no_response" for event in line.step.outcome.events)
    *lower, top = line.before.pending.frames[-max(count, 1) :]
    still_waiting = line.step.outcome.pending.frames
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
