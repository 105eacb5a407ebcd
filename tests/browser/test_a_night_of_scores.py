"""Three rounds for five, keeping the three numbers and the Debuffs. A life counter takes 128 taps for them.

The night is the one of tests/referee/decider/test_a_night.py, and ends on the same numbers.
"""

from tests.browser.phone import LARGE
from tests.browser.scorer import Scorer, values


def round_one(table):
    table.step("Zot", fortitude=-1).step("Halden", fortitude=-2, alcohol=2)
    table.step("Marah", gold=-1).step("Zot", gold=-1).step("Melvyn", gold=2, alcohol=2)
    table.step("Natyli", fortitude=-1).step("Marah", alcohol=3)
    table.step("Marah", fortitude=-2).give("Pain Curse", "Marah").step("Natyli", alcohol=2)
    table.tap("All ante", "Fold", "Marah folds", "All ante", "One antes", "Natyli antes")
    table.tap("Pot 10", "Natyli wins the pot")


def round_two(table):
    table.step("Marah", fortitude=-2).step("Natyli", fortitude=-1).step("Halden", alcohol=-1)
    table.step("Zot", alcohol=1).step("Halden", alcohol=1)
    table.step("Zot", fortitude=-4).give("Mind Hex", "Melvyn").step("Melvyn", alcohol=3)
    table.tap("All pay one", "Everyone pays Marah 1").step("Zot", gold=1).step("Marah", gold=-1, alcohol=4)
    table.step("Zot", alcohol=3).step("Halden", alcohol=2).step("Melvyn", alcohol=1)
    table.tap("All pay one", "Everyone pays Marah 1")
    table.step("Zot", fortitude=-1).give("Power Jinx", "Zot").step("Zot", fortitude=-1)
    table.step("Natyli", alcohol=2, fortitude=2)
    table.tap("Power Jinx", "Take off Zot's Power Jinx").step("Zot", alcohol=2)


def round_three(table):
    table.tap("Hit the others", "Halden hits everyone else").step("Halden", fortitude=-3, alcohol=1)
    table.tap("All ante", "Pot 5", "Marah wins the pot").step("Melvyn", alcohol=1)
    table.step("Melvyn", fortitude=-2).step("Marah", fortitude=-2)
    table.step("Halden", fortitude=-1).give("Mind Hex", "Halden").step("Natyli", fortitude=-2)
    table.rest().step("Natyli", fortitude=2)
    table.tap("Hit the others", "Zot hits everyone else").step("Melvyn", fortitude=-1)
    table.step("Zot", fortitude=-1, alcohol=4)


def test_a_night_costs_fewer_taps_than_a_life_counter(new_phone):
    table = new_phone(holder=Scorer, viewport=LARGE)
    table.start("Halden", "Melvyn", "Marah", "Natyli", "Zot").tap(
        "Just keep score", "Start with 5"
    ).at_table()
    table.swipes = 0
    for played in (round_one, round_two, round_three):
        played(table)
    assert values(table.rest().game, "fortitude", "alcohol", "gold", "debuffs") == {
        "halden": (13, 5, 5, ["mind_hex"]),
        "melvyn": (15, 8, 7, []),
        "marah": (11, 7, 19, []),
        "natyli": (18, 4, 14, []),
        "zot": (11, 10, 5, []),
    }
    table.reads("marah", fortitude=11, alcohol=7, gold=19)
    print(table.effort)
    assert table.effort.within(taps=128, swipes=0, characters=0), table.effort
