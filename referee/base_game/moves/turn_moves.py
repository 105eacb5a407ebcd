"""The steps of a turn: discarding, the Action, ordering, and handing over."""

from collections.abc import Iterator

from referee.base_game.drinks import drink_deck
from referee.base_game.players import hand
from referee.base_game.turn.phases import (
    already,
    enter_phase,
    expect_phase,
    hand_over,
    refill,
    still_to,
    take_step,
)
from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Probe, for_each
from referee.engine.objections import final, not_yet
from referee.engine.slots import number_slot, option, player_slot
from referee.engine.table import Table
from referee.model.moves import Draw, EndTurn, Order
from referee.model.options import Option
from referee.model.pending import Bound, LastChance, Played, Round
from referee.model.state import Player
from referee.text import counted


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
    refill(table, player.id, assumed=False)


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


def _check_end(table: Table, player: Player) -> None:
    if table.go(player.id) is None:
        raise final("not_your_turn", f"It is {table.name(table.turn.player)}'s turn.", "TURN-9", "TURN-1")
    if table.frames or table.turn.phase != "drink" or still_to(table.turn, "drink"):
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

    yield offer_draw
    if table.state.settings.track_drink_piles:
        yield offer_order
    if table.go(player.id):
        yield offer_end


MECHANIC = Mechanic(
    moves={Draw: draw, Order: order, EndTurn: end_turn},
    timing={"action": _action_timing},
    windows={"own_order_phase": _own_order_phase, effects.OrderMore: _own_order_phase},
    effects={effects.ExtraAction: for_each(_extra_action), effects.OrderMore: for_each(_order_more)},
    probes=(_probes,),
)
