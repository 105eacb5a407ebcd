"""A correction of the past: how it compares, and the one entry that applies it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

import referee
from events.commands.differences import differences, leading_to
from events.corrections.moments import fitted, if_too_late
from events.corrections.plan import Plan, check, plan
from events.corrections.replay import Again, Inserted, Replay
from events.corrections.sides import side_by_side
from events.corrections.types import Amendment, Comparison
from events.corrections.verdict import named, verdict
from events.entry import VERSION, Correction, Entry, Step, now
from events.errors import Refused
from events.labels import sentence, shortened
from events.log.journal import Journal, Position
from referee.cards.card import Card
from referee.model.events import Event, Outcome
from referee.model.evolve import with_card
from referee.refusal import Refusal

PATIENCE_SECONDS = 1.0
"""For how long a correction that loses races is tried again. A deep one is slow, and would lose them all."""


class Preview(NamedTuple):
    """A correction that has been worked out, and not applied."""

    head: Position
    amendment: Amendment
    plan: Plan
    replay: Replay
    comparison: Comparison


def try_out(journal: Journal, head: Position, amendment: Amendment) -> Preview:
    check(head, amendment)
    planned = plan(journal, head, fitted(journal, head, amendment) if amendment.fit else amendment)
    start, seq = planned.played.start, head.seq + 1
    cards = _cards_before_each(journal, head, planned.place)
    answers = [Inserted(move, f"answers[{n}]", seq) for n, move in enumerate(amendment.answers)]
    replay = Replay(start, cards, seq, answers).run(planned.script)
    if replay.refusal and not replay.steps and amendment.insert and not (amendment.fit or amendment.drop):
        replay.refusal = if_too_late(journal, head, planned.place, amendment.insert[0], replay.refusal)
    comparison = Comparison(
        legal=replay.refusal is None,
        refusal=replay.refusal,
        question=replay.question,
        as_played=head.view,
        as_claimed=head.view if replay.refusal else referee.view(replace(replay.state, seq=head.seq)),
        fallen=() if replay.refusal else tuple(replay.fallen),
    )
    comparison = side_by_side(journal, head, planned, replay, comparison)
    if not replay.refusal and not replay.question:
        unchanged = (Again(step, before) for before, step, _ in planned.played.walk())
        comparison = _against_todays_rules(comparison, Replay(start, cards, seq, None).run(unchanged))
    return Preview(
        head,
        amendment,
        planned,
        replay,
        replace(comparison, verdict=verdict(comparison, amendment, replay.skipped)),
    )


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
    inserted = [step for step in replay.steps if step.seq == seq and not step.filler]
    headline = Event(type="corrected", text=_headline(preview, inserted), rules=())
    first, *changed = leading_to(replay.state, head.state, headline, "changed")
    events = (first, *_lessons(replay, inserted), *_announcements(preview.comparison), *changed)
    # An earlier correction still stands when only one of its moves goes.
    left_out = {step.seq for step in preview.plan.played.steps if not step.inserted}
    left_out |= {preview.amendment.seq} if preview.amendment.drop and not preview.amendment.step else set()
    left_out -= {step.seq for step in replay.steps}
    return Entry(
        version=VERSION,
        seq=seq,
        kind="correction",
        at=now(),
        by=by,
        base=head.entry.tip,
        turn=replay.state.pending.turn.number,
        label=shortened(_label(preview, inserted)),
        move=move,
        outcome=Outcome(
            events=events,
            pending=replay.state.pending,
            warnings=tuple(doubt for step in inserted for doubt in step.outcome.warnings),
        ),
        correction=Correction(
            place=preview.plan.place,
            steps=tuple(replay.steps),
            left_out=tuple(sorted(left_out)),
            fell=replay.fell,
        ),
    )


def _label(preview: Preview, inserted: list[Step]) -> str:
    dropped, asked_for = preview.plan.dropped, inserted[: len(preview.amendment.insert)]
    if dropped and asked_for:
        return f"the correction of {named(dropped)}"
    if dropped or asked_for:
        return f"the correction that {'took out' if dropped else 'put in'} {named(dropped or asked_for)}"
    return "the correction"


def _headline(preview: Preview, inserted: list[Step]) -> str:
    edits = [f"without {named(preview.plan.dropped)}"] if preview.plan.dropped else []
    edits += [f"with {named(inserted)}"] if inserted else []
    turn = next((step.turn for step in (*inserted, *preview.plan.played.steps)), preview.head.entry.turn)
    again = f"The game is played again from turn {turn} {' and '.join(edits)}".strip()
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
