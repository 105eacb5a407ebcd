"""A correction of the past: what to play again, how it compares, and the one entry that applies it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

import referee
from events import limits
from events.commands.differences import Difference, differences, leading_to
from events.commands.make_move import as_sent
from events.corrections.replay import Again, Inserted, Replay
from events.corrections.types import Amendment, Comparison, Fallen, ReplayedMove
from events.entry import VERSION, Correction, Entry, Step, now
from events.errors import Conflict, LimitReached, Refused
from events.labels import sentence
from events.log.journal import Journal, Position
from events.log.timeline import FIRST_MOVE, Timeline, line_from
from referee.cards.card import Card
from referee.model.events import Event, Outcome
from referee.model.evolve import with_card
from referee.model.moves import Move
from referee.refusal import Malformed, Refusal
from referee.text import counted, listed

_IN_A_VERDICT = {"winners": 0, "out": 0, "fortitude": 1, "alcohol": 1, "gold": 1, "pot": 1}
"""The differences worth naming, and which come first."""
_NAMED_IN_A_VERDICT = 4
_LOOK_BACK = 12


class Plan(NamedTuple):
    place: int
    played: Timeline
    script: list[Again | Inserted]
    dropped: list[Step]


class Preview(NamedTuple):
    """A correction that has been worked out, and not applied."""

    head: Position
    amendment: Amendment
    plan: Plan
    replay: Replay
    comparison: Comparison


def plan(journal: Journal, head: Position, amendment: Amendment) -> Plan:
    """Raises for a correction that cannot be tried at all. It asks nothing of the rules."""
    _check(head, amendment)
    dropping = journal.entry(head.game, amendment.seq) if amendment.drop else None
    place = dropping.correction.place if dropping and dropping.correction else amendment.seq
    played = line_from(journal, head, place)
    if len(played.steps) > limits.REPLAYED:
        raise LimitReached(
            "too_far_back",
            f"A correction reaches back {limits.REPLAYED} moves at most. Adjust the numbers instead.",
        )
    kept = [Again(step, before) for before, step, _ in played.walk()]
    dropped: list[Step] = []
    if dropping:
        dropped = [step for step in played.steps if _made_by(step, dropping)]
        restored = _left_out_by(journal, head, dropping, played)
        if not dropped and not restored:
            raise Conflict(
                "cannot_drop",
                f"Entry {dropping.seq} is not a move that still stands, so it cannot be dropped.",
            )
        kept = [line for line in kept if not _made_by(line.step, dropping)] + restored
        kept.sort(key=lambda line: (line.step.place, _is_the_move_itself(line.step)))
    instead_of = [step for step in dropped if _is_the_move_itself(step)]
    inserted = [Inserted(move, f"insert[{n}]", place, instead_of) for n, move in enumerate(amendment.insert)]
    # What earlier corrections put before this entry stays before what is put there now.
    at = sum(line.step.place == place and not _is_the_move_itself(line.step) for line in kept)
    return Plan(place, played, [*kept[:at], *inserted, *kept[at:]], dropped)


def _check(head: Position, amendment: Amendment) -> None:
    as_sent(amendment)
    for field in ("insert", "answers"):
        if len(getattr(amendment, field)) > limits.INSERTED:
            raise Malformed(field, f"at most {limits.INSERTED} moves")
    if amendment.seq < FIRST_MOVE:
        raise Conflict(
            "cannot_amend_setup", "Nothing comes before the setup. Adjust a number, or start a new game."
        )
    if amendment.seq > head.seq + (not amendment.drop):
        raise Conflict("unknown_entry", f"There is no entry {amendment.seq}: the log ends at {head.seq}.")


def _is_the_move_itself(step: Step) -> bool:
    return step.stands_in or not step.inserted


def _made_by(step: Step, entry: Entry) -> bool:
    return step.seq == entry.seq or (step.stands_in and step.place == entry.seq)


def _left_out_by(journal: Journal, head: Position, entry: Entry, played: Timeline) -> list[Again]:
    """The moves that come back when a correction is itself dropped."""
    if entry.correction is None or all(other.seq != entry.seq for other in journal.in_force(head)):
        return []
    present = {step.stamp for step in (*entry.correction.steps, *played.steps)}
    earlier = line_from(journal, journal.at(head.game, entry.base), entry.correction.place)
    return [Again(step, before) for before, step, _ in earlier.walk() if step.stamp not in present]


def try_out(journal: Journal, head: Position, amendment: Amendment) -> Preview:
    planned = plan(journal, head, amendment)
    start, seq = planned.played.start, head.seq + 1
    cards = _cards_before_each(journal, head, planned.place)
    answers = [Inserted(move, f"answers[{n}]", seq) for n, move in enumerate(amendment.answers)]
    replay = Replay(start, cards, seq, answers).run(planned.script)
    if replay.refusal and not replay.steps and amendment.insert:
        replay.refusal = _if_too_late(journal, head, planned, amendment.insert[0], replay.refusal)
    comparison = Comparison(
        legal=replay.refusal is None,
        refusal=replay.refusal,
        question=replay.question,
        as_played=head.view,
        as_claimed=head.view if replay.refusal else referee.view(replace(replay.state, seq=head.seq)),
        fallen=() if replay.refusal else tuple(replay.fallen),
        moves_played=_rest_of_turn(planned.played.steps),
        moves_claimed=_rest_of_turn(replay.steps),
    )
    if not replay.refusal and not replay.question:
        unchanged = (Again(step, before) for before, step, _ in planned.played.walk())
        comparison = _against_todays_rules(comparison, Replay(start, cards, seq, None).run(unchanged))
    return Preview(
        head,
        amendment,
        planned,
        replay,
        replace(comparison, verdict=_verdict(comparison, amendment, replay.skipped)),
    )


def _if_too_late(journal: Journal, head: Position, planned: Plan, move: Move, refusal: Refusal) -> Refusal:
    """A missed response that was put in a little too late is told where it fits."""
    line = line_from(journal, head, max(FIRST_MOVE, planned.place - _LOOK_BACK))
    before = {step.place: state for state, step, _ in line.walk() if step.place < planned.place}
    earlier = (replace(state, seq=place, cards=head.state.cards) for place, state in reversed(before.items()))
    late = referee.too_late(planned.played.start, move, refusal, earlier)
    if late.undo_to is None:
        return refusal
    return replace(late, undo_to=None, instead=f"It would have fitted just before entry {late.undo_to}.")


def _cards_before_each(journal: Journal, head: Position, place: int) -> dict[int, tuple[Card, ...]]:
    state = journal.at(head.game, place - 1).state
    cards = {place: state.cards}
    for entry in journal.entries(head.game, place, head.seq):
        for event in entry.outcome.events:
            if event.type == "card_described" and event.card:
                state = with_card(state, event.card)
        cards[entry.seq + 1] = state.cards
    return cards


def _against_todays_rules(comparison: Comparison, unchanged: Replay) -> Comparison:
    """What the same moves come to today is owed to the rules, and only the rest to the correction."""
    assert comparison.as_played and comparison.as_claimed
    today = referee.view(unchanged.state)
    fall_anyway = {fallen.seq for fallen in unchanged.fallen}
    return replace(
        comparison,
        differences=differences(today, comparison.as_claimed),
        rules_changed=differences(comparison.as_played, today),
        fallen=tuple(
            replace(fallen, rules_changed=fallen.seq in fall_anyway) for fallen in comparison.fallen
        ),
    )


def _rest_of_turn(steps: Sequence[Step]) -> tuple[ReplayedMove, ...]:
    turn = next((step.turn for step in steps if not step.inserted), None)
    return tuple(
        ReplayedMove(seq=None if step.inserted else step.seq, label=step.label, events=step.outcome.events)
        for step in steps
        if turn is None or step.turn <= turn
    )


def _verdict(comparison: Comparison, amendment: Amendment, skipped: Sequence[str]) -> str:
    if comparison.refusal:
        late = f" {comparison.refusal.instead}" if comparison.refusal.code == "too_late" else ""
        return f"That would not have been legal. {comparison.refusal.detail}{late}"
    if comparison.question:
        return f"To play on from there, the referee must be told more. {comparison.question.waiting.prompt}"
    parts = ["That would have been legal."] if amendment.insert else []
    fallen = [fallen for fallen in comparison.fallen if not fallen.rules_changed]
    missed = any(map(_is_noteworthy, fallen))
    parts += _main_differences(comparison.differences)
    parts += [sentence(f"{_named(fallen)} would not have happened")] if missed else []
    if not comparison.differences:
        parts.append(f"{'Otherwise the' if missed else 'The'} game would stand just as it does.")
    parts += dict.fromkeys(skipped)
    if comparison.rules_changed or len(fallen) < len(comparison.fallen):
        parts.append("Rules or cards have changed since, and what follows from that is listed apart.")
    return " ".join(parts)


def _main_differences(found: Sequence[Difference]) -> list[str]:
    named = [difference for difference in found if difference.field in _IN_A_VERDICT]
    main = sorted(named, key=lambda difference: _IN_A_VERDICT[difference.field]) or found
    texts = [difference.text for difference in main[:_NAMED_IN_A_VERDICT]]
    if len(main) > len(texts):
        texts.append(sentence(f"{counted(len(main) - len(texts), 'more thing')} would differ"))
    return texts


def _is_noteworthy(move: Fallen | Step) -> bool:
    """Cards matter more to a table than its taps of "no response"."""
    return move.move.get("type") not in ("resolve", "settle")


def _named(moves: Sequence[Fallen | Step]) -> str:
    labels = [move.label for move in list(filter(_is_noteworthy, moves)) or moves]
    rest = len(labels) - _NAMED_IN_A_VERDICT
    return listed(labels[:_NAMED_IN_A_VERDICT] + ([counted(rest, "more move")] if rest > 0 else []))


def correction_entry(preview: Preview, move: dict[str, Any], by: str | None) -> Entry:
    head, replay = preview.head, preview.replay
    if replay.refusal:
        raise Refused(replay.refusal)
    if replay.question:
        asked = replay.question.waiting
        instead = (
            "Preview the correction to see the question, and send it again with the reply among its answers."
        )
        raise Refused(
            Refusal(
                code="answer_needed", detail=preview.comparison.verdict, rules=asked.rules, instead=instead
            )
        )
    seq = head.seq + 1
    inserted = [step for step in replay.steps if step.seq == seq]
    headline = Event(type="corrected", text=_headline(preview, inserted), rules=())
    first, *changed = leading_to(replay.state, head.state, headline, "changed")
    events = (first, *_lessons(replay, inserted), *_announcements(preview.comparison), *changed)
    # An earlier correction still stands when only one of its moves goes.
    left_out = {step.seq for step in preview.plan.played.steps if not step.inserted}
    left_out |= {preview.amendment.seq} if preview.amendment.drop else set()
    left_out -= {step.seq for step in replay.steps}
    return Entry(
        version=VERSION,
        seq=seq,
        kind="correction",
        at=now(),
        by=by,
        base=head.entry.tip,
        turn=replay.state.pending.turn.number,
        label=f"the correction at entry {preview.amendment.seq}",
        move=move,
        outcome=Outcome(
            events=events,
            pending=replay.state.pending,
            warnings=tuple(doubt for step in inserted for doubt in step.outcome.warnings),
        ),
        correction=Correction(
            place=preview.plan.place, steps=tuple(replay.steps), left_out=tuple(sorted(left_out))
        ),
    )


def _headline(preview: Preview, inserted: list[Step]) -> str:
    edits = [f"without {_named(preview.plan.dropped)}"] if preview.plan.dropped else []
    asked_for = inserted[: len(preview.amendment.insert)] if preview.replay.skipped else inserted
    edits += [f"with {_named(asked_for)}"] if asked_for else []
    again = f"The game is played again from entry {preview.plan.place} {' and '.join(edits)}".strip()
    return " ".join((sentence(again), *dict.fromkeys(preview.replay.skipped)))


def _lessons(replay: Replay, inserted: list[Step]) -> list[Event]:
    return [
        event
        for step in inserted
        for event in step.outcome.events
        if event.type == "card_described" and event.card and replay.taught.get(event.card.id) == event.card
    ]


def _announcements(comparison: Comparison) -> list[Event]:
    fallen = [
        Event(
            type="fallen", text=f"{sentence(f'no longer fits: {move.label}')} {move.detail}", rules=move.rules
        )
        for move in comparison.fallen
    ]
    return fallen + [
        Event(
            type="rules_changed",
            text=f"Rules or cards have changed since. {each.text}",
            rules=(),
            player=each.player,
        )
        for each in comparison.rules_changed
    ]
