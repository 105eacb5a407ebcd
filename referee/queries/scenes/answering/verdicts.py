"""The answer to one thing that was asked."""

from collections.abc import Callable
from typing import NamedTuple

from referee.queries.scenes.answering.outturn import Outturn, without
from referee.queries.scenes.answering.wording import deed_text, tokens_text
from referee.queries.scenes.playing.seats import id_of
from referee.queries.scenes.story import STATS, Matter, Point
from referee.refusal import Refusal
from referee.text import capitalized, counted, listed


class PointAnswer(NamedTuple):
    holds: bool | None
    """None where the point is no matter of yes or no."""
    text: str
    """A clause, with no stop."""
    rules: tuple[str, ...] = ()


def answer_to(point: Point, outturn: Outturn) -> PointAnswer:
    answer = _BY_MATTER[point.matter](point, id_of(point.person) if point.person else None, outturn)
    return answer if point.form == "whether" else answer._replace(holds=None)


def _of_outcome(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    has_lost = player and any(outturn.moved(player, stat) < 0 for stat in ("fortitude", "gold"))
    return PointAnswer(bool(has_lost) == (point.sign < 0) if player else None, outturn.summary(player))


def _of_number(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    stat = point.matter
    rules = outturn.rules_behind(player, stat)
    if player is None:
        return _of_anyones_number(point, outturn)._replace(rules=rules)
    moved, out = outturn.moved(player, stat), outturn.goes_out(player)
    if out and stat == "maledictions":
        # Their hand has left play, so it no longer shows what they drew.
        return PointAnswer(None, outturn.summary(player), rules)
    text = f"{outturn.name(player)} {outturn.change(player, stat)}{f' and {out}' if out else ''}"
    if point.sign == 0:
        holds = not moved if point.number is None else getattr(outturn.after[player], stat) == point.number
        return PointAnswer(holds, text, rules)
    changes = (
        one for event in outturn.events for one in event.changes if (one.player, one.field) == (player, stat)
    )
    is_exact = point.number in (None, abs(moved))
    is_part_of_it = not is_exact and any(abs(one.after - one.before) == point.number for one in changes)
    return PointAnswer(None if is_part_of_it else moved * point.sign > 0 and is_exact, text, rules)


def _of_anyones_number(point: Point, outturn: Outturn) -> PointAnswer:
    stat = point.matter
    moved = {one: by for one in outturn.after if (by := outturn.moved(one, stat)) and by * point.sign >= 0}
    holds = any(point.number in (None, abs(by)) for by in moved.values()) if point.sign else None
    if moved:
        return PointAnswer(holds, listed(f"{outturn.name(one)} {outturn.change(one, stat)}" for one in moved))
    verb = "loses" if point.sign < 0 else "gains" if point.sign else "gains or loses"
    return PointAnswer(holds, f"nobody {verb} any {STATS[stat]}; {outturn.summary()}")


def _of_debuff(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    rules = outturn.rules_behind(player, "debuffs")
    if point.token is None and point.form != "whether":
        return PointAnswer(None, outturn.summary(player), rules)
    held = [
        (id_, token)
        for id_, one in outturn.before.items()
        for token in one.debuffs
        if player in (None, id_) and point.token in (None, token)
    ]
    if point.sign > 0 or not held:
        return _of_getting_a_debuff(point, player, outturn)._replace(rules=rules)
    # "It" is a Pain Curse or Mind Hex before it is a Power Jinx.
    holder, token = min(held, key=lambda pair: pair[1] == "power_jinx")
    meant = {token} if point.token or token == "power_jinx" else {"pain_curse", "mind_hex"}
    stays = meant.isdisjoint(without(outturn.before[holder].debuffs, outturn.after[holder].debuffs))
    text = outturn.summary(None if token == "power_jinx" else holder)
    if token == "power_jinx" and point.sign < 0 and not outturn.happened("jinxed"):
        # It changes nothing and goes back all the same, so neither yes nor no would be clear.
        return PointAnswer(None, text, rules)
    return PointAnswer(stays == (point.sign == 0), text, ("DEBUFF-11",) if stays else rules)


def _of_getting_a_debuff(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    name = tokens_text([point.token]) if point.token else "a Debuff"
    given = [one for one in outturn.after if outturn.happened("debuff_given", to=one)]
    holds = None if point.sign < 0 else player in given if player else bool(given)
    if given and player in (None, *given):
        return PointAnswer(holds, f"{outturn.name(player or given[0])} gets {name}")
    lacks = f"{outturn.name(player)} does not get {name}" if player else f"nobody gets {name}"
    return PointAnswer(holds, f"{lacks}; {outturn.name(given[0]) + ' does' if given else outturn.summary()}")


def _of_losing(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    def standing(id_: str) -> str:
        one = outturn.after[id_]
        at = (
            "with no Gold"
            if one.out == "broke"
            else f"at {one.fortitude} Fortitude and {one.alcohol} Alcohol Content"
        )
        return f"{one.name} {outturn.goes_out(id_) or 'stays in'}, {at}"

    out = [one for one in outturn.after if outturn.goes_out(one) and player in (None, one)]
    text = "; ".join(map(standing, [player] if player else out)) or f"nobody is out; {outturn.summary()}"
    return PointAnswer(
        bool(out) == (point.sign < 0), text, outturn.rules_behind(player, "out") or ("LOSE-1",)
    )


def _of_deed(point: Point, _: str | None, outturn: Outturn) -> PointAnswer:
    """With a `sign`, the question is whether it works, and not only whether it is allowed."""
    staged = next((one for one in outturn.staging.staged if one.deed and one.deed is point.deed), None)
    if staged is None or staged.deed is None or staged.deed.actor is None:
        return PointAnswer(None, outturn.summary())
    move, ruling, deed = staged.move, staged.ruling, staged.deed
    name, doing = staged.deed.actor.name, deed_text(deed, move, outturn.staging.start)
    if isinstance(ruling, Refusal):
        return PointAnswer(False, f"{name} cannot {doing}. {ruling.detail}", ruling.rules)
    played = [event for event in ruling.events if event.type == "card_played"]
    negated = [one for one in outturn.happened("negated") if played and one.id == played[0].id]
    if point.sign and negated:
        return PointAnswer(False, f"{negated[0].text} {capitalized(outturn.summary())}", negated[0].rules)
    if point.sign and deed.stands_alone and outturn.happened("ignored"):
        return PointAnswer(None, outturn.summary())
    rules = tuple(rule for event in played for rule in event.rules)
    return PointAnswer(True, f"{name} can {doing}, and then {outturn.summary()}", rules)


def _of_winning(_: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    wins = [one for one in outturn.happened("contest_won", "pot_taken") if one.player]
    if not wins and (winners := outturn.staging.state.winners):
        text = f"{listed(map(outturn.name, winners))} wins the game"
        return PointAnswer(player in winners if player else None, text, ("SETUP-2",))
    if not wins:
        return PointAnswer(False if player else None, f"nobody wins; {outturn.summary()}")
    win, is_a_contest = wins[-1], wins[-1].type == "contest_won"
    pot = sum(one.before - one.after for one in win.changes if one.field == "pot")
    prize = "the Drinking Contest" if is_a_contest else f"the pot of {pot} Gold"
    text = f"{outturn.name(win.player or '')} wins {prize}"
    text += f", not {outturn.name(player)}" if player not in (None, win.player) and player else ""
    hexed = ("DEBUFF-15",) if is_a_contest and outturn.happened("debuff_fired") else ()
    return PointAnswer(win.player == player if player else None, text, (*hexed, *win.rules))


def _of_hitting_back(_: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    hitters = {
        id_of(one.actor) for one in outturn.staging.story.deeds if one.actor and one.does == "hit_back"
    }
    hit = next((one for one in reversed(outturn.happened("fortitude")) if one.source in hitters), None)
    if hit is None or hit.player is None:
        return PointAnswer(None, outturn.summary())
    text = f"the hit-back strikes {outturn.name(hit.player)}; {outturn.summary(hit.player)}"
    rules = ("REDIRECT-1", "HIT-6") if outturn.happened("redirected") else hit.rules
    return PointAnswer(hit.player == player if player else None, text, rules)


def _holder(field: str, player: str | None, outturn: Outturn) -> str | None:
    holders = (
        one
        for one in outturn.after
        if getattr(outturn.before[one], field) or getattr(outturn.after[one], field)
    )
    return player or next(holders, None)


def _of_mark(_: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    if (player := _holder("counters", player, outturn)) is None:
        return PointAnswer(None, outturn.summary())
    is_marked = bool(outturn.after[player].counters.get("marks"))
    return PointAnswer(
        is_marked, f"{outturn.name(player)} is {'' if is_marked else 'not '}marked", ("MARK-2",)
    )


def _of_the_shield(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    if (player := _holder("in_play", None, outturn)) is None:
        return PointAnswer(None, outturn.summary())
    stays = bool(outturn.after[player].in_play)
    text = outturn.summary(player) + ("" if stays else ", and the shield is discarded")
    return PointAnswer(
        stays == (point.sign >= 0), text, outturn.rules_behind(player, "in_play") or ("NOTE-8",)
    )


def _of_runes_or_totems(point: Point, player: str | None, outturn: Outturn) -> PointAnswer:
    field, noun = point.matter, point.matter[:-1]
    if (player := _holder(field, player, outturn)) is None:
        return PointAnswer(None, outturn.summary())
    if point.sign > 0:
        is_turned_up = bool(
            outturn.happened("rune_revealed" if noun == "rune" else "totem_revealed", to=player)
        )
        text = f"{outturn.name(player)} turns up {'a' if is_turned_up else 'no'} {noun}"
        return PointAnswer(is_turned_up, text, outturn.rules_behind(player, field))
    left = getattr(outturn.after[player], field)
    spent = len(without(getattr(outturn.before[player], field), left))
    which = f" ({listed(map(capitalized, left))})" if left else ""
    text = f"{outturn.name(player)} has {counted(len(left), noun)} left{which}, with {spent} spent for good"
    return PointAnswer(bool(spent) == (point.sign < 0), text, ("RUNE-7" if noun == "rune" else "TOTEM-10",))


_BY_MATTER: dict[Matter, Callable[[Point, str | None, Outturn], PointAnswer]] = {
    "outcome": _of_outcome,
    "fortitude": _of_number,
    "alcohol": _of_number,
    "gold": _of_number,
    "maledictions": _of_number,
    "debuff": _of_debuff,
    "out": _of_losing,
    "deed": _of_deed,
    "win": _of_winning,
    "hit_back": _of_hitting_back,
    "mark": _of_mark,
    "in_play": _of_the_shield,
    "runes": _of_runes_or_totems,
    "totems": _of_runes_or_totems,
}
