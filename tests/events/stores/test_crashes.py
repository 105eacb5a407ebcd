"""Nothing that was acknowledged is lost, and nothing is there twice."""

import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from threading import Timer

from events import Games, StoreUnavailable, open_store
from tests.support.game_in_store import GameInStore, gold

WRITER = """
import itertools, sys
from pathlib import Path
from events import Games, Terms, open_store
from referee.model.moves import Adjust, Values

kind, place, game, token, first = sys.argv[1:]
games = Games(open_store(data=Path(place)) if kind == "data" else open_store(redis_url=place))
table = games.authenticate(game, token)
for tap in itertools.count(int(first)):
    games.move(table, Adjust(player="zot", set=Values(gold=tap)), Terms(key=str(tap)))
    print(tap, flush=True)
"""


def taps(stored):
    return [change.after for change in stored.elsewhere().history(stored.id, "zot", "gold").changes]


def test_a_writer_is_killed_again_and_again(games, store_place):
    stored = GameInStore(games)
    ((kind, place),) = store_place.items()
    acknowledged = 10
    for pause in (0.003, 0.011, 0.029):
        arguments = map(str, (kind, place, stored.id, stored.created.token, acknowledged + 1))
        with subprocess.Popen([sys.executable, "-c", WRITER, *arguments], stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            time.sleep(pause)
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
    stored.send(gold(acknowledged + 1), key=str(acknowledged + 1))
    assert taps(stored) == list(range(11, acknowledged + 2))


def test_redis_is_killed_again_and_again(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored, unanswered = GameInStore(Games(store)), 11
        for pause in (0.003, 0.011, 0.029, 0.017):
            killer = Timer(pause, own_redis.kill)
            killer.start()
            with suppress(StoreUnavailable):
                for tap in count(unanswered):
                    unanswered = tap
                    stored.send(gold(tap), key=str(tap))
            killer.join()
            own_redis.start()
        stored.send(gold(unanswered), key=str(unanswered))
        assert taps(stored) == list(range(11, unanswered + 1))
