"""From a question to its scene: the story, played and answered."""

from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from referee.cards.descriptions.describe import as_description
from referee.cards.library import Library
from referee.game import start, view
from referee.model.evolve import begin
from referee.model.moves import Description, Move, Setup
from referee.model.state import Settings
from referee.model.view import StateView
from referee.queries.scenes.answering.account import SceneStep, doubts_of, reading_of, rules_of, steps_of
from referee.queries.scenes.answering.outturn import Outturn
from referee.queries.scenes.answering.verdicts import PointAnswer, answer_to
from referee.queries.scenes.answering.wording import deed_text, sentence
from referee.queries.scenes.playing.gaps import fill_gaps
from referee.queries.scenes.playing.seats import seat_everyone, setup_of
from referee.queries.scenes.playing.staging import Staging
from referee.queries.scenes.story import ASKER, Point, Story
from referee.refusal import AskingCode, Malformed, Refusal

MOST_DEEDS = 12
MOST_PLAYERS = 8
_STAND_INS = (2, 3)
"""For a number that is not told. An answer holds only if it is the same with both."""
Verdict = Literal["yes", "no", "depends"]


class PlayedScene(NamedTuple):
    text: str
    verdict: Verdict | None
    rules: tuple[str, ...]
    reading: tuple[str, ...]
    doubts: tuple[str, ...]
    steps: tuple[SceneStep, ...]
    setup: Setup
    moves: tuple[Move, ...]
    state: StateView
    is_whole: bool
    """Every card and number that it needs is known."""


def particulars_in(story: Story) -> int:
    """How many players, cards, tokens and numbers it names. None count unless something is told or held."""
    told = [deed for deed in story.deeds if not deed.is_tried]
    numbers = sum(
        deed.amount is not None or (bool(deed.effects) and not deed.lacks_a_number) for deed in told
    )
    holdings = sum(len(one.values) + bool(one.debuffs) + bool(one.runes) for one in story.people)
    cards, named = len(story.played), sum(one.name not in (None, ASKER) for one in story.people)
    has_a_start = (
        bool(told)
        or any(deed.act == "combo" for deed in story.deeds)
        or (holdings > 0 and cards > 0 and named > 1)
    )
    is_concrete = numbers or cards or named > 1 or (holdings > 1 and any(one.act == "sober" for one in told))
    return numbers + cards + holdings + named if has_a_start and is_concrete else 0


def scene_of(story: Story, library: Library, settings: Settings) -> PlayedScene | None:
    """None if it tells nothing that can be played, or more than a scene may hold."""
    fill_gaps(story, library)
    if len(story.deeds) > MOST_DEEDS or max(len(story.people), story.players or 0) > MOST_PLAYERS:
        story.unplayable = f"A story may have {MOST_PLAYERS} players and {MOST_DEEDS} plays at most."
    if story.unplayable or not story.deeds:
        return None
    described = tuple(as_description(card) for card in story.cards if card in library.described)
    try:
        played = _played(story, described, settings, least=2)
        if played and played[1].state.over and story.players is None:
            # Nobody said that the game is down to these players.
            played = _played(story, described, settings, least=len(story.people) + 2)
        return _answered(*played) if played else None
    except Malformed as error:
        story.unplayable = f"One of its numbers is out of range. {error.detail}"
        return None


def _played(
    story: Story, described: tuple[Description, ...], settings: Settings, least: int
) -> tuple[Setup, Staging] | None:
    seat_everyone(story, least)
    setup = replace(setup_of(story, settings), cards=described)
    opening = start(setup)
    if isinstance(opening, Refusal):
        story.unplayable = opening.detail
        return None
    staging = Staging(story, begin(opening), _STAND_INS[0]).play()
    first = next((one.ruling for one in staging.staged if one.deed), None)
    answers_nothing = isinstance(first, Refusal) and first.code in ("no_window", "does_not_fit")
    return None if first is None or answers_nothing else (setup, staging)


def _answers(outturn: Outturn) -> list[PointAnswer]:
    return [answer_to(point, outturn) for point in outturn.staging.story.points or [Point("what")]]


def _answered(setup: Setup, staging: Staging) -> PlayedScene:
    outturn, steps = Outturn(staging), steps_of(staging)
    answers = _answers(outturn)
    lacking = _what_is_lacking(staging, answers)
    verdict = "depends" if lacking else _verdict(staging.story, answers[0])
    text, table = _joined(answers), view(staging.state)
    if table.round and table.round.controller and not verdict:
        text += f"; the Round goes on, with {table.pot} Gold in the pot"
    return PlayedScene(
        text=sentence(lacking or (f"{verdict}: {text}" if verdict else _after_any_refusal(text, staging))),
        verdict=verdict,
        rules=rules_of(answers, steps, outturn),
        reading=reading_of(setup, staging),
        doubts=doubts_of(outturn),
        steps=steps,
        setup=setup,
        moves=tuple(one.move for one in staging.staged),
        state=table,
        is_whole=not lacking and (verdict is not None or not staging.maker.has_stood_in),
    )


def _verdict(story: Story, first: PointAnswer) -> Verdict | None:
    if first.holds is None or story.is_point_unread or not story.points[0].is_plain:
        return None
    return "yes" if first.holds else "no"


def _what_is_lacking(staging: Staging, answers: list[PointAnswer]) -> str | None:
    """The answer, where it hangs on something that neither the question nor the referee knows."""
    for one in staging.staged:
        if isinstance(one.ruling, Refusal) and one.ruling.code in get_args(AskingCode):
            return f"It depends on something that is not known. {one.ruling.detail}"
    if staging.stuck_on is not None:
        return f"It depends on what comes next. {staging.stuck_on.prompt}"
    if staging.maker.has_stood_in:
        again = _answers(Outturn(Staging(staging.story, staging.start, _STAND_INS[1]).play()))
        pairs = zip(answers, again, strict=True)
        if any(one.holds != two.holds or (one.holds is None and one != two) for one, two in pairs):
            told = f"If it is {_STAND_INS[0]}, {answers[0].text}"
            return f"It depends on a number that the question does not give. {told}"
        staging.story.assumed.append(
            f"A number that the question does not give is taken to be {_STAND_INS[0]}."
        )
    return None


def _after_any_refusal(text: str, staging: Staging) -> str:
    for move, ruling, deed in staging.staged:
        if deed and deed.actor and isinstance(ruling, Refusal) and ruling.detail not in text:
            return f"{deed.actor.name} cannot {deed_text(deed, move, staging.start)}, so {text}"
    return text


def _joined(answers: list[PointAnswer]) -> str:
    """Without saying anything twice."""
    parts = list(dict.fromkeys(part for answer in answers for part in answer.text.split("; ")))
    *first, last = [part for part in parts if not any(part != other and part in other for other in parts)]
    return "; ".join((*(part.rstrip(".") for part in first), last))
