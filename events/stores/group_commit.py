"""Moves that arrive together share one transaction, and so one flush of the disk."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from events.concurrency import after_those_ready, new_flag

Change = TypeVar("Change")
Result = TypeVar("Result")


class _Waiter(Generic[Change, Result]):
    result: Result | Exception

    def __init__(self, change: Change) -> None:
        self.change = change
        self.done = new_flag()


class GroupCommit(Generic[Change, Result]):
    """Nobody waits for company, and nobody is answered before `commit` returns. Its error is everyone's."""

    def __init__(self, commit: Callable[[list[Change]], list[Result]]) -> None:
        self._commit = commit
        self._waiting: deque[_Waiter[Change, Result]] = deque()

    def __call__(self, change: Change) -> Result:
        waiter: _Waiter[Change, Result] = _Waiter(change)
        self._waiting.append(waiter)
        after_those_ready(self._commit_waiting)
        waiter.done.wait()
        if isinstance(waiter.result, Exception):
            raise waiter.result
        return waiter.result

    def _commit_waiting(self) -> None:
        if not (group := self._take_waiting()):
            return
        try:
            results: Sequence[Result | Exception] = self._commit([waiter.change for waiter in group])
        except Exception as error:
            results = [error] * len(group)
        for waiter, result in zip(group, results, strict=True):
            waiter.result = result
            waiter.done.set()

    def _take_waiting(self) -> list[_Waiter[Change, Result]]:
        """One at a time, since another thread may be taking them too."""
        group = []
        with suppress(IndexError):
            while True:
                group.append(self._waiting.popleft())
        return group
