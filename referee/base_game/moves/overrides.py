"""The table has the last word: describing a card, putting values right, catching up, and stopping."""

from collections import Counter
from typing import Any

from msgspec.structs import fields, replace

from referee.base_game.gambling import rounds
from referee.base_game.moves.changes import NOUNS, move_pot, warn_of_counting_twice
from referee.base_game.players import gold, holdings, losing
from referee.base_game.players.values import with_shifts, with_values
from referee.base_game.turn import phases
from referee.base_game.turn.foresight import foresee, play_on
from referee.cards.card import CHARACTER_TYPES, Card
from referee.cards.phrases import named
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import Adjust, Describe, EndGame, Leave, Sync, Synced, Values
from referee.model.pending import INN
from referee.model.state import Player
from referee.refusal import Malformed

_TRACKED = {
    "fortitude": ("Fortitude", "LIMIT-1"),
    "alcohol": ("Alcohol Content", "LIMIT-1"),
    "gold": ("Gold", "SETUP-5"),
    "hand": ("hand", "SETUP-14"),
    "maledictions": ("Maledictions", "MAL-2"),
    "drink_me": ("Drink Me! Pile", "SETUP-14"),
    "out": ("out of the game", "SETUP-1"),
    "debuffs": ("Debuffs", "DEBUFF-1"),
    "runes": ("runes", "RUNE-2"),
    "totems": ("totems", "TOTEM-1"),
    "in_play": ("cards in play", "CARD-15"),
    "traits": ("traits", "TRAIT-7"),
    "prizes": ("Prizes", "PRIZE-12"),
    "counters": ("counters", "CARD-16"),
    "companions": ("Gizmos and Minions", "GIZMO-1"),
    "max_fortitude": ("top Fortitude", "LIMIT-1"),
    "hand_size": ("hand size", "TURN-2"),
    "actions": ("Actions a turn", "TURN-5"),
}
assert set(_TRACKED) == {field.name for field in fields(Values)}


def describe(table: Table, move: Describe) -> None:
    if (move.card is None) == (not move.cards):
        raise Malformed("card", "cannot be given together with cards" if move.cards else "is needed")
    owner = table.seated(move.player).character if move.player else None
    given = {f"cards[{at}]": one for at, one in enumerate(move.cards)} or {"card": move.card or {}}
    # A card may be like an earlier one, so each is taught as it is read, on a table of its own first.
    trial = Table(table.state, table.rules)
    cards = [teach(trial, trial.card(one, owner, CHARACTER_TYPES, field)) for field, one in given.items()]
    for card in cards:
        teach(table, card)


def teach(table: Table, card: Card) -> Card:
    if card in table.state.cards:
        table.tell("card_known", f"The referee already knows “{card.title}” that way.", "CARD-16")
    table.learn({}, card)
    return card


def _corrected(table: Table, given: dict[str, tuple[str, Values]]) -> list[Player]:
    """The players as the table would have them, each given with the field to blame for a mistake."""
    players = list(table.state.players)
    for seat, player in enumerate(players):
        if player.id in given:
            field, values = given[player.id]
            try:
                players[seat] = with_values(player, values, table.library)
            except Malformed as error:
                raise error.within(field) from None
    _check_values(table, players)
    return [player for player in players if player.id in given]


def _check_values(table: Table, players: list[Player]) -> None:
    for check in table.rules.values_set:
        check(replace(table.state, players=tuple(players)))


def _put_right(table: Table, right: Player, reason: str | None) -> None:
    wrong = table[right.id]
    differing = [field for field in _TRACKED if getattr(wrong, field) != getattr(right, field)]
    changes: list[Change] = [table.change(right.id, field, getattr(right, field)) for field in differing]
    if right.gold != wrong.gold:
        changes.append(table.change(None, "inn", table.state.inn + wrong.gold - right.gold))
    said = [
        one
        for field in differing
        for one in _differences(field, getattr(wrong, field), getattr(right, field))
    ]
    text = f"The table puts {right.name} right: {'; '.join(said) or 'nothing changes'}"
    text += f" (“{reason}”)." if reason else "."
    rules = [_TRACKED[field][1] for field in differing] or ["SETUP-14"]
    table.tell("adjusted", text, *rules, player=right.id, changes=tuple(changes))
    for hook in table.rules.player_corrected:
        hook(table, right.id)
    if right.out is not None and wrong.out is None:
        for hook in table.rules.player_leaves:
            hook(table, right.id)


def _differences(field: str, wrong: Any, right: Any) -> list[str]:
    if field == "out":
        return ["back in the game" if right is None else f"out of the game ({right.replace('_', ' ')})"]
    if isinstance(right, dict):
        return [
            f"{named(name)} {wrong.get(name, 'none')} → {right.get(name, 'none')}"
            for name in wrong | right
            if wrong.get(name) != right.get(name)
        ]
    if isinstance(right, tuple):
        had, has = (Counter(_item(field, item) for item in items) for items in (wrong or (), right))
        return [
            f"{item}{f' ×{count}' * (count > 1)} {how}"
            for how, items in (("added", has - had), ("taken away", had - has))
            for item, count in items.items()
        ] or [f"{'the same' if right else 'no'} {_TRACKED[field][0]}"]
    return [f"{_TRACKED[field][0]} {wrong} → {right}"]


def _item(field: str, item: Any) -> str:
    return holdings.in_words(field, item) if field in holdings.RULES else str(item)


def _reopen(table: Table) -> None:
    changes = (table.change(None, "over", False), table.change(None, "winners", ()))
    table.tell("game_resumed", "The game is not over after all.", "SETUP-2", changes=changes)


