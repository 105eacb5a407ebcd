"""Laying the table: a new game, or the position that is already in front of the players."""

from msgspec import UNSET
from msgspec.structs import replace

from referee.base_game.players import losing, seats
from referee.base_game.turn import phases, silence
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description, describe
from referee.cards.library import Library, NoSuchCard
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection, final
from referee.engine.table import Table, side, unknown_card
from referee.model.events import Opening
from referee.model.moves import Seat, Setup, Variants
from referee.model.pending import Pending, Turn
from referee.model.state import Player, State
from referee.refusal import Malformed, Refusal


def start(rules: Mechanic, setup: Setup) -> Opening | Refusal:
    try:
        state = _laid(rules, setup)
        table = Table(state, rules)
        first = table.seated(setup.turn.player).id if setup.turn.player else state.players[0].id
        _announce(table)
        phases.begin_turn(table, first, setup.turn.number or 1, setup.turn.phase)
        losing.look_for_winner(table)
        silence.run_on(table)
    except Objection as objection:
        return objection.refusal
    return Opening(table=state, outcome=table.outcome())


def _announce(table: Table) -> None:
    seated = "; ".join(f"{player.name} ({seats.numbers_of(player)})" for player in table.state.players)
    table.tell("game_started", f"The game begins: {seated}.", "SETUP-3", "SETUP-4", "SETUP-6", "SETUP-8")
    for hook in table.rules.game_starts:
        hook(table)


def _laid(rules: Mechanic, setup: Setup) -> State:
    cards = _described(setup)
    library = Library(cards)
    gold = seats.starting_gold(rules, [seats.character_of(seat).id for seat in setup.players])
    players = tuple(_seated(at, seat, gold, library) for at, seat in enumerate(setup.players))
    state = State(
        seq=0,
        players=players,
        pending=Pending(
            turn=Turn(number=setup.turn.number or 1, player=players[0].id, phase="draw", goes=())
        ),
        pot=0,
        inn=0,
        over=False,
        winners=(),
        drink_deck=max(0, setup.settings.drink_deck_size - sum(player.drink_me for player in players)),
        malediction_deck=0,
        prizes={},
        tavern=None,
        sea_counters=None,
        cards=cards,
        settings=setup.settings,
    )
    _check_ids(state)
    for lay in rules.table_laid:
        state = lay(state, setup)
    if len({side(player) for player in state.players if player.character not in rules.bystanders}) < 2:
        raise final("too_few_sides", "A game needs at least two players or teams who can win.", "SETUP-12")
    for check in rules.values_set:
        check(state)
    return state


def _described(setup: Setup) -> tuple[Card, ...]:
    library = Library()
    for at, description in enumerate(setup.cards):
        try:
            library = library.with_card(describe(description, library))
        except NoSuchCard as error:
            raise unknown_card(error) from None
        except Malformed as error:
            raise error.within(f"cards[{at}]") from None
    return library.described


def _seated(at: int, seat: Seat, gold: int, library: Library) -> Player:
    try:
        return seats.new_player(seat, gold, library)
    except Malformed as error:
        raise error.within(f"players[{at}]") from None


def _check_ids(state: State) -> None:
    ids = [player.id for player in state.players]
    for player in state.players:
        if ids.count(player.id) > 1:
            detail = f"Two players would both be called “{player.id}”."
            raise final("duplicate_player", detail, "SETUP-12", instead="Give one of them another name.")


def rematch(first: State, now: State) -> Setup:
    """A fresh game with the same seats, settings and variants, and every card described since.

    Nothing that play changes is carried over. A Boss keeps the Gold that was entered only if that was his
    starting Gold: in a game taken up midway it was not, so he starts with as much as anyone.
    """
    laid, from_the_start = {player.id: player for player in first.players}, not _is_mid_game(first)
    prizes = (*first.prizes, *(title for player in first.players for title in player.prizes))
    return Setup(
        players=tuple(_same_seat(laid.get(player.id), player, from_the_start) for player in now.players),
        cards=tuple(as_description(card) for card in now.cards),
        settings=now.settings,
        variants=Variants(prizes=prizes, tavern=first.tavern, sea_events=now.sea_counters is not None),
    )


def _is_mid_game(first: State) -> bool:
    """Whether the table was laid with any sign of earlier play."""
    stashes = {player.gold for player in first.players if not player.boss}
    return first.pending.turn.number > 1 or len(stashes) > 1 or any(map(_has_played, first.players))


def _has_played(player: Player) -> bool:
    gained = (player.alcohol, player.maledictions, player.out, player.debuffs, player.runes, player.totems)
    return (
        any((*gained, player.in_play, player.prizes, player.companions))
        or (player.fortitude, player.hand, player.drink_me) != (player.max_fortitude, player.hand_size, 1)
        or player.gold < seats.LEAST_STARTING_GOLD
    )


def _same_seat(before: Player | None, after: Player, from_the_start: bool) -> Seat:
    traits = UNSET if after.traits is None else after.traits
    seat = Seat(name=after.name, character=after.character, team=after.team, boss=after.boss, traits=traits)
    if before is None:
        return seat
    return replace(
        seat,
        max_fortitude=before.max_fortitude,
        hand_size=before.hand_size,
        actions=before.actions,
        gold=before.gold if before.boss and from_the_start else UNSET,
    )
