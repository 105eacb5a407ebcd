"""Gaps that open when a correction changes who is in the game.

The table never played what is missing, so there is nothing to ask. The replay steps over it, and says so.
"""

from typing import Any, NamedTuple

from msgspec.structs import replace

import referee
from events.corrections.responses import answered, gone
from events.entry import Step
from referee.model.events import Outcome
from referee.model.moves import EndTurn, Move, Settle, Sync, TurnAt
from referee.model.pending import Pending, Played, Round, Turn
from referee.model.state import State
from referee.refusal import Refusal

_NO_ORDER = "the order was for a player who is out"
_NO_TURN = "it was played in the turn of a player who is out"
_OF_A_ROUND = ("gambling", "cheating", "action")


class Skip(NamedTuple):
    moves: list[Move]
    why: str
    amended: dict[str, Any]
    """Fields to add to the move that lies beyond the gap."""


def over_unplayed_turn(claimed: State, played: State, step: Step, refusal: Refusal) -> Skip | None:
    """Past the turn of a player who is now in the game, but was out or yet to come when `step` was made."""
    were_out = {player.id for player in claimed.players} - _still_in(played)
    going_on, turn = step.outcome.pending.turn, claimed.pending.turn
    waits_for_a_turn = refusal.code in ("not_yet", "not_your_turn") or turn.phase == "draw"
    if not waits_for_a_turn or going_on.player == turn.player or claimed.over or claimed.settings.keep_score:
        return None
    first: Move = Settle() if turn.player in were_out else EndTurn(player=turn.player)
    outcome = referee.decide(claimed, first)
    if not isinstance(outcome, Outcome) or outcome.pending.turn.player not in were_out:
        return None
    absent = next(player for player in claimed.players if player.id == outcome.pending.turn.player)
    catch_up = Sync(turn=TurnAt(player=going_on.player), reason=f"{absent.name} never took this turn")
    return Skip([first, catch_up], f"The turns that {absent.name} never took are skipped.", {})


def mover(state: State, step: Step) -> str | None:
    player = referee.find_player(state, step.move.get("player") or "")
    return player.id if player else None


def who_lost_an_order(claimed: State, fallen: Step) -> str | None:
    """The player, if this was their order for one who is now out, or will be once nobody responds."""
    if fallen.move["type"] != "order":
        return None
    ordered_for = {
        change.player
        for event in fallen.outcome.events
        for change in event.changes
        if event.type == "drink_ordered" and change.field == "drink_me"
    }
    still_in, orderer = _still_in(settled(claimed)), mover(claimed, fallen)
    return orderer if ordered_for - still_in and orderer in still_in else None


def _still_in(state: State) -> set[str]:
    """Not those who are out, nor a latecomer who has not sat down."""
    return {player.id for player in state.players if not player.out}


def over_lost_order(claimed: State, step: Step, refusal: Refusal, orderers: set[str]) -> Skip | None:
    """To the Drink Phase of one of `orderers`, whose order was for a player who is now out.

    That order may have begun the turn.
    """
    turn = step.outcome.pending.turn
    is_card_in_phase = step.move["type"] == "play" and turn.phase == "drink"
    drinker = turn.player if is_card_in_phase else mover(claimed, step)
    if (
        refusal.code != "not_yet"
        or drinker not in orderers
        or not (is_card_in_phase or step.move["type"] == "drink")
    ):
        return None
    quiet = settled(claimed)
    moves: list[Move] = [Settle()] if claimed.pending.frames else []
    if not _has_a_go(quiet.pending.turn, drinker):
        moves.append(ending := EndTurn(player=quiet.pending.turn.player))
        ended = referee.decide(quiet, ending)
        if not isinstance(ended, Outcome) or not _has_a_go(ended.pending.turn, drinker):
            return None
    amended: dict[str, Any] = {"overrule": _NO_ORDER}
    # Out of its phase, a card no longer knows whom it is for.
    if is_card_in_phase and not step.move.get("targets") and (picked := _picked(step)):
        amended["targets"] = picked
    return Skip(moves, "Drinks that were ordered for a player who is out go to nobody.", amended)


