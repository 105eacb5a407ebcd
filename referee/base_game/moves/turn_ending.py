"""An effect that ends the turn."""

from referee.base_game.drinks import drink_value
from referee.base_game.gambling import rounds
from referee.base_game.players import losing
from referee.base_game.turn import phases
from referee.cards import effects
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table
from referee.model.pending import AnyFrame, Bound, Drinks, Payments, Played, Reveal, Round
from referee.text import listed


def _end_turn(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
    if frame.effects:
        # The card's own text is carried out in full, wherever in it the turn is said to end.
        frame.effects += reached[:1] if not any(_ends(bound) for bound in frame.effects) else ()
        return
    table.remove(frame)
    titles = [f"“{title}”" for waiting in reversed(table.frames) for title in _titles(waiting)]
    text = f"{table.name(table.turn.player)}'s turn ends here."
    text += f" Discarded, with no effect: {listed(titles)}." if titles else ""
    table.tell("turn_dropped", text, "END-1", "END-2", *frame.rules, player=frame.player, id=frame.id)
    _close_round(table)
    table.frames[:] = filter(_is_still_due, table.frames)
    owed, table.frames = table.frames, []
    phases.end_phase(table)
    phases.hand_over(table)
    losing.open_last_chance(table)
    table.frames += owed


def _ends(bound: Bound) -> bool:
    return isinstance(bound.effect, effects.EndTurn)


def _titles(frame: AnyFrame) -> list[str]:
    if isinstance(frame, Drinks):
        return list(dict.fromkeys(map(drink_value.title_of, frame.drinks)))
    return [frame.title] if isinstance(frame, Played) and not frame.resolving else []


def _close_round(table: Table) -> None:
    if rounds.running(table):
        rounds.end_with_no_winner(table, "END-3")
    elif won := table.nearest(Round):
        rules = table.rules_of(won)
        with table.caused_by(rules.cause(table, won)):
            rules.resolve(table, won)


def _is_still_due(frame: AnyFrame) -> bool:
    """What has been earned or incurred already, and is neither a card nor a Drink."""
    return isinstance(frame, Reveal) or (isinstance(frame, Payments) and frame.reason != "ante")


MECHANIC = Mechanic(effects={effects.EndTurn: _end_turn})
