"""Run in a process of its own, since patching cannot be undone."""

# ruff: noqa: E402
from gevent import monkey

monkey.patch_all()

import sys
from pathlib import Path

import gevent

from events import Games, open_store
from events.corrections import disputes
from tests.support.game_in_store import HIT_DEIRDRE, PROTECT, SETTLE, GameInStore, as_move, claim
from tests.support.services import wait_until
from workers import Jobs

native_thread = monkey.get_original("threading", "get_ident")


def many_phones_follow(stored):
    def listen():
        stream = stored.games.follow(stored.table, 1, 30)
        return [next(stream).seq, next(stream).seq]

    phones = [gevent.spawn(listen) for _ in range(150)]
    gevent.sleep(0.2)
    stored.send(HIT_DEIRDRE)
    stored.elsewhere().move(stored.table, as_move(SETTLE))
    assert all(phone.get(timeout=20) == [2, 3] for phone in phones)


def jobs_run_off_the_serving_thread(stored):
    threads, judged = set(), disputes.judged

    def noting_the_thread(*arguments):
        threads.add(native_thread())
        return judged(*arguments)

    disputes.judged = noting_the_thread
    jobs = Jobs(stored.games)
    for _ in range(5):
        jobs.open_dispute(stored.table, claim(3, PROTECT))
        stored.send(SETTLE)
    wait_until(lambda: all(dispute.status == "done" for dispute in jobs.disputes(stored.id)))
    assert threads and native_thread() not in threads
    jobs.close()


if __name__ == "__main__":
    kind, place = sys.argv[1:]
    games = Games(open_store(data=Path(place)) if kind == "data" else open_store(redis_url=place))
    stored = GameInStore(games)
    many_phones_follow(stored)
    if kind == "data":
        jobs_run_off_the_serving_thread(stored)
    games.close()
    games.store.close()
    gevent.sleep(0.2)
