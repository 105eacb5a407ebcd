"""Gains and losses from a card that nobody entered. They are real, so they set off shields and Debuffs."""

from collections.abc import Callable, Iterable
from typing import Any

from referee import limits
from referee.base_game.players import gold, holdings
from referee.base_game.turn.foresight import copy_of, foresee
from referee.cards.library import Library
from referee.engine import vitals
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.moves import GainOrLoss, Holdings, PlayerChange, Shifts
from referee.model.pending import INN, POT, Round
from referee.model.state import Player
from referee.refusal import Malformed
from referee.text import counted, from_to

NOUNS = {
    "fortitude": "Fortitude",
    "alcohol": "Alcohol Content",
    "gold": "Gold",
    "maledictions": "Maledictions",
}
_RULE = "CARD-16"
_CAUSE = vitals.Cause("a card that nobody entered", (_RULE,))


def change(table: Table, move: GainOrLoss) -> None:
    parts = {path: (table.playing(part.player).id, part) for path, part in _parts(move).items()}
    _check_pot(table, move.pot)
    _carry_out(trial := copy_of(table), parts, move.pot)
    for check in table.rules.values_set:
        check(trial.state)
    warn_of_counting_twice(
        table, [(player, stat, getattr(part.by, stat)) for player, part in parts.values() for stat in NOUNS]
    )
    _carry_out(table, parts, move.pot)


def _carry_out(table: Table, parts: dict[str, tuple[str, PlayerChange]], pot: int) -> None:
    """What is gained comes last, so a hit does not set off the Debuff that comes with it."""
    table.tell("change_entered", "The table enters what a card did.", _RULE)
    for path, (player, part) in parts.items():
        _move_holdings(table, player, part.loses, holdings.losing, "loses", f"{path}loses")
        vitals.change_both(table, player, part.by.alcohol, part.by.fortitude, _CAUSE)
        _move_gold(table, player, part.by.gold)
        _move_maledictions(table, player, part.by.maledictions)
    for path, (player, part) in parts.items():
        _move_holdings(table, player, part.gains, holdings.gaining, "gets", f"{path}gains")
    takers = [player for player, part in parts.values() if part.by.gold > 0]
    move_pot(table, pot, takers[0] if pot < 0 and len(takers) == 1 else None)


def warn_of_counting_twice(table: Table, changes: Iterable[tuple[str, str, int]]) -> None:
    """Each change is a player, one of their numbers, and by how much it is about to be moved by hand."""
    ahead = foresee(table) if table.frames else table
    for player, stat, by in changes:
        waiting = getattr(ahead[player], stat) - getattr(table[player], stat)
        if waiting * by > 0:
            what = f"{abs(waiting)} {NOUNS[stat].removesuffix('s' * (abs(waiting) == 1))}"
            text = (
                f"{table.name(player)} is already about to {'gain' if by > 0 else 'lose'} {what}. "
                "If this is the same, it now counts twice."
            )
            table.warn("counts_twice", text, "TIMING-5")


def _parts(move: GainOrLoss) -> dict[str, PlayerChange]:
    """By the path to blame for a mistake."""
    parts = {f"changes[{at}].": part for at, part in enumerate(move.changes)}
    own = move.by or move.gains or move.loses
    if own and move.player is None:
        raise Malformed("player", "is needed, to say whose change this is")
    if not (own or parts or move.pot):
        raise Malformed("by", "is needed, unless there are gains, loses, changes or a change to the pot")
    if own and move.player is not None:
        first = PlayerChange(player=move.player, by=move.by or Shifts(), gains=move.gains, loses=move.loses)
        return {"": first, **parts}
    return parts


def _check_pot(table: Table, by: int) -> None:
    if by and not table.state.settings.keep_score and table.nearest(Round) is None:
        raise final("no_window", "There is no pot, since no Round of Gambling is running.", "GAMBLE-6")
    if table.state.pot + by < 0:
        raise final("out_of_range", f"The pot holds only {table.state.pot} Gold.", "GAMBLE-25")
    if by > 0 and table.state.pot + by > limits.GOLD:
        raise final("limit", f"The pot holds {limits.GOLD} Gold at most.", "GAMBLE-25")


def move_pot(table: Table, by: int, taker: str | None = None) -> None:
    if by:
        pot = table.state.pot
        text = f"The pot {'gains' if by > 0 else 'loses'} {abs(by)} Gold {from_to(pot, pot + by)}."
        changes = gold.transfer(table, INN, POT, by)
        table.tell("pot_taken" if taker else "gold", text, "SETUP-5", player=taker, changes=changes)


def _move_gold(table: Table, player: str, by: int) -> None:
    held = table[player].gold
    after = max(0, min(max(held, limits.GOLD), held + by))
    if after != held:
        verb = "gains" if by > 0 else "loses"
        text = f"{table.name(player)} {verb} {abs(after - held)} Gold {from_to(held, after)}."
        changes = gold.transfer(table, INN, player, after - held)
        table.tell("gold", text, _RULE, "SETUP-5", player=player, changes=changes)
    elif by:
        table.tell("gold", f"{table.name(player)}'s Gold stays at {held}.", "LIMIT-2", player=player)


def _move_maledictions(table: Table, player: str, by: int) -> None:
    holder = table[player]
    if by := max(by, -holder.maledictions):
        held = holder.maledictions
        what = f"{'draws' if by > 0 else 'discards'} {counted(abs(by), 'Malediction')}"
        changes = (
            table.change(player, "maledictions", held + by),
            table.change(player, "hand", holder.hand + by),
        )
        text = f"{holder.name} {what} {from_to(held, held + by)}."
        table.tell("maledictions", text, "MAL-2", player=player, changes=changes)


def _move_holdings(
    table: Table,
    player: str,
    given: Holdings | None,
    moved: Callable[[Player, str, str | None, Library], tuple[Player, Any]],
    verb: str,
    path: str,
) -> None:
    for field, name in holdings.items_in(given):
        try:
            after, item = moved(table[player], field, name, table.library)
        except Malformed as error:
            raise Malformed(f"{path}.{field}", error.detail) from None
        text = f"{after.name} {verb} {holdings.in_words(field, item)}."
        changes = (table.change(player, field, getattr(after, field)),)
        table.tell("holding", text, holdings.RULES[field], player=player, changes=changes)


MECHANIC = Mechanic(moves={GainOrLoss: change})
