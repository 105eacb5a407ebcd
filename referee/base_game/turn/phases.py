"""Whose turn it is, and how it moves through its four phases."""

from msgspec.structs import replace

from referee.base_game.players import hand
from referee.engine.objections import Objection, final, not_yet
from referee.engine.table import Table, side
from referee.model.pending import PHASES, Go, Phase, Round, Turn
from referee.model.state import Player, State
from referee.model.view import Waiting
from referee.text import counted, listed

PHASE_NAMES: dict[Phase, str] = {
    "draw": "Discard and Draw Phase",
    "action": "Action Phase",
    "order": "Order a Drink Phase",
    "drink": "Drink Phase",
}
_PHASE_RULES: dict[Phase, str] = {"draw": "TURN-2", "action": "TURN-5", "order": "TURN-6", "drink": "TURN-8"}


KEEPING_SCORE = "The table only keeps score."


def turn_at(state: State, first: Player, number: int, phase: Phase) -> Turn:
    """A turn at the start of `phase`, with the earlier phases done.

    It is always somebody's: a player who is out has it until `drop_absentees` passes it on.
    """
    reached = PHASES.index(phase)
    team = [player for player in state.players if player.out is None and side(player) == side(first)]
    goes = tuple(
        Go(player=player.id, drawn=reached > 0, actions=player.actions, orders=int(reached < 3))
        for player in team or [first]
    )
    first = first if first.out is None or not team else team[0]
    return Turn(number=number, player=first.id, phase=phase, goes=goes)


def begin_turn(table: Table, first: str, number: int, phase: Phase = "draw") -> None:
    table.turn, table.hits = turn_at(table.state, table[first], number, phase), ()
    if table.state.settings.keep_score:
        table.tell("turn_started", KEEPING_SCORE, "SETUP-14", player=table.turn.player)
        return
    players = [go.player for go in table.turn.goes]
    rules = ("TURN-9", "TEAM-7") if len(players) > 1 else ("TURN-9",)
    table.tell("turn_started", f"Turn {number}: {table.names(players)}.", *rules, player=table.turn.player)
    if phase == "draw":
        for player in reversed(table.still_in(players)):
            for hook in table.rules.turn_starts:
                hook(table, player)


def next_player(table: Table) -> Player:
    """The first player still in the game on the next side round the table."""
    players = table.state.players
    sides = list(dict.fromkeys(side(player) for player in players))
    at = sides.index(side(table[table.turn.player]))
    in_order = (*sides[at + 1 :], *sides[: at + 1])
    return next(
        player for wanted in in_order for player in players if player.out is None and side(player) == wanted
    )


def hand_over(table: Table) -> None:
    if table.state.settings.keep_score:
        # There are no turns, but the state always names somebody who is in the game.
        table.turn = turn_at(table.state, next_player(table), table.turn.number, table.turn.phase)
        return
    begin_turn(table, next_player(table).id, table.turn.number + 1)
    for hook in table.rules.turn_ended:
        hook(table)


def drop_absentees(table: Table) -> bool:
    """The rest of a turn is dropped when its player is out."""
    goes = tuple(go for go in table.turn.goes if table.is_in(go.player))
    if not goes:
        if not table.state.settings.keep_score:
            table.tell("turn_dropped", f"{table.name(table.turn.player)}'s turn ends here.", "TURN-10")
        hand_over(table)
        return True
    if len(goes) < len(table.turn.goes):
        first = table.turn.player if table.is_in(table.turn.player) else goes[0].player
        table.turn = replace(table.turn, player=first, goes=goes)
    return False


def enter_phase(table: Table, phase: Phase, assumed: bool = False) -> None:
    """Move on to `phase`, through any in between. A turn never moves back."""
    while PHASES.index(table.turn.phase) < PHASES.index(phase):
        _refill_everyone(table)
        end_phase(table)
        following = PHASES[PHASES.index(table.turn.phase) + 1]
        table.turn, table.hits = replace(table.turn, phase=following), ()
        text = f"{table.names(go.player for go in table.turn.goes)}: {PHASE_NAMES[following]}."
        table.tell("phase_started", text, "TURN-1", player=table.turn.player, assumed=assumed)


def end_phase(table: Table) -> None:
    with table.caused_by(f"the end of the {PHASE_NAMES[table.turn.phase]}"):
        for go in table.turn.goes:
            for hook in table.rules.phase_ends:
                hook(table, go.player, table.turn.phase)


def skip_ahead(table: Table, mover: str | None) -> bool:
    """Skip one optional step of the turn for `mover`'s sake."""
    turn = table.turn
    if table.state.settings.keep_score:
        return False
    if any(not go.drawn for go in turn.goes):
        if mover is None or table.go(mover) is None:
            return False
        _refill_everyone(table)
    elif turn.phase == "drink":
        if still_to(turn, "drink") or mover is None or side(table[mover]) != side(next_player(table)):
            return False
        table.tell("silence", f"{table.name(turn.player)}'s turn is over.", "TURN-9", assumed=True)
        hand_over(table)
    elif turn.phase == "order" and _still_to_order(table):
        return False
    else:
        enter_phase(table, PHASES[PHASES.index(turn.phase) + 1], assumed=True)
    return True


