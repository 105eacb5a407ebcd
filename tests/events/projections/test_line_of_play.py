from tests.support.game_in_store import (
    HIT_BACK,
    HIT_DEIRDRE,
    HIT_HARDER,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    drink,
    gold,
    play,
)

HIT = "Fiona plays “Who says I'm not a lady?” on Deirdre."
NEXT_HIT = play("deirdre", "My Goddess made me do it!", "zot")


def told(stored):
    return [(line.text, *line.results) for line in stored.lines()[1:]]


def test_what_silence_resolves_stands_with_its_own_move_and_turn(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, ORDER, drink("Wine"), NEXT_HIT)
    assert told(stored)[:3] == [
        (HIT, "Deirdre loses 2 Fortitude (20 → 18)."),
        ("Fiona orders a Drink for Zot (pile 1 → 2).",),
        ("Fiona turns up “Wine”.", "Fiona gains 2 Alcohol Content (0 → 2)."),
    ]
    turns = games.line(stored.id).turns
    assert [(turn.number, turn.player, len(turn.lines)) for turn in turns] == [
        (1, "fiona", 4),
        (2, "deirdre", 1),
    ]


def test_a_late_ignore_stands_in_its_place_and_later_numbers_follow(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, HIT_BACK, ORDER, drink("Wine"), NEXT_HIT, SETTLE)
    stored.send(play("zot", "Tip the Wench.", "fiona"))
    log = games.log(stored.id).entries
    stored.amend(3, PROTECT)
    lines = stored.lines()[1:]
    assert [line.mark for line in lines[:4]] == [None, "inserted", "removed", None]
    assert lines[0].results == () and "Ignores" in lines[1].results[0]
    assert lines[2].text == "Deirdre's “My Goddess doesn't like that!”" and lines[2].note
    assert not [result for line in lines for result in line.results if "Deirdre loses" in result]
    assert [entry.events for entry in games.log(stored.id).entries[:-1]] == [entry.events for entry in log]


def test_a_replaced_move_names_the_first_and_a_dropped_one_stays_in_sight(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, gold(3), ORDER)
    stored.amend(2, HIT_HARDER, drop=True)
    stored.amend(2, play("fiona", "You wanna arm wrestle?", "zot"), drop=True)
    stored.amend(3, drop=True)
    assert [(line.step, line.mark, line.note) for line in stored.lines()[1:]] == [
        ("#6.1", "replaced", "At first: Fiona plays “Who says I'm not a lady?” on Deirdre."),
        ("#3", "removed", None),
        ("#4", None, None),
    ]


def test_undos_and_redos_leave_no_line(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE)
    before = stored.lines()
    stored.send(ORDER, drink("Wine"))
    stored.undo()
    stored.redo()
    stored.undo(2)
    assert stored.lines() == before


def test_the_last_moves_are_found_behind_any_number_of_undone_ones(games):
    stored = GameInStore(games)
    stored.send(*map(gold, range(1, 6)))
    stored.send(*map(gold, range(11, 31)))
    stored.undo(6)
    assert [line.place for line in stored.lines(3)] == [4, 5, 6] and games.line(stored.id, 3).earlier
    assert [line.place for line in stored.lines(5)] == [1, 2, 3, 4, 5, 6]
    assert not games.line(stored.id, 5).earlier
