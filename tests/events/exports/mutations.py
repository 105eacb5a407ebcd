"""Fuzzing the import reader. To run it at length:

python -m tests.events.exports.mutations FIRST_SEED COUNT
"""

import json
import random
import sys
import traceback
from contextlib import closing, suppress

from events import BadExport, Conflict, Games, NotFound, Refused, transcript
from events.stores.sqlite import SqliteStore
from tests.support.game_in_store import amendment, as_move, random_move, wild_game
from workers.recap import recap_of

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    21,
    10**9,
    10**30,
    1.5,
    "",
    "x",
    "#2",
    "zot",
    "\0",
    [],
    [[]],
    [None],
    {},
    {"a": 1},
]


def places(value):
    """Every container and key in a JSON document."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


def mutated(document, dice):
    game = json.loads(document)
    everywhere = list(places(game))
    # The last entry is the one that is played on, and no later one can show it up.
    holder, key = dice.choice(dice.choice([everywhere, list(places(game["entries"][-1]))]))
    roll = dice.random()
    if roll < 0.2:
        del holder[key]
    elif roll < 0.5:
        holder[key] = dice.choice(ODD)
    elif roll < 0.6 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        alike = [other[name] for other, name in everywhere if name == key]
        holder[key] = json.loads(json.dumps(dice.choice(alike)))
    return json.dumps(game).encode()


def is_refused_or_plays_on(games, document, dice):
    """True if it was refused. Anything but a clear answer is raised."""
    try:
        created = games.import_game(document)
    except BadExport:
        return True
    game, stored, last = created.id, games.authenticate(created.id, created.token), created.state.seq
    transcript(document)
    recap_of(games.journal, game, last)
    games.history(game, created.state.players[0].id, "gold")
    with suppress(Refused):
        games.rematch(stored)
    for act in (
        lambda: games.turn(game, created.state.turn.number),
        lambda: games.turn(game, 1),
        lambda: games.preview(game, amendment(dice.randint(2, last + 1), {"type": "settle"})),
        lambda: games.undo(stored),
        lambda: games.redo(stored),
    ):
        with suppress(Conflict, NotFound):
            act()
    for _ in range(3):
        if move := random_move(games.state(game), dice):
            with suppress(Refused):
                games.move(stored, as_move(move))
    return False


def fuzz(seed, count=20):
    """How many of `count` mutations of one game were refused."""
    dice = random.Random(seed)
    with closing(SqliteStore(None)) as store:
        games = Games(store)
        document = games.export(wild_game(games, seed, dice.randint(3, 40)).id)
        return sum(is_refused_or_plays_on(games, mutated(document, dice), dice) for _ in range(count))


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        try:
            print(f"seed {seed}: {fuzz(seed, 60)} of 60 refused", flush=True)
        except Exception:
            print(f"seed {seed}: FAULT\n{traceback.format_exc(-4)}", flush=True)
