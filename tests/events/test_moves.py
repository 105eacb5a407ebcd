from concurrent.futures import ThreadPoolExecutor

import pytest

from events import Conflict, LimitReached, Refused, Stale, Terms, limits
from referee import Malformed
from tests.events.tavern import HIT_DEIRDRE, ORDER, PROTECT, RESOLVE, SETTLE, Tavern, as_move, gold, raises


def test_validate_says_what_the_move_gets_and_appends_nothing(games):
    tavern = Tavern(games)
    refused = games.validate(tavern.id, as_move(PROTECT))
    with raises(Refused, refused.code) as caught:
        tavern.send(PROTECT)
    assert not refused.legal and refused.rules == caught.value.refusal.rules and refused.state == tavern.view
    ruling = games.validate(tavern.id, as_move(HIT_DEIRDRE))
    written = tavern.send(HIT_DEIRDRE)
    assert ruling.legal and (ruling.events, ruling.state, 2) == (written.events, written.state, written.seq)


def test_a_repeat_gets_the_first_answer_however_late(games):
    tavern = Tavern(games)
    first = tavern.send(HIT_DEIRDRE, key="tap", if_seq=1)
    tavern.send(*map(gold, range(1, 30)))
    for service in (games, tavern.elsewhere()):
        tavern.games = service
        assert tavern.send(HIT_DEIRDRE, key="tap", if_seq=1) == tavern.send(HIT_DEIRDRE, key="tap") == first
    undone = tavern.undo(key="back")
    assert tavern.undo(key="back") == undone and tavern.view.seq == 32


def test_a_key_belongs_to_one_request_of_one_token(games):
    tavern = Tavern(games)
    tavern.send(gold(3), key="tap")
    for act in (lambda: tavern.send(gold(4), key="tap"), lambda: tavern.undo(key="tap")):
        with raises(Conflict, "key_reused"):
            act()
    assert tavern.send(gold(4), by=tavern.join("zot"), key="tap").seq == 3


def test_a_refusal_is_not_remembered(games):
    tavern = Tavern(games)
    with pytest.raises(Refused):
        tavern.send(PROTECT, key="tap")
    tavern.send(HIT_DEIRDRE)
    assert tavern.send(PROTECT, key="tap").seq == 3


def test_a_stale_write_is_told_what_it_missed(games):
    tavern = Tavern(games)
    tavern.send(HIT_DEIRDRE, SETTLE)
    for seq, missed in (1, [2, 3]), (9, []):
        with raises(Stale, "stale") as caught:
            tavern.undo(if_seq=seq)
        assert (caught.value.seq, [entry.seq for entry in caught.value.missed]) == (3, missed)


def test_a_move_is_judged_where_the_game_stands_whatever_was_cached(games):
    tavern = Tavern(games)
    other = tavern.elsewhere()
    other.move(tavern.table, as_move(HIT_DEIRDRE))
    assert tavern.send(PROTECT, if_seq=2).seq == 3
    other.move(tavern.table, as_move(SETTLE))
    with raises(Refused, "nothing_waiting"):
        tavern.send(RESOLVE)


def test_an_undo_that_loses_a_race_takes_nothing_back(games, monkeypatch):
    tavern = Tavern(games)
    tavern.send(HIT_DEIRDRE)
    append = games.journal.append

    def overtaken(*arguments):
        tavern.elsewhere().move(tavern.table, as_move(PROTECT))
        return append(*arguments)

    monkeypatch.setattr(games.journal, "append", overtaken)
    with raises(Conflict, "lost_race"):
        tavern.undo()
    assert tavern.undone == []


def test_racing_writers_make_one_order_and_twins_one_entry(games):
    tavern = Tavern(games)
    services = [games, tavern.elsewhere()]

    def write(number):
        tap = number // 2
        return services[number % 2].move(tavern.table, as_move(gold(11 + tap)), Terms(key=str(tap)))

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(write, range(80)))
    assert answers[::2] == answers[1::2]
    assert sorted(answer.seq for answer in answers[::2]) == list(range(2, 42))
    changes = games.history(tavern.id, "zot", "gold").changes
    assert [change.before for change in changes[1:]] == [change.after for change in changes[:-1]]


def test_a_late_response_is_told_how_far_to_undo(games):
    tavern = Tavern(games)
    tavern.send(HIT_DEIRDRE, SETTLE, gold(3))
    tavern.undo()
    tavern.send(ORDER)
    with raises(Refused, "too_late") as caught:
        tavern.send(PROTECT)
    assert caught.value.refusal.undo_to == games.validate(tavern.id, as_move(PROTECT)).undo_to == 2
    tavern.undo(to=2)
    tavern.send(PROTECT, SETTLE)
    assert tavern["deirdre"].fortitude == 20


def test_half_a_character_is_malformed(games):
    with pytest.raises(Malformed):
        Tavern(games).send({"type": "describe", "card": {"title": "\ud83d", "type": "drink"}})


def test_a_full_game_says_so(games, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 2)
    tavern = Tavern(games)
    first = tavern.send(HIT_DEIRDRE, key="tap")
    with raises(LimitReached, "game_full"):
        tavern.send(SETTLE)
    assert tavern.send(HIT_DEIRDRE, key="tap") == first
