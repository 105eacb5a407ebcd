"""The state as the table sees it."""

from collections.abc import Iterator
from typing import Literal

from referee.base_game.drinks import drink_value
from referee.base_game.stack.affects import live
from referee.base_game.stack.forecast import forecast
from referee.base_game.turn import silence
from referee.cards.card import EVENT_TYPES
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table
from referee.model.pending import Drink, Drinks, Played, Round
from referee.model.state import Player, State
from referee.model.view import PlayerView, RoundView, StackItem, StateView, TurnView


def view(rules: Mechanic, state: State) -> StateView:
    table, turn = Table(state, rules), state.pending.turn
    players = tuple(go.player for go in turn.goes)
    return StateView(
        seq=state.seq,
        turn=TurnView(number=turn.number, player=turn.player, phase=turn.phase, players=players),
        waiting=silence.waiting(table),
        stack=tuple(_stack(table)),
        pot=state.pot,
        round=round_view(table.nearest(Round)),
        over=state.over,
        winners=state.winners,
        players=tuple(map(player_view, state.players)),
        drink_deck=state.drink_deck,
        prizes=state.prizes,
        tavern=state.tavern,
        sea_counters=state.sea_counters,
        settings=state.settings,
    )


def _stack(table: Table) -> Iterator[StackItem]:
    for frame in table.frames:
        if isinstance(frame, Played) and not frame.resolving:
            yield _card(table, frame)
        elif isinstance(frame, Drinks):
            yield from (_drink(table, drink) for drink in frame.drinks)


def _card(table: Table, card: Played) -> StackItem:
    kind: Literal["card", "combo", "event"] = (
        "combo" if card.combo else "event" if card.type in EVENT_TYPES else "card"
    )
    reached = (bound.companion or bound.player for bound in live(card) if bound.effect.who != "self")
    return StackItem(
        id=card.id,
        kind=kind,
        title=card.title,
        player=card.player,
        text=forecast(table, card),
        card=card.card,
        targets=tuple(dict.fromkeys(reached)),
        ignored_by=card.ignored_by,
        answering=card.answering,
    )


def _drink(table: Table, drink: Drink) -> StackItem:
    value = drink_value.value_for(table[drink.drinker], drink)
    return StackItem(
        id=drink.id,
        kind="drink",
        title=drink_value.title_of(drink),
        player=drink.drinker,
        text=drink_value.in_words(table, drink),
        card=drink.cards[0].id,
        targets=(drink.drinker,),
        ignored_by=(drink.drinker,) if drink.ignored else (),
        alcohol=value.alcohol,
        fortitude=value.fortitude,
    )


def round_view(frame: Round | None) -> RoundView | None:
    if frame is None:
        return None
    return RoundView(
        gamblers=frame.gamblers,
        controller=frame.controller,
        passed=frame.passed,
        only_cheating=frame.only_cheating,
        winner=frame.winner,
    )


def player_view(player: Player) -> PlayerView:
    return PlayerView(
        id=player.id,
        name=player.name,
        character=player.character,
        fortitude=player.fortitude,
        alcohol=player.alcohol,
        gold=player.gold,
        hand=player.hand,
        maledictions=player.maledictions,
        drink_me=player.drink_me,
        out=player.out,
        debuffs=player.debuffs,
        runes=player.runes,
        totems=player.totems,
        in_play=tuple(card.title for card in player.in_play),
        traits=player.traits or (),
        traits_known=player.traits is not None,
        counters=player.counters,
        companions=player.companions,
        prizes=player.prizes,
        team=player.team,
        boss=player.boss,
        max_fortitude=player.max_fortitude,
        hand_size=player.hand_size,
        actions=player.actions,
    )
