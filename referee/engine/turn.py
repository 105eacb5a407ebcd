"""Whose turn it is, its four phases, and the steps in them that need no card."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.cards import effects
from referee.engine import drink_deck, hand
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.forbidden import Forbidden, final, not_yet
from referee.engine.mechanic import Mechanic, Probe, for_each
from referee.engine.slots import number_slot, option, player_slot
from referee.engine.table import Table, side
from referee.model.moves import Draw, EndTurn, Order
from referee.model.options import Option
from referee.model.pending import PHASES, Bound, Go, LastChance, Phase, Played, Round, Turn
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


def turn_at(state: State, first: Player, number: int, phase: Phase) -> Turn:
    """A turn at the start of `phase`, with the earlier phases done."""
    reached = PHASES.index(phase)
    goes = tuple(
        Go(player=player.id, drawn=reached > 0, actions=player.actions, orders=int(reached < 3))
        for player in state.players
        if player.out is None and side(player) == side(first)
    )
    return Turn(number=number, player=first.id, phase=phase, goes=goes)


def begin_turn(table: Table, first: str, number: int, phase: Phase = "draw") -> None:
    table.turn, table.hits = turn_at(table.state, table[first], number, phase), ()
    players = [go.player for go in table.turn.goes]
    rules = ("TURN-9", "TEAM-7") if len(players) > 1 else ("TURN-9",)
    table.tell("turn_started", f"Turn {number}: {table.names(players)}.", *rules, player=first)
    if phase == "draw":
        for player in reversed(players):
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
    begin_turn(table, next_player(table).id, table.turn.number + 1)
    for hook in table.rules.turn_ended:
        hook(table)


def drop_absentees(table: Table) -> bool:
    """The rest of a turn is dropped when its player is out."""
    goes = tuple(go for go in table.turn.goes if table.is_in(go.player))
    if not goes:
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
        ending = table.turn.phase
        for go in table.turn.goes:
            for hook in table.rules.phase_ends:
                hook(table, go.player, ending)
        following = PHASES[PHASES.index(ending) + 1]
        table.turn, table.hits = replace(table.turn, phase=following), ()
        text = f"{table.names(go.player for go in table.turn.goes)}: {PHASE_NAMES[following]}."
        table.tell("phase_started", text, "TURN-1", player=table.turn.player, assumed=assumed)


def skip_ahead(table: Table, mover: str | None) -> bool:
    """Skip one optional step of the turn for `mover`'s sake."""
    turn = table.turn
    if any(not go.drawn for go in turn.goes):
        if mover is None or table.go(mover) is None:
            return False
        _refill_everyone(table)
    elif turn.phase == "drink":
        if _still_to(turn, "drink") or mover is None or side(table[mover]) != side(next_player(table)):
            return False
        table.tell("silence", f"{table.name(turn.player)}'s turn is over.", "TURN-9", assumed=True)
        hand_over(table)
    elif turn.phase == "order" and _still_to(turn, "order"):
        return False
    else:
        enter_phase(table, PHASES[PHASES.index(turn.phase) + 1], assumed=True)
    return True


def _still_to(turn: Turn, step: Phase) -> list[Go]:
    if step == "draw":
        return [go for go in turn.goes if not go.drawn]
    return [go for go in turn.goes if (go.orders > 0 if step == "order" else not go.drunk)]


def waiting(table: Table) -> Waiting:
    turn = table.turn
    if undrawn := _still_to(turn, "draw"):
        return _ask(table, undrawn[0], "draw", "discards and draws first", "TURN-2", "TURN-3")
    can_act = [
        go for go in turn.goes if go.actions > 0 or (go.combos > 0 and len(table[go.player].totems) > 1)
    ]
    if turn.phase in ("draw", "action") and can_act:
        go = can_act[0]
        combo = go.combos > 0 and len(table[go.player].totems) > 1
        what = listed(["an Action"] * (go.actions > 0) + ["a Totem Combo"] * combo)
        return _ask(
            table, can_act[0], "action", f"may play {what}, and must order a Drink", "TURN-5", "TURN-7"
        )
    if turn.phase != "drink" and (owing := _still_to(turn, "order")):
        drinks = "a Drink" if owing[0].orders == 1 else counted(owing[0].orders, "Drink")
        return _ask(table, owing[0], "order", f"must order {drinks}", "TURN-6", "TURN-7")
    if thirsty := _still_to(turn, "drink"):
        empty = table[thirsty[0].player].drink_me == 0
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


