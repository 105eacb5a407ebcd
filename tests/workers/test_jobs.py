import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from events import (
    Conflict,
    Forbidden,
    Games,
    LimitReached,
    NotFound,
    StoreUnavailable,
    Terms,
    limits,
    open_store,
)
from events.corrections import disputes
from tests.support.game_in_store import (
    HIT_BACK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    SETTLE,
    GameInStore,
    claim,
    drink,
    gold,
    play,
    position,
    raises,
)
from tests.support.services import wait_until
from workers import Jobs, run_worker, tasks


@pytest.fixture
def jobs(games):
    with closing(Jobs(games)) as service:
        yield service


@pytest.fixture
def finished(store_place):
    """Asks until a job has ended, and does the work of a worker where one is needed."""

    def ask_until_ended(ask):
        def ended():
            if "redis_url" in store_place:
                run_worker(store_place["redis_url"], burst=True)
            report = ask()
            return report.status in ("done", "failed") and report

        return wait_until(ended)

    return ask_until_ended


class Nowhere:
    """A queue that loses every job."""

    def submit(self, game, name):
        pass

    def holds(self, game, name):
        return False


def disputed(games, jobs):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, HIT_BACK, ORDER)
    return stored, jobs.open_dispute(stored.join("deirdre"), claim(3, PROTECT))


def test_a_dispute_is_judged_and_accepted_as_one_entry(games, jobs, finished):
    stored, opened = disputed(games, jobs)
    assert (opened.status, opened.by, opened.as_of) == ("queued", "deirdre", 4)
    report = finished(lambda: jobs.dispute(stored.id, opened.id))
    assert report.verdict == stored.preview(3, PROTECT).verdict and [each.seq for each in report.fallen] == [
        3
    ]
    assert report.as_played == stored.view and report.accepted is None
    accepted = games.accept(stored.table, opened.id, Terms(key="yes"))
    assert accepted.seq == 5 and position(accepted.state) == position(report.as_claimed)
    assert games.accept(stored.table, opened.id, Terms(key="yes")) == accepted
    assert [dispute.accepted for dispute in jobs.disputes(stored.id)] == [5]
    assert position(stored.undo().state) == position(report.as_played)
    assert jobs.disputes(games.import_game(games.export(stored.id)).id) == jobs.disputes(stored.id)


def test_what_cannot_be_accepted(games, jobs, finished):
    stored, waiting = disputed(games, Jobs(games, Nowhere()))
    with raises(Conflict, "dispute_not_done"):
        games.accept(stored.table, waiting.id)
    illegal = jobs.open_dispute(stored.table, claim(2, PROTECT))
    assert finished(lambda: jobs.dispute(stored.id, illegal.id)).legal is False
    with raises(Conflict, "nothing_to_accept"):
        games.accept(stored.table, illegal.id)
    stored.send(gold(3))
    with raises(Conflict, "game_moved_on"):
        games.accept(stored.table, waiting.id)
    with raises(NotFound, "unknown_dispute"):
        games.accept(stored.table, "no\0such")


def test_a_dispute_is_a_write_like_any_other(games, jobs, finished, monkeypatch):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE)
    first = jobs.open_dispute(stored.table, claim(3, PROTECT), Terms(key="tap"))
    finished(lambda: jobs.dispute(stored.id, first.id))
    assert jobs.open_dispute(stored.table, claim(3, PROTECT), Terms(key="tap")) == first
    with raises(Conflict, "key_reused"):
        jobs.open_dispute(stored.table, claim(3, drop=True), Terms(key="tap"))
    with raises(Conflict, "unknown_entry"):
        jobs.open_dispute(stored.table, claim(9, PROTECT))
    with raises(Forbidden, "watcher"):
        jobs.open_dispute(stored.join(), claim(3, PROTECT))
    monkeypatch.setattr(limits, "DISPUTES", 1)
    with raises(LimitReached, "too_many_disputes"):
        jobs.open_dispute(stored.table, claim(3, PROTECT))
    assert len(jobs.disputes(stored.id)) == 1


def test_a_lost_job_is_queued_again_and_safe_to_run_twice(games, jobs, finished, monkeypatch):
    monkeypatch.setattr(tasks, "GRACE_SECONDS", 0)
    stored, opened = disputed(games, Jobs(games, Nowhere()))
    stored.send(gold(3))
    report = finished(lambda: jobs.dispute(stored.id, opened.id))
    assert report.as_played == games.view(stored.id, 4)
    tasks.perform(games.store, stored.id, f"dispute-{opened.id}")
    assert jobs.dispute(stored.id, opened.id) == report


def test_a_failed_job_says_why(games, jobs, finished):
    stored = GameInStore(games)
    opened = jobs.open_dispute(
        stored.table, claim(2, {"type": "describe", "card": {"title": "X", "type": "?"}})
    )
    report = finished(lambda: jobs.dispute(stored.id, opened.id))
    assert report.status == "failed" and report.error.startswith("insert[0].card.type")


