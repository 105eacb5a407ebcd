"""Real games by the seeded random player, as long as they are asked to be."""

import random
from contextlib import closing
from functools import cache
from itertools import cycle, islice

import msgspec

import referee
from events import Games
from events.stores.sqlite import SqliteStore
from referee.model.moves import Adjust, Setup, Values
from tests.support.live_server import setup_of
from tests.support.random_player import pick_move

SETUP = setup_of("deirdre", "fiona", "gerki", "zot")


def endless_moves(seed):
    """A player near to losing is set up again, so nobody ever wins."""
    rng = random.Random(seed)
    state = referee.begin(referee.start(msgspec.convert(SETUP, Setup)))
    while True:
        move = _second_wind(state) or pick_move(state, rng)
        after = referee.advance(state, referee.decide(state, move))
        if any(player.out for player in after.players):
            move = _fresh(next(player for player in after.players if player.out))
            after = referee.advance(state, referee.decide(state, move))
        state = after
        yield move


def _second_wind(state):
    for player in () if state.pending.frames else state.players:
        if player.fortitude - player.alcohol < 5 or not 2 < player.gold < 40 or player.drink_me > 3:
            return _fresh(player)
    return None


def _fresh(player):
    return Adjust(player=player.id, set=Values(fortitude=20, alcohol=0, gold=10, drink_me=1))


@cache
def exported_game(entries, quiet=False):
    """A `quiet` game only changes Zot's Gold, and takes far less time to make."""
    changes = (Adjust(player="zot", set=Values(gold=gold)) for gold in cycle((1, 2)))
    with closing(SqliteStore(None)) as store:
        games = Games(store)
        created = games.create(msgspec.convert(SETUP, Setup))
        table = games.authenticate(created.id, created.token)
        for move in islice(changes if quiet else endless_moves(0), entries - 1):
            games.move(table, move)
        return games.export(created.id)
