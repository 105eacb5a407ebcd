"""Playing a line of moves again, with some put in and some left out: for amendments and disputes alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import referee
from events.commands.make_move import as_sent, turn_of
from events.corrections import unplayed
from events.corrections.questions import awaited_before
from events.corrections.responses import ResponseReplay
from events.corrections.types import Fallen, Question
from events.entry import Step
from events.labels import label_of
from referee.cards.card import Card
from referee.model.events import Outcome
from referee.model.evolve import advance, with_card
from referee.model.moves import Move, Play, Resolve, Sync
from referee.model.state import State
from referee.refusal import Malformed, Refusal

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
        self._responses = ResponseReplay()

    def run(self, script: Iterable[Again | Inserted]) -> "Replay":
        for line in script:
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
        self._responses.pass_on(line.instead_of, step)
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
        unplayed_turn = unplayed.over_unplayed_turn(state, line.before, line.step, refusal)
        return unplayed_turn or unplayed.over_lost_order(state, line.step, refusal, self._lost_orders)

    def _decide_again(self, state: State, line: Again) -> tuple[Move | None, Outcome | Refusal]:
        try:
            move: Move = msgspec.convert(line.step.move, Move)
            if refusal := unplayed.out_of_place(state, line.before, line.step):
                return move, refusal
            if isinstance(move, Resolve) and line.before.pending.frames:
                return move, self._responses.resolve_again(state, move, line.step, line.before)
            if isinstance(move, Play):
                return self._responses.answer_again(state, move, line.step)
            return move, referee.decide(state, move, line.step.stamp)
        except (Malformed, msgspec.ValidationError):
            return None, Refusal(code="malformed", detail="The referee can no longer read it.", rules=())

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