def still_to(turn: Turn, step: Phase) -> list[Go]:
    if step == "draw":
        return [go for go in turn.goes if not go.drawn]
    return [go for go in turn.goes if (go.orders > 0 if step == "order" else not go.drunk)]


def _still_to_order(table: Table) -> list[Go]:
    return still_to(table.turn, "order") if table.state.settings.track_drink_piles else []


def waiting(table: Table) -> Waiting:
    turn, counted_piles = table.turn, table.state.settings.track_drink_piles
    if table.state.settings.keep_score:
        return Waiting(
            for_="turn", player=turn.player, prompt=KEEPING_SCORE, rules=("SETUP-14",), what="score"
        )
    if undrawn := still_to(turn, "draw"):
        return _ask(table, undrawn[0], "draw", "discards and draws first", "TURN-2", "TURN-3")
    can_act = [
        go for go in turn.goes if go.actions > 0 or (go.combos > 0 and len(table[go.player].totems) > 1)
    ]
    if turn.phase in ("draw", "action") and can_act:
        go = can_act[0]
        combo = go.combos > 0 and len(table[go.player].totems) > 1
        what = listed(["an Action"] * (go.actions > 0) + ["a Totem Combo"] * combo)
        then = "must order a Drink" if counted_piles else "then drinks"
        return _ask(table, go, "action", f"may play {what}, and {then}", "TURN-5", "TURN-7")
    if turn.phase != "drink" and (owing := _still_to_order(table)):
        drinks = "a Drink" if owing[0].orders == 1 else counted(owing[0].orders, "Drink")
        return _ask(table, owing[0], "order", f"must order {drinks}", "TURN-6", "TURN-7")
    if thirsty := still_to(turn, "drink"):
        empty = counted_piles and table[thirsty[0].player].drink_me == 0
        task = "has no Drink waiting, and must sober up" if empty else "must turn up a Drink"
        return _ask(table, thirsty[0], "drink", task, "TURN-8")
    return _ask(table, turn.goes[0], "end", f"is done: {next_player(table).name} is next", "TURN-9")


def _ask(table: Table, go: Go, what: str, task: str, *rules: str) -> Waiting:
    return Waiting(
        for_="turn", player=go.player, prompt=f"{table.name(go.player)} {task}.", rules=rules, what=what
    )


def expect_phase(table: Table, player: Player, phase: Phase, doing: str) -> None:
    """Object unless nothing is pending and it is this phase of the player's own turn."""
    now, rule = table.turn.phase, _PHASE_RULES[phase]
    if table.nearest(Round) is not None:
        table.object(not_yet(f"{player.name} cannot {doing} during a Round of Gambling.", "GAMBLE-6"))
    elif table.go(player.id) is None:
        whose = table.name(table.turn.player)
        table.object(not_yet(f"It is {whose}'s turn, so {player.name} cannot {doing}.", "TURN-1", rule))
    elif table.frames or PHASES.index(now) < PHASES.index(phase):
        table.object(not_yet(f"{player.name} cannot {doing} yet.", "TURN-1", rule))
    elif now != phase:
        detail = f"{player.name}'s {PHASE_NAMES[phase]} is over, so it is too late to {doing}."
        table.object(final("phase_over", detail, "TURN-1", rule))


def take_step(table: Table, player: str, phase: Phase) -> Go | None:
    """Begin a step of the turn. It may be an overruled one, out of phase or out of turn."""
    if table.go(player) is not None:
        enter_phase(table, phase)
    table.hits = ()
    return table.go(player)


def already(detail: str, *rules: str) -> Objection:
    return final("already_done", detail, *rules)


def _refill_everyone(table: Table) -> None:
    for go in still_to(table.turn, "draw"):
        table.tell(
            "silence", f"{table.name(go.player)} discards nothing.", "TURN-2", player=go.player, assumed=True
        )
        refill(table, go.player, assumed=True)


def refill(table: Table, player: str, assumed: bool) -> None:
    holder = table[player]
    table.update_go(player, drawn=True)
    rules = ("TURN-2", "MAL-2") if holder.maledictions else ("TURN-2",)
    if holder.hand < holder.hand_size:
        with table.caused_by("Discard and Draw"):
            hand.draw_cards(table, player, holder.hand_size - holder.hand, *rules, assumed=assumed)
    elif not assumed:
        text = f"{holder.name} holds {counted(holder.hand, 'card')} and draws none."
        table.tell("cards_drawn", text, *rules, "DRAW-1", player=player)
