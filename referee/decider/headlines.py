"""What came of a move, in one short sentence for the table screen."""

import re
from collections.abc import Sequence

from referee.decider.fates import fates, going
from referee.model import moves
from referee.model.events import Event, Outcome
from referee.model.state import State
from referee.text import LINE, one_line

_ITSELF = (
    "card_played", "drink_revealed", "totem_revealed", "rune_revealed", "event_revealed", "sobered_up",
    "no_chaser", "drink_ordered", "synced", "player_seated", "renamed", "house_rules", "adjusted",
)  # fmt: skip
_BOOKKEEPING = ("silence", "no_response", "phase_started", "cards_drawn", "cards_discarded", "last_chance")
_BY_RESULTS = (moves.Settle, moves.Resolve, moves.GainOrLoss, moves.Choose)
_BRACKETS = re.compile(r" \([^()]*\)(?=\.$)")


def headline(state: State, move: moves.Move, outcome: Outcome) -> str:
    events = outcome.events
    if ended := next((event for event in reversed(events) if event.type == "game_over"), None):
        return one_line(ended.text)
    by_results = isinstance(move, _BY_RESULTS) or (
        isinstance(move, moves.Combo) and state.settings.keep_score
    )
    results = going(state, events) or (fates(state, events) if by_results else None)
    if isinstance(move, moves.Pass) and move.all:
        return results or what_happens(events)
    return results or _the_move(events) or what_happens(events)


def what_happens(events: Sequence[Event]) -> str:
    """The last of these events that is more than bookkeeping."""
    told = [event for event in events if event.type not in _BOOKKEEPING]
    told = told or [event for event in events if event.type not in ("silence", "no_response")]
    return _shortened(told[-1]) if told else "Nobody responds"


def _the_move(events: Sequence[Event]) -> str | None:
    silences = [at for at, event in enumerate(events) if event.type == "silence"]
    own = events[silences[-1] :] if silences and events[0].type not in _ITSELF else events
    return next((_shortened(event) for event in own if event.type in _ITSELF), None)


def _shortened(event: Event) -> str:
    """A long title gives way, so that who plays it and on whom are still said."""
    text = event.text if event.type == "house_rules" else _BRACKETS.sub("", event.text)
    if event.card and (excess := len(text) - LINE) > 0:
        title = event.card.title
        text = text.replace(title, f"{title[: max(12, len(title) - excess - 1)].rstrip()}…")
    return one_line(text)
