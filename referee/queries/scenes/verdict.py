"""The answer to what was asked, in one sentence, from what the engine made of the story."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.model.events import Event, Outcome
from referee.model.state import Player
from referee.queries.scenes.playing.seats import id_of
from referee.queries.scenes.playing.staging import Staging
from referee.queries.scenes.story import Deed, Point
from referee.queries.scenes.wording import STATS, deed_text, tokens_text
from referee.refusal import Refusal
from referee.text import capitalized, counted, from_to, listed


class PointAnswer(NamedTuple):
    holds: bool | None
    """None where the point is no matter of yes or no."""
    text: str
    """A clause, with no stop."""
    rules: tuple[str, ...] = ()


class Outturn:
    """Each player before and after a scene, and the events between."""

    def __init__(self, staging: Staging) -> None:
        self.staging = staging
        self.before = {one.id: one for one in staging.start.players}
        self.after = {one.id: one for one in staging.state.players}
        rulings = (one.ruling for one in staging.staged if isinstance(one.ruling, Outcome))
        self.events = [event for ruling in rulings for event in ruling.events]

    def answer(self, point: Point) -> PointAnswer:
        player = id_of(point.person) if point.person else None
        match point.matter:
            case "fortitude" | "alcohol" | "gold" | "maledictions":
                return self._of_number(point, player)
            case "debuff":
                return self._of_debuff(point, player)
            case "out":
                return self._of_losing(point, player)
            case "deed" if point.deed is not None:
                return self._of_deed(point, point.deed)
            case "win":
                return self._of_winning(player)
            case "hit_back":
                return self._of_hitting_back(point, player)
            case "runes" | "totems" | "in_play" | "mark":
                return self._of_holdings(point, player)
        if point.form == "whether" and point.sign < 0 and player:
            has_lost = any(self._moved(player, stat) < 0 for stat in ("fortitude", "gold"))
            return PointAnswer(has_lost, self.summary(player))
        return PointAnswer(None, self.summary(player))

    def summary(self, player: str | None = None) -> str:
        if player is not None:
            return self._changes_of(player) or f"nothing happens to {self.after[player].name}"
        return "; ".join(filter(None, map(self._changes_of, self.after))) or "nobody's numbers change"

    def unspent_tokens_rules(self) -> tuple[str, ...]:
        """No event tells of a Pain Curse or Mind Hex that nothing set off."""
        kept = (set(self.before[id_].debuffs) & set(one.debuffs) for id_, one in self.after.items())
        return ("DEBUFF-11",) if any(tokens - {"power_jinx"} for tokens in kept) else ()

    def _changes_of(self, player: str) -> str:
        before, after = self.before[player], self.after[player]
        parts = [
            _change(before, after, stat) for stat in STATS if getattr(before, stat) != getattr(after, stat)
        ]
        parts = [part for part in parts if not (after.out == "passed_out" and "Gold" in part)]
        gained, returned = _without(after.debuffs, before.debuffs), _without(before.debuffs, after.debuffs)
        kept = _without(before.debuffs, returned)
        parts += [f"gets {tokens_text(gained)}"] if gained else []
        parts += [f"returns {tokens_text(returned, 'the')}"] if returned and not after.out else []
        parts += [f"keeps {tokens_text(kept, 'the')}"] if kept else []
        parts += ["is marked"] if after.counters.get("marks") and not before.counters.get("marks") else []
        parts += [f"has “{one.title}” in play" for one in after.in_play]
        parts += [_OUT[after.out]] if after.out and not before.out else []
        return f"{after.name} {listed(parts)}" if parts else ""

    def _rules_of(self, player: str | None, *fields: str) -> tuple[str, ...]:
        events = (
            one
            for one in self.events
            if any(c.field in fields and player in (None, c.player) for c in one.changes)
        )
        return tuple(rule for event in events for rule in event.rules)

    def _of_number(self, point: Point, player: str | None) -> PointAnswer:
        stat = point.matter
        moved = [
            one for one in self.after if self._moved(one, stat) * (point.sign or self._moved(one, stat)) > 0
        ]
        rules = self._rules_of(player, stat)
        if player is None:
            verb = "loses" if point.sign < 0 else "gains" if point.sign else "gains or loses"
            text = listed(
                f"{self.after[one].name} {_change(self.before[one], self.after[one], stat)}" for one in moved
            )
            is_exact = point.number is None or any(
                abs(self._moved(one, stat)) == point.number for one in moved
            )
            holds = bool(moved) and is_exact if point.form == "whether" and point.sign else None
            return PointAnswer(holds, text if moved else f"nobody {verb} any {STATS[stat]}", rules)
        before, after = self.before[player], self.after[player]
        text = f"{after.name} {_change(before, after, stat, point.sign)}"
        text += f" and {_OUT[after.out]}" if after.out and not before.out else ""
        if point.form != "whether":
            return PointAnswer(None, text, rules)
        if point.sign == 0:
            kept = getattr(after, stat) == (getattr(before, stat) if point.number is None else point.number)
            return PointAnswer(kept, text, rules)
        is_exact = point.number in (None, abs(self._moved(player, stat)))
        is_part = not is_exact and point.number in [*self._steps(player, stat)]
        return PointAnswer(None if is_part else player in moved and is_exact, text, rules)

    def _moved(self, player: str, stat: str) -> int:
        return int(getattr(self.after[player], stat) - getattr(self.before[player], stat))

    def _steps(self, player: str, stat: str) -> Iterator[int]:
        changes = (change for event in self.events for change in event.changes)
        return (abs(one.after - one.before) for one in changes if (one.player, one.field) == (player, stat))

    def _of_debuff(self, point: Point, player: str | None) -> PointAnswer:
        def held(one: Player) -> list[str]:
            return [token for token in one.debuffs if point.token in (None, token)]

        players = [player] if player else list(self.after)
        rules = self._rules_of(player, "debuffs")
        given = [one for one in players if self._was(one, "debuff_given")]
        if point.sign > 0 or (not any(held(self.before[one]) for one in players) and not given):
            holders = [one for one in players if held(self.after[one]) or one in given]
            name = tokens_text([point.token]) if point.token else "a Debuff"
            text = f"{listed(self.after[one].name for one in holders)} gets {name}"
            text = text if holders or not player else f"{self.after[player].name} does not get {name}"
            return PointAnswer(
                bool(holders) if point.form == "whether" and point.sign >= 0 else None, text, rules
            )
        holder = next((one for one in players if held(self.before[one])), None) or given[0]
        stays, fired = (
            bool(held(self.after[holder])),
            self._was(holder, "debuff_fired") or self._was(holder, "jinxed"),
        )
        text = self.summary(None if point.token == "power_jinx" else holder)
        holds = stays if point.sign == 0 else not stays
        is_unspent = stays and not fired and point.token != "power_jinx"
        return PointAnswer(
            holds if point.form == "whether" else None, text, ("DEBUFF-11",) if is_unspent else rules
        )

    def _was(self, player: str, type_: str) -> bool:
        return any(event.type == type_ and event.player == player for event in self.events)

    def _of_losing(self, point: Point, player: str | None) -> PointAnswer:
        out = [
            one
            for one in self.after.values()
            if one.out and not self.before[one.id].out and player in (None, one.id)
        ]
        holds = bool(out) == (point.sign < 0) if point.form == "whether" else None
        standing = out or ([self.after[player]] if player else [])
        texts = [
            f"{one.name} {_OUT[one.out] if one.out else 'stays in'}, "
            + (
                "with no Gold"
                if one.out == "broke"
                else f"at {one.fortitude} Fortitude and {one.alcohol} Alcohol Content"
            )
            for one in standing
        ]
        rules = self._rules_of(player, "out") or ("LOSE-1",)
        return PointAnswer(holds, "; ".join(texts) or f"nobody is out: {self.summary()}", rules)

    def _of_deed(self, point: Point, deed: Deed) -> PointAnswer:
        staged = next((one for one in self.staging.staged if one.deed is deed), None)
        if staged is None or deed.actor is None:
            return PointAnswer(None, self.summary())
        doing = deed_text(deed, staged.move, self.staging.start)
        if isinstance(staged.ruling, Refusal):
            return PointAnswer(
                False, f"{deed.actor.name} cannot {doing}. {staged.ruling.detail}", staged.ruling.rules
            )
        played = next((event for event in staged.ruling.events if event.type == "card_played"), None)
        negated = [one for one in self.events if one.type == "negated" and played and one.id == played.id]
        if point.sign and negated:
            return PointAnswer(False, f"{negated[0].text} {capitalized(self.summary())}", negated[0].rules)
        if (
            point.sign
            and deed.act == "play"
            and not deed.is_tried
            and any(one.type == "ignored" for one in self.events)
        ):
            return PointAnswer(None, self.summary())
        return PointAnswer(True, f"{deed.actor.name} can {doing}, and then {self.summary()}")

    def _of_winning(self, player: str | None) -> PointAnswer:
        wins = [one for one in self.events if one.type in ("contest_won", "pot_taken") and one.player]
        if not wins and self.staging.state.winners:
            winners = self.staging.state.winners
            text = f"{listed(self.after[one].name for one in winners)} wins the game"
            return PointAnswer(player in winners if player else None, text, ("SETUP-2",))
        if not wins:
            return PointAnswer(False if player else None, f"nobody wins: {self.summary()}")
        winner = self.after[wins[-1].player or ""]
        prize = "the Drinking Contest" if wins[-1].type == "contest_won" else "the pot"
        hexed = any(one.type == "debuff_fired" for one in self.events) and wins[-1].type == "contest_won"
        rules = (*(("DEBUFF-15",) if hexed else ()), *wins[-1].rules)
        return PointAnswer(winner.id == player if player else None, f"{winner.name} wins {prize}", rules)

    def _of_hitting_back(self, point: Point, player: str | None) -> PointAnswer:
        losses = [one for one in self.events if one.type == "fortitude" and one.source]
        hitters = {id_of(one.actor) for one in self.staging.story.deeds if one.actor and _hits_back(one)}
        hits: list[Event] = [one for one in losses if one.source in hitters][-1:]
        if not hits or hits[0].player is None:
            return PointAnswer(None, self.summary())
        redirected = any(one.type == "redirected" for one in self.events)
        holds = hits[0].player == player if player and point.form == "whether" else None
        text = f"the hit-back strikes {self.after[hits[0].player].name}: {self.summary(hits[0].player)}"
        return PointAnswer(holds, text, ("REDIRECT-1", "HIT-6") if redirected else hits[0].rules)

    def _of_holdings(self, point: Point, player: str | None) -> PointAnswer:
        field = "counters" if point.matter == "mark" else point.matter
        owners = [
            one for one in self.after if getattr(self.before[one], field) or getattr(self.after[one], field)
        ]
        player = player or next(iter(owners), None)
        if player is None:
            return PointAnswer(None, self.summary())
        before, after = self.before[player], self.after[player]
        whether = point.form == "whether"
        if point.matter == "mark":
            marked = bool(after.counters.get("marks"))
            return PointAnswer(
                marked if whether else None, f"{after.name} is {'' if marked else 'not '}marked", ("MARK-2",)
            )
        if point.matter == "in_play":
            stays = bool(after.in_play)
            text = self.summary(player) + ("" if stays else ", and the card in play is discarded")
            return PointAnswer(
                stays == (point.sign == 0) if whether else None,
                text,
                self._rules_of(player, "in_play") or ("NOTE-8",),
            )
        noun = point.matter[:-1]
        if point.sign > 0:
            turned = self._was(player, f"{noun}_revealed")
            text = f"{after.name} turns up {'a' if turned else 'no'} {noun}"
            return PointAnswer(turned if whether else None, text, self._rules_of(player, field))
        spent = len(_without(getattr(before, field), getattr(after, field)))
        text = (
            f"{after.name} has {counted(len(getattr(after, field)), noun)} left, with {spent} spent for good"
        )
        rules = ("RUNE-7",) if noun == "rune" else ("TOTEM-10",)
        return PointAnswer(bool(spent) == (point.sign < 0) if whether else None, text, rules)


_OUT = {"passed_out": "passes out", "broke": "goes broke", "left": "leaves"}


def _hits_back(deed: Deed) -> bool:
    return deed.card.when == "after_hit" if deed.card else deed.act == "hit_back"


def _change(before: Player, after: Player, stat: str, asked: int = 0) -> str:
    old, new = getattr(before, stat), getattr(after, stat)
    gains, loses = ("draws", "is rid of") if stat == "maledictions" else ("gains", "loses")
    if old == new:
        return (
            f"{gains if asked > 0 else loses} no {STATS[stat]}" if asked else f"still has {new} {STATS[stat]}"
        )
    amount = (
        counted(abs(new - old), "Malediction")
        if stat == "maledictions"
        else f"{abs(new - old)} {STATS[stat]}"
    )
    return f"{gains if new > old else loses} {amount} {from_to(old, new)}"


def _without(held: tuple[str, ...], taken: tuple[str, ...] | list[str]) -> list[str]:
    left = list(held)
    for one in taken:
        if one in left:
            left.remove(one)
    return left
