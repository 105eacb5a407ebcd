"""An exported game as text."""

import unicodedata
from collections.abc import Iterator
from contextlib import closing

from events.exports.export import read_export
from events.log.journal import Journal
from events.projections.history import log_entries
from events.projections.turns import turn_replay
from events.results import LogEntry, TurnStep
from events.stores.protocol import StoredGame
from events.stores.sqlite import SqliteStore
from referee.model.view import StateView
from referee.text import listed

_GAME = "export"


def transcript(document: bytes, turn: int | None = None) -> str:
    """The whole game, or one turn. Raises `BadExport`, or `NotFound` for a turn that it never reached."""
    checked = read_export(document)
    with closing(SqliteStore(None)) as store:
        store.create(StoredGame(id=_GAME, code="", entries=checked.entries, tokens={}))
        store.put_snapshots(_GAME, checked.snapshots)
        journal = Journal(store)
        lines = _whole_game(journal) if turn is None else _one_turn(journal, turn)
        return "\n".join(map(_printable, lines))


def _whole_game(journal: Journal) -> Iterator[str]:
    head = journal.head(_GAME)
    yield from _standings("At the start", journal.at(_GAME, 1).view)
    for entry in log_entries(journal, head, 0, head.seq):
        yield from _told(entry)
    yield ""
    yield from _standings("At the end" if head.state.over else "As it stands", head.view)
    yield head.view.waiting.prompt if head.view.waiting else f"Won by {_winners(head.view)}."


def _one_turn(journal: Journal, number: int) -> Iterator[str]:
    turn = turn_replay(journal, journal.head(_GAME), number)
    yield from _standings(f"Before turn {number}", turn.before)
    for step in turn.steps:
        yield from _told(step)
    yield ""
    yield from _standings("After it", turn.after)


def _told(made: LogEntry | TurnStep) -> Iterator[str]:
    margin = f"{made.seq:>5}"
    superseded = isinstance(made, LogEntry) and made.corrected_by
    status = "[undone] " if made.undone else f"[before correction {made.corrected_by}] " if superseded else ""
    for event in made.events:
        if event.type == "turn_started":
            yield ""
        marks = status + ("[assumed] " if event.assumed else "")
        cited = f"  ({', '.join(event.rules)})" if event.rules else ""
        yield f"{margin}  {marks}{event.text}{cited}"
        margin = " " * len(margin)


def _standings(heading: str, state: StateView) -> Iterator[str]:
    yield f"{heading}:"
    width = max(len(player.name) for player in state.players)
    for player in state.players:
        numbers = f"Fortitude {player.fortitude:>2}  Alcohol {player.alcohol:>2}  Gold {player.gold:>2}"
        out = f"  {player.out.replace('_', ' ')}" if player.out else ""
        yield f"  {player.name:<{width}}  {numbers}{out}"


def _winners(state: StateView) -> str:
    return listed(player.name for player in state.players if player.id in state.winners)


def _printable(line: str) -> str:
    """A name or title must not be able to steer the terminal."""
    return "".join(" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in line)
