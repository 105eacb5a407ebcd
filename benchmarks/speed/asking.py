"""What it costs to ask, beside what it costs to move."""

import random
from collections import defaultdict
from itertools import cycle
from statistics import median
from urllib.parse import quote

import msgspec

from benchmarks.questions import FOLDER, Question
from benchmarks.speed.bench import Bench, Row, moves_of
from benchmarks.speed.phones import table_at
from tests.support.long_game import SETUP


async def asking(bench: Bench) -> list[Row]:
    rounds, rng = defaultdict(list), random.Random(0)
    known = msgspec.yaml.decode((FOLDER / "known.yaml").read_bytes(), type=list[Question])
    questions = cycle(rng.sample(known, len(known)))
    players = cycle(seat["character"] for seat in SETUP["players"])
    with bench.server() as server:
        cards = server.client.get("/cards").json()["cards"]
        answers = [card["id"] for card in cards if card["type"] == "sometimes"]
        played = [card["id"] for card in cards if card["type"] in ("action", "sometimes", "drink")]
        for seed in range(bench.sizes.rounds):
            async with table_at(server.port) as table:
                moves, times = [], defaultdict(list)
                for move in moves_of(seed, bench.sizes.moves):
                    moves.append((await table.write("/moves", move))[0])
                    question = quote(next(questions).ask)
                    pair = msgspec.json.encode({"card": rng.choice(answers), "against": rng.choice(played)})
                    times["`options` for a player"].append(
                        await table.read(f"/options?player={next(players)}")
                    )
                    times["a typed rules question"].append(await table.read(f"/queries/ask?q={question}"))
                    times["a two-card check"].append(await table.read("/queries/interaction", pair))
                for work, taken in times.items():
                    rounds[work].append((median(taken), median(moves)))
    return [Row(f"{work}, to a move", "s", each, at_most=3) for work, each in rounds.items()]
