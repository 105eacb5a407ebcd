"""Which of a move's events is the move itself, which came before it, and which players look for."""

from collections.abc import Iterable

from events.entry import Entry, Step
from referee.model.event_types import EventType
from referee.model.events import Event
from referee.text import one_line

_OWN: dict[str, tuple[EventType, ...]] = {
    "play": ("card_played",),
    "combo": ("card_played",),
    "order": ("drink_ordered",),
    "drink": ("drink_revealed", "sobered_up", "no_drink"),
    "reveal": ("drink_revealed", "totem_revealed", "rune_revealed", "event_revealed"),
    "choose": ("chosen", "outcome_entered"),
    "pass": ("passed",),
    "resolve": ("no_response",),
    "settle": ("no_response",),
    "reshuffle": ("reshuffled",),
    "crawl": ("crawled",),
    "describe": ("card_described", "card_known"),
    "adjust": ("adjusted",),
    "change": ("change_entered",),
    "house_rules": ("house_rules",),
    "sync": ("synced",),
    "leave": ("player_out",),
    "sit": ("player_seated",),
    "rename": ("renamed",),
    "end_game": ("game_over",),
}
_PREPARING: tuple[EventType, ...] = ("turn_started", "phase_started", "overruled", "card_described")
_RESULTS: tuple[EventType, ...] = (
    "fortitude", "alcohol", "gold", "adjusted", "card_attached", "ignored", "negated", "redirected",
    "debuff_given", "debuff_fired", "round_won", "pot_taken", "contest_won", "player_out", "game_over",
    "overruled", "holding", "maledictions", "shield_used",
)  # fmt: skip


def own_event(step: Step) -> int | None:
    """Where the event stands that tells of the move itself, if one does."""
    events, types = step.outcome.events, _OWN.get(step.move.get("type", ""), ())
    silences = [at for at, event in enumerate(events) if event.type == "silence"]
    fitting = [at for at, event in enumerate(events) if event.type in types]
    return next((at for at in fitting if not silences or at > silences[-1]), fitting[0] if fitting else None)


def lead_in(step: Step) -> int:
    """How many of its first events finish earlier moves, because the move took silence for consent."""
    events, own = step.outcome.events, own_event(step)
    if not events or events[0].type != "silence" or events[0].player:
        return 0
    return next((at for at, event in enumerate(events) if at == own or event.type in _PREPARING), len(events))


def results_among(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.text for event in events if event.type in _RESULTS)


def headline_of(entry: Entry) -> str:
    if entry.headline:
        return entry.headline
    if entry.kind == "move" and (own := own_event(entry.step)) is not None:
        return one_line(entry.outcome.events[own].text)
    said = {"setup": "The game begins", "undo": f"Undone: {entry.label}", "redo": f"Redone: {entry.label}"}
    return one_line(said.get(entry.kind, entry.label))
