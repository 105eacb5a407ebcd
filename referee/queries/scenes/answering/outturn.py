"""Each player before and after a scene, and the events between."""

from collections import Counter
from collections.abc import Iterable

from referee.cards.phrases import named
from referee.model.event_types import EventType
from referee.model.events import Event, Outcome
from referee.queries.scenes.answering.wording import tokens_text
from referee.queries.scenes.playing.seats import id_of
from referee.queries.scenes.playing.staging import Staging
from referee.queries.scenes.story import STATS
from referee.text import counted, from_to, listed

GOES_OUT = {"passed_out": "passes out", "broke": "goes broke", "left": "leaves"}


class Outturn:
    def __init__(self, staging: Staging) -> None:
        self.staging = staging
        self.before = {one.id: one for one in staging.start.players}
        self.after = {one.id: one for one in staging.state.players}
        deeds = staging.story.deeds
        self._aimed_at = {id_of(one) for deed in deeds for one in (*deed.targets, *deed.aims.values())}
        rulings = (one.ruling for one in staging.staged if isinstance(one.ruling, Outcome))
        self.events = [event for ruling in rulings for event in ruling.events]

    def name(self, player: str) -> str:
        return self.after[player].name

    def moved(self, player: str, stat: str) -> int:
        return int(getattr(self.after[player], stat) - getattr(self.before[player], stat))

    def goes_out(self, player: str) -> str | None:
        out = self.after[player].out
        return GOES_OUT[out] if out and not self.before[player].out else None

    def happened(self, *types: EventType, to: str | None = None) -> list[Event]:
        return [event for event in self.events if event.type in types and to in (None, event.player)]

    def rules_behind(self, player: str | None, field: str) -> tuple[str, ...]:
        """Those of the events that change this field."""
        events = (
            e for e in self.events if any(c.field == field and player in (None, c.player) for c in e.changes)
        )
        return tuple(rule for event in events for rule in event.rules)

    def change(self, player: str, stat: str) -> str:
        """As it stands after the player's name."""
        old, new = getattr(self.before[player], stat), getattr(self.after[player], stat)
        gains, loses = ("draws", "is rid of") if stat == "maledictions" else ("gains", "loses")

        def amount(number: int) -> str:
            return counted(number, "Malediction") if stat == "maledictions" else f"{number} {STATS[stat]}"

        if new == old:
            return f"stays on {amount(new)}"
        return f"{gains if new > old else loses} {amount(abs(new - old))} {from_to(old, new)}"

    def summary(self, player: str | None = None) -> str:
        """Of everyone to whom something happens, or at whom something was aimed."""
        if player is not None:
            return self._of_player(player)

        players = [id_of(one) for one in self.staging.story.people if not one.is_bystander]
        shown = [
            one for one in self.after if one in players and (self._changes(one) or one in self._aimed_at)
        ]
        return "; ".join(map(self._of_player, shown)) or "nobody's numbers change"

    def _of_player(self, player: str) -> str:
        parts = self._changes(player)
        is_spared = not any(self.moved(player, stat) for stat in STATS) and (
            player in self._aimed_at or not parts or bool(self.happened("drunk", to=player))
        )
        is_spared = is_spared or bool(self.happened("ignored", to=player))
        if is_spared and (still := [one for one in self._at_stake(player) if not self.moved(player, one)]):
            values = (f"{getattr(self.after[player], stat)} {STATS[stat]}" for stat in still)
            parts.insert(0, f"stays on {listed(values)}")
        return f"{self.name(player)} {listed(parts)}"

    def _at_stake(self, player: str) -> list[str]:
        story = self.staging.story
        drinks = [deed.act in ("drink", "sober") for deed in story.deeds if deed.stands_alone]
        told = next(one.values for one in story.people if id_of(one) == player)
        at_stake = {"fortitude": not all(drinks), "alcohol": any(drinks), "gold": False}
        return [stat for stat, is_so in at_stake.items() if is_so or stat in told] or ["fortitude"]

    def _changes(self, player: str) -> list[str]:
        before, after = self.before[player], self.after[player]
        stats = [
            stat for stat in STATS if self.moved(player, stat) and (stat, after.out) != ("gold", "passed_out")
        ]
        gained, returned = without(after.debuffs, before.debuffs), without(before.debuffs, after.debuffs)
        kept = without(before.debuffs, returned)
        parts = [
            *(self.change(player, stat) for stat in stats),
            gained and f"gets {tokens_text(gained)}",
            returned and not after.out and f"returns {tokens_text(returned, 'the')}",
            kept and f"keeps {tokens_text(kept, 'the')}",
            after.counters.get("marks") and not before.counters.get("marks") and "is marked",
            *(f"has “{one.title}” in play" for one in after.in_play),
            *(
                f"has {named(name)} hit {from_to(was, after.companions.get(name, 0))}"
                for name, was in before.companions.items()
                if after.companions.get(name, 0) < was
            ),
            self.goes_out(player),
        ]
        return [part for part in parts if isinstance(part, str)]


def without(held: Iterable[str], taken: Iterable[str]) -> list[str]:
    return list((Counter(held) - Counter(taken)).elements())