def _picked(step: Step) -> list[str]:
    cards = (frame for frame in step.outcome.pending.frames if isinstance(frame, Played))
    return [aim.player for card in cards if card.id == step.stamp for aim in card.picked or ()]


def out_of_lost_turn(claimed: State, step: Step) -> Step:
    """An Anytime Card from a turn that is no longer taken goes in before the next player draws."""
    turn = claimed.pending.turn
    if step.move.get("overrule") or all(go.drawn for go in turn.goes) or _type_played(step) != "anytime":
        return step
    return replace(step, move=step.move | {"overrule": _NO_TURN}) if _in_lost_turn(claimed, step) else step


def goes_with_its_player(claimed: State, step: Step) -> bool:
    """Whether it was the move of a player who is no longer in, or was made in their turn."""
    is_theirs = bool(step.move.get("player")) and mover(claimed, step) not in _still_in(claimed)
    return is_theirs or _in_lost_turn(claimed, step)


def _in_lost_turn(claimed: State, step: Step) -> bool:
    turn = step.outcome.pending.turn
    return step.turn == turn.number and _still_in(claimed).isdisjoint(go.player for go in turn.goes)


def _type_played(step: Step) -> str | None:
    cards = (event.card for event in step.outcome.events if event.type == "card_played")
    return next((card.type for card in cards if card), None)


def without_our_overrule(move: Move, outcome: Outcome) -> Outcome:
    """The table overruled nothing, so the log does not say that it did."""
    if move.overrule not in (_NO_ORDER, _NO_TURN):
        return outcome
    return replace(outcome, events=tuple(event for event in outcome.events if event.type != "overruled"))


def as_first_made(step: Step) -> Step:
    if step.move.get("overrule") not in (_NO_ORDER, _NO_TURN):
        return step
    return replace(step, move={field: value for field, value in step.move.items() if field != "overrule"})


def out_of_place(claimed: State, played: State, step: Step) -> Refusal | None:
    """For a move that belonged to something now gone, and would pass for a step of its player's own turn."""
    if step.move.get("overrule"):
        return None
    if _type_played(step) in _OF_A_ROUND and _has_a_round(step.outcome.pending):
        is_there = _has_a_round(claimed.pending) or _has_a_round(settled(claimed).pending)
        return None if is_there else gone("Its Round of Gambling is no longer there.")
    if _type_played(step) == "sometimes" and not answered(step.outcome):
        return _outside_its_turn(claimed, played, step)
    reports_a_card = step.move["type"] == "reveal" and played.pending.frames
    if reports_a_card and _awaits_a_card(played) and not _awaits_a_card(claimed):
        return gone("What called for that card is no longer there.")
    return None


def _outside_its_turn(claimed: State, played: State, step: Step) -> Refusal | None:
    """A card for a moment in another player's turn must not pass for one in the turn before."""
    active, player = played.pending.turn.player, mover(claimed, step)
    still_in = _still_in(settled(claimed))
    if _has_a_go(claimed.pending.turn, active) or player == active or player not in still_in:
        return None
    if active not in still_in:
        return gone("It was for a moment in the turn of a player who is now out.")
    return Refusal(code="not_yet", detail="It was for a moment in a turn that has not begun.", rules=())


def _awaits_a_card(state: State) -> bool:
    waiting = referee.view(settled(state)).waiting
    return waiting is not None and waiting.what in ("drink", "chaser") and waiting.for_ == "reveal"


def _has_a_round(pending: Pending) -> bool:
    return any(isinstance(frame, Round) for frame in pending.frames)


def _has_a_go(turn: Turn, player: str | None) -> bool:
    return any(go.player == player for go in turn.goes)


def settled(state: State) -> State:
    """Once nobody has responded to anything."""
    outcome = referee.decide(state, Settle())
    return referee.advance(state, outcome) if isinstance(outcome, Outcome) else state
