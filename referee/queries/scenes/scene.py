"""From a question to its scene: the story, played and answered."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from referee import limits
from referee.cards.descriptions.describe import as_description
from referee.cards.library import Library
from referee.game import start, view
from referee.model.event_types import EventType
from referee.model.events import Outcome
from referee.model.evolve import begin
from referee.model.moves import Move, Setup
from referee.model.state import Settings
from referee.model.view import StateView
from referee.queries.scenes.playing.gaps import fill_gaps
from referee.queries.scenes.playing.plain_cards import lacks_a_number
from referee.queries.scenes.playing.seats import id_of, seat_everyone, setup_of
from referee.queries.scenes.playing.staging import Staging
from referee.queries.scenes.reading.reader import read_story
from referee.queries.scenes.story import ASKER, Point, Story
from referee.queries.scenes.verdict import Outturn, PointAnswer
from referee.queries.scenes.wording import deed_text, seat_text, sentence, to_the_asker, told_deed
from referee.refusal import AskingCode, Malformed, Refusal
from referee.rules import rule
from referee.text import capitalized, listed

_MOST_DEEDS = 16
_STAND_INS = (2, 3)
_UNTOLD: set[EventType] = {
    "no_response", "silence", "phase_started", "card_described", "card_known", "turn_started", "turn_dropped",
    "synced", "adjusted", "drink_ordered",
}  # fmt: skip
_TURNS_OF_EVENTS: set[EventType] = {
    "ignored",
    "negated",
    "redirected",
    "loss_reduced",
    "loss_shared",
    "jinxed",
    "shield_used",
    "payment_covered",
    "payment_waived",
}
"""After one of these, a card does not do what the story said that it was played to do."""
_ROUTINE = ("turn", "cards", "timing")
_ALLIES = ("card-notes", "totems", "runes", "maledictions", "debuffs", "hitting-back")


class SceneStep(Struct, frozen=True, kw_only=True):
    text: str
    rules: tuple[str, ...]
    refused: bool = False
    """The rules do not allow this part of the story, so the scene goes on without it."""


class PlayedScene(NamedTuple):
    text: str
    verdict: Literal["yes", "no", "depends"] | None
    rules: tuple[str, ...]
    reading: tuple[str, ...]
    doubts: tuple[str, ...]
    steps: tuple[SceneStep, ...]
    setup: Setup
    moves: tuple[Move, ...]
    state: StateView
    cards: tuple[str, ...]
    unread: tuple[str, ...]
    is_point_unread: bool
    is_whole: bool
    """Every card and number that it needs is known."""
    particulars: int
    """How many players, cards, tokens and numbers the question names."""


def scene_in(question: str, library: Library, settings: Settings) -> PlayedScene | None:
    """None if the question tells nothing that can be played."""
    story = read_story(question, library)
    particulars = _particulars(story)
    if particulars < 2:
        return None
    fill_gaps(story, library)
    if not 0 < len(story.deeds) <= _MOST_DEEDS or len(story.people) > limits.PLAYERS:
        return None
    try:
        played = _played(story, library, settings, least=2)
        if played and played[1].state.over and story.players is None:
            played = _played(story, library, settings, least=len(story.people) + 2)
        return _answered(story, *played, particulars) if played else None
    except Malformed:
        return None


def _played(story: Story, library: Library, settings: Settings, least: int) -> tuple[Setup, Staging] | None:
    seat_everyone(story, least)
    described = tuple(as_description(card) for card in library.described if card in story.cards)
    setup = replace(setup_of(story, settings), cards=described)
    opening = start(setup)
    if isinstance(opening, Refusal):
        return None
    staging = Staging(story, begin(opening), _STAND_INS[0])
    staging.play()
    first = next((one.ruling for one in staging.staged if one.deed), None)
    answers_nothing = isinstance(first, Refusal) and first.code in ("no_window", "does_not_fit")
    return None if first is None or answers_nothing else (setup, staging)


def _particulars(story: Story) -> int:
    """A question with few of them, or with no deed told, asks for a rule."""
    told = [deed for deed in story.deeds if not deed.is_tried]
    numbers = sum(
        deed.amount is not None or (bool(deed.effects) and not lacks_a_number(deed)) for deed in told
    )
    cards = sum(bool(deed.card) + len(deed.more_cards) for deed in story.deeds)
    holdings = sum(len(one.values) + bool(one.debuffs) + bool(one.runes) for one in story.people)
    named = sum(one.name is not None and one.name != ASKER for one in story.people)
    sobers = any(deed.act == "sober" for deed in told) and holdings > 1
    has_a_start = bool(told) or (holdings > 0 and cards > 0 and named > 1)
    is_concrete = numbers or cards or sobers or named > 1
    return numbers + cards + holdings + named if has_a_start and is_concrete else 0


def _answered(story: Story, setup: Setup, staging: Staging, particulars: int) -> PlayedScene:
    outturn = Outturn(staging)
    answers = [outturn.answer(point) for point in story.points or [Point("what")]]
    lacking = _what_is_lacking(staging, answers)
    verdict: Literal["yes", "no", "depends"] | None = "depends" if lacking else None
    if (
        not (lacking or story.is_point_unread)
        and story.points
        and story.points[0].is_plain
        and answers[0].holds is not None
    ):
        verdict = "yes" if answers[0].holds else "no"
    text = _joined(answers)
    text = sentence(lacking or (f"{verdict}: {text}" if verdict else _with_refusals(text, staging)))
    steps = _steps(staging)
    return PlayedScene(
        text=text,
        verdict=verdict,
        rules=_rules(answers, steps, outturn),
        reading=_reading(story, setup, staging),
        doubts=_doubts(story, outturn),
        steps=steps,
        setup=setup,
        moves=tuple(one.move for one in staging.staged),
        state=view(staging.state),
        cards=tuple(card.id for card in story.cards),
        unread=tuple(story.unread),
        is_point_unread=story.is_point_unread,
        particulars=particulars,
        is_whole=not lacking and not staging.lacks_a_number,
    )


def _what_is_lacking(staging: Staging, answers: list[PointAnswer]) -> str | None:
    """The answer, where it hangs on something that neither the question nor the referee knows."""
    for one in staging.staged:
        if isinstance(one.ruling, Refusal) and one.ruling.code in get_args(AskingCode):
            return f"It depends on something that is not known. {one.ruling.detail}"
    if staging.stuck_on is not None:
        return f"It depends on what comes next. {staging.stuck_on.prompt}"
    if staging.lacks_a_number:
        other = Staging(staging.story, staging.start, _STAND_INS[1])
        other.play()
        again = [Outturn(other).answer(point) for point in staging.story.points or [Point("what")]]
        if any(
            one.holds != two.holds or (one.holds is None and one != two)
            for one, two in zip(answers, again, strict=True)
        ):
            told = f"If it is {_STAND_INS[0]}, {answers[0].text}"
            return f"It depends on a number that the question does not give. {told}"
    return None


def _with_refusals(text: str, staging: Staging) -> str:
    for move, ruling, deed in staging.staged:
        if deed and deed.actor and isinstance(ruling, Refusal) and ruling.detail not in text:
            return f"{deed.actor.name} cannot {deed_text(deed, move, staging.start)}, so {text}"
    return text


def _joined(answers: list[PointAnswer]) -> str:
    """Without saying anything twice."""
    parts = list(dict.fromkeys(part for answer in answers for part in answer.text.split("; ")))
    kept = [part for part in parts if not any(part != other and part in other for other in parts)]
    return "; ".join(part.rstrip(".") for part in kept[:-1]) + "; " * (len(kept) > 1) + kept[-1]


def _steps(staging: Staging) -> tuple[SceneStep, ...]:
    steps: list[SceneStep] = []
    for move, ruling, deed in staging.staged:
        if isinstance(ruling, Outcome):
            told = (event for event in ruling.events if event.type not in _UNTOLD)
            steps += [SceneStep(text=to_the_asker(event.text), rules=event.rules) for event in told]
        elif deed and deed.actor:
            doing = deed_text(deed, move, staging.start)
            text = f"{deed.actor.name} cannot {doing}. {capitalized(ruling.detail)}"
            steps.append(SceneStep(text=to_the_asker(text), rules=ruling.rules, refused=True))
    return tuple(steps)


def _rules(answers: list[PointAnswer], steps: tuple[SceneStep, ...], outturn: Outturn) -> tuple[str, ...]:
    """A refusal's, then the allies' own, then the rest; within each, those behind the answer first."""
    refusals = [id_ for step in steps if step.refused for id_ in step.rules[:2]]
    cited = [id_ for part in (*(one.rules for one in answers), *(one.rules for one in steps)) for id_ in part]
    known = filter(None, map(rule, dict.fromkeys((*cited, *outturn.unspent_tokens_rules()))))
    ranked = sorted(known, key=lambda one: (one.topic not in _ALLIES, one.topic in _ROUTINE))
    return tuple(dict.fromkeys((*refusals, *(one.id for one in ranked))))


def _reading(story: Story, setup: Setup, staging: Staging) -> tuple[str, ...]:
    told = {person.name: person.values for person in story.people}
    lines = [f"You are {one.name}." for one in story.people if one.is_asker and id_of(one) != "asker"]
    lines += filter(None, (seat_text(seat, told[seat.name]) for seat in setup.players))
    lines += ["It is a Drinking Contest."] if story.in_contest else []
    lines += [told_deed(deed, move, staging.start) for move, _, deed in staging.staged if deed]
    names = listed(seat.name or "" for seat in setup.players)
    lines.append(to_the_asker(f"At the table are {names}, on the starting values unless told."))
    outcomes = (one.ruling for one in staging.staged if isinstance(one.ruling, Outcome))
    checks = (
        doubt.text
        for ruling in outcomes
        for doubt in ruling.warnings
        if doubt.code in ("assumed", "unknown_trait")
    )
    return (*lines, *dict.fromkeys((*story.assumed, *staging.assumed, *map(to_the_asker, checks))))


def _doubts(story: Story, outturn: Outturn) -> tuple[str, ...]:
    unread = listed(f"“{words}”" for words in story.unread)
    doubts = [f"The referee did not understand {unread}."] if story.unread else []
    asked_about = [point.deed for point in story.points]
    if any(isinstance(one.ruling, Refusal) and one.deed not in asked_about for one in outturn.staging.staged):
        doubts.append("The rules do not allow all of this as it was read, so check the reading.")
    is_straight = not any(event.type in _TURNS_OF_EVENTS for event in outturn.events)
    if is_straight and any(outturn.answer(point).holds is False for point in story.stated):
        doubts.append("It does not come out as the question says that it does, so check the reading.")
    return (*doubts, *dict.fromkeys(story.guessed))