def already(detail: str, *rules: str) -> Forbidden:
    return final("already_done", detail, *rules)


# Discard and Draw


def _check_draw(table: Table, player: Player) -> None:
    expect_phase(table, player, "draw", "discard and draw")
    if (go := table.go(player.id)) and go.drawn:
        table.object(already(f"{player.name} has already discarded and drawn this turn.", "TURN-2", "TURN-1"))


def draw(table: Table, move: Draw) -> None:
    player = table.playing(move.player)
    _check_draw(table, player)
    spare = hand.own_cards(player)
    if move.discard > spare:
        detail = f"{player.name} has only {counted(spare, 'card')} to discard"
        if player.maledictions:
            table.object(final("too_many", f"{detail}: Maledictions stay in the hand.", "MAL-3", "MAL-2"))
        else:
            table.object(final("too_many", f"{detail}.", "TURN-2"))
    table.hits = ()
    if move.discard:
        hand.discard_cards(table, player.id, move.discard, "TURN-2")
    _refill(table, player.id, assumed=False)


def _refill_everyone(table: Table) -> None:
    for go in _still_to(table.turn, "draw"):
        table.tell(
            "silence", f"{table.name(go.player)} discards nothing.", "TURN-2", player=go.player, assumed=True
        )
        _refill(table, go.player, assumed=True)


def _refill(table: Table, player: str, assumed: bool) -> None:
    holder = table[player]
    table.update_go(player, drawn=True)
    rules = ("TURN-2", "MAL-2") if holder.maledictions else ("TURN-2",)
    if holder.hand < holder.hand_size:
        hand.draw_cards(table, player, holder.hand_size - holder.hand, *rules, assumed=assumed)
    elif not assumed:
        text = f"{holder.name} holds {counted(holder.hand, 'card')} and draws none."
        table.tell("cards_drawn", text, *rules, "DRAW-1", player=player)


# Action


def _action_timing(table: Table, draft: Draft) -> None:
    player = draft.player
    if draft.effect(effects.StartRound) and table.nearest(Round) is not None:
        detail = f"{draft.title} starts a Round of Gambling, and one is already running."
        table.object(not_yet(detail, "GAMBLE-2", "GAMBLE-34"))
    expect_phase(table, player, "action", "play an Action Card")
    if (go := table.go(player.id)) and go.actions <= 0:
        table.object(already(f"{player.name} has already played this turn's Action.", "TURN-5"))
    draft.on_play.append(lambda: _use_action(table, player.id))


def _use_action(table: Table, player: str) -> None:
    if go := take_step(table, player, "action"):
        table.update_go(player, actions=max(0, go.actions - 1))


def _extra_action(table: Table, frame: Played, bound: Bound) -> None:
    if (go := table.go(bound.player)) and table.turn.phase == "action":
        table.update_go(go.player, actions=go.actions + 1)
        text = f"{table.name(go.player)} may play one more Action Card."
        table.tell("extra_action", text, "CARD-16", "TURN-5", player=go.player)


# Order a Drink


def _check_order(table: Table, player: Player) -> None:
    go, top = table.go(player.id), table.top
    # Drinks bought with one's last coin are still ordered: what is pending finishes first (LOSE-3).
    last_chance = isinstance(top, LastChance) and top.final and player.id in top.players
    if not (go and go.orders and last_chance and table.turn.phase == "order"):
        expect_phase(table, player, "order", "order a Drink")
    if go and go.orders <= 0:
        table.object(already(f"{player.name} has already ordered.", "TURN-6"))


