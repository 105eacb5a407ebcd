"""Everything that happens by itself, and the two moves that say that nobody responds."""

from collections.abc import Iterator

from referee import limits
from referee.base_game.players import losing
from referee.base_game.turn import phases
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection, Wait, final
from referee.engine.table import Table
from referee.model.moves import Resolve, Settle
from referee.model.pending import AnyFrame, LastChance
from referee.model.view import Waiting


def bounded() -> Iterator[int]:
    yield from range(limits.ENGINE_STEPS)
    raise _too_long()


def _too_long() -> Objection:
    return final("limit", f"That takes more than the {limits.ENGINE_STEPS} steps that one move may take.")


def run_on(table: Table) -> None:
    """Go on until the table has to be asked something."""
    for _ in bounded():
        if table.state.over or not _step(table):
            return


def _step(table: Table) -> bool:
    if top := table.top:
        rules = table.rules_of(top)
        with table.caused_by(rules.cause(table, top)):
            return rules.go_on(table, top) or (table.state.settings.keep_score and _hurry(table, top))
    if table.state.settings.keep_score:
        table.hits = ()
    return phases.drop_absentees(table) or losing.open_last_chance(table)


def _hurry(table: Table, top: AnyFrame) -> bool:
    """At a table that only keeps score, nothing waits but a last chance and what a card has to ask."""
    rules = table.rules_of(top)
    if table.awaits == "reveal":
        text = f"{rules.waiting(table, top).prompt} Enter what comes of that by hand."
        table.warn("table_supplies", text, "SETUP-14")
        return rules.do_without(table, top)
    if table.awaits != "responses" or (isinstance(top, LastChance) and top.final):
        return False
    rules.resolve(table, top)
    return True


def waiting(table: Table) -> Waiting | None:
    if table.state.over:
        return None
    top = table.top
    return table.rules_of(top).waiting(table, top) if top else phases.waiting(table)


def quiet_step(table: Table, mover: str | None, wait: Wait) -> bool:
    """Assume one silence or skip one optional step. False where that would take a guess."""
    if table.state.over or wait is Wait.NEVER:
        return False
    if table.frames:
        if table.awaits != "responses":
            return False
        _nobody_responds(table, assumed=True)
        return True
    if wait is Wait.TURN and phases.skip_ahead(table, mover):
        run_on(table)
        return True
    return False


def _nobody_responds(table: Table, assumed: bool) -> None:
    top = table.frames[-1]
    rules = table.rules_of(top)
    text = f"Nobody responds to {rules.subject(table, top)}."
    if assumed:
        table.tell("silence", text, "TIMING-5", "Q-2", assumed=True)
    else:
        table.tell("no_response", text, "TIMING-5")
    with table.caused_by(rules.cause(table, top)):
        rules.resolve(table, top)
    run_on(table)


def resolve(table: Table, move: Resolve) -> None:
    if table.awaits != "responses":
        asked = waiting(table)
        raise final(
            "nothing_waiting",
            "Nothing is waiting for responses.",
            "TIMING-5",
            *(asked.rules if asked else ()),
        )
    _nobody_responds(table, assumed=False)


def settle(table: Table, move: Settle) -> None:
    if table.awaits != "responses":
        table.tell("no_response", "Nothing is waiting for responses.", "TIMING-5")
    for _ in bounded():
        if table.awaits != "responses":
            return
        _nobody_responds(table, assumed=False)


MECHANIC = Mechanic(moves={Resolve: resolve, Settle: settle})
