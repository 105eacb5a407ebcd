"""Greenlets' appends to SQLite share a commit."""

import gevent
import pytest
from gevent import monkey

from events import StoreFull
from events.stores.group_commit import GroupCommit


@pytest.fixture(autouse=True)
def as_if_serving(monkeypatch):
    monkeypatch.setattr(monkey, "is_module_patched", lambda _: True)


def test_writes_that_are_ready_together_share_a_commit_and_each_gets_its_own_answer():
    commits = []
    shared = GroupCommit(lambda writes: commits.append(writes) or [write.upper() for write in writes])
    writers = [gevent.spawn(shared, write) for write in "abc"]
    assert [writer.get() for writer in writers] == ["A", "B", "C"]
    assert shared("d") == "D"
    assert commits == [["a", "b", "c"], ["d"]]


def test_when_the_commit_fails_nobody_is_told_that_it_worked():
    def commit(writes):
        raise StoreFull("The disk is full.")

    def write(number):
        with pytest.raises(StoreFull):
            shared(number)
        return "refused"

    shared = GroupCommit(commit)
    writers = [gevent.spawn(write, number) for number in range(3)]
    assert [writer.get() for writer in writers] == ["refused"] * 3
