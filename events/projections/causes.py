"""What changed a number. An event records that, but one stored in format 1 leaves it to be worked out."""

from collections import defaultdict
from collections.abc import Iterable

from events.entry import Step
from events.projections.sentences import lead_in
from referee.model.event_types import EventType
from referee.model.events import Event

_DEBUFFS = {"fortitude": "a Pain Curse", "alcohol": "a Mind Hex"}
_HAPPENINGS: dict[EventType, str] = {
    "round_started": "the Round of Gambling",
    "ante_due": "the Round of Gambling",
    "round_won": "the Round of Gambling",
    "contest_won": "the Drinking Contest",
    "reshuffled": "the Drink Deck fee",
    "sobered_up": "sobering up",
    "player_out": "a player going out",
}


class Causes:
    def __init__(self, steps: Iterable[Step]) -> None:
        self._titles: dict[str, list[str]] = defaultdict(list)
        self._happening: dict[str, str | None] = {}
        """For each step, the last thing before it that makes players pay."""
        happening = None
        for step in steps:
            self._happening[step.stamp] = happening
            for event in step.outcome.events:
                happening = _HAPPENINGS.get(event.type, happening)
                if event.card and event.id and event.type != "card_described":
                    self._titles[event.id].append(event.card.title)

    def of(self, event: Event, step: Step) -> str:
        if event.cause:
            return event.cause
        events = step.outcome.events
        at = next(at for at, other in enumerate(events) if other is event)
        if titles := self._titles_of(event.id):
            return " + ".join(f"“{title}”" for title in titles)
        if at and events[at - 1].type == "debuff_fired" and event.type in _DEBUFFS:
            return _DEBUFFS[event.type]
        if any(change.field == "pot" for change in event.changes):
            return "the Round of Gambling"
        return self._latest(event, events[: at + 1], step) or (
            "an earlier move" if at < lead_in(step) else step.label
        )

    def _titles_of(self, stack_id: str | None) -> list[str]:
        """A copy or half of a Drink has the Drink's id, and then more."""
        while stack_id and stack_id not in self._titles:
            stack_id = stack_id.rpartition(".")[0]
        return self._titles[stack_id] if stack_id else []

    def _latest(self, event: Event, up_to_it: tuple[Event, ...], step: Step) -> str | None:
        """What had just happened, or for a payment that waited for responses, what called for it."""
        waited = False
        for earlier in reversed(up_to_it):
            waited = waited or earlier.type in ("silence", "no_response")
            if earlier.type in ("turn_started", "phase_started", "adjusted"):
                return None
            if earlier.type in _HAPPENINGS and (event.type == "gold" or not waited):
                return _HAPPENINGS[earlier.type]
            if not waited and (titles := self._titles_of(earlier.id)):
                return f"“{titles[0]}”"
        return self._happening.get(step.stamp) if event.type == "gold" and waited else None
