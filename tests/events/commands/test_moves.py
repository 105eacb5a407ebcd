from concurrent.futures import ThreadPoolExecutor

import pytest

from events import Conflict, LimitReached, Refused, Stale, Terms, limits
from referee import Malformed
from tests.support.game_in_store import (
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    RESOLVE,
    SETTLE,
    GameInStore,
    as_move,
    gold,
    raises,
)


def test_validate_says_what_the_move_gets_and_appends_nothing(games):
    stored = GameInStore(games)
    refused = games.validate(stored.id, as_move(PROTECT))
    with raises(Refused, refused.code) as caught:
        stored.send(PROTECT)
    assert not refused.legal and refused.rules == caught.value.refusal.rules and refused.state == stored.view
    ruling = games.validate(stored.id, as_move(HIT_DEIRDRE))
    written = stored.send(HIT_DEIRDRE)
    assert ruling.legal and (ruling.events, ruling.state, 2) == (written.events, written.state, written.seq)


def test_a_repeat_gets_the_first_answer_however_late(games):
    stored = GameInStore(games)
    first = stored.send(HIT_DEIRDRE, key="tap", if_seq=1)
    stored.send(*map(gold, range(1, 30)))
    for service in (games, stored.elsewhere()):
        stored.games = service
        assert stored.send(HIT_DEIRDRE, key="tap", if_seq=1) == stored.send(HIT_DEIRDRE, key="tap") == first
    undone = stored.undo(key="back")
    assert stored.undo(key="back") == undone and stored.view.seq == 32


def test_a_key_belongs_to_one_request_of_one_token(games):
    stored = GameInStore(games)
    stored.send(gold(3), key="tap")
    for act in (lambda: stored.send(gold(4), key="tap"), lambda: stored.undo(key="tap")):
        with raises(Conflict, "key_reused"):
            act()
    assert stored.send(gold(4), by=stored.join("zot"), key="tap").seq == 3


def test_a_refusal_is_not_remembered(games):
    stored = GameInStore(games)
    with pytest.raises(Refused):
        stored.send(PROTECT, key="tap")
    stored.send(HIT_DEIRDRE)
    assert stored.send(PROTECT, key="tap").seq == 3


def test_a_stale_write_is_told_what_it_missed(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE)
    for seq, missed in (1, [2, 3]), (9, []):
        with raises(Stale, "stale") as caught:
            stored.undo(if_seq=seq)
        assert (caught.value.seq, [entry.seq for entry in caught.value.missed]) == (3, missed)


def test_a_move_is_judged_where_the_game_stands_whatever_was_cached(games):
    stored = GameInStore(games)
    other = stored.elsewhere()
    other.move(stored.table, as_move(HIT_DEIRDRE))
    assert stored.send(PROTECT, if_seq=2).seq == 3
    other.move(stored.table, as_move(SETTLE))
    with raises(Refused, "nothing_waiting"):
        stored.send(RESOLVE)


def test_an_undo_that_loses_a_race_takes_nothing_back(games, monkeypatch):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE)
    append = games.journal.append

    def overtaken(*arguments):
        stored.elsewhere().move(stored.table, as_move(PROTECT))
        return append(*arguments)

    monkeypatch.setattr(games.journal, "append", overtaken)
    with raises(Conflict, "lost_race"):
        stored.undo()
    assert stored.undone == []


def test_racing_writers_make_one_order_and_twins_one_entry(games):
    stored = GameInStore(games)
    services = [games, stored.elsewhere()]

    def write(number):
        tap = number // 2
        return services[number % 2].move(stored.table, as_move(gold(11 + tap)), Terms(key=str(tap)))

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(write, range(80)))
    assert answers[::2] == answers[1::2]
    assert sorted(answer.seq for answer in answers[::2]) == list(range(2, 42))
    changes = games.history(stored.id, "zot", "gold").changes
    assert [change.before for change in changes[1:]] == [change.after for change in changes[:-1]]


def test_a_late_response_is_told_how_far_to_undo(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, gold(3))
    stored.undo()
    stored.send(ORDER)
    with raises(Refused, "too_late") as caught:
        stored.send(PROTECT)
    assert caught.value.refusal.undo_to == games.validate(stored.id, as_move(PROTECT)).undo_to == 2
    stored.undo(to=2)
    stored.send(PROTECT, SETTLE)
    assert stored["deirdre"].fortitude == 20


def test_half_a_character_is_malformed(games):
    with pytest.raises(Malformed):
        GameInStore(games).send({"type": "describe", "card": {"title": "\ud83d", "type": "drink"}})


def test_a_full_game_says_so(games, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 2)
    stored = GameInStore(games)
    first = stored.send(HIT_DEIRDRE, key="tap")
    with raises(LimitReached, "game_full"):
        stored.send(SETTLE)
    assert stored.send(HIT_DEIRDRE, key="tap") == first
