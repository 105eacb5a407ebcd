"""A game for tests to talk to, so that a rules test reads like a rulebook example.

    game = Game(gerki={}, zot={"fortitude": 10}, fiona={})
    game.play("gerki", "How did this get stuck in your back?", "zot")
    game.settle()
    assert game.zot.fortitude == 8

Players are named after their characters, and the first starts in their Action Phase. Every move also
checks what must always hold: a sentence and real rule ids on each event, a cause on each change, a log that
folds back to the same state, and no Gold made or lost.
"""

from contextlib import contextmanager

import msgspec
import pytest

import referee
from referee.model.events import Opening, Outcome
from referee.model.moves import Move, Setup
from referee.rules import rule


class Refused(Exception):
    def __init__(self, refusal):
        super().__init__(f"{refusal.code}: {refusal.detail} {refusal.rules}")
        self.refusal = refusal


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def all_gold(state):
    return sum(player.gold for player in state.players) + state.pot + state.inn


class Game:
    def __init__(self, *, phase="action", cards=(), settings=None, variants=None, **players):
        seats = [{"name": key.title(), "character": key, **values} for key, values in players.items()]
        setup = {"players": seats, "turn": {"phase": phase}, "cards": cards}
        setup |= {"settings": settings or {}, "variants": variants or {}}
        self.setup = stored(setup, Setup)
        opening = referee.start(self.setup)
        if isinstance(opening, referee.Refusal):
            raise Refused(opening)
        self.opening = stored(opening, Opening)
        self.state = referee.begin(self.opening)
        self.earlier = []
        self.moves = []
        self._accept(opening.outcome)

    def move(self, kind, **fields):
        move = stored(
            {"type": kind, **{key: value for key, value in fields.items() if value is not None}}, Move
        )
        outcome = referee.decide(self.state, move)
        if isinstance(outcome, referee.Refusal):
            refusal = referee.too_late(self.state, move, outcome, reversed(self.earlier))
            assert refusal.detail and refusal.instead and len(refusal.rules) <= 6
            assert all(map(rule, refusal.rules)), refusal
            raise Refused(refusal)
        after = referee.advance(self.state, stored(outcome, Outcome))
        assert after == referee.advance(self.state, outcome)
        assert all_gold(after) == all_gold(self.state)
        self.headline = referee.headline(self.state, move, outcome)
        self.earlier.append(self.state)
        self.moves.append(move)
        self.state = after
        self._accept(outcome)

    def _accept(self, outcome):
        self.events, self.warnings = outcome.events, outcome.warnings
        assert self.events
        for said in (*self.events, *self.warnings):
            assert said.text and all(map(rule, said.rules)), said
        assert all(event.rules for event in self.events)
        assert [event for event in self.events if event.changes and not event.cause] == []
        assert referee.faults(self.state) == []
        self.view = referee.view(self.state)

    def play(self, player, card, *targets, **fields):
        self.move("play", player=player, card=card, **{"targets": targets or None, **fields})

    def combo(self, player, totems, *targets, **fields):
        self.move("combo", player=player, totems=totems, targets=targets or None, **fields)

    def draw(self, player, discard=0, **fields):
        self.move("draw", player=player, discard=discard, **fields)

    def order(self, player, target=None, **fields):
        self.move("order", player=player, target=target, **fields)

    def drink(self, player, card=None, **fields):
        self.move("drink", player=player, card=card, **fields)

    def reveal(self, player, card=None, **fields):
        self.move("reveal", player=player, card=card, **fields)

    def choose(self, player, option=None, *targets, **fields):
        self.move("choose", player=player, option=option, targets=targets or None, **fields)

    def passes(self, *players):
        """These players pass in turn; with none named, everyone does."""
        for player in players or [None]:
            self.move("pass", player=player, all=player is None)

    def resolve(self):
        self.move("resolve")

    def settle(self):
        self.move("settle")

    def end_turn(self, player, **fields):
        self.move("end_turn", player=player, **fields)

    def describe(self, **card):
        self.move("describe", card=card)

    def adjust(self, player, **values):
        self.move("adjust", player=player, set=values)

    def finish_turn(self):
        """The active player orders, drinks Water or sobers up, and hands over."""
        self.settle()
        player = self.view.turn.player
        self.order(player, next(p.id for p in self.view.players if p.id != player and p.out is None))
        self.drink(player, "Water" if self[player].drink_me else None)
        self.end_turn(player)

    @contextmanager
    def refused(self, *rules, code=None):
        """The move inside is refused, citing each of `rules`. The refusal is left in `game.refusal`."""
        with pytest.raises(Refused) as caught:
            yield
        self.refusal = caught.value.refusal
        assert set(rules) <= set(self.refusal.rules), caught.value
        assert code in (None, self.refusal.code), caught.value

    def options(self, player=None):
        return referee.options(self.state, player)

    @property
    def cited(self):
        """The rule ids in the last move's events."""
        return {cited for event in self.events for cited in event.rules}

    @property
    def warned(self):
        return {warning.code for warning in self.warnings}

    @property
    def waiting(self):
        """What the referee waits for, and from whom."""
        return self.view.waiting and (self.view.waiting.for_, self.view.waiting.player)

    def __getitem__(self, player):
        return next(seat for seat in self.view.players if seat.id == player)

    def __getattr__(self, player):
        if "view" in self.__dict__ and any(seat.id == player for seat in self.view.players):
            return self[player]
        raise AttributeError(player)
