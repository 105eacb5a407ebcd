"""One answer to a question in a player's own words."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from referee.model.moves import Move, Setup
from referee.model.view import StateView
from referee.queries.interactions import Interaction
from referee.queries.scenes.answering.account import SceneStep
from referee.rules import Standing, rule, weakest_standing


class Reply(Struct, frozen=True, kw_only=True):
    """One answer to a question."""

    kind: Literal["rule", "interaction", "card", "responses", "scene"]
    title: str
    text: str
    rules: tuple[str, ...]
    standing: Standing | None
    """Null where it rests on no rule or source, as for a card that the table described."""
    source: str
    related: tuple[str, ...] = ()
    """The ids of rules worth reading too."""
    cards: tuple[str, ...] = ()
    """The ids of the cards that the question was taken to name, an answering card first."""
    interaction: Interaction | None = None
    sure: bool = True
    """False where this is only the closest thing found, or part of the question was not understood."""
    verdict: Literal["yes", "no", "depends", "unknown"] | None = None
    """Null unless a scene or an interaction answers a question of yes or no, or depends on something."""
    reading: tuple[str, ...] = ()
    """For a scene: how the question was read, sentence by sentence, and what was filled in."""
    doubts: tuple[str, ...] = ()
    """Why the referee is not sure."""
    steps: tuple[SceneStep, ...] = ()
    """For a scene: what happens, with the rules behind each step."""
    setup: Setup | None = None
    """For a scene: with `moves`, what `POST /queries/what-if` takes."""
    moves: tuple[Move, ...] = ()
    state: StateView | None = None
    """For a scene: how things stand at its end."""


def source_of(ids: Iterable[str]) -> str:
    """That of the least well attested rule, to go with the standing."""
    cited = list(filter(None, map(rule, ids)))
    weakest = weakest_standing(each.id for each in cited)
    return next((each.source for each in cited if each.standing == weakest), "the referee's list of cards")
