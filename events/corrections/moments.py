"""Points in the line of play: what could have been done at one, and at which a missed response fits."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

import referee
from events.corrections.types import Amendment
from events.entry import Step
from events.labels import sentence
from events.log.journal import Journal, Position
from events.log.timeline import FIRST_MOVE, find_step, line_from, not_in_the_line
from events.projections.sentences import lead_in
from events.results import Moment
from referee.model.events import Outcome
from referee.model.moves import Move
from referee.model.state import State
from referee.refusal import AskingCode, Malformed, Refusal

NEAR = 12
"""How many moves away a response may be put."""


class _Gap(NamedTuple):
    """Between two moves: the game there, and the move that follows, if any does."""

    state: State
    following: Step | None


def moment(journal: Journal, head: Position, stamp: str, responding: bool) -> Moment:
    gaps, at = _gaps_around(journal, head, find_step(journal, head, stamp))
    state = gaps[_last_window(gaps, at + 1) if responding else at].state
    return Moment(state=referee.view(state), options=tuple(referee.options(state, None)))


def fitted(journal: Journal, head: Position, amendment: Amendment) -> Amendment:
    """The same insert, at the nearest point of that turn that takes it or best refuses it."""
    move, near = amendment.insert[0], _named(journal, head, amendment)
    gaps, at = _gaps_around(journal, head, near)
    further = (*range(at - 1, -1, -1), *range(at + 2, len(gaps)))
    nearest_first = (
        at + 1,
        at,
        *(gap for gap in further if gaps[gap].state.pending.turn.number == near.turn),
    )
    found = next((gap for gap in nearest_first if _takes(gaps[gap], move)), _last_window(gaps, at + 1))
    while found + 1 < len(gaps) and _is_early(gaps[found], move) and _takes(gaps[found + 1], move):
        found += 1
    following = gaps[found].following
    seq, step = (following.place, following.stamp) if following else (head.seq + 1, None)
    return replace(amendment, seq=seq, step=step, fit=False)


def if_too_late(journal: Journal, head: Position, place: int, move: Move, refusal: Refusal) -> Refusal:
    """A missed response that was put in a little too late is told where it fits."""
    line = line_from(journal, head, max(FIRST_MOVE, place - NEAR))
    before = {step.place: state for state, step, _ in line.walk() if step.place < place}
    earlier = (replace(state, seq=seq, cards=head.state.cards) for seq, state in reversed(before.items()))
    late = referee.too_late(line_from(journal, head, place).start, move, refusal, earlier)
    if late.undo_to is None:
        return refusal
    following = next(step for step in reversed(line.steps) if step.place == late.undo_to)
    is_silence = following.move["type"] in ("resolve", "settle")
    what = "the table said that nobody responds" if is_silence else following.label
    return replace(late, undo_to=None, instead=sentence(f"It would have fitted just before {what}"))


def _named(journal: Journal, head: Position, amendment: Amendment) -> Step:
    if amendment.step:
        return find_step(journal, head, amendment.step)
    for step in line_from(journal, head, amendment.seq).steps:
        if step.place == amendment.seq and step.holds_its_place:
            return step
    raise not_in_the_line()


def _gaps_around(journal: Journal, head: Position, step: Step) -> tuple[list[_Gap], int]:
    """The gaps near a move, and which of them is just before it."""
    line = line_from(journal, head, max(FIRST_MOVE, step.place - 4 * NEAR))
    at = line.steps.index(step)
    gaps = [
        _Gap(before, following)
        for before, following, _ in line._replace(steps=line.steps[: at + NEAR]).walk()
    ]
    if len(gaps) == len(line.steps):
        gaps.append(_Gap(head.state, None))
    first = max(0, at - NEAR)
    return [
        gap._replace(state=replace(gap.state, cards=head.state.cards)) for gap in gaps[first:]
    ], at - first


def _last_window(gaps: list[_Gap], after: int) -> int:
    """The latest gap of the move's turn, up to the one `after` it, that waited for responses."""
    turn = gaps[after - 1].following
    for at in range(after, -1, -1):
        waiting = referee.view(gaps[at].state).waiting
        if waiting and waiting.for_ == "responses":
            return at
        if turn and gaps[at].state.pending.turn.number < turn.turn:
            break
    return after


def _ruling(gap: _Gap, move: Move) -> Outcome | Refusal:
    try:
        return referee.decide(gap.state, move)
    except Malformed as error:
        raise error.within("insert[0]") from None


def _takes(gap: _Gap, move: Move) -> bool:
    """Also if it would once the player had been asked something, such as for a target."""
    ruling = _ruling(gap, move)
    return isinstance(ruling, Outcome) or ruling.code in get_args(AskingCode)


def _is_early(gap: _Gap, move: Move) -> bool:
    """The move would assume that nobody responds, where the table went on to say what happened."""
    ruling = _ruling(gap, move)
    assumes = isinstance(ruling, Outcome) and ruling.events[0].type == "silence"
    return (
        assumes
        and bool(gap.state.pending.frames)
        and gap.following is not None
        and not lead_in(gap.following)
    )
