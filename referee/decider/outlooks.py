"""The table as it will stand if nobody responds, and what is asked of it next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from referee.base_game.drinks import contest
from referee.base_game.stack.negate_ignore import does
from referee.base_game.turn import phases, silence
from referee.base_game.turn.foresight import copy_of, foresee, is_last_chance
from referee.cards import effects
from referee.decider.assumptions import assumptions
from referee.decider.fates import fates
from referee.decider.headlines import what_happens
from referee.decider.plays_by_effect import plays, riders
from referee.decider.state_view import player_view, round_view
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection, Wait
from referee.engine.table import Table
from referee.model.events import Event
from referee.model.outlook import Outlook
from referee.model.pending import Drinks, Played, Round
from referee.model.state import State
from referee.text import one_line

GoingOut = dict[str, Literal["passed_out", "broke"]]
_REVEALED = {"drink": "Drink", "chaser": "Chaser", "sea_event": "Sea Event"}


def outlook(rules: Mechanic, state: State) -> Outlook:
    table = Table(state, rules)
    ahead = foresee(table)
    going_out = _going_out(ahead)
    return Outlook(
        players=tuple(map(player_view, ahead.state.players)),
        pot=ahead.state.pot,
        round=round_view(ahead.nearest(Round)),
        going_out=going_out,
        line=_contest(table) or _line(table, ahead.events, going_out),
        ask=one_line(_ask(copy_of(table))),
        plays=plays(rules, state),
        riders=riders(rules, state),
        questions=assumptions(table),
    )


def _going_out(ahead: Table) -> GoingOut:
    """Found by putting them out, since a share of a loser's Gold may save a player who is broke."""
    if ahead.state.over or not is_last_chance(ahead):
        return {}
    after = copy_of(ahead)
    after.rules_of(after.frames[-1]).resolve(after, after.frames[-1])
    return {
        player.id: player.out
        for player in after.state.players
        if ahead.is_in(player.id) and (player.out == "passed_out" or player.out == "broke")
    }


def _line(table: Table, events: Sequence[Event], going_out: GoingOut) -> str | None:
    if said := fates(table.state, events, going_out):
        return said
    if told := [event for event in events if event.type != "silence"]:
        return what_happens(told)
    if table.awaits != "responses":
        return None
    by_hand = any(does(card, effects.Manual) for card in table.each(Played))
    return "The table enters what the card does" if by_hand else "No number changes"


def _contest(table: Table) -> str | None:
    """Who leads the heat, once the cards that answer its Drinks have resolved."""
    if not any(frame.contest and frame.drinks for frame in table.each(Drinks)):
        return None
    table = copy_of(table)
    with suppress(Objection):
        while not isinstance(table.top, Drinks) and silence.quiet_step(table, None, Wait.RESPONSES):
            pass
    heat = next((frame for frame in table.each(Drinks) if frame.contest), None)
    if not (scores := contest.scores_in(table, heat) if heat else {}):
        return None
    best = max(scores.values())
    leaders = [player for player, score in scores.items() if score == best]
    return one_line(f"{table.names(leaders)} {'tie on' if leaders[1:] else 'leads the Contest with'} {best}")


def _ask(table: Table) -> str:
    if table.state.over:
        winners = table.state.winners
        return (
            f"{table.names(winners)} {'win' if winners[1:] else 'wins'}!" if winners else "The game is over"
        )
    _keep_silent(table)
    asked = silence.waiting(table)
    if asked is None or asked.for_ == "responses":
        return "Any last cards?" if is_last_chance(table) else "Any responses?"
    name = table.name(asked.player)
    match asked.for_, asked.what:
        case ("reveal", str(what)) | ("turn", "drink" as what):
            return f"Which {_REVEALED.get(what, what)}, {name}?"
        case "gamble", _:
            going = table.nearest(Round)
            return f"{table.name(going.controller) if going and going.controller else 'Nobody'} is in control"
        case "choice", "outcome":
            return f"What does the card do, {name}?"
        case "turn", "order":
            return f"{name} orders a Drink"
        case "turn", "draw" | "action":
            return f"{table.names(go.player for go in table.turn.goes)}'s turn"
    return asked.prompt


def _keep_silent(table: Table) -> None:
    """Up to a last chance, and into the next turn if this one is done."""
    with suppress(Objection):
        for _ in silence.bounded():
            if is_last_chance(table) or not silence.quiet_step(table, None, Wait.RESPONSES):
                break
        if (asked := silence.waiting(table)) and (asked.for_, asked.what) == ("turn", "end"):
            phases.hand_over(table)
            silence.run_on(table)
