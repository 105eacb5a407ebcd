"""How the service's answers are shown: a state with its Undo and Redo, and rulings that rest on a default."""

from functools import lru_cache
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

import events
from events.results import ServiceResult
from referee.decider.plays_by_effect import PlayByEffect
from referee.model.events import Doubt, Event
from referee.model.options import Option
from referee.model.outlook import Outlook
from referee.model.view import StateView
from referee.queries.facts import CardRow
from referee.rules import weakest_standing

_HOLDERS = (tuple, ServiceResult)


class GameState(StateView, frozen=True, kw_only=True):
    """Where a game stands, and what its Undo and Redo would do."""

    undo: str | None
    """What Undo would take back, in a few words. Null when there is nothing."""
    redo: str | None
    """What Redo would bring back. Null when it would be refused."""


class MarkedEvent(Event, frozen=True, kw_only=True):
    """One thing that happened, as a sentence, with the rules behind it."""

    default: bool = False
    """It rests on our default for an open question (a rule `Q-n` or `VQ-n`), not on an official rule."""


class MarkedDoubt(Doubt, frozen=True, kw_only=True):
    """A warning: something that the referee only suspects, or had to assume."""

    default: bool = False
    """It rests on our default for an open question."""


MARKED: dict[type[Struct], type[Struct]] = {Event: MarkedEvent, Doubt: MarkedDoubt}


class NewGame(ServiceResult, frozen=True, kw_only=True):
    id: str
    code: str
    """Whoever has the join code may take any seat."""
    token: str
    """The table's token, which may act for every seat."""
    state: GameState


class TableNews(ServiceResult, frozen=True, kw_only=True):
    """All that a screen at the table shows, less what it has already."""

    after: int
    """The entry that this builds on. It is 0, and the answer whole, for a caller that is far behind."""
    state: GameState
    options: list[Option]
    """Every player's, and the table's."""
    outlook: Outlook
    entries: tuple[events.LogEntry, ...]
    """Those since `after`. If it is 0, or one of them is no move, the last 30 in place of all held so far."""
    cards: list[CardRow]
    """The rows of the game's `/cards` that are new or changed since `after`."""
    cards_gone: list[str]
    """The ids of those that are no longer listed."""
    described: dict[str, list[dict[str, Any]]]
    """By its `seq`, the cards that each entry since the caller's `after` described, as a pack holds them."""
    plays_by_effect: list[PlayByEffect]
    """In a whole answer, all of them, for a screen to offer while it cannot ask which are legal."""


class Appended(ServiceResult, frozen=True, kw_only=True):
    """The entry that a write added to the log."""

    seq: int
    events: tuple[Event, ...]
    warnings: tuple[Doubt, ...]
    state: GameState
    table: TableNews | UnsetType = UNSET
    """Only when asked for with `after`. It shows the game as it now stands, which may be past `seq`."""


def game_state(view: StateView, steps: events.Steps) -> GameState:
    return GameState(**asdict(view), undo=steps.undo, redo=steps.redo)


def shown(value: Any) -> Any:
    """`value` with each event and warning marked that rests on a default. It looks only into results."""
    if marked := MARKED.get(type(value)):
        return marked(**asdict(value), default=True) if _rests_on_a_default(value.rules) else value
    if isinstance(value, tuple):
        return tuple(map(shown, value))
    if isinstance(value, ServiceResult):
        fields = asdict(value).items()
        return replace(value, **{name: shown(held) for name, held in fields if isinstance(held, _HOLDERS)})
    return value


@lru_cache(maxsize=1024)
def _rests_on_a_default(rules: tuple[str, ...]) -> bool:
    return weakest_standing(rules) == "default"