def _adjusted(table: Table, player: Player, move: Adjust) -> Player:
    if not (move.set or move.by or move.gains or move.loses):
        raise Malformed("set", "is needed, unless there is by, gains or loses")
    part = "set"
    try:
        player = with_values(player, move.set or Values(), table.library)
        part = "by"
        player = with_shifts(player, move.by, table.library) if move.by else player
        for part, moved in (("loses", holdings.losing), ("gains", holdings.gaining)):
            for field, name in holdings.items_in(getattr(move, part)):
                player, _ = moved(player, field, name, table.library)
    except Malformed as error:
        raise error.within(part) from None
    _check_values(table, [player if one.id == player.id else one for one in table.state.players])
    return player


def adjust(table: Table, move: Adjust) -> None:
    player = table.seated(move.player)
    right = _adjusted(table, player, move)
    moved = [(player.id, stat, getattr(right, stat) - getattr(player, stat)) for stat in NOUNS]
    warn_of_counting_twice(table, moved)
    _put_right(table, right, move.reason)
    if right.out != player.out:
        if table.state.over:
            _reopen(table)
        losing.look_for_winner(table, last_out=(player.id,))


def _meant(table: Table, values: Synced, at: int) -> str:
    name = values.id or values.player or values.name
    if name is None:
        raise Malformed(f"players[{at}].id", "is needed, to say whose values these are")
    return table.seated(name).id


def sync(table: Table, move: Sync) -> None:
    if isinstance(move.players, dict):
        given = {table.seated(name).id: (f"players.{name}", values) for name, values in move.players.items()}
    else:
        given = {_meant(table, one, at): (f"players[{at}]", one) for at, one in enumerate(move.players)}
    first = table.seated(move.turn.player).id if move.turn and move.turn.player else table.turn.player
    stays = _round_goes_on(table, move, first)
    corrected = _corrected(foresee(table) if stays else table, given)
    if stays:
        _return_to_the_round(table)
    gap = f"Play went on without the referee{f' (“{move.reason}”)' if move.reason else ''}."
    if table.frames:
        gap += " The Round goes on." if stays else " Whatever was waiting is dropped."
    table.tell("synced", gap, "SETUP-14")
    if table.state.over:
        _reopen(table)
    if stays:
        move_pot(table, 0 if move.pot is None else move.pot - table.state.pot)
    else:
        _drop_everything(table, move.pot)
    for right in corrected:
        if right != table[right.id]:
            _put_right(table, right, None)
    if move.sea_counters not in (None, table.state.sea_counters):
        text = f"The table puts the Sea Event Deck's counters right: {move.sea_counters}."
        table.tell(
            "adjusted", text, "SEA-2", changes=(table.change(None, "sea_counters", move.sea_counters),)
        )
    now = table.turn.player, table.turn.phase, table.turn.number
    if not stays and move.turn is not None and (first, move.turn.phase, move.turn.number) != now:
        number = move.turn.number or table.turn.number + (table.go(first) is None)
        phases.begin_turn(table, first, number, move.turn.phase)
    losing.look_for_winner(table, last_out=tuple(given))
    if move.pot and not stays and not table.state.over:
        phases.drop_absentees(table)
        if table.state.settings.keep_score:
            move_pot(table, move.pot)
        else:
            rounds.take_up(table, move.pot)


def _round_goes_on(table: Table, move: Sync, first: str) -> bool:
    """A pot means that a Round is running. Unless another turn is named, it is the one that was."""
    turn = table.turn
    given = move.turn and (first, move.turn.phase, move.turn.number or turn.number)
    is_this_turn = given in (None, (turn.player, turn.phase, turn.number))
    if table.state.settings.keep_score:
        return is_this_turn and move.pot != 0 and bool(table.state.pot)
    return is_this_turn and bool(move.pot) and rounds.running(foresee(table)) is not None


def _return_to_the_round(table: Table) -> None:
    """A raise or an ante that is waiting is part of the Round, so it resolves and is not dropped."""
    play_on(table)
    if (going := rounds.running(table)) is not None:
        del table.frames[table.depth(going) + 1 :]


def _drop_everything(table: Table, pot: int | None) -> None:
    if table.state.pot and not pot:
        text = f"The pot of {table.state.pot} Gold is gone. If somebody won it, put their Gold right."
        table.warn("pot_dropped", text, "GAMBLE-25")
    losing.clear_table(table, "SETUP-5")


def leave(table: Table, move: Leave) -> None:
    player = table.playing(move.player)
    losing.put_out(table, player.id, "left", f"{player.name} leaves the game.", "TURN-10")
    if player.gold:
        with table.caused_by(losing.going_out(table, player.id, "left")):
            gold.give(table, player.id, INN, player.gold, "SETUP-5")
    losing.look_for_winner(table, last_out=(player.id,))


def end_game(table: Table, move: EndGame) -> None:
    winners = tuple(dict.fromkeys(table.seated(name).id for name in move.winners))
    for winner in winners:
        if table[winner].character in table.rules.bystanders:
            table.object(final("cannot_win", f"{table.name(winner)} neither wins nor loses.", "VQ-14"))
    text = (
        f"The table stops, and gives the game to {table.names(winners)}." if winners else "The table stops."
    )
    losing.end(table, winners, text, "SETUP-2")


MECHANIC = Mechanic(moves={Describe: describe, Adjust: adjust, Sync: sync, Leave: leave, EndGame: end_game})
