"""Moves that arrive together share one transaction, and so one flush of the disk."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

import gevent
from gevent import monkey
from gevent.event import AsyncResult

Write = TypeVar("Write")
Answered = TypeVar("Answered")


class GroupCommit(Generic[Write, Answered]):
    """Nobody waits for company, and nobody is answered before `commit` returns. Its error is everyone's."""

    def __init__(self, commit: Callable[[list[Write]], list[Answered]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Write, AsyncResult[Answered]]] = []

    def __call__(self, write: Write) -> Answered:
        if not monkey.is_module_patched("threading"):
            return self._commit([write])[0]
        if not self._waiting:
            # It starts once every request that was ready with this one has had its turn.
            gevent.spawn_raw(self._commit_waiting)
        answer: AsyncResult[Answered] = AsyncResult()
        self._waiting.append((write, answer))
        return cast(Answered, answer.get())

    def _commit_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            answers = self._commit([write for write, _ in waiting])
        except Exception as error:
            for _, waiter in waiting:
                waiter.set_exception(error)
        else:
            for (_, waiter), answer in zip(waiting, answers, strict=True):
                waiter.set(answer)
