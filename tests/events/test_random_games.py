"""Seeded random moves, undos, redos and amendments."""

import random
from contextlib import closing
from typing import NamedTuple

import pytest

import referee
from events import Games
from events.stores.sqlite import SqliteStore
from tests.support.every_view import read_every_view
from tests.support.game_in_store import TABLES, GameInStore, as_move, position, random_move, wild_game


class Made(NamedTuple):
    seq: int | None
    stamp: str
    move: dict
    answered: str | None


class Model:
    """Lists of moves, judged again from the start whenever a state is wanted."""

    def __init__(self, start):
        self.start = start
        self.kept = [(1, [])]
        self.redoable = []

    @property
    def line(self):
        return self.kept[-1][1]

    def push(self, seq, line):
        self.kept, self.redoable = [*self.kept, (seq, line)], []

    def undo(self, keep):
        self.redoable.append(self.kept)
        self.kept = self.kept[:keep]

    def redo(self):
        self.kept = self.redoable.pop()

    def play(self, line):
        """The state, and the moves that fit."""
        state, fitting = self.start, []
        for made in line:
            move = {**made.move, "answering": made.answered} if made.answered else made.move
            outcome = referee.decide(state, as_move(move), made.stamp)
            if not isinstance(outcome, referee.Refusal) and answered(outcome.events) == made.answered:
                state = referee.advance(state, outcome)
                fitting.append(made)
        return position(state), fitting


def answered(events):
    return next((event.answering for event in events if event.type == "card_played"), None)


def amend_both(stored, model, dice):
    at = dice.choice([n for n, made in enumerate(model.line) if made.seq][-8:])
    before, target, after = model.line[:at], model.line[at], model.line[at + 1 :]
    state, seq = model.play(before)[0], stored.view.seq + 1
    move = random_move(state, dice, avoid=("resolve",)) if dice.random() < 0.7 else None
    if move:
        events = referee.decide(state, as_move(move)).events
        line, edit = (
            [*before, Made(None, f"#{seq}.1", move, answered(events)), target, *after],
            {"insert": [move]},
        )
    else:
        line, edit = before + after, {"drop": True}
    preview = stored.preview(target.seq, **edit)
    if preview.question is None:
        fitting = model.play(line)[1]
        assert len(preview.fallen) == len(line) - len(fitting)
        assert preview.rules_changed == ()
        model.push(stored.amend(target.seq, **edit).seq, fitting)


@pytest.mark.parametrize("seed", range(3))
def test_the_service_agrees_with_a_plain_model(games, seed):
    dice = random.Random(seed)
    stored = GameInStore(games, *TABLES[seed % len(TABLES)], phase="draw")
    model, seen = Model(stored.state), {}
    for _ in range(80):
        roll = dice.random()
        if roll < 0.12 and len(model.kept) > 1:
            keep = max(1, len(model.kept) - dice.choice((1, 1, 3)))
            stored.undo(None if keep == len(model.kept) - 1 else model.kept[keep - 1][0])
            model.undo(keep)
        elif roll < 0.5 and model.redoable:
            stored.redo()
            model.redo()
        elif roll < 0.25 and any(made.seq for made in model.line):
            amend_both(stored, model, dice)
        elif move := random_move(stored.state, dice, avoid=("resolve",)):
            written = stored.send(move)
            model.push(
                written.seq,
                [*model.line, Made(written.seq, f"#{written.seq}", move, answered(written.events))],
            )
        if dice.random() < 0.2:
            stored.games = stored.elsewhere()
        seen[stored.state.seq] = stored.state
        assert position(stored.state) == model.play(model.line)[0]
        steps = stored.games.steps(stored.id)
        assert (bool(steps.undo), bool(steps.redo)) == (len(model.kept) > 1, bool(model.redoable))
        standing = [e.seq for e in stored.games.log(stored.id).entries if e.kind == "move" and not e.undone]
        assert standing == [made.seq for made in model.line if made.seq]
    assert all(games.state(stored.id, seq) == state for seq, state in seen.items())


@pytest.mark.parametrize("seed", range(10))
def test_after_any_tangle_of_corrections_every_view_can_be_read_and_adds_up(seed):
    with closing(SqliteStore(None)) as store:
        games = Games(store)
        read_every_view(games, wild_game(games, seed).id)


def test_that_holds_in_either_store(games):
    read_every_view(games, wild_game(games, 17, actions=60).id)
