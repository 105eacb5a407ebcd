"""Where the table will stand if nobody responds, going as far as is known."""

from contextlib import suppress

from msgspec.structs import replace

from referee.base_game.turn import silence
from referee.engine.objections import Objection, Wait
from referee.engine.table import Table
from referee.model.pending import LastChance


def copy_of(table: Table) -> Table:
    return Table(replace(table.state, pending=table.outcome().pending), table.rules)


def foresee(table: Table) -> Table:
    ahead = copy_of(table)
    with suppress(Objection):  # A limit stops it where it has got to.
        play_on(ahead)
    return ahead


def play_on(table: Table) -> None:
    """Until nothing waits, somebody must decide, or only a last chance is left."""
    for _ in silence.bounded():
        if table.state.over or not _go_on(table):
            return


def is_last_chance(table: Table) -> bool:
    return isinstance(top := table.top, LastChance) and top.final


def _go_on(table: Table) -> bool:
    top = table.top
    if top is None or is_last_chance(table):
        return False
    if table.awaits == "responses":
        return silence.quiet_step(table, None, Wait.RESPONSES)
    if not table.rules_of(top).do_without(table, top):
        return False
    silence.run_on(table)
    return True