def _ordered_for(table: Table, player: Player, named: str | None) -> Player:
    others = table.opponents(player.id)
    if named is None and len(others) != 1:
        raise final("needs_target", "Say whose pile the Drink goes on.", "TURN-6", suggestions=others)
    target = table.playing(others[0] if named is None else named)
    if target.id == player.id:
        detail = f"{player.name} must order the Drink for somebody else."
        table.object(final("bad_target", detail, "TURN-6", "DRINK-33", suggestions=others))
    elif target.id not in others:
        detail = f"{target.name} is on {player.name}'s team, and Drinks are ordered for opponents."
        table.object(final("bad_target", detail, "TEAM-12", "TEAM-5", suggestions=others))
    return target


def order(table: Table, move: Order) -> None:
    player = table.playing(move.player)
    if move.target is not None:
        _ordered_for(table, player, move.target)
    _check_order(table, player)
    target = _ordered_for(table, player, move.target)
    if go := take_step(table, player.id, "order"):
        table.update_go(player.id, orders=max(0, go.orders - 1))
    drink_deck.deal(table, player.id, target.id, "TURN-6")


def _own_order_phase(table: Table, draft: Draft) -> None:
    if table.go(draft.player.id) is None or table.turn.phase != "order":
        detail = f"{draft.title} is for {draft.player.name}'s own Order a Drink Phase."
        late = table.go(draft.player.id) is not None and table.turn.phase == "drink"
        rules = ("DRINK-32", "CARD-3")
        table.object(final("phase_over", detail, *rules) if late else not_yet(detail, *rules))


def _order_more(table: Table, frame: Played, bound: Bound) -> None:
    more = amount_of(bound.effect)
    if more and (go := table.go(bound.player)) and table.turn.phase != "drink":
        table.update_go(go.player, orders=go.orders + more)
        text = f"{table.name(go.player)} has {counted(more, 'more Drink')} to order."
        table.tell("extra_orders", text, "DRINK-32", "DRINK-33", player=go.player)


# The end of the turn


def _check_end(table: Table, player: Player) -> None:
    if table.go(player.id) is None:
        raise final("not_your_turn", f"It is {table.name(table.turn.player)}'s turn.", "TURN-9", "TURN-1")
    if table.frames or table.turn.phase != "drink" or _still_to(table.turn, "drink"):
        on_hold = ("GAMBLE-6",) if table.nearest(Round) else ()
        objection = not_yet(f"{player.name}'s turn is not over yet.", "TURN-1", "TURN-9", *on_hold)
        if table.frames:
            raise objection
        table.object(objection)


def end_turn(table: Table, move: EndTurn) -> None:
    was_active = any(go.player == table.seated(move.player).id for go in table.first_turn.goes)
    if was_active and (table.state.over or table.turn.number != table.first_turn.number):
        return
    if table.state.over:
        raise final("game_over", "If nobody responds, the game ends before that.", "SETUP-2")
    player = table.seated(move.player) if was_active else table.playing(move.player)
    _check_end(table, player if table.is_in(player.id) else table[table.turn.player])
    enter_phase(table, "drink")
    hand_over(table)


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_draw(table: Table) -> Iterator[Option]:
        _check_draw(table, table.playing(player.id))
        slot = number_slot("discard", "Discard how many?", hand.own_cards(table[player.id]))
        yield option("Discard and draw", "turn", Draw(player=player.id), slot)

    def offer_order(table: Table) -> Iterator[Option]:
        _check_order(table, table.playing(player.id))
        slot = player_slot(table, "target", "For whom?", table.opponents(player.id))
        yield option("Order a Drink", "turn", Order(player=player.id), slot)

    def offer_end(table: Table) -> Iterator[Option]:
        _check_end(table, table.playing(player.id))
        yield option("End the turn", "turn", EndTurn(player=player.id))

    yield from (offer_draw, offer_order)
    if table.go(player.id):
        yield offer_end


MECHANIC = Mechanic(
    moves={Draw: draw, Order: order, EndTurn: end_turn},
    timing={"action": _action_timing},
    windows={"own_order_phase": _own_order_phase, effects.OrderMore: _own_order_phase},
    effects={effects.ExtraAction: for_each(_extra_action), effects.OrderMore: for_each(_order_more)},
    probes=(_probes,),
)