def test_a_job_that_kills_every_worker_is_given_up(games, monkeypatch):
    monkeypatch.setattr(tasks, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(disputes, "judged", lambda *_: sys.exit())
    jobs = Jobs(games, Nowhere())
    stored, opened = disputed(games, jobs)
    for _ in range(tasks.STARTS):
        with pytest.raises(SystemExit):
            tasks.perform(games.store, stored.id, f"dispute-{opened.id}")
        assert jobs.dispute(stored.id, opened.id).status == "running"
    assert "never finished" in jobs.dispute(stored.id, opened.id).error


def test_a_recap_tells_the_game_that_stands(games, jobs, finished):
    stored = GameInStore(games, zot={"fortitude": 2})
    stored.send(HIT_DEIRDRE, HIT_BACK, SETTLE)
    stored.undo(to=2)
    stored.send(ORDER, drink("Wine"), play("deirdre", "Gambling? I'm in!"), {"type": "pass", "all": True})
    stored.send({"type": "order", "player": "deirdre", "target": "zot"}, drink("Water", "deirdre"))
    stored.send({**gold(0), "set": {"alcohol": 2}}, SETTLE)
    recap = finished(lambda: jobs.recap(stored.id))
    fiona, deirdre, zot = recap.players
    assert (fiona.alcohol[:3], fiona.fortitude[-1], deirdre.fortitude[:2]) == ((0, 2, 2), 20, (20, 18))
    assert len(fiona.gold) == len(recap.turns) + 1 and fiona.gold[-1] == stored["fiona"].gold
    assert [(hit.attacker, hit.victim, hit.times, hit.fortitude) for hit in recap.hits] == [
        ("fiona", "deirdre", 1, 2)
    ]
    assert (recap.biggest_pot.gold, recap.biggest_pot.turn, recap.biggest_pot.winner) == (3, 2, "deirdre")
    assert (zot.out.how, zot.out.turn, fiona.out) == ("passed_out", 2, None)
    stored.undo()
    assert finished(lambda: jobs.recap(stored.id)).players[2].out is None


@contextmanager
def worker(url, before=""):
    code = f"import time, events.corrections.disputes, workers.tasks\n{before}\nworkers.run_worker({url!r})"
    process = subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_a_killed_workers_job_is_run_again_by_another(redis_url):
    with closing(open_store(redis_url=redis_url)) as store:
        games = Games(store)
        stored, opened = disputed(games, Jobs(games))

        def stored_as(status):
            # Asking through `Jobs` would queue it again, and here the next worker must notice by itself.
            return f'"status":"{status}"'.encode() in store.record(stored.id, f"dispute-{opened.id}")

        with worker(redis_url, "events.corrections.disputes.judged = lambda *_: time.sleep(60)"):
            wait_until(lambda: stored_as("running"))
            assert stored.send(gold(3)).seq == 5
        with worker(redis_url, "workers.tasks.PATIENCE_SECONDS = 0.5") as second:
            wait_until(lambda: stored_as("done"))
            second.terminate()
            assert second.wait(20) == 0
        assert Jobs(games).dispute(stored.id, opened.id).as_claimed.players[1].fortitude == 20


def test_a_worker_that_is_told_to_stop_finishes_its_job_and_takes_no_other(redis_url):
    stop_meanwhile = (
        "import os; judged = events.corrections.disputes.judged; "
        "events.corrections.disputes.judged = lambda *all: os.kill(os.getpid(), 15) or judged(*all)"
    )
    with closing(open_store(redis_url=redis_url)) as store:
        jobs = Jobs(games := Games(store))
        first, second = disputed(games, jobs), disputed(games, jobs)
        with worker(redis_url, stop_meanwhile) as process:
            assert process.wait(30) == 0
        statuses = [jobs.dispute(stored.id, opened.id).status for stored, opened in (first, second)]
        assert statuses == ["done", "queued"]


def test_a_worker_outlasts_a_restart_of_redis(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store, worker(own_redis.url):
        games = Games(store)
        jobs, stored = Jobs(games), GameInStore(games)
        wait_until(lambda: jobs.recap(stored.id).status == "done")
        own_redis.kill()
        with pytest.raises(StoreUnavailable):
            run_worker(own_redis.url)
        own_redis.start()
        stored.send(HIT_DEIRDRE)
        assert wait_until(lambda: (recap := jobs.recap(stored.id)).status == "done" and recap).seq == 2


def test_a_recap_that_an_older_release_stored_is_given_its_story(games, jobs, finished):
    stored = GameInStore(games)
    games.store.swap_record(stored.id, tasks.RECAP, None, b'{"report": {"seq": 1, "status": "done"}}')
    assert finished(lambda: jobs.recap(stored.id)).story
