import msgspec
import pytest

import referee
from referee.model.moves import Setup, Sync

BOSS = {"character": "zot", "boss": True, "max_fortitude": 40, "hand_size": 9, "actions": 2}


def laid(boss=None, gog=None, **more):
    players = [BOSS | (boss or {}), {"character": "gog", **(gog or {})}, {"character": "melvyn"}]
    return referee.start(msgspec.convert({"players": players, **more}, Setup))


def rematch_of(opening):
    return referee.start(referee.rematch(opening.table, referee.begin(opening))).table


def test_a_boss_who_was_there_from_the_start_keeps_the_values_that_were_entered():
    opening = laid({"gold": 25}, turn={"player": "gog"})
    assert rematch_of(opening) == opening.table


@pytest.mark.parametrize(
    "midway",
    [
        {"boss": {"gold": 3}},
        {"boss": {"gold": 25}, "turn": {"number": 6}},
        {"boss": {"gold": 25, "fortitude": 31}},
        {"boss": {"gold": 25}, "gog": {"gold": 9}},
        {"boss": {"gold": 25}, "gog": {"out": "passed_out", "alcohol": 20}},
        {
            "boss": {"gold": 25, "hand": 2, "drink_me": 3, "maledictions": 1, "debuffs": ["mind_hex"]},
            "gog": {
                "runes": ["ice"],
                "in_play": ["Ward"],
                "counters": {"marks": 1},
                "companions": {"imp": 2},
            },
        },
    ],
)
def test_nothing_of_a_position_in_mid_game_reaches_the_rematch(midway):
    assert rematch_of(laid(**midway)) == laid().table


def test_prizes_go_back_to_the_inn_and_a_sea_event_deck_starts_afresh():
    opening = laid(gog={"prizes": ["Cup"]})
    caught_up = referee.decide(referee.begin(opening), Sync(sea_counters=1))
    again = referee.rematch(opening.table, referee.advance(referee.begin(opening), caught_up))
    assert referee.start(again).table == laid(variants={"prizes": ["Cup"], "sea_events": True}).table
