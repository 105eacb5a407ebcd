"""What stands behind a verdict: how the question was read, the steps, their rules, and any doubts."""

from collections.abc import Sequence

from msgspec import Struct

from referee.model.event_types import EventType
from referee.model.events import Outcome
from referee.model.moves import Setup
from referee.queries.scenes.answering.outturn import Outturn
from referee.queries.scenes.answering.verdicts import PointAnswer, answer_to
from referee.queries.scenes.answering.wording import deed_text, seat_text, to_the_asker, told_deed
from referee.queries.scenes.playing.staging import Staging
from referee.queries.scenes.story import ASKER
from referee.refusal import Refusal
from referee.rules import rule
from referee.text import capitalized, listed

_UNTOLD: set[EventType] = {
    "no_response", "silence", "phase_started", "card_described", "card_known", "turn_started", "synced",
    "adjusted", "drink_ordered",
}  # fmt: skip
_TURNS_OF_EVENTS: tuple[EventType, ...] = (
    "ignored", "negated", "redirected", "loss_reduced", "loss_shared", "jinxed", "shield_used",
    "payment_covered", "payment_waived",
)  # fmt: skip
"""After one of these, a card does not do what the story said that it was played to do."""
_ROUTINE = ("turn", "cards", "timing")
_ALLIES = ("card-notes", "totems", "runes", "maledictions", "debuffs", "hitting-back")


class SceneStep(Struct, frozen=True, kw_only=True):
    text: str
    rules: tuple[str, ...]
    refused: bool = False
    """The rules do not allow this part of the story, so the scene goes on without it."""


def steps_of(staging: Staging) -> tuple[SceneStep, ...]:
    """A `sync` only brings on the next deed's turn, so what it says is no part of the story."""
    steps: list[SceneStep] = []
    for move, ruling, deed in staging.staged:
        if isinstance(ruling, Outcome):
            is_a_sync = any(event.type == "synced" for event in ruling.events)
            told = (event for event in ruling.events if event.type not in _UNTOLD and not is_a_sync)
            steps += [SceneStep(text=to_the_asker(event.text), rules=event.rules) for event in told]
        elif deed and deed.actor:
            doing = deed_text(deed, move, staging.start)
            text = f"{deed.actor.name} cannot {doing}. {capitalized(ruling.detail)}"
            steps.append(SceneStep(text=to_the_asker(text), rules=ruling.rules, refused=True))
    return tuple(steps)


def rules_of(answers: Sequence[PointAnswer], steps: Sequence[SceneStep], outturn: Outturn) -> tuple[str, ...]:
    """A refusal's, then the allies' own, then the rest; within each, those behind the answer first."""
    refusals = [id_ for step in steps if step.refused for id_ in step.rules[:2]]
    cited = [id_ for part in (*(one.rules for one in answers), *(one.rules for one in steps)) for id_ in part]
    # No event tells of a Pain Curse, a Mind Hex or a shield that nothing set off.
    kept = (set(outturn.before[id_].debuffs) & set(one.debuffs) for id_, one in outturn.after.items())
    cited += ["DEBUFF-11"] * any(tokens - {"power_jinx"} for tokens in kept)
    cited += ["DEBUFF-12"] * any(one.debuffs for one in outturn.after.values() if one.character == "natyli")
    cited += ["DEBUFF-14"] * any(one.out for one in outturn.after.values() if one.character == "natyli")
    cited += ["NOTE-8"] * any(one.in_play for one in outturn.after.values())
    known = filter(None, map(rule, dict.fromkeys(cited)))
    ranked = sorted(known, key=lambda one: (one.topic not in _ALLIES, one.topic in _ROUTINE))
    return tuple(dict.fromkeys((*refusals, *(one.id for one in ranked))))


def reading_of(setup: Setup, staging: Staging) -> tuple[str, ...]:
    story = staging.story
    people = {person.name: person for person in story.people}
    lines = [f"You are {one.name}." for one in story.people if one.is_asker and one.name != ASKER]
    lines += filter(None, (seat_text(seat, people[seat.name]) for seat in setup.players))
    lines += ["It is a Drinking Contest."] if story.in_contest else []
    lines += [told_deed(deed, move, staging.start) for move, _, deed in staging.staged if deed]
    names = listed(seat.name or "" for seat in setup.players)
    lines.append(f"At the table are {names}, on 20 Fortitude, 0 Alcohol Content and 10 Gold unless told.")
    outcomes = (one.ruling for one in staging.staged if isinstance(one.ruling, Outcome))
    checks = (
        one.text for ruling in outcomes for one in ruling.warnings if one.code in ("assumed", "unknown_trait")
    )
    return tuple(map(to_the_asker, (*lines, *dict.fromkeys((*story.assumed, *checks)))))


def doubts_of(outturn: Outturn) -> tuple[str, ...]:
    story, staged = outturn.staging.story, outturn.staging.staged
    unread = listed(f"“{words}”" for words in story.unread)
    doubts = [f"The referee did not understand {unread}."] if story.unread else []
    if story.is_point_unread:
        doubts.append("This may not be what the question asks.")
    asked_about = [point.deed for point in story.points]
    if any(isinstance(one.ruling, Refusal) and one.deed not in asked_about for one in staged):
        doubts.append("The rules do not allow all of this as it was read, so check the reading.")
    is_straight = not outturn.happened(*_TURNS_OF_EVENTS)
    if is_straight and any(answer_to(point, outturn).holds is False for point in story.stated):
        doubts.append("It does not come out as the question says that it does, so check the reading.")
    if any(point.matter == "out" for point in story.points) and not any(
        one.values or one.seat for one in story.people
    ):
        doubts.append("The question gives nobody's numbers, and who is out depends on them.")
    is_shared_out = any(one.is_bystander for one in story.people) and outturn.happened("player_out")
    if story.players is None and is_shared_out and any(point.matter == "gold" for point in story.points):
        doubts.append(
            "The question does not say how many are playing, and each share of Gold depends on that."
        )
    return (*doubts, *dict.fromkeys(story.guessed))
