"""Reads all that can be read of a stored game, and checks that the views agree."""

import pytest

from events import NotFound, transcript
from tests.support.game_in_store import position
from workers.recap import recap_of


def read_every_view(games, game):
    state, document = games.state(game), games.export(game)
    copy = games.import_game(document)
    assert games.state(copy.id) == state and games.log(copy.id) == games.log(game)
    assert games.line(copy.id) == games.line(game) and transcript(document)
    lines = [line for turn in games.line(game).turns for line in turn.lines if line.mark != "removed"]
    for player in state.players:
        for field in ("gold", "fortitude", "alcohol", "hand"):
            check_history(games.history(game, player.id, field), lines)
    for line in lines[1:][-6:]:
        assert games.moment(game, line.step, responding=True).state.players
    recap = recap_of(games.journal, game, state.seq)
    assert recap.story and {len(player.gold) for player in recap.players} == {len(recap.turns) + 1}
    check_turns(games, game, recap.turns)


def check_history(history, lines):
    """It runs without a gap, and the line of play shows the same changes."""
    changes = [change for change in history.changes if not change.undone]
    assert [history.start, *(c.after for c in changes)] == [*(c.before for c in changes), history.now]
    assert all(change.cause and "obody responds" not in change.cause for change in changes)
    shown = [
        change.after
        for line in lines[1:]
        for event in line.events
        for change in event.changes
        if (change.player, change.field) == (history.player, history.field) and change.before != change.after
    ]
    assert shown == [change.after for change in changes]


def check_turns(games, game, numbers):
    turns = [games.turn(game, number) for number in numbers]
    assert {turn.number for turn in games.line(game).turns} <= set(numbers)
    assert position(turns[-1].after) == position(games.view(game))
    # A catch-up may go back to a turn that has been played already.
    if len(set(numbers)) == len(numbers):
        assert [turn.after for turn in turns[:-1]] == [turn.before for turn in turns[1:]]
    with pytest.raises(NotFound):
        games.turn(game, max(numbers) + 1)
