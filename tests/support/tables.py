"""Setups for the random player: every variant, with stand-in cards for each mechanic."""

import random

import msgspec

from referee.model.moves import Setup
from tests.support import stand_ins
from tests.support.random_player import ALLIES, WHOLE_DECKS

GUESTS = ("wrench", "torglesnarf", "serena", "remy", "lich-king", "keet", "nerodia", "whitehawk", "bryn")


def seated(characters, **setup):
    seats = [seat if isinstance(seat, dict) else {"character": seat} for seat in characters]
    return msgspec.convert({"players": seats, **setup}, Setup)


def variant(name, rng):
    one, two, three, four = rng.sample([*ALLIES[:2], "natyli", *WHOLE_DECKS], 4)
    teams = [
        {"character": c, "team": team}
        for c, team in ((one, "a"), ("marah", "a"), (three, "b"), ("wrench", "b"))
    ]
    boss = {"character": "marah", "boss": True, "fortitude": 30, "gold": 20, "hand_size": 9, "actions": 2}
    return {
        "teams": ([*teams, four], {}),
        "boss": ([boss, one, two, three], {}),
        "prizes": ([one, two, "whitehawk", "marah"], {"prizes": ["The Disjunctionator", "Gilded Mug"]}),
        "pub_crawl": ([one, two, three], {"tavern": "The Swozzled Sorcerer"}),
        "sea_events": ([one, two, "marah"], {"sea_events": True}),
        "otto": ([one, "marah", "otto"], {}),
        "guests": (["marah", "natyli", *rng.sample(GUESTS, 4)], {}),
    }[name]


VARIANTS = ("teams", "boss", "prizes", "pub_crawl", "sea_events", "otto", "guests")


def variant_game(name, seed):
    seats, variants = variant(name, random.Random(seed))
    return seated(
        seats,
        variants=variants,
        cards=[*stand_ins.ALLIES, *stand_ins.VARIANTS, *stand_ins.CHOICES_AND_STATES],
    )


def any_game(seed):
    characters = random.Random(seed).sample([*ALLIES, *WHOLE_DECKS], 2 + seed % 2)
    name = (*VARIANTS, None, None, None)[seed % 10]
    return variant_game(name, seed) if name else seated(characters)
