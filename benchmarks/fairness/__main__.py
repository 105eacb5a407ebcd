import json
import sqlite3
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import chain
from pathlib import Path

import click
from flask import Flask
from werkzeug.routing import Rule

from api.app import create_app
from api.pages.release import release_in
from api.service import Service
from api.settings import ServerSettings
from benchmarks.fairness.other_table import Waits, waits_during
from benchmarks.fairness.stored import Stored
from benchmarks.fairness.worst import CASES, Case
from benchmarks.speed.bench import Bench, Sizes
from events.stores.sqlite import FILE_NAME
from tests.support.checkout import ROOT
from tests.support.live_server import LiveServer

TARGET_SECONDS = 0.1
STREAMED_ENTRIES = 300
WORST_SHOWN = 8
RELEASE = release_in(ROOT / "api" / "static").id


@click.command()
@click.option("--store", type=click.Choice(["sqlite", "redis"]), default="sqlite")
@click.option("--only", default="", metavar="TEXT", help="Only the requests whose path holds this.")
@click.option("--quick", is_flag=True, help="Tiny sizes, to see that it runs. The figures mean nothing.")
def main(store: str, only: str, quick: bool) -> None:
    """Send the worst request of every route, and print how long another table had to wait meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Bench(store, Sizes(), folder, folder).redis_url() as url:
            with closing(Service(ServerSettings(data=folder / "data", redis_url=url))) as service:
                app = create_app(service)
                check_every_route_has_a_case(app)
                stored = Stored(service.store, 0.01 if quick else 1)
            with LiveServer(folder, redis_url=url) as server:
                server.client.get("/queries/ask?q=totems")
                rows = measured(app, server, stored, [case for case in CASES if only in case.route])
                report(rows if url else chain(rows, with_sqlite_locked(server, folder / "data")))
                assert "Traceback" not in server.output, server.output


def rule_of(app: Flask, case: Case) -> tuple[str, Rule]:
    method, path = case.route.split()
    return method, app.url_map.bind("").match(path.partition("?")[0], method, return_rule=True)[0]


def check_every_route_has_a_case(app: Flask) -> None:
    covered = [rule_of(app, case)[1] for case in CASES]
    if left := [rule.rule for rule in app.url_map.iter_rules() if not any(rule is one for one in covered)]:
        raise click.ClickException(f"benchmarks/fairness/worst.py has no request for {', '.join(left)}.")


def measured(
    app: Flask, server: LiveServer, stored: Stored, cases: list[Case]
) -> Iterator[tuple[str, Waits]]:
    for case in cases:
        method, rule = rule_of(app, case)
        body = case.body(stored) if callable(case.body) else case.body
        encoded = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        waits = waits_during(server, partial(send_all, server, stored, case, encoded))
        yield f"`{method} {rule.rule}` {case.about}".strip(), waits


def send_all(server: LiveServer, stored: Stored, case: Case, body: bytes | None) -> None:
    with ThreadPoolExecutor(case.at_once) as clients:
        list(clients.map(lambda _: send(server, stored, case, body), range(case.at_once)))


def send(server: LiveServer, stored: Stored, case: Case, body: bytes | None) -> None:
    """It returns once the answer has been read, and any job that it started is done."""
    ids = {name: key.id for name, key in stored.keys.items()}
    method, path = case.route.format(dispute=stored.dispute, release=RELEASE, **ids).split()
    token = next((key.token for key in stored.keys.values() if key.id in path), "")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    headers["Accept-Encoding"] = "identity" if path.endswith(("disputes", "recap")) else "br, gzip"
    with closing(HTTPConnection("127.0.0.1", server.port)) as client:
        while True:
            client.request(method, path, body, headers)
            answer = client.getresponse()
            if "/stream" in path:
                last = b"id: %d\n" % stored.part_of(STREAMED_ENTRIES)
                assert last in answer
                return
            start = answer.read(400)
            while answer.read(2**16):
                pass
            assert answer.status in case.statuses, f"{method} {path[:80]}: {answer.status} {start}"
            if "/photos" in path or not (b'"queued"' in start or b'"running"' in start):
                return
            method, path, body = "GET", answer.getheader("Location", path), None
            time.sleep(0.1)


def with_sqlite_locked(server: LiveServer, data: Path) -> Iterator[tuple[str, Waits]]:
    """No move can be saved meanwhile, so the other table reads."""
    game = server.client.new_game()

    def move() -> None:
        with closing(sqlite3.connect(data / FILE_NAME)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            game.move("settle", 503)

    yield "a move, while another program has SQLite's write lock", waits_during(server, move, moving=False)


def report(rows: Iterable[tuple[str, Waits]]) -> None:
    """Each row as it is measured, and then the worst again, for docs/performance.md."""
    seen = print_table(rows)
    click.echo(f"\nThe {WORST_SHOWN} longest waits:\n")
    worst = print_table(sorted(seen, key=lambda row: row[1].longest, reverse=True)[:WORST_SHOWN])
    missed = sum(waits.longest > TARGET_SECONDS for _, waits in seen)
    click.echo(
        f"\nOf {len(seen)} requests, {missed} held another table up for more than "
        f"{TARGET_SECONDS * 1000:.0f} ms. The longest wait was {worst[0][1].longest * 1000:.0f} ms, "
        f"and in processor time {max(waits.longest_busy for _, waits in seen) * 1000:.0f} ms."
    )


def print_table(rows: Iterable[tuple[str, Waits]]) -> list[tuple[str, Waits]]:
    click.echo("| request | it takes | another table's longest wait | in processor time |")
    click.echo("| --- | --- | --- | --- |")
    seen = []
    for request, waits in rows:
        seen.append((request, waits))
        click.echo(f"| {request} | {' | '.join(f'{seconds * 1000:,.0f} ms' for seconds in waits)} |")
    return seen


if __name__ == "__main__":
    main()
